# The Outcome Measures survey follows every entering undergraduate for eight years.

eight_year_completion_rate:
  title: Eight-year completion rate
  definition: >-
    The percent of all entering undergraduates, part-time and transfer students included, who earned
    an award at the same institution within eight years. Only degree-granting institutions report it.
  <<: &entrants
    unit: percent
    period: eight_year_cohort
    who: entering students
    inherent: {student_level: [undergraduate, degree_seeking]}
    defaults: {degree_granting: "yes"}
    joint: idx_om
  subject: eight-year completion rate[ for {who}]
  of: {measure: outcome_count, filters: {outcome: completed}}
  over: &entered {measure: outcome_count, filters: {outcome: entered}}

six_year_completion_rate:
  title: Six-year completion rate, all entrants
  definition: >-
    The percent of all entering undergraduates, part-time and transfer students included, who earned
    an award at the same institution within six years.
  assumption: &all_entrants >-
    The rate counts any award at the same college, for all entering undergraduates, part-time and
    transfer students included. It is not the usual graduation rate.
  <<: *entrants
  subject: six-year completion rate for {who}
  of: {measure: outcome_count, filters: {outcome: within_six}}
  over: {measure: outcome_count, filters: {outcome: entered_at_six}}

four_year_completion_rate:
  title: Four-year completion rate, all entrants
  definition: >-
    The percent of all entering undergraduates, part-time and transfer students included, who earned
    an award at the same institution within four years.
  assumption: *all_entrants
  <<: *entrants
  subject: four-year completion rate for {who}
  of: {measure: outcome_count, filters: {outcome: within_four}}
  over: *entered

still_enrolled_rate:
  title: Share still enrolled after eight years
  definition: >-
    The percent of all entering undergraduates who had no award after eight years and were still at
    the same institution.
  <<: *entrants
  subject: share of {who} still enrolled without an award after eight years
  of: {measure: outcome_count, filters: {outcome: still_enrolled}}
  over: *entered

enrolled_elsewhere_rate:
  title: Share who enrolled elsewhere within eight years
  definition: >-
    The percent of all entering undergraduates who left without an award and are known to have
    enrolled at another institution within eight years.
  assumption: Only students whose later enrollment the college could confirm are counted.
  <<: *entrants
  subject: share of {who} who left without an award and enrolled elsewhere within eight years
  says: >-
    {figure} of {who} at {where} left without an award and enrolled elsewhere within eight years
  of: {measure: outcome_count, filters: {outcome: transferred}}
  over: *entered

outcome_count:
  title: Students in the outcome cohort
  listed: false
  unit: students
  period: eight_year_cohort
  sources:
    - table: om
      years: 2017-
      columns:
        dimensions: [outcome]
        cells: {entered: omachrt, entered_at_six: omachrt, within_four: omawdn4, within_six: omawdn6,
                completed: omawdn8, still_enrolled: omenryi, transferred: omenrai}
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
      columns:
        dimensions: [outcome]
        cells: {entered: omacht8, entered_at_six: omacht6, within_six: omawdn6, completed: omawdn8,
                still_enrolled: omenryi, transferred: omenrai}
      rows:
        omchrt:
          dimensions: [student_level, attendance]
          cells:
            all: {all: [1, 2, 3, 4], full_time: [1, 3], part_time: [2, 4]}
            first_time: {all: [1, 2], full_time: 1, part_time: 2}
            transfer: {all: [3, 4], full_time: 3, part_time: 4}
