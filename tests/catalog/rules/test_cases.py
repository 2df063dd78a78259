"""Run each rule's cases. A case is refused by its rule, gets its finding, or is clean of it."""

from pathlib import Path

import pytest
import yaml

from catalog.errors import Refusal
from catalog.rules.check import RULES
from catalog.types import Waiver
from catalog.warehouse.store import Warehouse
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries

FOLDER = Path(__file__).with_name("cases")


def cases(verdict):
    for path in sorted(FOLDER.rglob("*.yaml")):
        is_real = path.parent.name == "real"
        for title, sql in yaml.safe_load(path.read_text()).get(verdict, {}).items():
            yield pytest.param(
                "real_home" if is_real else "sample_home",
                path.stem,
                sql,
                id=f"{path.stem}: {title}",
                marks=[pytest.mark.slow] * is_real,
            )


@pytest.fixture(scope="module")
def queries():
    queries = Queries(ServerSettings())
    yield queries
    queries.close()


@pytest.fixture
def run(request, queries, home_name):
    version = Warehouse(request.getfixturevalue(home_name)).current()

    def run(sql, *waived):
        waive = [Waiver(rule=rule, reason="on purpose") for rule in waived]
        return queries.run(version, ["ipeds"], sql, waive=waive)

    return run


def severities(outcome, rule):
    return {finding.severity for finding in outcome.findings if finding.rule == rule}


@pytest.mark.parametrize(("home_name", "rule", "sql"), list(cases("refused")))
def test_refused_unless_waived(run, rule, sql):
    with pytest.raises(Refusal, match=f"Rule {rule}: "):
        run(sql, *RULES.keys() - {rule})
    assert "waived" in severities(run(sql, *RULES), rule)


@pytest.mark.parametrize(("home_name", "rule", "sql"), list(cases("found")))
def test_found(run, rule, sql):
    assert severities(run(sql), rule) in ({"warning"}, {"note"})


@pytest.mark.parametrize(("home_name", "rule", "sql"), list(cases("clean")))
def test_clean(run, rule, sql):
    assert not severities(run(sql), rule)
