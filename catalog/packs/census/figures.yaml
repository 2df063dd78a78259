# Where each figure is in the Bureau's tables, best first. A published figure goes before one that
# is worked out, whose margin is only approximate. A label is a pattern for the end of a line's
# title, and one that starts with % takes the line's percent.

population: &everyone
  - {table: b01003, lines: [1]}
  - {table: b01001, lines: [1]}
  - {table: b03002, lines: [1]}
  - {table: b05002, lines: [1]}
  - {table: dp05, label: 'SEX AND AGE: Total population'}
  - {table: dp02, label: 'PLACE OF BIRTH: Total population'}
population_all: *everyone  # from which a race is left out
population_male:
  - {table: b01001, lines: [2]}
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: Male'}
population_female:
  - {table: b01001, lines: [26]}
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: Female'}
population_under_5:
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: Under 5 years'}
  - {table: b01001, lines: [3, 27]}
population_under_18:
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: Under 18 years'}
  - {table: b01001, lines: [3, 4, 5, 6, 27, 28, 29, 30]}
population_18_and_over:
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: 18 years and over'}
  - {table: b01001, lines: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49]}
population_65_and_over:
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: 65 years and over'}
  - {table: b01001, lines: [20, 21, 22, 23, 24, 25, 44, 45, 46, 47, 48, 49]}
population_85_and_over:
  - {table: dp05, label: 'SEX AND AGE(: Total population)?: 85 years and over'}
  - {table: b01001, lines: [25, 49]}
population_hispanic:
  - {table: b03002, lines: [12]}
  - {table: dp05, label: 'Hispanic or Latino \(of any race\)'}
population_white:
  - {table: b03002, lines: [3]}
  - {table: dp05, label: 'Not Hispanic or Latino: White alone'}
population_black:
  - {table: b03002, lines: [4]}
  - {table: dp05, label: 'Not Hispanic or Latino: Black or African American alone'}
population_native:
  - {table: b03002, lines: [5]}
  - {table: dp05, label: 'Not Hispanic or Latino: American Indian and Alaska Native alone'}
population_asian:
  - {table: b03002, lines: [6]}
  - {table: dp05, label: 'Not Hispanic or Latino: Asian alone'}
population_pacific:
  - {table: b03002, lines: [7]}
  - {table: dp05, label: 'Not Hispanic or Latino: Native Hawaiian and Other Pacific Islander alone'}
population_other:
  - {table: b03002, lines: [8]}
  - {table: dp05, label: 'Not Hispanic or Latino: Some other race alone'}
population_multiracial:
  - {table: b03002, lines: [9]}
  - {table: dp05, label: 'Not Hispanic or Latino: Two or more races'}
population_foreign_born:
  - {table: b05002, lines: [13]}
  - {table: dp02, label: 'PLACE OF BIRTH: (Total population: )?Foreign.born'}
population_native_born:
  - {table: b05002, lines: [2]}
  - {table: dp02, label: 'PLACE OF BIRTH: (Total population: )?Native'}
median_age:
  - {table: b01002, lines: [1]}
  - {table: dp05, label: 'Median age \(years\)'}
median_household_income:
  - {table: b19013, lines: [1]}
  - {table: dp03, label: 'Median household income \(dollars\)'}
  - {table: s1901, label: '^Households: Median income \(dollars\)'}
mean_household_income:
  - {table: dp03, label: 'Mean household income \(dollars\)'}
  - {table: s1901, label: '^Households: Mean income \(dollars\)'}
median_family_income:
  - {table: dp03, label: 'Median family income \(dollars\)'}
  - {table: s1901, label: '^Families: Median income \(dollars\)'}
per_capita_income:
  - {table: b19301, lines: [1]}
  - {table: dp03, label: 'Per capita income \(dollars\)'}
in_poverty:
  - {table: b17001, lines: [2]}
poverty_universe:
  - {table: b17001, lines: [1]}
poverty_rate:
  - {table: dp03, label: '% .* POVERTY LEVEL: All people'}
  - {table: b17001, lines: [2], over: [1]}
in_poverty_under_18:
  - {table: b17001, lines: [4, 5, 6, 7, 8, 9, 18, 19, 20, 21, 22, 23]}
poverty_universe_under_18:
  - {table: b17001, lines: [4, 5, 6, 7, 8, 9, 18, 19, 20, 21, 22, 23, 33, 34, 35, 36, 37, 38, 47, 48, 49, 50, 51, 52]}
poverty_rate_under_18:
  - {table: dp03, label: '% .* POVERTY LEVEL: (All people: )?Under 18 years'}
  - {table: b17001, lines: [4, 5, 6, 7, 8, 9, 18, 19, 20, 21, 22, 23], over: [4, 5, 6, 7, 8, 9, 18, 19, 20, 21, 22, 23, 33, 34, 35, 36, 37, 38, 47, 48, 49, 50, 51, 52]}
in_poverty_65_and_over:
  - {table: b17001, lines: [15, 16, 29, 30]}
poverty_universe_65_and_over:
  - {table: b17001, lines: [15, 16, 29, 30, 44, 45, 58, 59]}
