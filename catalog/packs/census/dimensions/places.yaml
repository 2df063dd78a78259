state:
  title: State
  plural: states
  <<: &where {words: "{} in {name}", locates: true, lifts: [states, metropolitan]}
  lifts: [states]
  values: {AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California,
           CO: Colorado, CT: Connecticut, DE: Delaware,
           DC: {label: District of Columbia, name: the District of Columbia}, FL: Florida,
           GA: Georgia, HI: Hawaii, ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa,
           KS: Kansas, KY: Kentucky, LA: Louisiana, ME: Maine, MD: Maryland,
           MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi, MO: Missouri,
           MT: Montana, NE: Nebraska, NV: Nevada, NH: New Hampshire, NJ: New Jersey,
           NM: New Mexico, NY: New York, NC: North Carolina, ND: North Dakota, OH: Ohio,
           OK: Oklahoma, OR: Oregon, PA: Pennsylvania, PR: Puerto Rico, RI: Rhode Island,
           SC: South Carolina, SD: South Dakota, TN: Tennessee, TX: Texas, UT: Utah,
           VT: Vermont, VA: Virginia, WA: Washington, WV: West Virginia, WI: Wisconsin,
           WY: Wyoming}
region:
  <<: *where
  title: Region
  said: census_places
  plural: regions
  words: "{} in the {name}"
  definition: The Northeast Region, Midwest Region, South Region or West Region.
county:
  <<: *where
  title: County
  said: census_places
  plural: counties
  definition: By the Bureau's name, as in "Delaware County, Ohio".
  limits: &small The survey gives no figure where its sample is too small.
  breaks:
    ", Connecticut$": &connecticut In 2022 nine planning regions replaced Connecticut's eight counties. They do not match, so no figure can be followed across that year.
  notes: [{across: [2022], by: true, text: *connecticut}]
city:
  <<: *where
  title: City
  said: census_places
  plural: cities and towns
  definition: By the Bureau's name, as in "Boston city, Massachusetts". It is not its county or metro area.
  limits: *small
metro:
  <<: *where
  title: Metro area
  said: census_places
  plural: metro areas
  words: "{} in the {name}"
  definition: By the Bureau's name, as in "Columbus, OH Metro Area". A list leaves out the smaller micro areas, which can be named.
  notes:
    - {dimension: state, text: A metro area that crosses a state line is counted in the state of its main city.}
    - {across: [2013, 2019, 2023], text: Metro areas were redrawn between these periods. This one may have gained or lost counties.}
tract:
  <<: *where
  title: Census tract
  said: census_places
  plural: census tracts
  definition: As in "Census Tract 501, Wake County, North Carolina".
  limits: *small
  notes:
    - {across: [2020], text: Tracts were redrawn in 2020. One that kept its number may cover other ground.}
place:
  <<: *where
  title: Place
  said: census_places
  plural: places
  definition: To compare places of different kinds, by name, as in "United States", "Ohio" and "Delaware County, Ohio".
  adds: false
  formal: ^United States$|^District of Columbia$| (Area|Region)$
  named_only: true
survey:
  title: Survey
  definition: By default, the newest that has the places and periods asked for.
  values:
    estimates: Population Estimates
    one_year: ACS 1-year
    five_year: ACS 5-year
