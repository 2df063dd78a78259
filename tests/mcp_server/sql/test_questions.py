import json

import pytest

from catalog.warehouse.store import Warehouse


@pytest.mark.slow
@pytest.mark.parametrize("name", ["published", "reporter"])
def test_every_checked_recipe_passes_and_gives_its_value(queries, shared, real_home, name):
    version = Warehouse(real_home).current()
    lines = map(json.loads, (shared / "questions" / f"{name}.jsonl").read_text().splitlines())
    for line in (line for line in lines if line.get("sql")):
        outcome = queries.run(version, ["ipeds"], line["sql"])
        expected = line["value"]
        if line["expect"] == "number":
            assert outcome.rows[0][0] == pytest.approx(expected, abs=line["tolerance"]), line["id"]
        else:
            first = outcome.rows[0][0]
            assert expected in (first, outcome.columns[0].labels.get(first)), line["id"]
        assert all(column.grounded for column in outcome.columns), line["id"]
        assert {finding.rule for finding in outcome.findings} <= {"provisional"}, line["id"]
