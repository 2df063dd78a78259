# What "help" and the coverage page list. A subject is headed by the periods of its first measure,
# and its example is offered for the newest of them. `filters` are for measures that need one.

Fall enrollment:
  measures: [enrollment, fall_fte_enrollment, online_share, student_faculty_ratio]
  example: Which states had the most undergraduates in {period}?
Admissions:
  measures:
    [applications, admissions, rejections, admitted_enrolled, acceptance_rate, rejection_rate,
     admissions_yield, sat_math, sat_reading, act_composite, act_math, act_english, sat_submitters,
     sat_submission_rate, act_submitters, act_submission_rate]
  example: Acceptance rate by control in {period}
Graduation rates:
  measures:
    [bachelors_graduation_rate, graduation_rate, on_time_graduation_rate, five_year_graduation_rate,
     any_award_graduation_rate, graduation_cohort, bachelors_cohort, bachelors_graduates,
     two_year_graduation_rate, less_than_two_year_graduation_rate, transfer_out_rate]
  example: Six-year graduation rate by race for {period}
Tuition and fees:
  measures:
    [tuition, published_tuition, tuition_only, required_fees, room_and_board,
     off_campus_room_and_board, books_and_supplies, tuition_room_and_board, cost_of_attendance,
     off_campus_cost_of_attendance, weighted_tuition, weighted_total_price, application_fee]
  example: In-state tuition at public four-year colleges by state in {period}
Institutions:
  measures: [institutions, openings, closures]
Year-round enrollment:
  measures: [twelve_month_enrollment, fte_enrollment, credit_hours]
Retention:
  measures: [retention_rate, retention_cohort, retained_students]
Eight-year outcomes:
  measures:
    [eight_year_completion_rate, six_year_completion_rate, four_year_completion_rate,
     still_enrolled_rate, enrolled_elsewhere_rate]
Degrees and certificates:
  measures: [awards, completers]
Financial aid:
  measures: [aid_total, aid_recipients, aid_share, aid_average]
  filters: {aid_type: [pell]}
Net price:
  measures: [net_price]
Finance:
  measures:
    [revenue, expenses, surplus, discount_rate, tuition_revenue, state_appropriations,
     local_appropriations, federal_appropriations, federal_grant_revenue, state_grant_revenue,
     gift_revenue, investment_return, auxiliary_revenue, hospital_revenue, instruction_expenses,
     research_expenses, public_service_expenses, academic_support_expenses,
     student_services_expenses, institutional_support_expenses, scholarship_expenses,
     auxiliary_expenses, hospital_expenses, salaries_and_wages, endowment, total_assets,
     total_liabilities]
Faculty and salaries:
  measures: [faculty_salary, salary_total, faculty, nonmedical_faculty, all_faculty]
Staff:
  measures: [employees, fte_staff]
