"""The invented colleges, and their rows in the directory and the price survey."""

import csv
from bisect import bisect
from importlib.resources import files
from random import Random

from pydantic import BaseModel

Row = dict[str, int | str]

FIRST_YEAR, CLOSING_YEAR = 2018, 2021
STATES = {  # FIPS code, region, start of the ZIP code
    "AL": (1, 5, "35"),
    "CA": (6, 8, "93"),
    "GA": (13, 5, "30"),
    "MA": (25, 1, "02"),
    "MT": (30, 7, "59"),
    "NY": (36, 2, "12"),
    "OH": (39, 3, "44"),
    "TX": (48, 6, "77"),
    "PR": (72, 9, "00"),
}
TUITION = {1: 8200, 2: 36000, 3: 16500, 4: 3100, 5: 17000, 6: 14500}  # by sector, in 2018


class College(BaseModel):
    unitid: int
    instnm: str
    ialias: str
    city: str
    stabbr: str
    sector: int
    size: int  # students in the first year
    trend: float  # percent a year
    c21basic: int
    locale: int
    traits: str

    @property
    def control(self) -> int:
        return (max(self.sector, 1) - 1) % 3 + 1

    @property
    def level(self) -> int:
        return (max(self.sector, 1) - 1) // 3 + 1

    @property
    def has_graduates(self) -> bool:
        return 15 <= self.c21basic <= 20

    def is_open(self, year: int) -> bool:
        return "closes" not in self.traits or year < CLOSING_YEAR

    def students(self, year: int) -> int:
        pandemic = 1 - 0.03 * self.level if year in (2020, 2021) else 1
        size = self.size * (1 + self.trend / 100) ** (year - FIRST_YEAR) * pandemic
        return round(size) if self.is_open(year) else 0

    def dice(self, *purpose: object) -> Random:
        """The same throws for the same purpose, whatever else has been drawn."""
        return Random(f"{self.unitid} {purpose}")


def colleges() -> list[College]:
    lines = files(__package__).joinpath("colleges.csv").read_text("utf-8").splitlines()
    return [College.model_validate(row) for row in csv.DictReader(lines)]


def directory(college: College, year: int) -> list[Row]:
    if year > CLOSING_YEAR and not college.is_open(year):
        return []
    fips, region, zip_start = STATES[college.stabbr]
    row: Row = college.model_dump(include={"unitid", "instnm", "ialias", "city", "stabbr"})
    row |= {"zip": f"{zip_start}000", "fips": fips, "obereg": region}
    row |= {"opeid": f"00{college.unitid}", "locale": college.locale}
    return [row | _kind(college, year) | _status(college, year)]


def _kind(college: College, year: int) -> Row:
    students = college.students(year)
    return {
        "sector": college.sector,
        "iclevel": college.level,
        "control": college.control,
        "hloffer": 9 if college.has_graduates else {1: 5, 2: 3, 3: 2}[college.level],
        "deggrant": 1 if college.level < 3 else 2,
        "hbcu": 1 if "hbcu" in college.traits else 2,
        "tribal": 2,
        "landgrnt": 1 if "landgrant" in college.traits else 2,
        "instcat": 2 * college.level if students else -2,
        "instsize": bisect([1000, 5000, 10000, 20000], students) + 1 if students else -2,
        "c18basic": college.c21basic,
        **({"c21basic": college.c21basic} if year >= 2021 else {}),
    }


def _status(college: College, year: int) -> Row:
    columns = ("act", "newid", "deathyr", "closedat", "cyactive", "pset4flg")
    active: tuple[int | str, ...] = ("A", -2, -2, "-2", 1, 1)
    closed: tuple[int | str, ...] = ("D", -2, year, f"05/15/{year}", 3, 9)
    return dict(zip(columns, active if college.is_open(year) else closed, strict=True))


def prices(college: College, year: int) -> list[Row]:
    if college.sector not in TUITION or not college.is_open(year):
        return []
    scale = college.dice("prices").uniform(0.8, 1.3) * 1.028 ** (year - FIRST_YEAR)
    tuition, fee = round(TUITION[college.sector] * scale), round(900 * scale)
    away = round(tuition * 2.6) if college.control == 1 else tuition
    row: Row = {"unitid": college.unitid}
    for place, price in enumerate([tuition, tuition, away], start=1):
        row |= {f"tuition{place}": price, f"fee{place}": fee, f"chg{place}ay3": price + fee}
    housing: int | str = round(11000 * scale) if college.level == 1 else "."
    return [row | {"chg4ay3": round(1150 * scale), "chg5ay3": housing}]
