# What IPEDS's columns are, in everyday words, for search alone: these titles are never shown.
# Under families of tables come columns; both are lists of names, in which * and ? are wildcards.
# Semicolons part a column's titles, and $title stands for the one that NCES gave it.

hd:
  instnm: name of a college or university; what the school is called
  ialias: nicknames, abbreviations and acronyms of a college; also known as, alternative names
  addr: mailing or street address of the campus
  city: city, town or municipality in which a college is located
  stabbr fips: state in which a college is located; colleges by state
  zip: postal code of the campus
  obereg: geographic region or part of the United States; Northeast, Midwest, Southeast, Southwest or West Coast
  countynm countycd: county in which a college is located
  cbsa cbsatype csa: metropolitan area in which a college is located
  cngdstcd: district of the member of Congress, in the US House of Representatives
  latitude longitud: geographic coordinates for mapping campuses; GPS position, geolocation
  locale: rural, small town, suburban or big city setting of a campus; countryside, remote or urban area
  chfnm: name of the president, chancellor or CEO; the person who leads, heads or is in charge of a college
  chftitle: title that the head or leader of a college holds, such as president or chancellor
  gentele: main phone number to call or contact a college
  ein: federal tax number with the IRS
  opeid: Education Department's code for a school in federal student aid, FAFSA
  opeflag pset4flg: whether a college participates in or qualifies for federal financial aid programs
  webaddr: link to a college's homepage
  adminurl applurl faidurl npricurl veturl athurl disaurl: $title, link to the web page
  npricurl: tool on a college's site for estimating what one would pay
  sector: type of college, by ownership (public, private) and length (four-year, two-year)
  control: public, private nonprofit or for-profit ownership; state-run or privately owned colleges
  iclevel: whether a college is a four-year, two-year or less-than-two-year school
  instcat: kind of college by the degrees that it mainly awards
  hloffer hdegofr1: most advanced degree available at a college
  ugoffer: whether a college offers undergraduate programs or teaches undergraduates
  groffer: whether a college offers graduate programs or has a graduate school
  deggrant: whether a college awards degrees or only certificates
  hbcu: whether a college is historically Black
  tribal: institutions run by Native American tribes, on reservations
  hospital: whether a university has or operates its own hospital or medical center
  medical: whether a university has a school of medicine and trains doctors, awarding the MD
  landgrnt: land-grant status under the Morrill Acts; agricultural colleges
  act cyactive: whether a college is operating, open or closed; new, merged or defunct colleges
  closedat: date on which a college shut its doors; college closures, out of business
  deathyr: year in which a closed college was removed from the data
  newid: the college into which another merged; mergers, acquisitions and consolidations
  instsize: small, medium or large colleges, by enrollment size range
  f1systyp: whether a college belongs to a system, chain or parent company
  f1sysnam: name of the system, chain or corporate owner that a campus is part of
  c21basic c18basic c15basic ccbasic: main Carnegie category; research universities, master's colleges, liberal arts and other types of college
  c21szset c18szset c15szset: residential or commuter campus
  c21ugprf c18ugprf c15ugprf: how selective a college is, and whether its undergraduates are full-time or transfers
  unitid: IPEDS ID of a college
  dfrcgid: peer group of similar colleges

flags:
  stat_*: whether a college reported or responded to the survey, $title
  imp_*: whether missing data was imputed or estimated, $title
  prch_* idx_*: campuses that report their data together, $title
  rev_*: whether a college revised or corrected its data
  tenursys: whether a college grants tenure to its faculty
  fybeg fyend: when a college's budget year starts and ends
  gpfs: whether a college's financial statements got a clean audit
  ntrldstr: colleges hit by a hurricane, wildfire or other disaster

