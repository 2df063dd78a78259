# Aid is reported for all undergraduates, and in more detail for full-time, first-time ones.
# Here `all` kinds of aid means all such students, with aid or without.

aid_recipients:
  title: Students with financial aid
  definition: >-
    Undergraduates awarded a kind of aid: Pell grants, grants from any source or federal student
    loans. Any aid, and state, institutional and private aid, are for full-time, first-time students.
  unit: students
  <<: &aid
    period: past_year
    who: students
    defaults: {student_level: undergraduate, aid_type: any}
    joint: idx_sfa
  instead: [{share: [aid_type], use: aid_share}]
  subject: number of {who} who received {aid_type}
  says: "{figure} {who} at {where} received {aid_type}"
  sources:
    - table: sfa
      years: 2009-
      columns:
        dimensions: &dimensions [student_level, attendance, aid_type]
        cells:
          undergraduate:
            {all: {all: scugrad, pell: upgrntn, grants: uagrntn, federal_loans: ufloann}}
    - table: sfa
      years: 2008-
      columns:
        dimensions: *dimensions
        cells:
          first_time:
            full_time:
              {all: scugffn, any: anyaidn, pell: pgrnt_n, grants: agrnt_n, federal_grants: fgrnt_n,
               state_grants: sgrnt_n, institutional_grants: igrnt_n, loans: loan_n,
               federal_loans: floan_n, other_loans: oloan_n}
    - table: sfa
      years: -2007
      columns:
        dimensions: *dimensions
        cells:
          first_time:
            full_time:
              {all: [scfa1n, scfy1n], any: anyaidn, federal_grants: fgrnt_n, state_grants: sgrnt_n,
               institutional_grants: igrnt_n, loans: loan_n}

aid_share:
  title: Share of students with financial aid
  definition: >-
    The percent of undergraduates awarded a kind of aid, such as Pell grants or federal loans.
  unit: percent
  <<: *aid
  subject: share of {who} who received {aid_type}
  says: "{figure} of {who} at {where} received {aid_type}"
  of: {measure: aid_recipients}
  over: {measure: aid_recipients, without: [aid_type]}

aid_total:
  title: Financial aid awarded
  definition: >-
    The dollars of a kind of aid, such as Pell grants or federal loans, awarded to undergraduates.
  unit: dollars
  <<: *aid
  defaults: &grants {student_level: undergraduate, aid_type: grants}
  over_time: flow
  subject: total of {aid_type} awarded to {who}
  says: "{who} at {where} received {figure} in {aid_type}"
  sources:
    - table: sfa
      years: 2009-
      columns:
        dimensions: *dimensions
        cells:
          undergraduate: {all: {pell: upgrntt, grants: uagrntt, federal_loans: ufloant}}
          first_time:
            full_time:
              {pell: pgrnt_t, grants: agrnt_t, federal_grants: fgrnt_t, state_grants: sgrnt_t,
               institutional_grants: igrnt_t, loans: loan_t, federal_loans: floan_t,
               other_loans: oloan_t}

aid_average:
  title: Average financial aid award
  definition: >-
    The average Pell grant, grant or student loan among the undergraduates who received one.
  unit: dollars
  <<: *aid
  defaults: *grants
  subject: average award to {who} with {aid_type}
  says: "{who} with {aid_type} at {where} received an average of {figure}"
  of: {measure: aid_total}
  over: {measure: aid_recipients}
