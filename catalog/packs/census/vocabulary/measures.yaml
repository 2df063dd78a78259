# The keys are explained in the IPEDS pack's vocabulary.

offers: [population, median_household_income, poverty_rate, median_home_value, median_rent]
size: population
general: [people, live]
people: [people]
verbs: [live]

topics:
  people: ["[total] population", pop, populous, people, ppl, "resident[s]", "person[s]", inhabitants, individuals, americans, everyone, everybody, folks, headcount]
  live: ["live[s|d]", living, "reside[s|d]"]
  adults: ["adult[s]", "[adults|people|residents] [aged|age|ages] (25|twenty five) (and|or) (over|older|up)", "[adults|people|residents] over 25", "[adults] 25 +"]
  households: ["household[s]", "[occupied] homes", occupied housing units]
  median_age: ["(median|typical) age", how old]
  income: ["[median|typical] household income[s]", "[median|typical] income[s]", "median hh income", mhi,
           "[typical|median] household[s] (make|makes|earn|earns|made|earned)"]
  mean_income: ["(mean|average) household income"]
  family_income: ["[median] family income"]
  per_capita_income: [per capita income, "income per (capita|person|resident)"]
  poverty: [poverty, "(in|below|under) [the] [federal] poverty [line|level]", poor, impoverished]
  snap: ["[on] (snap|food stamps) [benefits]"]
  uninsured: [uninsured, "(without|with no|lack|lacks|lacked|lacking|have no|has no|had no) [health] (insurance|coverage) [coverage]",
              "(dont|do not|didnt|did not) have [health] insurance"]
  bachelors: ["[at least a|with a|with at least a] (bachelor|bachelors|college|four year|4 year) degree[s] [or (higher|more|above)]",
              "[at least a] (bachelor|bachelors|ba) [or (higher|more|above)]", "college (graduates|grads|educated)"]
  diploma: ["[at least a|with a] high school (diploma|degree|education|graduate|graduates) [or (higher|more|above)]",
            "(finished|completed|graduated|graduated from) high school"]
  unemployment: [unemployment, joblessness]
  unemployed: [unemployed, jobless, out of work]
  employed: [employed]
  labor_force: [labor force, workforce]
  civilians: ["civilian (labor force|workforce)"]
  alone: [alone, one race, "(including|incl|counting|include) (hispanic|hispanics|latinos)", regardless of ethnicity]
  participation: ["(labor force|workforce) participation"]
  commute: ["[mean|average] commute[s] [time|times]", "[mean|average] travel time [to work]"]
  housing_units: [housing units]
  owners: [homeownership, home ownership, "homeowner[s]", "owner occupied [homes|households|housing|housing units|units]", "own[s] (their|a) [own] home[s]"]
  renters: ["renter[s]", "renter (occupied|households) [homes|households|housing units|units]", "rent their [own] home[s]", "(that|who) rent"]
  rent: ["[median|typical] [monthly] [gross] rent[s]"]
  contract_rent: ["[median] contract rent"]
  home_value: ["[median|typical] (home|house|housing|property) value[s]",
               "median value of [a|an] [owner occupied] (home|homes|house|houses|housing units)",
               "(median|typical) (home|house) worth"]
  burden: ["(rent|cost) (burden|burdened)",
           "(pay|pays|paid|spend|spends|spent) (30 % or more|at least 30 %) of [their] income (on|in|for) rent"]
  births: [births, "(babies|children|people) [were] born"]
  deaths: [deaths, "[people] died"]
  birth_rate: ["[crude] (birth rate|birthrate)[s] [per 1000 [people|residents]]", "births per 1000 [people|residents]"]
  death_rate: ["[crude] (death|mortality) rate[s] [per 1000 [people|residents]]", "deaths per 1000 [people|residents]"]
  natural_change: ["natural [population] (change|increase|growth)", births minus deaths]
  domestic: ["[net] domestic (migration|in migration|inmigration|movers|moves)", "[net] (interstate|state to state) migration"]
  international: ["[net] international migration", net immigration]
  migration: ["[net] migration"]
  base: ["[april [1]] 2020 [census] [estimates] base", "2020 [decennial] census [count]", "april [1|1 st] 2020", estimates base]
  since_base:
    ["(since|from) [the] (2020 census|2020 census count|april 2020|april 1 2020|2020 base|2020 estimates base|estimates base) [base|estimates base] [to|and|through]"]
  work: [labor, "worker[s]"]

