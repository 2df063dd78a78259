"""Cells that are not what they seem: sentinels, bounds, symbols, scales and short years."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import permutations
from math import isclose

from catalog.prose import listed
from catalog.sources.files.cells.kinds import EXCEL_EPOCH
from catalog.sources.files.cells.numbers import AT_LEAST, FOOTNOTE, is_blank, number
from catalog.sources.files.layout.legend import SCALES, legend, may_be_a_name, scale_in
from catalog.sources.files.meaning.fields import FIGURES, PERCENT, SHARE, Field, role_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted
from catalog.warehouse.engine import identifier, literal

SENTINEL = re.compile(r"-(\d)\1{2,}|-9{1,2}|-1|9{3,}")
CERTAIN = re.compile(r"-(\d)\1{5,}|-9{3,}")
ZERO = re.compile(r"(?<!not )(?<!not a )\bzero\b", re.IGNORECASE)
SOON = 10  # years ahead, within which a run of short years is taken for the future
BEYOND_BELIEF = 10**13
MAX_CAUTIONS = 8  # for one column
CHECKED = 30  # rows, and columns


def read_marks(profile: Profile) -> None:
    for field in profile.each("number"):
        _day_numbers(profile, field)
    for field in profile.each(*FIGURES):
        _zeros(profile, field)
        _bottom_code(profile, field)
        _sentinels(profile, field)
        field.role = (
            role if (role := role_of(field)) in FIGURES or not field.column.filled else field.role
        )
        _scale(profile, field)
        _fraction(profile, field)
    for field in profile.each("date"):
        if field.column.short_years:
            _century(profile, field)


def keep_marks(profile: Profile) -> None:
    """A column of marks stays only if it says more than that a cell is blank."""
    for field in profile.fields:
        if not (mark := field.column.mark):
            continue
        said = defaultdict(list)
        for cell, text in _meanings(profile, field):
            said[text].append(cell)
        for text in [*said][MAX_CAUTIONS:]:
            rest = f"Some cells of {field.quoted} have a mark or a footnote, which is in {mark}."
            said[rest] += said.pop(text)
        for text, cells in said.items():
            rows = f"{identifier(mark)} IN ({', '.join(map(literal, cells[:1000]))})"
            profile.caution([field], rows=rows, text=text, severity="warning")
        if not said:
            profile.fetch(f"ALTER TABLE {profile.table} DROP {identifier(mark)}")
            field.column.mark = None


def _meanings(profile: Profile, field: Field) -> Iterator[tuple[str, str]]:
    footnotes = profile.frame.family.footnotes
    for cell in field.column.marks:
        where = f"{field.quoted} is given as {quoted(cell)}"
        if noted := FOOTNOTE.search(cell):
            text = legend(footnotes, noted[1]) or "The file does not say what it means."
            yield cell, f"The file has a footnote to {field.quoted} here: {text}"
        elif AT_LEAST.fullmatch(cell) or (cell.endswith("-") and number(cell, ".")):
            side = "lower" if cell.endswith("-") else "higher"
            bound = f"{where}, which is a bound: the true figure may be {side}."
            profile.lines.append(bound)
            yield cell, f"{bound} It is counted at the bound."
        elif text := legend(footnotes, cell):
            yield cell, f"{where} in some rows, which the file explains: {text}"
        elif not is_blank(cell) or cell[0] in "<≤":
            yield cell, f"{where} in some rows, which are left out."


def _day_numbers(profile: Profile, field: Field) -> None:
    """A spreadsheet counts days from 1900, and shows the count when a date loses its format."""
    column, epoch = field.column, EXCEL_EPOCH.date()
    newest = (date.today() - epoch).days + 365
    if column.type != "BIGINT" or field.unit or field.spread or column.grouped or column.filled < 3:
        return
    if not (date(1970, 1, 1) - epoch).days <= column.low < column.high <= newest:
        return
    day = epoch + timedelta(column.high)
    judgement = profile.judge(
        f"{field.name}.days",
        f"Is {field.quoted} a date that has lost its format, so that {column.high} is {day}?",
        {"date": f"{field.quoted} is a date", "figure": f"{field.quoted} is a figure"},
        "date",
    )
    if judgement.taken == "date":
        dates = f"DATE '{epoch}' + {field.sql}::INT"
        profile.fetch(f"ALTER TABLE {profile.table} ALTER {field.sql} TYPE DATE USING {dates}")
        column.type, field.role = "DATE", "date"
        profile.frame.measure(column)
    elif judgement.taken is None:
        profile.ask(judgement, [field], rows="TRUE")


def _zeros(profile: Profile, field: Field) -> None:
    column = field.column
    for cell in [*column.marks]:
        if not number(cell, ".") and ZERO.search(legend(profile.frame.family.footnotes, cell)):
            profile.frame.assign(identifier(column.mark or ""), {cell: [0]}, column.name)
            profile.frame.measure(column)
            profile.notes.append(f"{field.name}: {quoted(cell)} is zero, as a footnote says.")


def _bottom_code(profile: Profile, field: Field) -> None:
    """The Census writes "2,500-" for 2,500 or less, and a ledger for minus 2,500."""
    column, frame = field.column, profile.frame
    trailing = [cell for cell in column.marks if cell.endswith("-") and number(cell, ".")]
    if not trailing:
        return
    mark, cell = identifier(column.mark or ""), trailing[0]
    [(least,)] = profile.fetch(f"SELECT min({field.sql}) FROM {profile.table} WHERE {mark} IS NULL")
    if len(trailing) == 1 and least is not None and least >= -column.low and not column.low % 10:
        judgement = profile.judge(
            f"{field.name}.bound",
            f"Does {quoted(cell)} in {field.quoted} mean that amount or less?",
            {"bound": f"{quoted(cell)} means that or less", "minus": f"{quoted(cell)} is negative"},
            "bound",
            sure=column.marks[cell] > 1 or any(map(AT_LEAST.fullmatch, column.marks)),
        )
        if judgement.taken == "bound":
            frame.assign(mark, {cell: [-column.low]}, column.name)
            frame.measure(column)
            return
        if judgement.taken is None:
            profile.ask(judgement, [field], rows=f"{field.sql} < 0")
    frame.assign(mark, {cell: [None] for cell in trailing}, column.mark or "")
    column.forget()


def _sentinels(profile: Profile, field: Field) -> None:
    if not (values := _suspects(profile, field)):
        return
    shown, rows = listed([*map(str, values)]), f"{field.sql} IN ({', '.join(map(str, values))})"
    judgement = profile.judge(
        f"{field.name}.sentinel",
        f"In {field.quoted}, does {shown} stand for a missing value?",
        {
            "missing": f"{shown} means no value in {field.quoted}",
            "real": f"{shown} is a real figure in {field.quoted}",
        },
        "missing",
        sure=all(CERTAIN.fullmatch(str(value)) for value in values),
    )
    if judgement.taken == "missing":
        mark = identifier(field.column.mark or "")
        profile.fetch(
            f"UPDATE {profile.table} SET {mark} = {field.sql}::BIGINT, {field.sql} = NULL "
            f"WHERE {rows}"
        )
        profile.frame.measure(field.column)
        profile.lines.append(f"In {field.quoted}, {shown} stands for a missing value.")
    elif judgement.taken is None:
        profile.ask(judgement, [field], rows=rows)


def _suspects(profile: Profile, field: Field) -> list[int]:
    """Values of one repeated digit that lie far outside the rest."""
    column, found = field.column, list[int]()
    for end, order in ((column.low, "ASC"), (column.high, "DESC")):
        if end is None or end % 1 or not SENTINEL.fullmatch(str(int(end))) or not column.mark:
            continue
        extremes = profile.fetch(
            f"SELECT {field.sql}, count(*) FROM {profile.table} WHERE {field.sql} IS NOT NULL "
            f"GROUP BY 1 ORDER BY 1 {order} LIMIT 12"
        )
        odd: list[int] = []
        for value, _ in extremes:
            if value % 1 or not SENTINEL.fullmatch(str(int(value))) or (value > 0) != (end > 0):
                apart = abs(odd[-1]) > 10 * abs(value) or odd[-1] < 0 <= value
                recurs = len(str(odd[0])) > 3 or extremes[0][1] > 1
                found += odd * (apart and recurs and (odd[0] != -1 or column.high > 10))
                break
            odd.append(int(value))
    return found


def _scale(profile: Profile, field: Field) -> None:
    """A title's scale is for the amounts under it, and not for their rates."""
    family = profile.frame.family
    around = [line for grid in family.grids for line in grid.above]
    around += [line for line in family.footnotes if re.match(r"(?i)note|[(\[]", line)]
    general = [scale for line in around if (scale := scale_in(line)[0])]
    own = scale_in(field.title)[0]
    if doubtful := may_be_a_name(field.title):
        general = [own]
    if not doubtful and (own or not general or field.role == "rate" or field.unit == "percent"):
        field.scale = own
    else:
        clear = len({*general}) == 1 and (
            field.role == "amount" or len(profile.each(*FIGURES)) == 1
        )
        absurd = doubtful and field.column.high * SCALES[own] > BEYOND_BELIEF
        judgement = profile.judge(
            f"{field.name}.scale",
            f"Is {field.quoted} in {general[0]}s?",
            {
                "scaled": f"{field.quoted} is in {general[0]}s",
                "plain": f"{field.quoted} is as it is written",
            },
            "plain" if absurd else "scaled",
            sure=clear and not doubtful,
        )
        field.scale = general[0] * (judgement.taken == "scaled")
        if judgement.taken is None:
            profile.ask(judgement, [field], rows="TRUE")
    if field.scale:
        profile.lines.append(text := f"The file gives {field.quoted} in {field.scale}s.")
        field.said.append(f"The file's {field.scale}s are multiplied out.")
        profile.caution([field], rows="TRUE", text=text, severity="note")


