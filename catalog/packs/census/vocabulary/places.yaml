gazetteer: {table: census_places, levels: [city, metro, county], mixed: place, everywhere: United States}
places: {in: state}
locations: [state, county, city, metro, tract, place]

everywhere:
  [national, nationally, nationwide, "[the] (us|usa|united states|america)", "the (country|nation)",
   "[the] (whole|entire) (us|united states|country|nation)", "(the country|the nation|the us) as a whole",
   "(national|us) (figure|level|one|median)"]
somewhere: [statewide, "the state [as a whole|overall]", "[the] (whole|entire) state", its state]

dimensions:
  state: ["state[s]"]
  county: ["count(y|ies)", "parish[es]", "planning region[s]"]
  city: ["cit(y|ies)", "town[s]", "cities and towns", "(city|cities) or (town|towns)", "place[s]", "communit(y|ies)"]
  metro: ["metro[s]", "(metro|metropolitan) area[s]"]
  tract: ["[census] tract[s]"]
  race: [race, ethnicity, "race (and|or) ethnicity", "racial group[s]"]
  age: [age, "age group[s]"]
  sex: [sex, gender]
  birthplace: [birthplace, nativity, place of birth]

populations:
  with_puerto_rico: ["(including|counting|with) puerto rico"]
