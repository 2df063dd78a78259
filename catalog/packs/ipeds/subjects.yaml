# What "help" and the coverage page list. A subject covers the periods of its first measure, and
# its example is offered for the newest of them.

Fall enrollment:
  measures: [enrollment, online_share, student_faculty_ratio]
  example: Which states had the most undergraduates in {period}?
Admissions:
  measures: [applications, admissions, acceptance_rate, admissions_yield, sat_math, act_composite]
  example: Acceptance rate by control in {period}
Graduation rates:
  measures: [bachelors_graduation_rate, two_year_graduation_rate, transfer_out_rate]
  example: Six-year graduation rate by race for {period}
Tuition and fees:
  measures: [tuition, room_and_board, cost_of_attendance]
  example: In-state tuition at public four-year colleges by state in {period}
Institutions:
  measures: [institutions]
Year-round enrollment:
  measures: [twelve_month_enrollment, fte_enrollment]
Retention:
  measures: [retention_rate]
Eight-year outcomes:
  measures: [eight_year_completion_rate]
Degrees and certificates:
  measures: [awards, completers]
Financial aid and net price:
  measures: [aid_total, aid_recipients, aid_share, aid_average, net_price]
Finance:
  measures: [revenue, expenses, state_appropriations, endowment]
Faculty and salaries:
  measures: [faculty_salary, faculty]
Staff:
  measures: [employees]
