graduation_rate:
  title: Graduation rate
  definition: >-
    The rate that suits the institutions asked about: at two-year and shorter ones, completion within
    150% of normal time; otherwise the six-year rate for bachelor's seekers.
  instead: &by_level
    - when: &two_year
        level: [two_year]
        sector: [public_two_year, nonprofit_two_year, for_profit_two_year]
      use: two_year_graduation_rate
    - when: &less_than_two_year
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
      ranked_from: {measure: graduation_cohort, at_least: 100}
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
  assumption: &where_they_began >-
    The rate covers full-time, first-time bachelor's seekers who finished where they began.
  subject: four-year graduation rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: bachelors, outcome: on_time}}
  over: *bachelors_cohort

five_year_graduation_rate:
  title: Five-year graduation rate
  definition: >-
    The percent of full-time, first-time bachelor's seekers who earned a bachelor's degree at the
    same institution within five years.
  <<: *graduation
  assumption: *where_they_began
  subject: five-year graduation rate[ for {who}]
  of: {measure: cohort_count, filters: {cohort: bachelors, outcome: within_five}}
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
  instead: *by_level
  defaults: {level: four_year}
  subject: graduation rate for any award[ among {who}]
  of: {measure: cohort_count, filters: {cohort: four_year, outcome: completed}}
  over: &four_year_cohort {measure: cohort_count, filters: {cohort: four_year, outcome: entered}}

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
  over: &short_cohort {measure: cohort_count, filters: {cohort: less_than_two_year, outcome: entered}}

transfer_out_rate:
  title: Transfer-out rate
  definition: >-
    The percent of full-time, first-time students known to have moved to another institution, without
    an award, within 150% of normal time. Not every college tracks it. It is for two-year
    institutions unless others are asked about.
  instead:
    - when:
        level: [four_year]
        sector: [public_four_year, nonprofit_four_year, for_profit_four_year]
        carnegie: [r1, r2, other_doctoral, doctoral, masters, liberal_arts]
      use: four_year_transfer_out_rate
    - {when: *less_than_two_year, use: less_than_two_year_transfer_out_rate}
  <<: &transfer_out
    <<: *graduation
    period: three_year_cohort
    subject: transfer-out rate[ for {who}]
    notes: [{text: Colleges that do not track transfers count as having none., groups: true}]
  defaults: {level: two_year}
  of: {measure: cohort_count, filters: {cohort: two_year, outcome: transferred}}
  over: *two_year_cohort

four_year_transfer_out_rate:
  title: Transfer-out rate at four-year institutions
  definition: >-
    The percent of full-time, first-time students known to have moved to another institution,
    without an award, within 150% of normal time.
  listed: false
  <<: *transfer_out
  period: six_year_cohort
  assumption: >-
    The rate is the share of all full-time, first-time students known to have moved to another
    college, without an award, within 150% of their program's normal time.
  of: {measure: cohort_count, filters: {cohort: four_year, outcome: transferred}}
  over: *four_year_cohort

less_than_two_year_transfer_out_rate:
  title: Transfer-out rate at less-than-two-year institutions
  definition: >-
    The percent of full-time, first-time students known to have moved to another institution,
    without an award, within 150% of normal time.
  listed: false
  <<: *transfer_out
  of: {measure: cohort_count, filters: {cohort: less_than_two_year, outcome: transferred}}
  over: *short_cohort

graduation_cohort:
  title: Graduation cohort
  definition: >-
    The full-time, first-time students on whom the graduation rate is based: all of them at two-year
    and shorter institutions, otherwise the bachelor's seekers.
  instead:
    - {when: *two_year, use: two_year_cohort}
    - {when: *less_than_two_year, use: less_than_two_year_cohort}
    - {when: {community_college: ["yes"]}, groups: true, use: two_year_cohort}
  <<: &cohort
    <<: *graduation
    unit: students
    subject: number of {who} in the bachelor's cohort
    of: *bachelors_cohort

bachelors_cohort:
  title: Bachelor's cohort
  definition: The full-time, first-time bachelor's seekers on whom the six-year rate is based.
  <<: *cohort

two_year_cohort:
  title: Graduation cohort at two-year institutions
  definition: The full-time, first-time students on whom the graduation rate is based.
  <<: &shorter_cohort
    <<: *cohort
    listed: false
    period: three_year_cohort
    subject: number of {who} in the graduation cohort
  defaults: {level: two_year}
  of: *two_year_cohort

less_than_two_year_cohort:
  title: Graduation cohort at less-than-two-year institutions
  definition: The full-time, first-time students on whom the graduation rate is based.
  <<: *shorter_cohort
  of: *short_cohort

bachelors_graduates:
  title: Bachelor's cohort graduates
  definition: Full-time, first-time bachelor's seekers who earned the degree there within six years.
  <<: *cohort
  assumption: The count covers full-time, first-time bachelor's seekers who finished where they began.
  subject: number of {who} in the bachelor's cohort who graduated within six years
  says: "{figure} {who} in the bachelor's cohort at {where} graduated within six years"
  of: *bachelors_graduates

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
        cells: {less_than_two_year: {entered: line_50, completed: line_11, transferred: line_30}}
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
