# Words that get a question back, and subjects that get a refusal.

vague:
  elite:
    said:
      [elite, prestigious, top tier, "[highly] selective", good, top ranked, competitive, exclusive, famous,
       well known, high quality, impressive, renowned, reputable, name brand, major universities, mid tier,
       second tier]
    ask: Which colleges count as elite?
    options: [the Ivy League, R1 universities, colleges with an acceptance rate under 20%]
  small:
    said: [small, tiny, little]
    ask: How small is small?
    options: ["colleges with fewer than 1,000 students", "colleges with fewer than 5,000 students"]
  large:
    said: [large, big, huge, massive, giant, mega]
    ask: How large is large?
    options: ["colleges with at least 10,000 students", "colleges with at least 20,000 students"]
  midsize:
    said: ["(midsize|midsized|mid size|mid sized|medium size|medium sized)"]
    ask: What size is that?
    options: ["colleges with between 5,000 and 15,000 students"]
  wealthy:
    said: [wealthy, rich, well endowed]
    ask: How large an endowment counts?
    options: [colleges with an endowment of at least $1 billion]
  generous:
    said: ["[most] generous", generosity, stingy, stingiest]
    ask: By which measure of aid?
    options: [average institutional grant to full-time freshmen, net price]
  overview:
    said:
      ["(anything|something) (interesting|notable|newsworthy)", snapshot, rundown, "the (deal|story) with"]
    ask: Which figure would you like?
    options: [enrollment, acceptance rate, graduation rate, tuition and fees]
  struggling:
    said:
      [struggling, in trouble, troubled, at risk, failing, thriving, booming, healthy, hurting, successful,
       "(doing|performing|faring) [well|badly|poorly|ok|okay|better|worse]", "(going on|happening) (with|at)",
       in crisis, "in (good|bad) shape", in danger, on the brink, distressed, vulnerable, shaky, ailing,
       flourishing, underperforming, mediocre, strongest, weakest, healthiest, "(hardest|worst) hit",
       "hit [the] hardest", "fare[d]", "(hold|held|holding) up"]
    ask: By what measure?
    options: [change in enrollment over the last five years, graduation rate, acceptance rate, total revenue]
  affordable:
    said:
      [affordable, affordability, expensive, cheap, pricey, "how much (do|did) students pay", inexpensive,
       costly, low cost, overpriced, "[a] (good|great|better|best) (deal|value|buy)", "bargain[s]",
       "worth (it|the money|the price)"]
    ask: By which price?
    options: [tuition and fees, net price, total cost of attendance]
  diverse:
    said: [diverse, diversity, "demographic[s]"]
    ask: Which breakdown?
    options: [enrollment by race, enrollment by sex, enrollment by age]
  minority:
    said: ["minorit(y|ies)", of color, underrepresented, urm, bipoc, poc, nonwhite]
    ask: Which groups should count?
    options:
      [Black or Hispanic, "Black, Hispanic or American Indian",
       "Black, Hispanic, Asian, American Indian, Pacific Islander or multiracial"]
  low_income:
    said: [low income, poor, needy, lower income, disadvantaged, working class]
    when: [students, student_level, entities, enrollment, graduation, share]
    unless: [net_price]
    ask: IPEDS has no count of low-income students. Will Pell grant recipients do?
    options: [Pell recipients]
  nontraditional:
    said: [nontraditional, non traditional, older, adults]
    ask: Which students count?
    options: [aged 25 and over, part-time]
  sat:
    said: ["(total|combined|composite) sat"]
    ask: IPEDS reports the two sections of the SAT apart. Which one?
    options: [SAT math, SAT reading and writing]
  four_year_rate:
    said: ["public (4|four) (year|yr) (graduation|grad) rate[s]"]
    ask: Is that the rate at four-year colleges, or the share who finish in four years?
    options:
      [six-year graduation rate at public four-year colleges, on-time graduation rate at public colleges]
  six_years_at_two_year:
    said: ["[within|in|after] (6|six) (year|years|yr)", "(6|six) yrs"]
    when: [community_college]
    ask: IPEDS follows community college students for three years, or for eight. Which rate?
    options: [three-year graduation rate, eight-year completion rate]
  span_of_years:
    said: ["(2|two|4|four) (year|yr) (trend|change|growth|decline|drop|increase)", "for (2|two|4|four) years"]
    ask: Is that a length of time, or a kind of college? Ask again with the years, or with “colleges”.
    options: []
  spending_on_colleges:
    said:
      ["(spend|spends|spent|spending) on [its|public|its public] (higher education|higher ed|colleges|universities)",
       "(state|states) (spend|spends|spent)", "higher (education|ed) spending"]
    ask: Is that what the state gives its colleges, or what the colleges spend?
    options: [state appropriations, total expenses]
  grants: &grants
    said: ["grant[s]"]
    when: [amount, total, received]
    unless: [students, student_level, awarded, average, share, per_recipient]
    ask: The measures have grants to students, not research or other grants to a college. Will that do?
    options: [grant aid]
  grants_of_a_state:
    said: ["grant[s]"]
    when: [state]
    unless: [students, student_level, entities, average, share, per_recipient]
    ask: Is that the state's own grants, or grants from every source at its colleges?
    options: [state grant aid, grant aid]
  federal_grants: {<<: *grants, said: ["federal grant[s]"], options: [federal grant aid]}
  state_grants: {<<: *grants, said: ["state [or local|and local|local] grant[s]"], options: [state grant aid]}
  south:
    said: ["the [deep] south", the northeast, the west, "the (east|west) coast"]
    ask: IPEDS uses the regions of the Bureau of Economic Analysis. Which one?
    options: [Southeast, Southwest, New England, Mid East, Far West, Rocky Mountains]
  pandemic:
    said: ["[the] (pandemic|covid|covid 19)"]
    ask: Which year marks the pandemic? Fall 2019 is the last count before it.
    options: [fall 2019, fall 2020]
  all_online:
    said: [all online]
    ask: Is that those who study only online, or all who take an online course?
    options: [fully online, at least partly online]
  budget:
    said: ["[annual|operating] budget[s]"]
    ask: IPEDS has what was spent and taken in, not budgets. Which one?
    options: [total expenses, total revenue]
  finances:
    said: [finances, financials]
    ask: Which figure?
    options: [total revenue, total expenses, endowment]
  transfers:
    said:
      ["(community|junior|two year|2 year) college (transfer|transfers|transfer students) to",
       "(community|junior|two year|2 year) college students (transfer|transferred)"]
    ask: IPEDS counts new transfers at each college, and the share of a class that transfers out. Which one?
    options: [transfer-out rate at public two-year colleges, transfer students at four-year colleges]
  keeping:
    said: ["(state|states) (keep|keeps|kept|retain|retains|retained)"]
    ask: Is that its colleges' retention rate, or residents who enroll at home? Ask again with “retention”, or a state.
    options: []
  two_year_rate:
    said: ["(2|two) (year|yr) (graduation|grad) rate[s] (at|for|of)"]
    ask: The measures follow two-year students for three years, which is 150% of normal time. Will that do?
    options: [three-year graduation rate]
  instructors:
    said: ["instructor[s]"]
    ask: Is that those with the rank of instructor, or all instructional staff?
    options: [the rank of instructor, instructional staff]
  scholarships:
    said: ["scholarship[s]"]
    ask: Is that the college's own grants, or grants and scholarships from every source?
    options: [institutional grants, grant aid]
  la:
    said: [la]
    ask: Does LA mean Louisiana?
    options: [Louisiana]
  cc:
    said: [cc]
    ask: What does CC stand for here?
    options: [community colleges, by Carnegie class]

