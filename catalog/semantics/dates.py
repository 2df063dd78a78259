"""Stretches of the calendar, for data whose rows have dates: reading them, and naming them."""

import re
from calendar import month_abbr, month_name, monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, get_args

Grain = Literal["day", "month", "quarter", "year"]
GRAINS: tuple[Grain, ...] = get_args(Grain)  # finest first
DAY = timedelta(days=1)

_NTH = ("first", "second", "third", "fourth")
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_MONTH_NAMES = {name.lower() for name in (*month_name, *month_abbr)}
_FORMATS: dict[Grain, tuple[str, ...]] = {
    "year": ("%Y",),
    "month": ("%Y-%m", "%B %Y", "%b %Y"),
    "day": ("%Y-%m-%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y"),
}


@dataclass(frozen=True, order=True)
class Stretch:
    """The days from `first` to `last`, both included."""

    first: date
    last: date

    @classmethod
    def around(cls, day: date, grain: Grain) -> "Stretch":
        if grain == "day":
            return cls(day, day)
        first = date(day.year, day.month - (day.month - 1) % _MONTHS[grain], 1)
        month = first.month + _MONTHS[grain] - 1
        return cls(first, date(day.year, month, monthrange(day.year, month)[1]))

    @classmethod
    def named(cls, text: str) -> "Stretch | None":
        """The year, quarter, month or day that is written so."""
        plain = " ".join(re.sub(r"[.,]", " ", text.lower()).replace("sept ", "sep ").split())
        for number, nth in enumerate(_NTH, 1):
            plain = plain.replace(f"{nth} quarter", f"q{number}")
        if found := re.fullmatch(r"(\d{4})[- ]?q([1-4])|q([1-4]) (?:of )?(\d{4})", plain):
            plain = f"{found[1] or found[4]}-{3 * int(found[2] or found[3])}"
        if not _MONTH_NAMES.issuperset(re.findall("[a-z]+", plain)):
            return None  # as most of a question's words are, and trying each format is slow
        for grain, formats in _FORMATS.items():
            for format in formats:
                with suppress(ValueError):
                    day = datetime.strptime(plain, format).date()
                    return cls.around(day, "quarter" if found else grain)
        return None

    @property
    def grain(self) -> Grain | None:
        """If it is exactly one year, quarter, month or day."""
        return next((each for each in GRAINS if self == self.around(self.first, each)), None)

    def fits(self, grain: Grain) -> bool:
        """Whether it is made of whole units."""
        ends = self.around(self.first, grain).first, self.around(self.last, grain).last
        return ends == (self.first, self.last)

    def units(self, grain: Grain) -> Iterator["Stretch"]:
        """Each that it touches."""
        day = self.first
        while day <= self.last:
            yield (unit := self.around(day, grain))
            day = unit.last + DAY

    def shared(self, other: "Stretch") -> "Stretch | None":
        first, last = max(self.first, other.first), min(self.last, other.last)
        return Stretch(first, last) if first <= last else None

    def moved(self, origin: date, to: date) -> "Stretch":
        """The same days of another year, quarter or month, which begins on `to`."""
        months = 12 * (to.year - origin.year) + to.month - origin.month
        ends_a_month = (self.last + DAY).day == 1
        last = _months_on(self.last, months)
        return Stretch(
            _months_on(self.first, months),
            self.around(last, "month").last if ends_a_month else last,
        )

    @property
    def label(self) -> str:
        """Such as "Q1 2020", "March 15, 2020" or "January 2020 to June 2020"."""
        day = self.first
        names = {
            "year": f"{day.year}",
            "quarter": f"Q{(day.month + 2) // 3} {day.year}",
            "month": f"{day:%B} {day.year}",
            "day": f"{day:%B} {day.day}, {day.year}",
        }
        if self.grain:
            return names[self.grain]
        unit = next(each for each in GRAINS[::-1] if each != "quarter" and self.fits(each))
        return " to ".join(self.around(end, unit).label for end in (self.first, self.last))

    @property
    def words(self) -> str:
        if self.grain == "quarter":
            return f"the {_NTH[self.first.month // 3]} quarter of {self.first.year}"
        return self.label if self.grain else f"the period {self.label}"


def _months_on(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
