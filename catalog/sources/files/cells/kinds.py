"""The type of a column and the way it is written, judged from some of its cells."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from catalog.errors import Refusal
from catalog.sources.files.cells.dates import ISO, ISO_MOMENT, SEPT, read_date
from catalog.sources.files.cells.numbers import SIGNS, is_blank, is_number, number
from catalog.sources.files.wording import IDENTIFIER, column_name, is_total, quoted, words_of
from catalog.types import FileOptions
from catalog.warehouse.engine import literal

Value = str | int | float | date | None

EXACT_DIGITS = 15  # a double keeps no more
ALWAYS_TEXT = re.compile(
    r"(^|_)(zip\d?|zipcode|postcode|postal_code|fips|(tele)?phone|ssn|ein|isbn)(_code|_number)?$"
)
PADDED_OR_LONG = re.compile(rf"0\d+(\.\d+)?|\+?\d{{{EXACT_DIGITS + 1},}}|\+\d{{10,}}")
DATED = re.compile(r"(^|_)(date|dob)(_|$)")
RANGE = re.compile(
    r"\d+ ?([-–] ?\d+|to \d+|(and|or) \w+)|(under|over) \d+|\d+[a-z]|p?k", re.IGNORECASE
)
LIST = re.compile(r"\d+([,;|] ?\d+){2,}|\d+([;|]|, ) ?\d+")  # of codes; one or two may be typos
SERIAL, DIGITS = "serial", "%Y%m%d"  # dates that a spreadsheet or a database writes as numbers
NUMBERED_DAYS = {SERIAL: r"[1-5]\d{4}(\.\d+)?", DIGITS: r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d"}
EXCEL_EPOCH = datetime(1899, 12, 30)
FEW = 4  # a column is still of numbers or dates if at most one cell in so many is not


@dataclass(frozen=True)
class Kind:
    type: str = "VARCHAR"  # DuckDB's
    convention: str = ""  # the decimal mark, or the order of month and day
    sign: str = ""
    grouped: bool = False
    forms: tuple[str, ...] = ()
    doubt: str = ""  # a cell that the other convention would read differently
    proven: bool = False  # some cell rules the other convention out

    @property
    def dated(self) -> bool:
        return self.type in ("DATE", "TIMESTAMP")

    @property
    def stored(self) -> tuple[str, str]:
        """What decides the values. The rest decides only how many cells DuckDB reads itself."""
        return self.type, self.convention

    def sql(self, cell: str) -> str:
        """The value of a cell that is written in the column's usual way, and otherwise NULL."""
        if self.type == "VARCHAR":
            padded = f"{cell}[1] <= ' ' OR {cell}[-1] <= ' '"
            return (
                f"CASE WHEN {padded} THEN nullif(trim({cell}, E' \\t\\r\\n'), '') ELSE {cell} END"
            )
        return self._date_sql(cell) if self.dated else self._number_sql(cell)

    def read(self, cell: str) -> Value:
        """The value of a cell that is written in any way."""
        if self.dated:
            moment = _moment(cell, self.convention, self.forms)
            return moment and (moment if self.type == "TIMESTAMP" else moment.date())
        found = number(cell, self.convention)
        return found if found is None else int(found) if self.type == "BIGINT" else float(found)

    def _number_sql(self, cell: str) -> str:
        point, comma = self.convention, "," if self.convention == "." else "."
        groups = rf"|[1-9]\d{{0,2}}([{comma}]\d{{3}}){{1,4}}" * self.grouped
        fraction = rf"([{point}]{'0' if self.type == 'BIGINT' else '[0-9]'}+)?"
        sign = f"[{self.sign}]?" if self.sign else ""
        pattern = rf"-?{sign * (self.sign != '%')}(0|[1-9]\d{{0,14}}{groups}){fraction}"
        pattern += sign * (self.sign == "%")
        bare = cell
        for old, new in [(self.sign, ""), (comma * self.grouped, ""), (point.strip("."), ".")]:
            bare = f"replace({bare}, '{old}', '{new}')" if old else bare
        return (
            f"CASE WHEN regexp_full_match({cell}, {literal(pattern)}) "
            f"THEN CAST({bare} AS {self.type}) END"
        )

    def _date_sql(self, cell: str) -> str:
        # DuckDB's %Y would take a year of two digits, so those forms go first.
        forms = sorted(self.forms, key=lambda form: "%y" not in form)
        tries = [_form_sql(cell, form) for form in forms]
        return tries[0] if len(tries) == 1 else f"coalesce({', '.join(tries)})"

    def check(self, value: str) -> str:
        """Of the value that `sql` gave, as the column's type: NULL if it does not fit."""
        if not self.dated:
            return value
        whole = f" AND {value} = {value}::DATE" * (self.type == "DATE")
        return f"CASE WHEN {value} >= TIMESTAMP '1000-01-01'{whole} THEN {value}::{self.type} END"


