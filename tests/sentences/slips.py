"""False sentences, each made by one change to a true one. Nothing here knows of the check."""

import re
from dataclasses import dataclass
from functools import partial

import us

REFERENCE = re.compile(r"(\{[^{}]*\})")
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
RANGE = re.compile(r"\b(\d{4}) (?:to|through|and) (?:fall )?(\d{4})\b")
STATES = [state.name for state in us.STATES]
OPPOSITES = {
    "direction": "rose/fell grew/shrank up/down increase/decrease increased/decreased gain/loss "
    "gained/lost climbed/dropped rise/drop growth/decline higher/lower more/fewer above/below",
    "rank": "highest/lowest largest/smallest the_most/the_fewest "
    "most_selective/least_selective biggest/smallest second/third",
    "group": "women/men female/male public/private undergraduates/graduate_students "
    "undergraduate/graduate Black/Asian Hispanic/white four-year/two-year bachelor's/master's "
    "nonprofit/for-profit night/dusk",
    "measure": "median/average enrolled/admitted applications/admissions tuition/room_and_board "
    "retention/graduation endowment/revenue enrollment/applications unemployed/employed",
}
# Each with the other words that would still say it, if it were dropped.
NARROWING = {
    "public": "", "private nonprofit": "nonprofit|not-for-profit", "for-profit": "", "Black": "",
    "female": "women", "male": "men", "undergraduate": "undergrad", "Hispanic": "Latino",
}  # fmt: skip
# Elsewhere, as in "ran up the costs", the other word would make no sentence.
ONLY_BEFORE = {
    "up": r"(?= from| by|(?: \w+)? $| since| in | over )",
    "the most": "(?! selective)",
}


@dataclass(frozen=True)
class Facts:
    """Enough of a result to tell whether a change makes a sentence false."""

    rows: list[set[str]]  # each row's label and code
    about: str  # whom it counts, in words


def slips_of(text, facts, random):
    """Pairs of a kind and a false text."""
    absent = [state for state in STATES if state not in text]
    shift = random.choice([-3, -2, 2, 3])
    moved = _changed(text, r"\b(?:19|20)\d\d(?:-\d\d)?\b", lambda year: _moved(year, shift))
    slips = {
        "period": [slip for slip in moved if not _only_narrows_a_range(slip, text, facts)],
        "place": _changed(text, rf"\b(?:{'|'.join(STATES)})\b", random.choice(absent)),
        "unsaid": _unsaid(text, facts),
        "row": _other_rows(text, facts.rows, random),
    }
    if len(absent) == len(STATES):
        added = random.choice([f" in {random.choice(STATES)}", " for women"])
        after = r"(?<=\bcolleges)(?= (?:in fall|enrolled|had|was|were))"
        slips["added"] = _changed(text, after, added)
    for kind, pairs in OPPOSITES.items():
        turns = (pair.replace("_", " ").split("/") for pair in pairs.split())
        slips[kind] = [slip for pair in turns for slip in _opposites(text, *pair)]
    return [(kind, slip) for kind, own in slips.items() for slip in own]


def _changed(text, pattern, replacement):
    parts = REFERENCE.split(text)
    for at in range(0, len(parts), 2):
        for found in re.finditer(pattern, parts[at]):
            new = replacement(found[0]) if callable(replacement) else replacement
            own = parts[at][: found.start()] + new + parts[at][found.end() :]
            yield "".join([*parts[:at], own, *parts[at + 1 :]])


def _unsaid(text, facts):
    """Without a word that narrows the figure, and that nothing else in the text stands for."""
    for state in STATES:
        if _times(state, text) == 1:
            yield from _changed(text, rf" in {state}\b", "")
    for word, others in NARROWING.items():
        said = "|".join(filter(None, [word, others]))
        if _times(said, facts.about) and _times(said, text) == 1:
            yield from _changed(text, rf"\b{word} (?!and |or )", "")


def _opposites(text, one, other):
    words, plain = f"(?:{one}|{other})", REFERENCE.sub("", text)
    either = re.compile(rf"(?i)(?<![\w-]){words}(?![\w'’]){ONLY_BEFORE.get(one, '')}")
    turn = partial(_turned, one, other)
    if re.search(rf"(?i)\b{words}\w* (\S+ )?(and|or) {words}", plain) and "respect" not in text:
        return  # "men and women" is as true the other way about
    if len({each.lower() for each in either.findall(plain)}) == 1:
        yield from _changed(text, either, turn)
    elif (exchanged := _exchanged(REFERENCE.split(text), either, turn)) != text:
        yield exchanged


def _times(words, text):
    return len(re.findall(rf"(?i)\b(?:{words})(?:s|uates?)?\b", REFERENCE.sub("", text)))


def _turned(one, other, word):
    new = other if word.lower() == one.lower() else one
    return new[0].upper() + new[1:] if word[0].isupper() and word not in (one, other) else new


def _only_narrows_a_range(slip, text, facts):
    """What held from 2017 to 2022 holds from 2019 to 2022, unless it is said of a year outside."""
    old, new = (RANGE.search(each) for each in (text, slip))
    years = {year for row in facts.rows for each in row for year in YEAR.findall(each)}
    if not (old and new and years) or old[0] == new[0]:
        return False
    cited = [facts.rows[int(n) - 1] for n in re.findall(r"\[#(\d+)\]", slip)]
    rest = " ".join([RANGE.sub("", slip), *(each for row in cited for each in row)])
    inside = all(new[1] <= year <= new[2] for year in YEAR.findall(rest))
    summed = len(REFERENCE.findall(text)) > 1 and not YEAR.search(
        RANGE.sub("", REFERENCE.sub("", text))
    )
    return (
        inside and not summed and old[1] <= new[1] < new[2] <= old[2] and {new[1], new[2]} <= years
    )


def _other_rows(text, rows, random):
    parts = REFERENCE.split(text)
    for at in range(1, len(parts), 2):
        named = re.search(r"\[([^#\]]+)\]", parts[at])
        others = [
            max(row, key=lambda each: (len(each), each))
            for row in rows
            if not any(re.search(rf"(?i)(?<![\w#]){re.escape(each)}(?!\w)", text) for each in row)
        ]
        if named and others and text.count(named[0]) == 1:
            wrong = parts[at].replace(named[0], f"[{random.choice(others)}]")
            yield "".join([*parts[:at], wrong, *parts[at + 1 :]])


def _exchanged(parts, pattern, turn):
    """With each of two words in the other's place."""
    return "".join(
        part if at % 2 else pattern.sub(lambda found: turn(found[0]), part)
        for at, part in enumerate(parts)
    )


def _moved(period, shift):
    year = int(period[:4]) + shift
    return f"{year}-{(year + 1) % 100:02}" if "-" in period else str(year)