measures:
  median_household_income: {when: [income], allows: [households, people, live]}
  mean_household_income: {when: [mean_income], allows: [households]}
  median_family_income: {when: [family_income]}
  per_capita_income: {when: [per_capita_income], allows: [people]}
  median_age: {when: [median_age], allows: [people, live]}
  poverty_rate: {when: [poverty share, poverty], allows: &anyone [people, live]}
  in_poverty: {when: [poverty people, poverty age, poverty live], allows: *anyone}
  snap_rate: {when: [snap], allows: [households]}
  uninsured_rate: {when: [uninsured], allows: *anyone}
  uninsured: {when: [uninsured], allows: *anyone}
  bachelors_rate: {when: [bachelors], allows: &adults [people, live, adults]}
  with_bachelors: {when: [bachelors], allows: *adults}
  high_school_rate: {when: [diploma], allows: *adults}
  with_diploma: {when: [diploma], allows: *adults}
  participation_rate: {when: [participation, labor_force share], allows: *anyone}
  unemployment_rate: {when: [unemployment, unemployed], allows: [labor_force, civilians, work]}
  unemployed: {when: [unemployed], allows: [people, live, work]}
  employed: {when: [employed count], allows: [people, live, work]}
  civilian_labor_force: {when: [civilians], allows: *anyone}
  labor_force: {when: [labor_force], allows: *anyone}
  mean_commute: {when: [commute], allows: [people, work]}
  rent_burden_rate: {when: [burden], allows: &renting [renters, households]}
  rent_burdened: {when: [burden], allows: *renting}
  homeownership_rate: {when: [owners], allows: &homes [households]}
  owner_households: {when: [owners], allows: *homes}
  renter_rate: {when: [renters, households rent share], allows: *homes}
  renter_households: {when: [renters, households rent count], allows: *homes}
  median_contract_rent: {when: [contract_rent]}
  median_rent: {when: [rent], allows: [renters]}
  median_home_value: {when: [home_value], allows: [owners]}
  birth_rate: {when: [birth_rate]}
  death_rate: {when: [death_rate]}
  domestic_migration_rate: {when: [domestic rate]}
  international_migration_rate: {when: [international rate]}
  net_migration_rate: {when: [migration rate]}
  births: {when: [births]}
  deaths: {when: [deaths], allows: [people]}
  natural_change: {when: [natural_change], <<: &component {allows: [people], change_in: population}}
  domestic_migration: {when: [domestic], <<: *component}
  international_migration: {when: [international], <<: *component}
  net_migration: {when: [migration], <<: *component}
  change_since_census: {when: [since_base], allows: *anyone, change_in: census_base}
  census_base: {when: [base], allows: *anyone}
  housing_units: {when: [housing_units]}
  households: {when: [households], allows: [live]}
  population: {when: [people, race, age, sex, birthplace], allows: *anyone}

