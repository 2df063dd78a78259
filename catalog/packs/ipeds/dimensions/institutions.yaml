# Kinds of institution. Each is read from the directory (HD) of the figure's own year.
# `words` shows how a value joins a phrase: {} stands for the words so far, such as "colleges".

institution:
  title: Institution
  definition: One institution or several, by UNITID.
  directory: [{column: unitid}]

community_college:
  title: Community college
  definition: >-
    Public institutions that grant degrees, mostly below the bachelor's. This keeps the colleges
    that IPEDS calls four-year because they offer a few bachelor's programs.
  assumption: >-
    Community colleges are public colleges whose awards are mostly associate degrees and
    certificates, even if they offer some bachelor's degrees.
  directory:
    - column: CASE WHEN control = 1 AND instcat IN (3, 4) THEN 1 ELSE 0 END
      codes: {"yes": 1, "no": 0}
  values:
    "yes": {label: Community colleges, words: community colleges}
    "no": {label: Other institutions, words: "{} other than community colleges"}

university:
  title: University
  definition: Four-year institutions, less the community colleges that are classed four-year.
  assumption: Universities are taken to be four-year institutions other than community colleges.
  directory:
    - column: >-
        CASE WHEN control = 1 AND instcat IN (3, 4) THEN 0 WHEN sector IN (1, 2, 3) THEN 1 ELSE 0 END
      codes: {"yes": 1, "no": 0}
  values:
    "yes": {label: Universities, words: universities}
    "no": {label: Other institutions, words: "{} other than universities"}

# Penn State is here twice: in 2020 and 2021 all its campuses reported as 495767.
flagship:
  title: State flagship
  definition: >-
    One public university in each state, by custom; IPEDS has no such class. New York's is the
    University at Buffalo, and Texas's is the University of Texas at Austin.
  assumption: Flagships are one public university a state, by custom; New York's is Buffalo.
  directory:
    - column: >-
        CASE WHEN unitid IN (
        100751, 102614, 104179, 106397, 110635, 126614, 129020, 130943, 134130, 139959, 141574,
        142285, 145637, 151351, 153658, 155317, 157085, 159391, 161253, 163286, 166629, 170976,
        174066, 176017, 178396, 180489, 181464, 182290, 183044, 186380, 187985, 196088, 199120,
        200280, 204796, 207500, 209551, 214777, 217484, 218663, 219471, 221759, 228778, 230764,
        231174, 234076, 236948, 238032, 240444, 240727, 495767) THEN 1 ELSE 0 END
      codes: {"yes": 1, "no": 0}
  notes:
    - text: From 2019 to 2021, Penn State's figures cover all its campuses, not University Park alone.
      years: 2019-2021
      groups: true
  values:
    "yes": {label: Flagships, words: state flagship universities}
    "no": {label: Other institutions, words: "{} other than flagships"}

system:
  title: System
  plural: systems
  definition: The system, district or company that an institution says it is part of, by name or code.
  words: "{} that are part of {name}"
  directory: [{column: f1syscod, years: 2013-}]

