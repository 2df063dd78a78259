# The words for each topic; measures.yaml says which measure they pick.
# In a phrase, (a|b) is a choice and [a] is optional.

topics:
  students:
    ["student[s]", people, ppl, folks, kids, "learner[s]", individuals, persons, collegians, college goers,
     everyone who, anyone who]
  people: [people, ppl, folks, individuals, persons]
  enrolled:
    ["enrol[l|ls|led|ling]", "attend[s|ed|ing]", "stud(y|ying|ied)", "matriculat(e|ed)", showed up, enrollees,
     signed up, registered, "(go|goes|went|going) to (college|school)", "in (college|school)",
     "(take|takes|took|taking|attend|attended|attending) (classes|courses)", on the rolls, "serve[s|d]",
     "educate[s|d]", sign up, "on (its|their) rolls",
     "(enroll|enrolled|attend|attended) (classes|courses) at", enrolled for credit, were in attendance]
  enrollment:
    ["[fall] (enrollment|enrolment)[s]", "[fall] (headcount|head count)[s]",
     "student (body|population) [size]", "[fall] census (enrollment|headcount)", fall census,
     "(student|enrollment) (total|totals|count|counts)", snapshot enrollment]
  profile: [basics, profile, overview, "key (facts|figures|numbers)", at a glance]
  headcount: ["headcount[s]", "head count[s]"]
  size: [size, "how (big|large)"]
  fall: ["[in the] fall [semester|term]"]
  twelve_months:
    ["(12|twelve) (month|months|mo)", unduplicated, "at (any|some) (point|time) [during|in] [the year]",
     "[over|during|across] [the] (full|whole|entire) [academic|school] year",
     "(over|during) the (full|whole|entire)", year round, over the course of, over the year,
     "(over|during|across) the (12|twelve) months", "(12|twelve) month [reporting] period", at least once,
     across all terms, year long, yearlong, "at (any|some) (point|time) (between|over|from)", across the year,
     "[over] the whole of", "(year round|annual|yearly|full year) (headcount|head count)",
     "throughout the (academic|school) year", over the course]
  # Of a year, but as often of a place, so it calls up no measure.
  whole: ["(for|in|across) the full", "across the (whole|entire)"]
  distinct:
    [unique, distinct, different, individual, separate, unduplicated, "[each] (counted|counting) [only] once",
     "counting (each|every) (person|student|one) [only] once", "each (person|student) counted [only] once",
     "counting each [only] once", distinct individuals]
  fte:
    ["fte[s]", "full time equivalent[s]", full time equivalency, "full time equivalent (students|enrollment)",
     "on (a|an) (fte|full time equivalent) basis", full time equivalent terms]
  annual: [annual, annually, yearly, a year, "(during|throughout) the year", over the course of the full]
  ratio:
    ["student[s] [to] (faculty|teacher|professor|instructor) ratio[s]",
     "students per (faculty|faculty member|professor|instructor|teacher)", ratio of students to faculty,
     "students (for every|for each|to each) (faculty member|professor|instructor|teacher)",
     "students per (faculty|faculty member|instructor) ratio", "student (to|per) instructional staff ratio"]
  exist:
    ["operat(e|ed|ing)", "participat(e|ed|ing)", in operation, open, active, operational, up and running,
     "(participate|participated|participating) in", in existence, located, based,
     "(appear|appeared|listed) in the directory", "(could|can) be found", "remain[ed]"]
  closed: ["clos(e|ed|ures|ure|ings)", shut down, "(shut|closed) (its|their) doors", went out of business]
  opened: [opened, openings]
  title_iv:
    ["(award|awarded|awarding|take|took|taking|accept|accepted|offer|offered|eligible for|eligible to award|participate in|participated in) federal [student] [financial] aid [programs]",
     "(take|takes|took|taking) part in [the] federal [student] [financial] aid [programs]",
     "(participating|participates) in federal [student] [financial] aid [programs]",
     "(gave|give|hand|handed) out federal [student] [financial] aid",
     "(disbursed|disburse|offered) federal student aid",
     "eligible to (hand out|give out|offer|disburse|receive) federal [student] [financial] aid"]

  applications:
    ["application[s]", "applicant[s]", apps, "appl(y|ied|ying)", applicant pool, applies,
     "application (volume|pool)", "(sought|seek|seeking) admission", "(try|tried) to get (in|into)",
     "(put|puts) in (an application|applications)", "would be (students|freshmen)",
     "prospective (students|freshmen)"]
  applicants: ["applicant[s]"]
  filed:
    ["file[d]", "sent [in]", turned in, "attract[s|ed]", fielded, "garner[ed]", "extend[ed]", went out,
     sent out, "send [in]", volume]
  arrived:
    ["(came|come|comes|coming|poured|rolled) in", "arrive[d]", "welcome[d]",
     "(bring|brings|brought|take|takes|took) in", landed, "flowed (in|into)"]
  admitted:
    ["admit[s|ted]", "accept[s|ed]", acceptances, "(got|get|gets) in", "(got|get) into", let in,
     "(got|get) (accepted|admitted)", "(admission|admissions) offer[s]", "offer[s|ed] [of] admission",
     acceptance letters, admitting, accepting, "(getting|gotten) (in|into)", "(got|get) a yes",
     "(make|made) the cut", "(won|win|gain|gained|earned|granted) admission", "offer[ed] a (spot|place|seat)",
     "offered (spots|places|seats)", offers of acceptance, "(extend|extended|made|make) offers",
     "offers (extended|made)", "offers of admission (made|extended)", "(offered|granted) (entry|acceptance)",
     admission was offered to, "(result|resulted) in an offer"]
  made: ["(make|makes|made)"]
  rejected:
    ["reject[s|ed|ion|ions]", "(turn|turns|turned) (down|away)", denied, denials,
     "(were|was) not (admitted|accepted)",
     "(applications|applicants) minus (admits|admissions|offers|acceptances)"]
  selective:
    ["(without|with no|that do not have|lacking) [an] open (admission|admissions) [policy|policies]",
     "non open (admission|admissions)"]
  submitted: ["submit[ted|ting]", submitters, submission, "sent [in]"]
  taken: ["take[s] [in]", "took [in]"]
  took_offer:
    ["(went on|go on|goes on|chose|choose|decided|opted) to (enroll|attend|matriculate)",
     "(subsequently|later|ultimately|eventually) (enrolled|enroll|attended)",
     "wound up (enrolling|attending)", "(said|say) yes",
     "(accepted|accept|took|take|took up) (the|their) offer[s]", actually came,
     "(accepted|took) [an|the|their] offer[s] of admission", "actually (enrolled|attended|showed up)",
     "ended up (enrolling|attending)", "(turned|turn|converted) into enrollments", taken up,
     "(turn|turned|convert|converted) [admits] into enrolled students"]
  odds: [odds, "chance[s]", likelihood]
  admissions: ["admission[s]"]
  acceptance:
    ["(acceptance|admit|admission|admissions|accept) (rate|rates|percentage)", selectivity, how selective,
     "(odds|chances) of getting (in|into)", "how (hard|easy|difficult|tough) (is|was) it to get (in|into)",
     "(acceptance|admit|accept) (pct|percent|%|ratio)", "admittance rate[s]",
     "rate of (admission|acceptance)", "how (picky|choosy|competitive|exclusive)",
     "(odds|chance|chances) of acceptance",
     "[total] (admits|admitted|admissions|offers|acceptances) (over|divided by) [total] (applicants|applications|apps|applied)"]
  yield:
    ["yield[s]", enrollment yield,
     "[total] (enrolled|enrollees|enrollments) (over|divided by) [total] (admitted|admits|admissions|offers)"]
  sat: [sat, sats]
  act: [act, "act composite", composite act]
  act_english: [act english]
  reading:
    ["reading [and] writing", reading, verbal, "[evidence based] reading and writing", ebrw, erw,
     critical reading]
  math: [math]
  scores: ["[test] score[s|d]", "section [score|scores]"]

  received:
    ["receiv(e|es|ed|ing)", "get[s|ting]", got, "(take|takes|took|taking) [out]", "give[s|n] [out]", gave,
     "award[s|ed]", "collect[s|ed]", "(bring|brings|brought|took|take|takes) in", "(get|gets|got) in",
     "disburse[d]", "flow[s|ed]", "(got|get|received) one", "submit[ted]", drew, "(rely|relied) on", gotten,
     "taken (in|out)", "(pull|pulls|pulled|rake|raked|haul|hauled) in", "draw[s]", "obtain[s|ed]", secured,
     "(relies|relying|depend|depended) on", "(benefit|benefited) from",
     "(participate|participated|participating) in", "(walk|walked) away with", "(taking|take|took) on", taken,
     "(got|get|received|earned|earn) one", "(went|go|goes) out to", "(qualified|qualify) for", recipients of,
     in receipt of, receipt]
  paid_out:
    ["(hand|hands|handed|pay|pays|paid|dole|doled) out", "distribute[d]", "provide[d]", granted,
     "allocate[d]", "(pay|pays|paid) to"]
  generated: ["generate[s|d]", "book[ed]", "earn[s|ed]", "(derive|derived)", "raise[d]"]
  per_recipient:
    ["per (recipient|borrower)", "[total] dollars (over|divided by) (recipients|borrowers)",
     "[total] dollars (over|divided by) total (recipients|borrowers)"]
  awarded:
    ["award[s|ed|ing]", "confer[s|red|ring]", granted, "(hand|handed|hands|give|gave|given) out",
     "produce[s|d|r|rs]", production, minted, "issue[d]", "bestow[ed]",
     "(turn|turns|turned|churn|churned|crank|cranked|pump|pumped) out", mint, output, conferrals,
     conferred upon, producing, "(came|come|comes) out of", "(put|puts) out", handing out, given]
  earned:
    ["earn[s|ed|ing]", "complet(e|ed|es|ing)", "finish[es|ed|ing]", graduated, graduating, "graduate[d] with",
     "attain[ed]", "obtain[s|ed]", "(complete|completed|finish|finished) their (program|programs|studies)",
     "(went on|go on|managed) to graduate", "(made|make) it to graduation", successfully completed,
     "(finish|finished) up", "(walk|walked) away with",
     "(earned|earn|completed|finished|attained|obtained) (one|it|that degree|the degree|their degree)",
     completion, "(finished|completed|completing) (college|school)", got through, "had (that|the) degree"]
  credentials:
    ["degree[s] (and|or) certificate[s]", "certificate[s] (and|or) degree[s]", "credential[s]", completions,
     awards, "an award", diplomas, "(a|any) (formal|postsecondary) award",
     "awards of (any|all|every) (kind|kinds|level|levels|type|types)",
     "credential[s] of any (kind|type|level)", "an award of any (kind|type|level)",
     "(a|any) qualification [of any kind]"]
  graduates: [graduates, grads, completers]
  majors: ["major[s|ed]", "program[s]"]

  retention:
    [retention, "(first|freshman) to (second|sophomore) [year] retention", "retain[s|ed]",
     "(came|come|comes|coming) back", "return[s|ed|ing]",
     "(return|returned|returning|came back|come back) for [a|their] (second|sophomore) year", "re enroll[ed]",
     "reenroll[ed]", "(stick|stuck) around", "(1|one) year retention", second year retention,
     "(return|returned|came back|come back) (the next|the following) (fall|year)",
     "(return|returned|came back|come back) as sophomores",
     "(stay|stayed|return|returned|came back|come back) for ((a|their) (second|2 nd) (year|fall)|year two)",
     "(make|made) it to (sophomore|a second) year", "returned the subsequent (fall|year)", kept, "keep[s]",
     "(hold|held|hang|hung) (on to|onto)",
     "(return|returned|came back|come back|were back|still enrolled) (a|one) year later", were back,
     were retained, fall to fall retention, "(enrolled|enroll) again"]
  graduation:
    ["(graduation|grad|completion) (rate|rates|percentage)", graduation,
     "graduation rate[s] from [the] first institution attended"]
  six_years:
    ["[within|in|after] (6|six) (year|years|yr)", "(6|six) yrs",
     "(6|six) years (out|or less|or fewer|after entry|after starting|of entry)",
     "by (year six|the sixth year)", "at the (6|six) year mark",
     "(6|six) years (later|on|after|after entering|after enrolling)", "by the (6|six) year mark",
     "(in|within) (6|six) years or (less|fewer)"]
  five_years: ["[within|in|after] (5|five) (year|yr)", "(within|in|after) (5|five) (years|yrs)"]
  three_years:
    ["[within|in|after] (3|three) (year|years|yr)", "(3|three) yrs",
     "(3|three) years (out|or less|or fewer|after entry|after starting|of entry)"]
  eight_years:
    ["[within|in|after] (8|eight) (year|years|yr)", "(8|eight) yrs",
     "(8|eight) years (later|on|after|after entering|after enrolling)",
     "(8|eight) years (out|or less|or fewer|after entry|after starting|of entry)"]
  outcome_measures: ["outcome measures [survey|component]", om]
  still_enrolled: ["still enrolled [there]", "still enrolled at the same (college|school|institution)"]
  enrolled_elsewhere:
    ["[subsequently] enrolled (elsewhere|somewhere else)",
     "[subsequently] enrolled at another (college|school|institution)"]
  on_time:
    [on time, "(within|in) (4|four) years", "100 (%|percent) [of] [normal] time",
     "(within|in) (4|four) years or (less|fewer)", "within [the] normal time", on schedule, "(4|four) years later"]
  time_and_a_half:
    ["[within] 150 (%|percent) [of] [the] [normal|expected] [time]",
     "[within] 150 (%|percent) of (program time|normal time to completion|normal program time)",
     time and a half,
     "[within] (one and a half|1.5) times [the] (normal|expected|standard) (time|program length|length of the program)",
     "[within] 150 (%|percent) of [the] (normal|expected|standard|published) (program length|time to degree|completion time|time to completion)",
     "150 (%|percent) time", within time and a half,
     "[within] (one and a half|1.5) times [the] normal course length"]
  any_award:
    ["any (award|credential|degree or certificate)",
     "[counting] all degree [and|or] certificate (seekers|seeking)",
     "[counting] (every|all) degree [and|or] certificate seeker[s]",
     "(any|some) (degree|certificate) or (certificate|degree)", all award levels, all awards,
     "for any (award|credential)", "degree (and|or) certificate seekers"]
  bachelors_seekers:
    ["(bachelor|bachelors) [degree] (seeking|seekers)", "seeking a (bachelor|bachelors) [degree]",
     "(pursuing|working toward|aiming for|sought|seek) a (bachelor|bachelors) [degree]",
     "(bachelor|bachelors) [degree] (seeker|candidates)",
     "(bachelor|bachelors) or equivalent [degree] seeking",
     "(in|started|entered|began) a (bachelor|bachelors) [degree] program"]
  transfer_out: ["transfer[red|s] out", transfer rate]
  entering:
    ["enter[ed|ing]", "start[ed|ing]", began, "cohort[s]", class, entrants, begin, begun, entry, starters,
     intake, beginning, commenced,
     "(entering|starting|started|start|began|beginning|entered) (college|school)", adjusted, beginners,
     classes]
  cohort_size: [cohort size, "size of the [adjusted] cohort", adjusted cohort]

  tuition:
    ["tuition[s] [and|plus|+] [required|mandatory] [fees]",
     "tuition (with|w|including) [required|mandatory] fees", "tuition bill[s]"]
  tuition_only:
    ["tuition (only|alone)", "(just|only) tuition",
     "tuition (without|excluding|not counting|not including|no) [required|mandatory] fees"]
  fees: ["[required|mandatory|student] fees [alone|only]"]
  application_fee: ["(application|app) fee[s]", "(fee|cost|costs) to apply"]
  books: ["books [and] supplies [estimate|allowance|budget]", "(book|textbook) costs", books, textbooks]
  off_campus: ["[living] off campus [not with family]"]
  published:
    [published, sticker, "(sticker|list) price[s]", "price tag[s]", listed, advertised, stated, rack rate,
     asking price]
  charged:
    ["charge[s|d]", "cost[s]", "price[s]", "pay[s]", paid, charging, "bill[s|ed]", "would (pay|cost)",
     allowance, "estimate[d]", "(go|goes|went) for", "set (its|their)", "(run|runs|ran)", "face[d]",
     "(get|gets|got) charged"]
  net_price:
    ["net (price|cost)[s]", "(price|cost) after [financial] (aid|grants)",
     "(students|families) (actually|really) pay", "net (price|cost) of attendance",
     "(price|cost) (after scholarships|after grants and scholarships|net of aid)", "after aid (price|cost)",
     "(pay|pays|paid) after [financial] (aid|grants|scholarships)",
     "(price|cost) after [all] grants and scholarships", "after (grants|aid|grant aid|financial aid)",
     "out of pocket (price|cost)"]
  with_grants:
    ["(getting|receiving|with|who got|who received|awarded|w) (grants|grant aid|grant or scholarship aid|aid)",
     aided]
  room_and_board:
    [room and board, "(food and housing|housing and food|dorms and meals|housing and meals)", room board,
     "(housing|dorm|dorms|room) and (dining|food|meals|meal plan|meal plans)", food and lodging]
  on_campus: ["[living] on campus", "(live|lives|lived) on campus"]
  total_price:
    ["[total] cost of attendance", "total (price|cost) [of attendance]", "cost[s] to (attend|go to)", all in,
     coa, "(full|all in) (price|cost)", price of attendance, "total (sticker|annual) (price|cost)"]
  with_room_and_board:
    ["(tuition|tuition and fees|tuition fees) (and|plus|+) room and board",
     tuition fees room and board, tuition room and board, "comprehensive (fee|price)"]
  with_housing: ["(with|including) room and board"]
  weighted:
    ["(student|enrollment) weighted", "weighted [by (students|enrollment|fte)]",
     "(for|to) (the|an) average student"]

  surplus: ["surplus[es]", surplus or deficit, bottom line, "[run|ran|running] [a] deficit[s]"]
  discount_rate: ["[tuition] discount rate[s]"]
  revenue:
    ["revenue[s]", receipts, revs, "revenue[s] and (investment return|other additions)", turnover,
     "(total|combined) income"]
  all_sources: ["[from] all sources", from any source, "[from] all revenue sources", all functions]
  expenses:
    ["expense[s]", "expenditure[s]", "spend[s|ing]", spent, "outlay[s]", "expend[ed]",
     "(shell|shelled|lay|laid) out", "expenses and [other] deductions", "(expenses|expenditures) incurred",
     "spender[s]", "devote[d]", "(put|puts) (toward|towards)", total costs, disbursements, "incur[red]",
     outgoings, "(run|ran) up"]
  tuition_revenue:
    ["[net] tuition [and fee|and fees] (revenue|revenues|income)",
     "(revenue|revenues) from tuition [and fees]", tuition receipts, "(money|income) from tuition [and fees]",
     "net tuition [and fees|and fee]", "tuition (dollars|money)", "(came|come|comes) from tuition [and fees]"]
  net_of_discounts:
    ["(net of|after|less|after deducting) [tuition] (discounts|allowances|scholarship allowances) [and allowances]"]
  state_money:
    ["state (appropriation|appropriations|approps|funding|support|money|funds)",
     "(appropriations|funding|money) from the (state|legislature)", "state (subsidy|subsidies|approp)",
     "state (government|operating) (appropriation|appropriations|support)", "legislative appropriation[s]",
     "(support|appropriation) from the (state|legislature)", "(receive|received|get|got) from the state",
     "appropriate[d]", "state (taxpayer|tax) (support|dollars|money)",
     "appropriated by the (state|legislature)"]
  local_money:
    ["local (appropriation|appropriations|funding|support)",
     "local government (appropriation|appropriations|funding|support)"]
  federal_money: ["federal appropriation[s]"]
  instruction: [instruction, instructional, teaching]
  research: [research, r and d]
  student_services: [student services]
  administration: [institutional support, administration, administrative]
  academic_support: [academic support]
  public_service: ["public service[s]"]
  auxiliary: ["auxiliar(y|ies) [enterprise|enterprises]", "sales and services of auxiliary enterprises"]
  hospital: ["hospital[s] [services|sales and services]", sales and services of hospitals]
  scholarship_expenses:
    ["scholarship[s] and fellowship[s] (expenses|expenditures)",
     "(expenses|expenditures) (for|on) scholarships and fellowships"]
  wages: [salaries and wages, wages and salaries, total payroll]
  investments: ["[net] investment (return|returns|income|gains|earnings)", return on investments]
  gifts: ["[private] gifts", donations]
  federal_grants_and_contracts: [federal grants and contracts]
  state_grants_and_contracts: [state grants and contracts]
  assets: [assets]
  liabilities: [liabilities]
  credit_hours: ["[student] credit hour[s]"]
  endowment:
    ["endowment[s] [assets|fund|funds]", endowment market value,
     "market value of [the|its] endowment[s] [assets|funds]", "endowment (balance|holdings)",
     "endowment[s] valued at"]
  held: ["(hold|holds|held)", "(sit|sits|sitting) on"]
  year_end:
    ["[at] [the] (end|close) of [the]", "(year end|end of year|yearend)", ended, ending, closed out,
     fiscal year end, end]
  standards:
    ["(standard|standards|rules|accounting|form|accounting standards)", reporting, "follow[s|ing]",
     "(file|files|filing) under", "(accounting|reporting) (rules|principles|model)", "filer[s]"]

  employees:
    ["employee[s]", "staff[ers|ing]", "worker[s]", workforce, staff members, personnel, faculty and staff,
     "employer[s]", staff positions, people employed, employment]
  employed:
    ["employ[s|ed|ing]", "work[s|ed|ing]", on the payroll, on payroll,
     "on (college|their|its) (payroll|payrolls)", "on (its|their) (books|staff)"]
  teach: ["teach[es]", taught]
  faculty:
    ["faculty [member|members]", "instructional (staff|faculty)", "teaching (staff|faculty)", "professor[s]",
     "prof[s]", teaching faculty members, "instructional (staffers|employees|personnel|staff members)",
     "(instructional|teaching) (workforce|posts|positions)"]
  nonmedical:
    [nonmedical, non medical,
     "(excluding|not counting|not including|without|outside|outside of|except) (medical|med) [school|schools]",
     "(medical|med) school[s] excluded", "(medical|med) school[s] (left out|not counted|not included)",
     "(minus|leaving out|omitting) (medical|med) school[s]", "(exclude|no) (medical|med) (school|schools)",
     "(excluding|not counting) (medical|med) [school] (faculty|staff)", "leaving (medical|med) schools aside",
     other than medical, "(medical|med) schools aside"]
  with_medical:
    ["(including|counting|with) (medical|med) [school|schools]", "(medical|med) school[s] included",
     "[with] (medical|med) school[s] (counted|included)", "including (medical|med) [school] (faculty|staff)",
     "including those (in|at) (medical|med) schools", "(include|count) (medical|med) (school|schools)",
     "medical and (nonmedical|non medical)", "inclusive of (medical|med) (school|schools)", incl medical,
     "(medical|med) schools and all", "(medical|med) (faculty|staff) included"]
  salary:
    ["salar(y|ies)", "pay[s|ing]", paid, "wage[s]", "earn[s|ed]", "make[s]", made, "paycheck[s]",
     "base (pay|salary)", "(take|takes|took|bring|brought) home", "(pull|pulls|pulled) down",
     "(get|gets|got) paid", earning, making, "(pull|pulls|pulled) in", compensated, base wages]
  outlays: ["salary outlay[s]", "(total|combined) (salaries|salary outlays|salary outlay)"]
  nine_months:
    ["[equated] [to] [a] (9|nine) (month|months|mo) [equated|equivalent] [contract|contracts|basis]", equated,
     "(9|nine) month terms", "adjusted to (9|nine) months"]

