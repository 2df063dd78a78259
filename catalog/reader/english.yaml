# The words of a question that mean the same in any data set.
# In a phrase, (a|b) is a choice and [a] is optional. Case and punctuation are ignored.

# What kind of figure is wanted. A measure takes those that suit its unit.
topics:
  count: [how many, "[the] (number|no|num|count|tally) of", "# [of]", count, counts, tally]
  amount: [how much, how many dollars, "amount[s]", dollars, dollar amount, money, value, worth, $]
  total: ["total[s]", in total, sum, grand total, aggregate, totaled]
  average: [average, avg, mean, on average, averaged]
  share: ["share[s]", "percent[s]", "percentage[s]", pct, per cent, "%", "proportion", fraction, portion,
          "as a (share|percent|percentage|proportion|%)"]
  rate: ["rate[s]"]

options:
  change=up: ["change[s|d]", "grow[s|n|th|ing]", grew, "increase[s|d]", increasing, "rise[n|s]", rose, rising,
              "gain[s|ed]", "jump[s|ed]", "climb[ed]", "surge[s|d]", "soar[s|ed]", "spike[s|d]", "swell[ed]", uptick, "add[ed]", "(go|gone|went|going) up [or down]", up or down,
              "(rise|rose|grow|grew|increase|increased) or (fall|fell|shrink|shrank|decrease|decreased|decline)",
              net change, "improve[d|ment]", up]
  change=down: ["drop[s|ped]", dropping, "decline[s|d]", declining, "decrease[s|d]", fell, fallen, falling, "lose[s]",
                losing, lost, "loss[es]", "shrink[s|ing]", shrank, shrunk, "(go|gone|went|going) down", down, "dip[ped]",
                "slump[s|ed]", "plunge[s|d]", "plummet[s|ed]", slid, "slip[ped]", "tumble[d]", shed, "(drop|fall) off", dropoff]
  scale=percent: ["in (percent|percentage) terms", in percent, percentagewise, "(percent|percentage) wise", "by what (percent|percentage)"]
  scale=difference: ["not [a|as a|in|the] (percent|percentage|%)", "as a (count|number|headcount)",
                     "in (raw|absolute) (numbers|terms)", "(raw|absolute|numeric) [number|numbers|count]",
                     "[in] (percentage|pct) point[s]", "[in|how many] [percentage] points"]
  trend=all: ["trend[s|ed|ing]", trend line, over time, over the years, "(by|each|every|per) (year|fall)", year by year,
              time series, historically, all years, timeline, "(which|what) year"]
  across=median: [median]
  rank=highest: [most, the most, highest, greatest, top, maximum, max, leading, "lead[s]", led, "(tops|topped|leads|led) the list", "rank[ed|ing]", steepest, sharpest]
  rank=lowest: [least, lowest, fewest, bottom, minimum]
  rank=best: [best]
  rank=worst: [worst]
  constant_dollars=true: ["(adjusted|adjust|adjusting|accounting|controlling) for inflation", inflation adjusted,
                          "[in] (constant|real|today) dollars", in real terms, after inflation, with inflation]
  constant_dollars=false: [nominal, "[in] (nominal|current) dollars", unadjusted, before inflation,
                           "(not|without) (adjusted|adjusting) for inflation", not inflation adjusted]
  peers=true: ["[its|their] peers", "(peer|similar|comparable) (colleges|institutions|schools|universities)"]
  same_institutions=true: ["[the] same (colleges|institutions|schools) [in] [both years]", "same (colleges|institutions|schools) only", reporting in both years,
                           "still (reporting|reported|open|operating|around)"]
  pooled=true: [combined, together, put together, "(add|added|sum|summed|total|totaled|tally) up", "(between|among) them", in all, altogether]
  pooled=false: [separately, respectively, side by side, each]

