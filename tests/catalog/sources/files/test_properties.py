import csv
import io
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from catalog.errors import Refusal
from catalog.sources.files.cells.numbers import number

cents = st.integers(-(10**12), 10**12)
names = st.text("bcéñ ,;\"'|\n", max_size=8).map(lambda text: f"q{text}q")
EUROPEAN = str.maketrans(",.", ".,")


@given(cents, st.sampled_from(["{}", "${}", "{} €", "{}%"]), st.sampled_from(",' "))
def test_a_number_reads_the_same_however_it_is_dressed(amount, dress, grouping):
    digits = f"{abs(amount) // 100:,}.{abs(amount) % 100:02}".replace(",", grouping)
    for negative in ("-{}", "({})", "{}-"):
        text = (negative if amount < 0 else "{}").format(dress.format(digits))
        assert number(text, ".") * 100 == number(text.translate(EUROPEAN), ",") * 100 == amount


@given(
    rows=st.lists(st.tuples(names, st.none() | cents), min_size=1, max_size=8),
    separator=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    mark=st.sampled_from(["", "-", "**", "N/A"]),
    european=st.booleans(),
    titled=st.booleans(),
)
def test_a_table_survives_saving(read, rows, separator, ending, encoding, mark, european, titled):
    rows = [
        (f"{name}{at}", amount) for at, (name, amount) in enumerate([("q", 1), *rows, ("q", 2)])
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=ending)
    writer.writerows([["Fines"], []] * titled + [["Name", "Amount"]])
    for name, amount in rows:
        cell = mark if amount is None else f"{amount / 100:,.2f}"
        writer.writerow([name, cell.translate(EUROPEAN) if european else cell])
    assert read(text.getvalue().encode(encoding)).columns == {
        "name": [name for name, _ in rows],
        "amount": [amount and amount / 100 for _, amount in rows],
    }


@given(st.lists(st.text("0123456789", min_size=1, max_size=30), min_size=1, max_size=3))
def test_no_digit_of_an_identifier_is_lost(read, digits):
    text = "name,parcel\n" + "".join(f"q{at},{each}\n" for at, each in enumerate(digits))
    assert [str(each) for each in read(text).columns["parcel"]] == digits


words = ["Total", "1", "2.5", "1,2", "2020", "x", "-", "$", "e9", "Note:", "1/2/2020"]
cells = st.sampled_from([*',,,;\t\n\n\n"', *words])


@given(st.lists(cells, max_size=40).map("".join) | st.binary(), st.sampled_from([None, "0", "1-2"]))
def test_any_file_is_read_squarely_or_refused(read, content, header_rows):
    with suppress(Refusal):
        columns = read(content, header_rows=header_rows).columns
        assert len({len(values) for values in columns.values()}) == 1
