# The words for kinds of institution, student, award and employee.
# In a phrase, (a|b) is a choice and [a] is optional. "a+b" is two values taken together.
# A phrase may have several senses; the measure asked about takes the first that it can.

entities:
  ["college[s]", "school[s]", "institution[s]", university, "campus[es]",
   "(colleges|college) (and|or) (universities|university)",
   "(postsecondary|post secondary|higher ed|higher education) (institutions|institution|schools)",
   "institutions of higher (education|learning)", places, educational institutions,
   "(school|schools|college|colleges) and (colleges|universities|schools)", universities and colleges,
   college sector]
# Those that can describe another word, as in "Ohio college students", without making a name.
modifiers: [college, school]
# Says that no place is meant.
everywhere:
  [national, nationally, nationwide, "[the] (us|usa|united states|america)", "the (country|nation)",
   countrywide, "[in] [all] [the] (50|fifty) states (and|plus) dc",
   "american (college|colleges|universities)",
   "(across|for|in) the (whole|entire) (us|usa|united states|country|nation)", "(nation|us|country) wide",
   coast to coast, "[in] [all] [the] (50|fifty) states (and|plus) [the] (district of columbia|washington dc)",
   "[the] (whole|entire) (us|united states|country|nation)",
   "anywhere in the (us|united states|country|nation)", "(all over|around) the (us|country|nation)",
   in the 50 states and the district,
   "american (higher education|higher ed|postsecondary education|post secondary education)"]
# Means the state that the question or its thread names.
somewhere:
  [statewide, state wide, "(in|across|throughout) the state", "[the] (whole|entire) state", state as a whole]
filler:
  [postsecondary, post secondary, higher ed, higher education, ipeds, nces, "(per|from) (ipeds|nces)",
   "the (department of education|education department) (said|says|reported|reports)",
   "(academic|school|aid|award) year", commonwealth of, the field of,
   "(across|for|in) the (whole|entire) state of",
   "[as] (reported|collected|recorded) (in|by|to) [the] ipeds [data|survey]",
   "[as reported] in the student financial aid (survey|component)",
   "use the counts not the rounded (pct|percent|percentage|rate|column)",
   "(from|using|use) [the] [raw] counts", would be, postsecondary education, directory, "(by|in) residence",
   post secondary education,
   "(per|from|using|going by) the (completions|residence|admissions|enrollment|finance) (data|survey)",
   "for (their|its) studies"]

# Added to those of the reader's english.yaml.
options:
  peers=true: ["(peer|similar|comparable) (colleges|institutions|schools|universities)"]
  same_institutions=true:
    ["[the] same (colleges|institutions|schools) [in] [both years]", "same (colleges|institutions|schools) only"]
grammar:
  one: [main campus]
  classifier:
    ["occupation[s]", "locale[s]", coursework, load, "(class|classification) of institution", term, cycle,
     package]
times:
  span=-1: ["last (school|academic) year"]
  span=0: ["this (school|academic) year"]
  span=1: ["next (school|academic) year"]
  newest=0: ["(latest|newest|most recent) [available] class"]

# Says that a dimension is neither narrowed nor broken down.
unsplit:
  control: ["[all|every] [the] sectors (combined|together)", all sectors, "regardless of (sector|control)"]
  level: ["[all|every] [the] levels (combined|together)", all levels, regardless of level]

populations:
  title_iv:
    ["title (iv|4) [eligible|participating]",
     "that (take|took|accept|award|awarded|get|receive) federal [student] [financial] aid",
     "that (take|took) part in (title iv|federal [student] [financial] aid) [programs]",
     "title iv [federal] [student] [financial] aid programs", title iv programs, federally aided,
     "(took|take|taking) part in [the] title iv [federal] [student] [financial] [aid] [programs]",
     "(the|in the) title iv federal aid programs"]
  degree_granting:
    [degree granting, "that (grant|award) degrees", digest, "degree (awarding|conferring)",
     "that (offer|confer|granted) degrees", "(with|have|had|has|having) degree granting status"]
  with_territories: ["(including|with|plus|and|include) [the] [us] territories", territories included]
  all: ["all (institutions|colleges) in ipeds", "including non title (iv|4)"]

