"""A table's time: a column of dates or periods, or a year with a month or quarter beside it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta

from catalog.sources.files.cells.dates import Grain, Period, month_number, period_in, school_year
from catalog.sources.files.meaning.fields import FIGURES, TIME, Field
from catalog.sources.files.meaning.naming import namer
from catalog.sources.files.meaning.profile import Profile, Timing
from catalog.sources.files.wording import IDENTIFIER, is_total

YEAR = re.compile(
    r"((file|fiscal|school|academic|calendar|tax|report|survey|data|period)_)?(year|yr|fy)|column_1|period"
)
QUARTER = re.compile(r"(?:q|qtr|quarter)? ?([1-4])(?:st|nd|rd|th)?(?: quarter)?", re.IGNORECASE)
ENDS_IN_YEAR = re.compile(r"(^|_)(year|yr|fy)$")
PLAIN = {"date", "day", "time", "datetime", "timestamp", "month", "week", "period"}
MAX_PERIODS = 5000
MIN_YEARS = 6

Labelled = tuple[Field, dict[object, Period]]  # a column, and the period that each value names


def find_timing(profile: Profile) -> None:
    years = [each for each in profile.each("code", "number", "other") if each.holds_years]
    year = next((each for each in years if YEAR.fullmatch(each.words)), None)
    year = year or next((each for each in years[:1] if _opens_with_years(profile, each)), None)
    labelled = next(filter(None, map(_periods, profile.each("label", "code", "number"))), None)
    dated = _main_date(profile, _own_years(year, labelled), _spans_two_years(labelled))
    if labelled and not (dated and _grain(labelled[1]) == "year"):
        profile.timing = _from_labels(profile, *labelled)
    elif dated:
        profile.timing, dated.field.role = dated, "period"
    elif year := year or next((each for each in years if ENDS_IN_YEAR.search(each.words)), None):
        fiscal = re.search("fiscal|(^|_)fy", year.words)
        profile.timing, year.role = Timing(year, "year", "fiscal" if fiscal else ""), "period"
    if profile.timing and profile.timing.grain == "year":
        profile.timing = _with_parts(profile, profile.timing) or profile.timing
    _drop_echoes(profile)


def _own_years(year: Field | None, labelled: Labelled | None) -> Sequence[int | None]:
    """Of each sampled row, if a column gives them."""
    if labelled:
        field, periods = labelled
        return [
            periods[each].start.year if each in periods else None for each in field.column.sample
        ]
    return year.column.sample if year else []


def _spans_two_years(labelled: Labelled | None) -> bool:
    return bool(labelled and any(each.style == "school" for each in labelled[1].values()))


def _own_months(profile: Profile) -> Sequence[int | None]:
    fields = (each for each in profile.each("label", "code", "number") if each.words == "month")
    months = ([month_number(str(value)) for value in each.column.sample] for each in fields)
    return next(filter(any, months), [])


def _opens_with_years(profile: Profile, field: Field) -> bool:
    """Whatever its header is, such as "term" or "season"."""
    column = field.column
    close = MIN_YEARS <= column.distinct > (column.high - column.low) / 5
    return field is profile.fields[0] and not IDENTIFIER.search(field.words) and close


def _main_date(profile: Profile, years: Sequence[int | None], of_school: bool) -> Timing | None:
    dates = [each for each in profile.each("date") if each.column.blanks <= each.column.filled]
    dates = [each for each in dates if each.column.low != each.column.high]
    if years:  # a date in other years than the row's own, such as a birth, is not its time
        ends = [year and year + 1 for year in years] if of_school else years
        dates = [e for e in dates if max(_agreement(own, e, "year") for own in (years, ends)) > 0.4]
        if months := _own_months(profile):  # nor is the day on which a month's figure came out
            dates = [each for each in dates if _agreement(months, each, "month") > 0.4]
    if not dates:
        return None
    field = min(dates, key=lambda each: each.column.blanks * 10 > each.column.filled)
    plain = {*field.words.split("_")} <= PLAIN
    # In a list of people or things, a date of hiring or building does not date their figures.
    roster = not plain and not years and namer(profile) is not None and profile.each(*FIGURES)
    if dates[1:] or roster:
        choices = {each.name: f"Questions about time go by {each.quoted}" for each in dates}
        choices["none"] = "The figures are not of any of the file's dates"
        question, guess = "Which date are the figures of?", "none" if roster else field.name
        taken = profile.judge("time", question, choices, guess, sure=True).taken
        if not (chosen := [each for each in dates if each.name == taken]):
            return None
        [field] = chosen
    days = {date(v.year, v.month, v.day) for v in field.column.counts} if _is_few(field) else set()
    timing = Timing(field, _spacing(days), choice=field.prose * bool(dates[1:] or not plain))
    if timing.grain != "year":
        return timing
    periods = {value: Period(date(value.year, 1, 1), "year") for value in field.column.counts}
    return _from_labels(profile, field, periods)


def _is_few(field: Field) -> bool:
    column = field.column
    return column.type == "DATE" and column.estimate <= (column.high - column.low).days / 15 + 3


def _agreement(own: Sequence[int | None], dated: Field, part: str) -> float:
    pairs = [(each, day) for each, day in zip(own, dated.column.sample, strict=True) if day]
    return sum(each == getattr(day, part) for each, day in pairs) / max(1, len(pairs))


def _spacing(days: set[date]) -> Grain:
    """Dates that all open or all close a month stand for their months, as do a run of 15ths."""
    firsts = all(day.day == 1 for day in days)
    if len(days) < 3 or not (firsts or all((day + timedelta(1)).day == 1 for day in days)):
        alike = len({day.day for day in days}) == 1 and len({day.month for day in days}) > 4
        return "month" if alike else "day"
    months = {day.month for day in days}
    if months == {1 if firsts else 12}:
        return "year"
    quarterly = months == ({1, 4, 7, 10} if firsts else {3, 6, 9, 12})
    return "quarter" if quarterly else "month"


def _periods(field: Field) -> Labelled | None:
    """If each of its labels, but for a total, is a period of one length."""
    column = field.column
    timely = column.type == "VARCHAR" or (column.type == "BIGINT" and TIME.search(field.words))
    if not timely or column.estimate > MAX_PERIODS or column.blanks > column.filled:
        return None
    labels = {value: str(value) for value in column.counts if not is_total(str(value))}
    for read in (school_year, _whole_period):
        periods = {}
        for value, label in labels.items():
            if not (period := read(label)):
                break
            periods[value] = period
        digits = all(len(label) == 4 for label in labels.values()) and not YEAR.fullmatch(
            field.words
        )
        spans = read is school_year and len(labels) > 2
        if (
            periods
            and len(periods) == len(labels)
            and len({p.grain for p in periods.values()}) == 1
        ):
            return (
                None
                if digits or (column.numeric and _grain(periods) == "year" and not spans)
                else (field, periods)
            )
    return None


def _whole_period(label: str) -> Period | None:
    period = period_in(re.sub(r"^((?:19|20)\d\d)([01]\d)$", r"\1-\2", label))
    return period if period and not period.rest else None


def _grain(periods: Mapping[object, Period]) -> Grain:
    return next(iter(periods.values())).grain


def _from_labels(profile: Profile, field: Field, periods: Mapping[object, Period]) -> Timing:
    field.role = "period"
    style = next(iter(periods.values())).style
    starts = {str(label): period.start for label, period in periods.items()}
    return _derived(profile, field.sql, starts, _grain(periods), style)


def _derived(
    profile: Profile, key: str, starts: Mapping[str, date], grain: Grain, style: str
) -> Timing:
    """Adds a column for the period of each value of `key`."""
    if grain == "year":
        column = profile.frame.add_column("period_year", "Year", "BIGINT")
    else:
        column = profile.frame.add_column("period_start", f"First day of the {grain}", "DATE")
    values = {label: [day.year if grain == "year" else day] for label, day in starts.items()}
    profile.frame.assign(key, values, column.name)
    return Timing(profile.add(column, "period"), grain, style)


def _with_parts(profile: Profile, yearly: Timing) -> Timing | None:
    """A year is only a part of the time if a month or a quarter stands beside it."""
    fields = [f for f in profile.each("label", "code", "number") if f.column.estimate < 40]
    grains: list[Grain] = ["month", "quarter"]
    found = ((f, grain, m) for grain in grains for f in fields if (m := _months(f, grain)))
    if not (first := next(found, None)) or yearly.style == "school":
        return None
    part, grain, months = first
    opening = next(months[value] for value in part.column.sample if value in months)
    if yearly.style == "fiscal" and (grain == "quarter" or not part.names_months):
        return None  # its first quarter, or month, could be any of the calendar's
    day = next((f for f in fields if f.words == "day" and f.column.type == "BIGINT"), None)
    parts = [yearly.field, part, *filter(None, [day])]
    key = f"concat_ws('|', {', '.join(each.sql for each in parts)})"
    starts = {}
    for text, year, label, *rest in profile.fetch(
        f"SELECT DISTINCT {key}, {', '.join(each.sql for each in parts)} FROM {profile.table}"
    ):
        with suppress(KeyError, TypeError, ValueError):
            early = yearly.style == "fiscal" and months[label] >= opening > 1
            starts[text] = date(year - early, months[label], rest[0] if rest else 1)
    if yearly.style == "fiscal" and opening > 1:
        profile.lines.append(
            f"Each fiscal year is taken to start in the {date(1, opening, 1):%B} before."
        )
    for each in parts:
        each.role = "period"
    return _derived(profile, key, starts, "day" if day else grain, "")


def _months(field: Field, grain: Grain) -> dict[object, int]:
    """The month that each value opens. One value may be for the whole year."""
    values = field.column.counts
    if grain == "month":
        months = {value: month_number(str(value)) for value in values}
    else:
        quarters = {value: QUARTER.fullmatch(str(value)) for value in values}
        months = {value: each and 3 * int(each[1]) - 2 for value, each in quarters.items()}
    known = {value: month for value, month in months.items() if month}
    headed = re.search({"month": r"month|^mo$", "quarter": "quarter|qtr"}[grain], field.words)
    spelled = not any(str(value).isdigit() for value in known)
    strays = len(values) - len(known)
    return known if (headed or spelled) and strays <= (len(known) > 3) else {}


def _drop_echoes(profile: Profile) -> None:
    """A column that only repeats a part of the date would be a second way to say the same."""
    if not (timing := profile.timing) or timing.grain == "year":
        return
    for field in profile.each("label", "code", "number"):
        if part := next((p for p in ("year", "month", "day") if p in field.words.split("_")), None):
            pairs = zip(field.column.sample, timing.field.column.sample, strict=True)
            if all(_echoes(value, day, part) for value, day in pairs if day):
                field.role = "period"


def _echoes(value: object, day: date, part: str) -> bool:
    if part != "month":
        return bool(value == getattr(day, part))
    whole = _whole_period(str(value))
    return month_number(str(value)) == day.month or bool(whole and whole.start == day)