values:
  race:
    hispanic: ["hispanic[s]", "latino[s]", "hispanic [or|and] latino [of any race|any race]", "(hispanic|hispanics|latino|latinos) [of] any race", latinx, latine]
    white: ["[non hispanic] white[s]", "non hispanic white[s] alone", "white[s] [alone] (non|not) hispanic [or latino]"]
    black:
      ["[non hispanic] (black|african american|black or african american)[s]",
       "non hispanic (black|african american|black or african american) alone",
       "(black|african american|black or african american) [alone] (non|not) hispanic [or latino]"]
    asian: ["[non hispanic] asian[s| american| americans]", non hispanic asian alone, "asian [alone] (non|not) hispanic [or latino]"]
    native:
      ["[non hispanic] (native american|american indian)[s]", "[non hispanic] american indian (and|or) alaska native",
       "non hispanic american indian [and alaska native|or alaska native] alone",
       "american indian [and alaska native|or alaska native] [alone] (non|not) hispanic"]
    pacific: ["[native hawaiian and|native hawaiian or] pacific islander[s]"]
    multiracial: [multiracial, two or more races]
  age:
    under_5: ["[children|kids] (under|younger than) [age|the age of] (5|five)"]
    under_18: [child, children, kids, minors, childhood, "[children|kids] (under|younger than) [age|the age of] 18 [s]", youth]
    18_and_over: ["[aged|age|ages] 18 (and|or) (over|older|up)"]
    65_and_over: ["senior[s]", elderly, senior citizens, "[aged|age|ages] 65 [years] (and|or) (over|older|up)", "65 +", "over [age] 65", "65 plus"]
    85_and_over: ["[aged|age|ages] 85 (and|or) (over|older|up)", "85 +"]
  sex:
    male: ["male[s]", men]
    female: ["female[s]", women]
  birthplace:
    foreign_born: [foreign born, "immigrant[s]", "born (abroad|overseas|in another country)", "born outside [of] the (us|united states|country)"]
    native_born: ["(native|us) born"]
  survey:
    five_year: ["(5|five) (year|yr) [acs|american community survey] [estimate|estimates|data|survey|file|release]"]
    one_year: ["(1|one|single) (year|yr) [acs|american community survey] [estimate|estimates|data|survey|file|release]"]
    estimates: ["[census] [bureau] population estimates [program]"]

filler:
  ["[us] census [bureau] [data]", acs, american community survey, "estimate[s|d]", vintage, period, "[year ending|year ended|year to|12 months ending] july [1|1 st]",
   "(with|and|plus|including|include) [a|the|its|their] (margin of error|margins of error|moe|moes|margin|margins)",
   "as (published|reported|released)", "[census] (release|survey)",
   "[statistically] significant[ly]", statistically, "(nut|lede|top) graf", "(can|could) (i|we) (say|write|report) [that]", "is it (fair|safe|accurate) to say [that]"]

options:
  margin=true:
    ["[how (big|large|wide) (is|was) the] (margin of error|error margin|moe|plus or minus|plus minus) [on|for|of|around]",
     "[the] margin (on|for|around)"]

rewrites:
  "(richest|wealthiest)": highest median household income
  "(richer|wealthier)": median household income higher
  poorer: poverty rate higher
  poorest: highest poverty rate
  "(most|best) educated": highest share with a bachelors degree
  oldest: highest median age
  youngest: lowest median age
  "different (from|than)": gap versus
  more deaths than births: natural change less than 0
  more births than deaths: natural change more than 0
  "(grew|grow|growing|grown) faster": grew more in percent
  most populous: highest population
  least populous: lowest population
  "(people|residents) of color": people who are not white
  nonwhite: not white
  longest: highest
  shortest: lowest
  "(national|us) average": nationwide
  state average: statewide
  how big: population of
assumes:
  "over [age] 65": The Bureau's group is those aged 65 and over.
  "(richest|wealthiest)": The richest is taken to be the one with the highest median household income.
  poorest: The poorest is taken to be the one with the highest poverty rate.

vague:
  movers:
    said: ["(moved|moving) (out|away) [of|from]", "[net] (domestic outmigration|domestic out migration|outmigration|out migration|outflow|inflow|exodus)", "(to|from) other states"]
    ask: The estimates give only those who moved in less those who moved out.
    options: [net domestic migration, net migration]
  average_income:
    said: [average income]
    ask: Which kind of income?
    options: [median household income, mean household income, per capita income]
  home_price:
    said: ["[median|average] (home|house) price[s]", "average (home|house) value[s]"]
    ask: The survey has no sale prices or averages, only the median of what owners think their homes are worth.
    options: [median home value]
  average_rent:
    said: [average rent]
    ask: The survey gives the median rent, and no average.
    options: [median rent]
