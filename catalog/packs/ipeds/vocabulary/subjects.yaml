# The words that pick a measure. In a phrase, (a|b) is a choice and [a] is optional.

topics:
  students: ["student[s]", people, ppl, folks, kids, "learner[s]", individuals, persons, collegians, college goers]
  people: [people, ppl, folks, individuals, persons]
  enrolled: ["enrol[l|ls|led|ling]", "attend[s|ed|ing]", "stud(y|ying|ied)", "matriculat(e|ed)", showed up, enrollees, signed up, registered,
             "(go|goes|went|going) to (college|school)", "in (college|school)",
             "(take|takes|took|taking|attend|attended|attending) (classes|courses)", on the rolls, "serve[s|d]", "educate[s|d]",
             sign up]
  enrollment: ["[fall] (enrollment|enrolment)[s]", "[fall] (headcount|head count)[s]", "student (body|population) [size]",
               "[fall] census (enrollment|headcount)", fall census]
  headcount: ["headcount[s]", "head count[s]"]
  size: [size, "how (big|large)"]
  fall: ["[in the] fall [semester|term]"]
  twelve_months: ["(12|twelve) (month|months|mo)", unduplicated, "at (any|some) (point|time) [during|in] [the year]",
                  "[over|during|across] [the] (full|whole|entire) [academic|school] year", "(over|during) the (full|whole|entire)", year round, over the course of, over the year, "(over|during|across) the (12|twelve) months", "(12|twelve) month [reporting] period",
                  at least once, across all terms, year long, yearlong]
  # Of a year, but as often of a place, so it calls up no measure.
  whole: ["(for|in|across) the full", "across the (whole|entire)"]
  distinct: [unique, distinct]
  fte: ["fte[s]", "full time equivalent[s]", full time equivalency]
  annual: [annual, annually, yearly, a year, "(during|throughout) the year"]
  ratio: ["student[s] [to] (faculty|teacher|professor|instructor) ratio[s]",
          "students per (faculty|faculty member|professor|instructor|teacher)", ratio of students to faculty,
          "students (for every|for each|to each) (faculty member|professor|instructor|teacher)"]
  exist: ["operat(e|ed|ing)", "participat(e|ed|ing)", in operation, open, active, operational, up and running,
          "(participate|participated|participating) in"]
  title_iv: ["(award|awarded|awarding|take|took|taking|accept|accepted|offer|offered|eligible for|eligible to award|participate in|participated in) federal [student] [financial] aid [programs]",
             "(take|takes|took|taking) part in federal [student] [financial] aid [programs]",
             "(participating|participates) in federal [student] [financial] aid [programs]"]

  applications: ["application[s]", "applicant[s]", apps, "appl(y|ied|ying)", applicant pool, applies, "application (volume|pool)",
                 "(sought|seek|seeking) admission", "(try|tried) to get (in|into)"]
  applicants: ["applicant[s]"]
  filed: ["file[d]", "sent [in]", turned in, "attract[s|ed]", fielded, "garner[ed]", "extend[ed]", went out]
  arrived: ["(came|come|comes|coming|poured|rolled) in", "arrive[d]", "welcome[d]", "(bring|brings|brought|take|takes|took) in"]
  admitted: ["admit[s|ted]", "accept[s|ed]", acceptances, "(got|get|gets) in", "(got|get) into", let in, "(got|get) (accepted|admitted)",
             "(admission|admissions) offer[s]", "offer[s|ed] [of] admission", acceptance letters, admitting, accepting,
             "(getting|gotten) (in|into)", "(got|get) a yes", "(make|made) the cut", "(won|win|gain|gained|earned|granted) admission",
             "offer[ed] a (spot|place|seat)", "offered (spots|places|seats)", offers of acceptance,
             "(extend|extended|made|make) offers", "offers (extended|made)"]
  taken: ["take[s] [in]", "took [in]"]
  took_offer: ["(went on|go on|goes on|chose|choose|decided|opted) to (enroll|attend|matriculate)",
               "(subsequently|later|ultimately|eventually) (enrolled|enroll|attended)", "wound up (enrolling|attending)",
               "(said|say) yes", "(accepted|accept|took|take|took up) (the|their) offer[s]", actually came]
  odds: [odds, "chance[s]", likelihood]
  admissions: ["admission[s]"]
  acceptance: ["(acceptance|admit|admission|admissions|accept) (rate|rates|percentage)", selectivity, how selective,
               "(odds|chances) of getting (in|into)", "how (hard|easy|difficult|tough) (is|was) it to get (in|into)",
               "(acceptance|admit|accept) (pct|percent|%|ratio)", "admittance rate[s]", "rate of (admission|acceptance)",
               "how (picky|choosy|competitive|exclusive)", "(odds|chance|chances) of acceptance"]
  yield: ["yield[s]", enrollment yield]
  sat: [sat, sats]
  act: [act, "act composite", composite act]
  reading: [reading, verbal, "[evidence based] reading and writing", ebrw, erw, critical reading]
  math: [math]
  scores: ["[test] score[s|d]", "section [score|scores]"]

  received: ["receiv(e|es|ed|ing)", "get[s|ting]", got, "(take|takes|took|taking) [out]", "give[s|n] [out]", gave,
             "award[s|ed]", "collect[s|ed]", "(bring|brings|brought|took|take|takes) in", "(get|gets|got) in", "disburse[d]", "flow[s|ed]", "(got|get|received) one", "submit[ted]", drew, "(rely|relied) on",
             gotten, "taken (in|out)", "(pull|pulls|pulled|rake|raked|haul|hauled) in", "draw[s]", "obtain[s|ed]", secured,
             "(relies|relying|depend|depended) on", "(benefit|benefited) from", "(participate|participated|participating) in",
             "(walk|walked) away with", "(taking|take|took) on"]
  paid_out: ["(hand|hands|handed|pay|pays|paid|dole|doled) out", "distribute[d]", "provide[d]", granted]
  generated: ["generate[s|d]", "book[ed]", "earn[s|ed]"]
  per_recipient: ["per (recipient|borrower)"]
  awarded: ["award[s|ed|ing]", "confer[s|red|ring]", granted, "(hand|handed|hands|give|gave|given) out", "produce[s|d|r|rs]", production, minted, "issue[d]",
            "bestow[ed]", "(turn|turns|turned|churn|churned|crank|cranked|pump|pumped) out", mint, output, conferrals, conferred upon,
            producing]
  earned: ["earn[s|ed|ing]", "complet(e|ed|es|ing)", "finish[es|ed|ing]", graduated, graduating, "graduate[d] with", "attain[ed]",
           "obtain[s|ed]", "(complete|completed|finish|finished) their (program|programs|studies)",
           "(went on|go on|managed) to graduate", "(made|make) it to graduation", successfully completed, "(finish|finished) up",
           "(walk|walked) away with"]
  credentials: ["degree[s] (and|or) certificate[s]", "certificate[s] (and|or) degree[s]", "credential[s]", completions, awards, "an award", diplomas]
  graduates: [graduates, grads, completers]
  majors: ["major[s|ed]", "program[s]"]

  retention: [retention, "(first|freshman) to (second|sophomore) [year] retention", "retain[s|ed]", "(came|come|comes|coming) back", "return[s|ed|ing]",
              "(return|returned|returning|came back|come back) for [a|their] (second|sophomore) year", "re enroll[ed]", "reenroll[ed]",
              "(stick|stuck) around", "(1|one) year retention", second year retention,
              "(return|returned|came back|come back) (the next|the following) (fall|year)",
              "(return|returned|came back|come back) as sophomores",
              "(stay|stayed|return|returned|came back|come back) for ((a|their) (second|2 nd) (year|fall)|year two)",
              "(make|made) it to (sophomore|a second) year", "returned the subsequent (fall|year)"]
  graduation: ["(graduation|grad|completion) (rate|rates|percentage)", graduation,
               "graduation rate[s] from [the] first institution attended"]
  six_years: ["[within|in|after] (6|six) (year|years|yr)", "(6|six) yrs",
              "(6|six) years (out|or less|or fewer|after entry|after starting|of entry)", "by (year six|the sixth year)",
              "at the (6|six) year mark"]
  three_years: ["[within|in|after] (3|three) (year|years|yr)", "(3|three) yrs",
                "(3|three) years (out|or less|or fewer|after entry|after starting|of entry)"]
  eight_years: ["[within|in|after] (8|eight) (year|years|yr)", outcome measures, "(8|eight) yrs",
                "(8|eight) years (out|or less|or fewer|after entry|after starting|of entry)"]
  on_time: [on time, "(within|in) (4|four) years", "100 (%|percent) [of] [normal] time", "(within|in) (4|four) years or (less|fewer)",
            "within [the] normal time", on schedule]
  time_and_a_half: ["[within] 150 (%|percent) [of] [the] [normal|expected] [time]",
                    "[within] 150 (%|percent) of (program time|normal time to completion|normal program time)", time and a half]
  any_award: ["any (award|credential|degree or certificate)", "[counting] all degree [and|or] certificate (seekers|seeking)"]
  bachelors_seekers: ["(bachelor|bachelors) [degree] (seeking|seekers)", "seeking a (bachelor|bachelors) [degree]"]
  transfer_out: ["transfer[red|s] out", transfer rate]
  entering: ["enter[ed|ing]", "start[ed|ing]", began, "cohort[s]", class, entrants, begin, begun, entry, starters, intake]
  cohort_size: [cohort size, "size of the [adjusted] cohort", adjusted cohort]

  tuition: ["tuition[s] [and|plus|+] [required|mandatory] [fees]", "tuition (with|w|including) [required|mandatory] fees",
            "tuition bill[s]"]
  published: [published, sticker, "(sticker|list) price[s]", "price tag[s]", listed, advertised, stated, rack rate, asking price]
  charged: ["charge[s|d]", "cost[s]", "price[s]", "pay[s]", paid, charging, "bill[s|ed]", "would (pay|cost)"]
  net_price: ["net (price|cost)[s]", "(price|cost) after [financial] (aid|grants)", "(students|families) (actually|really) pay",
              "net (price|cost) of attendance", "(price|cost) (after scholarships|after grants and scholarships|net of aid)",
              "after aid (price|cost)", "(pay|pays|paid) after [financial] (aid|grants|scholarships)"]
  with_grants: ["(getting|receiving|with|who got|who received|awarded|w) (grants|grant aid|grant or scholarship aid|aid)"]
  room_and_board: [room and board, "(food and housing|housing and food|dorms and meals|housing and meals)", room board,
                   "(housing|dorm|dorms|room) and (dining|food|meals|meal plan|meal plans)", food and lodging]
  on_campus: ["[living] on campus", "(live|lives|lived) on campus"]
  total_price: ["[total] cost of attendance", "total (price|cost) [of attendance]", "cost[s] to (attend|go to)", all in, coa, "(full|all in) (price|cost)",
                price of attendance, "total (sticker|annual) (price|cost)"]

  revenue: ["revenue[s]", receipts, revs, "revenue[s] and (investment return|other additions)"]
  all_sources: ["[from] all sources", from any source]
  expenses: ["expense[s]", "expenditure[s]", "spend[s|ing]", spent, "outlay[s]", "expend[ed]", "(shell|shelled|lay|laid) out",
             "expenses and [other] deductions", "(expenses|expenditures) incurred"]
  tuition_revenue: ["[net] tuition [and fee|and fees] (revenue|revenues|income)", "(revenue|revenues) from tuition [and fees]",
                    tuition receipts, "(money|income) from tuition [and fees]"]
  state_money: ["state (appropriation|appropriations|approps|funding|support|money|funds)", "(appropriations|funding|money) from the (state|legislature)",
                "state (subsidy|subsidies|approp)", "state (government|operating) (appropriation|appropriations|support)",
                "legislative appropriation[s]", "(support|appropriation) from the (state|legislature)",
                "(receive|received|get|got) from the state"]
  local_money: ["local (appropriation|appropriations|funding|support)",
                "local government (appropriation|appropriations|funding|support)"]
  federal_money: ["federal appropriation[s]"]
  instruction: [instruction, instructional, teaching]
  research: [research, r and d]
  student_services: [student services]
  administration: [institutional support, administration, administrative]
  endowment: ["endowment[s] [assets|fund|funds]", endowment market value, "market value of [the|its] endowment[s] [assets|funds]",
              "endowment (balance|holdings)", "endowment[s] valued at"]
  year_end: ["[at] [the] (end|close) of [the]", "(year end|end of year|yearend)", ended, ending, closed out, fiscal year end]
  standards: ["(standard|standards|rules|accounting|form|accounting standards)", reporting]

  employees: ["employee[s]", "staff[ers|ing]", "worker[s]", workforce, staff members, personnel, faculty and staff]
  employed: ["employ[s|ed|ing]", "work[s|ed|ing]", on the payroll, on payroll]
  teach: ["teach[es]", taught]
  faculty: ["faculty [member|members]", "instructional (staff|faculty)", "teaching (staff|faculty)", "professor[s]", "prof[s]",
            teaching faculty members, "instructional (staffers|employees|personnel|staff members)"]
  nonmedical: [nonmedical, non medical, "(excluding|not counting|not including|without|outside|outside of|except) (medical|med) [school|schools]",
               "(medical|med) school[s] excluded", "(medical|med) school[s] (left out|not counted|not included)",
               "(minus|leaving out|omitting) (medical|med) school[s]"]
  with_medical: ["(including|counting|with) (medical|med) [school|schools]", "(medical|med) school[s] included",
                 "[with] (medical|med) school[s] (counted|included)"]
  salary: ["salar(y|ies)", "pay[s|ing]", paid, "wage[s]", "earn[s|ed]", "make[s]", made, "paycheck[s]", "base (pay|salary)",
           "(take|takes|took|bring|brought) home", "(pull|pulls|pulled) down", "(get|gets|got) paid", earning, making,
           "(pull|pulls|pulled) in"]
  nine_months: ["[equated] [to] [a] (9|nine) (month|months|mo) [equated|equivalent] [contract|contracts|basis]", equated,
                "(9|nine) month terms", "adjusted to (9|nine) months"]

