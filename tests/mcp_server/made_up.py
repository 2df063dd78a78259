"""Small invented results, for the tests of charts and analyses."""

from catalog.types import Column, Source
from mcp_server.types import Result

YEAR = Column(
    name="year",
    type="INTEGER",
    unit="year",
    labels={str(year): f"fall {year}" for year in range(2000, 2025)},
)
STUDENTS = Column(name="enrollment", type="BIGINT", unit="students", title="Enrollment")
UNGROUNDED = STUDENTS.model_copy(update={"grounded": False})
RATE = Column(name="rate", type="DOUBLE", unit="percent", title="Admission rate")
SOURCE = Source(
    table="ef2021a",
    title="Fall enrollment",
    period="fall 2021",
    release="revised",
    credit="NCES, IPEDS",
    file="ef2021a_rv.csv",
    sha256="0" * 64,
)


def result(columns, rows, **fields):
    """A column given by name alone has no unit, as from free SQL."""
    rows = [list(row) for row in rows]
    columns = [
        Column(name=c, type=_type(rows, n)) if isinstance(c, str) else c
        for n, c in enumerate(columns)
    ]
    fields = {"row_count": len(rows), "sources": [SOURCE], **fields}
    return Result(columns=columns, rows=rows, result_id="x", name="r1", trace_id="t", **fields)


def records(outcome):
    names = [column.name for column in outcome.columns]
    return [dict(zip(names, row, strict=True)) for row in outcome.rows]


def _type(rows, n):
    kinds = {type(row[n]) for row in rows}
    return "VARCHAR" if str in kinds else "DOUBLE" if float in kinds else "BIGINT"
