# Admissions were part of IC until 2013.

applications:
  title: Applications
  over_time: flow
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
  over_time: flow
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

rejections:
  title: Applications not admitted
  over_time: flow
  definition: >-
    Freshman applications less offers. Besides those rejected, it counts applications that were
    withdrawn or left on a waiting list.
  assumption: &not_admitted >-
    IPEDS does not count rejections. Applications not admitted include withdrawn and wait-listed ones.
  unit: applications
  <<: *admissions
  subject: number of freshman applications[ from {who}] not admitted
  says: "{figure} freshman applications[ from {who}] to {where} did not lead to an offer"
  sources:
    - &rejections
      table: adm
      years: 2014-
      value: applcn{} - coalesce(admssn{}, 0)
      columns: {dimensions: [sex], cells: {all: "", men: m, women: w}}
    - {<<: *rejections, table: ic, years: -2013}

admitted_enrolled:
  title: Admitted students who enrolled
  over_time: flow
  definition: Admitted applicants who enrolled, at institutions without open admission.
  unit: students
  <<: *admissions
  subject: number of admitted {who} who enrolled {attendance}
  says: "{figure} admitted {who} enrolled {attendance} at {where}"
  sources:
    - &enrolled
      table: adm
      years: 2014-
      columns:
        dimensions: [attendance, sex]
        cells:
          all: {all: enrlt, men: enrlm, women: enrlw}
          full_time: {all: enrlft, men: enrlftm, women: enrlftw}
          part_time: {all: enrlpt, men: enrlptm, women: enrlptw}
    - {<<: *enrolled, table: ic, years: -2013}

acceptance_rate:
  title: Acceptance rate
  definition: Offers of admission as a percent of applications from would-be freshmen.
  unit: percent
  <<: *admissions
  subject: acceptance rate[ for {who}]
  ranked_from: {measure: applications, at_least: 1000}
  of: {measure: admissions}
  over: {measure: applications}

rejection_rate:
  title: Rejection rate
  definition: >-
    The percent of freshman applications not admitted, withdrawn and wait-listed ones included.
  assumption: *not_admitted
  unit: percent
  <<: *admissions
  subject: share of freshman applications[ from {who}] not admitted
  says: "{figure} of freshman applications[ from {who}] to {where} did not lead to an offer"
  ranked_from: {measure: applications, at_least: 1000}
  of: {measure: rejections}
  over: {measure: applications}

admissions_yield:
  title: Admissions yield
  definition: The percent of admitted freshman applicants who enrolled.
  unit: percent
  <<: *admissions
  subject: admissions yield[ for {who}]
  says: "{figure} of the {who} admitted to {where} enrolled"
  ranked_from: {measure: admissions, at_least: 100}
  of: {measure: offers_taken}
  over: {measure: admissions}

# Offers are not full-time or part-time, so the yield's count has no such dimension.
offers_taken:
  title: Admitted students who enrolled
  listed: false
  unit: students
  period: fall
  sources:
    - {table: adm, years: 2014-, value: "enrl{}", columns: sex}
    - {table: ic, years: -2013, value: "enrl{}", columns: sex}
