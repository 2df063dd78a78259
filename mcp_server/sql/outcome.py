"""Put a query's rows together with all that its SQL says about them."""

from collections.abc import Iterator, Mapping

from catalog.guard.engine import Rows
from catalog.packs.credits import credited
from catalog.plans.words.method import covers
from catalog.prose import raised
from catalog.rules.facts import CODES, Facts
from catalog.rules.lineage.graph import Query, Value
from catalog.semantics.model import Model
from catalog.types import Column, Finding
from catalog.warehouse.manifest import Version
from mcp_server.sql.columns import describe_columns, match_columns
from mcp_server.sql.meaning import with_meanings
from mcp_server.sql.method import describe_method
from mcp_server.types import Outcome, Result


def build_outcome(
    sql: str,
    query: Query,
    rows: Rows,
    findings: list[Finding],
    *,
    version: Version,
    facts: Facts,
    earlier: Mapping[str, Result],
    models: Mapping[str, Model],
) -> Outcome:
    """With `models`, its figures' meanings are worked out. A plan knows its own."""
    inherited = list(_inherited(query, earlier))
    declared = {value: column for value, _, column in inherited}
    columns = describe_columns(query.root, rows, facts, declared)
    values = match_columns(query.root, [name for name, _ in rows.columns])
    outputs = list(zip(columns, values, strict=True))
    names = {value: f"“{column.name}” of {name}" for value, name, column in inherited}
    if models:
        with_meanings(query, columns, values, facts, models, declared)
    tables = dict.fromkeys(scan.table.name for scan in query.scans if scan.table is not CODES)
    carried = [finding for result in earlier.values() for finding in result.findings]
    findings = [*carried, *_reloaded(earlier, version), *findings]
    assumed = [each for result in earlier.values() for each in result.assumptions]
    return Outcome(
        columns=columns,
        rows=rows.rows,
        row_count=rows.row_count,
        truncated=rows.row_count > len(rows.rows),
        sources=[credited(version, name) for name in tables],
        findings=list({finding.message: finding for finding in findings}.values()),
        sql=sql,
        trino_sql=rows.trino_sql,
        inputs=[result.result_id for result in earlier.values()],
        variables=_variables(query, earlier),
        title=_title(columns),
        method=describe_method(query, outputs, facts, earlier, names),
        assumptions=list(dict.fromkeys(assumed if earlier else _covered(columns, models))),
    )


def _covered(columns: list[Column], models: Mapping[str, Model]) -> Iterator[str]:
    """As a plan says whom it counts, so that a writer need not."""
    for meaning in (each.meaning for each in columns if each.meaning):
        model = models.get(meaning.dataset)
        if model and (population := model.populations.get(meaning.population or "")):
            yield from covers(model, population.conditions)


def _inherited(query: Query, earlier: Mapping[str, Result]) -> Iterator[tuple[Value, str, Column]]:
    """Each value that is a column of an earlier result, with that result's name."""
    for clause, relation in query.earlier:
        for (_, value), column in zip(
            relation.columns, earlier[clause.alias].columns, strict=False
        ):
            yield value, clause.alias, column


def _title(columns: list[Column]) -> str | None:
    """What its figures are, if that is one thing, and none of it is in its writer's words."""
    meanings = [column.meaning for column in columns if column.meaning]
    if len(meanings) != 1 or not meanings[0].settled or meanings[0].conditions:
        return None
    return raised(f"{meanings[0].subject} {meanings[0].when}".strip())


def _reloaded(earlier: Mapping[str, Result], version: Version) -> Iterator[Finding]:
    for name, result in earlier.items():
        for source in result.sources:
            table = version.tables.get(source.table)
            if table and table.sha256 != source.sha256:
                message = f"{table.name} was reloaded after {name}; this uses the new figures."
                yield Finding(rule="reloaded", severity="warning", message=message)
            elif source.read_at:
                message = f"{source.table} is live and was read again, so it may have changed."
                yield Finding(rule="reloaded", severity="note", message=message)


def _variables(query: Query, earlier: Mapping[str, Result]) -> list[str]:
    values = list(query.root.values)
    for block in query.blocks:
        values += [condition.test for condition in block.conditions + block.late_conditions]
        values += [*(block.keys or []), *block.order]
    fields = [field for value in values for field in value.fields if field.scan.table is not CODES]
    own = [f"{field.scan.table.name}.{field.name}" for field in fields]
    return list(
        dict.fromkeys([*(v for result in earlier.values() for v in result.variables), *own])
    )