carnegie: &carnegie
  title: Basic Carnegie class
  plural: Carnegie classes
  definition: The basic classification, in the edition that was current in the figure's year.
  assumption: Carnegie classes are those of the edition current in each year (2021's from 2021 on).
  directory:
    - column: ccbasic
      years: 2005-2014
      codes: &classes_2010
        {r1: 15, r2: 16, other_doctoral: 17, masters: [18, 19, 20], liberal_arts: 21,
         other_baccalaureate: [22, 23], associates: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
         special_focus: [24, 25, 26, 27, 28, 29, 30, 31, 32], tribal: 33}
    - column: c15basic
      years: 2015-2017
      codes: &classes
        {r1: 15, r2: 16, other_doctoral: 17, masters: [18, 19, 20], liberal_arts: 21,
         other_baccalaureate: [22, 23], associates: [1, 2, 3, 4, 5, 6, 7, 8, 9, 14],
         special_focus: [10, 11, 12, 13, 24, 25, 26, 27, 28, 29, 30, 31, 32], tribal: 33}
    - {column: c18basic, years: 2018-2020, codes: *classes}
    - {column: c21basic, years: 2021-, codes: *classes}
  breakdown: [r1, r2, other_doctoral, masters, baccalaureate, associates, special_focus, tribal]
  values:
    r1: {label: R1 universities, words: R1 universities}
    r2: {label: R2 universities, words: R2 universities}
    other_doctoral: {label: Other doctoral universities, words: doctoral universities below R2}
    doctoral:
      {label: Doctoral universities, words: doctoral universities, parts: [r1, r2, other_doctoral]}
    masters: {label: Master's institutions, words: master's institutions}
    liberal_arts: {label: Liberal arts colleges, words: liberal arts colleges}
    other_baccalaureate:
      label: Other baccalaureate colleges
      words: baccalaureate colleges outside the liberal arts
    baccalaureate:
      label: Baccalaureate colleges
      words: baccalaureate colleges
      parts: [liberal_arts, other_baccalaureate]
    associates: {label: Associate's colleges, words: associate's colleges}
    special_focus: {label: Special-focus institutions, words: special-focus institutions}
    tribal: {label: Tribal colleges, words: tribal colleges}

carnegie_2021:
  <<: *carnegie
  title: 2021 Carnegie class
  definition: The 2021 edition of the basic classification.
  assumption: null
  directory: [{column: c21basic, years: 2021-, codes: *classes}]

carnegie_2018:
  <<: *carnegie
  title: 2018 Carnegie class
  definition: The 2018 edition of the basic classification.
  assumption: null
  directory: [{column: c18basic, years: 2018-2023, codes: *classes}]

carnegie_2015:
  <<: *carnegie
  title: 2015 Carnegie class
  definition: The 2015 edition of the basic classification.
  assumption: null
  directory: [{column: c15basic, years: 2015-2023, codes: *classes}]

carnegie_2010:
  <<: *carnegie
  title: 2005/2010 Carnegie class
  definition: The 2005 and 2010 editions of the basic classification.
  assumption: null
  directory: [{column: ccbasic, years: 2005-2023, codes: *classes_2010}]

carnegie_2025:
  title: 2025 Carnegie research designation
  directory: [{column: carnegiersch, years: 2024-, codes: {r1: 1, r2: 2, research_colleges: 3}}]
  values:
    r1: {label: R1 universities, words: R1 universities}
    r2: {label: R2 universities, words: R2 universities}
    research_colleges: {label: Research colleges, words: research colleges and universities}

hbcu:
  title: HBCU
  directory: [{column: hbcu, codes: {"yes": 1, "no": 2}}]
  values:
    "yes": {label: HBCUs, words: "historically Black {}"}
    "no": {label: Other institutions, words: "{} other than HBCUs"}

tribal:
  title: Tribal college
  directory: [{column: tribal, codes: {"yes": 1, "no": 2}}]
  values:
    "yes": {label: Tribal colleges, words: "tribal {}"}
    "no": {label: Other institutions, words: "non-tribal {}"}

land_grant:
  title: Land-grant institution
  directory: [{column: landgrnt, years: 2005-, codes: {"yes": 1, "no": 2}}]
  values:
    "yes": {label: Land-grant institutions, words: "land-grant {}"}
    "no": {label: Other institutions, words: "{} other than land-grant institutions"}

degree_granting:
  title: Degree-granting status
  directory: [{column: deggrant, codes: {"yes": 1, "no": 2}}]
  values:
    "yes": {label: Degree-granting, words: "degree-granting {}"}
    "no": {label: Non-degree-granting, words: "non-degree-granting {}"}

level:
  title: Level of institution
  definition: By the longest program offered. System offices have a level of their own.
  directory:
    - column: sector
      codes: {four_year: [1, 2, 3], two_year: [4, 5, 6], less_than_two_year: [7, 8, 9], office: 0}
  values:
    four_year: {label: Four-year, words: "four-year {}"}
    two_year: {label: Two-year, words: "two-year {}"}
    less_than_two_year: {label: Less-than-two-year, words: "less-than-two-year {}"}
    office: {label: System offices, words: system offices}
  notes:
    - text: System offices are a level of their own, so what they report is not in this figure.
      values: [four_year, two_year]
      measures:
        [endowment, total_assets, total_liabilities, revenue, tuition_revenue, state_appropriations,
         local_appropriations, federal_appropriations, federal_grant_revenue, state_grant_revenue,
         gift_revenue, investment_return, auxiliary_revenue, hospital_revenue, expenses,
         instruction_expenses, research_expenses, public_service_expenses,
         academic_support_expenses, student_services_expenses, institutional_support_expenses,
         scholarship_expenses, auxiliary_expenses, hospital_expenses, salaries_and_wages, employees,
         faculty, faculty_salary, salary_total]
      groups: true

control:
  title: Control
  directory: [{column: control, codes: {public: 1, nonprofit: 2, for_profit: 3}}]
  values:
    public: {label: Public, words: "public {}"}
    nonprofit: {label: Private nonprofit, words: "private nonprofit {}"}
    for_profit: {label: Private for-profit, words: "for-profit {}"}
    private: {label: Private, words: "private {}", parts: [nonprofit, for_profit]}

sector:
  title: Sector
  plural: sectors
  definition: Control and level together.
  directory:
    - column: sector
      codes:
        {public_four_year: 1, nonprofit_four_year: 2, for_profit_four_year: 3,
         public_two_year: 4, nonprofit_two_year: 5, for_profit_two_year: 6,
         public_less_than_two_year: 7, nonprofit_less_than_two_year: 8,
         for_profit_less_than_two_year: 9, office: 0}
  values:
    public_four_year: {label: Public four-year, words: "public four-year {}"}
    nonprofit_four_year:
      {label: Private nonprofit four-year, words: "private nonprofit four-year {}"}
    for_profit_four_year: {label: For-profit four-year, words: "for-profit four-year {}"}
    public_two_year: {label: Public two-year, words: "public two-year {}"}
    nonprofit_two_year: {label: Private nonprofit two-year, words: "private nonprofit two-year {}"}
    for_profit_two_year: {label: For-profit two-year, words: "for-profit two-year {}"}
    public_less_than_two_year:
      {label: Public less-than-two-year, words: "public less-than-two-year {}"}
    nonprofit_less_than_two_year:
      label: Private nonprofit less-than-two-year
      words: private nonprofit less-than-two-year {}
    for_profit_less_than_two_year:
      {label: For-profit less-than-two-year, words: "for-profit less-than-two-year {}"}
    office: {label: System offices, words: system offices}
