# The same figures come in three series, which are never mixed. Of those that can answer, the newest
# is read, then the one with the most places, then the first.
series:
  dimension: survey
  each:
    estimates: {tables: pop_, exact: true}
    one_year:
      tables: acs1_
      only: {county: &large "those of 65,000 people or more", city: *large, metro: *large}
    five_year: {tables: acs5_}
period: one_year  # how a year is named until a series is chosen

# A table holds the nation beside its states, and those beside their counties.
levels:
  - {where: "level = 'nation'", words: in the United States}
  - {where: "level = 'state'", rows: {state: states}}
  - {where: "level = 'region'", rows: {region: regions}}
  - {where: "level = 'county'", rows: {state: states, county: counties}}
  - {where: "level = 'city'", rows: {state: states, city: cities}}
  - {where: "level = 'metro'", rows: {state: states, metro: metros}}
  - {where: "level = 'tract'", rows: {state: states, county: counties, tract: tracts}}
  - {rows: {place: places}}

conditions:
  states:
    means: the 50 states and the District of Columbia, without Puerto Rico
    where: [{sql: "coalesce(state, '') <> 'PR' AND coalesce(metro, '') NOT LIKE '%, PR M%'"}]
  puerto_rico:
    means: the 50 states, the District of Columbia and Puerto Rico
  metropolitan:
    means: ""
    where: [{sql: "coalesce(metro, '') NOT LIKE '% Micro Area'"}]

populations:
  states: {title: The states and the District of Columbia, conditions: [states, metropolitan]}
  with_puerto_rico: {title: With Puerto Rico, conditions: [puerto_rico, metropolitan]}

# For any data set's rates per capita.
residents: {table: pop_figures, value: population, name: place, code: "substr(geoid, 10)"}
