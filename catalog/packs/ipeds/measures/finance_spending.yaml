# Institutions file one of three forms, so each figure is the sum of a source for each (`split`).

expenses:
  title: Total expenses
  definition: >-
    All expenses (spending) in the fiscal year, with any pension or retiree-benefit adjustment, which
    can be large and negative.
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
  subject: total spending {accounting}
  says: "{where} spent {figure} {accounting}"
  sources:
    - {table: f_f1a, value: f1c191, only: {accounting: gasb}}
    - {table: f_f2, value: f2e131, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3e07, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3e071, only: {accounting: for_profit}}

instruction_expenses:
  title: Instruction expenses
  definition: Spending on teaching.
  <<: *finance
  subject: spending on instruction {accounting}
  says: "{where} spent {figure} on instruction {accounting}"
  notes:
    - *rules
    - &plant
      text: >-
        Between fiscal 2008 and 2010, public colleges began to spread upkeep, depreciation and
        interest over the other kinds of spending.
      across: [2008, 2009, 2010]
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
  notes:
    - *rules
    - *plant
    - &late {text: For-profit colleges are left out before fiscal 2014., years: -2013, groups: true}
  sources:
    - {table: f_f1a, value: f1c021, only: {accounting: gasb}}
    - {table: f_f2, value: f2e021, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e02a1, only: {accounting: for_profit}}

public_service_expenses:
  title: Public service expenses
  definition: >-
    Spending on extension, broadcasting and other services to the community. For-profits report it
    from fiscal 2014 on.
  <<: *finance
  subject: spending on public service {accounting}
  says: "{where} spent {figure} on public service {accounting}"
  notes: [*rules, *plant, *late]
  sources:
    - {table: f_f1a, value: f1c031, only: {accounting: gasb}}
    - {table: f_f2, value: f2e031, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e02b1, only: {accounting: for_profit}}

academic_support_expenses:
  title: Academic support expenses
  definition: >-
    Spending on libraries, museums, deans' offices and the like. For-profits report it from fiscal
    2014 on.
  <<: *finance
  subject: spending on academic support {accounting}
  says: "{where} spent {figure} on academic support {accounting}"
  notes: [*rules, *plant, *late]
  sources:
    - {table: f_f1a, value: f1c051, only: {accounting: gasb}}
    - {table: f_f2, value: f2e041, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e03a1, only: {accounting: for_profit}}

student_services_expenses:
  title: Student services expenses
  definition: >-
    Spending on admissions, counseling, activities and the like. For-profits report it from fiscal
    2014 on.
  <<: *finance
  subject: spending on student services {accounting}
  says: "{where} spent {figure} on student services {accounting}"
  notes: [*rules, *plant, *late]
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
  notes: [*rules, *plant, *late]
  sources:
    - {table: f_f1a, value: f1c071, only: {accounting: gasb}}
    - {table: f_f2, value: f2e061, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e03c1, only: {accounting: for_profit}}

scholarship_expenses:
  title: Net scholarship expenses
  definition: >-
    Scholarships and fellowships paid out to students. Aid that lowers the institution's own bill is
    a discount and is not in it, so it is far less than all grant aid.
  assumption: >-
    Scholarship expenses are only the aid paid out to students. Most aid is a discount on the
    college's own bill and is not counted, so a generous college can report zero.
  <<: *finance
  subject: net spending on scholarships and fellowships {accounting}
  says: "{where} spent {figure} on scholarships and fellowships net of discounts {accounting}"
  sources:
    - {table: f_f1a, value: f1c101, only: {accounting: gasb}}
    - {table: f_f2, value: f2e081, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3e05, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3e051, only: {accounting: for_profit}}

auxiliary_expenses:
  title: Auxiliary expenses
  definition: >-
    Spending on housing, dining, stores, self-supporting athletics and the like. Only
    degree-granting institutions report it.
  <<: *finance
  subject: spending on auxiliary enterprises {accounting}
  says: "{where} spent {figure} on auxiliary enterprises {accounting}"
  notes: [*rules, *plant]
  sources:
    - {table: f_f1a, value: f1c111, only: {accounting: gasb}}
    - {table: f_f2, value: f2e071, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3e04, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3e041, only: {accounting: for_profit}}

hospital_expenses:
  title: Hospital expenses
  definition: >-
    Spending by hospitals that are part of the institution. For-profits report it from fiscal 2014
    on.
  assumption: A hospital that keeps its own books, apart from the college, is not counted.
  <<: *finance
  subject: spending on hospital services {accounting}
  says: "{where} spent {figure} on hospital services {accounting}"
  notes: [*rules, *plant, *late]
  sources:
    - {table: f_f1a, value: f1c121, only: {accounting: gasb}}
    - {table: f_f2, value: f2e091, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e101, only: {accounting: for_profit}}

salaries_and_wages:
  title: Salaries and wages
  definition: >-
    The payroll for all employees, without benefits. For-profits report it from fiscal 2014 on.
  assumption: Salaries and wages are for all employees, and leave out benefits.
  <<: *finance
  subject: spending on salaries and wages {accounting}
  says: "{where} spent {figure} on salaries and wages {accounting}"
  notes: [*rules, *late]
  sources:
    - {table: f_f1a, value: f1c192, only: {accounting: gasb}}
    - {table: f_f2, value: f2e132, only: {accounting: fasb}}
    - {table: f_f3, years: 2014-, value: f3e072, only: {accounting: for_profit}}
