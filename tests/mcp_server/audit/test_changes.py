from catalog.types import Column
from mcp_server.audit.changes import ABSENT, Change, cell_changes, figure_change
from mcp_server.types import Figure, Outcome

COLUMNS = [Column(name="state", type="VARCHAR"), Column(name="rate", type="DOUBLE", unit="percent")]


def rows(**rates):
    return Outcome(columns=COLUMNS, rows=list(map(list, rates.items())), row_count=len(rates))


def first(column):
    return Figure(text="", value=0, unit=None, result_id="", row=0, column=column, start=0)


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
