import pytest

from catalog.types import Column, Meaning
from mcp_server.answers.rounding import rounding
from mcp_server.results.references import citations
from mcp_server.types import Result


def result(columns, rows):
    identity = {"result_id": "r1", "name": "r1", "trace_id": "t"}
    return Result(columns=columns, rows=rows, row_count=len(rows), **identity)


def column(name, unit, **meaning):
    return Column(name=name, type="DOUBLE", unit=unit, meaning=Meaning(subject=name, **meaning))


CHANGE = [
    column("change", "points", difference_of=["end", "start"]),
    column("start", "percent"),
    column("end", "percent"),
]


@pytest.mark.parametrize(
    ("start", "end", "text", "noted"),
    [
        (58.36, 59.54, "{r1.change}, from {r1.start} to {r1.end}", True),  # 1.2, from 58.4 to 59.5
        (58.36, 59.54, "{r1.change}, to {r1.end}", False),
        (58.31, 59.52, "{r1.change}, from {r1.start} to {r1.end}", False),
    ],
)
def test_a_change_that_its_printed_ends_do_not_give(start, end, text, noted):
    own = result(CHANGE, [[end - start, start, end]])
    assert bool(rounding(citations(text, lambda name: own), [])) is noted


@pytest.mark.parametrize(
    ("shares", "noted"), [([100 / 3] * 3, True), ([25, 75], False), ([100 / 3] * 2, False)]
)
def test_the_shares_of_a_whole_in_a_table(shares, noted):
    table = result([column("share", "percent", operations=["share"])], [[x] for x in shares])
    assert bool(rounding([], [table])) is noted