# Words that shape what is near them. Those under `harmless` may be left over; no others may.
grammar:
  of: [of]
  in: [in, inside, within, throughout, located in, based in, across]
  at: [at, "@"]
  from: [from, coming from, "(came|come|comes) from"]
  to: [to, into]
  until: [through, thru, until, till, up to]
  since: [since]
  between: [between]
  for: [for, "on", during, as of, regarding, under, using]
  among: [among, amongst, out of, of all]
  with: [with, w, having, whose]
  have: [have, has, had]
  did: [do, does, did]
  be: [is, are, was, were, be, been, being, "(went|go|goes|going|gone) to", "(identify|identified) as",
       "(earned|held|received) by", "(made|make|makes) up [of]", "account[s|ed] for"]
  that: [that, where, when]
  who: [who]
  which: [which, what, whats, "name [the]", "list [of|the]"]
  and: [and, plus, as well as, "+"]
  or: [or, and or]
  both: [both]
  versus: [vs, versus, v, "(compare|compared|compares|comparing|comparison) [to|with|of]", against, relative to,
           "(stack|stacks|stacked) up [against|to|with]"]
  minus: [minus]
  gap: ["gap[s]", "difference[s]", differential]
  more: [more, higher, larger, bigger, greater]
  fewer: [fewer, less, lower, smaller]
  than: [than]
  by: [by]
  each: ["(broken|break|breaks) (down|out) by", "break (it|that|this|those|them) (down|out) by", "breakdown [by]", split, mix,
         "(split|grouped|sorted) by", "split (it|that|this) by", "(for|in|at) (each|every)", every, makeup, composition]
  per: [per, for every, divided by]
  not: [not, non, "(is|are|was|were) not", isnt, arent, wasnt, werent, excluding, "exclude[s]", excl, "except [for]",
        "outside [of]", other than, without, besides, "(apart|aside) from", but not, all but,
        "(leave|leaving|take|taking|strip|filter) out", instead of, rather than, "not (counting|including)", "(dont|do not) (count|include)"]
  including: [including, "include[s]", incl, counting]
  included: [included]
  only: [only, just, alone, solely, "count[ing] only", "only (count|counting|include|including)", "(limit|limited|restrict|restricted|narrow) [it|that] to"]
  all: [all, any, every kind of, "all (kinds|types) [of]", overall, everywhere, entire, whole]
  size_most: [largest, biggest]
  size_least: [smallest, tiniest]
  at_least: [at least, ">=", "≥", "[a] (minimum|min) of", min, "no (fewer|less) than"]
  more_than: ["(more|greater|higher|larger|bigger) than", over, above, ">", exceeding, in excess of]
  at_most: [at most, "<=", "≤", no more than, "[a] maximum of"]
  less_than: ["(fewer|less|lower|smaller) than", below, "<"]
  or_more: ["(or|and) (more|over|above|up|higher|greater)"]
  or_less: ["(or|and) (fewer|less|under|below|lower)"]
  # These tie a question to the one before.
  again: ["(what|how) about", "[the] same [thing|question|number|figure] [for|but]", instead, also, too, again, then, now,
          "(i|we) (mean|meant)", actually, sorry, "no", but, "(make|try) (it|that)", try, "switch to", rather,
          swap in, "(that|the same|same) (year|fall)", "let[s] (do|try|see)", "(run|do) (it|that|this) [again]", for comparison]
  those: [those, the two, these, them, they, their, it, its, this, "(that|this) (number|figure|group)"]
  one: ["[the] one[s]", flagship, main campus]
  back: ["[go|going|get|switch] back to", return to, revisit]
  forget: [ignore, forget, "forget about", never mind, nevermind, remove, skip, scratch]
  filler: [the, a, an, there, here, please, pls, plz, thanks, thank you, thx, hi, hey, hello, ok, okay, so, well, great, cool,
           quick question, quick one, quick q, question, quickly, asap, real quick, how, exactly, roughly, approximately, approx,
           about, around, ballpark, "(can|could|would|will) (you|u)", "(can|could|may) (i|we) (get|have|see)", do you (know|have),
           "[does] anyone know", "(tell|give|show|get|send|find|pull) (me|us)", show, "pull [up]", "find [out]", look up, lookup,
           "check[ing]", "(double|fact) check[ing]", confirm, calculate, compute, "for (me|us)", "[i|we] need[ed] [to know]",
           "(i|we) want [to know]", "(id|i would) like [to know]", "[im|i am] (looking for|wondering|curious)", any idea, "[my] (editor|boss|desk) (wants|needs) [to know]",
           "for (a|my|the|our) (story|graf|piece|article|chart|graphic|editor|lede|sidebar|brief)", on deadline,
           "number[s]", "figure[s]", data, stat, stats, statistics, "report[s|ed]", "according to", official,
           "(chart|graph|plot|table) [of]", "[to] (one|two|1|2) decimal[s] [place|places]", "(is|are) (fine|ok|okay)", "if (possible|you can|you have it)",
           "[i|we] need (it|this) [by] (today|tonight|now|asap)", "[i|we] need (it|this) in (5|10|15|20|30|an|a few) (min|mins|minutes|hour)",
           "(sorry|apologies) to bother [you]", "(good morning|good afternoon|morning|yo|cheers|ty|tia|btw|fyi|urgent|lol|hmm|um)", thanks in advance,
           "(when|if) you (get|have) a (sec|second|minute|chance|moment)", "(remind|help) me", "(working on|writing|doing) a (story|piece)",
           "[im|i am] (working on|writing|doing) a (story|piece)", "(do|would) you happen to (know|have)", just curious, "(one more|another|last) (thing|question)",
           "(exact|precise|actual)", "(how|what) does (it|that) look like", factdesk,
           quick, final, grab, "do we (know|have)", "any chance [you could|you can|i could get]", "what do the (numbers|data) (say|show)",
           "[rounded|rounding|approximate] is fine", "(i|we) (wonder|was wondering|were wondering)", "(let me|lmk) [know]", "[im|i am] writing about", "look[s|ed] like", as,
           "(stand|stands|stood) at", end up, ended up, "see", saw, "exist[ed]", "(calendar|the) year", year, back in]

harmless: [of, in, at, from, to, for, among, with, have, did, be, that, who, which, and, by, all, again, those, filler, between]

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          twelve: 12, fifteen: 15, twenty: 20, fifty: 50}
magnitudes: {k: 1000, thousand: 1000, m: 1000000, million: 1000000, b: 1000000000, bn: 1000000000, billion: 1000000000}
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]

rewrites:
  "(majority|mostly|predominantly)": more than 50%
  "fall from": drop from
  "fall between": drop between
  "fall since": drop since
  "fall by": drop by
  "fastest [growing]": highest growth in percent
  "fastest (shrinking|declining)": highest drop in percent
  "year (over|on) year [change]": change from a year earlier
  a million: 1 million
  a billion: 1 billion
  half: 50%
  "(no|number|#) 1": top
  yoy: change from a year earlier
  "growth rate": percent growth
  "rate of (growth|change|increase)": percent growth

vague:
  lately:
    said: [lately, recently, "[in|over] recent years", "[in|over] the (last|past) (few|several|couple [of]) years", of late]
    ask: Over which years?
    options: [over the last year, over the last three years, over the last five years]