ic:
  relaffil: religious colleges and their denomination; Christian, Catholic or other church ties
  cntlaffi: public, secular private or religious college
  pubprime: level of government that runs a public college
  level*: whether a college offers the $title
  level17: whether a college has PhD programs
  peo1istr: offers vocational, career and technical programs
  peo5istr noncrdt6: GED and high school equivalency classes for adults
  peo7istr stusrv1 noncrdt3: remedial or developmental courses; catch-up classes and tutoring for underprepared students
  noncrdt2: training made to order for companies and employers
  peo4istr noncrdt4: hobby and leisure classes
  peo3istr noncrdt8: continuing education and professional development
  noncrdt1: noncredit job training courses
  noncrdt7: ESL classes for English learners
  openadmp: admits anyone who applies; nonselective, open-access colleges
  credits1: college credit earned while in high school; dual credit, concurrent enrollment
  credits2: credit for prior learning, work or life experience
  credits3: accepts Advanced Placement exams for credit
  slo5: military officer training for cadets, Reserve Officers' Training Corps
  slo6: programs to study in another country, overseas exchange
  slo7: classes at night or on weekends, for working adults
  slo8: teacher training and licensure programs
  slob: programs for students with intellectual or developmental disabilities
  stusrv2: academic advising and career guidance
  stusrv3: help for current students to find jobs; student employment, work-study
  stusrv4: job placement help for graduates; career center
  stusrv8: childcare or daycare for the kids of student parents
  libres1 libres2 libfac: whether a college has a library
  libres3: online library, e-books and databases
  athassoc: whether a college has intercollegiate athletics or varsity sports
  assoc1: NCAA colleges, in Division I, II or III
  sport1: whether a college plays football, fields a team
  sport2: whether a college plays basketball, fields a team
  sport3: whether a college plays baseball, fields a team
  sport4: whether a college has a track and field or cross country running team
  confno?: athletic conference or league, such as the SEC, ACC or Pac-12
  calsys: academic calendar of semesters, quarters or trimesters; how the school year is divided into terms
  vet1: GI Bill tuition benefits for veterans
  vet2: college credit for service in the armed forces
  vet3: office or coordinator that supports veterans and military students
  vet4: club or group for student veterans
  distnced: online-only colleges; entirely virtual universities with no campus
  distcrs: whether a college offers online classes
  distpgs dstnugp dstngp: whether a college offers online degree programs
  disab disabpct: share of students who are disabled or get accommodations

ic cost1:
  applfeeu: what an undergraduate pays to submit an application
  applfeeg: what it costs to apply to graduate school
  room: whether a college has dorms or student housing
  roomcap: number of beds in dorms; how many students campus housing can hold
  board: whether a college offers a meal plan or dining hall
  mealswk: how many meals a meal plan includes
  roomamt: cost of a dorm room, the price of campus housing
  boardamt: cost of the meal plan, the price of campus food and dining
  rmbrdamt: cost of dorm and meal plan together
  alloncam: whether first-year students have to live in the dorms; residency requirement
  tuitvary: whether residents and out-of-state students are charged different tuition
  tuitpl1: tuition that is locked, fixed or frozen until graduation
  tuitpl2: paying tuition in advance
  tuitpl3: paying tuition monthly, in installments
  prmpgm: free college or free tuition program for local students

ic_ay cost1:
  chg1ay3 tuition1: tuition for local residents of a community college's district or county
  chg2ay3: sticker price for residents of the state; what a year of college costs before aid, how expensive it is
  hrchg1 hrchg5: tuition for one credit, for local residents of the district
  tuition2: undergraduate tuition for residents of the state; tuition at public colleges, and its rise
  chg3ay3 tuition3: tuition for nonresidents, students from other states
  tuition6: graduate or master's tuition for residents of the state
  tuition7: graduate or master's tuition for nonresidents, students from other states
  fee2: mandatory student fees for residents of the state, in addition to tuition
  fee3: mandatory student fees for nonresidents, in addition to tuition
  fee6 fee7: mandatory fees in graduate school, in addition to tuition
  hrchg2 hrchg3: tuition for one credit or a single course
  hrchg6 hrchg7: graduate tuition for one credit
  isprof? ispfee?: cost of the school of $title, for residents
  osprof? ospfee?: cost of the school of $title, for nonresidents
  chg4ay3: cost of textbooks and course materials
  chg5ay3: cost of living on campus, room and board
  chg6ay3: personal, transportation and miscellaneous expenses of students who live on campus
  chg7ay3: cost of living off campus, rent for an apartment and groceries; off-campus room and board
  chg8ay3: personal, transportation and miscellaneous expenses of students who live off campus
  chg9ay3: personal and commuting expenses of students who live at home with their parents

