# The words of a question that mean the same in any data set.
# In a phrase, (a|b) is a choice and [a] is optional. Case and punctuation are ignored.

# What kind of figure is wanted. A measure takes those that suit its unit.
topics:
  count: [how many, "[the] (number|no|num|count|tally) of", "# [of]", count, counts, tally]
  amount:
    [how much, how many dollars, "amount[s]", dollars, dollar amount, money, value, worth, $, dollar,
     "(dollar|money) (figure|value|terms)", in dollars]
  total: ["total[s]", in total, sum, grand total, aggregate, totaled, totalled, all told]
  average: [average, avg, mean, on average, averaged, averages, averaging]
  share:
    ["share[s]", "percent[s]", "percentage[s]", pct, per cent, "%", "proportion", fraction, portion,
     "as a (share|percent|percentage|proportion|%)", slice, chunk, market share, "(percent|percentage) share",
     "expressed as a (share|percent|percentage|proportion)", "how (common|prevalent|widespread)",
     "how many (in|out of) [every] (hundred|100)"]
  rate: ["rate[s]"]

options:
  change=up:
    ["change[s|d]", "grow[s|n|th|ing]", grew, "increase[s|d]", increasing, "rise[n|s]", rose, rising,
     "gain[s|ed]", "jump[s|ed]", "climb[ed]", "surge[s|d]", "soar[s|ed]", "spike[s|d]", "swell[ed]", uptick,
     "add[ed]", "(go|gone|went|going) up [or down]", up or down,
     "(rise|rose|grow|grew|increase|increased) or (fall|fell|shrink|shrank|decrease|decreased|decline)",
     net change, "improve[d|ment]", up, gaining, jumping, climbs, climbing, surging, soaring,
     "expand[s|ed|ing]", expansion, "balloon[s|ed]", "skyrocket[s|ed]",
     "(shoot|shot|tick|ticked|inch|inched|edge|edged|creep|crept|bump|bumped) up", goes up, upturn, upswing,
     "hike[s|d]", "boost[s|ed]", net gain, "gainer[s]", "net (increase|growth)", "explode[d]", upped]
  change=down:
    ["drop[s|ped]", dropping, "decline[s|d]", declining, "decrease[s|d]", fell, fallen, falling, "lose[s]",
     losing, lost, "loss[es]", "shrink[s|ing]", shrank, shrunk, "(go|gone|went|going) down", down, "dip[ped]",
     "slump[s|ed]", "plunge[s|d]", "plummet[s|ed]", slid, "slip[ped|ping]", "tumble[d]", shed, "(drop|fall) off",
     dropoff, decreasing, dips, sliding, "sink[s]", sank, sunk, "dive[d]", "nosedive[d]", "crater[ed]",
     "erode[d]", erosion, "dwindle[d]", contraction, shrinkage, downturn, downtick, falloff,
     "(fell|dropped) off", goes down, "(tick|ticked|inch|inched|edge|edged|come|came) down", "reduce[d]",
     "reduction[s]", lowered, "cut[s]", "slash[ed]", net loss, "loser[s]", "decliner[s]",
     "net (drop|decline|decrease)", "tank[ed]"]
  scale=percent:
    ["in (percent|percentage) terms", in percent, percentagewise, "(percent|percentage) wise",
     "by what (percent|percentage)", "in (pct|%|relative) terms", "on a (percent|percentage) basis", pct wise,
     in percentages]
  scale=difference:
    ["not [a|as a|in|the] (percent|percentage|%)", "as a (number|headcount)",
     "in (raw|absolute) (numbers|terms)", "(raw|absolute|numeric) [number|numbers|count]",
     "[in] (percentage|pct) point[s]", "[in|how many] [percentage] points", numerically, in dollar terms,
     "in (pp|pts|ppt|ppts)", "(percentage|pct) pts", "in (raw|absolute) dollars"]
  trend=all:
    ["trend[s|ed|ing]", trend line, over time, over the years, time series, historically, all years, timeline,
     trajectory, "(through|across) the years"]
  grain=day: ["(by|each|every|per|which|what) (day|date)", "(for|on) each day", day by day]
  grain=month: ["(by|each|every|per|which|what) month", "(for|in) each month", month by month, monthly]
  grain=quarter: ["(by|each|every|per|which|what) quarter", "(for|in) each quarter", quarterly]
  trend=each: ["(by|each|every|per) (year|fall)", year by year, "(which|what) year", for each of the years]
  across=median: [median]
  weighted=false: [unweighted, "(simple|straight) (average|mean)"]
  record=true: ["a record [high]", "an all time high"]
  place=2: [second, close second, 2 nd, runner up, "(in|at) second place"]
  place=3: [third, close third, 3 rd, "(in|at) third place"]
  place=4: [fourth, 4 th]
  place=5: [fifth, 5 th]
  rank=highest:
    [most, the most, highest, greatest, top, maximum, max, leading, "lead[s]", led,
     "(tops|topped|leads|led) the list", "rank[ed|ing]", steepest, sharpest,
     "[from] (highest to lowest|high to low|most to least|largest to smallest|biggest to smallest)",
     the leader in]
  rank=lowest: [least, lowest, fewest, bottom, minimum]
  rank=best: [best, best performing]
  rank=worst: [worst]
  constant_dollars=true:
    ["(adjusted|adjust|adjusting|accounting|controlling) for inflation", inflation adjusted,
     "[in] (constant|real|today|todays) dollars", in real terms, after inflation, with inflation,
     "(corrected|correcting|allowing) for inflation", "after (adjusting|accounting) for inflation",
     net of inflation, "(factoring|factor) in inflation", taking inflation into account,
     "with [an] inflation adjustment", cpi adjusted, "in inflation adjusted (terms|dollars)",
     "in (today|todays) money", "(adjust|correct) (it|that|this|them|those) for inflation"]
  constant_dollars=false:
    [nominal, "[in] (nominal|current) dollars", unadjusted, before inflation,
     "(not|without) (adjusted|adjusting) for inflation", not inflation adjusted,
     "(no|without|without an|without any) inflation adjustment", "(no|without) adjustment for inflation",
     "(without|ignoring) inflation", "(not|without) (accounting|correcting|corrected) for inflation",
     "(dont|do not|no need to) adjust for inflation", "(unadjusted|before adjusting) for inflation",
     in nominal terms]
  per_capita=1: [per capita, per head of population, per resident]
  per_capita=1000: ["per (1000|thousand) (people|residents|population)"]
  per_capita=10000: ["per 10000 [people|residents|population]"]
  per_capita=100000: ["(per|for every) (100000|100 k|hundred thousand) [people|residents|population]"]
  margin=true: ["(margin of error|moe) [on|for|of|around]"]
  peers=true: ["[its|their] peers"]
  same_institutions=true:
    ["[the] same ones [only]", reporting in both years,
     "still (reporting|reported|open|operating|around)",
     "[among] [those] (reporting|that reported) [in] both years", reporting in both]
  pooled=true:
    [combined, together, put together, added up, between them, in all, altogether, collectively, collective,
     jointly, pooled, "(added|taken|lumped) together", as a group, "in [the] aggregate", add together, summed]
  pooled=false: [separately, respectively, side by side, each, individually, apiece, one by one, head to head]

