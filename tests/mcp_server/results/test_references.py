import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.errors import Refusal
from catalog.types import Column
from mcp_server.results.references import citations, print_text, refuse_broken_references
from mcp_server.types import Result

COLUMNS = [
    Column(name="college", type="VARCHAR"),
    Column(name="year", type="INTEGER", unit="year", labels={"2020": "fall 2020"}),
    Column(name="cost", type="BIGINT", unit="dollars"),
    Column(name="rate", type="DOUBLE", unit="percent"),
]


def lookup_of(rows, **fields):
    identity = {"result_id": "abc", "name": "r1", "trace_id": "t"}
    result = Result(columns=COLUMNS, rows=rows, row_count=len(rows), **identity, **fields)
    return {"r1": result}.get


ROWS = [
    ["Elm, North", 2020, 2021, -5.55],
    ["Elm, North", 2021, 1200, 6.0],
    ["Oak", 2020, 900, None],
]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{r1[Oak].cost}", "$900"),
        ("{r1[oak].COST}", "$900"),
        ("{r1[Elm, North, 2021].cost}", "$1,200"),
        ("{r1[fall 2020, Elm, North].rate|abs}", "5.6%"),
        ("{r1[2021].cost}", "$1,200"),  # a cost of 2021 is not a label
        ("{r1[#3].college} in {r1[#3].year}", "Oak in fall 2020"),
        ("{r1[Oak].rate}", "not reported"),
        ("${r1[Oak].cost} and {r1[#2].rate}%", "$900 and 6.0%"),
        ("{braces} stay", "{braces} stay"),
    ],
)
def test_references_print(text, printed):
    assert print_text(text, lookup_of(ROWS))[0] == printed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{r1.cost}", "has 3 rows"),
        ("{r1[Elm, North].cost}", r"Several rows .*#1, #2"),
        ("{r1[Elm].cost}", "No row"),
        ("{r1[#4].cost}", "no row #4"),
        ("{r1[#0].cost}", "no row #0"),
        ("{r1[Oak].price}", "college, year, cost, rate"),
        ("{r2.cost}", "no result r2"),
        ("{r1[Oak].cost|big}", "unknown style"),
    ],
)
def test_a_bad_reference_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        citations(text, lookup_of(ROWS))


def test_half_a_reference_is_refused():
    with pytest.raises(Refusal, match="not a cell reference"):
        refuse_broken_references("{r1[Oak] cost}")


def test_a_label_is_not_trusted_in_a_result_that_is_cut_short():
    with pytest.raises(Refusal, match="cut short"):
        citations("{r1[Oak].cost}", lookup_of(ROWS, truncated=True))


@given(st.lists(st.tuples(st.text(), st.integers()), min_size=1, max_size=5), st.data())
def test_each_figure_is_its_cell_and_stands_where_it_says(cells, data):
    rows = [[name, 2020, cost, 1.0] for name, cost in cells]
    picks = data.draw(st.lists(st.integers(0, len(rows) - 1), min_size=1, max_size=4))
    text = "; ".join(f"{{r1[#{n + 1}].college}}: {{r1[#{n + 1}].cost}}" for n in picks)
    printed, figures = print_text(text, lookup_of(rows))
    assert [figure.value for figure in figures] == [cell for n in picks for cell in cells[n]]
    assert all(printed.startswith(figure.text, figure.start) for figure in figures)
