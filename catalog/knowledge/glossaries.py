"""A newsroom's glossary, from CSV or Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from catalog.errors import Refusal
from catalog.knowledge.schema import Schema, identifiers
from catalog.types import Fact

HEADINGS = {
    "term": {"term", "name", "word", "phrase", "jargon"},
    "meaning": {"definition", "meaning", "description", "explanation"},
    "aliases": {"alias", "aliases", "synonym", "synonyms", "also called"},
    "columns": {"column", "columns", "variable", "variables", "field", "fields"},
}
DEFINITION = re.compile(
    r"(?:\*\*|__)(?P<bold>.{1,80}?):?(?:\*\*|__)\s*[:–—-]?\s*(?P<after>\S.*)"
    r"|(?P<plain>[^:\n]{1,60}?)(?:\s*:\s|\s[–—-]\s)\s*(?P<rest>\S.*)",
    re.S,
)
Row = dict[str, str]


def from_csv(text: str, schema: Schema) -> list[Fact]:
    for separator in ",;\t|":
        try:
            table = list(csv.reader(io.StringIO(text), delimiter=separator, strict=True))
        except csv.Error:
            continue
        if facts := _facts(_under_header(table), schema):
            return facts
    raise Refusal(
        "it has no rows under the headings 'term' and 'definition', or a quotation is never closed"
    )


def from_markdown(text: str, schema: Schema) -> list[Fact]:
    tree = SyntaxTreeNode(MarkdownIt().enable("table").parse(text))
    rows = [*_tables(tree), *_definitions(tree), *_sections(tree)]
    if facts := _facts(rows, schema):
        return facts
    raise Refusal(
        "it has no terms. Write '**Term**: meaning', a heading with a paragraph, "
        "or a table with the headings 'term' and 'definition'"
    )


def _under_header(table: Iterable[Sequence[str]]) -> Iterator[Row]:
    """Whatever stands above the header is a title."""
    places: dict[str, int] = {}
    width = 0
    for number, row in enumerate(table, 1):
        cells = [" ".join(cell.split()) for cell in row]
        if heading := _header(cells):
            places, width = heading, len(cells)
        elif places and any(cells[width:]):
            raise Refusal(f"row {number} has more cells than the header. Put its text in quotes")
        elif places:
            yield {role: cells[place] for role, place in places.items() if place < len(cells)}


def _header(cells: Sequence[str]) -> dict[str, int]:
    names = [cell.strip("*_ ").lower() for cell in cells]
    places = {
        role: next(place for place, name in enumerate(names) if name in words)
        for role, words in HEADINGS.items()
        if words.intersection(names)
    }
    if "columns" in places:
        places.setdefault("term", places["columns"])
    return places if {"term", "meaning"} <= places.keys() else {}


def _tables(tree: SyntaxTreeNode) -> Iterator[Row]:
    for table in (node for node in tree.walk() if node.type == "table"):
        rows = (node for node in table.walk() if node.type == "tr")
        yield from _under_header([_source(cell) for cell in row.children] for row in rows)


def _definitions(tree: SyntaxTreeNode) -> Iterator[Row]:
    """A bold term anywhere; a plain one only in a list or above its colon, as prose has colons."""
    for node in tree.walk():
        if node.type != "paragraph":
            continue
        listed = node.parent is not None and node.parent.type == "list_item"
        for entry in re.split(r"\n(?=\*\*[^*\n]+(?:\*\*\s*[:–—-]|:\*\*))", _source(node)):
            found = DEFINITION.fullmatch(entry)
            if found and (found["bold"] or listed or "\n:" in entry):
                term, meaning = found["bold"] or found["plain"], found["after"] or found["rest"]
                yield {"term": term, "meaning": meaning}


def _sections(tree: SyntaxTreeNode) -> Iterator[Row]:
    """A heading above a plain paragraph. The first-level one is the title."""
    for heading, body in pairwise(tree.children):
        is_plain = body.type == "paragraph" and not _source(body).startswith(("**", "__"))
        if heading.type == "heading" and heading.tag != "h1" and is_plain:
            yield {"term": _source(heading), "meaning": _source(body)}


def _source(node: SyntaxTreeNode) -> str:
    return "".join(child.content for child in node.children)


def _facts(rows: Iterable[Row], schema: Schema) -> list[Fact]:
    return [_fact(row, schema) for row in rows if row.get("term") and row.get("meaning")]


def _fact(row: Row, schema: Schema) -> Fact:
    name, _, bracketed = row["term"].strip("*_` ").removesuffix(")").partition(" (")
    columns = [*_listed(row.get("columns", "")), *identifiers(row["meaning"])]
    return Fact(
        kind="jargon",
        name=" ".join(name.split()),
        text=" ".join(row["meaning"].split()),
        aliases=(*_listed(bracketed), *_listed(row.get("aliases", ""))),
        about=tuple(dict.fromkeys(found for each in columns for found in schema.resolve(each))),
    )


def _listed(cell: str) -> list[str]:
    return [name for part in re.split(r"[,;|]", cell) if (name := part.strip("` "))]
