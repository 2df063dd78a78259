# Institutions file one of three forms, so each figure is the sum of a source for each (`split`).

revenue:
  title: Total revenue
  definition: Revenue from all sources, investment returns and losses included.
  <<: &finance
    unit: dollars
    period: fiscal_year
    split: accounting
    joint: idx_f
    notes:
      - text: Public and private institutions follow different accounting rules; compare with care.
        dimension: control
        by: true
  subject: total revenue {accounting}
  says: "{where} took in {figure} in total revenue {accounting}"
  sources:
    - {table: f_f1a, value: f1b25, only: {accounting: gasb}}
    - {table: f_f2, value: f2d16, only: {accounting: fasb}}
    - {table: f_f3, value: f3d09, only: {accounting: for_profit}}

expenses:
  title: Total expenses
  definition: All expenses (spending) in the fiscal year.
  <<: *finance
  subject: total spending {accounting}
  says: "{where} spent {figure} {accounting}"
  sources:
    - {table: f_f1a, value: f1c191, only: {accounting: gasb}}
    - {table: f_f2, value: f2e131, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3e07, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3e071, only: {accounting: for_profit}}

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
  sources:
    - {table: f_f1a, value: f1b10, only: {accounting: gasb}}
    - {table: f_f2, value: f2d02, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3d02a, only: {accounting: for_profit}}

instruction_expenses:
  title: Instruction expenses
  definition: Spending on teaching.
  <<: *finance
  subject: spending on instruction {accounting}
  says: "{where} spent {figure} on instruction {accounting}"
  sources:
    - {table: f_f1a, value: f1c011, only: {accounting: gasb}}
    - {table: f_f2, value: f2e011, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3e01, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3e011, only: {accounting: for_profit}}

research_expenses:
  title: Research expenses
  definition: Separately budgeted spending on research. For-profits report it from fiscal 2014 on.
  <<: *finance
  subject: spending on research {accounting}
  says: "{where} spent {figure} on research {accounting}"
  sources:
    - {table: f_f1a, value: f1c021, only: {accounting: gasb}}
    - {table: f_f2, value: f2e021, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e02a1, only: {accounting: for_profit}}

student_services_expenses:
  title: Student services expenses
  definition: >-
    Spending on admissions, counseling, activities and the like. For-profits report it from fiscal
    2014 on.
  <<: *finance
  subject: spending on student services {accounting}
  says: "{where} spent {figure} on student services {accounting}"
  sources:
    - {table: f_f1a, value: f1c061, only: {accounting: gasb}}
    - {table: f_f2, value: f2e051, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e03b1, only: {accounting: for_profit}}

institutional_support_expenses:
  title: Institutional support expenses
  definition: Spending on general administration. For-profits report it from fiscal 2014 on.
  <<: *finance
  subject: spending on institutional support {accounting}
  says: "{where} spent {figure} on institutional support {accounting}"
  sources:
    - {table: f_f1a, value: f1c071, only: {accounting: gasb}}
    - {table: f_f2, value: f2e061, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e03c1, only: {accounting: for_profit}}

endowment:
  title: Endowment
  definition: The value of endowment assets at the end of the fiscal year. For-profits report none.
  <<: *finance
  subject: year-end endowment {accounting}
  says: "{where} had {figure} in endowment assets at year's end {accounting}"
  sources:
    - {table: f_f1a, value: f1h02, only: {accounting: gasb}}
    - {table: f_f2, value: f2h02, only: {accounting: fasb}}