poverty_rate_65_and_over:
  - {table: dp03, label: '% .* POVERTY LEVEL: (All people: )?(18 years and over: )?65 years and over'}
  - {table: b17001, lines: [15, 16, 29, 30], over: [15, 16, 29, 30, 44, 45, 58, 59]}
adults_25_and_over:
  - {table: b15003, lines: [1]}
  - {table: dp02, label: 'EDUCATIONAL ATTAINMENT: Population 25 years and over'}
with_bachelors:
  - {table: dp02, label: 'EDUCATIONAL ATTAINMENT: (.*: )?(Percent )?Bachelor''s degree or higher'}
  - {table: b15003, lines: [22, 23, 24, 25]}
bachelors_rate:
  - {table: dp02, label: '% EDUCATIONAL ATTAINMENT: (.*: )?(Percent )?Bachelor''s degree or higher'}
  - {table: b15003, lines: [22, 23, 24, 25], over: [1]}
with_diploma:
  - {table: dp02, label: 'EDUCATIONAL ATTAINMENT: (.*: )?(Percent )?High school graduate or higher'}
  - {table: b15003, lines: [17, 18, 19, 20, 21, 22, 23, 24, 25]}
high_school_rate:
  - {table: dp02, label: '% EDUCATIONAL ATTAINMENT: (.*: )?(Percent )?High school graduate or higher'}
  - {table: b15003, lines: [17, 18, 19, 20, 21, 22, 23, 24, 25], over: [1]}
civilian_labor_force:
  - {table: b23025, lines: [3]}
  - {table: dp03, label: 'In labor force: Civilian labor force'}
unemployed:
  - {table: b23025, lines: [5]}
  - {table: dp03, label: 'In labor force: Civilian labor force: Unemployed'}
unemployment_rate:
  - {table: dp03, label: '% (Unemployment Rate|Percent Unemployed)'}
  - {table: b23025, lines: [5], over: [3]}
adults_16_and_over:
  - {table: b23025, lines: [1]}
  - {table: dp03, label: 'EMPLOYMENT STATUS: Population 16 years and over'}
labor_force:
  - {table: b23025, lines: [2]}
  - {table: dp03, label: 'Population 16 years and over: In labor force'}
participation_rate:
  - {table: dp03, label: '% Population 16 years and over: In labor force'}
  - {table: b23025, lines: [2], over: [1]}
employed:
  - {table: b23025, lines: [4]}
  - {table: dp03, label: 'In labor force: Civilian labor force: Employed'}
households:
  - {table: b25003, lines: [1]}
  - {table: b19001, lines: [1]}
  - {table: dp04, label: 'HOUSING TENURE: Occupied housing units'}
  - {table: dp03, label: 'Total households'}
owner_households:
  - {table: b25003, lines: [2]}
  - {table: dp04, label: 'HOUSING TENURE: (.*: )?Owner-occupied'}
homeownership_rate:
  - {table: dp04, label: '% HOUSING TENURE: (.*: )?Owner-occupied'}
  - {table: b25003, lines: [2], over: [1]}
renter_households:
  - {table: b25003, lines: [3]}
  - {table: dp04, label: 'HOUSING TENURE: (.*: )?Renter-occupied'}
renter_rate:
  - {table: dp04, label: '% HOUSING TENURE: (.*: )?Renter-occupied'}
  - {table: b25003, lines: [3], over: [1]}
housing_units:
  - {table: dp04, label: 'HOUSING OCCUPANCY: Total housing units'}
  - {table: dp05, label: 'Total housing units'}
median_rent:
  - {table: b25064, lines: [1]}
  - {table: dp04, label: 'GROSS RENT: (.*: )?Median \(dollars\)'}
median_contract_rent:
  - {table: b25058, lines: [1]}
median_home_value:
  - {table: b25077, lines: [1]}
  - {table: dp04, label: 'VALUE: (.*: )?Median \(dollars\)'}
renters_with_burden_known:
  - {table: b25070, lines: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
rent_burdened:
  - {table: b25070, lines: [7, 8, 9, 10]}
rent_burden_rate:
  - {table: b25070, lines: [7, 8, 9, 10], over: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
insurance_universe:
  - {table: b27001, lines: [1]}
  - {table: dp03, label: 'HEALTH INSURANCE COVERAGE: Civilian noninstitutionalized population'}
uninsured:
  - {table: dp03, label: 'HEALTH INSURANCE COVERAGE: (Civilian noninstitutionalized population: )?No health insurance coverage'}
  - {table: b27001, lines: [5, 8, 11, 14, 17, 20, 23, 26, 29, 33, 36, 39, 42, 45, 48, 51, 54, 57]}
uninsured_rate:
  - {table: dp03, label: '% HEALTH INSURANCE COVERAGE: (Civilian noninstitutionalized population: )?No health insurance coverage'}
  - {table: b27001, lines: [5, 8, 11, 14, 17, 20, 23, 26, 29, 33, 36, 39, 42, 45, 48, 51, 54, 57], over: [1]}
mean_commute:
  - {table: dp03, label: 'Mean travel time to work \(minutes\)'}
snap_rate:
  - {table: dp03, label: '% With Food Stamp/SNAP benefits in the past 12 months'}
