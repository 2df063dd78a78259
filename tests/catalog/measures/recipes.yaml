# A request for each family of published figures, by the first part of its id. The test adds the
# year and the directory filters of each line's own SQL.
published:
  tg1: {measures: [institutions]}
  tg2: {measures: [twelve_month_enrollment]}
  tg3: {measures: [enrollment]}
  tg4: {measures: [enrollment], filters: {student_level: [transfer]}}
  tg5: {measures: [enrollment], filters: {student_level: [first_time]}}
  tg8: {measures: [enrollment], filters: {age: [25_and_over]}}
  tg12: {measures: [nonmedical_faculty]}
  tg13: {measures: [revenue], filters: {accounting: [gasb], control: [public]}}
  tg15: {measures: [revenue]}
  tg17: {measures: [revenue], filters: {control: [for_profit]}}
  tg19: {measures: [any_award_graduation_rate]}
  tg20: {measures: [bachelors_graduation_rate]}
  tg21: {measures: [graduation_rate], filters: {level: [two_year]}}
  tg22: {measures: [graduation_rate], filters: {level: [less_than_two_year]}}
  tg25: {measures: [aid_recipients], filters: &freshmen {student_level: [first_time], attendance: [full_time]}}
  tg30: {measures: [employees]}
  tg32: {measures: [retention_rate]}
  tg33: {measures: [retention_rate], filters: {attendance: [part_time]}}
  tg34: {measures: [aid_share], filters: *freshmen}
  tg35: {measures: [aid_share], filters: {aid_type: [pell]}}
  tg36: {measures: [aid_average], filters: {aid_type: [pell]}}
  tg37: {measures: [aid_recipients], filters: {aid_type: [federal_loans]}, share: [aid_type]}
  tg38: {measures: [aid_average], filters: {aid_type: [federal_loans]}}
  tg39: {measures: [expenses], filters: {accounting: [gasb], control: [public]}}
  tg40: {measures: [expenses]}
  tg41: {measures: [expenses], filters: {control: [for_profit]}}
  tg42: {measures: [online_share]}
  tg43: {measures: [fte_enrollment]}
  tg50: {measures: [faculty_salary]}
  tg51: {measures: [faculty]}
  tg101: {measures: [applications]}
  tg102: {measures: [acceptance_rate]}
  tg103: {measures: [admissions_yield]}
  tg155: {measures: [enrollment], filters: {student_level: [first_time], recent_graduate: ["yes"]}}
  tg200: {measures: [eight_year_completion_rate]}
  tg205: {measures: [tuition], filters: {residency: [in_state]}}
  tg206: {measures: [tuition]}
  tg207: {measures: [tuition], filters: {student_level: [graduate], residency: [in_state]}}
  tg208: {measures: [tuition], filters: {student_level: [graduate]}}
  tg210: {measures: [completers]}
  tg220: {measures: [aid_average], filters: *freshmen}
  tg221: {measures: [aid_average], filters: {<<: *freshmen, aid_type: [loans]}}
  d303: {measures: [enrollment]}
  d304: {measures: [enrollment]}
  d317: {measures: [institutions]}

