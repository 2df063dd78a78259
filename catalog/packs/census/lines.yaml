# Sums of lines that reporters ask for and the Bureau does not print. A detailed table's lines go by
# their numbers, and a profile's by their labels. A share is `over` some lines, which are `of` someone,
# or else of the same whole as its first line. Brackets, such as those of income, add up unlisted.

b01001:
  5 to 17 years: {lines: [4, 5, 6, 28, 29, 30]}
  18 to 24 years: {lines: [7, 8, 9, 10, 31, 32, 33, 34]}
  18 to 34 years: {lines: [7, 8, 9, 10, 11, 12, 31, 32, 33, 34, 35, 36]}
  18 to 64 years: {lines: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43]}
  25 to 34 years: {lines: [11, 12, 35, 36]}
  25 to 54 years: {lines: [11, 12, 13, 14, 15, 16, 35, 36, 37, 38, 39, 40]}
  55 to 64 years: {lines: [17, 18, 19, 41, 42, 43]}

b05002:
  Naturalized U.S. citizen:
    of: foreign-born people
    lines: [14]
    over: [13]
  Not a U.S. citizen:
    of: foreign-born people
    lines: [21]
    over: [13]
  Born in Europe:
    of: foreign-born people
    lines: [15, 22]
    over: [13]
  Born in Asia:
    of: foreign-born people
    lines: [16, 23]
    over: [13]
  Born in Africa:
    of: foreign-born people
    lines: [17, 24]
    over: [13]
  Born in Latin America:
    of: foreign-born people
    lines: [19, 26]
    over: [13]

b15003:
  Less than 9th grade: {lines: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  No high school diploma: {lines: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
  High school diploma or GED only: {lines: [17, 18]}
  "Some college, no degree": {lines: [19, 20]}
  No bachelor's degree: {lines: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]}
  Associate's degree or higher: {lines: [21, 22, 23, 24, 25]}
  Graduate or professional degree: {lines: [23, 24, 25]}

b17001:
  Below the poverty level, male:
    of: men and boys
    lines: [3]
    over: [3, 32]
  Below the poverty level, female:
    of: women and girls
    lines: [17]
    over: [17, 46]
  Below the poverty level, under 5 years:
    of: children under 5
    lines: [4, 18]
    over: [4, 18, 33, 47]
  Below the poverty level, 18 to 24 years:
    of: people aged 18 to 24
    lines: [10, 24]
    over: [10, 24, 39, 53]
  Below the poverty level, 18 to 64 years:
    of: people aged 18 to 64
    lines: [10, 11, 12, 13, 14, 24, 25, 26, 27, 28]
    over: [10, 11, 12, 13, 14, 24, 25, 26, 27, 28, 39, 40, 41, 42, 43, 53, 54, 55, 56, 57]
  Below the poverty level, 75 years and over:
    of: people aged 75 and over
    lines: [16, 30]
    over: [16, 30, 45, 59]

b27001:
  No health insurance, under 19 years:
    of: children under 19
    lines: [5, 8, 33, 36]
    over: [3, 6, 31, 34]
  No health insurance, 19 to 25 years:
    of: people aged 19 to 25
    lines: [11, 39]
    over: [9, 37]
  No health insurance, 26 to 34 years:
    of: people aged 26 to 34
    lines: [14, 42]
    over: [12, 40]
  No health insurance, 19 to 64 years:
    of: people aged 19 to 64
    lines: [11, 14, 17, 20, 23, 39, 42, 45, 48, 51]
    over: [9, 12, 15, 18, 21, 37, 40, 43, 46, 49]
  No health insurance, 65 years and over:
    of: people aged 65 and over
    lines: [26, 29, 54, 57]
    over: [24, 27, 52, 55]
  No health insurance, male:
    of: men and boys
    lines: [5, 8, 11, 14, 17, 20, 23, 26, 29]
    over: [2]
  No health insurance, female:
    of: women and girls
    lines: [33, 36, 39, 42, 45, 48, 51, 54, 57]
    over: [30]

dp02:
  No high school diploma: {lines: [Less than 9th grade, "9th to 12th grade, no diploma"]}

dp04:
  More than 1 (overcrowded): {lines: [1.01 to 1.50, 1.51 or more]}
  Built before 1950: {lines: [Built 1940 to 1949, Built 1939 or earlier]}
  Built before 1960: {lines: [Built 1950 to 1959, Built 1940 to 1949, Built 1939 or earlier]}
  Built before 1980:
    lines: [Built 1970 to 1979, Built 1960 to 1969, Built 1950 to 1959, Built 1940 to 1949, Built 1939 or earlier]

dp05:
  15 to 24 years: {lines: [15 to 19 years, 20 to 24 years]}
  20 to 34 years: {lines: [20 to 24 years, 25 to 34 years]}
  25 to 44 years: {lines: [25 to 34 years, 35 to 44 years]}
  25 to 54 years: {lines: [25 to 34 years, 35 to 44 years, 45 to 54 years]}
  55 to 64 years: {lines: [55 to 59 years, 60 to 64 years]}