adm ic:
  applcn: number of applications that a college received; how many students applied, the applicant pool
  applcnm: number of men who applied
  applcnw: number of women who applied
  admssn: number of applicants admitted, accepted or offered a place; acceptance or rejection rate; how hard or competitive it is to get in
  admssnm: number of men admitted or accepted
  admssnw: number of women admitted or accepted
  enrlt: admitted applicants who accepted the offer and enrolled; matriculants, admissions yield
  enrl[mw] enrl[fp]t*: admitted applicants who then $title
  admcon*: whether admission requires or considers $title
  admcon1: whether high school grades or grade point average matter in admission
  admcon2: whether class rank or standing in high school matters in admission
  admcon3: whether applicants must send a high school transcript
  admcon4: whether applicants need college prep coursework
  admcon5: whether applicants need letters of reference from teachers or counselors
  admcon6: whether applicants need a portfolio, audition or proof of skills
  admcon7: whether applicants must submit the SAT or ACT; test-optional or test-blind policy on standardized tests
  admcon8: whether international applicants need the TOEFL, IELTS or another English language exam
  admcon9: whether applicants take an aptitude, intelligence or placement test
  admcon10: whether a job or career history counts in admission
  admcon11: whether applicants must write an essay
  admcon12: preference in admission for children and relatives of alumni
  satnum actnum: how many freshmen took and submitted the test, $title
  sat??25 act??25: $title, the low end, bottom quarter
  sat??50 act??50: $title, the median, typical or average
  sat??75 act??75: $title, the high end, top quarter

ef_a:
  ef*: $title students enrolled in college in the fall
  eftotlt: total enrollment; how many students attend or go to college; size of the student population, the biggest colleges by headcount
  eftotlm: number of male students, men in college
  eftotlw: number of female students, women in college
  efnralt: number of international students, from abroad or overseas
  efnralm: international students who are men
  efnralw: international students who are women
  efalevel: undergraduate or graduate, full-time or part-time, freshman or transfer students
ef_a_dist:
  efdeexc: number of students who take all their classes online; fully remote learners
  efdesom: number of students who take a mix of online and in-person classes; hybrid or blended learning
  efdenon: number of students who take all their classes in person, face to face
  efdeex1: fully online students who live in the college's own state
  efdeex2: fully online students who live in another state, out of state
  efdeex4: fully online students who live abroad, in other countries
ef_b:
  efbage: ages of students; enrollment of younger and older students, by age range
  efage0?: $title students enrolled, by age
ef_c:
  efcstate: home state that freshmen come from, where they lived before college; students who move or leave their state for college
  efres01: number of freshmen from each home state
  efres02: freshmen who are recent high school graduates, going directly to college
ef_d:
  ret_pcf: share of freshmen who return for their sophomore year; first-year students who stay or drop out
  ret_nmf: number of freshmen who returned for a second year
  ret_nmp: number of part-time freshmen who returned for a second year
  ret_pcp: share of part-time freshmen who return or stay for a second year
  stufacr: number of students for every professor, instructor or teacher; class size
  ugentern: size of the whole entering class, all new undergraduates with transfers
  grcohrt: number of full-time freshmen whom the graduation rate will follow
  rrftct rrftcta: last year's full-time freshmen, the base of the retention rate
  rrptct rrptcta: last year's part-time freshmen, the base of the retention rate