def _fraction(profile: Profile, field: Field) -> None:
    if not field.is_fraction or field.meaning.unit:
        return
    share, example = (
        bool(SHARE.search(field.words)),
        max(field.column.low, field.column.high, key=abs),
    )
    if share or PERCENT.search(field.words):
        judgement = profile.judge(
            f"{field.name}.fraction",
            f"In {field.quoted}, does {example:.3g} mean {100 * example:.3g}%?",
            {
                "fraction": f"In {field.quoted}, {example:.3g} means {100 * example:.3g}%",
                "percent": f"In {field.quoted}, {example:.3g} means {example:.3g}%",
            },
            "fraction",
            sure=share or _is_a_quotient(profile, field),
        )
        field.fraction_of_one = judgement.taken == "fraction"
        if judgement.taken == "percent":
            field.column.sign = "%"
        elif judgement.taken is None:
            profile.ask(judgement, [field], rows="TRUE")


def _is_a_quotient(profile: Profile, field: Field) -> bool:
    """Whether two other columns give it, and so show that it is no percent yet."""
    counts = [each.column.sample[:CHECKED] for each in profile.each("amount", "number")[:CHECKED]]
    for tops, bottoms in permutations(counts, 2):
        rows = [row for row in zip(field.column.sample, tops, bottoms, strict=False) if all(row)]
        if rows[2:] and all(
            isclose(own, top / bottom, abs_tol=0.0051) for own, top, bottom in rows
        ):
            return bool(field.column.high > 0.05)  # or the rounding would hide any mismatch
    return False