# Topics too general to change the subject of a thread: "what about Black students?"
general: [students, enrolled, received, awarded, earned, entering, fall, annual, scores, charged, majors, year_end]

# Filters that are part of a subject, and are left behind when a thread moves to another.
subject_filters: [aid_type, award_level, field, major, student_level, academic_rank, occupation, tenure, percentile,
                  residency, income, accounting, online]

# What can be "from" an institution and still be counted at it.
given_by_entities: [earned, awarded, received, credentials, graduates, graduation, award_level, aid_type, admitted]

# Words that make the year beside them the year of entry.
entry:
  before: [enter, entered, entering, start, started, starting, begin, began, begun, cohort]
  after: [cohort, class, entering, entry, entrants, freshmen, starting, starters, intake]

# What to offer when a question names no measure.
offers: [enrollment, acceptance_rate, graduation_rate, tuition, awards, endowment]
# What "largest" and "smallest" go by.
size: enrollment

# A measure is a candidate if all the words of one line of `when` are there ("a > b": in that
# order). Each is a topic, a dimension that is filtered on, or dimension=value. The first candidate
# that accounts for every word is chosen: by that line, by `allows`, or as a filter that it takes.
# `alone` marks measures mostly asked of one institution, so that a bare "Alabama" is asked about.
# `higher_is_better` lets "best" rank it. `narrower` is offered when only that can be answered.
measures:
  institutions: {when: [entities], allows: [exist, title_iv, fall]}

  admissions_yield:
    when: [yield, share admitted > enrolled, share admitted > took_offer]
    allows: [admissions, admitted, enrolled, students, fall]
    alone: true
  acceptance_rate:
    when: [acceptance, share admitted, share applicants > taken, odds admitted, odds admissions]
    allows: [applications, admitted, admissions, students, fall]
    alone: true
  admitted_enrolled: {when: [admitted > enrolled, admitted > took_offer], allows: [students, applications, fall]}
  admissions: {when: [admitted, count applications > admitted, count applicants > taken, count admissions],
               allows: [students, admissions, filed, fall]}
  applications: {when: [applications], allows: [admissions, students, received, filed, arrived, fall]}
  sat_math: {when: [sat math], allows: &scores [scores, students, enrolled, entering, fall], alone: true}
  sat_reading: {when: [sat reading], allows: *scores, alone: true}
  act_composite: {when: [act], allows: *scores, alone: true}

  retention_rate: {when: [retention], allows: [students, entering, fall], higher_is_better: true}
  eight_year_completion_rate:
    higher_is_better: true
    when: [eight_years graduation, eight_years share earned, eight_years share credentials, eight_years rate]
    allows: &cohort [students, entering, earned, credentials, received, any_award, fall]
  on_time_graduation_rate:
    higher_is_better: true
    when: [on_time graduation, on_time share earned, on_time share student_level=graduate]
    allows: &bachelors [students, entering, earned, received, bachelors_seekers, award_level=bachelors, fall]
  any_award_graduation_rate:
    higher_is_better: true
    when: [any_award graduation, any_award share earned]
    allows: [students, entering, earned, time_and_a_half, six_years, received, fall]
  bachelors_graduation_rate:
    higher_is_better: true
    when: [six_years graduation, six_years share earned, six_years rate, six_years share student_level=graduate,
           graduation bachelors_seekers, graduation award_level=bachelors,
           six_years share received award_level=bachelors, six_years share entering award_level=bachelors]
    allows: [students, entering, earned, received, bachelors_seekers, award_level=bachelors, time_and_a_half, fall]
  two_year_graduation_rate:
    higher_is_better: true
    when: [three_years graduation, three_years share earned, three_years share student_level=graduate]
    allows: &two_year [students, entering, time_and_a_half, received, any_award, fall]
  graduation_rate:
    higher_is_better: true
    when: [graduation, share earned time_and_a_half, share entering earned, share students > earned]
    allows: *two_year
  transfer_out_rate: {when: [transfer_out share, transfer_out rate], allows: [students, entering, time_and_a_half, fall]}
  bachelors_cohort: {when: [cohort_size], allows: [students, entering, bachelors_seekers, six_years, graduation]}

  net_price: {when: [net_price], allows: [students, with_grants, charged, annual, residency=in_state]}
  room_and_board: {when: [room_and_board], allows: &price [students, charged, on_campus, published, annual, fall]}
  cost_of_attendance: {when: [total_price], allows: *price}
  tuition_revenue:
    when: [tuition_revenue]
    allows: &finance [received, arrived, generated, standards, annual]
  published_tuition: {when: [published tuition, published], allows: [students, charged, annual, fall]}
  tuition: {when: [tuition], allows: [students, charged, annual, fall]}

  state_appropriations: {when: [state_money], allows: *finance}
  local_appropriations: {when: [local_money], allows: *finance}
  federal_appropriations: {when: [federal_money], allows: *finance}
  instruction_expenses: {when: [expenses instruction], allows: &spending [standards, annual]}
  research_expenses: {when: [expenses research], allows: *spending}
  student_services_expenses: {when: [expenses student_services], allows: *spending}
  institutional_support_expenses: {when: [expenses administration], allows: *spending}
  revenue: {when: [revenue], allows: [received, arrived, generated, all_sources, standards, annual]}
  expenses: {when: [expenses], allows: *spending, alone: true}
  endowment: {when: [endowment], allows: [year_end, size, standards], alone: true}

  aid_share:
    when: [aid_type share, aid_type rate]
    <<: &aid
      allows: [students, received, paid_out, annual]
      narrower: [Federal loans only, Full-time freshmen only]
  aid_average: {when: [aid_type average, aid_type average size, aid_type per_recipient], <<: *aid}
  aid_total: {when: [aid_type amount, total > aid_type > awarded], <<: *aid}
  aid_recipients:
    when: [aid_type count, aid_type students, aid_type student_level received,
           aid_type=pell student_level]
    <<: *aid
    allows: [students, received, paid_out, enrolled, headcount, annual]

  faculty_salary:
    higher_is_better: true
    when: [salary faculty, salary academic_rank, nine_months average faculty, nine_months average academic_rank]
    allows: [faculty, nine_months, nonmedical, annual, fall]
  nonmedical_faculty:
    when: [nonmedical faculty, nonmedical academic_rank]
    allows: &faculty [faculty, employed, teach, headcount, size, fall]
  faculty: {when: [faculty, academic_rank, tenure, people > teach], allows: [faculty, employed, teach, with_medical, headcount, size, fall]}
  employees: {when: [employees, occupation, employed people], allows: [employees, employed, headcount, size, fall]}

  completers:
    when: [graduates, students > earned, students > awarded credentials, students > awarded award_level,
           students > received award_level, students > received credentials, award_level > students > received,
           received > credentials > people, count > sex > earned > award_level]
    allows: [credentials, earned, graduates]
  awards:
    when: [award_level, credentials, field awarded, field graduates, field earned students, field earned, field earned majors,
           award_level > students, credentials > students,
           students > earned field, students > received award_level field]
    allows: [awarded, earned, received, credentials, annual]

  student_faculty_ratio: {when: [ratio], allows: [fall]}
  fte_enrollment: {when: [fte], allows: [students, enrolled, enrollment, twelve_months, whole, annual]}
  twelve_month_enrollment:
    when: [twelve_months, annual enrollment, annual enrolled]
    allows: [students, enrolled, enrollment, distinct, whole, annual]
  enrollment:
    when: [enrollment, students, enrolled, size, student_level, count race, count sex, count online, count age, count attendance,
           count home_state, student_level=first_time entering, student_level=first_time arrived,
           student_level=transfer arrived,
           share race, share sex, share online, share age, share attendance, recent_graduate]
    allows: [students, enrolled, enrollment, size, fall]
    narrower: [Freshmen only]