# Topics too general to change the subject of a thread: "what about Black students?"
general:
  [students, enrolled, received, awarded, earned, entering, fall, annual, scores, charged, majors, year_end]

# Topics that name whom a figure is about, so that "and women faculty?" keeps to a salary.
people: [students, faculty, applicants, employees]

# Topics that are verbs, and so can end one clause and begin another.
verbs: [enrolled, received, awarded, earned, charged, admitted, employed, paid_out]

# Filters whose word is a verb in "how many did Yale graduate", with its topics there.
as_verbs: {graduate: [earned, graduates]}

# Ways of counting, which a question may rule out: "people, not degrees".
countings:
  [fte, twelve_months, fall, annual, enrollment, headcount, credentials, award_level, people, students,
   published, net_price, count, amount, total, share, rate, average, across, scale]

# What another measure can be a percent of.
totals: [revenue, expenses]

# Filters that are part of a subject, and are left behind when a thread moves to another.
subject_filters:
  [aid_type, award_level, field, major, student_level, academic_rank, occupation, tenure, percentile,
   residency, income, accounting, online]

# Filters that mean another thing for other people: part-time faculty, and then enrollment.
uncarried: [attendance]

# What can be "from" an institution and still be counted at it.
given_by_entities: [earned, awarded, credentials, graduates, graduation, award_level, admitted]