# Periods that are not written out: a form of period, and how many years each n stands for.
# A step or a window is counted from another period, and the other forms from today.
times:
  window=1: ["(over|in|during|for) the (last|past) [n] (year|years|falls)", "(last|past) n years"]
  window=10: ["[over the|in the|during the|for the] (last|past) [n] (decade|decades)"]
  step=-1:
    ["[a|the|n] (year|years|fall|falls) (earlier|before|before that|prior|back)",
     "(go|going) back (a|n) (year|years)", "(previous|prior|preceding) (year|fall)",
     "same (period|time|month|months|quarter|day) (a|the|n) (year|years) (earlier|before|ago)",
     "same (period|time|month|months|quarter|day) [of] (last|the previous|the prior) year"]
  step=-10: ["(a|n) (decade|decades) (earlier|before|before that|prior|back)"]
  step=1: ["[a|the|n] (year|years|fall) (later|after|after that)", "(following|the next) (year|fall)"]
  year=-1: [last year, "(a|n) (year|years) ago"]
  year=-10: ["(a|n) (decade|decades) ago"]
  year=0: [this year]
  year=1: [next year]
  fall=-1: [last fall]
  fall=0: [this fall]
  fall=1: [next fall]
  span=-1: [last fiscal year]
  span=0: [this fiscal year]
  newest=0:
    ["(latest|newest|most recent|most recently) [available] [year|fall|month|cohort] [available]",
     "current[ly]", right now, today, these days]