rewrites:
  "most (selective|competitive)": lowest acceptance rate
  "(hardest|toughest) to get (in|into)": lowest acceptance rate
  "least selective": highest acceptance rate
  "easiest to get (in|into)": highest acceptance rate
  "(most expensive|priciest|costliest)": highest tuition
  "(least expensive|cheapest)": lowest tuition
  "(richest|wealthiest)": highest endowment
  "(best|top|highest) (paid|paying)": highest salary
  "(worst|lowest) (paid|paying)": lowest salary
  "most (popular|common) (major|field|degree)": top field by credentials
  "most (popular|common) (majors|fields|degrees)": top fields by credentials
  "(4|four) (year|yr) (graduation|grad|completion)": on-time graduation
  transfer rate: transfer-out rate
  "(freshman|freshmen|entering|incoming|first year) class size": number of freshmen
  "transfers (came|come) in": transfers
  "(act range|middle 50 act)": ACT scores
  "recipient[s]": students receiving
  "(ma|ms) degree[s]": master's degrees
  "(ba degree|ba degrees|bs degree|bs degrees|bas)": bachelor's degrees
  "(more|less) selective": change in acceptance rate
  "(students|people) graduate": students graduated
  graduate from: graduated from
  "latina[s]": Hispanic women
  "adjunct[s] [faculty|professors|instructors]": part-time faculty
  "(ftft|ft ft)": first-time full-time
  "mba[s]": master's degrees in business administration
  "bsn[s]": bachelor's degrees in registered nursing
  "(law degree|law degrees|jd|jds|jd degrees|juris doctor degrees)": doctorates in CIP 22.0101
  "(medical degree|medical degrees|md degrees|mds)": doctorates in CIP 51.1201
  "gender (pay|salary|wage) gap": salary gap men minus women
  "gender gap": gap men minus women
  per pupil: per student
  "[on a] per (student|pupil) basis": per student
  "(for each|for every) student": per student
  "(stiffest|heaviest) tuition": highest tuition
  "(hardest|toughest|most difficult)": lowest odds
  easiest: highest odds
  "(pickiest|choosiest|most exclusive)": lowest acceptance rate
  least competitive: highest acceptance rate
  "(started out|first enrolled)": started
  "(raise|raises|raised) [its|their] tuition": increased tuition
  "(awardees|beneficiaries)": students receiving
  degree earners: students who earned degrees
  "(undergrad|undergraduate) (population|body)": undergraduate enrollment
  "per (undergrad|undergraduate) (borrower|recipient)": per recipient for undergraduates
  "pell [grant] (funds|funding|volume|disbursements|spending)": Pell dollars
  loan volume: loan dollars
  "(upper|third) quartile": 75th percentile
  "(lower|first) quartile": 25th percentile
  faculty earnings: faculty salary

