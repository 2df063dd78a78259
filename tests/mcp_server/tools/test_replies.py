from catalog.types import Column
from mcp_server.tools.replies import result_reply
from mcp_server.types import Result


def test_the_labels_of_many_rows_crowd_out_no_column():
    labels = {
        str(code): f"A long label, of the kind that codes have, {code:040}" for code in range(99)
    }
    columns = [
        Column(name="code", type="INTEGER", labels=labels),
        Column(name="pay", type="INTEGER"),
    ]
    rows = [[code, 5] for code in range(99)]
    result = Result(
        result_id="x", name="r1", trace_id="t", columns=columns, rows=rows, row_count=len(rows)
    )
    shown = result_reply(result).structured_content
    assert [column["name"] for column in shown["columns"]] == ["code", "pay"]
    assert shown["truncated"] and shown["rows"][0] == [0, 5]
