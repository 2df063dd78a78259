# What IPEDS's terms mean, and what reporters call them. Search follows an alias to its name, and
# a name to what it is about: a family of tables, family.column or family.column=code.
# An entry with no text is only a matter of wording, and is never shown.

# Institutions
- name: Title IV institution
  aliases: [federal aid eligible, eligible for federal aid]
  text: Takes part in federal student aid, and so must report to IPEDS. NCES's national figures
    cover these, in the 50 states and DC (fips <= 56 and pset4flg in (1, 3); before 2010, = 1).
  about: [hd.pset4flg]
- name: degree-granting
  text: Awards an associate's degree or higher. The Digest of Education Statistics counts only
    these, so its totals are lower than the Trend Generator's.
  about: [hd.deggrant]
- name: sector
  text: Control (public, private nonprofit, for-profit) crossed with level (4-year, 2-year, less).
    Sector 0 is a system office, not a college. Use the directory of the same year as the data.
  about: [hd.sector]
- name: control
  aliases: [public or private, for-profit, nonprofit, proprietary, ownership]
  text: Whether an institution is public, private nonprofit or private for-profit.
  about: [hd.control]
- name: level of institution
  aliases: [four-year college, two-year college, 4-year college, 2-year college, trade school]
  text: Set by the highest award offered. One bachelor's program makes a college 4-year.
  about: [hd.iclevel]
- name: community college
  aliases: [junior college]
  text: Not an IPEDS category, and not the same as public 2-year, since many now offer a
    bachelor's degree and count as 4-year. Say how the group is defined.
  about: [hd.instcat, hd.sector]
- name: Historically Black College or University
  aliases: [HBCU, HBCUs]
  text: Founded before 1964 chiefly to educate Black Americans. It is a legal status, whoever
    enrolls today.
  about: [hd.hbcu]
- name: Carnegie Classification
  aliases: [R1, R2, research university, liberal arts college]
  text: Groups like institutions. R1 is doctoral with very high research activity. Editions stand
    side by side (ccbasic, c15basic, c18basic, c21basic), and a college's class differs among them.
  about: [hd.c21basic, hd.c18basic, hd.c15basic, hd.ccbasic]
- name: UNITID
  aliases: [college id, institution id]
  text: NCES's identifier of an institution, and the key that joins all tables. Names repeat and
    change; campuses merge or report together.
  about: [hd.unitid]
- name: open admission
  aliases: [open enrollment]
  text: Accepts anyone who applies. Such colleges report no applications, so admissions figures
    leave them out.
  about: [ic.openadmp]

# Students
- name: fall enrollment
  aliases: [enrollment, students enrolled, enrolled in college, student body, headcount]
  text: Students enrolled for credit on a day in the fall; what "enrollment" usually means.
    Rows nest, so take one level (efalevel 1 is everyone) and never add them all.
  about: [ef_a.eftotlt]
- name: 12-month enrollment
  aliases: [unduplicated headcount, annual enrollment, year-round enrollment]
  text: Everyone enrolled at any time from July to June, each counted once. It is far above fall
    enrollment at community colleges and online schools.
  about: [effy.efytotlt]
- name: full-time equivalent
  aliases: [FTE]
  text: A year's credit and clock hours divided by a full-time load. It is not a count of people.
  about: [efia.fteug, efia.ftegd]
- name: first-time
  aliases: [freshman, freshmen, first-year students, incoming class]
  text: An undergraduate who has never been to college before. Transfer students are not first-time.
- name: nonresident
  aliases: [international students, foreign students, nonresident alien, student visa]
  text: In the US on a temporary visa. A category of its own, counted in no race. It does not
    mean out-of-state.
- name: race/ethnicity
  aliases: [race, minority students]
  text: Hispanic students of any race count as Hispanic, and nonresidents stand apart. The
    categories changed from 2008 to 2011, so earlier years do not compare exactly.
- name: distance education
  aliases: [online, remote, virtual, internet, e-learning, distance learning]
  text: Students take all, some or none of their courses at a distance. They count in the state
    of the institution's headquarters, wherever they live.
- name: state of residence
  aliases: [home state, migration]
  text: Where first-time undergraduates lived when admitted. Required in even years only.
  about: [ef_c.efcstate]
- name: age category
  aliases: [how old, adult students, older students]
  text: Enrollment by age is required in odd years only; the other years' files are partial.
  about: [ef_b.efbage]
- name: first-professional
  text: Law, medicine and like degrees. Until about 2009 these students were not in "graduate".

# Admissions and outcomes
- name: admission rate
  aliases: [acceptance rate, admit rate, selectivity]
  text: Admissions over applications, pooled. It counts applications, not people.
  about: [adm.admssn, adm.applcn]
