retention_rate:
  title: Retention rate
  definition: >-
    The percent of the previous fall's first-time students (freshmen) who came back this fall. At
    four-year institutions it covers bachelor's seekers; elsewhere, finishing counts as coming back.
  assumption: Retention is the share of the previous fall's first-time students who came back.
  unit: percent
  period: second_fall
  who: freshmen
  defaults: {attendance: full_time}
  inherent: {student_level: [first_time, undergraduate, degree_seeking]}
  subject: retention rate for {who}
  joint: idx_ef
  of: {measure: retention_count, filters: {outcome: completed}}
  over: {measure: retention_count, filters: {outcome: entered}}

retention_count:
  title: Students in the retention cohort
  listed: false
  unit: students
  period: second_fall
  sources:
    - table: ef_d
      years: 2007-
      columns:
        dimensions: [outcome, attendance]
        cells:
          entered: {full_time: rrftcta, part_time: rrptcta}
          completed: {full_time: ret_nmf, part_time: ret_nmp}

graduation_rate:
  title: Graduation rate
  definition: >-
    The rate that suits the institutions asked about: at two-year and shorter ones, completion within
    150% of normal time; otherwise the six-year rate for bachelor's seekers.
  instead:
    - when:
        level: [two_year]
        sector: [public_two_year, nonprofit_two_year, for_profit_two_year]
      use: two_year_graduation_rate
    - when:
        level: [less_than_two_year]
        sector:
          [public_less_than_two_year, nonprofit_less_than_two_year, for_profit_less_than_two_year]
      use: less_than_two_year_graduation_rate
    - {when: {community_college: ["yes"]}, groups: true, use: two_year_graduation_rate}
  <<: &bachelors_rate
    <<: &graduation
      unit: percent
      period: six_year_cohort
      who: students
      inherent:
        {student_level: [first_time, undergraduate, degree_seeking], attendance: [full_time]}
      joint: idx_gr
    assumption: >-
      The rate is the share of full-time, first-time bachelor's seekers who earned a bachelor's at
      the same college within six years.
    subject: six-year graduation rate[ for {who}]
    of: &bachelors_graduates {measure: cohort_count, filters: {cohort: bachelors, outcome: completed}}
    over: &bachelors_cohort {measure: cohort_count, filters: {cohort: bachelors, outcome: entered}}

bachelors_graduation_rate:
  title: Six-year graduation rate
  definition: >-
    The percent of full-time, first-time bachelor's seekers who earned a bachelor's degree at the
    same institution within six years. Transfer students are not counted.
  <<: *bachelors_rate

on_time_graduation_rate:
  title: Four-year graduation rate
  definition: >-
    The percent of full-time, first-time bachelor's seekers who earned a bachelor's degree at the
    same institution within four years.
  <<: *graduation
  assumption: >-
    The rate covers full-time, first-time bachelor's seekers who finished where they began.
  subject: four-year graduation rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: bachelors, outcome: on_time}}
  over: *bachelors_cohort

any_award_graduation_rate:
  title: Graduation rate at four-year institutions, any award
  definition: >-
    The percent of all full-time, first-time degree and certificate seekers at four-year institutions
    who earned any award there within 150% of normal time.
  <<: *graduation
  assumption: &within_150 >-
    The rate is the share of full-time, first-time students who finished at the same college within
    150% of their program's normal time.
  defaults: {level: four_year}
  subject: graduation rate for any award[ among {who}]
  of: {measure: cohort_count, filters: {cohort: four_year, outcome: completed}}
  over: {measure: cohort_count, filters: {cohort: four_year, outcome: entered}}

two_year_graduation_rate:
  title: Graduation rate at two-year institutions
  definition: >-
    The percent of full-time, first-time students at two-year institutions who earned an award there
    within 150% of normal time, which is three years for an associate degree.
  <<: *graduation
  period: three_year_cohort
  assumption: *within_150
  defaults: {level: two_year}
  subject: graduation rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: two_year, outcome: completed}}
  over: &two_year_cohort {measure: cohort_count, filters: {cohort: two_year, outcome: entered}}

less_than_two_year_graduation_rate:
  title: Graduation rate at less-than-two-year institutions
  definition: >-
    The percent of full-time, first-time students at less-than-two-year institutions who finished
    within 150% of normal time.
  <<: *graduation
  period: three_year_cohort
  assumption: *within_150
  defaults: {level: less_than_two_year}
  subject: graduation rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: less_than_two_year, outcome: completed}}
  over: {measure: cohort_count, filters: {cohort: less_than_two_year, outcome: entered}}

