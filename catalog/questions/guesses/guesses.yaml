# Words that only ever suggest a plan, beside those of english.yaml. A person confirms each guess.

# Each kind of cue takes these entries of english.yaml, and then its own phrases.
cues:
  count: [[count], ["how often", "how many times", headcount]]
  # With no noun, it is the rows that are counted.
  count_of_rows: [[], ["how many (were|are|was|is|have|had|has|did|do|got|get|of|in|on|from|with|times)"]]
  frequent: [[], [common, commonest, commonly, frequent, frequently, often, popular, rarest]]
  amount: [[amount], []]
  total: [[total, pooled=true], [overall, cumulative, "add[ed] [it|them|everything] up"]]
  average: [[average, weighted=false], ["typical[ly]", usual]]
  median: [[across=median], [middle, midpoint]]
  share: [[share, scale=percent], [rate, odds, "how likely", chance]]
  share_of: [[], ["(share|percent|percentage|pct|%|proportion|fraction|portion) of"]]
  points: [[scale=difference], []]
  distinct: [[], [different, diff, distinct, unique, separate]]
  highest:
    [[rank=highest, size_most],
     [best, worst, "peak[s|ed]", "record [high]", busiest, "(priciest|costliest|richest|wealthiest)",
      "(oldest|longest|tallest|deepest|heaviest|widest|farthest|furthest|fastest|strongest|densest)",
      "(hottest|warmest|wettest|rainiest|snowiest|windiest|deadliest|commonest|newest)",
      "(northern|eastern)most", "most (common|commonly|frequent|frequently|often|popular)", "(no|number|#) 1",
      who won]]
  lowest:
    [[rank=lowest, size_least],
     [min, "(dead|ranks|ranked|comes|came|comes in|came in|finished) last", last place, "record low",
      "bottom[ed] out", "(cheapest|poorest|youngest|shortest|lightest|slowest|weakest)",
      "(coldest|coolest|driest|safest|rarest|quietest|narrowest|closest|sparsest)", "(southern|western)most"]]
  # These may mean either end: the oldest building has the lowest year.
  either_end: [[], [best, worst, oldest, newest, youngest, poorest, fastest, slowest, safest, closest]]
  first: [[], [first, earliest, oldest, "how far back", "start[s|ed]", "begin[s]"]]
  last: [[], [last, latest, "most recent[ly]", newest, "end[s]"]]
  second: [[place=2], ["(no|number|#) 2"]]
  third: [[place=3], ["(no|number|#) 3"]]
  place: [[], ["rank[s|ed|ing]", "what place"]]
  rise: [[change=up], [positive]]
  fall: [[change=down], [negative, fall]]
  change: [[], ["change[s|d]", "move[s|d]", "swing[s]"]]
  versus: [[versus], []]
  gap: [[gap, minus], [diff, margin, lead, "by how (much|many)", spread]]
  more: [[more], ["(older|longer|taller|heavier|hotter|warmer|richer|pricier|faster|outnumber|beat)"]]
  fewer: [[fewer], ["(younger|shorter|lighter|colder|cooler|poorer|cheaper|slower)"]]
  ratio: [[ratio], [times]]
  per: [[per], []]
  by: [[each, by], [each, per]]
  going_by: [[], ["(going|judging|counting|counted) by", based on, using]]
  which: [[which], []]
  who: [[who], [whos, whose, where]]
  when: [[], ["when (did|was|were|is|are|does|do|has|had|will)", whens]]
  day: [[], ["day[s]", "date[s]", daily]]
  month: [[], ["month[s]", monthly]]
  quarter: [[], ["quarter[s]", quarterly]]
  year: [[], ["year[s]", yearly, annual, annually, "yr[s]", "season[s]"]]
  ever: [[trend=all], [ever, all time, on record, "(whole|entire|full) (period|span|run|time)"]]
  single: [[], [single, "(in|on|for) (one|any one)"]]
  start: [[], ["(start|beginning) of"]]
  end: [[], ["(end|close) of"]]
  first_half: [[], ["(first|1 st) (half|six months|6 months) of"]]
  second_half: [[], ["(second|2 nd|last|latter) (half|six months|6 months) of"]]
  its_year: [[], ["[the|that] year"]]
  before_month: [[in, of, for, from, to, until, since, before, after, between, and, versus], []]
  # In a ranking, what follows is left out.
  besides: [[], [after, behind, next to]]
  aside: [[], [aside, excluded, excepted]]
  weekday: [[], ["day of [the] week", "weekday[s]"]]
  "not": [[not], ["no", never, none, nobody, no one, nothing, "lack[s|ed|ing]", hadnt, hasnt, havent, didnt, dont, doesnt,
                 "(ignore|ignoring|skip|drop|minus|toss)", "leave [it|them] out"]]
  blank: [[], [missing, "blank[s]", "na[s]", empty, unknown, unanswered]]
  filled: [[], ["filled [in|out]", listed, given, entered, recorded]]
  including: [[including], [count, even, included]]
  of: [[of, among], []]
  and: [[and, or], []]
  between: [[between], []]
  to: [[to, until], []]
  from: [[from], []]