drvef:
  enrtot: total number of students at a college
  enrft: number of students who attend full time
  enrpt: number of students who attend part time
  fte: enrollment as full-time equivalents, FTE students
  efug: number of undergraduates
  efgrad: number of students in graduate school
  efug1st: number of new freshmen, the freshman class
  efugtrn: number of incoming transfer students, who transferred in from another college
  efugcnt: number of returning undergraduates, upperclassmen
  efugndg: undergraduates who take classes without pursuing a degree
  pctenr*: share of all students, $title
  pcuenr*: share of undergraduate students, $title
  pcgenr*: share of graduate students, $title
  pctenrnr: share of all students who are international
  pcuenrnr: share of undergraduates who are international
  pcgenrnr: share of graduate students who are international
  pctenrw: gender balance or ratio of the student body, the share that is female
  dvef01: number of adult or nontraditional students, aged 25 or older
  dvef02: number of adult undergraduates, aged 25 or older
  dvef03: number of adult graduate students, aged 25 or older
  dvef13: share of undergraduates who are minors, children or high school age
  dvef14: share of undergraduates of traditional college age
  dvef15: share of undergraduates who are adults, aged 25 or older
  dvef16: share of undergraduates who are seniors, elderly or of retirement age
  rminstt?: freshmen who are residents of the college's own state, staying in their home state
  rmoustt?: freshmen who come from other states, out of state
  rmunknw?: freshmen whose home state is not known
  rmfrgnc?: international freshmen, who come from abroad
  pctdeexc: share of students who are fully online
  pcudeexc: share of undergraduates who are fully online
  pcgdeexc: share of graduate students who are fully online
  pctdesom: share of students who mix online and in-person classes
  pctdenon: share of students who study only in person
effy:
  efy* fyrace*: $title students enrolled over the full year, annual headcount
  efytotlt: all students served at any time in the whole year; yearly, 12-month enrollment
  efytotlm: men enrolled at any time in the year, unduplicated
  efytotlw: women enrolled at any time in the year, unduplicated
efia:
  cdactua: total credits taken by undergraduates in a year
  cdactga: total credits taken by graduate students in a year
  cnactua: contact hours taught in vocational programs

c_a:
  ctotalt: number of certificates, diplomas and degrees that were awarded; total degrees that a college granted
  ctotalm: degrees awarded to men
  ctotalw: degrees awarded to women
  caian? casia? cbkaa? chisp? cnhpi? cwhit? c2mor? cunkn? cnral?: degrees awarded to $title
  cipcode: major, academic program or field in which degrees were earned; what subjects graduates studied, popular majors; degrees in business, health, science, STEM, arts, humanities or trades
  majornum: students with two majors, a double major
  awlevel: type of degree, such as certificate, associate, bachelor's, master's or doctorate
c_b c_c:
  cs????[tmw]: $title graduates, people who earned a degree or certificate
  cstotlm: number of men who graduated
  cstotlw: number of women who graduated
  cstotlt: number of graduates, individuals who finished college with a credential
  csund18: graduates who are teenagers or minors, earning a degree before age 18
  cs18_24: young graduates, who earned a degree at ages 18 to 24
  cs25_39: adult graduates, who earned a degree in their late twenties or thirties
  csabv40: older graduates, who earned a degree at age 40 or later
  awlevelc: graduates by type of degree or credential

gr:
  gr????[tmw] grrace*: $title students in the graduation rate cohort, and those who graduated
  grtotlt: number of students in the graduation cohort, and of those who graduated
  grtype: starting cohort, completers, transfers and dropouts, for a graduation rate
gr_l2:
  line_*: $title, at trade and certificate schools of less than two years
  line_11: number who finish a short vocational program
  line_55: number who finish a short vocational program on time
gr_pell_ssl:
  pgcmtot: number of Pell students who graduated
  pgadjct: number of Pell students in the graduation cohort
drvgr:
  grrttot: overall completion rate; share of students who graduate or finish college; chance that a freshman earns a degree
  grrt[mw] grrt??: share of students who finish college, $title
  gba6rt[mw] gba6rt??: share who finish in six years, $title
  gba4rtt: share who finish a bachelor's degree on time, in four years
  gba5rtt: share who finish a bachelor's degree in five years
  gba6rtt: share who finish a bachelor's degree in six years
  trrttot: share of students who leave and transfer to another college
  pggrrtt: graduation rate of poor or lower-income students, who have Pell grants
  pgba6rt: share of Pell students who finish a bachelor's degree in six years
  nrba6rt: share of students without Pell or loans who finish a bachelor's degree
  gbatrrt: share of bachelor's students who leave for another college
  ssgrrtt: graduation rate of borrowers with subsidized Stafford loans
  nrgrrtt: graduation rate of better-off students, without need-based federal aid, neither Pell nor loans
