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
