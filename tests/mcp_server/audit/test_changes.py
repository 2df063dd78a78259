from catalog.types import Column
from mcp_server.audit.changes import ABSENT, Change, cell_changes, edit_changes, figure_change
from mcp_server.types import CitedFigure, Outcome

COLUMNS = [Column(name="state", type="VARCHAR"), Column(name="rate", type="DOUBLE", unit="percent")]


def rows(**rates):
    return Outcome(columns=COLUMNS, rows=list(map(list, rates.items())), row_count=len(rates))


def first(column):
    return CitedFigure(text="", value=0, unit=None, result_id="", row=0, column=column, start=0)


def test_an_amount_follows_its_row_wherever_it_goes():
    change = figure_change(first("rate"), rows(TX=50, OH=40), rows(OH=60, TX=51))
    assert change == Change("Rate, TX", "50.0%", "51.0%")


def test_a_name_follows_its_place():
    change = figure_change(first("state"), rows(TX=50, OH=40), rows(OH=60, TX=50))
    assert (change.old, change.new) == ("TX", "OH")


def test_neither_order_nor_unprinted_digits_are_a_revision():
    old, new = rows(TX=50, OH=40), rows(OH=40, TX=50.00001)
    assert not any(figure_change(first(name), old, new).moved for name in ("state", "rate"))


def test_rows_that_come_and_go_are_changes():
    assert cell_changes(rows(TX=50), rows(OH=40)) == [
        Change("Rate, TX", "50.0%", ABSENT),
        Change("Rate, OH", ABSENT, "40.0%"),
    ]


def test_an_edit_of_the_year_sets_each_row_beside_its_own():
    def of(year, **rates):
        columns = [Column(name="year", type="INTEGER"), *COLUMNS]
        return Outcome(columns=columns, rows=[[year, *row] for row in rates.items()], row_count=2)

    assert edit_changes(of(2021, TX=50, OH=40), of(2019, OH=41, TX=52)) == [
        Change("Year", "2021", "2019"),
        Change("Rate, TX", "50.0%", "52.0%"),
        Change("Rate, OH", "40.0%", "41.0%"),
    ]


def test_a_figure_of_the_whole_is_compared_once_and_under_no_row():
    def of(total):
        columns = [*COLUMNS, Column(name="total", type="BIGINT", overall=True)]
        return Outcome(columns=columns, rows=[["TX", 5, total], ["OH", 4, total]], row_count=2)

    moved = [change for change in cell_changes(of(9), of(8)) if change.moved]
    assert moved == [figure_change(first("total"), of(9), of(8))] == [Change("Total", "9", "8")]
