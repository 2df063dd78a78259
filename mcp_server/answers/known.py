"""Which numbers an answer in this trace may spell out, and the refusal of all others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from math import isclose

from catalog.catalog import Catalog
from catalog.types import TIME, Column, Reading
from mcp_server.answers.claims.scales import SCALES
from mcp_server.answers.echoes import amounts_in
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.results.references import SYNTAX
from mcp_server.results.typed_figures import YEAR, Known, typed_figures
from mcp_server.session import Session
from mcp_server.types import Result

COMPARED = re.compile(r"(?:[<>]=?|\b(?:limit|between|and))\s*(\d{1,18}(?:\.\d+)?)\b", re.IGNORECASE)
NAME = re.compile(r"\b[a-z]+\d{1,4}\b", re.IGNORECASE)  # in an alias: y2021, top10
NUMBER = re.compile(r"\d+(?:\.\d+)?")
ACRONYM = re.compile(r"\b[A-Z]{3,}\b")  # as a scheme of codes is named
RECENT_STEPS = 20


def typed_faults(texts: Iterable[str], known: Known) -> Iterator[str]:
    if typed := [word for text in texts for word in typed_figures(text, known)]:
        yield (
            f"You typed a figure: {', '.join(map(repr, typed[:10]))}. Every figure, in "
            "digits or words, must be a reference to a result's cell. Compute a difference or a "
            f"share in a query over the earlier result, or reword without the number. {SYNTAX}"
        )


def worded_by_the_data(result: Result) -> bool:
    """Whether a query's writer chose none of its headings and cells, as with a plan."""
    return all(column.title and column.grounded for column in result.columns)


def typed_in_query(result: Result, columns: Iterable[Column], known: Known) -> list[str]:
    """A table or chart prints headings and cells, and a query's writer can type those too."""
    # The label of a band, such as "1,000-4,999", repeats the limits that the query tests.
    limits = set(COMPARED.findall(result.sql or result.code or ""))
    limits |= {str(int(limit) + step) for limit in limits if limit.isdigit() for step in (-1, 1)}
    in_labels = replace(known, echoes=known.echoes | limits)
    typed = []
    for column in columns:
        if not column.title:
            typed += typed_figures(NAME.sub("", column.name.replace("_", " ")), known)
        if not column.grounded:
            place = result.columns.index(column)
            for cell in {format_cell(row[place], column) for row in result.rows}:
                typed += typed_figures(cell, known if is_quantity(column) else in_labels)
    return typed


def known_in(session: Session, cited: Sequence[Result], *, echo: bool = False) -> Known:
    """`echo` lets a question's numbers be repeated, as they are in asking back or declining."""
    of_catalog = _of_catalog(session.catalog, session.datasets)
    known = Known(**{name: copy(value) for name, value in vars(of_catalog).items()})
    steps = session.steps("question", "search", last=RECENT_STEPS)
    asked = [step.content["text"] for step in steps if step.kind == "question"]
    # A desktop client keeps the question to itself; its searches are the nearest thing.
    for text in asked or [step.content["query"] for step in steps]:
        known.add_question(text, echo=echo and bool(asked))
        known.bounds.update(f"{amount:.15g}" for amount in amounts_in(text))
        known.asked.append(text)
    for step in steps:
        if step.kind == "search":
            reading = Reading.model_validate(step.content["reading"])
            known.quotes.update(_said_by(reading, echo))
            known.quotes.update(_askers_words(reading, asked) if echo else ())
            known.quotes.update(step.content.get("quotes", ()))
            known.add_labels(step.content.get("names", ()))
    theirs = {*known.bounds}
    for result in cited:
        working = " ".join([result.sql or result.code or "", *result.method])
        known.inputs.update(theirs & {f"{float(each):.15g}" for each in NUMBER.findall(working)})
        known.row_counts.add(str(result.row_count))
        known.add_labels(_labels(result))
        used = {*COMPARED.findall(working), *NUMBER.findall(" ".join(result.method))}
        known.cut_offs.update(used)
        # A query's bounds are in its meaning. Its other numbers are codes, and state nothing.
        is_a_query = result.sql and any(each.meaning for each in result.columns)
        known.bounds.update(() if is_a_query else used)
        _add_meanings(known, result)
        known.quotes.update(filter(None, [result.sentence, *result.method, *result.assumptions]))
        known.quotes.update(f.message for f in result.findings if f.severity != "waived")
        known.units.update(c.unit for c in result.columns if c.unit and is_quantity(c))
    known.bounds.update([f"{int(each) / 1000:g}k" for each in known.bounds if each.isdecimal()])
    return known