# Words that shape what is near them. Those under `harmless` may be left over; no others may.
grammar:
  of: [of]
  in: [in, inside, within, throughout, located in, based in, across]
  at: [at, "@"]
  from: [from, coming from, "(came|come|comes) from", "(hailing|hail|hailed|originally|originating) from"]
  to: [to, into, "->", "-->", "=>", "→"]
  until: [through, thru, until, till, up to]
  since: [since, ever since, dating back to]
  before: [before, prior to]
  after: [after]
  between: [between]
  for:
    [for, "on", during, as of, regarding, under, using, use, based on, "as measured (in|for|at)", measured in,
     "expressed (in|as)", in terms of, covering, when it comes to]
  among: [among, amongst, out of, of all]
  with: [with, w, having, whose]
  have:
    [have, has, had, "boast[s|ed]", "log[ged]", recorded, posted, tallied, "(rack|racked) up", notched,
     "(is|are|was|were) home to", saw, counted, showed, ended up with, carried, home to, record]
  did: [do, does, did, would, "(is|was) it true that"]
  be:
    [is, are, was, were, be, been, being, "(went|go|goes|going|gone) to", "(identify|identified) as",
     "(earned|held|received) by", "(made|make|makes) up [of]", "account[s|ed|ing] for", "comprise[s|d]",
     "constitute[s|d]", "represent[s|ed]", making up, "(amounts|amounted) to",
     "(come|came|comes|work|works|worked) out to", "(clock|clocked|clocks) in at",
     "(classified|designated|categorized|classed) as", "self (identify|identified) as", numbered,
     "(came|come|comes) to", "(added|add|adds) up to", "(are|were) counted", "equal[s|ed]",
     "qualif(y|ied) as", fit that description]
  that: [that, where, when]
  who: [who]
  which: [which, what, whats, "name [the]", "list [of|the]", "(list|show me|give me) all [of] the"]
  and: [and, plus, as well as, "+"]
  or: [or, and or]
  both: [both, "[in] both years", "in each of (the two|those|these) years"]
  versus:
    [vs, versus, v, "(compare|compared|compares|comparing|comparison) [to|with|of]", against, relative to,
     "(stack|stacks|stacked) up [against|to|with]", as against, up against, alongside,
     "(contrasted|contrast) with", "(set|measured) against"]
  minus: [minus]
  behind: [close behind]
  rest: ["(everyone|everybody|everything) else", "[all] the (rest|others)"]
  gap: ["gap[s]", "difference[s]", differential]
  more: [more, higher, larger, bigger, greater, extra, additional, "more or (fewer|less)"]
  fewer: [fewer, less, lower, smaller]
  than: [than]
  by: [by, going by, "(measured|ranked|judged) by", judging by, on the basis of]
  split: ["break [down|out]", divide]
  each:
    ["(broken|break|breaks) (down|out) by", "break (it|that|this|those|them) (down|out) by", "breakdown [by]",
     split, mix, "(split|grouped|sorted) by", "split (it|that|this) by", "(for|in|at) (each|every)", every,
     makeup, composition, "(broken|split|divided) up by", "(split|separated) out by",
     "(disaggregate|disaggregated|separated|sliced) by",
     "(break|split|divide) (it|that|this|those|them) up by",
     "(slice|cut|group|separate) (it|that|this|them) by", distribution by]
  ratio: ["ratio[s]", "how many times [as] [many|much|high|large|big] [as]"]
  classifier:
    [status, category, "group[s]", industry, "bracket[s]", "household[s]", families, "(code|codes)",
     population, basis]
  per: [per, for every, divided by]
  not:
    [not, non, "(is|are|was|were) not", isnt, arent, wasnt, werent, excluding, "exclude[s]", excl,
     "except [for]", "outside [of]", other than, without, besides, "(apart|aside) from", but not, all but,
     "(leave|leaves|leaving|take|taking|strip|filter) out", instead of, rather than, "not (counting|including)",
     "(dont|do not) (count|include)", "omit[ting]", ignoring, sans, w o, barring, excepting, exclusive of,
     with the exception of, save for, "(leaving|setting) aside", not incl, "(anywhere|everywhere) but",
     get rid of, "(knock|throw|back) out", take away, removing, "if you (leave|take) out", if you exclude,
     with the exclusion of]
  including: [including, "include[s]", incl, counting, "if you (count|include)"]
  excluded: [excluded, left out, not counted, not included, aside]
  included: [included, among them, "(counted|included) (too|as well)", included in the total, counted in]
  only:
    [only, just, alone, solely, "count[ing] only", "only (count|counting|include|including)",
     "(limit|limited|restrict|restricted|narrow) [it|that] to", specifically, isolate,
     "(zoom in|focus|focusing) [just|only] on", "drill (down to|down into|into)",
     "(filter|narrow) [it|that] down to", "filter [it|that] to", "(look|looking) (only|just) at",
     "stick (to|with)", "keep (only|just)", "(break|single) out [just|only]", "pull out (just|only)",
     "limit (it|this) to", "count only (those|ones)", "only (those|ones)"]
  all:
    [all, any, every kind of, "all (kinds|types) [of]", overall, everywhere, entire, whole,
     "of any (kind|type|sort)"]
  size_most: [largest, biggest, fattest, heftiest, "single (largest|biggest)"]
  size_least: [smallest, tiniest, slimmest, skimpiest]
  at_least:
    [at least, ">=", "≥", "[a] (minimum|min) of", min, "no (fewer|less) than", "not (fewer|less) than",
     "(upwards|upward) of", a floor of]
  more_than:
    ["(more|greater|higher|larger|bigger) than", over, above, ">", exceeding, in excess of, north of, topping,
     surpassing, topped, beyond, passed]
  at_most:
    [at most, "<=", "≤", no more than, "[a] maximum of", not more than,
     "no (greater|higher|larger|bigger) than", "[a] max of"]
  less_than: ["(fewer|less|lower|smaller) than", below, "<", south of, "[fell|fall|falls] (short|shy) of"]
  or_more: ["(or|and) (more|over|above|up|higher|greater)"]
  or_less: ["(or|and) (fewer|less|under|below|lower)"]
  # These tie a question to the one before.
  again:
    ["(what|how) about", "[the] same [thing|question|number|figure] [for|but]", instead, also, too, again,
     then, now, "(i|we) (mean|meant)", actually, sorry, "no", but, "(make|try) (it|that)", try, "switch to",
     rather, swap in, "(that|the same|same) (year|fall)", "let[s] (do|try|see)",
     "(run|do) (it|that|this) [again]", for comparison, meant, ditto, likewise, "(what|how) (bout|abt)",
     "same (deal|q) [for|but]", "(change|swap|switch|flip) (it|that) to", "(swap|flip) to",
     "(redo|rerun|repeat) (it|that|this)", redo, rerun, "let[s] go with", next up, "(moving on|turning) to",
     "[the] (corresponding|equivalent|comparable) (figure|number)", say, actually no, no wait, wait,
     scratch that, "how does (it|that) look"]
  those: [those, the two, these, them, they, their, it, its, this, "(that|this) (number|figure|group)"]
  one: ["[the] one[s]"]
  back: ["[go|going|get|switch] back to", return to, revisit]
  forget: [ignore, forget, "forget about", never mind, nevermind, remove, skip, scratch]
  filler:
    [the, a, an, there, here, please, pls, plz, thanks, thank you, thx, hi, hey, hello, ok, okay, so, well,
     great, cool, quick question, quick one, quick q, question, quickly, asap, real quick, how, exactly,
     roughly, approximately, approx, about, around, ballpark, "(can|could|would|will) (you|u)",
     "(can|could|may) (i|we) (get|have|see)", do you (know|have), "[does] anyone know",
     "(tell|give|show|get|send|find|pull) (me|us)", show, "pull [up]", "find [out]", look up, lookup,
     "check[ing]", "(double|fact) check[ing]", confirm, calculate, compute, "for (me|us)",
     "[i|we] need[ed] [to know]", "(i|we) want [to know]", "(id|i would) like [to know]",
     "[im|i am] (looking for|wondering|curious)", any idea, "[my] (editor|boss|desk) (wants|needs) [to know]",
     "for (a|my|the|our) (story|graf|piece|article|chart|graphic|editor|lede|sidebar|brief)", on deadline,
     "number[s]", "figure[s]", data, stat, stats, statistics, "report[s|ed]", "according to", official,
     "(chart|graph|plot|table) [of]", "[to] (one|two|1|2) decimal[s] [place|places]",
     "(is|are) (fine|ok|okay)", "if (possible|you can|you have it)",
     "[i|we] need (it|this) [by] (today|tonight|now|asap)",
     "[i|we] need (it|this) in (5|10|15|20|30|an|a few) (min|mins|minutes|hour)",
     "(sorry|apologies) to bother [you]",
     "(good morning|good afternoon|morning|yo|cheers|ty|tia|btw|fyi|urgent|lol|hmm)", thanks in advance,
     "(when|if) you (get|have) a (sec|second|minute|chance|moment)", "(remind|help) me",
     "(working on|writing|doing) a (story|piece)", "[im|i am] (working on|writing|doing) a (story|piece)",
     "(do|would) you happen to (know|have)", just curious, "(one more|another|last) (thing|question)",
     "(exact|precise|actual)", "(how|what) does (it|that) look like", factdesk, quick, final, grab,
     "do we (know|have)", "any chance [you could|you can|i could get]",
     "what do the (numbers|data) (say|show)", "[rounded|rounding|approximate] is fine",
     "(i|we) (wonder|was wondering|were wondering)", "(let me|lmk) [know]", "[im|i am] writing about",
     "look[s|ed] like", as, "(stand|stands|stood) at", end up, ended up, "see", "exist[ed]",
     "(calendar|the) year", year, back in, oops, whoops, my bad, alright, awesome, wow, huh, kindly, gimme,
     "lemme (see|get|have)", fetch, dig up, track down, "(figure|work) out", determine, please provide,
     "(id|i would) love [to know]", "(im|i am) after",
     "[im|i am] (trying|hoping|looking) to (find|find out|get|confirm)", "is it possible to (get|see)",
     "anyone (got|have)", have you got, "[do you have] (a|any) sense of", while youre at it,
     "(the|a) [time] period", "(sit|sits|sitting) at", in effect, "how (wide|narrow) (is|was)",
     "(supply|provide|indicate|identify|specify) the", really, in fact, "way back [in]",
     "going (way back|back a ways)", "(when|if) you", "(could|can|may) i (trouble|bother|ask) you for",
     at all, anywhere, q, "[just] [need] one number", fill in the blank, "(works|will do)", name only,
     "[the] name of", all i need is, "for (context|background|reference|the record)",
     "(in|by) (your|the) data", "on (record|file)", what do you get, "sorry if this is (basic|obvious|dumb)",
     "(im|i am) new (to the beat|here)", "last (one|thing) [for (today|tonight)]", "before i (file|go)",
     no rush, "(i|we) (could use|would like|d like)", taking, "(a|the) (grand|overall|final) figure",
     tabulate, how high, "(something|anything) (on|about)", meaning, single, itself,
     "[under] its (current|present|new) name", different question, new question, "(i|we) would like to see",
     "(stand|stands|stood)"]

