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

# Figures that no question file checks. Each value is that of the SQL beside it, written by hand.
own:
  academic_support_expenses-2021:
    request: {measures: [academic_support_expenses], periods: [2021]}
    value: 54823297449
    sql: >-
      select sum(v) from (select unitid, f1c051 as v from f2021_f1a union all select unitid, f2e041
      from f2021_f2 union all select unitid, f3e03a1 from f2021_f3) join hd2021 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  public_service_expenses-2019:
    request: {measures: [public_service_expenses], periods: [2019]}
    value: 19073041261
    sql: >-
      select sum(v) from (select unitid, f1c031 as v from f1819_f1a union all select unitid, f2e031
      from f1819_f2 union all select unitid, f3e02b1 from f1819_f3) join hd2019 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  scholarship_expenses-2021:
    request: {measures: [scholarship_expenses], periods: [2021]}
    value: 23849916436
    sql: >-
      select sum(v) from (select unitid, f1c101 as v from f2021_f1a union all select unitid, f2e081
      from f2021_f2 union all select unitid, f3e051 from f2021_f3) join hd2021 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  scholarship_expenses-2007:
    request: {measures: [scholarship_expenses], periods: [2007]}
    value: 9779465425
    sql: >-
      select sum(v) from (select unitid, f1c101 as v from f0607_f1a union all select unitid, f2e081
      from f0607_f2 union all select unitid, f3e05 from f0607_f3) join hd2007 using (unitid) where
      fips <= 56 and pset4flg = 1
  auxiliary_expenses-2022:
    request: {measures: [auxiliary_expenses], periods: [2022]}
    value: 52824958841
    sql: >-
      select sum(v) from (select unitid, f1c111 as v from f2122_f1a union all select unitid, f2e071
      from f2122_f2 union all select unitid, f3e041 from f2122_f3) join hd2022 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  auxiliary_expenses-2010:
    request: {measures: [auxiliary_expenses], periods: [2010]}
    value: 40337639817
    sql: >-
      select sum(v) from (select unitid, f1c111 as v from f0910_f1a union all select unitid, f2e071
      from f0910_f2 union all select unitid, f3e04 from f0910_f3) join hd2010 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  hospital_expenses-2020:
    request: {measures: [hospital_expenses], periods: [2020]}
    value: 92105832622
    sql: >-
      select sum(v) from (select unitid, f1c121 as v from f1920_f1a union all select unitid, f2e091
      from f1920_f2 union all select unitid, f3e101 from f1920_f3) join hd2020 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  salaries_and_wages-2021:
    request: {measures: [salaries_and_wages], periods: [2021]}
    value: 285169918227
    sql: >-
      select sum(v) from (select unitid, f1c192 as v from f2021_f1a union all select unitid, f2e132
      from f2021_f2 union all select unitid, f3e072 from f2021_f3) join hd2021 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  auxiliary_revenue-2007:
    request: {measures: [auxiliary_revenue], periods: [2007]}
    value: 33123227892
    sql: >-
      select sum(v) from (select unitid, f1b05 as v from f0607_f1a union all select unitid, f2d12
      from f0607_f2 union all select unitid, f3d07 from f0607_f3) join hd2007 using (unitid) where
      fips <= 56 and pset4flg = 1
  hospital_revenue-2018:
    request: {measures: [hospital_revenue], periods: [2018]}
    value: 83008454484
    sql: >-
      select sum(v) from (select unitid, f1b06 as v from f1718_f1a union all select unitid, f2d13
      from f1718_f2 union all select unitid, f3d12 from f1718_f3) join hd2018 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  investment_return-2022:
    request: {measures: [investment_return], periods: [2022]}
    value: -38516445391
    sql: >-
      select sum(v) from (select unitid, f1b17 as v from f2122_f1a union all select unitid, f2d10
      from f2122_f2 union all select unitid, f3d05 from f2122_f3) join hd2022 using (unitid) where
      fips <= 56 and pset4flg in (1, 3)
  gift_revenue-2021:
    request: {measures: [gift_revenue], periods: [2021]}
    value: 36419940915
    sql: >-
      select sum(v) from (select unitid, f1b16 as v from f2021_f1a union all select unitid, f2d08 -
      f2d08b + f2d09 from f2021_f2) join hd2021 using (unitid) where fips <= 56 and pset4flg in (1,
      3)
  federal_grant_revenue-2021:
    request: {measures: [federal_grant_revenue], periods: [2021]}
    value: 100649474523
    sql: >-
      select sum(v) from (select unitid, coalesce(f1b02, 0) + coalesce(f1b13, 0) as v from f2021_f1a
      union all select unitid, f2d05 from f2021_f2 union all select unitid, f3d02 - f3d02a from
      f2021_f3) join hd2021 using (unitid) where fips <= 56 and pset4flg in (1, 3)
  state_grant_revenue-2017:
    request: {measures: [state_grant_revenue], periods: [2017]}
    value: 14323419273
    sql: >-
      select sum(v) from (select unitid, coalesce(f1b03, 0) + coalesce(f1b14, 0) as v from f1617_f1a
      union all select unitid, f2d06 from f1617_f2 union all select unitid, f3d03b from f1617_f3)
      join hd2017 using (unitid) where fips <= 56 and pset4flg in (1, 3)
  total_assets-2021:
    request: {measures: [total_assets], periods: [2021]}
    value: 2116566486851
    sql: >-
      select sum(v) from (select unitid, f1a01 + f1a05 as v from f2021_f1a union all select unitid,
      f2a02 from f2021_f2 union all select unitid, f3a01 from f2021_f3) join hd2021 using (unitid)
      where fips <= 56 and pset4flg in (1, 3)
  total_liabilities-2010:
    request: {measures: [total_liabilities], periods: [2010]}
    value: 408157261173
    sql: >-
      select sum(v) from (select unitid, f1a09 + f1a12 as v from f0910_f1a union all select unitid,
      f2a03 from f0910_f2 union all select unitid, f3a02 from f0910_f3) join hd2010 using (unitid)
      where fips <= 56 and pset4flg in (1, 3)
  tuition_only-2022-one:
    request: {measures: [tuition_only], periods: [2022], filters: {institution: [170976], residency: [out_of_state]}}
    value: 55002
    sql: select chg3ay3 - chg3af3 from ic2022_ay where unitid = 170976
  required_fees-2010-one:
    request: {measures: [required_fees], periods: [2010], filters: {institution: [170976]}}
    value: 189
    sql: select chg2ay3 - chg2at3 from ic2010_ay where unitid = 170976
  tuition_only-2007:
    request: {measures: [tuition_only], periods: [2007], filters: {control: [public]}}
    value: 3199.0572
    sql: >-
      select avg(tuition2) from ic2007_ay join hd2007 using (unitid) where fips <= 56 and pset4flg =
      1 and control = 1 and tuition2 + fee2 > 0
  required_fees-2021:
    request: {measures: [required_fees], periods: [2021], filters: {control: [nonprofit], student_level: [graduate]}}
    value: 615.1537
    sql: >-
      select avg(fee7) from ic2021_ay join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and control = 2 and tuition7 + fee7 > 0
  books_and_supplies-2023:
    request: {measures: [books_and_supplies], periods: [2023]}
    value: 1275.2551
    sql: >-
      select avg(chg4ay3) from ic2023_ay join hd2023 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  off_campus_room_and_board-2021-one:
    request: {measures: [off_campus_room_and_board], periods: [2021], filters: {institution: [170976]}}
    value: 12592
    sql: select chg7ay3 from ic2021_ay where unitid = 170976
  application_fee-2021:
    request: {measures: [application_fee], periods: [2021]}
    value: 33.7128
    sql: >-
      select avg(applfeeu) from ic2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  application_fee-2007-one:
    request: {measures: [application_fee], periods: [2007], filters: {institution: [170976], student_level: [graduate]}}
    value: 60
    sql: select applfeeg from ic2007 where unitid = 170976
  rejections-2022:
    request: {measures: [rejections], periods: [2022]}
    value: 5428357
    sql: >-
      select sum(applcn) - sum(admssn) from adm2022 join hd2022 using (unitid) where fips <= 56 and
      pset4flg in (1, 3)
  rejection_rate-2007:
    request: {measures: [rejection_rate], periods: [2007], filters: {sex: [women]}}
    value: 40.6511
    sql: >-
      select 100 - 100 * sum(admssnw) / sum(applcnw) from ic2007 join hd2007 using (unitid) where
      fips <= 56 and pset4flg = 1
  admitted_enrolled-2021:
    request: {measures: [admitted_enrolled], periods: [2021], filters: {attendance: [part_time], sex: [women]}}
    value: 35869
    sql: >-
      select sum(enrlptw) from adm2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  sat_submitters-2019:
    request: {measures: [sat_submitters], periods: [2019]}
    value: 857685
    sql: >-
      select sum(satnum) from adm2019 join hd2019 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  act_submitters-2023-one:
    request: {measures: [act_submitters], periods: [2023], filters: {institution: [170976]}}
    value: 1364
    sql: select actnum from adm2023 where unitid = 170976
  sat_submission_rate-2022:
    request: {measures: [sat_submission_rate], periods: [2022]}
    value: 29.8376
    sql: >-
      select 100 * sum(satnum) / sum(enrlt) from adm2022 join hd2022 using (unitid) where fips <= 56
      and pset4flg in (1, 3) and satnum >= 0
  act_submission_rate-2017:
    request: {measures: [act_submission_rate], periods: [2017]}
    value: 57.8543
    sql: >-
      select 100 * sum(actnum) / sum(enrlt) from adm2017 join hd2017 using (unitid) where fips <= 56
      and pset4flg in (1, 3) and actnum >= 0
  sat_submission_rate-2022-one:
    request: {measures: [sat_submission_rate], periods: [2022], filters: {institution: [170976]}}
    value: 54
    sql: select satpct from adm2022 where unitid = 170976
  act_submission_rate-2007-one:
    request: {measures: [act_submission_rate], periods: [2007], filters: {institution: [170976]}}
    value: 77
    sql: select actpct from ic2007 where unitid = 170976
  act_math-2022-one:
    request: {measures: [act_math], periods: [2022], filters: {institution: [170976], percentile: [p50]}}
    value: 32
    sql: select actmt50 from adm2022 where unitid = 170976
  act_english-2007:
    request: {measures: [act_english], periods: [2007], filters: {percentile: [p75]}}
    value: 25.018
    sql: >-
      select avg(acten75) from ic2007 join hd2007 using (unitid) where fips <= 56 and pset4flg = 1
  five_year_graduation_rate-2021:
    request: {measures: [five_year_graduation_rate], periods: [2021]}
    value: 61.4291
    sql: >-
      select 100 * (sum(grtotlt) filter (grtype = 12) - sum(grtotlt) filter (grtype = 15)) /
      sum(grtotlt) filter (grtype = 8) from gr2021 join hd2021 using (unitid) where fips <= 56 and
      pset4flg in (1, 3)
  bachelors_graduates-2007:
    request: {measures: [bachelors_graduates], periods: [2007]}
    value: 694865
    sql: >-
      select sum(grrace24) from gr2007 join hd2007 using (unitid) where fips <= 56 and pset4flg = 1
      and grtype = 12
  graduation_cohort-2021-one:
    request: {measures: [graduation_cohort], periods: [2021], filters: {institution: [170976]}}
    value: 6049
    sql: select grtotlt from gr2021 where unitid = 170976 and grtype = 8
  graduation_cohort-2021:
    request: {measures: [graduation_cohort], periods: [2021], filters: {sector: [public_two_year]}}
    value: 571965
    sql: >-
      select sum(grtotlt) from gr2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and grtype = 29 and sector = 4
  graduation_cohort-2020:
    request: {measures: [graduation_cohort], periods: [2020], filters: {level: [less_than_two_year]}}
    value: 137835
    sql: >-
      select sum(line_50) from gr2020_l2 join hd2020 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  transfer_out_rate-2021-one:
    request: {measures: [transfer_out_rate], periods: [2021], filters: {institution: [135717]}}
    value: 8.7655
    sql: >-
      select 100 * sum(grtotlt) filter (grtype in (4)) / sum(grtotlt) filter (grtype = 2) from
      gr2021 where unitid = 135717
  transfer_out_rate-2021:
    request: {measures: [transfer_out_rate], periods: [2021]}
    value: 12.4418
    sql: >-
      select 100 * sum(grtotlt) filter (grtype in (33)) / sum(grtotlt) filter (grtype = 29) from
      gr2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in (1, 3) and iclevel = 2
  transfer_out_rate-2020:
    request: {measures: [transfer_out_rate], periods: [2020], filters: {level: [less_than_two_year]}}
    value: 0.3519
    sql: >-
      select 100 * sum(line_30) / sum(line_50) from gr2020_l2 join hd2020 using (unitid) where fips
      <= 56 and pset4flg in (1, 3)
  retention_cohort-2021:
    request: {measures: [retention_cohort], periods: [2021]}
    value: 2062859
    sql: >-
      select sum(rrftcta) from ef2021d join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  retained_students-2010:
    request: {measures: [retained_students], periods: [2010], filters: {attendance: [part_time]}}
    value: 254601
    sql: >-
      select sum(ret_nmp) from ef2010d join hd2010 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  six_year_completion_rate-2021:
    request: {measures: [six_year_completion_rate], periods: [2021]}
    value: 41.1524
    sql: >-
      select 100 * sum(omawdn6) / sum(omachrt) from om2021 join hd2021 using (unitid) where fips <=
      56 and pset4flg in (1, 3) and deggrant = 1 and omchrt = 50
  four_year_completion_rate-2021:
    request: {measures: [four_year_completion_rate], periods: [2021]}
    value: 33.9052
    sql: >-
      select 100 * sum(omawdn4) / sum(omachrt) from om2021 join hd2021 using (unitid) where fips <=
      56 and pset4flg in (1, 3) and deggrant = 1 and omchrt = 50
  still_enrolled_rate-2021:
    request: {measures: [still_enrolled_rate], periods: [2021]}
    value: 1.2678
    sql: >-
      select 100 * sum(omenryi) / sum(omachrt) from om2021 join hd2021 using (unitid) where fips <=
      56 and pset4flg in (1, 3) and deggrant = 1 and omchrt = 50
  enrolled_elsewhere_rate-2019:
    request: {measures: [enrolled_elsewhere_rate], periods: [2019], filters: {pell: ['yes']}}
    value: 24.5282
    sql: >-
      select 100 * sum(omenrai) / sum(omachrt) from om2019 join hd2019 using (unitid) where fips <=
      56 and pset4flg in (1, 3) and deggrant = 1 and omchrt = 51
  completers-2023:
    request: {measures: [completers], periods: [2023], filters: {award_level: [bachelors], age: [25_and_over]}}
    value: 535324
    sql: >-
      select sum(cs25_39) + sum(csabv40) from c2023_c join hd2023 using (unitid) where fips <= 56
      and pset4flg in (1, 3) and awlevelc = 5
  salary_total-2021:
    request: {measures: [salary_total], periods: [2021], filters: {academic_rank: [professor]}}
    value: 21703318000
    sql: >-
      select sum(sa09mot) + sum(sa10mot) + sum(sa11mot) + sum(sa12mot) from sal2021_is join hd2021
      using (unitid) where fips <= 56 and pset4flg in (1, 3) and arank = 1
  employees-2021-librarian:
    request: {measures: [employees], periods: [2021], filters: {occupation: [librarian]}}
    value: 21102
    sql: >-
      select sum(eaptot) from eap2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and occupcat = 262 and facstat = 0
  employees-2021-archivist:
    request: {measures: [employees], periods: [2021], filters: {occupation: [archivist]}}
    value: 4073
    sql: >-
      select sum(eaptot) from eap2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and occupcat = 261 and facstat = 0
  employees-2021-teaching_assistant:
    request: {measures: [employees], periods: [2021], filters: {occupation: [teaching_assistant]}}
    value: 178043
    sql: >-
      select sum(eaptot) from eap2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and occupcat = 410 and facstat = 0
  employees-2021-research_assistant:
    request: {measures: [employees], periods: [2021], filters: {occupation: [research_assistant]}}
    value: 161179
    sql: >-
      select sum(eaptot) from eap2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and occupcat = 420 and facstat = 0
  credit_hours-2022:
    request: {measures: [credit_hours], periods: [2022]}
    value: 445773299
    sql: >-
      select sum(cdactua) + sum(cdactga) from efia2022 join hd2022 using (unitid) where fips <= 56
      and pset4flg in (1, 3)
  credit_hours-2007-one:
    request: {measures: [credit_hours], periods: [2007], filters: {institution: [170976], student_level: [graduate]}}
    value: 231368
    sql: select cdactga from efia2007 where unitid = 170976
  enrollment-derived-totals:
    request: {measures: [enrollment], periods: [2023], filters: {student_level: [first_time]}}
    value: 2963120
    sql: >-
      select sum(efug1st) from drvef2023 join hd2023 using (unitid) where fips <= 56 and pset4flg in
      (1, 3)
  enrollment-city:
    request: {measures: [enrollment], periods: [2022], filters: {city: [Spokane], state: [WA]}}
    value: 20610
    sql: >-
      select sum(eftotlt) from ef2022a join hd2022 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and efalevel = 1 and stabbr = 'WA' and lower(city) = 'spokane'
  institutions-universities:
    request: {measures: [institutions], periods: [2022], filters: {university: ["yes"], control: [public], state: [CA]}}
    value: 35
    sql: >-
      select count(*) from hd2022 where fips <= 56 and pset4flg in (1, 3) and stabbr = 'CA' and
      sector = 1 and instcat in (1, 2)
  institutions-flagships:
    request: {measures: [institutions], periods: [2022], filters: {flagship: ["yes"]}}
    value: 50
    sql: >-
      select count(distinct stabbr) from hd2022 where fips <= 56 and stabbr <> 'DC'
  fall_fte-graduate:
    request: {measures: [fall_fte_enrollment], periods: [2018], filters: {institution: [170976], student_level: [graduate]}}
    value: 15566
    sql: >-
      select sum(eftotlt) filter (efalevel = 32) + round(0.361702 * sum(eftotlt) filter (efalevel =
      52)) from ef2018a where unitid = 170976
  fte_staff-one:
    request: {measures: [fte_staff], periods: [2021], filters: {institution: [170976]}}
    value: 22712
    sql: >-
      select round(eapft + eappt / 3) from eap2021 where unitid = 170976 and occupcat = 100 and
      facstat = 0
  all_faculty-2021:
    request: {measures: [all_faculty], periods: [2021]}
    value: 1400684
    sql: >-
      select sum(eaptot) from eap2021 join hd2021 using (unitid) where fips <= 56 and pset4flg in
      (1, 3) and occupcat = 210 and facstat = 0
  surplus-one:
    request: {measures: [surplus], periods: [2022], filters: {institution: [100937]}}
    value: -39707093
    sql: >-
      select f2b01 - f2b02 from f2122_f2 where unitid = 100937
  discount_rate-one:
    request: {measures: [discount_rate], periods: [2022], filters: {institution: [100937]}}
    value: 45.2471
    sql: >-
      select 100.0 * (f2c05 + f2c06) / (f2d01 + f2c08) from f2122_f2 where unitid = 100937
  tuition_room_and_board-one:
    request: {measures: [tuition_room_and_board], periods: [2023], filters: {institution: [143358]}}
    value: 52530
    sql: >-
      select chg2ay3 + chg5ay3 from ic2023_ay where unitid = 143358
  weighted_tuition-public:
    request: {measures: [weighted_tuition], periods: [2021], filters: {sector: [public_four_year]}}
    value: 9594.5698
    sql: >-
      select sum(fte * (tuition1 + fee1)) / sum(fte) from (select unitid, eftotlt * if(efalevel = 22,
      1, 0.403543) as fte from ef2021a where efalevel in (22, 42)) join ic2021_ay using (unitid) join
      hd2021 using (unitid) where fips <= 56 and pset4flg in (1, 3) and sector = 1 and tuition1 + fee1 > 0