def _form_sql(cell: str, form: str) -> str:
    if form == SERIAL:
        days = f"to_seconds(round(86400 * {cell}::DOUBLE))"
        return (
            f"CASE WHEN regexp_full_match({cell}, {literal(NUMBERED_DAYS[SERIAL])}) "
            f"THEN TIMESTAMP '{EXCEL_EPOCH}' + {days} END"
        )
    if form == ISO:
        clock = f"regexp_extract({cell}, {literal(ISO_MOMENT)}, 1)"
        plain = f"strlen({cell}) = 19 AND {cell}[17] = ':'"
        return f"TRY_CAST(CASE WHEN {plain} THEN {cell} ELSE {clock} END AS TIMESTAMP)"
    cell = f"regexp_replace({cell}, '{SEPT}', 'Sep', 'i')" if "%b" in form else cell
    return f"try_strptime({cell}, {literal(form)})"


def _moment(cell: str, order: str, forms: Collection[str]) -> datetime | None:
    if SERIAL in forms and re.fullmatch(NUMBERED_DAYS[SERIAL], cell):
        return EXCEL_EPOCH + timedelta(seconds=round(86400 * float(cell)))
    if DIGITS in forms and re.fullmatch(NUMBERED_DAYS[DIGITS], cell):
        cell = f"{cell[:4]}-{cell[4:6]}-{cell[6:]}"
    found = read_date(cell, order)
    return found and found[0]


@dataclass
class Typist:
    options: FileOptions
    place: Callable[[str, str], str]  # of a column's cell, for a message
    legend: Callable[[str], str]  # what the footnotes say of a mark
    order: str  # of month and day, where nothing in the file tells

    def judge(self, name: str, title: str, cells: Mapping[str, int]) -> Kind:
        """A column with no values yet is taken for numbers, so that any that come are looked at."""
        if name in map(column_name, self.options.text):
            return Kind()
        present = Counter({c: n for c, n in cells.items() if not self._stands_in(c)})
        if not present:
            worded = any(c.isalpha() and len(c) > 3 and not is_blank(c) for c in cells)
            return Kind() if worded else Kind("BIGINT", ".")
        return _dates(title, present) or self._numbers(name, present) or Kind()

    def settle(self, kinds: Mapping[str, Kind], semicolons: bool) -> dict[str, Kind]:
        """A column that could be read two ways follows an option, or the file's other columns.

        Failing those, it keeps its doubt."""
        settled = dict(kinds)
        for name, kind in kinds.items():
            if kind.doubt:
                shown = {k.convention for k in kinds.values() if k.proven and k.dated == kind.dated}
                option = self.options.dates if kind.dated else self.options.decimal
                usual = {"."} if not (kind.dated or semicolons) else set()
                if len(ways := {option} if option else shown or usual) == 1:
                    settled[name] = replace(kind, convention=ways.pop(), doubt="")
                elif kind.dated:
                    settled[name] = replace(kind, convention=self.order)
        return settled

    def _stands_in(self, cell: str) -> bool:
        if cell[-1:].isdigit() and cell[0] not in "<≤#" and cell not in self.options.blank:
            return False
        defined = len(cell) < 5 and not is_number(cell) and self.legend(cell)
        return bool(is_blank(cell) or cell in self.options.blank or defined or is_total(cell))

    def _numbers(self, name: str, present: Counter[str]) -> Kind | None:
        figures = [cell for cell in present if is_number(cell)]
        strays = [cell for cell in present if not is_number(cell)]
        if sum(map(present.__getitem__, strays)) * FEW > present.total():
            return None
        if _is_identifier(name, figures, strays) or any(map(RANGE.fullmatch, strays)):
            return None
        if figures == ["0"] and strays[1:]:  # it stands for no name
            return None
        if sum(1 for cell in present if LIST.fullmatch(cell) and number(cell, ".") is None) > 2:
            return None
        marks = [mark for mark in ".," if all(number(c, mark) is not None for c in figures)]
        if not marks:
            usual = max(".,", key=lambda mark: sum(number(c, mark) is not None for c in figures))
            odd = next(cell for cell in figures if number(cell, usual) is None)
            raise Refusal(
                f"{self.place(name, odd)}: {name} holds numbers, but {quoted(odd)} is not "
                "written like them. Mend it, pass it to --blank to leave it out, or pass "
                f"--text {name}."
            )
        differing = (c for c in figures if marks[1:] and number(c, ".") != number(c, ","))
        kind = numbers_kind(figures, marks[0])
        sign = self._sign(name, figures)
        return replace(kind, sign=sign, doubt=next(differing, ""), proven=len(marks) == 1)

    def _sign(self, name: str, figures: list[str]) -> str:
        signs = {sign: cell for cell in figures for sign in SIGNS if sign in cell}
        if len(signs) > 1:
            raise Refusal(
                f"{self.place(name, [*signs.values()][-1])}: {name} mixes {' and '.join(signs)}. "
                f"Give each unit a column of its own, or pass --text {name}."
            )
        if "%" in signs and sum("%" in cell for cell in figures) * 3 < len(figures):
            return ""  # a row or two of percents, under a column of something else
        return next(iter(signs), "")

    def two_ways(self, name: str, kind: Kind) -> Refusal:
        place, cell = self.place(name, kind.doubt), quoted(kind.doubt)
        return Refusal(
            f"{place}: {cell} in {name} may have a decimal mark or a thousands separator, and no "
            "other row tells. Pass --decimal . or --decimal ,"
        )


