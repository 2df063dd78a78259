bachelors_rate:
  title: Share with a bachelor's degree or higher
  definition: People with a bachelor's degree or higher, as a percent of those aged 25 and over.
  unit: percent
  aggregate: mean
  single: &unpooled That figure is given for each place, and cannot be pooled. Ask for each place's own.
  instead: [{use: pooled_bachelors_rate, several: true}]
  subject: share of adults 25 and over with a bachelor's degree or higher
  sources:
    - {table: figures, value: bachelors_rate, margin: bachelors_rate_moe}
pooled_bachelors_rate:
  title: Share with a bachelor's degree or higher
  definition: People with a bachelor's degree or higher, as a percent of those aged 25 and over.
  unit: percent
  listed: false
  of: {measure: with_bachelors}
  over: {measure: adults_25_and_over}
  subject: share of adults 25 and over with a bachelor's degree or higher

with_bachelors:
  title: Adults with a bachelor's degree or higher
  subject: "number of adults 25 and over with a bachelor's degree or higher"
  unit: people
  sources:
    - {table: figures, value: with_bachelors, margin: with_bachelors_moe}

high_school_rate:
  title: Share who finished high school
  definition: People with a high school diploma, its equivalent or more, as a percent of those aged 25 and over.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_high_school_rate, several: true}]
  subject: share of adults 25 and over who finished high school
  sources:
    - {table: figures, value: high_school_rate, margin: high_school_rate_moe}
pooled_high_school_rate:
  title: Share who finished high school
  definition: People with a high school diploma, its equivalent or more, as a percent of those aged 25 and over.
  unit: percent
  listed: false
  of: {measure: with_diploma}
  over: {measure: adults_25_and_over}
  subject: share of adults 25 and over who finished high school

with_diploma:
  title: Adults who finished high school
  subject: "number of adults 25 and over who finished high school"
  unit: people
  sources:
    - {table: figures, value: with_diploma, margin: with_diploma_moe}

adults_25_and_over:
  title: Adults aged 25 and over
  unit: people
  listed: false
  sources:
    - {table: figures, value: adults_25_and_over, margin: adults_25_and_over_moe}

unemployment_rate:
  title: Unemployment rate
  definition: The unemployed, as a percent of the civilian labor force.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_unemployment_rate, several: true}]
  assumption: This is the survey's rate, which differs from the official one of the Bureau of Labor Statistics.
  sources:
    - {table: figures, value: unemployment_rate, margin: unemployment_rate_moe}
pooled_unemployment_rate:
  title: Unemployment rate
  definition: The unemployed, as a percent of the civilian labor force.
  unit: percent
  listed: false
  of: {measure: unemployed}
  over: {measure: civilian_labor_force}

unemployed:
  title: Unemployed people
  subject: "number of unemployed people"
  unit: people
  sources:
    - {table: figures, value: unemployed, margin: unemployed_moe}

employed:
  title: Employed people
  subject: "number of employed civilians"
  unit: people
  sources:
    - {table: figures, value: employed, margin: employed_moe}

civilian_labor_force:
  title: Civilian labor force
  subject: "number of people in the civilian labor force"
  unit: people
  sources:
    - {table: figures, value: civilian_labor_force, margin: civilian_labor_force_moe}

participation_rate:
  title: Labor force participation rate
  definition: People who work or look for work, as a percent of those aged 16 and over.
  unit: percent
  aggregate: mean
  single: *unpooled
  instead: [{use: pooled_participation_rate, several: true}]
  sources:
    - {table: figures, value: participation_rate, margin: participation_rate_moe}
pooled_participation_rate:
  title: Labor force participation rate
  definition: People who work or look for work, as a percent of those aged 16 and over.
  unit: percent
  listed: false
  of: {measure: labor_force}
  over: {measure: adults_16_and_over}

labor_force:
  title: Labor force
  subject: "number of people in the labor force"
  unit: people
  sources:
    - {table: figures, value: labor_force, margin: labor_force_moe}

adults_16_and_over:
  title: People aged 16 and over
  unit: people
  listed: false
  sources:
    - {table: figures, value: adults_16_and_over, margin: adults_16_and_over_moe}

mean_commute:
  title: Mean travel time to work
  definition: One way, among workers who do not work from home.
  subject: mean travel time to work (in minutes)
  unit: minutes
  aggregate: mean
  single: *unpooled
  sources:
    - {table: figures, value: mean_commute, margin: mean_commute_moe}
