"""The one path that every query takes: expand, guard, rules, run, describe."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.guard import check as guard
from catalog.guard.engine import Engine
from catalog.guard.hints import unknown_column
from catalog.guard.parsing import ParsedSql, parse
from catalog.rules.check import check
from catalog.rules.facts import CODES, Facts
from catalog.rules.lineage.binder import bind
from catalog.rules.lineage.graph import Query
from catalog.rules.rulebook import Rulebook, load_rulebook
from catalog.semantics.model import Model
from catalog.sources.trino.server import Server
from catalog.types import Cell, Waiver
from catalog.warehouse.connect import layout_of
from catalog.warehouse.manifest import Table, Version
from mcp_server.results.derived import with_sources_of
from mcp_server.settings import ServerSettings
from mcp_server.sql.code_joins import with_codes_as_text
from mcp_server.sql.duck import DuckEngine, Variables
from mcp_server.sql.earlier import Earlier, as_variables, clauses_of, expand, held_in
from mcp_server.sql.outcome import build_outcome
from mcp_server.sql.trino import TrinoEngine
from mcp_server.types import Outcome, Result
from mcp_server.workers import Workers


class Queries:
    def __init__(
        self,
        settings: ServerSettings,
        rulebooks: Callable[[Version, str], Rulebook] = load_rulebook,
    ) -> None:
        limits = settings.sql_workers, settings.sql_seconds, settings.sql_memory_mb
        self._settings = settings
        self._workers = Workers(*limits)
        self._trino_workers = Workers(*limits)  # apart: they wait long, and hold its password
        self._rulebooks = rulebooks
        self._remembered = lru_cache(maxsize=2048)(_rows)  # DuckDB's files never change

    def run(
        self,
        version: Version,
        datasets: Collection[str],
        sql: str,
        *,
        earlier: Earlier = lambda name: None,
        waive: Sequence[Waiver] = (),
        models: Mapping[str, Model] = {},
    ) -> Outcome:
        """Run one SELECT over the tables of `datasets`, or raise `Refusal` with the mend."""
        tables = {name: t for name, t in version.tables.items() if t.dataset in datasets}
        try:
            return self._run(version, tables, sql, earlier, waive, models)
        except RecursionError:
            raise Refusal(
                "The SQL is chained too deeply. Use IN lists, or several steps."
            ) from None
        except TimeoutError:
            raise Refusal("Checking the SQL reached the time limit. Split it into steps.") from None

    def whole(
        self, version: Version, datasets: Collection[str], sql: str, earlier: Earlier
    ) -> bytes:
        """Every row of SQL that has already been run, as an Arrow stream."""
        tables = {name: t for name, t in version.tables.items() if t.dataset in datasets}
        guard.check(statement := parse(sql), tables)
        engine = self._engine(version, tables, statement, held_in(sql, earlier))
        if not isinstance(engine, DuckEngine):
            raise Refusal("Only some of its rows were read from Trino. Group or filter it there.")
        return engine.whole(statement.text)

    def engine_for(self, version: Version, dataset: str) -> Engine:
        """For one data set's look-ups, which get the workers and limits that any query does."""
        return self._duck(version, [n for n, t in version.tables.items() if t.dataset == dataset])

    def close(self) -> None:
        self._workers.close()
        self._trino_workers.close()

    def _run(
        self,
        version: Version,
        tables: Mapping[str, Table],
        sql: str,
        earlier: Earlier,
        waive: Sequence[Waiver],
        models: Mapping[str, Model],
    ) -> Outcome:
        statement, results = expand(parse(sql), earlier)
        guard.check(statement, tables)
        query = bind(statement.tree, {**tables, "codes": CODES}, clauses_of(statement, results))
        held = held_in(statement.text, earlier)
        engine = self._engine(version, tables, statement, held)
        facts = self._facts(version, tables, engine)
        text = with_codes_as_text(statement.text, query)
        if query.unknown:
            _check_names(text, query, engine, facts)
        findings = check(query, facts, waive)
        rows = engine.run(text)
        outcome = build_outcome(
            text,
            query,
            rows,
            findings,
            version=version,
            facts=facts,
            earlier=results,
            models=models,
        )
        return with_sources_of(outcome, held.values())

    def _engine(
        self,
        version: Version,
        tables: Mapping[str, Table],
        statement: ParsedSql,
        held: dict[str, Result],
    ) -> Engine:
        settings = self._settings
        if live := guard.trino_tables(statement, tables):
            if held:
                raise Refusal(f"Trino cannot read {', '.join(held)}. List its keys in IN (...).")
            return TrinoEngine(self._trino_workers, Server.of(settings, settings.sql_seconds), live)
        return self._duck(version, tables, as_variables(held))

    def _duck(self, version: Version, tables: Iterable[str], variables: Variables = ()) -> Engine:
        limits = self._settings.sql_memory_mb, self._settings.sql_seconds
        return DuckEngine(self._workers, layout_of(version, tables), *limits, variables)

    def _facts(self, version: Version, tables: Mapping[str, Table], engine: Engine) -> Facts:
        rulebooks = {d: self._rulebooks(version, d) for d in {t.dataset for t in tables.values()}}
        deadline = time.monotonic() + self._settings.sql_seconds

        @cache
        def ask(sql: str) -> list[list[Cell]]:
            if time.monotonic() > deadline:
                raise TimeoutError
            if isinstance(engine, DuckEngine) and not engine.variables:
                return self._remembered(engine, sql)
            return _rows(engine, sql)

        return Facts(tables, Dictionary(version), rulebooks, ask)


def _check_names(sql: str, query: Query, engine: Engine, facts: Facts) -> None:
    """The engine has the last word, since a name may be a struct's field or a list's variable."""
    try:
        engine.run(f"SELECT * FROM ({sql}) LIMIT 0")
    except Refusal as refusal:
        cause = str(refusal).partition("\n\nLINE")[0]
        name = next((n for n in query.unknown if f'"{n}"' in cause.lower().partition("\n")[0]), "")
        raise Refusal(unknown_column(name, query, facts.tables) or cause) from None


def _rows(engine: Engine, sql: str) -> list[list[Cell]]:
    return engine.run(sql).rows
