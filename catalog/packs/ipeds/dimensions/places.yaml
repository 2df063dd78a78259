# Where institutions are, and where their students come from.

city:
  title: City
  plural: cities
  definition: The city of the institution's mailing address, which leaves out its suburbs.
  assumption: A college is in the city of its mailing address, with all of its students.
  words: "{} in {name}"
  directory: [{column: city}]
  within: [state]
  alike: {saint: st, fort: ft, mount: mt}

county:
  title: County
  plural: counties
  definition: By name with its state (Cook County, IL), or by FIPS code.
  words: "{} in {name}"
  directory: [{column: countycd, years: 2009-}]

metro_area:
  title: Metropolitan area
  plural: metro areas
  definition: The metropolitan or micropolitan area, by name or CBSA code, as drawn in each year.
  words: "{} in the {name} area"
  directory: [{column: cbsa, years: 2005-}]
  notes:
    - {text: Metropolitan areas were redrawn in 2013 and 2023., across: [2013, 2023]}

congressional_district:
  title: Congressional district
  definition: By name (OH, District 03) or code, as drawn in each year.
  words: "{} in {name}"
  directory: [{column: cngdstcd, years: 2009-}]
  notes:
    - {text: "Districts are redrawn after each census, so a number may not mean the same place.",
       across: [2012, 2013, 2022, 2023]}

state:
  title: State
  plural: states
  words: "{} in {name}"
  directory: [{column: stabbr}]
  notes:
    - &online
      text: Online students count in the state of their institution's headquarters.
      measures: [enrollment, twelve_month_enrollment, fte_enrollment, online_share]
      by: true
    # The homes of the largest online universities.
    - {<<: *online, by: false, values: [AZ, NH, UT, WV]}
  values: &states
    AL: Alabama
    AK: Alaska
    AZ: Arizona
    AR: Arkansas
    CA: California
    CO: Colorado
    CT: Connecticut
    DE: Delaware
    DC: {label: District of Columbia, name: the District of Columbia}
    FL: Florida
    GA: Georgia
    HI: Hawaii
    ID: Idaho
    IL: Illinois
    IN: Indiana
    IA: Iowa
    KS: Kansas
    KY: Kentucky
    LA: Louisiana
    ME: Maine
    MD: Maryland
    MA: Massachusetts
    MI: Michigan
    MN: Minnesota
    MS: Mississippi
    MO: Missouri
    MT: Montana
    NE: Nebraska
    NV: Nevada
    NH: New Hampshire
    NJ: New Jersey
    NM: New Mexico
    NY: New York
    NC: North Carolina
    ND: North Dakota
    OH: Ohio
    OK: Oklahoma
    OR: Oregon
    PA: Pennsylvania
    RI: Rhode Island
    SC: South Carolina
    SD: South Dakota
    TN: Tennessee
    TX: Texas
    UT: Utah
    VT: Vermont
    VA: Virginia
    WA: Washington
    WV: West Virginia
    WI: Wisconsin
    WY: Wyoming
    AS: {label: American Samoa, lifts: states}
    FM: {label: Federated States of Micronesia, name: the Federated States of Micronesia, lifts: states}
    GU: {label: Guam, lifts: states}
    MH: {label: Marshall Islands, name: the Marshall Islands, lifts: states}
    MP: {label: Northern Mariana Islands, name: the Northern Mariana Islands, lifts: states}
    PW: {label: Palau, lifts: states}
    PR: {label: Puerto Rico, lifts: states}
    VI: {label: U.S. Virgin Islands, name: the U.S. Virgin Islands, lifts: states}

region:
  title: Region
  plural: regions
  definition: The regions of the Bureau of Economic Analysis, which are not the Census Bureau's.
  words: "{} in the {name} region"
  directory:
    - column: obereg
      codes: {new_england: 1, mid_east: 2, great_lakes: 3, plains: 4, southeast: 5, southwest: 6,
              rocky_mountains: 7, far_west: 8, territories: 9, service_schools: 0}
  values:
    new_england: {label: New England, words: "{} in New England"}
    mid_east: Mid East
    great_lakes: Great Lakes
    plains: Plains
    southeast: Southeast
    southwest: Southwest
    rocky_mountains: Rocky Mountains
    far_west: Far West
    territories: {label: Territories, words: "{} in the U.S. territories", lifts: states}
    service_schools: {label: U.S. service schools, words: U.S. service schools}

locale:
  title: Setting
  directory:
    - column: locale
      codes: {city: [11, 12, 13], suburb: [21, 22, 23], town: [31, 32, 33], rural: [41, 42, 43]}
      years: 2005-
  values:
    city: {label: City, words: "{} in cities"}
    suburb: {label: Suburb, words: "suburban {}"}
    town: {label: Town, words: "{} in towns"}
    rural: {label: Rural, words: "rural {}"}

home_state:
  title: Home state
  plural: home states
  definition: Where first-time undergraduates lived when they were admitted.
  limits: Residence is known for first-time undergraduates, and is complete in even years only.
  words: "{} from {name}"
  values:
    <<: *states
    foreign: {label: Foreign countries, name: foreign countries}
    unknown: {label: Unknown, words: "{} whose home is not known"}
