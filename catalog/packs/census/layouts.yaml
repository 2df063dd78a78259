by_race:
  dimensions: [race]
  cells: {all: all, hispanic: hispanic, white: white, black: black, asian: asian, native: native,
          pacific: pacific, other: other, multiracial: multiracial}
by_age:
  dimensions: [age]
  cells: {under_5: under_5, under_18: under_18, 18_and_over: 18_and_over,
          65_and_over: 65_and_over, 85_and_over: 85_and_over}
by_poverty_age: {dimensions: [age], cells: {under_18: under_18, 65_and_over: 65_and_over}}
by_sex: {dimensions: [sex], cells: {male: male, female: female}}
by_birthplace: {dimensions: [birthplace], cells: {native_born: native_born, foreign_born: foreign_born}}
states: {dimensions: [state]}
regions: {dimensions: [region]}
counties: {dimensions: [county]}
cities: {dimensions: [city]}
metros: {dimensions: [metro]}
tracts: {dimensions: [tract]}
places: {dimensions: [place]}
lines: {dimensions: [line]}
