# One request for each `composed` line of threads.jsonl, which has the right values.
t03-4:
  measures: [endowment]
  periods: [FY2022]
  filters: {state: [AL], control: [nonprofit]}
  per: enrollment
  thresholds: [{measure: enrollment, at_least: 1000}]
  rank: {}
t06-2:
  <<: &catholic
    measures: [enrollment]
    by: [institution]
    thresholds: [{filters: {religion: [catholic]}, periods: [2022]}]
  periods: [2019, 2022]
  change: percent
  then: [{summarize: median}]
t06-3:
  <<: *catholic
  periods: [2019 to 2022]
  then:
    - {compare: time, against: previous}
    - {keep: {less_than: 0}, throughout: true}
    - {summarize: count}
t06-5: {<<: *catholic, periods: [2019, 2022], change: difference, rank: {order: lowest}}
t09-2:
  measures: [faculty_salary]
  periods: [2022]
  filters: {institution: [216339], academic_rank: [professor], sex: [women]}
  then: [{combine: percent_of, with: {filters: {sex: [men]}}}]
t09-4:
  measures: [faculty]
  periods: [2022]
  filters: {institution: [216339], tenure: [tenured, tenure_track]}
  share: [tenure]
t12-3:
  measures: [institutions]
  periods: [2022]
  thresholds:
    - {measure: awards, filters: {award_level: [bachelors], field: ["23"]}, more_than: 0}
    - {measure: awards, filters: {award_level: [bachelors], field: ["11", "23"]}, gap: field, more_than: 0}
t12-5:
  measures: [awards]
  periods: [2019-20, 2022-23]
  filters: {award_level: [bachelors], field: ["11"], sex: [women]}
  share: [sex]
  change: difference
t15-2:
  measures: [enrollment]
  periods: [2022]
  filters: {home_state: [NJ], student_level: [first_time]}
  exclude: {state: [NJ]}
  by: [state]
  rank: {}
t18-3:
  measures: [retention_rate]
  periods: [2019, 2022]
  filters: {institution: [180461, 180489]}
  gap: institution
  change: difference
t18-4:
  measures: [retention_rate]
  periods: [2022]
  filters: {state: [MT], level: [four_year]}
  thresholds: [{measure: retention_cohort, at_least: 200}]
  rank: {find: 180461}
t21-1:
  <<: &largest
    measures: [enrollment]
    periods: [2022]
    exclude: {state: [DC]}
    rank: {limit: 1, within: [state]}
  then: [{keep: {exclude: {control: [public]}}}, {summarize: count}]
t21-2: {<<: *largest, then: [{rank: {order: lowest}}]}
t21-3:
  <<: *largest
  then:
    - {keep: {periods: [2018, 2022], change: difference, less_than: 0}}
    - {summarize: count}
t21-4: {<<: *largest, then: [{summarize: total}, {share: []}]}
t24-2:
  <<: &ohio
    measures: [state_appropriations]
    periods: [FY2022]
    filters: {state: [OH], control: [public], accounting: [gasb]}
  share: [thresholds]
  thresholds: [{rank: {limit: 1}}]
t24-3:
  <<: *ohio
  filters: {state: [OH], sector: [public_four_year], accounting: [gasb]}
  per: enrollment
  thresholds: [{measure: enrollment, at_least: 10000}]
  rank: {order: lowest}
t24-5:
  <<: *ohio
  by: [institution]
  then:
    - {keep: {more_than: 0}}
    - {combine: minus, with: {measure: tuition_revenue}}
    - {keep: {less_than: 0}}
    - {summarize: count}
t27-1: {measures: [enrollment], periods: [2022], filters: {state: [WA], city: [Spokane]}}
t27-2:
  measures: [enrollment]
  periods: [2022]
  filters: {state: [WA], city: [Spokane], institution: [235316]}
  share: [institution]
t27-4:
  measures: [enrollment]
  periods: [2022]
  filters: {state: [WA]}
  exclude: {city: [Seattle, Spokane]}
  rank: {}
t30-3:
  measures: [tuition]
  periods: [2023]
  filters: {state: [TX], sector: [nonprofit_four_year]}
  rank: {find: 223232}
t30-4:
  measures: [applications]
  periods: [2021 to 2023]
  filters: {institution: [223232]}
  then: [{summarize: mean}]
t30-5:
  measures: [enrollment]
  periods: [2022]
  filters: {state: [TX], religion: [plain_baptist, southern_baptist], institution: [223232]}
  share: [institution]
