"""Tables as they are printed: merged, stacked, indented, formatted, and several to a sheet."""

import io
from datetime import date

import xlsxwriter

from tests.catalog.sources.files.test_reading import workbook

FORMATS = {"%": "0.0%", "zip": "00000", "$": '"$"#,##0', "month": "mmm-yy", "sign": '0.0"%"'}


def styled(rows, merges=()):
    """A cell may be a value with its format, or with its indent."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        for cells in merges:
            sheet.merge_range(cells, "")
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                value, style = cell if isinstance(cell, tuple) else (cell, None)
                style = (
                    {"indent": style} if style in (1, 2) else {"num_format": FORMATS.get(style, "")}
                )
                if value is not None:
                    sheet.write(r, c, value, book.add_format(style))
    return {"t.xlsx": content.getvalue()}


def test_cells_are_read_as_excel_shows_them(read):
    rows = [["Zip", "Turnout", "Swing", "Paid", "Month"]]
    rows += [
        [(2863, "zip"), (0.432, "%"), (4.5, "sign"), (1200.5, "$"), (date(2024, month, 1), "month")]
        for month in (1, 2, 3)
    ]
    found = read(styled(rows))
    assert [values[0] for values in found.columns.values()] == [
        "02863",
        43.2,
        4.5,
        1200.5,
        "2024-01-01",
    ]
    assert [each.unit for each in found.profile.fields[1:4]] == ["percent", "percent", "dollars"]
    assert found.profile.timing.grain == "month"


def test_a_label_merged_down_fills_its_rows_and_a_figure_does_not(read):
    rows = [
        ["District", "School", "Buses"],
        ["North", "Ash", 7],
        [None, "Bay"],
        ["South", "Elm", 2],
    ]
    assert read(styled(rows, ["A2:A3", "C2:C3"])).columns == {
        "district": ["North", "North", "South"], "school": ["Ash", "Bay", "Elm"],
        "buses": [7, None, 2]
    }  # fmt: skip


def test_headers_over_years_make_a_figure_for_each(read):
    text = "State,Births,,Deaths,\n,2019,2020,2019,2020\nOhio,10,11,7,9\nUtah,5,6,2,3"
    long = read(text).tables["t_by_period"]
    assert (long["births"], long["deaths"]) == ([10, 11, 5, 6], [7, 9, 2, 3])
    assert long["period_year"] == [2019, 2020, 2019, 2020]


def test_a_census_download_is_named_by_its_codes_and_titled_by_its_labels(read):
    text = (
        "GEO_ID,NAME,B1_001E,\nGeography,Area Name,Estimate!!Total,\n04US39,Ohio,12,\n"
        "04US49,Utah,5,"
    )
    fields = read(text).profile.fields
    assert [(each.name, each.title) for each in fields][1:] == [
        ("name", "Area Name"), ("b1_001e", "Estimate Total")
    ]  # fmt: skip


def test_tables_under_and_beside_each_other_are_apart(read):
    text = """Arrests,,,Budget,
Town,Arrests,,Agency,Dollars
Ash,4,,Parks,90
Elm,9,,Roads,70
Oak,2,,,
Source: the sheriff,,,,

Fires,,,,
Ward,Calls,Homes lost,,
North,12,1,,
South,30,4,,"""
    assert read(text).tables == {
        "t": {"town": ["Ash", "Elm", "Oak"], "arrests": [4, 9, 2]},
        "t_budget": {"agency": ["Parks", "Roads"], "dollars": [90, 70]},
        "t_fires": {"ward": ["North", "South"], "calls": [12, 30], "homes_lost": [1, 4]},
    }


def test_a_gap_within_one_table_does_not_part_it(read):
    text = (
        "Town,Fires,,Chief,Staff\nAsh,4,,Lee,3\n\nElm,9,,Wu,5\n\nTown,Fires,,Chief,Staff\n"
        "Oak,2,,Fox,1"
    )
    [table] = read(text).tables.values()
    assert table["staff"] == [3, 5, 1]


def test_tables_that_differ_by_the_month_over_them_line_up(read):
    text = "May 2024\nJail,Placed\nEast,4\nWest,9\n\nJune 2024\nJail,Placed\nEast,5\nWest,1"
    [table] = read(text).tables.values()
    assert table["period_start"] == ["2024-05-01"] * 2 + ["2024-06-01"] * 2


def test_headings_among_the_rows_become_a_column(read):
    text = "Level,Pupils\nPublic,\nPrimary,40\nHigh,30\nPrivate,\nPrimary,7\nHigh,5"
    assert read(text).columns["section"] == ["Public", "Public", "Private", "Private"]


def test_a_row_with_no_figures_is_not_a_heading(read):
    assert read("Town,Fires\nAsh,\nElm,3\nOak,\nYew,5").columns["fires"] == [None, 3, None, 5]


def test_an_indented_outline_keeps_the_rows_that_add_up(read):
    labels = ["Police", ("Patrol", 1), ("Jail", 1), "Parks", ("Pools", 1), "Library"]
    rows = [["Item", "Spending"], *zip(labels, [50, 30, 20, 9, 4, 6], strict=True)]
    found = read(styled(rows))
    assert found.columns["item"] == ["Patrol", "Jail", "Parks", "Library"]
    assert found.profile.wholes == {"item": ["Pools"]}
    typed = "Item,Spending\nPolice ....,50\n  Patrol,30\n  Jail,20\nParks,9\n  Pools,4\nLibrary,6"
    assert read(typed).columns == found.columns


def test_rows_of_unlike_figures_become_columns(read):
    text = ",Jan 2024,Feb 2024\nReleases,120,90\nOn bond,12%,10%\nAverage bond,$650.50,$700"
    columns = read(text).columns
    assert (columns["releases"], columns["on_bond"]) == ([120, 90], [12, 10])


def test_one_table_that_cannot_be_read_does_not_keep_out_the_rest(read):
    found = read(
        {"t.xlsx": workbook(Bare=[["Ash", 12], ["Elm", 35]], Good=[["town", "n"], ["Ash", 1]])}
    )
    assert found.columns["town"] == ["Ash"]
    assert "Not loaded: t.xlsx, sheet Bare, row 1, should name the columns" in found.report


def test_an_agencys_download_with_padding_footnote_marks_and_a_link(read):
    years = range(2001, 2013)
    places = {"United States 3/": 50, "Alaska 3/": 60, "Dist. of Columbia": 70, "Ohio": 40}
    places |= {"Utah": 30, "Iowa": 35, "Great Lakes": 45}
    lines = ['"Per capita income&nbsp;2/","Area",' + ",".join(f'"{y}  "' for y in years) + " "]
    lines += [f'"400","{p}",' + ",".join(f"{n + y} " for y in years) for p, n in places.items()]
    lines += ['"Source: an agency"', '"Footnotes","http://example.org/notes"', '"October"']
    long = read("\n".join(lines)).tables["t_by_period"]
    assert {*long["area"]} == {"Alaska 3/", "Dist. of Columbia", "Ohio", "Utah", "Iowa"}
    assert "per_capita_income" in long
