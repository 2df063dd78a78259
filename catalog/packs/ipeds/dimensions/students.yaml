# Kinds of student. layouts.yaml says where each file keeps them.
# `parts` are the values that lie within a value; `breakdown` is what "by" lists, if not all of them.

student_level:
  title: Level of student
  breakdown: [undergraduate, graduate]
  notes:
    - text: Graduate students include first-professional ones (law, medicine), as in later years.
      values: [graduate]
      years: -2009
      measures: [enrollment, twelve_month_enrollment]
  values:
    undergraduate:
      {label: Undergraduate, words: undergraduates, parts: [degree_seeking, non_degree]}
    graduate: {label: Graduate, words: graduate students}
    degree_seeking:
      label: Degree-seeking undergraduate
      words: degree-seeking undergraduates
      parts: [first_time, transfer, continuing]
    first_time: {label: First-time undergraduate, words: first-time undergraduates}
    transfer: {label: Transfer-in undergraduate, words: newly transferred undergraduates}
    continuing: {label: Continuing undergraduate, words: continuing undergraduates}
    non_degree: {label: Non-degree undergraduate, words: non-degree undergraduates}

sex:
  title: Sex
  notes:
    - text: Men and women can add up to less than the total, which includes people of unknown sex.
      years: 2022-
      by: true
      measures: [enrollment, twelve_month_enrollment, applications, admissions, rejections,
                 admitted_enrolled]
  values:
    men: {label: Men, tag: for men, words: "male {}"}
    women: {label: Women, tag: for women, words: "female {}"}

race:
  title: Race or ethnicity
  plural: racial and ethnic groups
  definition: Nonresidents (international students) are a category of their own, of no race.
  notes:
    - text: >-
        Race categories changed between 2008 and 2011: Hispanic is now asked first, and "two or more
        races" is new. Figures from before and after are not strictly comparable.
      across: [2008, 2009, 2010, 2011]
      values: [american_indian, asian, black, hispanic, pacific_islander, asian_pacific, white,
               two_or_more, unknown]
  values:
    american_indian:
      {label: American Indian or Alaska Native, words: "American Indian or Alaska Native {}"}
    asian:
      label: Asian
      words: Asian {}
      limits: &one_category Asian and Pacific Islander were one category until 2010 or 2011.
    black: {label: Black, words: "Black {}"}
    hispanic: {label: Hispanic, words: "Hispanic {}"}
    pacific_islander:
      label: Native Hawaiian or Pacific Islander
      words: Native Hawaiian or Pacific Islander {}
      limits: *one_category
    asian_pacific:
      label: Asian or Pacific Islander
      words: Asian or Pacific Islander {}
      parts: [asian, pacific_islander]
    white: {label: White, words: "white {}"}
    two_or_more:
      label: Two or more races
      words: "{} of two or more races"
      limits: Two or more races was not a category until 2010 or 2011.
    unknown: {label: Race unknown, words: "{} of unknown race"}
    nonresident: {label: International (nonresident), words: "international {}"}

attendance:
  title: Attendance
  values:
    full_time: {label: Full-time, words: "full-time {}"}
    part_time: {label: Part-time, words: "part-time {}"}

age:
  title: Age
  limits: >-
    Age is complete in odd years only. Completers' ages come every year, but only for a level of
    award, and as under 18, 18 to 24, 25 to 39, and 40 and over.
  ordered: true
  words: "{} aged {name}"
  values:
    under_18: {label: Under 18, words: "{} under 18"}
    18_to_19: {label: 18 to 19}
    20_to_21: {label: 20 to 21}
    22_to_24: {label: 22 to 24}
    25_to_29: {label: 25 to 29}
    30_to_34: {label: 30 to 34}
    35_to_39: {label: 35 to 39}
    40_to_49: {label: 40 to 49}
    50_to_64: {label: 50 to 64}
    65_and_over: {label: 65 and over}
    under_25:
      {label: Under 25, words: "{} under 25", parts: [under_18, 18_to_19, 20_to_21, 22_to_24]}
    18_to_24: {label: 18 to 24, parts: [18_to_19, 20_to_21, 22_to_24]}
    25_to_39: {label: 25 to 39, parts: [25_to_29, 30_to_34, 35_to_39]}
    25_and_over: {label: 25 and over, parts: [25_to_29, 30_to_34, 35_to_39, 40_and_over]}
    40_and_over: {label: 40 and over, parts: [40_to_49, 50_to_64, 65_and_over]}
    unknown: {label: Age unknown, words: "{} of unknown age"}

