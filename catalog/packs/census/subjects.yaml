Population, age and race:
  measures: [population, median_age]
  example: What was the population of Texas?
Income and poverty:
  measures: [median_household_income, per_capita_income, poverty_rate, uninsured_rate]
  example: What is the median household income in Ohio?
Education and work:
  measures: [bachelors_rate, high_school_rate, unemployment_rate, participation_rate, mean_commute]
Housing:
  measures: [homeownership_rate, median_rent, median_home_value, rent_burden_rate]