# After "by", "which" and the like.
dimensions:
  state: ["state[s]", state or jurisdiction]
  home_state: ["home state[s]", "state[s] of (residence|origin)"]
  region: ["region[s]", "geographic region[s]"]
  city: ["cit(y|ies)"]
  religion: [religion, religious affiliation, "denomination[s]"]
  locale: [locale, setting, urbanicity]
  control:
    [control, ownership, "public (vs|versus) private status", "control of [the] institution[s]",
     "(institution|institutional) control"]
  level:
    ["level[s]", "level of institution", "(institution|institutional) level", "level of (college|school)"]
  sector:
    ["sector[s]", "(type|types|kind|kinds) of (college|institution|school)",
     "(college|institution|school) type[s]",
     "(level and control|control and level) [of institution|of institutions]", sector of institution]
  carnegie: ["carnegie [class|classes|classification|type|category]"]
  hbcu: [hbcu status]
  degree_granting: [degree granting status]
  student_level: ["level[s]", "student level", "level of (student|study)"]
  award_level: ["level[s]", "(degree|award) (level|levels|type|types)", "(level|type) of (degree|award)"]
  sex: [sex, gender]
  race: ["race[s]", ethnicity, "race [and|or] ethnicity", "(racial|ethnic) [group|groups]"]
  attendance: ["attendance [status]", enrollment status]
  age: ["age [group|groups]", "age (category|categories|bracket|brackets|band|bands|range)"]
  online: ["(online|distance education) status", modality, distance education participation]
  residency: [residency]
  field:
    ["field[s] [of study]", "subject[s]", "discipline[s]", "major[s]",
     "(broad|general) (field|fields|area|areas) [of study]", "(two|2) digit cip [code|family]",
     "cip famil(y|ies)", "area[s] of study", "(two|2) digit field[s]"]
  academic_rank: [academic rank, faculty rank, the rank]
  occupation: ["occupation[s]", "job [type|category]", primary occupation, "occupational (category|group)"]
  tenure: ["tenure [status]"]
  aid_type: ["(type|kind) of aid", aid type]
  income: ["[family|household] income [level|bracket|band|group]"]
  pell: [pell status]
  percentile: ["percentile[s]"]
  accounting: [accounting standard]

# Where students went, beside a state that they are from.
moves:
  stayed: ["(stay|stays|stayed|remain|remained) (in state|in the state|home|in their home state)"]
  left:
    ["(left|leave|leaves) (the|their|their home) state", "(went|go|goes) out of state",
     "(in|to) (other states|another state|some other state|a different state)",
     "(go|goes|went) to (college|school) (out of state|elsewhere)",
     "(in|to) (another|some other|any other) state or dc"]

# Another edition of a dimension.
editions:
  carnegie:
    carnegie_2025: ["2025 carnegie [list|classification|edition]", carnegie 2025]
    carnegie_2021:
      ["2021 carnegie [basic] [list|class|classes|classification|edition]",
       "carnegie 2021 [list|classification|edition]", "2021 (list|classification|edition)"]
    carnegie_2018:
      ["2018 carnegie [basic] [list|class|classes|classification|edition]",
       "carnegie 2018 [list|classification|edition]", "2018 (list|classification|edition)"]
    carnegie_2015:
      ["2015 carnegie [basic] [list|class|classes|classification|edition]",
       "carnegie 2015 [list|classification|edition]", "2015 (list|classification|edition)"]
    carnegie_2010: ["(2005|2010) carnegie [list|classification|edition]"]

# The dimensions that hold U.S. states: where a thing is, and where a person is from.
places: {in: state, from: home_state}
# In a follow-up, any of these takes the place of the others.
locations: [state, region]
# In a follow-up, a filter on the left takes the place of those on the right.
rivals:
  community_college: &kinds
    [control, level, community_college, university, flagship, hbcu, tribal, land_grant, carnegie,
     carnegie_2021, carnegie_2018, carnegie_2015]
  flagship: *kinds
  university: [level, community_college, flagship]
  hbcu: *kinds
  tribal: *kinds
  land_grant: *kinds
  carnegie: [level, community_college, university, flagship, hbcu, tribal]
  level: [community_college, university, flagship, carnegie, carnegie_2021, carnegie_2018, carnegie_2015]
  control: [community_college, flagship]
# The filters that name the whole in "share of Black undergraduates", not the part.
wholes: [student_level, award_level, field, academic_rank, occupation, major]

