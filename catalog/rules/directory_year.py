"""Warn when one year's figures are selected or grouped by another year's directory."""

from collections.abc import Iterator

from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Block, Query, Scan
from catalog.rules.lineage.reach import Reach
from catalog.rules.population import singles_out


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    matched: set[Scan] = set()
    for block in query.blocks:  # inner ones first, so a table meets its nearest directory
        directories = [s for s in block.scans if s.table.family == facts.rulebook(s).directory]
        for scan in block.scans if directories else []:
            if scan in matched or scan in directories or scan.table.year is None:
                continue
            matched.add(scan)
            years = {directory.table.year for directory in directories}
            if scan.table.year not in years and _matters(block, scan, directories, facts):
                table, directory = scan.table, directories[0].table
                yield Problem(
                    "warning",
                    f"Figures for {table.period} ({table.name}) are matched to the directory of"
                    f" {directory.period} ({directory.name}). Those that closed, opened or were"
                    " reclassified in between are left out or counted in another group.",
                )


def _matters(block: Block, scan: Scan, directories: list[Scan], facts: Facts) -> bool:
    """It does not if the directory only lends names, or finds a few entities by name."""
    reach = Reach(block, scan)
    if singles_out(reach, facts.rulebook(scan)):
        return False
    used = [field for value in [*reach.tests, *(block.keys or [])] for field in value.fields]
    names = facts.rulebook(scan).names
    linked = any(field.scan is scan for c in reach.conditions for field in c.test.fields)
    removes = any(f.scan in directories for test in reach.tests for f in test.fields)
    groups = any(field.scan in directories and field.name not in names for field in used)
    return linked and (removes or groups)