# What makes a clause a remark, which narrows nothing.
remarks:
  # It says which: "for a Covid story", "the copy desk".
  work:
    [story, piece, article, graf, sidebar, lede, explainer, newsletter, podcast, desk, editor, feature,
     package, series, column, project, caption, graphic, segment, roundup, profile, beat, deadline, memo,
     show, broadcast, brief]
  # What follows is the story's subject.
  activities: [writing, covering, working, finishing, researching, checking, doing]
  # All of it is someone's claim.
  speech: [says, claims, claimed, hearing, heard, insists, boasts, brags, touts]
  # With one of these, it is no mere remark.
  requests: [want, wants, need, needs, mean, meant, use, count, give, make, if]
  # Capitalised words that are no place.
  dates: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, i, im]

# Short replies to some offers. The `idle` words add nothing to one.
replies:
  "yes": ["(y|yes|yeah|yep|yup|ok|okay|sure|correct|right|exactly) [go ahead|do it|it is]", go ahead, do it]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]
  ignoring: [ignore, forget, skip, without]  # before the words that were left out
  idle: [the, one, in, that, please, pls, thanks, option, number, "#", i, mean, meant]

# The verbs with which a filter's own phrase may begin, as in "took a course".
acts: [took, take, had, have, held, hold, went, go, stayed, stay, left, leave]

