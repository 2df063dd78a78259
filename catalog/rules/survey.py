"""A survey's tables: places of several kinds in the rows, and lines within lines in the columns."""

import re
from collections.abc import Iterator
from itertools import permutations

from sqlglot import exp

from catalog.rules.aggregates import scans_read
from catalog.rules.cautions import merges
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Query, Scan
from catalog.rules.lineage.shapes import addends
from catalog.rules.rulebook import Caution, Survey


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for scan in query.scans:
        if (survey := facts.rulebook(scan).survey) and survey.level in scan.table.columns:
            yield from _pooled(query, scan, survey, facts)
            yield from _lines_with_their_parts(query, scan, survey, facts)
            yield from _without_margins(query, scan, survey)


def _pooled(query: Query, scan: Scan, survey: Survey, facts: Facts) -> Iterator[Problem]:
    titles = {n: v.title for n, v in facts.dictionary.variables(scan.table.name).items()}
    figures = [name for name, kind in scan.table.columns.items() if kind == "DOUBLE"]
    medians = [name for name in figures if re.search(survey.medians, titles[name], re.IGNORECASE)]
    cautions = [
        Caution(
            columns=figures,
            apart=survey.level,
            text="This adds up places of different kinds, and one kind contains another.",
            mend=f"Keep to one value of {survey.level}.",
        ),
        Caution(
            columns=medians,
            once_per=[survey.level],
            text="This adds or averages medians, which gives the median of no one.",
            mend="Give each place's own, or that of a place that contains them.",
        ),
    ]
    pooling = [a for a in query.aggregates if a.is_a(exp.Sum, exp.Avg) and scan in scans_read(a)]
    for caution in cautions:
        if any(merges(each, scan, caution, facts) for each in pooling):
            yield Problem("error", caution.text, caution.mend)


def _lines_with_their_parts(
    query: Query, scan: Scan, survey: Survey, facts: Facts
) -> Iterator[Problem]:
    for value in (each for each in query.computed if each.is_a(exp.Add)):
        titles = {f.name: facts.variable(f).title for f in addends(value) if f.scan is scan}
        for whole, part in permutations(titles, 2):
            if titles[part].startswith(titles[whole] + survey.within):
                cause = f"{whole} ({titles[whole]}) already contains {part}."
                yield Problem("error", cause, "Add only lines that do not contain each other.")


def _without_margins(query: Query, scan: Scan, survey: Survey) -> Iterator[Problem]:
    read = {f.name for value in query.root.values for f in value.fields if f.scan is scan}
    for estimate, margin in survey.margins.items():
        own = {re.sub(estimate, margin, name) for name in read if re.fullmatch(estimate, name)}
        if any(each in scan.table.columns and each not in read for each in own):
            yield Problem(
                "warning",
                "These are survey estimates, given without their margins of error. A difference "
                "between two of them may be chance.",
            )
