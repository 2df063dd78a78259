surveys:
  acs1: American Community Survey 1-year estimates
  acs5: American Community Survey 5-year estimates
  pop: Population Estimates
supporting: [census_places]