# What makes a test of the number or date that follows.
signs_before:
  ">=": [[at_least, since], ["hit[s]", "reach[ed|es]", starting, at or above]]
  ">": [[more_than, after], ["top[s]", "exceed[s|ed]", "(broke|break|cracked)", past, post]]
  "<=": [[at_most, until], [within, at or below]]
  "<": [[less_than, before], [under, pre, short of]]
signs_after:
  ">=": [[or_more], ["+", plus, "(or|and) (older|higher|later|after|newer|longer|better)", "onward[s]"]]
  "<=": [[or_less], ["(or|and) (younger|earlier|before|shorter|worse)"]]

# They only point at the data.
idle: ["(this|the|my|our) (file|sheet|spreadsheet|list|table|data set|dataset|thing)", get, got, go, ones,
       rows, records, entries, "(show|shows|showed|come|comes|turn|turns|turned|pop|pops) up",
       "(lead|leads|led) to"]

"yes": ["yes", "y", "true", t]
"no": ["no", "n", "false", f]

# Words that files and reporters use for one another.
alike:
  - [female, woman, women, girl, f]
  - [male, man, men, boy, guys, m]
  - ["yes", "y"]
  - [sex, gender]
  - [black, african american]
  - [hispanic, latino, latina]
  - [white, caucasian]
  - [native american, american indian, indigenous]
  - [race, ethnicity]
  - [republican, gop, rep, r]
  - [democrat, democratic, dem, d]
  - [age, old, older, oldest, young, younger, youngest]
  - [child, children, kids, youth, juvenile, minors]
  - [population, people, ppl, residents, inhabitants, live, populous]
  - [salary, pay, paid, payroll, wage, earn, earnings, make, income, compensation]
  - [income, rich, richest, wealthiest, poorest]
  - [poverty, poor, poorest]
  - [cost, price, value, worth, $, dollars, money, expensive, priciest, costliest, cheapest, amount]
  - [spend, spent, spending, expenditure, expense, budget]
  - [sales, sold, sell]
  - [quantity, units, items, qty]
  - [death, died, dead, killed, fatalities, fatal, deadliest, toll]
  - [injury, injured, hurt, wounded]
  - [unemployment, jobless]
  - [employment, jobs, workers, employees, staff]
  - [police, officer, cop]
  - [shooting, shot]
  - [crime, offense, charge]
  - [origin, from, out of, leaving, departure, source]
  - [destination, to, into, arriving, arrival]
  - [city, town, municipality, place]
  - [country, nation]
  - [united states, us, usa, national, nationwide, america]
  - [united kingdom, uk, britain]
  - [winner, won, win]
  - [loss, lost, lose, defeat]
  - [type, kind, category, class]
  - [cause, reason, factor, motive]
  - [vehicle, car, auto]
  - [opponent, allowed, conceded, against]
  - [first, "1"]
  - [second, "2"]
  - [manufacturer, maker, make, brand]
  - [education, school, schooling, degree]
  - [temperature, hot, hottest, warm, warmest, cold, coldest, degrees]
  - [precipitation, rain, rainfall, wettest, driest]
  - [maximum, high, highest, hottest]
  - [minimum, low, lowest, coldest]
  - [percent, pct, perc, "%", share, rate]
  - [change, gain, growth, increase, loss, added]
  - [total, all, overall]
  - [number, count, n, num]
  - [length, long, longest, duration]
  - [weight, heavy, heaviest, weigh]
  - [height, tall, tallest]
  - [latitude, northernmost, southernmost]
  - [longitude, easternmost, westernmost]
