# Which measure the topics of subjects.yaml call up.

# What to offer when a question names no measure.
offers: [enrollment, acceptance_rate, graduation_rate, tuition, awards, endowment]
# What "largest" and "smallest" go by.
size: enrollment
# Topics that ask for several measures side by side.
bundles:
  profile: [enrollment, acceptance_rate, retention_rate, graduation_rate, tuition, net_price, endowment]

# A measure is a candidate if all the words of one line of `when` are there ("a > b": in that
# order). Each is a topic, a dimension that is filtered on, or dimension=value. The first candidate
# that accounts for every word is chosen: by that line, by `allows`, or as a filter that it takes.
# `alone` marks measures mostly asked of one institution, so that a bare "Alabama" is asked about.
# `higher_is_better` lets "best" rank it. `narrower` is offered when only that can be answered.
# `cohort` is the measure that "200 in the cohort" means beside it.
measures:
  closures: {when: [closed], allows: [entities]}
  openings: {when: [opened], allows: [entities]}
  institutions: {when: [entities], allows: [exist, title_iv, distinct, fall]}

  admissions_yield:
    when: [yield, enrolled > share > admitted, share admitted > enrolled, share admitted > took_offer]
    allows: [admissions, admitted, enrolled, took_offer, received, students, entering, selective, fall]
    alone: true
    higher_is_better: true
  rejection_rate:
    when: [share rejected, rejected rate]
    allows: [applications, admissions, students, entering, selective, fall]
    alone: true
  rejections: {when: [rejected], allows: [applications, admissions, students, filed, selective, fall]}
  acceptance_rate:
    when:
      [acceptance, share admitted, share applicants > taken, taken > share applicants, odds admitted,
       odds admissions, admitted rate]
    allows: [applications, applicants, admitted, admissions, odds, students, entering, selective, fall]
    alone: true
  admitted_enrolled: {when: [admitted > enrolled, admitted > took_offer], allows: [students, applications, entering, selective, fall]}
  admissions: {when: [admitted, count applications > admitted, admitted > count > applicants, count applicants > taken,
                      count admissions],
               allows: [students, admissions, filed, made, awarded, entering, selective, fall]}
  applications: {when: [applications], allows: [admissions, students, received, filed, arrived, entering, selective, fall]}
  sat_submission_rate: {when: [sat submitted share, sat submitted rate], allows: &takers [scores, students, enrolled, entering, fall]}
  act_submission_rate: {when: [act submitted share, act submitted rate], allows: *takers}
  sat_submitters: {when: [sat submitted], allows: *takers}
  act_submitters: {when: [act submitted], allows: *takers}
  sat_math: {when: [sat math], allows: &scores [scores, students, enrolled, entering, fall], alone: true}
  sat_reading: {when: [sat reading], allows: *scores, alone: true}
  act_math: {when: [act math], allows: *scores, alone: true}
  act_english: {when: [act_english], allows: *scores, alone: true}
  act_composite: {when: [act], allows: *scores, alone: true}

  retention_rate:
    when: [retention]
    allows: &freshmen [students, entering, enrolled, fall]
    higher_is_better: true
    cohort: retention_cohort
  retained_students: {when: [count retention], allows: *freshmen}
  retention_cohort: {when: [retention cohort_size], allows: *freshmen}

  still_enrolled_rate:
    when: [still_enrolled eight_years share]
    allows: &entrants
      [students, entering, earned, credentials, received, awarded, any_award, outcome_measures, fall]
  enrolled_elsewhere_rate: {when: [enrolled_elsewhere share], allows: [students, entering, eight_years, outcome_measures]}
  six_year_completion_rate:
    higher_is_better: true
    when: [outcome_measures six_years, outcome_measures six_years graduation]
    allows: *entrants
  four_year_completion_rate:
    higher_is_better: true
    when: [outcome_measures on_time, outcome_measures on_time graduation]
    allows: *entrants
  eight_year_completion_rate:
    higher_is_better: true
    when:
      [eight_years graduation, eight_years share earned, eight_years share credentials, eight_years rate,
       eight_years > earned, outcome_measures, outcome_measures eight_years, outcome_measures graduation]
    allows: *entrants
  on_time_graduation_rate:
    when:
      [on_time graduation, on_time share earned, on_time share student_level=graduate, on_time rate,
       on_time share received award_level=bachelors]
    allows: &bachelors
      [students, entering, earned, received, enrolled, bachelors_seekers, award_level=bachelors,
       award_level=degree, fall]
    <<: &graduation {higher_is_better: true, cohort: graduation_cohort}
  five_year_graduation_rate:
    <<: *graduation
    when: [five_years graduation, five_years share earned]
    allows: *bachelors
  any_award_graduation_rate:
    <<: *graduation
    when:
      [any_award graduation, any_award share earned, any_award time_and_a_half, credentials time_and_a_half,
       share entering earned credentials]
    allows: [students, entering, earned, graduation, credentials, time_and_a_half, six_years, received, fall]
  bachelors_graduation_rate:
    <<: *graduation
    when:
      [six_years graduation, six_years share earned, six_years rate, six_years share student_level=graduate,
       graduation bachelors_seekers, graduation award_level=bachelors,
       six_years > award_level=bachelors > earned, six_years share received award_level=bachelors,
       six_years share entering award_level=bachelors, six_years share bachelors_seekers,
       share bachelors_seekers earned, share bachelors_seekers received time_and_a_half,
       share entering earned award_level=bachelors]
    allows:
      [students, entering, earned, received, bachelors_seekers, award_level=bachelors, award_level=degree,
       time_and_a_half, fall]
  two_year_graduation_rate:
    <<: *graduation
    when: [three_years graduation, three_years share earned, three_years share student_level=graduate]
    allows: [students, entering, time_and_a_half, received, earned, credentials, any_award, fall]
  graduation_rate:
    <<: *graduation
    when:
      [graduation, time_and_a_half earned, time_and_a_half rate, time_and_a_half share student_level=graduate,
       time_and_a_half rate student_level=graduate, share entering earned, share students > earned]
    allows: [students, entering, time_and_a_half, received, earned, fall]
  transfer_out_rate:
    when: [transfer_out share, transfer_out rate]
    allows: [students, entering, time_and_a_half, fall]
    cohort: graduation_cohort
  bachelors_graduates:
    when: [count six_years earned, count six_years received award_level=bachelors]
    allows: *bachelors
  bachelors_cohort:
    when:
      [cohort_size bachelors_seekers, count entering bachelors_seekers, size entering award_level=bachelors,
       cohort_size award_level=bachelors]
    allows: [students, entering, bachelors_seekers, six_years, graduation]
  graduation_cohort: {when: [cohort_size], allows: [students, entering, graduation]}

  net_price: {when: [net_price], allows: [students, with_grants, aid_type=grants, received, charged, annual, residency=in_state]}
  weighted_total_price: {when: [weighted with_room_and_board], allows: &weighted [students, charged, published, annual, fall]}
  weighted_tuition: {when: [weighted tuition], allows: *weighted}
  tuition_room_and_board:
    when: [with_room_and_board, tuition with_housing]
    allows: [students, charged, on_campus, published, annual, fall]
  off_campus_cost_of_attendance: {when: [total_price off_campus], allows: *weighted}
  off_campus_room_and_board: {when: [room_and_board off_campus], allows: &sticker [students, charged, published, annual, fall]}
  room_and_board: {when: [room_and_board], allows: &price [students, charged, on_campus, published, annual, fall]}
  books_and_supplies: {when: [books], allows: *sticker}
  application_fee: {when: [application_fee], allows: *sticker}
  cost_of_attendance:
    when: [total_price, published with_housing]
    allows: [students, charged, on_campus, with_housing, published, annual, fall]
  published_tuition: {when: [published tuition, published], allows: *sticker}
  tuition: {when: [tuition], allows: *sticker}
  tuition_only: {when: [tuition_only], allows: *sticker}
  required_fees: {when: [fees], allows: *sticker}

  surplus: {when: [surplus], allows: [standards, annual, size], alone: true}
  discount_rate: {when: [discount_rate], allows: [standards], alone: true}
  tuition_revenue:
    when:
      [tuition_revenue, tuition revenue, tuition net_of_discounts, amount arrived tuition,
       amount generated tuition]
    allows: &income [revenue, received, arrived, generated, paid_out, net_of_discounts, standards, annual]
  state_appropriations: {when: [state_money], allows: *income}
  local_appropriations: {when: [local_money], allows: *income}
  federal_appropriations: {when: [federal_money], allows: *income}
  federal_grant_revenue: {when: [federal_grants_and_contracts], allows: *income}
  state_grant_revenue: {when: [state_grants_and_contracts], allows: *income}
  gift_revenue: {when: [gifts], allows: *income}
  investment_return: {when: [investments], allows: *income}
  auxiliary_revenue: {when: [auxiliary revenue, auxiliary arrived, auxiliary generated], allows: *income}
  hospital_revenue: {when: [hospital revenue, hospital arrived, hospital generated], allows: *income}
  instruction_expenses: {when: [expenses instruction], allows: &spending [expenses, standards, annual]}
  research_expenses: {when: [expenses research], allows: *spending}
  public_service_expenses: {when: [expenses public_service], allows: *spending}
  academic_support_expenses: {when: [expenses academic_support], allows: *spending}
  student_services_expenses: {when: [expenses student_services, student_services charged], allows: *spending}
  institutional_support_expenses: {when: [expenses administration], allows: *spending}
  auxiliary_expenses: {when: [expenses auxiliary], allows: *spending}
  hospital_expenses: {when: [expenses hospital], allows: *spending}
  scholarship_expenses: {when: [scholarship_expenses], allows: *spending}
  salaries_and_wages: {when: [wages, expenses > salary], allows: [expenses, paid_out, standards, annual]}
  revenue: {when: [revenue, amount arrived], allows: [received, arrived, generated, all_sources, size, standards, annual]}
  expenses: {when: [expenses], allows: [all_sources, standards, annual], alone: true}
  total_assets: {when: [assets], allows: &held [year_end, received, standards], alone: true}
  total_liabilities: {when: [liabilities], allows: *held, alone: true}
  endowment: {when: [endowment], allows: [year_end, size, held, standards], alone: true}

  aid_share:
    when: [aid_type share, aid_type rate, aid_type share student_level=first_time entering]
    <<: &aid
      allows: [students, received, paid_out, all_sources, annual]
      narrower: [Federal loans only, Full-time freshmen only]
  aid_average: {when: [aid_type average, aid_type average size, aid_type per_recipient, aid_type average per_recipient,
                       aid_type average size per_recipient], <<: *aid}
  aid_total: {when: [aid_type amount, total > aid_type > awarded], <<: *aid}
  aid_recipients:
    when: [aid_type count, aid_type students, aid_type student_level received, aid_type=pell student_level]
    <<: *aid
    allows: [students, received, paid_out, enrolled, all_sources, headcount, annual]

  salary_total: {when: [outlays faculty, outlays academic_rank], allows: [faculty, salary, nonmedical, annual]}
  faculty_salary:
    higher_is_better: true
    when:
      [salary faculty, salary academic_rank, nine_months average faculty, nine_months average academic_rank,
       amount average academic_rank]
    allows: [faculty, instruction, nine_months, nonmedical, annual, fall]
  nonmedical_faculty:
    when: [nonmedical faculty, nonmedical academic_rank]
    allows: &faculty [faculty, instruction, employed, teach, headcount, size, fall]
  fte_staff:
    when: [fte employees, fte occupation]
    allows: [employees, employed, size, fall]
  faculty:
    when:
      [faculty attendance=full_time, people > teach attendance=full_time, academic_rank, tenure,
       faculty race, faculty sex]
    allows: &teachers [faculty, instruction, employed, teach, with_medical, headcount, size, fall]
  all_faculty: {when: [faculty, people > teach], allows: *teachers, narrower: [Full-time only]}
  employees: {when: [employees, occupation, employed people], allows: [employees, employed, teach, headcount, size, fall]}

  completers:
    when:
      [graduates, students > earned, students > awarded credentials, students > awarded award_level,
       students > received award_level, students > received credentials, award_level > students > received,
       received > credentials > people, credentials > awarded > count > students, distinct credentials]
    allows: [credentials, earned, awarded, received, graduates, people, headcount, distinct, any_award]
  awards:
    when:
      [award_level, credentials, field awarded, field graduates, field earned students, field earned,
       field earned majors, award_level > students, credentials > students, students > earned field,
       students > received award_level field]
    allows: [awarded, earned, received, credentials, majors, annual]

  credit_hours: {when: [credit_hours], allows: [teach, generated, twelve_months, annual]}
  student_faculty_ratio: {when: [ratio], allows: [fall]}
  fall_fte_enrollment: {when: [fte fall], allows: [students, enrolled, enrollment, size]}
  fte_enrollment: {when: [fte], allows: [students, enrolled, enrollment, twelve_months, size, whole, annual]}
  twelve_month_enrollment:
    when: [twelve_months, annual enrollment, annual enrolled, distinct enrolled]
    allows: [students, enrolled, enrollment, distinct, whole, annual]
  enrollment:
    when:
      [profile, enrollment, students, enrolled, size, student_level, count race, count sex, count online, count age,
       count attendance, count home_state, student_level=first_time entering,
       student_level=first_time arrived, student_level=transfer arrived, student_level=transfer entering,
       share race, share sex, share online, share age, share attendance, recent_graduate,
       recent_graduate entering]
    allows: [students, enrolled, enrollment, size, fall]
    narrower: [Freshmen only]