def _century(profile: Profile, field: Field) -> None:
    """Short years are in the past, unless they form one run that reaches beyond this year."""
    years = sorted(year % 100 for year in field.column.years)
    gap, last = max(
        ((b - a) % 100 or 100, a) for a, b in zip(years, years[1:] + years[:1], strict=True)
    )
    now = date.today().year
    ahead = now + (last - now) % 100
    runs_on = gap >= 30 and now < ahead and ahead - (100 - gap) <= now + SOON and ahead < now + 50
    latest = {"past": now, "future": now + 49}
    taken: str | None = "past"
    if any(0 < (year - now) % 100 < 50 for year in years):
        taken = profile.judge(
            f"{field.name}.century",
            f"{field.quoted} has years of two digits. Are all its dates in the past?",
            {
                "past": f"Every date in {field.quoted} is in the past",
                "future": f"Dates in {field.quoted} run into the future",
            },
            "future" if runs_on else "past",
            sure=True,
        ).taken
    end = latest[taken or "past"]
    shift = f"CASE WHEN year({field.sql}) > {end} THEN -100 ELSE 100 END"
    profile.fetch(
        f"UPDATE {profile.table} SET {field.sql} = {field.sql} + to_years({shift}) "
        f"WHERE year({field.sql}) BETWEEN 1969 AND 2068 AND year({field.sql}) NOT BETWEEN "
        f"{end - 99} AND {end}"
    )
    profile.frame.measure(field.column)
    span = f"{field.column.low.year} to {field.column.high.year}"
    text = f"{field.quoted} has years of two digits, which are read as {span}."
    profile.lines.append(text)
    if f"{profile.frame.family.name}.{field.name}.century" in profile.ledger.judgements:
        profile.caution([field], rows="TRUE", text=text, severity="warning")
