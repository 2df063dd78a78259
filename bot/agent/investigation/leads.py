"""A result in a reporter's words. Every figure and every name is a reference to its cell."""

from dataclasses import dataclass
from typing import Any

from mcp_server.types import Angle, MeasureRequest, Refusal, Result

NAMED = 3  # groups in a lead
TRIFLE = 0.05  # of the largest move
REMARKS = ("status", "reading")  # the columns in which an analysis says what kind of move it was


@dataclass(frozen=True)
class Row:
    result: Result
    place: int

    def __getitem__(self, column: str | int) -> Any:
        """A cell by its column's name or position, or None if there is no such column."""
        cells = self.result.rows[self.place]
        named = dict(zip((each.name for each in self.result.columns), cells, strict=True))
        return cells[column] if isinstance(column, int) else named.get(column)

    def cite(self, column: str | int, style: str = "") -> str:
        name = self.result.columns[column].name if isinstance(column, int) else column
        return f"{{{self.result.name}[#{self.place + 1}].{name}{style and f'|{style}'}}}"

    @property
    def name(self) -> str:
        """A measure such as a test score has a second key, its percentile."""
        group, *others = self.result.columns
        keys = [each for each in others if each.type == "VARCHAR" and each.name not in REMARKS]
        return ", ".join(self.cite(key.name) for key in (group, *keys))

    @property
    def move(self) -> str:
        """Such as "up 6,800 (17.6%)"."""
        if not self["change"]:
            return "unchanged"
        percent = f" ({self.cite('percent_change', 'abs')})" if self["percent_change"] else ""
        return f"{'up' if self['change'] > 0 else 'down'} {self.cite('change', 'abs')}{percent}"


@dataclass(frozen=True)
class Lead:
    angle: Angle
    result: Result
    finding: str
    named: list[Row]  # the one that it is most about comes first

    @property
    def warnings(self) -> list[str]:
        """What the data warns of, except about groups that the lead does not name."""
        unnamed = {row[0] for row in self.result.rows} - {row[0] for row in self.named}
        groups = tuple(f"{row[0]}: " for row in self.named)
        return [
            finding.message
            for finding in self.result.findings
            if finding.message.startswith(groups)
            or (finding.severity == "warning" and finding.message.split(": ")[0] not in unnamed)
        ]


def write_lead(angle: Angle, result: Result) -> Lead:
    rows = [Row(result, place) for place in range(len(result.rows))]
    request = angle.request
    if angle.analysis:
        finding, named = _drivers(rows) if angle.analysis == "drivers" else _outliers(rows)
    elif request.change and request.by:
        finding, named = _ranking(request, rows) if request.rank else _split(rows)
    elif result.sentence and result.found and (rows[1:] or result.trend):
        finding, named = result.sentence, rows[:1]
    else:
        raise Refusal("There is nothing to compare.")
    return Lead(angle, result, finding, named)


def longer_view(result: Result) -> str:
    rows = [row for n in range(len(result.rows)) if (row := Row(result, n))[1] is not None]
    if not rows[2:] or result.columns[1].type == "VARCHAR":
        raise Refusal("It is not a single series.")
    low, high = (pick(rows, key=lambda row: row[1]) for pick in (min, max))
    return (
        f"From {rows[0].cite('year')} to {rows[-1].cite('year')}, its low was {low.cite(1)} "
        f"({low.cite('year')}) and its high {high.cite(1)} ({high.cite('year')})."
    )


def _split(rows: list[Row]) -> tuple[str, list[Row]]:
    """The largest moves, and the largest that went the other way, unless it is a trifle."""
    moved = sorted((r for r in rows if r["change"] is not None), key=lambda r: -abs(r["change"]))
    if not moved[1:]:
        raise Refusal("There are no groups to compare.")
    against = [row for row in moved if row["change"] / (moved[0]["change"] or 1) < -TRIFLE][:1]
    named = moved[:NAMED] + [row for row in against if row not in moved[:NAMED]]
    opening = "The largest moves:" if moved[len(named) :] else ""
    return _listed(opening, named, _end(rows[0].result)), named


def _ranking(request: MeasureRequest, rows: list[Row]) -> tuple[str, list[Row]]:
    assert request.rank
    rising = request.rank.order == "highest"
    named = [row for row in rows if row["change"] and (row["change"] > 0) == rising][:NAMED]
    if not named:
        raise Refusal(f"None of those compared {'rose' if rising else 'fell'}.")
    size = request.thresholds[0]
    opening = f"Of those with {size.measure} of at least {size.at_least:,.0f}:"
    return _listed(opening, named, _end(rows[0].result)), named


def _drivers(rows: list[Row]) -> tuple[str, list[Row]]:
    stayed = [row for row in rows if row["status"] == "in both periods" and row["change"]]
    ends = {
        "gain": [row for row in stayed if row["change"] > 0][:1],
        "loss": [row for row in stayed if row["change"] < 0][-1:],
    }
    whole = rows[0]
    named = [*ends["gain"], *ends["loss"]][:: 1 if whole["total_change"] >= 0 else -1]
    if not named:
        raise Refusal("None of those counted in both periods changed.")
    moves = " and ".join(move for move, found in ends.items() if found)
    text = _listed(f"The largest {moves} among those counted in both periods:", named, "after")
    if whole["entered_change"] or whole["left_change"]:
        # Not "began reporting": a college may only have crossed a threshold, or changed its kind.
        text += (
            f"\nThose counted only at the end added {whole.cite('entered_change')}, and those "
            f"counted only at the start took away {whole.cite('left_change', 'abs')}."
        )
    return text, named


def _outliers(rows: list[Row]) -> tuple[str, list[Row]]:
    named = [row for row in rows if not row["reading"].startswith("likely break")][:NAMED]
    whole = rows[0]
    if not (named and whole["outliers"]):
        raise Refusal("No move stands far from the rest, breaks in reporting aside.")
    opening = (
        f"The typical change was {whole.cite('median_change')}, and {whole.cite('outliers')} of "
        f"{whole.cite('compared')} stand far from it. The largest:"
    )
    return _listed(opening, named, "after"), named


def _end(result: Result) -> str:
    """The column that a change ends at."""
    return next(column.name for column in result.columns if column.name.endswith("_end"))


def _listed(opening: str, rows: list[Row], end: str) -> str:
    lines = (f"• {row.name}: {row.move} to {row.cite(end)}" for row in rows)
    return "\n".join([opening, *lines]).strip()