om:
  om*: outcomes of entering students, $title
  omchrt: outcomes by full-time or part-time, first-time or transfer, and Pell status
  omawdp8: completion rate eight years after starting, with part-time and transfer students
  omawdp6: share who earned any credential six years after starting
  omawdp4: share who earned any credential four years after starting
  omawdn8: students who earned any degree or certificate within eight years
  ombach8: students who earned a bachelor's degree within eight years
  omcert?: students who earned a certificate after starting college
  omassc?: students who earned an associate degree after starting college
  omnoawd: students who had no degree after eight years
  omenrai omenrap: students who transferred and enrolled elsewhere within eight years
  omenryi omenryp: students still attending the same college after eight years
  omenrun omenrup: students who dropped out or were lost track of after eight years

sfa cost2:
  anyaidn: number of freshmen who receive financial aid or help of any kind
  anyaidp: share of freshmen who receive financial aid or help of any kind
  aidfsi?: freshmen who get either grants or loans
  uagrntn: number of undergraduates who get grants or scholarships from any source
  uagrntp: share of undergraduates who get grants or scholarships from any source
  uagrnta agrnt_a: average grant or scholarship per student, from all sources combined; size of the financial aid package
  uagrntt: total dollars of grants and scholarships to undergraduates
  upgrntn: how many undergraduates get Pell grants; number of low-income students
  upgrntp: share of students on Pell grants; share of students who are poor or low-income
  upgrnta: average size of a Pell grant
  upgrntt: total dollars of Pell grants
  pgrnt_n: how many freshmen get Pell grants
  pgrnt_p: share of freshmen on Pell grants
  pgrnt_a: average size of a freshman's Pell grant
  pgrnt_t: total dollars of Pell grants to freshmen
  fgrnt_n: how many freshmen get federal grants
  fgrnt_p: share of freshmen who get federal grants
  fgrnt_a: average size of a federal grant
  fgrnt_t: total dollars of federal grants to freshmen
  agrnt_n: how many freshmen get grants or scholarships
  agrnt_p: share of freshmen who get grants or scholarships
  agrnt_t: total dollars of grants and scholarships to freshmen
  floan_n: how many freshmen borrow from the government
  floan_p: share of freshmen who borrow from the government
  floan_a: average size of a freshman's federal loan
  floan_t: total dollars of federal lending to freshmen
  ofgrt_?: non-Pell federal grants such as SEOG, $title
  sgrnt_n: how many freshmen get state grants or scholarships
  sgrnt_p: share of freshmen who get state grants or financial aid
  sgrnt_a: average size of a state grant or scholarship
  sgrnt_t: total dollars of state grants and financial aid to freshmen
  igrnt_n: how many freshmen get scholarships from the college's own money
  igrnt_p: share of freshmen who get the college's own scholarships or merit aid
  igrnt_a: average size of the college's own scholarship or merit aid
  igrnt_t: total dollars of the college's own scholarships to freshmen
  loan_n: how many freshmen borrow, taking out student loans
  loan_p: share of freshmen who borrow, going into student debt
  loan_a: average student debt or loan that a freshman takes on
  loan_t: total dollars that freshmen borrow
  ufloann: how many undergraduates borrow from the government, with Stafford or Direct loans
  ufloanp: share of undergraduates who borrow from the government
  ufloana: average size of an undergraduate's federal loan
  ufloant: total dollars of federal lending to undergraduates
  oloan_n: how many freshmen take private, nonfederal loans from banks
  oloan_p: share of freshmen who take private, nonfederal loans from banks
  oloan_a: average size of a private, nonfederal loan from a bank
  oloan_t: total dollars of private, nonfederal loans from banks
  scugffn: number of full-time freshmen, the base of the aid figures
  scugrad: number of undergraduates, the base of the aid figures
  scfa11?: freshmen charged the local district rate
  scfa12?: freshmen charged the resident tuition rate
  scfa13?: freshmen charged the nonresident tuition rate
  npist2 npgrn2: what students really pay after financial aid and scholarships; true or actual cost of college
  npis412 npt412: what the lowest-income, poor families pay after aid, earning under $30,000
  npis422 npt422: what lower-middle-income families pay after aid, earning $30,000 to $48,000
  npis432 npt432: what middle-class families pay after aid, earning $48,000 to $75,000
  npis442 npt442: what upper-middle-income families pay after aid, earning $75,000 to $110,000
  npis452 npt452: what the highest-income, wealthy families pay after aid, earning over $110,000
  gis4n[1-5]2 grn4n[1-5]2: how many aid recipients come from families, $title
  gis4a[1-5]2 grn4a[1-5]2: average grant by family income, $title
  gistof2 grntof2: number of students with grants who live on their own off campus
  giston2 grnton2: number of students with grants who live in dorms
  gistwf2 grntwf2: number of students with grants who live at home with their parents

