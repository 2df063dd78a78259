"""The values of a dimension that a directory holds as it is: its codes, or its own text."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from catalog.semantics.dimensions import Attribute, Dimension
from catalog.semantics.model import Model, folded
from catalog.semantics.sql import name
from catalog.warehouse.manifest import Table


def labels(model: Model, dimension: Dimension) -> dict[str, str]:
    """Each value with its newest label. Text is its own label."""
    blanks = {str(code) for code in model.entity.blanks} if model.entity else set()
    coded = {
        code: label
        for table, attribute in places(model, dimension)
        for code, label in model.codes(table, attribute.column).items()
        if code not in blanks
    }
    return coded or {usual: usual for usual in sorted(set(spellings(model, dimension).values()))}


def spellings(model: Model, dimension: Dimension) -> dict[str, str]:
    """Each way in which a text is written, with the commonest way to write the same."""
    if dimension.alike is None:
        return {}
    if dimension.id not in model.spelled:
        selects = " UNION ALL ".join(
            f"SELECT {name(attribute.column)} AS written FROM {name(table.name)}"
            for table, attribute in places(model, dimension)
        )
        sql = f"SELECT written, count(*) FROM ({selects}) WHERE written <> '' GROUP BY 1 ORDER BY 1"
        ways: dict[str, Counter[str]] = defaultdict(Counter)
        for text, count in model.fetch(sql) if selects else ():
            ways[plain(dimension, text)][text] = count
        model.spelled[dimension.id] = {
            text: counts.most_common(1)[0][0] for counts in ways.values() for text in counts
        }
    return model.spelled[dimension.id]


def plain(dimension: Dimension, text: str) -> str:
    alike = dimension.alike or {}
    return "".join(alike.get(word, word) for word in map(folded, text.split()))


def places(model: Model, dimension: Dimension) -> Iterator[tuple[Table, Attribute]]:
    """Oldest first."""
    if not model.entity or model.is_entity(dimension.id):
        return
    for attribute in dimension.directory:
        for table in model.tables(attribute.table or model.entity.directory):
            held = table.year in attribute.years and attribute.column in table.columns
            if held and not attribute.codes:
                yield table, attribute
