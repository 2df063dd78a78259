median_household_income:
  title: Median household income
  definition: The income in the past 12 months that half of households exceed.
  unit: dollars
  aggregate: mean
  single: &medians Medians cannot be added or averaged. Ask for each place's own, or for the state or metro area that holds them.
  offers: [per_capita_income]
  constant_dollars: true
  sources:
    - {table: figures, value: median_household_income, margin: median_household_income_moe, bound: median_household_income_bound}

mean_household_income:
  title: Mean household income
  definition: All households' income in the past 12 months, divided by their number.
  unit: dollars
  aggregate: mean
  single: &unpooled That figure is given for each place, and cannot be pooled. Ask for each place's own.
  constant_dollars: true
  sources:
    - {table: figures, value: mean_household_income, margin: mean_household_income_moe}

median_family_income:
  title: Median family income
  definition: The income in the past 12 months that half of families exceed.
  unit: dollars
  aggregate: mean
  single: *medians
  constant_dollars: true
  sources:
    - {table: figures, value: median_family_income, margin: median_family_income_moe, bound: median_family_income_bound}

per_capita_income:
  title: Per capita income
  definition: All residents' income in the past 12 months, divided by their number.
  unit: dollars
  aggregate: mean
  single: *unpooled
  constant_dollars: true
  sources:
    - {table: figures, value: per_capita_income, margin: per_capita_income_moe}

poverty_rate:
  title: Poverty rate
  definition: People whose income in the past 12 months was below the poverty level, as a percent of those whose status is known.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_poverty_rate, several: true}]
  who: people
  subject: "poverty rate [among {who}]"
  sources:
    - {table: figures, value: poverty_rate, margin: poverty_rate_moe}
    - {table: figures, value: "poverty_rate_{}", margin: "poverty_rate_{}_moe", columns: by_poverty_age}
pooled_poverty_rate:
  title: Poverty rate
  definition: People whose income in the past 12 months was below the poverty level, as a percent of those whose status is known.
  unit: percent
  listed: false
  of: {measure: in_poverty}
  over: {measure: poverty_universe}
  who: people
  subject: "poverty rate [among {who}]"

in_poverty:
  title: People in poverty
  subject: "number of {who} living in poverty"
  unit: people
  who: people
  sources:
    - {table: figures, value: in_poverty, margin: in_poverty_moe}
    - {table: figures, value: "in_poverty_{}", margin: "in_poverty_{}_moe", columns: by_poverty_age}

poverty_universe:
  title: People whose poverty status is known
  unit: people
  listed: false
  sources:
    - {table: figures, value: poverty_universe, margin: poverty_universe_moe}
    - {table: figures, value: "poverty_universe_{}", margin: "poverty_universe_{}_moe", columns: by_poverty_age}

snap_rate:
  title: Share of households on SNAP
  definition: Households that had food stamps (SNAP) in the past 12 months, as a percent of all households.
  unit: percent
  aggregate: mean
  single: *unpooled
  sources:
    - {table: figures, value: snap_rate, margin: snap_rate_moe}

uninsured_rate:
  title: Uninsured rate
  definition: People with no health insurance, as a percent of civilians who do not live in an institution.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_uninsured_rate, several: true}]
  sources:
    - {table: figures, value: uninsured_rate, margin: uninsured_rate_moe}
pooled_uninsured_rate:
  title: Uninsured rate
  definition: People with no health insurance, as a percent of civilians who do not live in an institution.
  unit: percent
  listed: false
  of: {measure: uninsured}
  over: {measure: insurance_universe}

uninsured:
  title: People without health insurance
  subject: "number of people without health insurance"
  unit: people
  sources:
    - {table: figures, value: uninsured, margin: uninsured_moe}

insurance_universe:
  title: Civilians outside institutions
  unit: people
  listed: false
  sources:
    - {table: figures, value: insurance_universe, margin: insurance_universe_moe}