values:
  control:
    public:
      ["public[s]", "state (run|supported|funded)", public sector, publicly controlled,
       "(state|government) owned", government run, "taxpayer (funded|supported)"]
    nonprofit:
      ["[private] (nonprofit|non profit|not for profit)[s]", "(nonprofit|non profit) private[s]",
       "[private] (nonprofit|non profit|not for profit) sector", "independent (nonprofit|non profit)",
       "private and (nonprofit|non profit|not for profit)"]
    for_profit:
      ["[private] (for profit|forprofit)[s]", proprietary, "[private] for profit (sector|industry)",
       profit making, investor owned, run for profit, on a for profit basis]
    private: ["private[s]", private sector, privately controlled]
  level:
    four_year: ["(4|four) (year|yr)[s]", "(4|four) year (sector|and above|or above)", "(4|four) year level"]
    two_year:
      ["(2|two) (year|yr)[s]", "(2|two) year sector", "at least 2 but less than 4 year[s]",
       "at least (2|two) but less than (4|four) year[s]", "(2|two) year level"]
    less_than_two_year:
      ["(less than|under|<|sub) (2|two) (year|yr)[s]",
       "[of|with programs of|whose programs are] (less than|shorter than|under) (2|two) (year|years)",
       "whose programs (run|last|take) (under|less than) (2|two) years",
       "whose (programs|programmes) [all] (last|run) (under|less than) (2|two) years"]
    office: ["(system|administrative|central) office[s]"]
  community_college:
    "yes": ["(community|junior) college[s]", ccs, "juco[s]", community college sector, "comm college[s]"]
  university:
    "yes": ["four year noncommunity"]
  flagship:
    "yes": ["[state|public] flagship[s] [university|universities|campus|campuses]"]
    "no": ["non flagship[s]"]
  # Only of colleges: IPEDS does not know students' religion.
  religion:
    catholic: ["[roman] catholic affiliated"]
    baptist: [baptist affiliated]
    methodist: [methodist affiliated]
    any: ["(church|religiously) affiliated"]
  hbcu:
    "yes": ["hbcu[s]", historically black]
  tribal:
    "yes": [tribal, tcus, tribally controlled]
  land_grant:
    "yes": ["land grant[s]"]
  degree_granting:
    "no": ["(non degree|nondegree) granting"]
  carnegie:
    r1: ["[carnegie] (r1|r1s|r 1) [universities]", research 1, "very high research [activity]"]
    r2: ["[carnegie] (r2|r2s|r 2) [universities]", research 2]
    r1+r2: ["research universit(y|ies)"]
    doctoral: ["doctoral (universities|university|institutions)"]
    masters: ["(master|masters) (colleges|universities|institutions|colleges and universities)"]
    liberal_arts:
      ["liberal arts (college|colleges|school|schools)",
       "baccalaureate [colleges] arts and sciences [focus] [colleges]"]
    baccalaureate: ["baccalaureate (college|colleges|institutions)"]
    associates: ["(associate|associates) colleges"]
    special_focus: [special focus]
  region:
    new_england: [new england]
    mid_east: ["(mid east|mideast|mid atlantic) [region]"]
    great_lakes: ["great lakes [region|states]"]
    plains: ["[great] plains [region|states]"]
    great_lakes+plains: [midwest, midwestern]
    southeast: ["southeast [region]"]
    southwest: ["southwest [region]"]
    rocky_mountains: ["rocky mountain[s] [region|states]", rockies]
    far_west: ["far west [region]"]
    territories: ["[us] territories", outlying areas]
  locale:
    city: [urban, in cities]
    suburb: [suburban, "[the] suburbs"]
    town: [in towns]
    rural: ["rural [areas]", "[in] rural [locales] fringe distant (and|or) remote [rural]"]
  home_state:
    foreign:
      ["[came|come|coming] from (abroad|overseas|other countries|foreign countries)",
       "residents of (foreign|other) countries"]
    AL: [alabamians]
    AK: [alaskans]
    AZ: [arizonans]
    AR: [arkansans]
    CA: [californians]
    CO: [coloradans]
    DE: [delawareans]
    FL: [floridians]
    GA: [georgians]
    ID: [idahoans]
    IL: [illinoisans]
    IA: [iowans]
    KS: [kansans]
    KY: [kentuckians]
    LA: [louisianans]
    ME: [mainers]
    MD: [marylanders]
    MI: [michiganders]
    MN: [minnesotans]
    MS: [mississippians]
    MO: [missourians]
    MT: [montanans]
    NE: [nebraskans]
    NV: [nevadans]
    NJ: [new jerseyans]
    NM: [new mexicans]
    NY: [new yorkers]
    NC: [north carolinians]
    ND: [north dakotans]
    OH: [ohioans]
    OK: [oklahomans]
    OR: [oregonians]
    PA: [pennsylvanians]
    RI: [rhode islanders]
    SC: [south carolinians]
    SD: [south dakotans]
    TN: [tennesseans]
    TX: [texans]
    UT: [utahns]
    VT: [vermonters]
    VA: [virginians]
    WV: [west virginians]
    WI: [wisconsinites]

  student_level:
    undergraduate: ["undergrad[s]", "undergraduate[s]", ug, "(undergrad|undergraduate) level"]
    graduate:
      ["(grad|graduate) [level|school]", "postgrad[s|uate]", postbaccalaureate, "in (grad|graduate) school",
       "post (baccalaureate|grad|graduate)", "(grad|graduate) (and|or) professional",
       "(grad|graduate) program[s]", "graduate (study|studies)", postgraduates]
    degree_seeking:
      ["degree [or certificate|certificate] seeking", degree seekers,
       "degree [and|or] certificate (seekers|seeking)", "(seeking|pursuing) a degree or certificate",
       "(seeking|pursuing|in pursuit of) a degree [or certificate]", seeking a credential]
    first_time:
      [first time, freshman, freshmen, frosh, "first year[s]", "(new|incoming) (freshmen|freshman)",
       "(freshman|incoming) class", first timers, ftic, "1 st (time|year|years)",
       "(incoming|new) first year[s]", first time in college, for the first time,
       "(starting|started|beginning|began|entering|entered) college for the first time", new to college,
       first time entrants]
    transfer:
      ["transfer[s|red|ring] [in|ins]", "(new|incoming) transfer[s] [in|ins]",
       "(entering|entered|came in|coming in|enrolling|enrolled) as (transfers|transfer students)",
       "(new|incoming) (undergrad|undergraduate) (transfer|transfers|transfer students)",
       "(arrived|arrive|came) as transfers [from (another|other) (college|colleges|institution|institutions)]"]
    continuing: [continuing, "returning (students|undergrads|undergraduates)"]
    non_degree:
      ["(non degree|nondegree) [seeking]", "(non degree|nondegree) [or] certificate seeking",
       "[who] [are|were] not (seeking|pursuing) a (degree|credential) [or certificate]"]
  sex:
    men: [men, "male[s]", man, guys, mens]
    women: [women, "female[s]", woman, womens]
  race:
    american_indian:
      ["(american indian|native american)[s]", "american indian[s] [and|or] alaska native[s]", indigenous,
       aian, "native american [or|and] alaska native[s]"]
    asian: ["asian[s]", "asian american[s]", "of asian (origin|descent|heritage)"]
    black: ["black[s]", "[black] [or] african american[s]", non hispanic black]
    hispanic:
      ["hispanic[s]", "latino[s]", latinx, latine, "hispanic[s] [or|and] latino[s]",
       "of (hispanic|latino) (origin|descent|heritage)"]
    pacific_islander: ["[native hawaiian] [or|and] [other] pacific islander[s]", nhpi]
    asian_pacific: [aapi, "asian [american] [or|and] pacific islander[s]"]
    white: ["white[s]", caucasian, non hispanic white, white non hispanic]
    two_or_more:
      ["(two|2) or more races", multiracial, multi racial, mixed race, biracial, more than one race,
       "multiple race[s]"]
    unknown:
      [race unknown, unknown race, "race [or|and] ethnicity unknown", "unknown [race|race or] ethnicity",
       ethnicity unknown]
    nonresident:
      ["international[s]", intl, foreign, overseas, "(nonresident|non resident) alien[s]",
       "us nonresident[s]", "(nonresident|non resident)[s]", "[students] on (temporary|student) visas",
       temporary visa holders]
  attendance:
    full_time: ["(full time|fulltime)", full timers, ft, on a full time basis, "(went|go|goes) full time"]
    part_time:
      ["(part time|parttime)", part timers, pt, on a part time basis, less than full time,
       "(went|go|goes) part time"]
  age:
    under_18:
      ["[aged|age] (under|younger than) [age] 18", minors, "(under|below) [the] age [of] 18",
       "(under|younger than) 18 years (old|of age)", "[aged|age|ages] 17 (and|or) (under|younger)"]
    under_25:
      ["[aged|age] (under|younger than) [age] 25", "[aged|age|ages] 24 (and|or) (under|younger)",
       "(under|below) [the] age [of] 25", "(under|younger than) 25 years (old|of age)"]
    18_to_19: ["[aged|age|ages] 18 [to|and] 19 [year olds|years old]"]
    20_to_21: ["[aged|age|ages] 20 [to|and] 21 [year olds|years old]"]
    22_to_24: ["[aged|age|ages] 22 [to] 24 [year olds|years old]"]
    18_to_24: ["[aged|age|ages] 18 [to] 24 [year olds|years old]", "between [the] ages [of] 18 and 24"]
    25_to_29: ["[adults] [aged|age|ages] 25 [to] 29 [year olds|years old]"]
    30_to_34: ["[adults] [aged|age|ages] 30 [to] 34 [year olds|years old]"]
    35_to_39: ["[adults] [aged|age|ages] 35 [to] 39 [year olds|years old]"]
    40_to_49: ["[adults] [aged|age|ages] 40 [to] 49 [year olds|years old]"]
    50_to_64: ["[adults] [aged|age|ages] 50 [to] 64 [year olds|years old]"]
    25_to_39: ["[adults] [aged|age|ages] 25 [to] 39 [year olds|years old]"]
    25_to_29+30_to_34: ["[adults] [aged|age|ages] 25 [to] 34 [year olds|years old]"]
    25_and_over:
      ["[adults] [aged|age|ages] 25 [years|years old|years of age] ((and|or) (over|older|above|up)|+|plus)",
       "[aged|age|ages] (over|older than) 24", "[aged|age|ages] over 25", at least 25 years old,
       "adult (students|learners)", over the age of 24, at least 25 years of age,
       "[aged|age] twenty five (and|or) (over|older|above|up)", mature students, "had [already] turned 25"]
    30_to_34+35_to_39+40_and_over:
      ["(adults|aged|age|ages|adults aged) 30 [years] ((and|or) (over|older|above|up|more)|+)",
       "30 ((years|years old|years of age) (and|or) (over|older|above|up)|(and|or) older)"]
    35_to_39+40_and_over:
      ["(adults|aged|age|ages|adults aged) 35 [years] ((and|or) (over|older|above|up|more)|+)",
       "35 ((years|years old|years of age) (and|or) (over|older|above|up)|(and|or) older)"]
    40_and_over:
      ["(adults|aged|age|ages|adults aged) 40 [years] ((and|or) (over|older|above|up|more)|+)",
       "40 ((years|years old|years of age) (and|or) (over|older|above|up)|(and|or) older)"]
    50_to_64+65_and_over:
      ["(adults|aged|age|ages|adults aged) 50 [years] ((and|or) (over|older|above|up|more)|+)",
       "50 ((years|years old|years of age) (and|or) (over|older|above|up)|(and|or) older)"]
    65_and_over:
      ["[had reached] age 65 or more",
       "[aged|age|ages] 65 [years|years old|years of age] ((and|or) (over|older|above|up)|+)"]
  online:
    exclusively:
      ["(fully|exclusively|entirely|completely|only|totally|100 %|100 percent) [in] (online|remote|distance education|distance ed) [courses|classes]",
       "online (only|exclusively)", "(took|take|taking) (all|only) [of] [their] (courses|classes) online",
       "(took|take|taking) (only|exclusively) (online|distance education|distance ed) (courses|classes)",
       "(wholly|purely|strictly|solely) online", "(fully|entirely|exclusively) (virtual|remotely|distance)",
       "(took|take|taking) (classes|courses) (only|exclusively|entirely) online",
       "(took|take|taking) online (classes|courses) (only|exclusively)",
       "(took|take|taking) every (class|course) online",
       "(took|take|taking) all [of] their (courses|classes|coursework) (through|by|via|at a) distance [education]",
       "(enrolled|studied|studying) (only|solely|wholly|entirely|exclusively) (through|by|via) distance education",
       "(solely|wholly|strictly) [in] distance education [courses|classes]"]
    some:
      ["(partly|partially) online",
       "[took|take|taking] some but not all [of] [their] [courses|classes] (online|distance education) [courses|classes]",
       "[took|take|taking] a mix of online and in person [classes|courses]",
       "[took|take|taking] some but not all [of] [their] [courses|classes|coursework] (through|by|via|in) distance education",
       "[took|take|taking] some [but not all] [of] [their] (courses|classes) online",
       "[took|take|taking] some but not all [of] [their] (courses|classes) remotely"]
    none:
      ["(fully|entirely|exclusively) in person",
       "[took|take|taking] no (online|distance education|distance ed) (courses|classes)",
       "not enrolled in any (online|distance education|distance ed) (courses|classes)", in person only,
       only in person, "(fully|entirely) face to face",
       "(not taking|did not take|didnt take) any (online|distance education|distance ed) (courses|classes)",
       "(did not|didnt|do not|dont) (take|enroll in) (a|an|any|a single) (online|distance education) (course|class)",
       "(took|take|taking) (all|only) [of] [their] (courses|classes) in person"]
    any:
      [online, "(fully or partly|at least partly|at least partially) online",
       "distance (education|ed|learning)",
       "[took|take|takes|taking] [any|an|at least one|at least 1|one or more|at least some] (online|distance education|distance ed|distance learning) (course|courses|class|classes)",
       "(took|take|taking) [any|at least one|a] (course|courses|class|classes) online",
       "(took|take|takes|taking) [any] distance (education|ed|learning)", remotely,
       "[took|take|taking] (any|one or more|at least one|at least 1) [of their] (course|courses|class|classes) (online|by distance education|through distance education|via distance education|at a distance)",
       at a distance, "some or all [of their] (courses|classes) online",
       "some or all (online|distance education) (courses|classes)",
       "(partly|partially) or (fully|wholly|entirely) online",
       "(fully|wholly|entirely) or (partly|partially) online",
       "(took|take|taking) any (online|distance education) coursework",
       "(online|distance education) (courses|classes) some or all",
       "(took|take|taking) some or all [of their] (courses|classes) online"]
  recent_graduate:
    "yes":
      ["recent high school (graduates|grads)",
       "(straight|right|directly|just|fresh) (out of|from|after) high school",
       "within (12 months|twelve months|a year) of (finishing|graduating|graduating from|completing|leaving) high school",
       "(graduated|finished|completed) [from] high school (in|within) the (past|last|previous) (12 months|year)",
       "recent high school (graduates|grads) (past|last|previous|within) 12 months",
       "[had] recently (graduated|finished|completed) [from] high school",
       "within (12 months|twelve months|a year) of high school graduation"]
  residency:
    in_district: [in district]
    in_state: ["(in state|instate)", "[state] resident[s]", in staters]
    out_of_state:
      ["[from] out of state[rs]", "(nonresident|non resident)[s]", from other states, from outside the state]
  aid_type:
    any:
      ["[any|some] [kind of|form of] [student] [financial] aid",
       "(any|some) (type|sort) of [student] [financial] aid", "financial (assistance|help)", fin aid, finaid,
       financial aid programs, "(getting|receiving|with|who got|who received|awarded|w) aid",
       "[student] [financial] aid of (some|any) (kind|sort|type|form)"]
    pell: ["[federal] pell [grant|grants]", "pell [grant] aid", "pell (award|awards)"]
    grants:
      ["grant[s] [aid]", "grant[s] (or|and) scholarship[s] [aid]", gift aid,
       "(getting|receiving|with|who got|who received|awarded|w) (grants|grant aid|grant or scholarship aid)"]
    federal_grants: ["federal grant[s] [aid]"]
    state_grants: ["state [or local|and local|local] (grant|grants) [aid]"]
    institutional_grants:
      ["institutional (grant|grants|aid|grant aid|scholarships)",
       "institutional (grant|grants) (or|and) (scholarships|scholarship aid)",
       "(grants|scholarships) from (the|their) (college|school|institution)"]
    loans: ["[student] loan[s]", "[student] loan aid"]
    federal_loans: ["federal [student] loan[s]"]
    other_loans: ["(private|nonfederal|non federal) [student] loan[s]"]
  pell:
    "yes": ["[federal] pell [grant|grants]"]
    "no": ["(non|without|without a|no) pell [grant|grants]"]
  income:
    up_to_30k:
      ["((families|family|households) [earning|making|with incomes]|earning|making|[family|household] (income|incomes)) (under|below|less than|up to) [$] (30000|30 k)",
       "((families|family|households) [earning|making|with incomes]|earning|making|[family|household] (income|incomes)) [$] (30000|30 k) or less",
       "(under|below) [$] (30000|30 k) income", "[$] 0 [to] [$] (30000|30 k)",
       "lowest income [bracket|band|group|families]", "(low|lower) income", "poorest [families|students]", "0 [to] 30 k",
       "bottom income [bracket|band|group]"]
    30k_to_48k:
      ["[families|family] [earning|making|income|incomes] [$] (30000|30001|30 k) [to] [$] (48000|48 k)"]
    48k_to_75k:
      ["[families|family] [earning|making|income|incomes] [$] (48000|48001|48 k) [to] [$] (75000|75 k)"]
    75k_to_110k:
      ["[families|family] [earning|making|income|incomes] [$] (75000|75001|75 k) [to] [$] (110000|110 k)"]
    over_110k:
      ["((families|family|households) [earning|making|with incomes]|earning|making|[family|household] (income|incomes)) (over|above|more than) [$] (110000|110 k)",
       "(over|above) [$] (110000|110 k) income", "highest income [bracket|band|group|families]",
       "top income [bracket|band|group]", "(richest|wealthiest|high income) (families|students)"]
  percentile:
    p25: ["25 th [percentile|pctile]"]
    p50: [50 th percentile]
    p75: ["75 th [percentile|pctile]"]
    p25+p75: [middle half]

  award_level:
    certificate:
      ["(undergraduate|undergrad) certificate[s]",
       "certificate[s] below the (baccalaureate|bachelor|bachelors) [degree] [level]",
       "(subbaccalaureate|sub baccalaureate) certificate[s]"]
    any_certificate: ["certificate[s]", certs]
    associate: ["(associate|associates) [degree|degrees]", "(2|two) year degree[s]", "assoc degree[s]"]
    bachelors:
      ["(bachelor|bachelors|baccalaureate) [degree|degrees]", "(4|four) year degree[s]",
       "(bachelor|bachelors) level [degrees]", "(bachelor|bachelors) (or equivalent|diploma|diplomas)"]
    associate+bachelors: ["(undergraduate|undergrad) degree[s]"]
    masters: ["(master|masters) [degree|degrees]", "(master|masters) level degrees"]
    doctorate: ["doctorate[s]", "(doctoral|doctor|doctors|doctorate) degree[s]", doctoral level degrees]
    research_doctorate:
      ["phd[s]", "ph d[s]", "research (doctorate|doctorates|doctoral degrees)",
       "(doctor|doctors|doctoral) degree[s] research [and] scholarship",
       "research [and] scholarship (doctorates|doctoral degrees|doctor degrees|doctors degrees)"]
    professional_doctorate:
      ["professional [practice] (doctorate|doctorates|doctoral degrees)",
       "(doctor|doctors|doctoral) degree[s] professional practice",
       "professional [practice] (doctor|doctors) degree[s]", professional practice]
    first_professional: ["first professional degree[s]"]
    graduate_certificate: ["(graduate|grad|postgraduate) certificate[s]"]
    graduate_degree: ["(graduate|grad|advanced) degree[s]"]
    degree: ["degree[s]"]
  major:
    first: ["first major[s]"]
    second: ["second major[s]"]

  academic_rank:
    professor:
      ["full (professor|prof)[s]", "[at|with|holding|who held|who hold] the rank of [full] professor",
       "[at] [the] [full] professor (rank|level)"]
    associate_professor:
      ["(associate|assoc) (professor|prof)[s]",
       "[at|with|holding|who held|who hold] the rank of associate professor",
       "[at] [the] associate professor (rank|level)"]
    assistant_professor:
      ["(assistant|asst) (professor|prof)[s]",
       "[at|with|holding|who held|who hold] the rank of assistant professor",
       "[at] [the] assistant professor (rank|level)"]
    instructor:
      ["instructor[s] [the] rank", "[at|with|holding|who held|who hold] the rank of instructor",
       "[at] [the] instructor (rank|level)"]
    lecturer:
      ["lecturer[s]", "[at|with|holding|who held|who hold] the rank of lecturer",
       "[at] [the] lecturer (rank|level)"]
  tenure:
    tenured: [tenured, "(with|have|had|has) tenure", "(hold|holds|held) tenure"]
    tenure_track:
      ["[on] [the] tenure track", pre tenure, "[on] [the] tenure track [but] not yet tenured",
       still on the tenure track, "[on] [the] tenure track [but] not tenured yet"]
    tenured+tenure_track: [tenure line, tenure stream]
    non_tenure_track: ["(non|off|off the|not on the) tenure track"]
  occupation:
    instruction: ["faculty [member|members]", "instructional (staff|faculty)", "professor[s]"]
    research: [research staff, researchers]
    management: [managers, administrators, "management [staff]"]
    health_care: ["(health care|healthcare) (staff|workers|employees)"]
    office_support:
      ["(office|clerical|office and administrative) [support] (staff|workers)",
       "office and admin support [staff]"]
    service: ["service (staff|workers)"]
    librarian: ["librarian[s]"]
    archivist: ["archivists [and] curators [and museum technicians]"]
    library: ["librarians curators [and] archivists", library staff]
    student_affairs: ["student [and academic] affairs staff"]
    business: ["business and (finance|financial|financial operations) (staff|employees)"]
    maintenance: ["[construction and] maintenance (staff|workers)"]
    teaching_assistant: ["[graduate|grad] teaching assistant[s]", tas]
    research_assistant: ["(graduate|grad) research assistant[s]"]
    graduate_assistant: ["(graduate|grad) [student] assistant[s]"]
  accounting:
    gasb: ["gasb [institutions|colleges|schools|reporters]"]
    fasb: ["fasb [institutions|colleges|schools]", "[private] nonprofit (accounting|form|finance survey)"]

