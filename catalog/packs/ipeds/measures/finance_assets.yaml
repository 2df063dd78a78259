# Institutions file one of three forms, so each figure is the sum of a source for each (`split`).

endowment:
  title: Endowment
  definition: The value of endowment assets at the end of the fiscal year. For-profits report none.
  <<: &finance
    unit: dollars
    period: fiscal_year
    split: accounting
    joint: idx_f
    notes:
      - &rules
        text: Public and private institutions follow different accounting rules; compare with care.
        dimension: control
        by: true
  subject: year-end endowment {accounting}
  says: "{where} had {figure} in endowment assets at year's end {accounting}"
  sources:
    - {table: f_f1a, value: f1h02, only: {accounting: gasb}}
    - {table: f_f2, value: f2h02, only: {accounting: fasb}}

total_assets:
  title: Total assets
  definition: >-
    All that the institution owns at the end of the fiscal year. Only degree-granting
    institutions report it, some through their system.
  assumption: &systems >-
    Some systems report one balance sheet for all their campuses, under the main campus or the
    system office.
  <<: *finance
  subject: value of total assets {accounting}
  says: "{where} had {figure} in total assets at year's end {accounting}"
  sources:
    - {table: f_f1a, value: f1a06, only: {accounting: gasb}}
    - {table: f_f2, value: f2a02, only: {accounting: fasb}}
    - {table: f_f3, value: f3a01, only: {accounting: for_profit}}

total_liabilities:
  title: Total liabilities
  definition: >-
    All that the institution owes at the end of the fiscal year: debt, pensions, bills and the like.
    Only degree-granting institutions report it, some through their system.
  assumption: *systems
  <<: *finance
  subject: amount of total liabilities {accounting}
  says: "{where} had {figure} in total liabilities at year's end {accounting}"
  notes:
    - *rules
    - text: >-
        Public colleges' liabilities took in unfunded pensions in fiscal 2015, and retirees' other
        benefits in fiscal 2018.
      across: [2015, 2018]
  sources:
    - {table: f_f1a, value: f1a13, only: {accounting: gasb}}
    - {table: f_f2, value: f2a03, only: {accounting: fasb}}
    - {table: f_f3, value: f3a02, only: {accounting: for_profit}}