f_f1a f_f2 f_f3:
  f1b* f2d?? f2d08[ab] f3d*: revenue from $title
  f1c* f2e* f3e*: spending on $title
  f1a06 f2a02 f3a01: value of everything that a college owns
  f1a13 f2a03 f3a02: everything that a college owes, its debts and obligations
  f1a18 f2a06: net worth or wealth of a college, assets less liabilities
  f3a03: owners' or shareholders' equity in a for-profit college
  f1a17 f2a04 f1n05 f2i05: reserves that a college is free to spend, its financial cushion
  f1a10 f1n06 f2a03a f3a02a: a college's own debt, bonds and borrowing for buildings and construction
  f1a01: cash and other liquid, short-term assets
  f1a09: bills and debts that fall due within a year
  f1a15 f1a16 f2a05: funds that donors have restricted or earmarked for a purpose
  f2a01 f3a01a: a college's investment portfolio or holdings
  f1a27t4 f2a17 f3a10: value of the whole physical campus, its fixed assets
  f1a334 f2a20 f3a01c: goodwill, patents, software and other intangibles
  f1a214 f2a11 f3a05: value of a college's land and real estate
  f1a234 f2a12 f3a06: value of a college's buildings and facilities
  f1a324 f2a13 f3a07: value of a college's equipment, art and books
  f1a274 f2a15 f3a08: value of building projects under way
  f1b25 f2d16 f3d09: all the money that a college takes in, its total income
  f1b01 f2d01 f3d01: net tuition revenue; income that a college collects from students' tuition; tuition dependence
  f1b02 f2d05 f3d02b: federal research funding, money from government grants and contracts such as NIH and NSF
  f1b03 f2d06 f3d03b: money from state agencies for research and projects
  f1b04b f2d08b: research money from companies, industry and foundations
  f1b10 f2d02 f3d02a: direct funding from Congress
  f1b11: state government funding for public colleges; taxpayer money from the legislature, in the state budget
  f1b12: local government funding from cities and counties, property taxes
  f1b20: state funding for construction, new buildings and capital projects
  f1b05 f2d12 f3d07: income from dorms, dining halls, bookstores, parking and athletics
  f1b06 f2d13 f3d12: income from patient care at a university's hospital or medical center
  f1b16 f2d08a f3d04: donations and charitable giving from alumni and other donors; money raised by fundraising
  f1b17 f2d10 f3d05: gains, losses and earnings on investments, such as stocks
  f1c191 f2e131 f3e071: all that a college spends in a year; operating budget, the cost of running a college
  f1c011 f2e011 f3e011: spending to teach and educate students, in the classroom
  f1c021 f2e021 f3e02a1: spending on research and development, R&D, science and labs
  f1c031 f2e031 f3e02b1: spending on community service, outreach and extension
  f1c051 f2e041 f3e03a1: spending on libraries, museums, academic computing and deans
  f1c061 f2e051 f3e03b1: spending on student life, counseling, admissions and the registrar
  f1c071 f2e061 f3e03c1: spending on administration and management; administrative costs, bureaucracy
  f1c111 f2e071 f3e041: spending on running dorms, dining halls, bookstores and athletics
  f1c121 f2e091 f3e101: cost of operating a university's hospital
  f1c101 f1e07 f2c07 f3c05: what a college spends on scholarships and student aid
  f1e01 f2c01 f3c01: Pell money that passes through a college's accounts
  f1e05 f2c05: the college's scholarships that are paid for by gifts and endowment
  f1e06 f2c06 f3c04: the college's scholarships that are paid out of its general budget
  f1c012 f2e012 f3e012: what a college spends on the pay of those who teach
  f1c072 f2e062 f3e03c2: what a college spends on the pay of administrators and executives
  f1c19dp f2e135 f3e075: yearly depreciation of buildings and equipment
  f1c192 f2e132 f3e072: a college's whole payroll, wages of all employees; labor or personnel costs
  f1c193 f2e133 f3e073: spending on employees' health insurance, retirement and other benefits
  f1c19om f2e134 f3e074: spending on the upkeep and repair of buildings and grounds, facilities and utilities
  f1c19in f2e136 f3e076: interest payments on a college's debt, debt service
  f1e08 f2c08 f3c06: tuition discounting, the discount rate
  f1d03 f2b04: a college's surplus or deficit for the year; whether it made or lost money, in the red
  f3b04 f3g01: profits, earnings or losses of a for-profit college
  f3f01 f3f02: corporate taxes that a for-profit college pays
  f1h02 f2h02: how large an endowment is, its market value; richest or wealthiest colleges
  f1h01 f2h01: how large an endowment was when the year began
  f1h03 f2h03: growth or decline of an endowment
  f1h03a f2h03a: donations added to an endowment
  f1h03b f2h03b: what an endowment earned, its investment performance
  f1h03c f2h03c: endowment payout, the money drawn or withdrawn from it to spend
  f1m01: yearly cost of pensions for retirement
  f1m02: unfunded pension obligations
  f1m05 f1m06: health care for retirees

