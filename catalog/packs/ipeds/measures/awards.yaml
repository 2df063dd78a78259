awards:
  title: Degrees and certificates awarded
  definition: >-
    Awards conferred from July to June, by level and field of study (major). A person who earns two
    counts twice.
  assumption: Degrees are counted by first major.
  unit: awards
  period: past_year
  who: students
  defaults: {major: first}
  nouns: {award_level: degrees and certificates}
  subject: number of {award_level field major} awarded[ to {who}]
  says: "{where} awarded {figure} {award_level field major}[ to {who}]"
  joint: idx_c
  over_time: flow
  omits_zeros: true
  sources:
    - table: c_a
      years: -2007
      value: c{}
      columns: old_race_and_sex
      rows: &old {cipcode: fields, majornum: majors, awlevel: old_award_levels}
    - {table: c_a, years: 2008-2009, value: "c{}", columns: unchanged_award_race_and_sex, rows: *old}
    - {table: c_a, years: 2008-2009, value: "dvc{}", columns: derived_race_and_sex, rows: *old}
    - table: c_a
      years: 2010-2010
      value: c{}
      columns: unchanged_award_race_and_sex
      rows: &from_2010 {cipcode: fields, majornum: majors, awlevel: award_levels_2010}
    - {table: c_a, years: 2010-2010, value: "dvc{}", columns: derived_race_and_sex, rows: *from_2010}
    - {table: c_a, years: 2011-2019, value: "c{}", columns: award_race_and_sex, rows: *from_2010}
    - table: c_a
      years: 2020-
      value: c{}
      columns: award_race_and_sex
      rows: {cipcode: fields, majornum: majors, awlevel: award_levels_2020}

completers:
  title: People who completed a degree or certificate
  definition: Graduates from July to June, each counted once however many awards they earned.
  unit: people
  period: past_year
  who: students
  nouns: {award_level: degrees or certificates}
  subject: number of {who} who earned {award_level}
  says: "{figure} {who} earned {award_level} at {where}"
  joint: idx_c
  omits_zeros: true
  sources:
    - {table: c_b, years: 2012-, value: "cs{}", columns: race_and_sex}
    - &by_level
      table: c_c
      years: 2012-
      value: cs{}
      columns: race_or_sex
      rows:
        awlevelc:
          dimensions: [award_level]
          cells: {certificate: [1, 2, 11, 12], associate: 3, bachelors: 5, masters: 7, doctorate: 9,
                  graduate_certificate: 10}
    - <<: *by_level
      columns:
        dimensions: [age]
        cells: {all: totlt, under_18: und18, 18_to_24: "18_24", 25_to_39: "25_39", 40_and_over: abv40,
                unknown: unkn, under_25: [und18, "18_24"], 25_and_over: ["25_39", abv40]}
