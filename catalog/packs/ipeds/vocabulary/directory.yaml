# Where institutions' names come from, and how people shorten them.
directory:
  dimension: institution
  names: {family: hd, id: unitid, name: instnm, aliases: ialias, city: city, state: stabbr}
  sizes: {family: ef_a, columns: [eftotlt, efrace24], where: efalevel = 1, unit: students}

  # Words that say what kind of thing is named, which people leave out: "Tulane".
  kinds: [university, college, institute, school, academy, campus]
  # Those of their plurals that an "s" does not make, and the kind that is a branch of another.
  plurals: [universities, institutions]
  branch: campus
  # Endings that people clip: "Boise St".
  clipped: {state university: st}
  # Marks the one that is meant when its branches share its name.
  main: Main Campus
  # Endings that people leave off.
  endings: [Campus, District]
  # A namesake smaller than this share of the largest is not offered, unless its name is the same.
  plausible_share: 0.05

  spellings: {u: university, univ: university, saint: st, mount: mt, fort: ft,
              technical: tech, technological: tech, universidad: university}

  # How the start of a name is shortened: "UC Davis".
  openings:
    California State University: [Cal State, CSU]
    California State Polytechnic University: [Cal Poly]
    Colorado State University: [CSU]
    CUNY: [""]
    Indiana University: [IU]
    Louisiana State University: [LSU]
    Ohio State University: [OSU]
    Pennsylvania State University: [Penn State]
    Southern Illinois University: [SIU]
    State University of New York: [SUNY]
    SUNY College: [SUNY]
    SUNY: [""]
    United States: [US]
    University of Alabama: [UA]
    University of Arkansas: [UA]
    University of California: [UC]
    University of Colorado: [CU]
    University of Connecticut: [UConn]
    University of Hawaii: [UH]
    University of Houston: [UH]
    University of Louisiana: [UL]
    University of Maine: [UMaine]
    University of Massachusetts: [UMass]
    University of Michigan: [UM, UMich]
    University of Minnesota: [UMN]
    University of North Carolina: [UNC]
    University of Pittsburgh: [Pitt]
    University of Puerto Rico: [UPR]
    University of South Carolina: [USC]
    University of Tennessee: [UT]
    University of Texas: [UT]
    University of Washington: [UW]
    University of Wisconsin: [UW]

  # Lists of institutions that have a name and do not change.
  groups:
    the Ivy League:
      said: [ivy league, ivy, ivies, ivys]
      ids: [130794, 166027, 182670, 186131, 190150, 190415, 215062, 217156]
    the University of California's ten campuses:
      said: [uc system, university of california system, "(uc|university of california) (campus|campuses|schools)", ucs]
      ids: [110635, 110644, 110653, 110662, 110671, 110680, 110699, 110705, 110714, 445188]
    the five federal service academies:
      said: [service academies]
      ids: [128328, 130624, 164155, 197027, 197036]
