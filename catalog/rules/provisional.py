"""Note a provisional table, if it supplies the result's values and not just a filter."""

from collections.abc import Iterator

from catalog.prose import listed
from catalog.rules.facts import CODES, Facts, Problem
from catalog.rules.lineage.graph import Aggregate, Query, Scan


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    tables = (scan.table for scan in _suppliers(query, facts) if scan.table is not CODES)
    if periods := sorted({table.period for table in tables if table.release == "provisional"}):
        yield Problem(
            "note", f"The figures for {listed(periods)} are provisional and may be revised."
        )


def _suppliers(query: Query, facts: Facts) -> list[Scan]:
    values = query.root.values
    scans = [field.scan for value in values for field in value.fields]
    for part in (part for value in values for part in value.walk()):
        if isinstance(part, Aggregate) and not part.arguments:  # count(*)
            scans += part.block.scans
    return [s for s in scans if s.table.family != facts.rulebook(s).directory] or scans