# Words that make the year beside them the year of entry.
entry:
  before:
    [enter, entered, entering, start, started, starting, begin, began, begun, beginning, commenced, cohort]
  # After these, a bare year may be the first or the last: "the class of 2021".
  either: [class]
  after: [cohort, class, entering, entry, entrants, freshmen, starting, starters, intake]

rewrites:
  "[the] most (selective|competitive)": lowest acceptance rate
  "(hardest|toughest) to get (in|into)": lowest acceptance rate
  "least selective": highest acceptance rate
  "easiest to get (in|into)": highest acceptance rate
  "([the] most expensive|priciest|costliest)": highest tuition
  "(least expensive|cheapest)": lowest tuition
  "(richest|wealthiest)": highest endowment
  "(best|top|highest) (paid|paying)": highest salary
  "(worst|lowest) (paid|paying)": lowest salary
  "[the] most (popular|common) (field|degree)": top field by credentials
  "[the] most (popular|common) (fields|degrees)": top fields by credentials
  "(4|four) (year|yr) (graduation|grad|completion)": on-time graduation
  transfer rate: transfer-out rate
  "(freshman|freshmen|entering|incoming|first year) class size": number of freshmen
  "transfers (came|come) in": transfers
  "(act range|middle 50 act)": ACT scores
  "recipient[s]": students receiving
  "(colleges|schools|institutions) (grant|granted) degrees": degree-granting colleges
  "(borrow|borrowed|borrowing) from the federal government": received federal loans
  "[the] most likely to be": highest share
  "[the] least likely to be": lowest share
  "(ba degree|ba degrees|bas)": bachelor's degrees
  "(more|less) selective": change in acceptance rate
  "(students|people) graduate": students graduated
  graduate from: graduated from
  "latina[s]": Hispanic women
  "adjunct[s] [faculty|professors|instructors]": part-time faculty
  "(ftft|ft ft)": first-time full-time
  "mba[s]": master's degrees in business administration
  "bsn[s]": bachelor's degrees in registered nursing
  "(law degree|law degrees|jd|jds|jd degrees|juris doctor degrees)": professional doctorates in CIP 22.0101
  "(medical degree|medical degrees|md degrees|mds)": professional doctorates in CIP 51.1201
  "(m d|md) (degree|graduates|grads)": professional doctorates in CIP 51.1201
  "(m d degrees|doctor of medicine degree|doctor of medicine degrees)": professional doctorates in CIP 51.1201
  "gender (pay|salary|wage) gap": salary gap men minus women
  "gender gap": gap men minus women
  per pupil: per student
  "(fte|full time equivalent) fall (enrollment|enrolment)": fall FTE
  "(biggest|largest|worst|deepest) deficit[s]": lowest surplus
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
  "(dds|dmd|dds dmd) [degrees]": professional doctorates in CIP 51.0401
  "(pharmd|pharmds) [degrees]": professional doctorates in CIP 51.2001
  "(msw|msws) [degrees]": master's degrees in social work
  "(mph|mphs) [degrees]": master's degrees in public health
  "(msn|msns) [degrees]": master's degrees in nursing
  "(adn|adns) [degrees]": associate degrees in registered nursing
  engineers: engineering graduates
  nurses: nursing graduates
  "[the] most (popular|common) (bachelor|bachelors) [degree|degrees|major|majors|field|fields]": top fields by bachelor's degrees
  "[the] most (popular|common) (master|masters) [degree|degrees|field|fields]": top fields by master's degrees
  "[the] most (popular|common) (associate|associates) [degree|degrees|field|fields]": top fields by associate degrees
  "than (they|it) took in": than revenue
  "out (earn|earns|earned)": earned more than
  "(made|make|makes) up how much of": were what share of
  "(accounted|account|accounts) for how much of": were what share of
  "(carry|carried|carrying) a": were
  "(were|was) (freshmen|a freshman) in": started as freshmen in
  in headcount: headcount in raw numbers
  "no (system|administrative) offices": not system offices
  "(freshers|fresher)": freshmen
  "take up rate": share
  "(gain|gained) a qualification [of any kind]": earned any award
  the state total: total statewide
  state average: average statewide
  "professors associate professors": full professors and associate professors
  "degrees in higher (education|ed)": degrees in CIP 13.0406
  "doctorates in higher (education|ed)": doctorates in CIP 13.0406
  "(4|four) (year|yr) rate": on-time graduation rate
  "[with] (graduate|grad) assistants counted": including graduate assistants
  "all loan types": loans

