"""The invented students. Only the finest cells are drawn, so every total is a true sum."""

from collections import Counter

from catalog.packs.ipeds.sample.colleges import FIRST_YEAR, College, Row

People = Counter[tuple[str, str]]  # by race and sex

RACES = {  # the stem of the columns' names, their title, and a usual share
    "aian": ("American Indian or Alaska Native", 0.01),
    "asia": ("Asian", 0.07),
    "bkaa": ("Black or African American", 0.12),
    "hisp": ("Hispanic", 0.20),
    "nhpi": ("Native Hawaiian or Other Pacific Islander", 0.004),
    "whit": ("White", 0.48),
    "2mor": ("Two or more races", 0.04),
    "unkn": ("Race/ethnicity unknown", 0.04),
    "nral": ("U.S. Nonresident", 0.04),
}
# EFALEVEL for all students, and the finest levels in it. Full-time adds 20, and part-time 40.
LEVELS = {
    1: (4, 19, 20, 11, 12),
    2: (4, 19, 20, 11),
    3: (4, 19, 20),
    4: (4,),
    5: (19, 20),
    11: (11,),
    12: (12,),
    19: (19,),
    20: (20,),
}
FULL_TIME, PART_TIME = 20, 40
ATTENDANCE = {0: (FULL_TIME, PART_TIME), FULL_TIME: (FULL_TIME,), PART_TIME: (PART_TIME,)}


def enrollment(college: College, year: int) -> list[Row]:
    cells = _cells(college, year)
    rows = []
    for offset, attendances in ATTENDANCE.items():
        for level, parts in LEVELS.items():
            if people := sum((cells[a + p] for a in attendances for p in parts), People()):
                row: Row = {"unitid": college.unitid, "efalevel": offset + level}
                row |= {"section": offset // 20 or 3, "lstudy": {1: 4, 12: 3}.get(level, 1)}
                rows.append(row | _by_race_and_sex("ef", people))
    return rows


def admissions(college: College, year: int) -> list[Row]:
    if "selective" not in college.traits:
        return []
    cells, usual = _cells(college, year), college.dice("admissions")
    enrolled = cells[FULL_TIME + 4] + cells[PART_TIME + 4]
    admitted = _scaled(enrolled, usual.uniform(2.2, 4.5) + 0.06 * (year - FIRST_YEAR))
    this_year = college.dice("admissions", year).uniform(0.97, 1.03)
    applied = _scaled(admitted, this_year / usual.uniform(0.2, 0.9))
    row: Row = {"unitid": college.unitid}
    for total, stem, people in [
        ("applcn", "applcn", applied),
        ("admssn", "admssn", admitted),
        ("enrlt", "enrl", enrolled),
    ]:
        row |= {total: people.total(), f"{stem}m": _sex(people, "m"), f"{stem}w": _sex(people, "w")}
    return [row]


def graduation(college: College, year: int) -> list[Row]:
    if college.level == 3 or not college.students(year):
        return []
    cohort = _scaled(_cells(college, year)[FULL_TIME + 4], 0.96)
    rate = college.dice("graduation").uniform(0.4, 0.85) + 0.005 * (year - FIRST_YEAR)
    if college.level == 2:
        groups = [(29, 12, 4, cohort), (30, 13, 4, _scaled(cohort, rate / 2))]
    else:
        by_4, by_5, by_6 = (_scaled(cohort, rate * part) for part in (0.7, 0.94, 1))
        groups = [(2, 12, 1, cohort), (3, 13, 1, by_6), (8, 12, 2, cohort), (9, 13, 2, by_6)]
        groups += [(12, 16, 2, by_6), (13, 17, 2, by_4)]
        groups += [(14, 18, 2, by_5 - by_4), (15, 19, 2, by_6 - by_5)]
    return [
        {"unitid": college.unitid, "grtype": type, "chrtstat": status, "cohort": kind}
        | _by_race_and_sex("gr", people)
        for type, status, kind, people in groups
    ]


def _cells(college: College, year: int) -> dict[int, People]:
    graduates = 0.22 if college.has_graduates else 0
    levels = {4: 0.2, 19: 0.07, 20: 0.68 - graduates, 11: 0.05, 12: graduates}
    part_time = 0.6 if college.sector == 4 else 0.15
    mix, dice = _mix(college, year), college.dice("enrollment", year)
    cells = {}
    for attendance, share in [(FULL_TIME, 1 - part_time), (PART_TIME, part_time)]:
        for level, part in levels.items():
            size = college.students(year) * share * part * dice.uniform(0.98, 1.02)
            cells[attendance + level] = Counter({who: round(size * p) for who, p in mix.items()})
    return cells


def _mix(college: College, year: int) -> dict[tuple[str, str], float]:
    dice = college.dice("mix")
    weights = {race: usual * dice.uniform(0.6, 1.4) for race, (_, usual) in RACES.items()}
    weights["hisp"] *= 200 if college.stabbr == "PR" else 1.03 ** (year - FIRST_YEAR)
    weights["bkaa"] *= 35 if "hbcu" in college.traits else 1
    women, whole = dice.uniform(0.5, 0.64), sum(weights.values())
    sexes = {"m": 1 - women, "w": women}
    return {(race, sex): w / whole * s for race, w in weights.items() for sex, s in sexes.items()}


def _scaled(people: People, factor: float) -> People:
    return Counter({who: round(count * factor) for who, count in people.items()})


def _sex(people: People, sex: str) -> int:
    return sum(people[race, sex] for race in RACES)


def _by_race_and_sex(prefix: str, people: People) -> Row:
    counts = {"totl": (_sex(people, "m"), _sex(people, "w"))}
    counts |= {race: (people[race, "m"], people[race, "w"]) for race in RACES}
    return {
        f"{prefix}{race}{sex}": count
        for race, (men, women) in counts.items()
        for sex, count in [("t", men + women), ("m", men), ("w", women)]
    }
