population:
  title: Population
  subject: "number of {who}"
  unit: people
  who: people
  definition: People who live in the place.
  sources:
    - {table: figures, value: population, margin: population_moe}
    - {table: figures, value: "population_{}", margin: "population_{}_moe", columns: by_race}
    - {table: figures, value: "population_{}", margin: "population_{}_moe", columns: by_age}
    - {table: figures, value: "population_{}", margin: "population_{}_moe", columns: by_sex}
    - {table: figures, value: "population_{}", margin: "population_{}_moe", columns: by_birthplace}

median_age:
  title: Median age
  definition: The age that half of the residents are older than.
  unit: years
  aggregate: mean
  single: &medians Medians cannot be added or averaged. Ask for each place's own, or for the state or metro area that holds them.
  sources:
    - {table: figures, value: median_age, margin: median_age_moe, bound: median_age_bound}
