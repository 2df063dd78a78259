from dataclasses import dataclass
from functools import cached_property

import pytest

from catalog.plans import Plan, compile_request
from catalog.semantics.model import Model, load_model
from catalog.types import MeasureRequest
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse
from mcp_server.results.references import citations, print_text
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries
from mcp_server.types import Outcome, Result


@dataclass
class Answer:
    plan: Plan
    outcome: Outcome

    @property
    def text(self):
        return self.printed(self.said.sentence)

    @property
    def headline(self):
        cited = citations(self.said.headline or "", self._result)
        return cited[0].value if cited else None

    def printed(self, sentence):
        return print_text(sentence, self._result)[0]

    def column(self, name):
        at = list(self.plan.columns).index(name)
        return [row[at] for row in self.outcome.rows]

    def finding(self, rule):
        return " ".join(each.message for each in self.said.findings if each.rule == rule)

    @cached_property
    def said(self):
        return self.plan.explain(self.outcome.rows, "r1")

    def _result(self, name):
        return Result.model_construct(**dict(self.outcome), name=name, result_id=name)


@dataclass
class Asker:
    """Sends a request's SQL through the guard and its rules."""

    model: Model
    queries: Queries

    def __call__(self, *measures, **options):
        plan = compile_request(self.model, MeasureRequest(measures=list(measures), **options))
        outcome = self.queries.run(
            self.model.version, [self.model.dataset], plan.sql, earlier=lambda name: None
        )
        outcome.columns = plan.annotate(outcome.columns)
        return Answer(plan, outcome)


@pytest.fixture(scope="session")
def asker(tmp_path_factory):
    queries = Queries(ServerSettings(home=tmp_path_factory.mktemp("unused")))
    yield lambda model: Asker(model, queries)
    queries.close()


@pytest.fixture(scope="session")
def ask(asker, sample_home):
    return asker(load_model(Warehouse(sample_home).current(), "ipeds"))


@pytest.fixture(scope="session")
def ask_real(asker, real_home):
    return asker(load_model(Warehouse(real_home).current(), "ipeds"))


@pytest.fixture(scope="session")
def sample_tables(sample_home):
    with connect(Warehouse(sample_home).current()) as connection:
        yield connection


@pytest.fixture
def fall(sample_tables):
    """One value from the sample's fall enrollment, perhaps joined to another survey."""

    def value(select, where="efalevel = 1", year=2021, beside=None):
        joined = f"JOIN {beside}{year} USING (unitid)" if beside else ""
        return sample_tables.execute(
            f"SELECT {select} FROM ef{year}a JOIN hd{year} USING (unitid) {joined}"
            f" WHERE fips <= 56 AND pset4flg IN (1, 3) AND {where}"
        ).fetchone()[0]

    return value
