# Institutions file one of three forms, so each figure is the sum of a source for each (`split`).

surplus:
  title: Surplus or deficit
  definition: >-
    Total revenue less total expenses; a deficit is negative. It counts investment gains and losses,
    and gifts that cannot be spent yet, so it is not the operating result.
  assumption: >-
    The surplus is total revenue less total expenses, investment gains and losses included. A
    negative figure is a deficit.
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
  subject: surplus {accounting}
  says: "revenue less expenses at {where} came to {figure} {accounting}"
  sources:
    - {table: f_f1a, value: f1b25 - f1c191, only: {accounting: gasb}}
    - {table: f_f2, value: f2d16 - f2e131, only: {accounting: fasb}}
    - {table: f_f3, years: -2013, value: f3d09 - f3e07, only: {accounting: for_profit}}
    - {table: f_f3, years: 2014-, value: f3d09 - f3e071, only: {accounting: for_profit}}

discount_rate:
  title: Tuition discount rate
  definition: >-
    Discounts and allowances applied to tuition and fees, as a percent of gross tuition and fees, for
    all students. Under GASB rules (most public colleges) the discounts include Pell and state grants.
  assumption: The rate is for all students, not just freshmen, from the college's financial report.
  <<: *finance
  unit: percent
  split: null
  over_time: null
  notes:
    - *rules
    - text: Most public colleges count Pell and state grants as discounts, which raises their rate.
  subject: tuition discount rate {accounting}
  of: {measure: tuition_discounts}
  over: {measure: gross_tuition}

tuition_discounts:
  title: Discounts applied to tuition and fees
  listed: false
  <<: *finance
  sources:
    - {table: f_f1a, value: f1e08, only: {accounting: gasb}}
    - {table: f_f2, value: f2c08, only: {accounting: fasb}}
    - {table: f_f3, value: f3c06, only: {accounting: for_profit}}

gross_tuition:
  title: Tuition and fees before discounts
  listed: false
  <<: *finance
  sources:
    - {table: f_f1a, value: f1b01 + f1e08, only: {accounting: gasb}}
    - {table: f_f2, value: f2d01 + f2c08, only: {accounting: fasb}}
    - {table: f_f3, value: f3d01 + f3c06, only: {accounting: for_profit}}