# Like rewrites, but a filter in one gives way to any that the question spells out.
hints:
  "borrow[ed|ing]": received loans
  "borrower[s]": students with loans

# Stated when the phrase is used.
assumes:
  "(professor|prof)[s]": Professors are taken to be instructional staff of all ranks.
  "instructor[s]": Instructors are those who hold that rank.
  "adjunct[s] [faculty|professors|instructors]": Adjuncts are taken to be part-time instructional staff.
  "(most expensive|priciest|costliest|least expensive|cheapest)": Price is tuition and fees before aid.
  "(richest|wealthiest)": Wealth is the endowment.
  "state (funding|support|money|funds)": State funding is taken to be operating appropriations.
  "[aged|age|ages] over 25": Over 25 is taken to mean 25 and over.
  "adult (students|learners)": Adult students are those aged 25 and over.
  computer science: Computer science is the whole family of computer and information sciences (CIP 11).
  nursing: Nursing is registered nursing and its advanced fields (CIP 51.38), without practical nursing.
  online: Online means taking at least one course online.

vague:
  elite:
    said: [elite, prestigious, top tier, "[highly] selective", good, top ranked, competitive, exclusive, famous, well known,
           high quality, impressive, renowned, reputable, name brand]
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
    said: ["(anything|something) (interesting|notable|newsworthy)", overview, snapshot, rundown, key facts, the basics, "the (deal|story) with"]
    ask: Which figure would you like?
    options: [enrollment, acceptance rate, graduation rate, tuition and fees]
  struggling:
    said: [struggling, in trouble, troubled, at risk, failing, thriving, booming, healthy, hurting, successful,
           "(doing|performing|faring) [well|badly|poorly|ok|okay|better|worse]", "(going on|happening) (with|at)", in crisis, "in (good|bad) shape",
           in danger, on the brink, distressed, vulnerable, shaky, ailing, flourishing, underperforming, mediocre, strongest, weakest,
           healthiest, "(hardest|worst) hit", "hit [the] hardest", "fare[d]", "(hold|held|holding) up"]
    ask: By what measure?
    options: [change in enrollment over the last five years, graduation rate, acceptance rate, total revenue]
  affordable:
    said: [affordable, affordability, expensive, cheap, pricey, "how much (do|did) students pay", inexpensive, costly, low cost,
           overpriced, "[a] (good|great|better|best) (deal|value|buy)", "bargain[s]", "worth (it|the money|the price)"]
    ask: By which price?
    options: [tuition and fees, net price, total cost of attendance]
  diverse:
    said: [diverse, diversity, "demographic[s]"]
    ask: Which breakdown?
    options: [enrollment by race, enrollment by sex, enrollment by age]
  minority:
    said: ["minorit(y|ies)", of color, underrepresented, urm, bipoc, poc, nonwhite]
    ask: Which groups should count?
    options: [Black or Hispanic, "Black, Hispanic or American Indian",
              "Black, Hispanic, Asian, American Indian, Pacific Islander or multiracial"]
  low_income:
    said: [low income, poor, needy, lower income, disadvantaged, working class]
    ask: IPEDS has no count of low-income students. Will Pell grant recipients do?
    options: [Pell recipients]
  nontraditional:
    said: [nontraditional, non traditional, older]
    ask: Which students count?
    options: [aged 25 and over, part-time]
  sat:
    said: ["(total|combined|composite) sat"]
    ask: IPEDS reports the two sections of the SAT apart. Which one?
    options: [SAT math, SAT reading and writing]
  four_year_rate:
    said: ["public (4|four) (year|yr) (graduation|grad) rate[s]"]
    ask: Is that the rate at four-year colleges, or the share who finish in four years?
    options: [six-year graduation rate at public four-year colleges, on-time graduation rate at public colleges]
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
    said: ["(spend|spends|spent|spending) on [its|public|its public] (higher education|higher ed|colleges|universities)"]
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
  la:
    said: [la]
    ask: Figures are by state, not by city. Does LA mean Louisiana?
    options: [Louisiana]
  cc:
    said: [cc]
    ask: What does CC stand for here?
    options: [community colleges, by Carnegie class]