rewrites:
  "than (any other|all other|every other) (college|school|university|institution)": the most
  "(all ages|regardless of age)": any age
  "(of all races|regardless of race)": any race
  "(of both sexes|of both genders|regardless of sex|regardless of gender)": any sex
  "(all|any) (rank|ranks) [combined]": any academic rank
  "(latest|current) carnegie [list|classification]": the
  "(50|fifty) states [only]": nationally not DC
  "state (colleges|schools|institutions)": public colleges
  state universities: public four-year noncommunity colleges
  in state universities: in public four-year noncommunity colleges
  "regional (publics|public universities|public colleges)": public non-flagship four-year noncommunity colleges
  "(4|four) (year|yr) universities": four-year colleges
  "[roman] catholic (colleges|schools|universities|institutions)": catholic-affiliated colleges
  "(religious|faith based) (colleges|schools|universities|institutions)": religiously affiliated colleges
  "baptist (colleges|schools|universities|institutions)": baptist-affiliated colleges
  "campuses only": the
  "[the] dakotas": North Dakota and South Dakota
  "[the] carolinas": North Carolina and South Carolina
  "adult (undergrads|undergraduates)": undergraduates aged 25 and over
  by rank: by academic rank
  "aid of any (kind|type|sort)": any aid
  "full (and|or) part time": full-time or part-time
  "(2|two) and (4|four) year": two-year and four-year
  "[on a] state by state [basis]": by state
  "(50|fifty) states [only] (no|not|without|excluding) dc": nationally not DC
  "(no|sans) dc": not DC
  "both (states|schools|colleges) (together|combined)": combined
  "(region by region|regional breakdown [of])": by region
  "[of] (all|any|every) (length|lengths)": the

hints:
  public university: public four-year noncommunity college
  private university: private four-year noncommunity college
  universities: four-year noncommunity colleges

assumes:
  administrators: Administrators are taken to be staff in management occupations.
  "regional (publics|public universities|public colleges)":
    Regional publics are taken to be all public universities but the flagships.
  "(midwest|midwestern)": The Midwest is the Great Lakes and Plains regions.
  "adult (undergrads|undergraduates)": Adults are those aged 25 and over.
  "research universit(y|ies)": Research universities are the Carnegie R1 and R2 classes.
  "private[s]": Private includes both nonprofit and for-profit.
  "(phd|ph d)[s]": Ph.D.s are counted as research doctorates, which include the Ed.D. and others.