def written_as(kind: Kind, cells: Collection[str]) -> Kind:
    """A settled kind, with the type and forms that its cells have under its convention."""
    if kind.type == "VARCHAR" or set(kind.forms) & set(NUMBERED_DAYS):
        return kind
    if kind.dated:
        return replace(dates_kind(cells, kind.convention), doubt=kind.doubt)
    return replace(numbers_kind(cells, kind.convention), sign=kind.sign)


def numbers_kind(cells: Collection[str], mark: str) -> Kind:
    values = [value for cell in cells if (value := number(cell, mark)) is not None]
    whole = all(value == int(value) and abs(value) < 10**18 for value in values)
    grouped = any(("," if mark == "." else ".") in cell for cell in cells)
    return Kind("BIGINT" if whole else "DOUBLE", mark, grouped=grouped)


def dates_kind(cells: Collection[str], order: str) -> Kind:
    found = [each for cell in cells if (each := read_date(cell, order))]
    timed = any(moment.time() != time() for moment, _ in found)
    forms = Counter(form for _, form in found).most_common(4)
    return Kind("TIMESTAMP" if timed else "DATE", order, forms=tuple(form for form, _ in forms))


def _dates(title: str, present: Counter[str]) -> Kind | None:
    for form, pattern in NUMBERED_DAYS.items():
        numbered = [cell for cell in present if re.fullmatch(pattern, cell)]
        others = present.keys() - numbered
        if DATED.search(words_of(title)) and numbered and all(read_date(c, "mdy") for c in others):
            timed = any(float(cell) % 1 for cell in numbered)
            return Kind("TIMESTAMP" if timed else "DATE", "mdy", forms=(form,))
    present = Counter({c: n for c, n in present.items() if not re.fullmatch(r"-[1-9]9*|0", c)})
    if not any(read_date(cell, "mdy") or read_date(cell, "dmy") for cell in [*present][:20]):
        return None
    read = {o: {c: each[0] for c in present if (each := read_date(c, o))} for o in ("mdy", "dmy")}
    orders = [order for order in read if len(read[order]) == len(read["mdy"] | read["dmy"])]
    if not orders:
        return None
    if sum(n for c, n in present.items() if c not in read[orders[0]]) * FEW > present.total():
        return None
    if orders[1:] and (monthly := [o for o in orders if _are_months(read[o].values())]):
        orders = monthly
    differing = (c for c in read["mdy"] if orders[1:] and read["mdy"][c] != read["dmy"][c])
    kind = dates_kind(present, orders[0])
    return replace(kind, doubt=next(differing, ""), proven=len(orders) == 1)


def _are_months(moments: Collection[datetime]) -> bool:
    """The first of each month is likelier than the first days of each January."""
    years, months = ({getattr(each, part) for each in moments} for part in ("year", "month"))
    return all(each.day == 1 for each in moments) and len(years) > 1 and len(months) > 2


def _is_identifier(name: str, figures: Collection[str], strays: Collection[str]) -> bool:
    if ALWAYS_TEXT.search(name) or any(map(PADDED_OR_LONG.fullmatch, figures)):
        return True
    whole = not strays and all(re.fullmatch(r"-?\d+(\.0)?", cell) for cell in figures)
    return bool(IDENTIFIER.search(name)) and not whole