- name: yield
  text: The share of admitted applicants who enrolled.
  about: [adm.enrlt, adm.admssn]
- name: retention rate
  aliases: [come back, second year, sophomore year, persistence, dropout, attrition]
  text: The share of a fall's first-time students who are back at the same college the next fall
    (or, below the bachelor's level, have finished).
  about: [ef_d.ret_pcf, ef_d.ret_nmf]
- name: graduation rate
  aliases: [grad rate, completion rate]
  text: The share of first-time, full-time students who finish at the same college within 150% of
    normal time (six years for a bachelor's). Completers over adjusted cohort are grtype 12 over 8
    for bachelor's seekers, 30 over 29 at 2-year colleges. Those who transfer count as not finishing.
  about: [gr.grtype, gr.grtotlt]
- name: adjusted cohort
  text: Entering students less those who died, were disabled, or left for military, church or
    foreign-aid service. It is the base of a rate.
- name: outcome measures
  text: Awards four, six and eight years after entry. Unlike graduation rates they include
    part-time and transfer students.
  about: [om.omawdn8, om.omchrt]
- name: awards conferred
  aliases: [completions, degrees awarded, degrees earned, degrees conferred]
  text: Degrees and certificates given from July to June; one person may earn several. Take first
    majors (majornum 1); cipcode 99 is the total of all fields.
  about: [c_a.ctotalt]
- name: completers
  aliases: [people who graduated, degree recipients]
  text: People who earned any award in the year, each counted once.
  about: [c_b.cstotlt, c_c.cstotlt]
- name: CIP code
  aliases: [field of study, major, subject, discipline]
  text: The Classification of Instructional Programs. Its first two digits are the broad field.
    It was revised in 2010 and 2020.
  about: [c_a.cipcode]

# Prices and aid
- name: published tuition and fees
  aliases: [sticker price, list price]
  text: What a first-time, full-time undergraduate is charged before aid. Columns ending in 3 are
    the file's own year, and 0 to 2 the three before.
  about: [ic_ay.chg2ay3, ic_ay.chg3ay3]
- name: in-district
  text: The lower price for those who live in a college's taxing district.
- name: net price
  aliases: [after aid, after grants, out of pocket]
  text: The cost of attendance less grants, for first-time, full-time students who got aid (at
    public colleges, in-state ones). Columns ending in 0, 1 and 2 are three years; 2 is the newest.
  about: [sfa.npist2, sfa.npgrn2]
- name: Pell grant
  text: The main federal grant for low-income undergraduates. Columns starting upgrnt cover all
    undergraduates, and those starting pgrnt only first-time, full-time ones.

# Money and staff
- name: GASB
  aliases: [FASB, accounting standards]
  text: Finance comes on three forms, F1A (GASB, most publics), F2 (FASB, nonprofits and a few
    publics) and F3 (for-profits). "Public" spans the first two. Dollars are nominal.
- name: state appropriations
  aliases: [state funding, state support, state subsidy]
  text: Money from a legislature for running costs. It leaves out grants, contracts and building funds.
- name: endowment
  text: Invested gifts, at market value at the start and end of the fiscal year, with those that
    an affiliated foundation holds.
  about: [f_f1a.f1h02, f_f2.f2h02]
- name: institutional support
  aliases: [administrative spending, administration costs, overhead]
  text: Spending on executive, legal, fiscal and like central services.
- name: auxiliary enterprises
  aliases: [bookstores, parking, campus businesses]
  text: Services that pay their own way, such as housing, dining and stores.
- name: instructional staff
  aliases: [faculty, professors]
  text: Employees who mainly teach. Salary tables cover only full-time ones outside medical schools.
- name: equated 9-month salary
  aliases: [average salary, faculty pay, professor pay, professor salary]
  text: Pay on 9- to 12-month contracts scaled to nine months, so that colleges compare.
  about: [sal_is.saeq9at]
- name: imputation
  aliases: [imputed, estimated by NCES]
  text: NCES's estimate of a value that a college did not report, flagged in the column that
    starts with x.
- name: provisional release
  aliases: [revised release, final release]
  text: Data first comes out as provisional. Colleges may correct it, and a revised file replaces
    it about a year later.

# Wording: people
- {name: women, aliases: [female, woman, girls, ladies, coeds]}
- {name: men, aliases: [male, man, boys, guys]}
- {name: men women, aliases: [gender gap, by gender, by sex, sexes]}
- {name: another gender, aliases: [nonbinary, non-binary, transgender, trans, genderqueer]}
- {name: Hispanic, aliases: [Latino, Latina, Latinx, Latine, Chicano, Mexican American, HSI]}
- {name: Hispanic women, aliases: [Latina]}
- {name: Black, aliases: [African American]}
- {name: White, aliases: [Caucasian, Anglo]}
- {name: Asian, aliases: [Asian American, AAPI]}
- {name: Pacific Islander, aliases: [Samoan, Polynesian, AAPI]}
- {name: American Indian, aliases: [Native American, Indigenous, Native students, First Nations]}
- {name: two or more races, aliases: [multiracial, biracial, mixed race, multiethnic, more than one race]}
- {name: Black Hispanic White, aliases: [racial, ethnic, diverse, diversity, nonwhite, underrepresented, students of color]}
- {name: nonresident, aliases: [international, foreign, foreigners, noncitizens, visa]}
- {name: foreign countries, aliases: [abroad, overseas, other countries]}
- {name: students, aliases: [learners, pupils, kids, enrollees, attendees]}
- {name: undergraduate, aliases: [undergrad]}
- {name: graduate, aliases: [grad, postgraduate, postgrad]}
- {name: first-time, aliases: [first-year, frosh, new students, incoming]}
- {name: part-time, aliases: [part-timers]}
- {name: full-time, aliases: [full-timers]}
- {name: adult, aliases: [older, mature, nontraditional, grown-ups]}
- {name: age, aliases: [old, young, younger, older]}
- {name: in-state, aliases: [state residents, same state]}
- {name: out-of-state, aliases: [other states, another state, different state, non-residents, out-of-staters]}
- {name: low income, aliases: [poor, poorer, poorest, needy, neediest, disadvantaged, poverty]}
- {name: wealthy, aliases: [rich, richer, affluent, well-off, high earners, six-figure]}
- {name: family, aliases: [parents, household]}
- {name: veterans, aliases: [vets, ex-military, servicemembers]}
- {name: military, aliases: [armed forces, soldiers, troops, active duty]}
- {name: disabilities, aliases: [disabled, handicapped, special needs]}

# Wording: colleges
- {name: institution, aliases: [college, school, university]}
- {name: secondary school, aliases: [high school, high schoolers]}
- {name: chief administrator, aliases: [president, chancellor, CEO, boss, top executive, chief executive, leader]}
- {name: religious affiliation, aliases: [religion, church, faith, denomination, sectarian, secular, Mormon, Muslim]}
- {name: multi-campus organization, aliases: [university system, college system, state system, branch, chain, owner, parent company]}
- {name: metropolitan, aliases: [metro, MSA]}
- {name: web address, aliases: [website, URL, webpage, homepage, link]}
- {name: telephone, aliases: [phone]}
- {name: Employer Identification Number, aliases: [tax ID, taxpayer ID]}
- {name: identification number, aliases: [ID, identifier]}
- {name: closed, aliases: [shut down, closure, shuttered, folded, defunct, bankrupt, ceased]}
- {name: merged, aliases: [merger, absorbed, acquired, consolidated, takeover]}
- {name: degree of urbanization, aliases: [urban, suburban]}
- {name: size, aliases: [big, bigger, biggest, large, largest, small, smallest, tiny]}
- {name: athletic, aliases: [sports, varsity]}
- {name: conference, aliases: [league]}
- {name: dormitory, aliases: [dorm, residence hall]}
- {name: day care, aliases: [childcare, daycare, nursery, preschool]}
- {name: offered, aliases: [available, provide]}
- {name: courses, aliases: [classes, coursework]}
- {name: medicine, aliases: [med school, medical school, MD, physician]}
- {name: osteopathic, aliases: [osteopath]}
- {name: dentistry, aliases: [dental, dentist, DDS]}
- {name: veterinary, aliases: [vet school, veterinarian, vet, DVM]}
- {name: law, aliases: [JD, lawyer, attorney, legal education]}
- {name: pharmacy, aliases: [pharmacist, PharmD]}
- {name: optometry, aliases: [optometrist, eye doctor]}
- {name: podiatry, aliases: [podiatrist, foot doctor]}
- {name: chiropractic, aliases: [chiropractor]}
- {name: theology, aliases: [seminary, divinity]}

# Wording: getting in and finishing
- {name: applicants, aliases: [applied, applications, candidates]}
- {name: admissions, aliases: [admitted, accepted, admits, rejected, turned away, selective]}
- {name: considers, aliases: [weigh, matter, factor, look at]}
- {name: required, aliases: [mandatory, must, compulsory, need]}
- {name: test, aliases: [exam]}
- {name: GPA, aliases: [grades, grade point average]}
- {name: work experience, aliases: [job history, employment history, resume]}
- {name: reading and writing, aliases: [verbal, EBRW]}
- {name: math, aliases: [mathematics, quantitative]}
- {name: 25th percentile, aliases: [bottom quartile, lower quartile, lowest quartile, first quartile]}
- {name: 50th percentile, aliases: [median]}
- {name: 75th percentile, aliases: [top quartile, upper quartile, third quartile]}
- {name: submitting, aliases: [sent, send]}
- {name: enrolled, aliases: [attend, matriculate]}
- {name: transfer, aliases: [switch]}
- {name: return, aliases: [retained, stick around, persist]}
- {name: completed, aliases: [finish]}
- {name: degree, aliases: [diploma, credential]}
- {name: associate's degree, aliases: [two-year degree, AA]}
- {name: bachelor's degree, aliases: [four-year degree, baccalaureate, BA, BS]}
- {name: master's degree, aliases: [MBA, MFA]}
- {name: doctor's degree, aliases: [PhD, PhDs, doctorate, doctoral]}
- {name: awarded, aliases: [recipients, receive, getting, given, handed out, disbursed]}
- {name: not receive Pell, aliases: [non-Pell, without Pell, no Pell]}

# Wording: money
- {name: amount, aliases: [dollars, money, sum, volume]}
- {name: charge, aliases: [cost, price, bill]}
- {name: price, aliases: [expensive, pricey, priciest, cheap, cheaper, cheapest, affordable, costly, costliest]}
- {name: per credit hour, aliases: [hourly, per unit, per course, per class]}
- {name: room, aliases: [housing, rent, lodging]}
- {name: board, aliases: [meal plan, dining, food, cafeteria]}
- {name: books, aliases: [textbooks]}
- {name: loans, aliases: [borrow, borrowers, student debt, lending, lent]}
- {name: other student loans, aliases: [private loans, nonfederal loans]}
- {name: grant aid, aliases: [scholarships, gift aid, free money]}
- {name: financial aid, aliases: [financial help, financial assistance, financial support]}
- {name: federal, aliases: [Washington, feds, US government, Uncle Sam]}
- {name: legislature, aliases: [lawmakers, legislators, statehouse, governor, taxpayers]}
- {name: appropriations, aliases: [tax support, funding, subsidy]}
- {name: revenues, aliases: [receipts, proceeds, intake]}
- {name: gifts, aliases: [donations, donors, fundraising, philanthropy, charity, bequests]}
- {name: expenses, aliases: [spending, spend, spent, expenditures, budget, outlays, cost]}
- {name: instruction, aliases: [teaching, classroom]}
- {name: operation and maintenance, aliases: [upkeep, repairs, utilities]}
- {name: fringe benefits, aliases: [health insurance, perks]}
- {name: liabilities, aliases: [owe, obligations]}
- {name: debt, aliases: [indebted, bonds, leverage, mortgage]}
- {name: current, aliases: [short-term]}
- {name: change in net assets, aliases: [surplus, deficit, shortfall, losing money, lost money, bottom line]}
- {name: depreciation, aliases: [wear and tear]}
- {name: pretax, aliases: [before tax]}

# Wording: staff
- {name: employees, aliases: [staff, staffers, workers, workforce, personnel, jobs, layoffs]}
- {name: faculty, aliases: [teachers, profs, educators, academic staff, teaching staff]}
- {name: part-time instructional staff, aliases: [adjuncts]}
- {name: salary, aliases: [pay, paid, earn, wages, paycheck, compensation]}
- {name: salary outlays, aliases: [payroll]}
- {name: student-to-faculty ratio, aliases: [student-teacher ratio]}

# Wording: quantities
- {name: percent, aliases: [share, percentage, proportion, fraction, portion, pct]}
- {name: average, aliases: [mean, typical, avg, usual, per student, per recipient]}
- {name: total, aliases: [overall, combined, altogether, aggregate]}
- {name: number, aliases: [count, tally]}
- {name: exclusively, aliases: [only, fully, entirely, completely, solely]}
- {name: unknown, aliases: [not known, unreported, undisclosed, unspecified]}
- {name: "no", aliases: [without, none]}
- {name: beginning, aliases: [start]}
- {name: "1", aliases: [one]}
- {name: "2", aliases: [two]}
- {name: "4", aliases: [four, fourth]}
- {name: "5", aliases: [five, fifth]}
- {name: "6", aliases: [six, sixth]}
- {name: "8", aliases: [eight, eighth]}
- {name: "9", aliases: [nine]}
- {name: "10", aliases: [ten]}
- {name: "11", aliases: [eleven]}
- {name: "12", aliases: [twelve]}
