"""Total rows that are known by their place: at an end of the table, or of the rows they add up."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from catalog.sources.files.layout.outline import UNDER
from catalog.sources.files.meaning.balance import MOST, addable, balance, mark_outgrown
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.profile import Profile, among, sql_of
from catalog.sources.files.wording import bare, is_total, quoted
from catalog.warehouse.engine import identifier, literal

CLOSING = re.compile(r"sum|average|mean|median")  # a rating may be Average, so only in a last row
PLAINLY = re.compile(r"(grand |sub[- ]?)total")
MAX_NESTED = 500_000  # rows
LISTED = 5


class Line(NamedTuple):
    id: int
    labels: tuple[object, ...]
    figures: tuple[float | None, ...]

    @property
    def blanks(self) -> int:
        return self.labels.count(None)


def take_out_subtotals(profile: Profile) -> None:
    before = profile.set_apart
    _totals_for_times(profile)
    for field in profile.each("label", "code"):
        _labelled(profile, field)
    if not profile.margins:
        _ends(profile)
    if taken := profile.set_apart - before:
        rows = "1 total row is" if taken == 1 else f"{taken:,} total rows are"
        profile.lines.append(f"{rows} kept apart, in {profile.totals}.")


def take_out_parents(profile: Profile) -> None:
    """Rows that have no such word, but are the sums of those under or beside them."""
    if addable(profile) and profile.each("label"):
        _ = _indented(profile) or _nested(profile) or _runs(profile)


def _lines(profile: Profile, where: str = "TRUE") -> list[Line]:
    labels, figures = (
        profile.each("label", "code", "period", "date"),
        profile.each("amount", "number"),
    )
    rows = profile.fetch(
        f"SELECT {', '.join(['rowid', *(each.sql for each in labels + figures)])} "
        f"FROM {profile.table} WHERE {where} ORDER BY rowid"
    )
    return [Line(row[0], row[1 : len(labels) + 1], row[len(labels) + 1 :]) for row in rows]


def _take(profile: Profile, ids: Sequence[int], whole_of: Field | None = None) -> None:
    if 0 < len(ids) < profile.frame.rows:
        profile.take_out(f"rowid IN ({', '.join(map(str, ids))})", whole_of)


def _totals_for_times(profile: Profile) -> None:
    """Such as "Total" among years, or "Annual" among months."""
    for column in profile.frame.columns:
        if totals := [literal(mark) for mark in column.marks if is_total(mark)]:
            profile.take_out(f"{identifier(column.mark or '')} IN ({', '.join(totals)})")
    timing = profile.timing
    if timing and timing.field.name.startswith("period_") and timing.field.column.blanks:
        parts = [each for each in profile.each("period") if each.column.type == "VARCHAR"]
        if given := [f"{each.sql} IS NOT NULL" for each in parts]:
            profile.take_out(f"{timing.field.sql} IS NULL AND {' AND '.join(given)}")


def _labelled(profile: Profile, field: Field) -> None:
    counts = field.column.counts if field.column.type == "VARCHAR" else {}
    labels = [
        each for each in counts if is_total(each) or bare(each).startswith(f"all {field.name[:4]}")
    ]
    labels = [each for each in labels if each != profile.margins.get(field.name)]
    if not labels or len(counts) + bool(field.column.blanks) < 2 or field.name == UNDER:
        return
    places = defaultdict(list)
    for id, label in profile.fetch(
        f"SELECT rowid, {field.sql} FROM {profile.table} WHERE {among(field, labels)}"
    ):
        places[label].append(id)
    if sum(map(len, places.values())) * 2 > profile.frame.rows + 1 or not profile.frame.small:
        near = [
            id + step
            for ids in places.values()
            if len(ids) < 100
            for id in ids
            for step in (-1, 0, 1)
        ]
        lines = _lines(profile, f"rowid IN ({', '.join(map(str, [0, *near]))})")
    else:
        lines = _lines(profile)
    summing = _summing(lines, {id for ids in places.values() for id in ids}, profile.frame.small)
    taken = []
    for label, ids in places.items():
        if PLAINLY.search(bare(label)) or len(summing & {*ids}) > MOST * len(ids):
            weighed = balance(profile, field, label)
            not_their_sum = weighed.overlapping or (weighed.tabular and weighed.beyond > 0.5)
            if labels == [label] and not_their_sum and not weighed.alone:
                profile.take_out_wholes(field, labels)
                mark_outgrown(profile, field, label, weighed)
            else:
                taken += ids
        elif len(ids) <= LISTED:
            profile.notes.append(
                f"{field.name} has {quoted(label)} in a row that sums up no others, so it counts "
                "like any other. If it is a total, delete it."
            )
    _take(profile, taken)


def _summing(lines: list[Line], ids: set[int], whole: bool) -> set[int]:
    """Those that end the table, or are as large as all the rows up to the next such label."""
    places = [at for at, line in enumerate(lines) if line.id in ids]
    blocks = [lines[a + 1 : b] for a, b in pairwise([-1, *places, len(lines)])]
    found = set()
    for at, beside in zip(places, pairwise(blocks), strict=True):
        line = lines[at]
        sums = (pair for block in beside if whole for pair in _sums(line, block))
        ends = at in (0, len(lines) - 1)
        if ends or line.blanks > lines[at - 1].blanks or any(a >= b > 0 for a, b in sums):
            found.add(line.id)
    return found


def _sums(line: Line, parts: Sequence[Line]) -> list[tuple[float, float]]:
    """Each of its figures, with the sum of that column's."""
    own = enumerate(line.figures)
    return [(f, sum(part.figures[at] or 0 for part in parts)) for at, f in own if f]


