"""Every line of a loaded table as a figure of its own, known by its label and not its number."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from duckdb import DuckDBPyConnection
from pydantic import BaseModel

from catalog.dictionary import Variable
from catalog.packs.yaml_file import read_yaml
from catalog.plans import margins
from catalog.plans.margins import Estimate
from catalog.prose import lowered
from catalog.semantics.sampling import margin_of_sum
from catalog.warehouse.manifest import Table

KINDS = {
    "count": "Count",
    "share": "Percent",
    "dollars": "Median or mean (dollars)",
    "average": "Other median, mean or ratio",
}
AVERAGE = re.compile(r"\b(median|mean|average|ratio|per capita|per 1,000)\b", re.IGNORECASE)
DOLLARS = re.compile(r" ?\((?:in \d{4} inflation-adjusted )?dollars\)", re.IGNORECASE)
NUMBER = re.compile(r"\d[\d,.]*")
SAMPLE = 200  # places, on which a published percent is tried against what it may be a percent of
DEEPEST = 3  # parts in the label of a bracket that is worth adding up
ROUNDING = 0.051

Path = tuple[str, ...]


class Sum(BaseModel, extra="forbid"):
    """An entry of lines.yaml."""

    lines: list[int | str]
    over: list[int] = []
    of: str = ""


@dataclass
class Line:
    path: Path
    whole: str = ""  # whom its share is of
    figures: dict[str, Estimate] = field(default_factory=dict)  # by kind
    added: Sequence[str] = ()  # the columns of its count
    over: Sequence[str] = ()  # and of its whole's

    @property
    def label(self) -> str:
        """It follows "the number" or "the share"."""
        quoted = f"“{': '.join(self.path)}”"
        return f"of {self.whole} listed as {quoted}" if self.whole else f"given for {quoted}"

    @property
    def code(self) -> str:
        kind = "counted" if {"count", "share"} <= {*self.figures} else next(iter(self.figures))
        words = re.findall(r"[a-z0-9]+", f"{' '.join(self.path)} {self.whole}".lower())
        return f"line_{kind}:{'-'.join(words)}"


def total_of(columns: Sequence[str], table: Table) -> Estimate:
    errors = [f"{c[:-1]}m" if f"{c[:-1]}m" in table.columns else "NULL::DOUBLE" for c in columns]
    return Estimate(f"({' + '.join(columns)})", margin_of_sum(columns, errors))


@cache
def sums() -> dict[str, dict[str, Sum]]:
    listed = read_yaml(files(__package__) / "lines.yaml")
    return {id: {title: Sum(**each) for title, each in own.items()} for id, own in listed.items()}


def lines_of(
    id: str, table: Table, variables: Mapping[str, Variable], database: DuckDBPyConnection
) -> list[Line]:
    """A line that is published goes before one of the same label that is worked out."""
    titles = {c: v.title for c, v in sorted(variables.items()) if re.search(r"\de$", c)}
    titles = {column: title for column, title in titles.items() if title != column}
    if id.startswith("cp") or not titles:  # a comparison profile repeats others, without margins
        return []
    if id.startswith(("dp", "s")):
        lines = list(_Profile(table, titles, database).lines())
    else:
        universe = re.match("Universe: (.*?)\\.( |$)", variables[min(titles)].description)
        lines = list(_detailed(table, titles, universe[1] if universe else ""))
    wholes = {column for line in lines for column in line.over}
    counted = {line.path[-1]: line for line in reversed(lines) if {*line.added} & wholes}
    # Many headings repeat one whole, such as "Total households".
    lines = [e for e in lines if e.over or counted.get(e.path[-1], e) is e]
    lines += [*_listed(id, table, lines), *_cumulative(table, lines)]
    return list({line.code: line for line in reversed(lines)}.values())[::-1]


def _path(title: str) -> Path:
    plain = re.sub(r" \([A-Z]+\)", "", DOLLARS.sub("", title))
    parts = (" ".join(part.split()) for part in plain.split(": "))
    return tuple(_heading(part) if part[:12].isupper() else part for part in parts if part)


def _heading(capitals: str) -> str:
    return capitals.capitalize().replace("U.s.", "U.S.").replace("latino", "Latino")


def _counted(
    path: Path, whole: str, added: Sequence[str], over: Sequence[str], table: Table
) -> Line:
    figures = {"count": total_of(added, table)}
    if over:
        figures["share"] = margins.percent(figures["count"], total_of(over, table), part=True)
    return Line(path, whole if over else "", figures, added, over)


def _detailed(table: Table, titles: Mapping[str, str], universe: str) -> Iterator[Line]:
    """Its lines count people or homes if the first is their total, and else are averages."""
    subject, (first, *others) = _path(table.title.rpartition(" (")[0])[-1], titles
    if titles[first] != "Total" or AVERAGE.search(subject):
        for column, title in titles.items():
            kind = "dollars" if DOLLARS.search(f"{subject} {title}") else "average"
            path = tuple(dict.fromkeys([subject, *_path(title)]))
            yield Line(path, figures={kind: total_of([column], table)})
        return
    known = [column for column in others if not titles[column].endswith("Not computed")]
    whole, over = _who(universe or "all those counted"), [first]
    if known != others and all(len(_path(titles[column])) == 2 for column in others):
        whole, over, others = f"{whole} for which it is computed", known, known
    for column in others:
        yield _counted((subject, *_path(titles[column])[1:]), whole, [column], over, table)


def _who(universe: str) -> str:
    who = re.sub("^(total|number of) ", "", lowered(universe))
    return re.sub(r"^population\b ?|^(?=\d)", "people ", who).strip()


class _Profile:
    """A profile does not say what each percent is of, so that is found from its figures."""

    def __init__(self, table: Table, titles: Mapping[str, str], database: DuckDBPyConnection):
        self.table, self.titles = table, titles
        self.paths = {column: _path(title) for column, title in titles.items()}
        found = database.execute(f"FROM {table.name} ORDER BY hash(geoid) LIMIT {SAMPLE}")
        names = [each[0] for each in found.description]
        self.cells = dict(zip(names, zip(*found.fetchall(), strict=True), strict=True))

    def lines(self) -> Iterator[Line]:
        for column, path in self.paths.items():
            percent, own = f"{column[:-1]}pe", total_of([column], self.table)
            values, percents = self._known(column), self._known(percent)
            if AVERAGE.search(path[-1]):
                dollars = DOLLARS.search(self.titles[column].rpartition(": ")[2])
                yield Line(path, figures={"dollars" if dollars else "average": own})
            elif not values or path[-1].lower().endswith(" rate"):
                if percents or values:
                    share = total_of([percent], self.table) if percents else own
                    yield Line(path, figures={"share": share})
            elif percent not in self.cells:  # a subject table, whose columns may hold either
                if any(value % 1 for value in values):
                    yield Line(path, figures={"share" if max(values) <= 100 else "average": own})
                elif max(values) > 100:
                    yield Line(path, figures={"count": own})
            elif whole := self._whole(column, percent):
                yield self._part(column, percent, whole)
            else:
                yield _counted(path, "", [column], (), self.table)

    def _known(self, column: str) -> list[float]:
        return [value for value in self.cells.get(column, ()) if value is not None]

    def _whole(self, column: str, percent: str) -> str | None:
        """The nearest line above, under the same heading, of which its percent is the percent."""
        path = self.paths[column]
        above = [c for c in reversed(self.paths) if c < column and self.paths[c][0] == path[0]]
        above.sort(key=lambda each: path[: len(self.paths[each])] != self.paths[each])
        for whole in above:
            rows = zip(self.cells[column], self.cells[whole], self.cells[percent], strict=True)
            tests = [abs(100 * a / b - p) <= ROUNDING for a, b, p in rows if a and b and p]
            if tests and all(tests):
                return whole
        return None

    def _part(self, column: str, percent: str, whole: str) -> Line:
        path, outer = self.paths[column], self.paths[whole]
        own = path[len(outer) :] if path[: len(outer)] == outer else path[1:]
        who = _who(outer[-1]) if len(outer) == 2 else f"“{': '.join(outer[1:])}”"
        line = _counted((path[0], *own), who, [column], [whole], self.table)
        line.figures["share"] = total_of([percent], self.table)
        return line


def _listed(id: str, table: Table, lines: Sequence[Line]) -> Iterator[Line]:
    """The sums of lines.yaml."""
    by_name: dict[int | str, Line] = {}
    for line in (each for each in lines if each.over):
        by_name |= {line.path[-1]: line, int(line.added[0][-4:-1]): line}
    for title, each in sums().get(id, {}).items():
        if all(name in by_name for name in (*each.lines, *each.over)):
            added, over = (
                [by_name[name].added[0] for name in names] for names in (each.lines, each.over)
            )
            first = by_name[each.lines[0]]
            whole = each.of or first.whole
            yield _counted((first.path[0], title), whole, added, over or first.over, table)


def _cumulative(table: Table, lines: Sequence[Line]) -> Iterator[Line]:
    """Of brackets from "Less than $10,000" to "$200,000 or more": all above and below each edge."""
    runs: dict[tuple[Path, str], list[Line]] = defaultdict(list)
    for line in (each for each in lines if each.over and len(each.path) <= DEEPEST):
        run, name = runs[line.path[:-1], line.whole], line.path[-1]
        if re.match(r"(Less than|Under) \$?\d", name):
            run[:] = [line]
        elif run and re.match(r"\$?\d", name):
            run.append(line)
            if name.endswith((" or more", " and over")):
                yield from _split(run, table)
                run.clear()


def _split(run: Sequence[Line], table: Table) -> Iterator[Line]:
    for at in range(1, len(run)):
        edge = NUMBER.findall(run[at].path[-1])[0]
        for end, part in ((run[0], run[:at]), (run[-1], run[at:])):
            if part[1:]:
                path = (*end.path[:-1], NUMBER.sub(edge, end.path[-1], count=1))
                yield _counted(path, end.whole, [e.added[0] for e in part], end.over, table)
