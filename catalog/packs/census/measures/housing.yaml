households:
  title: Households
  subject: "number of households"
  unit: households
  sources:
    - {table: figures, value: households, margin: households_moe}

housing_units:
  title: Housing units
  subject: "number of housing units"
  unit: housing units
  sources:
    - {table: figures, value: housing_units, margin: housing_units_moe}

homeownership_rate:
  title: Homeownership rate
  definition: Households that own their home, as a percent of all households.
  unit: percent
  aggregate: mean
  single: &unpooled That figure is given for each place, and cannot be pooled. Ask for each place's own.
  instead: [{use: pooled_homeownership_rate, several: true}]
  sources:
    - {table: figures, value: homeownership_rate, margin: homeownership_rate_moe}
pooled_homeownership_rate:
  title: Homeownership rate
  definition: Households that own their home, as a percent of all households.
  unit: percent
  listed: false
  of: {measure: owner_households}
  over: {measure: households}

owner_households:
  title: Households that own
  subject: "number of households that own their home"
  unit: households
  sources:
    - {table: figures, value: owner_households, margin: owner_households_moe}

renter_rate:
  title: Share of households that rent
  definition: Households that rent their home, as a percent of all households.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_renter_rate, several: true}]
  sources:
    - {table: figures, value: renter_rate, margin: renter_rate_moe}
pooled_renter_rate:
  title: Share of households that rent
  definition: Households that rent their home, as a percent of all households.
  unit: percent
  listed: false
  of: {measure: renter_households}
  over: {measure: households}

renter_households:
  title: Households that rent
  subject: "number of households that rent"
  unit: households
  sources:
    - {table: figures, value: renter_households, margin: renter_households_moe}

median_rent:
  title: Median gross rent
  definition: Monthly rent with utilities, among renters who pay cash rent.
  unit: dollars
  aggregate: mean
  single: &medians Medians cannot be added or averaged. Ask for each place's own, or for the state or metro area that holds them.
  constant_dollars: true
  sources:
    - {table: figures, value: median_rent, margin: median_rent_moe, bound: median_rent_bound}

median_contract_rent:
  title: Median contract rent
  definition: Monthly rent as agreed, whatever utilities it includes.
  unit: dollars
  aggregate: mean
  single: *medians
  constant_dollars: true
  sources:
    - {table: figures, value: median_contract_rent, margin: median_contract_rent_moe, bound: median_contract_rent_bound}

median_home_value:
  title: Median home value
  definition: Owners' own estimates of what their homes would sell for.
  unit: dollars
  aggregate: mean
  single: *medians
  constant_dollars: true
  sources:
    - {table: figures, value: median_home_value, margin: median_home_value_moe, bound: median_home_value_bound}

rent_burden_rate:
  title: Share of renters who are cost-burdened
  definition: Renter households that spend 30% of their income or more on gross rent, as a percent of those for whom it can be worked out.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_rent_burden_rate, several: true}]
  subject: share of renter households that are cost-burdened
  sources:
    - {table: figures, value: rent_burden_rate, margin: rent_burden_rate_moe}
pooled_rent_burden_rate:
  title: Share of renters who are cost-burdened
  definition: Renter households that spend 30% of their income or more on gross rent, as a percent of those for whom it can be worked out.
  unit: percent
  listed: false
  of: {measure: rent_burdened}
  over: {measure: renters_with_burden_known}
  subject: share of renter households that are cost-burdened

rent_burdened:
  title: Cost-burdened renter households
  subject: "number of cost-burdened renter households"
  unit: households
  sources:
    - {table: figures, value: rent_burdened, margin: rent_burdened_moe}

renters_with_burden_known:
  title: Renter households whose rent burden is known
  unit: households
  listed: false
  sources:
    - {table: figures, value: renters_with_burden_known, margin: renters_with_burden_known_moe}

# It tells the dimensions where their names are listed.
places:
  title: Places
  aggregate: count
  listed: false
  sources:
    - {table: census_places, value: geoid}
