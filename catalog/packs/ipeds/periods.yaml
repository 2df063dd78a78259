# What a file of year Y covers.
#   words   {Y} is the file year, {Y-6} six years before it, {y+1} the next year in two digits
#   starts  the year in which its school year starts, counted from Y; measures line up by this
#   reads   the ways to name it, each with what to add to the year written to get Y

fall:
  words: fall {Y}
  reads: {fall: 0, span: 0}
academic_year:
  words: "{Y}-{y+1}"
  reads: {fall: 0, span: 0}
past_year:
  words: "{Y-1}-{y}"
  starts: -1
  reads: {span: 1, fiscal: 0}
fiscal_year:
  words: fiscal {Y}
  starts: -1
  reads: {span: 1, fiscal: 0}
second_fall:
  words: fall {Y}
  reads: {fall: 0, span: 0, cohort: 1}
three_year_cohort:
  words: the class that entered in {Y-3}
  label: "{Y-3} cohort"
  preposition: for
  reads: {cohort: 3, fall: 3, span: 3}
six_year_cohort:
  words: the class that entered in {Y-6}
  label: "{Y-6} cohort"
  preposition: for
  reads: {cohort: 6, fall: 6, span: 6}
eight_year_cohort:
  words: the class that entered in {Y-8}-{y-7}
  label: "{Y-8}-{y-7} cohort"
  preposition: for
  reads: {cohort: 8, span: 8}
