# From the Population Estimates, which model each year's change from administrative records.

births:
  title: Births
  subject: number of births
  unit: births
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: births}]

deaths:
  title: Deaths
  subject: number of deaths
  unit: deaths
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: deaths}]

natural_change:
  title: Natural change
  subject: natural change in population (births less deaths)
  unit: people
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: natural_change}]

domestic_migration:
  title: Net domestic migration
  definition: People who moved in from elsewhere in the United States, less those who moved out.
  unit: people
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: domestic_migration}]

international_migration:
  title: Net international migration
  definition: People who moved in from abroad, less those who moved abroad.
  unit: people
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: international_migration}]

net_migration:
  title: Net migration
  definition: People who moved in, from anywhere, less those who moved out.
  unit: people
  period: year_to_july
  over_time: flow
  sources: [{table: figures, value: net_migration}]

birth_rate:
  <<: &rate
    definition: For each 1,000 people who lived there midway through the year.
    period: year_to_july
    aggregate: mean
    single: That figure is given for each place, and cannot be pooled. Ask for each place's own.
  title: Birth rate
  subject: birth rate (per 1,000 residents)
  sources: [{table: figures, value: birth_rate}]

death_rate:
  <<: *rate
  title: Death rate
  subject: death rate (per 1,000 residents)
  sources: [{table: figures, value: death_rate}]

domestic_migration_rate:
  <<: *rate
  title: Net domestic migration rate
  subject: net domestic migration rate (per 1,000 residents)
  sources: [{table: figures, value: domestic_migration_rate}]

international_migration_rate:
  <<: *rate
  title: Net international migration rate
  subject: net international migration rate (per 1,000 residents)
  sources: [{table: figures, value: international_migration_rate}]

net_migration_rate:
  <<: *rate
  title: Net migration rate
  subject: net migration rate (per 1,000 residents)
  sources: [{table: figures, value: net_migration_rate}]

census_base:
  title: Population at the 2020 census
  subject: estimates base (the population on April 1, 2020)
  definition: The census count for April 1, 2020, with the corrections and boundary changes that the estimates start from.
  period: vintage
  unit: people
  sources: [{table: figures, value: census_base}]

change_since_census:
  title: Change in population since the 2020 census
  subject: change in population since April 1, 2020
  definition: The July estimate, less the estimates base.
  unit: people
  sources: [{table: figures, value: change_since_census}]