def _equal(own: float, total: float, parts: int = 0) -> bool:
    """With `parts`, each may have been rounded."""
    return abs(own - total) <= max(abs(own) / 10**9, min(parts / 2, abs(own) / 200))


def _ends(profile: Profile) -> None:
    """With no label to go by, the sum must be too good to be chance."""
    figures = profile.each("amount", "number")
    for order in ("DESC", "ASC") if profile.frame.rows > 2 else ():
        ends = f"rowid IN (SELECT rowid FROM {profile.table} ORDER BY rowid {order} LIMIT 2)"
        line, neighbour = _lines(profile, ends)[:: 1 if order == "ASC" else -1]
        barer = line.blanks > neighbour.blanks
        if order == "DESC" and any(CLOSING.fullmatch(bare(str(each))) for each in line.labels):
            said = [f for f in profile.each("label") if _once(f, line.labels)]
            _take(profile, [line.id] * bool(said))
        elif any(own == each.column.high for own, each in zip(line.figures, figures, strict=True)):
            sums = ", ".join(f"sum({each.sql})" for each in figures)
            [rest] = profile.fetch(f"SELECT {sums} FROM {profile.table} WHERE rowid <> {line.id}")
            pairs = _sums(line, [Line(0, (), rest)])
            equal = [own for own, total in pairs if _equal(own, total)]
            digits = sum(len(f"{abs(own):.10g}".strip("0.")) for own in equal)
            unlikely = profile.frame.rows > 4 and digits > 3 and len(equal) * 2 >= len(pairs)
            unnamed = not any(isinstance(each, str) for each in line.labels)
            if equal and (barer or (unlikely and unnamed)):
                _take(profile, [line.id])


def _once(field: Field, labels: Sequence[object]) -> bool:
    return any(
        CLOSING.fullmatch(bare(str(each))) and field.column.counts.get(each) == 1 for each in labels
    )


def _indented(profile: Profile) -> bool:
    """Of an outline, the rows that stay are the finest that add up to those over them."""
    under = next((each for each in profile.fields if each.name == UNDER), None)
    label = next(
        (each for each in profile.each("label") if each.name not in (UNDER, "section")), None
    )
    if not (under and label and profile.frame.small):
        return False
    sample, [figure] = profile.frame.sample, addable(profile)
    cells = zip(sample[""], sample[label.name], sample[UNDER], sample[figure.name], strict=True)
    rows = []  # in a long form, a line of the outline has a row for each period
    for _, run in groupby(cells, lambda row: row[1:3] if profile.wide else row[0]):
        ids, labels, over, figures = zip(*run, strict=True)
        given = [each for each in figures if each is not None]
        rows.append((ids, labels[0], over[0], sum(given) if given else None))
    children: dict[int, list[int]] = defaultdict(list)
    latest: dict[object, int] = {}
    for at, (_, own, parent, _) in enumerate(rows):
        if parent in latest:
            children[latest[parent]].append(at)
        latest[own] = at
    parents, parts = [], set[int]()
    for at, below in children.items():
        # A line such as "All states" may stand beside the regions that make it up.
        heads = [rows[each][3] or 0 for each in below if each in children]
        sums = [e for e in below if e not in children and sum(map(bool, heads)) > 1]
        sums = [each for each in sums if _equal(rows[each][3] or 0, sum(heads))]
        own, total = rows[at][3], sum(rows[each][3] or 0 for each in below if each not in sums)
        if at not in parts and (own is None or _equal(own, total, len(below))):
            parents += [at, *sums]
        else:
            parts.update(below)
    _take(profile, [id for at in parents for id in rows[at][0]])
    if named := [*dict.fromkeys(rows[at][1] for at in sorted(parts))]:
        _take(profile, [id for at in parts for id in rows[at][0]], label)
        profile.wholes.setdefault(label.name, []).extend(named)
    if parents or parts:
        profile.lines.append(
            f"Rows that would count twice in this outline ({len(parents) + len(parts):,}) are kept "
            f"apart, in {profile.totals}."
        )
    return bool(parents or parts)