# The last turn of each reporter's question that has a figure or a name for its answer.
reporter:
  filtered-01:
    measures: [enrollment]
    periods: [fall 2021]
  filtered-03:
    measures: [enrollment]
    periods: [2020]
    filters: {race: [black], student_level: [undergraduate], state: [Georgia]}
  filtered-05:
    measures: [enrollment]
    periods: [2018]
    filters: {sex: [women], student_level: [graduate]}
  filtered-07:
    measures: [enrollment]
    periods: [2010]
    filters: {control: [for_profit]}
  filtered-09:
    measures: [enrollment]
    periods: [2019]
    filters: {race: [nonresident], student_level: [graduate], state: [ma]}
  filtered-11:
    measures: [enrollment]
    periods: [2018]
    filters: {attendance: [part_time], state: [OH]}
  filtered-13:
    measures: [enrollment]
    periods: [2021]
    filters: {carnegie_2021: [r1], student_level: [graduate]}
  filtered-15:
    measures: [enrollment]
    periods: [2020]
    filters: {online: [exclusively]}
  filtered-17:
    measures: [twelve_month_enrollment]
    periods: [2019-20]
    filters: {control: [public], level: [two_year]}
  filtered-19:
    measures: [applications]
    periods: [2022]
    filters: {state: [MI], control: [public], student_level: [first_time]}
  filtered-21:
    measures: [admissions_yield]
    periods: [2019]
    filters: {state: [NY], sector: [nonprofit_four_year]}
  filtered-23:
    measures: [aid_recipients]
    periods: [2020-21]
    filters: {state: [MS], aid_type: [pell]}
  filtered-25:
    measures: [aid_share]
    periods: [2020-21]
    filters: {control: [for_profit], aid_type: [federal_loans]}
  filtered-27:
    measures: [graduation_rate]
    periods: [2015 cohort]
    filters: {race: [black], sector: [public_four_year]}
  filtered-29:
    measures: [graduation_rate]
    periods: [2018 cohort]
    filters: {state: [IL], sector: [public_two_year]}
  filtered-31:
    measures: [retention_rate]
    periods: [fall 2020 cohort]
    filters: {state: [NC], sector: [public_four_year]}
  filtered-33:
    measures: [awards]
    periods: [2021-22]
    filters: {field: ["51.3801"], award_level: [associate], state: [FL]}
  filtered-35:
    measures: [awards]
    periods: [2020-21]
    filters: {field: [education], award_level: [masters], control: [for_profit]}
  filtered-37:
    measures: [state_appropriations]
    periods: [FY2021]
    filters: {state: [KS], control: [public]}
  filtered-39:
    measures: [faculty_salary]
    periods: [2021-22]
    filters: {state: [CA], control: [public], level: [four_year], academic_rank: [professor]}
  institution-01:
    measures: [enrollment]
    periods: [2021]
    filters: {institution: [110662]}
  institution-03:
    measures: [acceptance_rate]
    periods: [2022]
    filters: {institution: [233921]}
  institution-05:
    measures: [endowment]
    periods: [fiscal 2021]
    filters: {institution: [131520]}
  institution-07:
    measures: [net_price]
    periods: [2020-21]
    filters: {institution: [166027]}
  institution-09:
    measures: [applications]
    periods: [2021]
    filters: {institution: [166683]}
  institution-11:
    measures: [enrollment]
    periods: [2021]
    filters: {institution: [228778], race: [hispanic], student_level: [undergraduate]}
  institution-13:
    measures: [enrollment]
    periods: [2019]
    filters: {institution: [193900], race: [nonresident]}
  institution-15:
    measures: [awards]
    periods: [2021-22]
    filters: {institution: [199102], field: [14], award_level: [bachelors]}
  institution-17:
    measures: [retention_rate]
    periods: [fall 2021]
    filters: {institution: [199120]}
  institution-19:
    measures: [faculty_salary]
    periods: [2021]
    filters: {institution: [170976], academic_rank: [professor]}
  institution-21:
    measures: [endowment]
    periods: [2021]
    filters: {institution: [215293]}
  institution-23:
    measures: [enrollment]
    periods: [2019]
    filters: {institution: [164155]}
  institution-25:
    measures: [enrollment]
    periods: [2020]
    filters: {institution: [243221]}
  institution-27:
    measures: [student_faculty_ratio]
    periods: [2021]
    filters: {institution: [178396]}
  change-01:
    measures: [enrollment]
    periods: [2010, 2021]
    change: percent
  change-03:
    measures: [enrollment]
    periods: [2019-2021]
    filters: {sector: [public_two_year]}
    change: percent
  change-05:
    measures: [enrollment]
    periods: [2007, 2021]
    filters: {institution: [183026]}
    change: difference
  change-07:
    measures: [enrollment]
    periods: [2019, 2020]
    filters: {race: [nonresident]}
    change: difference
  change-09:
    measures: [enrollment]
    periods: [2021]
    filters: {race: [black], hbcu: ["yes"]}
    share: [race]
  change-11:
    measures: [enrollment]
    periods: [2019]
    filters: {online: [exclusively]}
    share: [online]
  change-13:
    measures: [applications]
    periods: [2017, 2022]
    filters: {institution: [193900]}
    change: percent
  change-15:
    measures: [awards]
    periods: [2023]
    filters: {sex: [women], field: [14], award_level: [bachelors]}
    share: [sex]
  change-17:
    measures: [endowment]
    periods: [2010, 2021]
    filters: {institution: [130794]}
    change: percent
  change-19:
    measures: [aid_recipients]
    periods: [2009-10, 2020-21]
    filters: {aid_type: [pell]}
    change: difference
  ranking-01:
    measures: [enrollment]
    periods: [2021]
    rank: {}
  ranking-03:
    measures: [enrollment]
    periods: [2021]
    filters: {hbcu: ["yes"]}
    rank: {}
  ranking-05:
    measures: [acceptance_rate]
    periods: [2019]
    rank: {order: lowest}
    thresholds: [{measure: applications, at_least: 10000}]
  ranking-07:
    measures: [enrollment]
    periods: [2019]
    filters: {control: [public], race: [nonresident]}
    rank: {}
  ranking-09:
    measures: [bachelors_graduation_rate]
    periods: [2021]
    filters: {sector: [public_four_year]}
    exclude: {state: [DC]}
    by: [state]
    rank: {order: lowest}
  ranking-11:
    measures: [awards]
    periods: [2023]
    filters: {field: ["51.3801"], award_level: [bachelors]}
    rank: {limit: 1}
  ranking-13:
    measures: [online_share]
    periods: [2019]
    filters: {online: [exclusively]}
    by: [state]
    rank: {}
  ranking-15:
    measures: [faculty_salary]
    periods: [2021]
    filters: {carnegie: [r1], academic_rank: [professor]}
    rank: {}
  hard-01:
    measures: [institutions]
    periods: [2021]
    thresholds: [{measure: enrollment, periods: [2019, 2021], at_least: 20000}]
  hard-03:
    measures: [enrollment]
    periods: [2019, 2021]
    filters: {sector: [nonprofit_four_year]}
    across: count
    thresholds:
      - {measure: enrollment, periods: [2019], at_least: 1000}
      - {measure: enrollment, change: percent, less_than: -10}
  hard-05:
    measures: [acceptance_rate]
    periods: [2022]
    filters: {carnegie_2021: [r1], control: [public]}
    across: median
  hard-07:
    measures: [enrollment]
    periods: [2021]
    filters: {race: [hispanic]}
    exclude: {state: [CA, TX]}
  hard-09:
    measures: [state_appropriations]
    periods: [2021]
    filters: {institution: [153658]}
    per: enrollment
  hard-11:
    measures: [enrollment]
    periods: [2020]
    filters: {student_level: [first_time], home_state: [NJ], state: [PA]}
  hard-13:
    measures: [institutions]
    periods: [2021]
    thresholds:
      - {measure: enrollment, filters: {student_level: [undergraduate]}, at_least: 1000}
      - measure: enrollment
        filters: {student_level: [undergraduate], race: [hispanic]}
        share: [race]
        at_least: 25
  hard-15:
    measures: [employees]
    periods: [2021]
    filters: {control: [public], level: [four_year], occupation: [graduate_assistant]}
  hard-17:
    measures: [faculty_salary]
    periods: [2021]
    filters: {carnegie_2021: [r1], academic_rank: [professor], sex: [men, women]}
    gap: sex
  followup-01:
    measures: [enrollment]
    periods: [2021]
    filters: {state: [TX], student_level: [undergraduate]}
  followup-03:
    measures: [acceptance_rate]
    periods: [2021]
    filters: {institution: [110662]}
  followup-05:
    measures: [acceptance_rate]
    periods: [2021]
    filters: {institution: [218663]}
  followup-07:
    measures: [awards]
    periods: [2023]
    filters: {field: [42], award_level: [bachelors], sex: [men]}
  followup-09:
    measures: [enrollment]
    periods: [2020]
    filters: {state: [IL], control: [nonprofit], student_level: [graduate]}
  followup-11:
    measures: [tuition]
    periods: [2022-23]
    filters: {institution: [178396], residency: [out_of_state]}
  followup-13:
    measures: [enrollment]
    periods: [2010, 2021]
    filters: {state: [MI], sector: [public_four_year]}
    change: percent
  followup-15:
    measures: [graduation_rate]
    periods: [2015 cohort]
    filters: {sector: [for_profit_four_year]}
  followup-17:
    measures: [awards]
    periods: [2023]
    filters: {institution: [162928], award_level: [bachelors]}
