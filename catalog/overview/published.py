"""A pack's `published.yaml`: its publisher's own totals, against which a load is checked.

A dictionary cannot show that a definition is wrong, or that a file was cut short. A total can.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256

from pydantic import BaseModel
from sqlglot import exp, parse_one

from catalog.errors import Refusal
from catalog.packs import BUILT_IN
from catalog.packs.parts import pack_folder, read_part
from catalog.plans import compile_request, loaded_years
from catalog.prose import counted
from catalog.semantics.model import Model, load_model
from catalog.types import Filters, MeasureRequest
from catalog.warehouse.engine import identifier
from catalog.warehouse.manifest import Check, Table, Verdict, Version
from catalog.warehouse.next_version import NextVersion


class Series(BaseModel, extra="forbid"):
    measure: str
    filters: Filters = {}
    population: str | None = None
    newest: int  # the file year of the first value
    every: int = 1  # years between values
    values: list[float | None]
    scale: float = 1  # 1000 if the values are in thousands
    decimals: int = 0  # as printed
    within: float | None = None

    @property
    def by_year(self) -> dict[int, float]:
        years = range(self.newest, 0, -self.every)
        return {year: value for year, value in zip(years, self.values, strict=False) if value}


class Published(BaseModel, extra="forbid"):
    publisher: str
    within: float = 1  # the percent by which a revision may move a figure
    extract_below: int = 0  # files that all have fewer entities than this were cut down on purpose
    series: dict[str, Series]  # by what a sentence calls each


def read_published(version: Version, dataset: str) -> Published | None:
    given = read_part(pack_folder(version, dataset), "published.yaml")
    return Published.model_validate(given) if given else None


def compare_with_published(upcoming: NextVersion, dataset: str) -> list[Check]:
    """Check every series in every loaded year, and keep the results with the data set."""
    kept, basis = upcoming.datasets[dataset], _basis(upcoming, dataset)
    if kept.checked == basis:
        return kept.checks
    upcoming.datasets[dataset] = unchecked = kept.model_copy(update={"checks": [], "checked": ""})
    version = upcoming.version("upcoming")
    if unchecked.invented or not (published := read_published(version, dataset)):
        return []
    model = load_model(version, dataset)
    checks = [check for title in published.series for check in _checks(model, published, title)]
    upcoming.datasets[dataset] = unchecked.model_copy(update={"checks": checks, "checked": basis})
    return checks


def faults(checks: list[Check]) -> list[str]:
    return [check.fault for check in checks if check.verdict == "mismatch"]


def summary(checks: list[Check]) -> list[str]:
    verdicts = Counter(check.verdict for check in checks)
    if not (compared := len(checks) - verdicts["extract"]):
        return []
    return [
        f"Of {counted(compared, 'figure')} that {checks[0].publisher} has published, the loaded "
        f"files reproduce {verdicts['reproduced']:,}, and {verdicts['revised']:,} differ as little "
        "as a revision does."
    ]


def _basis(upcoming: NextVersion, dataset: str) -> str:
    """A stored file never changes, so its name stands for its rows."""
    tables = sorted((t.name, t.file) for t in upcoming.tables.values() if t.dataset == dataset)
    kept = sorted(original.sha256 for original in upcoming.originals.get(dataset, {}).values())
    digest = sha256(repr([tables, kept]).encode())
    for path in sorted(BUILT_IN.parent.rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _checks(model: Model, published: Published, title: str) -> Iterator[Check]:
    series = published.series[title]
    years = sorted(series.by_year.keys() & loaded_years(model, series.measure, series.filters))
    if not years:
        return
    request = MeasureRequest(
        measures=[series.measure],
        filters=series.filters,
        population=series.population,
        periods=[*years],
    )
    try:
        plan = compile_request(model, request)
    except Refusal:  # a directory lacks a column that the population needs
        return
    rows = (dict(zip(plan.columns, row, strict=True)) for row in model.fetch(plan.sql))
    figures = {row["year"]: float(row[plan.drawn[0]] or 0) for row in rows}
    read = _tables_read(model, plan.sql)
    for year in years:
        tables = [table.name for table in read if year in (table.year, *table.years)]
        verdict = _verdict(figures.get(year, 0) / series.scale, series, year, published)
        if verdict == "mismatch" and _is_extract(model, tables, published.extract_below):
            verdict = "extract"
        yield Check(
            title=title,
            publisher=published.publisher,
            measure=series.measure,
            filters=series.filters,
            year=year,
            tables=tables,
            published=series.by_year[year] * series.scale,
            computed=round(figures.get(year, 0), series.decimals),
            verdict=verdict,
        )


def _verdict(figure: float, series: Series, year: int, published: Published) -> Verdict:
    value = series.by_year[year]
    if abs(figure - value) <= 0.5001 * 10**-series.decimals:
        return "reproduced"
    within = series.within or published.within
    return "revised" if 100 * abs(figure - value) <= within * abs(value) else "mismatch"


def _tables_read(model: Model, sql: str) -> list[Table]:
    named = {table.name for table in parse_one(sql, dialect="duckdb").find_all(exp.Table)}
    return [table for name, table in model.version.tables.items() if name in named]


def _is_extract(model: Model, tables: list[str], below: int) -> bool:
    if not (model.entity and below):
        return False
    counts = (
        f"SELECT count(DISTINCT {identifier(model.entity.key)}) FROM {identifier(table)}"
        for table in tables
    )
    return all(count < below for (count,) in model.fetch(" UNION ALL ".join(counts)))
