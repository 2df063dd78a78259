from datetime import timedelta

import sqlalchemy as sa

from mcp_server.access import OPERATOR
from mcp_server.state.database import now
from mcp_server.state.retention import BATCH, prune
from mcp_server.state.traces import Entry, Traces, steps, traces


def thread(database, idle_days, *verdicts):
    """Returns its chart step."""
    store, by = Traces(database), {"author": "Ada", "role": "person", "description": ""}
    trace = store.start(OPERATOR)
    for verdict in verdicts:
        store.append(trace, Entry(kind="review", content={"verdict": verdict}, **by))
    chart = store.append(trace, Entry(kind="chart", content={}, **by))
    with database.begin() as connection:
        then = now() - timedelta(days=idle_days)
        connection.execute(traces.update().where(traces.c.id == trace.id).values(updated_at=then))
    return chart


def test_idle_traces_go_with_their_steps_and_charts_unless_signed_off(database, tmp_path):
    kept = [thread(database, 29), thread(database, 900, "signed_off", "flagged")]
    gone = [thread(database, 31), thread(database, 31, "right"), thread(database, 31, "flagged")]
    (folder := tmp_path / "charts").mkdir()
    for chart in kept + gone:
        (folder / f"{chart.id}.png").touch()
    (folder / "front-page.png").touch()

    assert prune(database, tmp_path, days=30) == len(gone)

    with database.begin() as connection:
        for column in (traces.c.id, steps.c.trace_id):
            assert set(connection.scalars(sa.select(column))) == {chart.trace_id for chart in kept}
    assert {path.stem for path in folder.iterdir()} == {"front-page", *(chart.id for chart in kept)}


def test_one_run_deletes_however_many_there_are(database, tmp_path):
    for _ in range(BATCH + 1):
        Traces(database).start(OPERATOR)
    assert prune(database, tmp_path, days=0) == BATCH + 1
