"""The rules work for any data set that has a rulebook, here one made in memory."""

import pytest

from catalog.errors import Refusal
from catalog.rules.rulebook import Family, Nesting, Rulebook, Tree
from catalog.warehouse.table_file import Entry
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries

WELLS = """from (values ('Ash', 'oil', 10, 'R'), ('Ash', 'gas', 20, 'R'), ('Elm', 'oil', 5, 'E'),
    ('Total', 'oil', 15, 'R'), ('Total', 'gas', 20, 'R')) v(county, fuel, wells, flag)"""
NESTING = [
    Nesting(trees={"county": Tree(total="Total")}),
    Nesting(trees={"fuel": Tree()}, caution="A well may yield both."),
]
RULEBOOK = Rulebook(imputed=["E"], families={"wells": Family(nesting=NESTING)})


@pytest.fixture
def ask(add_table):
    version = add_table("wells", WELLS, {"flag": Entry(flag_for="wells")})
    queries = Queries(ServerSettings(), rulebooks=lambda version, dataset: RULEBOOK)
    yield lambda sql: queries.run(version, ["wells"], sql)
    queries.close()


def test_total_rows_and_cautions(ask):
    with pytest.raises(Refusal, match="county 'Total' overlaps 'Ash'"):
        ask("select sum(wells) from wells")
    outcome = ask("select sum(wells) from wells where county = 'Ash'")
    assert [finding.message for finding in outcome.findings] == ["A well may yield both."]


def test_imputation_is_reported_only_where_it_bears_on_the_result(ask):
    def rules(where):
        sql = f"select sum(wells) from wells where fuel = 'oil' and {where}"
        return [finding.rule for finding in ask(sql).findings]

    assert rules("county <> 'Total'") == ["imputed"]
    assert rules("county = 'Ash'") == []