# Like rewrites, but a filter in one gives way to any that the question spells out.
hints:
  "borrow[ed|ing]": received loans
  "borrower[s]": students with loans
  major: major bachelor's
  majors: majors bachelor's
  "[the] most (popular|common) major": top field by bachelor's
  "[the] most (popular|common) majors": top fields by bachelor's

# Stated when the phrase is used.
assumes:
  "(professor|prof)[s]": Professors are taken to be instructional staff of all ranks.
  "(ba degree|ba degrees|bas)": IPEDS counts all bachelor's degrees together, whatever their title.
  "adjunct[s] [faculty|professors|instructors]": Adjuncts are taken to be part-time instructional staff.
  "([the] most expensive|priciest|costliest|least expensive|cheapest)": Price is tuition and fees before aid.
  "[the] [most popular|most common] major[s]": Majors are counted as bachelor's degrees awarded.
  "(low|lower) income": Low-income families are those earning $30,000 or less.
  "(richest|wealthiest)": Wealth is the endowment.
  "state (funding|support|money|funds)": State funding is taken to be operating appropriations.
  "[aged|age|ages] over 25": Over 25 is taken to mean 25 and over.
  "adult (students|learners)": Adult students are those aged 25 and over.
  computer science: Computer science is the whole family of computer and information sciences (CIP 11).
  nursing: Nursing is registered nursing and its advanced fields (CIP 51.38), without practical nursing.
  online: Online means taking at least one course online.
  engineers: Engineers are counted by the engineering awards conferred.
  nurses: Nurses are counted by the awards conferred in registered nursing (CIP 51.38).
