gazetteer:
  table: census_places
  levels: [city, metro, county]
  plurals: {counties: county, parishes: parish}
  mixed: place
  everywhere: United States
places: {in: state}
locations: [state, region, county, city, metro, tract, place]

everywhere:
  [national, nationally, nationwide, "[the] (us|usa|united states|america)", "the (country|nation)",
   "[the] (whole|entire) (us|united states|country|nation)", "(the country|the nation|the us) as a whole",
   "(national|us) (figure|level|one|median)"]
somewhere: [statewide, "the state [as a whole|overall]", "[the] (whole|entire) state", its state]

dimensions:
  state: ["state[s]"]
  region: ["[census] region[s]"]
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

# New Yorkers, Washingtonians and Hawaiians are left out: each has two meanings.
rewrites:
  "(50|fifty) states": states
  "(which|what) of the (50|fifty) states": which state
  "[50|fifty] states (and|plus|or) (dc|the district of columbia)": states including DC
  "(alabamian|alabaman)[s]": people in Alabama
  "alaskan[s]": people in Alaska
  "arizonan[s]": people in Arizona
  "arkansan[s]": people in Arkansas
  "californian[s]": people in California
  "coloradan[s]": people in Colorado
  "delawarean[s]": people in Delaware
  "floridian[s]": people in Florida
  "georgian[s]": people in Georgia
  "idahoan[s]": people in Idaho
  "illinoisan[s]": people in Illinois
  "hoosier[s]": people in Indiana
  "iowan[s]": people in Iowa
  "kansan[s]": people in Kansas
  "kentuckian[s]": people in Kentucky
  "louisianan[s]": people in Louisiana
  "mainer[s]": people in Maine
  "marylander[s]": people in Maryland
  "michigander[s]": people in Michigan
  "minnesotan[s]": people in Minnesota
  "mississippian[s]": people in Mississippi
  "missourian[s]": people in Missouri
  "montanan[s]": people in Montana
  "nebraskan[s]": people in Nebraska
  "nevadan[s]": people in Nevada
  "new jerseyan[s]": people in New Jersey
  "new mexican[s]": people in New Mexico
  "north carolinian[s]": people in North Carolina
  "north dakotan[s]": people in North Dakota
  "ohioan[s]": people in Ohio
  "oklahoman[s]": people in Oklahoma
  "oregonian[s]": people in Oregon
  "pennsylvanian[s]": people in Pennsylvania
  "rhode islander[s]": people in Rhode Island
  "south carolinian[s]": people in South Carolina
  "south dakotan[s]": people in South Dakota
  "tennessean[s]": people in Tennessee
  "texan[s]": people in Texas
  "utahn[s]": people in Utah
  "vermonter[s]": people in Vermont
  "virginian[s]": people in Virginia
  "west virginian[s]": people in West Virginia
  "wisconsinite[s]": people in Wisconsin
  "wyomingite[s]": people in Wyoming