def _add_meanings(known: Known, result: Result) -> None:
    """The codes and bounds that chose its rows, its periods, and a scale such as millions."""
    for meaning in (column.meaning for column in result.columns if column.meaning):
        for each in filter(None, [meaning, meaning.against]):
            known.codes.update(str(code) for codes in each.filters.values() for code in codes)
            tests = " ".join([each.subject, *each.conditions]).replace(",", "")
            known.bounds.update(NUMBER.findall(tests))
        known.add_labels(meaning.periods)
        years = [int(found[0]) for each in meaning.periods if (found := YEAR.search(each))]
        if span := max(years, default=0) - min(years, default=0):  # "eleven years later"
            known.add_labels([f"{span} years", f"{span + 1} years"])
        if len(meaning.periods) == 2 and meaning.against:  # to say who could not be compared
            known.quotes.update(f"one of {each} years" for each in ("the", "the two", "those"))
        known.echoes.update(word for size, word in SCALES.items() if isclose(meaning.factor, size))


@lru_cache(maxsize=2)
def _of_catalog(catalog: Catalog, datasets: frozenset[str]) -> Known:
    known = Known()
    for pack in (catalog.model(name).pack for name in datasets):
        known.units.update(m.unit for m in pack.measures.values() if m.unit and m.additive)
        if entity := pack.entity:
            known.units.update([entity.noun, f"{entity.dimension}s"])
            known.naming.add(entity.key.casefold())
        coded = (f"{d.title} {d.definition}" for d in pack.dimensions.values() if d.pattern)
        known.naming.update(word.casefold() for text in coded for word in ACRONYM.findall(text))
    known.add_labels(catalog.wording(datasets))
    known.cut_offs.update(NUMBER.findall(" ".join(datasets)))  # as in a file of "the top 250"
    for subject in catalog.coverage(datasets):
        known.add_labels([subject.title, subject.periods, subject.example or ""])
        known.quotes.add(subject.title)  # for a newsroom's own data, the names of its files
    return known


def _said_by(reading: Reading, echo: bool) -> Iterable[str]:
    said = [reading.restated, *reading.assumptions]
    if echo:
        said += [reading.ask, reading.obstacle, *(rival.label for rival in reading.rivals)]
        said.append(reading.proposal.meaning if reading.proposal else None)
    return filter(None, said)


def _askers_words(reading: Reading, asked: list[str]) -> list[str]:
    """Those that were not placed, as a refusal quotes them. A model's own search may hold any."""
    questions = "\n".join(asked).casefold()
    return [f"“{word}”" for word in reading.unexplained if word.casefold() in questions]


def _labels(result: Result) -> Iterator[str]:
    """The words that the catalog and the data gave a result, and none that a query's writer did."""
    yield result.title or ""
    yield from (f"{source.table} ; {source.period}" for source in result.sources)
    yield from result.variables
    for n, column in enumerate(result.columns):
        yield column.title or ""
        yield from column.labels.values()
        names_rows = "VARCHAR" in column.type or column.dimension == TIME
        if column.grounded and names_rows and not is_quantity(column):
            yield from {str(row[n]) for row in result.rows[:200]}
