"""Say when a figure leaves out rows whose value is blank, which may have been suppressed."""

from collections.abc import Iterator

from catalog.rules.facts import Facts, Problem, is_text
from catalog.rules.lineage.graph import Query
from catalog.rules.lineage.reach import Reach
from catalog.warehouse.engine import identifier


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for aggregate in query.aggregates:
        fields = (field for argument in aggregate.arguments for field in argument.fields)
        for field in fields:
            scan = field.scan
            if scan in aggregate.block.scans and facts.rulebook(scan).blanks and not is_text(field):
                tests = [*Reach.of(aggregate, scan).filter_on(scan)]
                tests.append(f"{identifier(field.name)} IS NULL")
                if count := _count(identifier(scan.table.name), tests, facts):
                    rows = "1 row, which is" if count == 1 else f"{count:,} rows, which are"
                    blank = f"“{facts.variable(field).title}” is blank or suppressed in {rows}"
                    yield Problem("warning", f"{blank} left out and not counted as zero.")


def _count(table: str, tests: list[str], facts: Facts) -> int:
    sql = f"SELECT count(*) FROM {table} WHERE "
    [[count]] = facts.ask_or(sql + " AND ".join(tests), sql + tests[-1])
    return int(count or 0)