harmless:
  [of, in, at, from, to, for, among, with, have, did, be, that, who, which, and, by, all, again, those,
   filler, between]

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          eleven: 11, twelve: 12, fifteen: 15, twenty: 20, fifty: 50}
magnitudes:
  {k: 1000, thousand: 1000, m: 1000000, million: 1000000, b: 1000000000, bn: 1000000000, billion: 1000000000,
   trillion: 1000000000000}

rewrites:
  "(add|sum|tally|tot) up": total combined
  "(majority|mostly|predominantly)": more than 50%
  "fall from": drop from
  "fall between": drop between
  "fall since": drop since
  "fall by": drop by
  "fall more than": drop more than
  "drop the": excluding
  "fastest [growing]": highest growth in percent
  "fastest (shrinking|declining)": highest drop in percent
  "year (over|on) year [change]": change from a year earlier
  a million: 1 million
  a billion: 1 billion
  half: 50%
  "(no|number|#) 1": top
  yoy: change from a year earlier
  how far: how much
  "how (fast|quickly)": by what percent
  "(what|which) (part|piece) of": what share of
  "(is|was) tops (in|for)": is highest in
  "single (highest|greatest)": highest
  how well represented: what share
  "(move|moved|shifted|evolve|evolved)": change
  "(pct|percent|%) chg": percent change
  diff: difference
  "(exceed|exceeds|exceeded|surpass|surpassed|outnumber|outnumbers|outnumbered|beat)": more than
  "(rank|ranks|ranked|came|comes|placed) first (in|for|on|by)": highest in
  "(came|comes|come) out on top": highest
  "(rank|ranks|ranked|came|comes|placed|dead) last (in|for|on|by)": lowest in
  "(lead|leads|led) the (pack|way)": highest
  "(at present|presently|nowadays|at the moment|at last count|most up to date)": latest
  "(latest|newest|most recent) (data|figures|numbers) available": latest
  "(to|through) [the] present [day]": to the latest year
  "growth rate": percent growth
  "rate of (growth|change|increase)": percent growth
  "than (any other|all other|every other)": the most
  "than (anyone|anybody|anywhere) else": the most
  doubled: grew by at least 100%
  tripled: grew by at least 200%
  "[percentage] point (change|difference)": change in points
  "[percentage] point gap": gap in points
  spread: gap
  "(a|one) quarter of": 25% of
  "three (quarters|fourths) of": 75% of
  "(no|number|#) 2": second highest
  "(no|number|#) 3": third highest
  as a count: number in raw numbers
  "(get|got|gotten|grew) (bigger|larger)": grew
  "(get|got|gotten) smaller": shrank
  averaged over: average at

vague:
  lately:
    said:
      [lately, recently, "[in|over] recent years",
       "[in|over] the (last|past) (few|several|couple [of]) years", of late]
    ask: Over which years?
    options: [over the last year, over the last three years, over the last five years]
  typical:
    said: [typical]
    ask: Is that the average, or the median?
    options: [average, median]
  movement:
    said: ["(move|moved|shifted|evolved) [the] most", "(biggest|largest|greatest) move"]
    ask: A rise or a fall?
    options: [rose the most, fell the most]
