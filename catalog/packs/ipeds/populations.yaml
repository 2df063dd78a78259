# Whom the figures are about, and which of them count.

entity:
  dimension: institution
  key: unitid
  noun: colleges
  singular: college
  directory: hd
  name: instnm
  successor: newid
  successors: successors
  described_by: [hd, ic]
  blanks: [-1, -2, -3]
  ranked_from: {measure: enrollment, at_least: 100}
  closed: closedat
  joint_table: flags
  peers: [sector, carnegie]
  formal: '(\w+ )?(University|College) of |United States |\w+ Institute of '
  branch: campus
  branches: campuses

year_begins: 7  # school and fiscal years run from July to June

conditions:
  states:
    means: in the 50 states and the District of Columbia
    words: U.S. {}
    unless: [state, region]
    where: [{sql: fips <= 56}]
  title_iv:
    means: that take federal student aid (Title IV)
    words: "{} that take federal student aid"
    where:
      - {years: -2009, sql: pset4flg = 1}
      - {years: 2010-, sql: "pset4flg IN (1, 3)"}
  degree_granting:
    means: granting degrees
    words: degree-granting {}
    where: [{sql: deggrant = 1}]
  territories:
    means: in the states and the territories
    words: "{} in the states and territories"
    unless: [state, region]
  any_aid_status:
    means: that report to IPEDS, with federal student aid or without
    words: "{} that report to IPEDS"

# The first is the default. Naming an institution lifts it.
populations:
  title_iv:
    title: Title IV institutions
    definition: The institutions of NCES's national figures, trade schools among them.
    conditions: [states, title_iv]
    offer: all Title IV institutions
  degree_granting:
    title: Degree-granting institutions
    definition: The institutions of the Digest of Education Statistics.
    conditions: [degree_granting, states, title_iv]
    offer: degree-granting only
  with_territories:
    title: Title IV institutions, territories included
    definition: Adds Puerto Rico and the other U.S. jurisdictions.
    conditions: [territories, title_iv]
  all:
    title: All institutions in IPEDS
    definition: Adds the territories, and institutions that report without taking federal aid.
    conditions: [territories, any_aid_status]
