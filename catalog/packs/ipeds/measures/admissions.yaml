# Admissions were part of IC until 2013.

applications:
  title: Applications
  definition: >-
    Applications from would-be first-time undergraduates (freshmen), at institutions without open
    admission. A person who applies to five colleges counts five times.
  unit: applications
  <<: &admissions
    period: fall
    who: applicants
    inherent: {student_level: [first_time, undergraduate, degree_seeking]}
    joint: idx_adm
    notes:
      - text: >-
          Admissions figures leave out open-admission colleges, and count applications, not people.
        groups: true
      - text: Before fall 2014 a college could report the previous fall's admissions.
        years: -2013
  subject: number of freshman applications[ from {who}]
  says: "{where} received {figure} freshman applications[ from {who}]"
  sources:
    - &applications
      table: adm
      years: 2014-
      columns: {dimensions: [sex], cells: {all: applcn, men: applcnm, women: applcnw}}
    - {<<: *applications, table: ic, years: -2013}

admissions:
  title: Offers of admission
  definition: Applications from would-be first-time undergraduates that were accepted.
  unit: offers
  <<: *admissions
  subject: number of freshman admission offers[ to {who}]
  says: "{where} made {figure} offers of freshman admission[ to {who}]"
  sources:
    - &offers
      table: adm
      years: 2014-
      columns: {dimensions: [sex], cells: {all: admssn, men: admssnm, women: admssnw}}
    - {<<: *offers, table: ic, years: -2013}

admitted_enrolled:
  title: Admitted students who enrolled
  definition: Admitted applicants who enrolled, at institutions without open admission.
  unit: students
  <<: *admissions
  subject: number of admitted {who} who enrolled
  says: "{figure} admitted {who} enrolled at {where}"
  sources:
    - &enrolled {table: adm, years: 2014-, value: "enrl{}", columns: sex}
    - {<<: *enrolled, table: ic, years: -2013}

acceptance_rate:
  title: Acceptance rate
  definition: Offers of admission as a percent of applications from would-be freshmen.
  unit: percent
  <<: *admissions
  subject: acceptance rate[ for {who}]
  of: {measure: admissions}
  over: {measure: applications}

admissions_yield:
  title: Admissions yield
  definition: The percent of admitted freshman applicants who enrolled.
  unit: percent
  <<: *admissions
  subject: admissions yield[ for {who}]
  says: "{figure} of the {who} admitted to {where} enrolled"
  of: {measure: admitted_enrolled}
  over: {measure: admissions}

sat_math:
  title: SAT math score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: &score
    unit: score
    period: fall
    aggregate: mean
    one_per_entity: true
    inherent: {student_level: [first_time, undergraduate]}
    always_by: [percentile]
    joint: idx_adm
  subject: "{average}{percentile} SAT math score"
  notes: &sat_notes
    - {text: "The SAT was redesigned in 2016; scores from fall 2017 on are on a new scale.", across: [2017]}
    - &optional {text: Scores cover only the freshmen who chose to send them.}
  sources:
    - {table: adm, years: 2014-, value: "satmt{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "satmt{}", columns: median}
    - {table: ic, years: -2013, value: "satmt{}", columns: percentiles}

sat_reading:
  title: SAT reading and writing score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores (critical reading
    before 2017). A group's figure is the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} SAT reading and writing score"
  notes: *sat_notes
  sources:
    - {table: adm, years: 2014-, value: "satvr{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "satvr{}", columns: median}
    - {table: ic, years: -2013, value: "satvr{}", columns: percentiles}

act_composite:
  title: ACT composite score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} ACT composite score"
  notes: [*optional]
  sources:
    - {table: adm, years: 2014-, value: "actcm{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "actcm{}", columns: median}
    - {table: ic, years: -2013, value: "actcm{}", columns: percentiles}
