# Test scores were part of IC until 2013.

sat_math:
  title: SAT math score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: &score
    unit: score
    period: fall
    aggregate: mean
    one_per_entity: true
    inherent: {student_level: [first_time, undergraduate]}
    always_by: [percentile]
    joint: idx_adm
  subject: "{average}{percentile} SAT math score"
  notes: &sat_notes
    - {text: "The SAT was redesigned in 2016; scores from fall 2017 on are on a new scale.", across: [2017]}
    - &optional {text: Scores cover only the freshmen who chose to send them.}
  sources:
    - {table: adm, years: 2014-, value: "satmt{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "satmt{}", columns: median}
    - {table: ic, years: -2013, value: "satmt{}", columns: percentiles}

sat_reading:
  title: SAT reading and writing score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores (critical reading
    before 2017). A group's figure is the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} SAT reading and writing score"
  notes: *sat_notes
  sources:
    - {table: adm, years: 2014-, value: "satvr{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "satvr{}", columns: median}
    - {table: ic, years: -2013, value: "satvr{}", columns: percentiles}

act_composite:
  title: ACT composite score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} ACT composite score"
  notes: [*optional]
  sources:
    - {table: adm, years: 2014-, value: "actcm{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "actcm{}", columns: median}
    - {table: ic, years: -2013, value: "actcm{}", columns: percentiles}

act_math:
  title: ACT math score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} ACT math score"
  notes: [*optional]
  sources:
    - {table: adm, years: 2014-, value: "actmt{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "actmt{}", columns: median}
    - {table: ic, years: -2013, value: "actmt{}", columns: percentiles}

act_english:
  title: ACT English score
  definition: >-
    The 25th, 50th or 75th percentile among enrolled freshmen who sent scores. A group's figure is
    the unweighted mean of its institutions'.
  <<: *score
  subject: "{average}{percentile} ACT English score"
  notes: [*optional]
  sources:
    - {table: adm, years: 2014-, value: "acten{}", columns: percentiles}
    - {table: adm, years: 2022-, value: "acten{}", columns: median}
    - {table: ic, years: -2013, value: "acten{}", columns: percentiles}

# In IC the counts often disagree with the percents beside them, so they are read only from ADM.
sat_submitters:
  title: SAT submitters
  definition: >-
    Enrolled freshmen who submitted SAT scores, at institutions that require or consider them, from
    fall 2014 on.
  unit: students
  <<: &senders
    period: fall
    inherent: {student_level: [first_time, undergraduate]}
    joint: idx_adm
    notes:
      - text: Only colleges that require or consider test scores report who sent them.
        groups: true
  subject: number of enrolled freshmen who sent SAT scores
  says: "{figure} freshmen who enrolled at {where} sent SAT scores"
  sources:
    - {table: adm, years: 2014-, value: satnum}

sat_submission_rate:
  title: SAT submission rate
  definition: >-
    The percent of enrolled freshmen who submitted SAT scores. One institution's is the whole percent
    that it reports; a group's is pooled over those that report, from fall 2014 on.
  instead: [{alone: true, use: own_sat_submission_rate}]
  <<: &sat_rate
    <<: *senders
    unit: percent
    subject: share of enrolled freshmen who sent SAT scores
    says: "{figure} of the freshmen who enrolled at {where} sent SAT scores"
  of: {measure: sat_submitters}
  over: {measure: sat_freshmen}

own_sat_submission_rate:
  title: SAT submission rate
  definition: The percent of enrolled freshmen who submitted SAT scores, as reported.
  listed: false
  assumption: &rounded The share is the whole percent that the college reports.
  <<: *sat_rate
  aggregate: mean
  one_per_entity: true
  sources:
    - {table: adm, years: 2014-, value: satpct}
    - {table: ic, years: -2013, value: satpct}

sat_freshmen:
  title: Freshmen at institutions that report SAT scores
  listed: false
  unit: students
  period: fall
  sources:
    - {table: adm, years: 2014-, value: enrlt, where: satnum IS NOT NULL}

act_submitters:
  title: ACT submitters
  definition: >-
    Enrolled freshmen who submitted ACT scores, at institutions that require or consider them, from
    fall 2014 on.
  unit: students
  <<: *senders
  subject: number of enrolled freshmen who sent ACT scores
  says: "{figure} freshmen who enrolled at {where} sent ACT scores"
  sources:
    - {table: adm, years: 2014-, value: actnum}

act_submission_rate:
  title: ACT submission rate
  definition: >-
    The percent of enrolled freshmen who submitted ACT scores. One institution's is the whole percent
    that it reports; a group's is pooled over those that report, from fall 2014 on.
  instead: [{alone: true, use: own_act_submission_rate}]
  <<: &act_rate
    <<: *senders
    unit: percent
    subject: share of enrolled freshmen who sent ACT scores
    says: "{figure} of the freshmen who enrolled at {where} sent ACT scores"
  of: {measure: act_submitters}
  over: {measure: act_freshmen}

own_act_submission_rate:
  title: ACT submission rate
  definition: The percent of enrolled freshmen who submitted ACT scores, as reported.
  listed: false
  assumption: *rounded
  <<: *act_rate
  aggregate: mean
  one_per_entity: true
  sources:
    - {table: adm, years: 2014-, value: actpct}
    - {table: ic, years: -2013, value: actpct}

act_freshmen:
  title: Freshmen at institutions that report ACT scores
  listed: false
  unit: students
  period: fall
  sources:
    - {table: adm, years: 2014-, value: enrlt, where: actnum IS NOT NULL}
