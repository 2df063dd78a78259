"""A data set in a page: its measures and dimensions, and its columns if it is small."""

from collections.abc import Iterator
from itertools import groupby

from catalog.dictionary import Dictionary
from catalog.plans import loaded_years
from catalog.prose import spans
from catalog.semantics.dimensions import Dimension
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure
from catalog.semantics.values import coded_values

MOST_VALUES, EXAMPLES = 24, 4
SMALL = 120  # columns, in all its tables
LONGEST = 22_000  # characters
CUT = "(There is more: use search_catalog.)"


def outline(model: Model) -> str:
    lines = [f"# {model.dataset}", *_dimensions(model), *_measures(model), *_columns(model)]
    lines += _tables(model)
    text = "\n".join(lines)
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rpartition(chr(10))[0]}\n{CUT}"


def _measures(model: Model) -> Iterator[str]:
    yield "Measures, under their file years, newest period and further dimensions:"
    main = (each for each in model.measures.values() if not each.minor)
    for heading, measures in groupby(main, lambda each: _heading(model, each)):
        if heading:
            yield f"[{heading}] {'; '.join(map(_measure, measures))}"


def _columns(model: Model) -> Iterator[str]:
    """What any column of a newsroom's own file allows, said once and not for each."""
    ranges = [
        id for id, each in model.pack.dimensions.items() if each.range and not each.range.text
    ]
    if ranges:
        yield (
            "Filters and breakdowns by a number or a date, with values such as '1', '> 100', "
            "'>= 2020-03 and < 2021' or 'blank', and filters by 'highest', 'lowest' or "
            f"'above average': {', '.join(ranges[:SMALL])}"
        )
    texts = [id for id, each in model.pack.dimensions.items() if each.range and each.range.text]
    if texts:
        yield f"Filters on text, such as 'has Smith' or 'blank': {', '.join(texts[:SMALL])}"
    minor = [id for id, each in model.measures.items() if each.minor]
    if minor:
        yield (
            "Further measures, by a column's name: median_, highest_ and lowest_ of a number; "
            "earliest_ and latest_ of a date; values_ to list a label's"
            + ". average_ and those of a number also go before a filter's days_from_A_to_B"
            * any("_days_from_" in id for id in minor)
            + ". across_columns adds, ranks or compares like columns, by their column_header"
            * ("across_columns" in minor)
            + ". A yearly measure with _over_years added pools several years"
            * any(id.endswith("_over_years") for id in minor)
        )


def _heading(model: Model, measure: Measure) -> str:
    """Empty for a measure that no loaded year has."""
    years = loaded_years(model, measure.id)
    if measure.period and not years:
        return ""
    own = [id for id in model.dimensions_of(measure.id) if not model.dimensions[id].directory]
    newest = model.period_kind(measure.id).in_words(years[-1]) if years else ""
    return " | ".join(filter(None, [spans(years), newest, " ".join(own)])) or "undated"


def _measure(measure: Measure) -> str:
    says_more = measure.title.casefold() != measure.id.replace("_", " ")
    defaults = [f"{id}={value} by default" for id, value in measure.defaults.items()]
    notes = [*[measure.title] * says_more, *defaults]
    return f"{measure.id} ({', '.join(notes)})" if notes else measure.id


def _dimensions(model: Model) -> Iterator[str]:
    for shared, title in ((True, "Dimensions of every measure:"), (False, "Dimensions:")):
        alike: dict[str, list[str]] = {}
        for each in model.dimensions.values():
            if bool(each.directory) == shared:
                alike.setdefault(_values(model, each), []).append(each.id)
        if alike:
            yield title
            yield from (f"{', '.join(ids)}: {values}" for values, ids in alike.items())
    if model.populations:
        yield f"Populations, the default first: {', '.join(model.populations)}"


def _values(model: Model, dimension: Dimension) -> str:
    labels = {id: value.label for id, value in dimension.values.items()}
    if model.is_entity(dimension.id) or not (labels := labels or coded_values(model, dimension)):
        return dimension.definition or dimension.title
    named = [id if id == label or id.islower() else f"{id}={label}" for id, label in labels.items()]
    if len(named) <= MOST_VALUES:
        return ", ".join(each[:60] for each in named)
    examples = ", ".join(each[:60] for each in named[:EXAMPLES])
    return f"{examples}, … {dimension.definition if dimension.pattern else ''}".strip()


def _tables(model: Model) -> Iterator[str]:
    tables = [each for each in model.version.tables.values() if each.dataset == model.dataset]
    dictionary = Dictionary(model.version)
    for table in tables if sum(len(each.columns) for each in tables) <= SMALL else ():
        titles = {name: each.title for name, each in dictionary.variables(table.name).items()}
        columns = (
            f"{name} {kind}"
            + f" ({titles[name]})" * (titles[name].casefold() != name.replace("_", " "))
            for name, kind in table.columns.items()
        )
        yield f"Table {table.name}, {table.rows:,} rows: {', '.join(columns)}"