transfer_out_rate:
  title: Transfer-out rate at two-year institutions
  definition: >-
    The percent of full-time, first-time students at two-year institutions known to have moved to
    another institution, without an award, within 150% of normal time. Not every college tracks it.
  <<: *graduation
  period: three_year_cohort
  defaults: {level: two_year}
  subject: transfer-out rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: two_year, outcome: transferred}}
  over: *two_year_cohort

bachelors_cohort:
  title: Bachelor's cohort
  definition: The full-time, first-time bachelor's seekers on whom the six-year rate is based.
  <<: *graduation
  unit: students
  subject: number of {who} in the bachelor's cohort
  of: *bachelors_cohort

cohort_count:
  title: Students in the graduation cohort
  listed: false
  unit: students
  period: six_year_cohort
  sources:
    - {table: gr, years: -2007, value: "gr{}", columns: old_race_and_sex,
       rows: {grtype: graduation_lines}}
    - {table: gr, years: 2008-2010, value: "gr{}", columns: unchanged_race_and_sex,
       rows: {grtype: graduation_lines}}
    - {table: gr, years: 2008-2010, value: "dvgr{}", columns: derived_race_and_sex,
       rows: {grtype: graduation_lines}}
    - {table: gr, years: 2011-, value: "gr{}", columns: race_and_sex, rows: {grtype: graduation_lines}}
    - table: gr_l2
      columns:
        dimensions: [cohort, outcome]
        cells: {less_than_two_year: {entered: line_50, completed: line_11}}
    - table: gr_pell_ssl
      years: 2016-
      rows: {psgrtype: {dimensions: [cohort], cells: {bachelors: 2}}}
      columns:
        dimensions: [outcome, pell]
        cells:
          entered: &pell_cohort {"yes": pgadjct, "no": [ssadjct, nradjct]}
          completed: {"yes": pgcmbac, "no": [sscmbac, nrcmbac]}
    - table: gr_pell_ssl
      years: 2016-
      rows: {psgrtype: {dimensions: [cohort], cells: {four_year: 1, two_year: 4}}}
      columns:
        dimensions: [outcome, pell]
        cells:
          entered: *pell_cohort
          completed: {"yes": pgcmtot, "no": [sscmtot, nrcmtot]}

eight_year_completion_rate:
  title: Eight-year completion rate
  definition: >-
    The percent of all entering undergraduates, part-time and transfer students included, who earned
    an award at the same institution within eight years. Only degree-granting institutions report it.
  unit: percent
  period: eight_year_cohort
  who: entering students
  inherent: {student_level: [undergraduate, degree_seeking]}
  subject: eight-year completion rate[ for {who}]
  defaults: {degree_granting: "yes"}
  joint: idx_om
  of: {measure: outcome_count, filters: {outcome: completed}}
  over: {measure: outcome_count, filters: {outcome: entered}}

outcome_count:
  title: Students in the outcome cohort
  listed: false
  unit: students
  period: eight_year_cohort
  sources:
    - table: om
      years: 2017-
      columns: {dimensions: [outcome], cells: {entered: omachrt, completed: omawdn8}}
      rows:
        omchrt:
          dimensions: [student_level, attendance, pell]
          cells:
            all:
              all: {all: 50, "yes": 51, "no": 52}
              full_time: {all: [10, 30], "yes": [11, 31], "no": [12, 32]}
              part_time: {all: [20, 40], "yes": [21, 41], "no": [22, 42]}
            first_time:
              all: {all: [10, 20], "yes": [11, 21], "no": [12, 22]}
              full_time: {all: 10, "yes": 11, "no": 12}
              part_time: {all: 20, "yes": 21, "no": 22}
            transfer:
              all: {all: [30, 40], "yes": [31, 41], "no": [32, 42]}
              full_time: {all: 30, "yes": 31, "no": 32}
              part_time: {all: 40, "yes": 41, "no": 42}
    - table: om
      years: 2015-2016
      columns: {dimensions: [outcome], cells: {entered: omacht8, completed: omawdn8}}
      rows:
        omchrt:
          dimensions: [student_level, attendance]
          cells:
            all: {all: [1, 2, 3, 4], full_time: [1, 3], part_time: [2, 4]}
            first_time: {all: [1, 2], full_time: 1, part_time: 2}
            transfer: {all: [3, 4], full_time: 3, part_time: 4}