sal_is:
  saeq9at: what professors make or earn; average faculty salary, pay or compensation
  saeq9am: what male professors make or earn; gender pay gap, men's faculty salary
  saeq9aw: what women professors make or earn; gender pay gap, women's faculty salary
  saoutlt: total spent on faculty salaries, the payroll of professors
  saoutlm: total spent on the salaries of male faculty
  saoutlw: total spent on the salaries of female faculty
  sainstt: number of full-time faculty
  sainstm: number of male faculty
  sainstw: number of female faculty
  sa??mct: number of faculty, $title
  sa12mat: pay of faculty who work all year round
  sa??mat: what faculty make, $title
  arank: faculty by rank, such as full, associate or assistant professor
s_is s_sis:
  hr*: $title faculty members, professors
  hrtotlt sistotl: how many full-time faculty, professors or teachers a college has
  hrtotlm: number of male professors
  hrtotlw: number of women professors
  hrnralt: international faculty, foreign professors on visas
  sisprof: number of full professors, senior faculty
  sisascp: number of associate professors
  sisastp: how many are assistant professors, junior faculty
  sisnork: number of unranked faculty, who have no rank
  sisinst: number of instructors
  sislect: number of lecturers
  facstat: professors with tenure, on the tenure track or off it; contingent faculty on annual or multi-year contracts
eap:
  eaptot: how many people work at or are employed by a college; size of the staff or workforce
  eapft: number of full-time staff
  eappt: number of staff who work part time; adjuncts, part-time faculty
  eapmed: people who work at a university's medical school
  occupcat: staff by type of job or role; administrators, managers, librarians, researchers, IT and office workers; custodians, food service, police and maintenance staff; graduate student workers, teaching and research assistants, TAs
