# Institutions file one of three forms, so each figure is the sum of a source for each (`split`).

revenue:
  title: Total revenue
  definition: Revenue from all sources, investment returns and losses included.
  <<: &finance
    unit: dollars
    period: fiscal_year
    over_time: flow
    split: accounting
    joint: idx_f
    notes:
      - &rules
        text: Public and private institutions follow different accounting rules; compare with care.
        dimension: control
        by: true
  subject: total revenue {accounting}
  says: "{where} took in {figure} in total revenue {accounting}"
  sources:
    - {table: f_f1a, value: f1b25, only: {accounting: gasb}}
    - {table: f_f2, value: f2d16, only: {accounting: fasb}}
    - {table: f_f3, value: f3d09, only: {accounting: for_profit}}

tuition_revenue:
  title: Net tuition revenue
  definition: Revenue from tuition and fees, after discounts and allowances.
  <<: *finance
  subject: net tuition revenue {accounting}
  says: "{where} took in {figure} in net tuition and fees {accounting}"
  sources:
    - {table: f_f1a, value: f1b01, only: {accounting: gasb}}
    - {table: f_f2, value: f2d01, only: {accounting: fasb}}
    - {table: f_f3, value: f3d01, only: {accounting: for_profit}}

state_appropriations:
  title: State appropriations
  definition: >-
    Operating money from state legislatures. State grants, contracts and capital money are not in
    it.
  <<: *finance
  subject: amount of state appropriations {accounting}
  says: "{where} received {figure} in state appropriations {accounting}"
  notes:
    - *rules
    - &late {text: For-profit colleges are left out before fiscal 2014., years: -2013, groups: true}
  sources:
    - {table: f_f1a, value: f1b11, only: {accounting: gasb}}
    - {table: f_f2, value: f2d03, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d03a, only: {accounting: for_profit}}

local_appropriations:
  title: Local appropriations
  definition: Operating money from local governments and education district taxes.
  <<: *finance
  subject: amount of local appropriations {accounting}
  says: "{where} received {figure} in local appropriations {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1b12, only: {accounting: gasb}}
    - {table: f_f2, value: f2d04, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d03c, only: {accounting: for_profit}}

federal_appropriations:
  title: Federal appropriations
  definition: >-
    Operating money from Congress. Federal grants, contracts and student aid are not in it.
  <<: *finance
  subject: amount of federal appropriations {accounting}
  says: "{where} received {figure} in federal appropriations {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1b10, only: {accounting: gasb}}
    - {table: f_f2, value: f2d02, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d02a, only: {accounting: for_profit}}

federal_grant_revenue:
  title: Federal grants and contracts
  definition: >-
    Revenue from federal grants and contracts, operating and nonoperating. Public institutions count
    their students' federal aid in it, loans apart; private ones may not. For-profits report it from
    fiscal 2014 on.
  assumption: >-
    Federal grants are not only for research. Under GASB rules they add operating and nonoperating
    grants, Pell grants among them; private colleges may leave Pell grants out.
  <<: *finance
  subject: revenue from federal grants and contracts {accounting}
  says: "{where} received {figure} in federal grants and contracts {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1b02 + f1b13, only: {accounting: gasb}}
    - {table: f_f2, value: f2d05, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d02b, only: {accounting: for_profit}}

state_grant_revenue:
  title: State grants and contracts
  definition: >-
    Revenue from state grants and contracts, operating and nonoperating, apart from appropriations.
    For-profits report it from fiscal 2014 on.
  assumption: >-
    State grants leave out appropriations. Under GASB rules they add operating and nonoperating
    grants, which can include aid for students.
  <<: *finance
  subject: revenue from state grants and contracts {accounting}
  says: "{where} received {figure} in state grants and contracts {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1b03 + f1b14, only: {accounting: gasb}}
    - {table: f_f2, value: f2d06, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d03b, only: {accounting: for_profit}}

# The FASB form has had to keep gifts apart from private grants and contracts only since 2010.
gift_revenue:
  title: Private gifts
  definition: >-
    Donations, with those from affiliated foundations, from fiscal 2010 on. The GASB form leaves out
    gifts for buildings and to the endowment; the FASB form includes them. For-profits do not report
    gifts apart.
  assumption: >-
    Gifts include money from affiliated foundations. Under GASB rules (most public colleges) they
    leave out gifts for buildings, to the endowment, or kept by a foundation.
  <<: *finance
  subject: revenue from private gifts {accounting}
  says: "{where} received {figure} in private gifts {accounting}"
  notes:
    - *rules
    - {text: "For-profit colleges do not report gifts apart, and are left out.", groups: true}
  sources:
    - {table: f_f1a, years: 2010-, value: f1b16, only: {accounting: gasb}}
    - {table: f_f2, years: 2010-, value: f2d08a + f2d09, only: {accounting: fasb}}

investment_return:
  title: Investment return
  definition: >-
    Income, gains and losses on investments, realized or not, in dollars. It can be negative.
  assumption: >-
    The return is in dollars, on all of a college's own investments, not just its endowment.
  <<: *finance
  subject: investment return {accounting}
  says: "{where} had an investment return of {figure} {accounting}"
  sources:
    - {table: f_f1a, value: f1b17, only: {accounting: gasb}}
    - {table: f_f2, value: f2d10, only: {accounting: fasb}}
    - {table: f_f3, value: f3d05, only: {accounting: for_profit}}

auxiliary_revenue:
  title: Auxiliary revenue
  definition: >-
    Sales by housing, dining, stores, self-supporting athletics and the like, after discounts. Only
    degree-granting institutions report it.
  <<: *finance
  subject: revenue from auxiliary enterprises {accounting}
  says: "{where} took in {figure} from auxiliary enterprises {accounting}"
  sources:
    - {table: f_f1a, value: f1b05, only: {accounting: gasb}}
    - {table: f_f2, value: f2d12, only: {accounting: fasb}}
    - {table: f_f3, value: f3d07, only: {accounting: for_profit}}

hospital_revenue:
  title: Hospital revenue
  definition: >-
    Revenue of hospitals that are part of the institution. For-profits report it from fiscal 2014
    on.
  assumption: A hospital that keeps its own books, apart from the college, is not counted.
  <<: *finance
  subject: hospital revenue {accounting}
  says: "{where} took in {figure} in hospital revenue {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1b06, only: {accounting: gasb}}
    - {table: f_f2, value: f2d13, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d12, only: {accounting: for_profit}}
