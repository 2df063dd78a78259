"""False sentences, each made by one change to a true one. Nothing here knows of the check."""

import re

import us

REFERENCE = re.compile(r"(\{[^{}]*\})")
STATES = [state.name for state in us.STATES]
OPPOSITES = {
    "direction": "rose/fell grew/shrank up/down increase/decrease increased/decreased gain/loss "
    "gained/lost climbed/dropped rise/drop growth/decline higher/lower more/fewer above/below",
    "rank": "highest/lowest largest/smallest most/fewest biggest/smallest second/third",
    "group": "women/men female/male public/private undergraduates/graduate_students "
    "undergraduate/graduate Black/Asian Hispanic/white four-year/two-year bachelor's/master's "
    "nonprofit/for-profit night/dusk",
    "measure": "median/average enrolled/admitted applications/admissions tuition/room_and_board "
    "retention/graduation endowment/revenue enrollment/applications unemployed/employed",
}
NARROWING = r"\b(?:public|private nonprofit|for-profit|female|male|undergraduate|Black|Hispanic) "


def slips_of(text, rows, random):
    """Pairs of a kind and a false text. `rows` are the selectors of a result's rows."""
    parts = REFERENCE.split(text)

    def changed(kind, pattern, replacement):
        for at in range(0, len(parts), 2):
            for found in re.finditer(pattern, parts[at]):
                new = replacement(found[0]) if callable(replacement) else replacement
                own = parts[at][: found.start()] + new + parts[at][found.end() :]
                yield kind, "".join([*parts[:at], own, *parts[at + 1 :]])

    absent = [state for state in STATES if state not in text]
    shift = random.choice([-3, -2, 2, 3])
    yield from changed("period", r"\b(?:19|20)\d\d(?:-\d\d)?\b", lambda year: _moved(year, shift))
    yield from changed("place", rf"\b(?:{'|'.join(STATES)})\b", random.choice(absent))
    yield from changed("unsaid", rf" in (?:{'|'.join(STATES)})\b|{NARROWING}", "")
    if not any(state in text for state in STATES):
        added = random.choice([f" in {random.choice(STATES)}", " for women"])
        yield from changed("added", r"(?<=\bcolleges)(?= (?:in fall|enrolled|had|was|were))", added)
    for kind, pairs in OPPOSITES.items():
        for pair in pairs.split():
            one, other = pair.replace("_", " ").split("/")
            either = re.compile(rf"(?<![\w-])(?:{one}|{other})(?![\w'’])")
            turned = {one: other, other: one}
            if len(set(either.findall(REFERENCE.sub("", text)))) == 1:
                yield from changed(kind, either, turned.get)
            elif (exchanged := _exchanged(parts, either, turned)) != text:
                yield kind, exchanged
    yield from _other_rows(text, parts, rows, random)


def _other_rows(text, parts, rows, random):
    for at in range(1, len(parts), 2):
        named = re.search(r"\[([^#\]]+)\]", parts[at])
        others = [row for row in rows if row.casefold() not in text.casefold()]
        if named and others and text.count(named[0]) == 1:
            wrong = parts[at].replace(named[0], f"[{random.choice(others)}]")
            yield "row", "".join([*parts[:at], wrong, *parts[at + 1 :]])


def _exchanged(parts, pattern, turned):
    """With each of two words in the other's place."""
    return "".join(
        part if at % 2 else pattern.sub(lambda found: turned[found[0]], part)
        for at, part in enumerate(parts)
    )


def _moved(period, shift):
    year = int(period[:4]) + shift
    return f"{year}-{(year + 1) % 100:02}" if "-" in period else str(year)