# Subjects that people ask about and that the measures do not cover, by what to tell them.
lacks:
  IPEDS has nothing on what students earn or do after college; the College Scorecard has earnings.:
    [earnings, job placement, "(employment|unemployment) rate[s]", "starting salar(y|ies)", roi,
     return on investment, alumni, "(graduate|graduates|grads|grad) (salary|salaries|make|earn)",
     "salar(y|ies) (of|for) (graduates|grads)", after graduation, after graduating]
  IPEDS has a year's borrowing, but not debt, repayment or default; Federal Student Aid publishes those.:
    ["default[s|ed]", "[student] [loan] debt", repayment, forgiveness, owe, delinquency]
  IPEDS has no pay for individuals, coaches or executives.:
    ["coach[es]", "president[s]", "chancellor[s]", "provost[s]", "dean[s]", ceo,
     "(highest|best|top|lowest) paid (professor|employee|faculty member)"]
  The measures cover nothing on athletics.: ["athlete[s]", "athletic[s]", football, basketball, ncaa, sports]
  IPEDS has nothing on crime or safety; the Campus Safety and Security survey does.:
    ["crime[s]", "sexual assault[s]", "arrest[s]", "shooting[s]", clery, title ix]
  IPEDS has percentiles of test scores, not averages. Ask for the 25th, the 75th or the median.:
    ["(average|avg|mean) (sat|act)"]
  IPEDS has no grades or published rankings.: [gpa, grades, us news, class rank]
  The measures do not split applicants by how they applied.:
    [legacy, legacies, "early (decision|action)", "wait[ ]list[ed]",
     "transfer (applicants|applications|acceptance|admissions)"]
  The measures do not group colleges this way. Name the colleges, and you can have the group remembered.:
    ["big (ten|10|12|twelve|east)", "pac (10|12)", "(hispanic|minority) serving", "hsi[s]",
     "(christian|jesuit) (colleges|schools|universities)", christian affiliated,
     "(cuny|suny|csu|cal state|california state university) (system|systemwide|campuses|colleges|schools)",
     "trade school[s]"]
  IPEDS does not report a university's own schools apart; it has degrees by field.:
    ["(business|engineering|nursing|journalism) school[s]"]
  The measures do not identify these students.:
    ["first (generation|gen)", undocumented, daca, lgbt, lgbtq, gay, transgender, homeless, "veteran[s]",
     disabled, disabilities, "brown students", american students, domestic, jewish, muslim, student parents,
     "(sophomore|junior|senior)s", "dual (enrollment|enrolled)"]
  IPEDS does not say which country international students come from.:
    [chinese, "from (china|india|korea|canada|mexico|nigeria)", indian students]
  IPEDS counts enrollment as undergraduate or graduate, not by the degree sought; it does count degrees awarded.:
    ["(master|masters|doctoral|doctorate|phd|bachelor|bachelors|associate|associates|certificate|mba) [degree|level] (student|students|candidates|enrollment)",
     degree students]
  IPEDS does not say where transfer students come from.: ["transfer[s|red|ring] [students] from"]
  IPEDS does not follow students who leave, so it has no dropout rate; it has retention and graduation rates.:
    ["dropout[s]", "(drop|dropped|dropping) out", attrition]
  IPEDS does not follow students who move; it has the home states of freshmen.:
    ["(students|people|freshmen|undergrads|graduates|grads|who) (move|moved|shift|shifted)",
     "(move|moved) (to|away|out)"]
  IPEDS counts students in the fall or over twelve months, not in other terms.: [spring, summer, winter]
  IPEDS covers colleges, not K-12 schools.:
    [k 12, "(high|elementary|middle) (school|schools|schoolers)", school districts]
  The measures count closures and openings, but not mergers.: [merged, mergers]
  I can read a state here, but not a county or metro area. Name the colleges instead.:
    ["count(y|ies)", metro area, metropolitan area, "(bay|metro) area"]
  IPEDS counts degrees by level and field, not by title.: ["(bs|ma|ms|bfa|mfa) degree[s]"]
  The data has no forecasts.: [will, going to be, "forecast[s|ed]", "project(ed|ion|ions)", "predict[ed|ion]"]
  The data gives figures, not causes.: [why]
