"""Everyday phrases whose numbers state no figure."""

import re

_PHRASES = (
    r"(?<!only )(?<!just )(?<!exactly )(?<!but )one of (?=the|those|its|several|many)",
    r"(more than|at least|as) one(?! (in|of|out|per)\b)",
    r"(\w+est|(larg|small|old|new|earli|lat|oth)er) one",
    r"one[- ](caveat|caution|reason|explanation|way|hand|time|off|another|or more|to-one)",
    r"one-year change|second(?=[- ](year|fall)\b)",
    r"one (?=\w+ or (the|all|each|every)\b)",
    r"(the|these|those) two(?![- ]*(%|per|point|year))",
    r"(2|two)- (and|or) (?=(4|four)-year)",
    r"(50|fifty) states(?=,? (and|plus)\b)|the (50|fifty) states",
    r"k[-–]12|covid[- ]19|half[- ]time|third[- ]party|quarter (system|calendar)s?",
    r"double[- ](major|count)\w*|count(s|ed|ing)? twice",
    r"per (100|1,?000|10,?000|100,?000)(?![,.]\d)",
    r"\d?[05]th((,|,? and|,? or| to) \d?[05]th)* percentiles?",
    # The names of statistical methods and of their customary settings.
    r"(90|95|99)(%| percent) (confidence|interval)|0?\.0[15] (significance )?level",
    r"(second|third|fourth) quartiles?|(one|two)[- ](sided|tailed|sample|way)",
    r"(1\.5|3) ?(times the|×|x) ?(iqr|interquartile)",
    r"the (19|20)\d0s",
)
# The numbers of a list's lines.
NUMBERING = re.compile(r"^ *(\d{1,2})[.)] ", re.MULTILINE)
IDIOM = re.compile(rf"\b(?:{'|'.join(_PHRASES)})\b", re.IGNORECASE)