def _runs(profile: Profile) -> bool:
    """Each row either heads the next few, as their sum, or is one of them."""
    if not profile.frame.small or profile.margins or profile.series is not None:
        return False
    [figure], label = addable(profile), profile.each("label")[0]
    sample = profile.frame.sample
    values = [value or 0 for value in sample[figure.name]]
    heads, at = [], 0
    while at < len(values):
        end, total = at + 1, 0.0
        while end < len(values) and (total < values[at] - 1e-6 or not values[end]):
            total, end = total + values[end], end + 1
        if end == at + 1 or not _equal(values[at], total):
            return False
        heads.append((at, end))
        at = end
    # Small numbers, and zeros above all, fall into such runs by chance.
    telling = [at for at, end in heads if values[at] > 9 and sum(map(bool, values[at:end])) > 2]
    if len(telling) < max(2, len(heads) / 2):
        return False
    group = profile.frame.add_column("group_name", "Group", "VARCHAR")
    groups = {
        sample[""][each]: [sample[label.name][at]] for at, end in heads for each in range(at, end)
    }
    profile.frame.assign("rowid", groups, group.name)
    profile.add(group, "label")
    _take(profile, [sample[""][at] for at, _ in heads])
    profile.lines.append(
        f"{len(heads)} rows, such as {quoted(sample[label.name][0])}, are the sums of those under "
        f"them. They are kept apart, and {group.name} says which each row is under."
    )
    return True


def _nested(profile: Profile) -> bool:
    """In each state's rows, say, one is the state's own."""
    [figure], rows = addable(profile), profile.frame.rows
    time = [profile.timing.field] if profile.timing and profile.series is not None else []
    coarse = [f for f in profile.each("label", "code") if 2 < f.column.distinct <= rows / 3]
    for field in coarse[:8] if rows <= MAX_NESTED and profile.key and not profile.margins else ():
        groups = (
            f"SELECT count(*) AS n, first(rowid ORDER BY {figure.sql} DESC, rowid) AS head, "
            f"abs(2 * max({figure.sql}) - sum({figure.sql})) <= 1e-9 * max({figure.sql}) "
            f"AND max({figure.sql}) > 9 AS summed FROM {profile.table} GROUP BY "
            f"{sql_of([field, *time])}"
        )
        [(tested, summed)] = profile.fetch(
            f"SELECT count(*), count_if(summed) FROM ({groups}) WHERE n > 2"
        )
        if tested > 2 and summed > MOST * tested:
            taken = _take_heads(profile, f"rowid IN (SELECT head FROM ({groups}) WHERE summed)")
            profile.lines.append(
                f"In each {field.quoted}, one row is the sum of the others. These {taken:,} rows "
                f"are kept apart, in {profile.totals}."
            )
            return True
    return False


def _take_heads(profile: Profile, heads: str) -> int:
    """By their label if they share one, so that it can be asked for."""
    for field in profile.each("label"):
        own = f"SELECT DISTINCT {field.sql} FROM {profile.table} WHERE {heads}"
        labels = [label for (label,) in profile.fetch(f"{own} LIMIT 2")]
        if len(labels) == 1 and isinstance(labels[0], str) and field.column.distinct > 2:
            return profile.take_out_wholes(field, labels)
    return profile.take_out(heads)