online:
  title: Online study
  limits: Online study is reported from fall 2012 on.
  values:
    exclusively: {label: Fully online, words: "fully online {}"}
    some: {label: Partly online, words: "partly online {}"}
    none: {label: No online courses, words: "fully in-person {}"}
    any: {label: Fully or partly online, words: "fully or partly online {}", parts: [exclusively, some]}

recent_graduate:
  title: Recent high school graduate
  definition: First-time undergraduates who finished high school in the past 12 months.
  limits: It is known for first-time undergraduates, and is complete in even years only.
  values:
    "yes": {label: Recent high school graduates, words: "{} just out of high school"}

residency:
  title: Residency
  definition: >-
    For prices, the rate charged. For first-time undergraduates, whether their home is in their
    college's state; out-of-state includes the territories and other countries.
  limits: Students' residence is known for first-time undergraduates, in even years.
  adds: false
  breakdown: [in_state, out_of_state]
  values:
    in_district: {label: In-district, words: "in-district {}"}
    in_state: {label: In-state, words: "in-state {}"}
    out_of_state: {label: Out-of-state, words: "out-of-state {}"}

pell:
  title: Receipt of a Pell grant
  definition: Whether a student in an entering class had a Pell grant.
  values:
    "yes": {label: Pell recipients, words: "{} with Pell grants"}
    "no": {label: Students without Pell grants, words: "{} without Pell grants"}

aid_type:
  title: Kind of aid
  noun: aid
  limits: >-
    Pell grants, federal loans and all grants are known for all undergraduates; other aid only for
    full-time, first-time undergraduates.
  adds: false
  breakdown: [pell, grants, federal_loans]
  values:
    any: {label: Any aid, words: financial aid}
    pell: {label: Pell grants, words: Pell grants}
    grants: {label: Grants from any source, words: grants}
    federal_grants: {label: Federal grants, words: federal grants}
    state_grants: {label: State or local grants, words: state or local grants}
    institutional_grants: {label: Institutional grants, words: grants from their college}
    loans: {label: Student loans from any source, words: student loans}
    federal_loans: {label: Federal student loans, words: federal student loans}
    other_loans: {label: Nonfederal student loans, words: nonfederal student loans}

income:
  title: Family income
  definition: Of students with federal aid.
  ordered: true
  adds: false
  values:
    up_to_30k: {label: "$30,000 or less", words: "{} from families earning $30,000 or less"}
    30k_to_48k: {label: "$30,001 to $48,000", words: "{} from families earning $30,001 to $48,000"}
    48k_to_75k: {label: "$48,001 to $75,000", words: "{} from families earning $48,001 to $75,000"}
    75k_to_110k:
      {label: "$75,001 to $110,000", words: "{} from families earning $75,001 to $110,000"}
    over_110k: {label: "Over $110,000", words: "{} from families earning over $110,000"}

percentile:
  title: Percentile
  limits: The median is reported from fall 2022 on.
  ordered: true
  adds: false
  values:
    p25: {label: 25th percentile, words: 25th-percentile, tag: at the 25th percentile}
    p50: {label: Median, words: median, tag: at the median}
    p75: {label: 75th percentile, words: 75th-percentile, tag: at the 75th percentile}

# These two address the counts behind graduation and completion rates.
cohort:
  title: Cohort
  adds: false
  values:
    bachelors: Bachelor's seekers at four-year institutions
    four_year: All students at four-year institutions
    two_year: Students at two-year institutions
    less_than_two_year: Students at less-than-two-year institutions

outcome:
  title: Outcome
  adds: false
  values:
    entered: Adjusted cohort
    entered_at_six: Adjusted cohort at six years
    completed: Completed in the time allowed
    on_time: Completed within normal time
    within_four: Completed within four years
    within_five: Completed within five years
    within_six: Completed within six years
    still_enrolled: Still enrolled
    transferred: Transferred out
