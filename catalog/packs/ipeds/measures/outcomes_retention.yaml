retention_rate:
  title: Retention rate
  definition: >-
    The percent of the previous fall's first-time students (freshmen) who came back this fall. At
    four-year institutions it covers bachelor's seekers; elsewhere, finishing counts as coming back.
  assumption: Retention is the share of the previous fall's first-time students who came back.
  unit: percent
  <<: &retention
    period: second_fall
    who: freshmen
    defaults: {attendance: full_time}
    inherent: {student_level: [first_time, undergraduate, degree_seeking]}
    joint: idx_ef
    ranked_from: {measure: retention_cohort, at_least: 100}
  subject: retention rate for {who}
  of: &retained {measure: retention_count, filters: {outcome: completed}}
  over: &retention_cohort {measure: retention_count, filters: {outcome: entered}}

retention_cohort:
  title: Retention cohort
  definition: The previous fall's first-time students on whom the retention rate is based.
  assumption: &cohort >-
    The cohort entered the fall before. At four-year colleges it holds only bachelor's seekers.
  unit: students
  <<: *retention
  subject: number of the previous fall's {who} in the retention cohort
  of: *retention_cohort

retained_students:
  title: Students retained
  definition: >-
    The previous fall's first-time students who came back: the count behind the retention rate.
  assumption: *cohort
  unit: students
  <<: *retention
  subject: number of the previous fall's {who} who came back
  says: "{figure} of the previous fall's {who} came back to {where}"
  of: *retained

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
