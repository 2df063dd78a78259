# Any line of a loaded table is found by the words of its label.

subject_filters: [line]

measures:
  line_share: {when: [line_counted, line_share]}
  line_count: {when: [line_counted count, line_counted, line_count]}
  line_dollars: {when: [line_dollars]}
  line_average: {when: [line_average]}

labelled:
  dimension: line
  # Words that tell no label from another.
  idle: [a, an, the, of, in, "on", at, as, to, for, by, and, or, than, from, with, who, that, is, are, was, were, be, been,
         have, has, had, do, does, did, their, its, it, what, which, how, listed, given, total, all, $, s, past, months, year,
         people, person, population, resident, live, age, old, get, got, getting, use, receive, make, made,
         spend, spent, pay, paid, take, took, identify, claim, hold, collect, rely, rate]
  # On the left is the Bureau's word, or several of them.
  alike:
    more: [over, above, at least, plus, +, older, higher, "and up", exceeding, topping, upwards]
    less: [under, below, fewer, younger]
    "no": [not, without, "lack[ing]", never, dont, didnt, doesnt, zero, arent, isnt, non]
    percent: ["%", pct]
    50 percent: [half]
    100000 more: ["six figure[s]"]
    50 percent more rent: ["severe[ly] (rent|cost) burden[ed]"]
    mean: [average, avg]
    median: [typical]
    male: [men, man, boys]
    female: [women, woman, girls]
    children: [child, kids, minors]
    65 more: [senior, elderly]
    18 64: [working age]
    household: ["occupied [housing] units", families]
    housing unit: [home, house, dwelling]
    renter: [tenant, "occupied units paying rent"]
    owner: [homeowner]
    income: ["(earn|earning|bring in|bringing in)"]
    earning: [wage, salary]
    median earnings full time: [pay gap, wage gap]
    value: [worth, valued]
    work: [worker, commute, commuter, job, employed]
    work home: [wfh, "remote[ly]", telework, telecommute]
    drove: [drive]
    alone: [solo, by themselves, one race]
    public transportation: ["[mass|public] transit", bus, subway, train]
    other means: [bike, bicycle]
    vehicle: [car, auto]
    no vehicle: [carless, car free]
    armed forces: [military, active duty]
    government: [public sector]
    self employed: [freelance, own boss]
    manufacturing: [factory]
    agriculture: ["farm[er]"]
    health care: [healthcare]
    veteran: [vet]
    disability: [disabled]
    supplemental security: [ssi]
    cash public assistance: [welfare, tanf]
    retirement: [pension]
    insurance coverage: [insured, covered]
    no insurance: [uninsured]
    public coverage: [medicaid, medicare, "(public|government) [health] insurance"]
    poverty: [poor, poverty line]
    below poverty: [in poverty, poverty rate]
    no citizen: [noncitizen]
    citizen: [citizenship, naturalization]
    citizen 18: [eligible voter, voting age]
    foreign born: [immigrant]
    state residence: [in state, home state, same state]
    different state: [out of state, "(another|other) state"]
    different house: [moved, mover]
    latin america: [latin american]
    language english: [foreign language, another language]
    speak: [spoken, spoke, speaker]
    english less very well: [limited english]
    ancestry: [descent, heritage, roots, origin]
    hispanic: [latino]
    black: [african american]
    asian indian: [indian american]
    indian alaska: [native american]
    one race: [alone, "(including|incl|counting) hispanic"]
    combination: [any part]
    diploma: [finish, complete, graduated]
    no diploma: [dropout, dropped out]
    graduate professional degree: ["(advanced|grad|postgraduate) degree", "masters [degree] or (higher|more|above)"]
    bachelor: [bachelors, ba, college degree, "(4|four) year degree"]
    master: [masters]
    associate: [associates, "(2|two) year degree"]
    doctorate: [phd, doctoral]
    never married: [single]
    female householder children: ["single (mother|mom)"]
    male householder children: ["single (father|dad)"]
    grandparent responsible: [raising]
    broadband internet: [high speed, online]
    vacant: [empty, unoccupied, vacancy]
    rental: [apartment]
    mobile home: [trailer, manufactured home]
    1 unit detached: [single family]
    heating fuel: [heat]
    electricity: [electric]
    utility gas: [natural gas]
    lp gas: [propane]
    overcrowded: ["crowd[ed]", overcrowding]
    without mortgage: [free and clear, paid off, outright]
    owner costs: ["(mortgage|housing) (payment|cost)"]
    plumbing: [running water]
    size: [people per household]

lacks:
  The Census Bureau does not ask about religion.:
    [religion, religious, "mormon[s]", "catholic[s]", "jew[s|ish]", "muslim[s]", "christian[s]", "evangelical[s]", "protestant[s]", "atheist[s]", "hindu[s]", "buddhist[s]", "baptist[s]", churchgoers]
  The survey asks about citizenship, and not about legal status. People who are not citizens include those who are here lawfully.:
    [undocumented, unauthorized, "illegal[ly]", illegals, "green card[s]", "visa[s]", daca, asylum, "refugee[s]", deportations, deported]
  The survey has nothing on voting or parties.:
    [turnout, voted, "registered (voter|voters|to vote)", "democrat[s|ic]", "republican[s]"]
  The survey has nothing on crime.: ["crime[s]", "murder[s]", "homicide[s]", "arrest[s|ed]", "shooting[s]"]
  The survey has nothing on causes of death, illness or life expectancy.:
    [life expectancy, "overdose[s]", obesity, obese, diabetes, cancer, "suicide[s]", "vaccinat(ed|ion)", infant mortality]
  The survey does not count homelessness or evictions.: ["homeless[ness]", unhoused, "eviction[s]", evicted, "foreclosure[s]"]
  The survey has nothing on wealth, debt, prices or economic output.:
    [net worth, gdp, cost of living, "billionaire[s]", "credit score[s]", "sale[s] price[s]"]
  The survey does not ask about sexual orientation or gender identity.: [lgbt, lgbtq, gay, lesbian, transgender, trans]
  The Bureau's estimates are of the past. No projection is loaded.: ["projection[s]", projected, forecast]
