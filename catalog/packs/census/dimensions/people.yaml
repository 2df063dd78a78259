race:
  title: Race and Hispanic origin
  assumption: Hispanic people, who may be of any race, are counted apart from the other groups.
  values:
    hispanic: {label: Hispanic or Latino, words: "Hispanic {}"}
    white: {label: "White, not Hispanic", words: "non-Hispanic white {}"}
    black: {label: "Black, not Hispanic", words: "non-Hispanic Black {}"}
    asian: {label: "Asian, not Hispanic", words: "non-Hispanic Asian {}"}
    native: {label: "American Indian or Alaska Native, not Hispanic", words: "non-Hispanic American Indian and Alaska Native {}"}
    pacific: {label: "Native Hawaiian or Pacific Islander, not Hispanic", words: "non-Hispanic Native Hawaiian and Pacific Islander {}"}
    other: {label: "Another race, not Hispanic", words: "non-Hispanic {} of another race"}
    multiracial: {label: "Two or more races, not Hispanic", words: "non-Hispanic multiracial {}"}
  notes:
    - across: [2020]
      text: The Bureau changed how it asks about race and codes the answers in 2020, which moved many people into two or more races.
age:
  title: Age
  adds: false
  breakdown: [under_18, 65_and_over]
  values:
    under_5: {label: Under 5, words: "{} under 5"}
    under_18: {label: Under 18, words: "{} under 18"}
    18_and_over: {label: 18 and over, words: "{} aged 18 and over"}
    65_and_over: {label: 65 and over, words: "{} aged 65 and over"}
    85_and_over: {label: 85 and over, words: "{} aged 85 and over"}
sex:
  title: Sex
  values:
    male: {label: Male, words: "male {}"}
    female: {label: Female, words: "female {}"}
birthplace:
  title: Birthplace
  values:
    native_born: {label: Native-born, words: "native-born {}"}
    foreign_born: {label: Foreign-born, words: "foreign-born {}"}
line:
  title: Line
  definition: A line of one of the Bureau's tables. Search for its words to get its code.
  words: "{} {name}"
  adds: false
  named_only: true