# Subjects that people ask about and that the measures do not cover, by what to tell them.
lacks:
  IPEDS has nothing on what students earn or do after college; the College Scorecard has earnings.:
    [earnings, job placement, "(employment|unemployment) rate[s]", "starting salar(y|ies)", roi, return on investment, alumni,
     "(graduate|graduates|grads|grad) (salary|salaries|make|earn)", "salar(y|ies) (of|for) (graduates|grads)", after graduation, after graduating]
  IPEDS has a year's borrowing, but not debt, repayment or default; Federal Student Aid publishes those.:
    ["default[s|ed]", "[student] [loan] debt", repayment, forgiveness, owe, delinquency]
  IPEDS has no pay for individuals, coaches or executives.:
    ["coach[es]", "president[s]", "chancellor[s]", "provost[s]", "dean[s]", ceo, "(highest|best|top|lowest) paid (professor|employee|faculty member)"]
  The measures cover nothing on athletics.: ["athlete[s]", "athletic[s]", football, basketball, ncaa, sports]
  IPEDS has nothing on crime or safety; the Campus Safety and Security survey does.:
    ["crime[s]", "sexual assault[s]", "arrest[s]", "shooting[s]", clery, title ix]
  IPEDS has percentiles of test scores, not averages. Ask for the 25th, the 75th or the median.:
    ["(average|avg|mean) (sat|act)"]
  IPEDS has no grades or published rankings.: [gpa, grades, us news, class rank]
  The measures do not split applicants by how they applied.:
    [legacy, legacies, "early (decision|action)", "wait[ ]list[ed]", "transfer (applicants|applications|acceptance|admissions)"]
  The measures do not group colleges this way. Name the colleges, and you can have the group remembered.:
    ["big (ten|10|12|twelve|east)", "pac (10|12)", "(hispanic|minority) serving", "hsi[s]", flagships, "(catholic|christian|religious|jesuit) (colleges|schools|universities)", roman catholic,
     "(cuny|suny|csu|cal state|california state university) (system|systemwide|campuses|colleges|schools)", "trade school[s]"]
  IPEDS does not report a university's own schools apart; it has degrees by field.:
    ["(business|engineering|nursing|journalism) school[s]"]
  The measures do not identify these students.:
    ["first (generation|gen)", undocumented, daca, lgbt, lgbtq, gay, transgender, homeless, "veteran[s]", disabled,
     disabilities, "brown students", american students, domestic, jewish, muslim, student parents, "(sophomore|junior|senior)s", "dual (enrollment|enrolled)"]
  IPEDS does not say which country international students come from.:
    [chinese, "from (china|india|korea|canada|mexico|nigeria)", indian students]
  IPEDS counts enrollment as undergraduate or graduate, not by the degree sought; it does count degrees awarded.:
    ["(master|masters|doctoral|doctorate|phd|bachelor|bachelors|associate|associates|certificate|mba) [degree|level] (student|students|candidates|enrollment)", degree students]
  IPEDS does not say where transfer students come from.: ["transfer[s|red|ring] [students] from"]
  IPEDS does not follow students who leave, so it has no dropout rate; it has retention and graduation rates.:
    ["dropout[s]", "(drop|dropped|dropping) out", attrition]
  IPEDS does not follow students who move; it has the home states of freshmen.:
    ["(students|people|freshmen|undergrads|graduates|grads|who) (move|moved|shift|shifted)", "(move|moved) (to|away|out)"]
  IPEDS counts students in the fall or over twelve months, not in other terms.: [spring, summer, winter]
  IPEDS covers colleges, not K-12 schools.: [k 12, "(high|elementary|middle) (school|schools|schoolers)", school districts]
  The measures have tuition and fees only together.: ["tuition (only|alone)", "(just|only) tuition", fees]
  The measures do not count closures or openings; they have the number of institutions in each year.:
    ["clos(ed|ures|ure|ings)", shut down, opened, merged, mergers]
  The data has no forecasts.: [will, going to be, "forecast[s|ed]", "project(ed|ion|ions)", "predict[ed|ion]"]
  The data gives figures, not causes.: [why]
