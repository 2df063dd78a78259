"""The first step of every statement: what each entity reported, one SELECT a year and table."""

from dataclasses import dataclass, field

from catalog.errors import Refusal
from catalog.measures.fragments import Select, name
from catalog.measures.inflation import price_factor
from catalog.measures.model import Model
from catalog.measures.periods import Year
from catalog.measures.query import Query, Term
from catalog.measures.readings import Reading, read

MAX_SELECTS = 150


@dataclass
class _Block:
    """The readings that one SELECT can serve."""

    year: Year
    first: Reading
    readings: dict[str, Reading] = field(default_factory=dict)  # by term

    @property
    def shared(self) -> list[str]:
        return [
            test
            for test in dict.fromkeys(self.first.conditions)
            if all(test in reading.conditions for reading in self.readings.values())
        ]


def reported(model: Model, query: Query) -> str:
    blocks: dict[object, _Block] = {}
    for year in query.years:
        for term in query.terms:
            for reading in read(model, term.slice, term.slice.year(year)):
                tables = tuple(table.name for table in reading.tables)
                key = (year, tables, tuple(sorted(reading.keys.items())), reading.subtracted)
                blocks.setdefault(key, _Block(year, reading)).readings[term.name] = reading
        if len(blocks) > MAX_SELECTS:
            raise Refusal(
                f"That takes more than {MAX_SELECTS} passes over the data. "
                "Ask for fewer periods or breakdowns."
            )
    return "\nUNION ALL\n".join(str(_select(model, query, block)) for block in blocks.values())


def _select(model: Model, query: Query, block: _Block) -> Select:
    first, *others = (name(table.name) for table in block.first.tables)
    columns = [] if block.year is None else [f"{block.year} AS year"]
    source = first
    if model.entity:
        key = name(model.entity.key)
        columns.append(f"{first}.{key} AS {model.entity.column}")
        source += "".join(f" JOIN {other} USING ({key})" for other in others)
    columns += [
        f"{block.first.keys.get(each.id, 'NULL')} AS {name(each.id)}" for each in query.groups
    ]
    columns += [
        f"{_amount(model, query, block, term)} AS {name(term.name)}" for term in query.terms
    ]
    return Select(columns, source, block.shared, group_by=["ALL"])


def _amount(model: Model, query: Query, block: _Block, term: Term) -> str:
    if not (reading := block.readings.get(term.name)):
        return "NULL"
    own = [test for test in reading.conditions if test not in block.shared]
    own += _other_side_known(query, block, term)
    function = "max" if term.aggregate == "avg" else term.aggregate
    amount = f"{function}({reading.value})"
    amount += f" FILTER (WHERE {' AND '.join(own)})" if own else ""
    in_dollars = term.slice.measure.unit == "dollars" and term.aggregate != "count"
    if query.request.constant_dollars and in_dollars and block.year:
        amount += f" * {price_factor(query, block.year)}"
    return f"-{amount}" if reading.subtracted % 2 else amount


def _other_side_known(query: Query, block: _Block, term: Term) -> list[str]:
    """Where two measures share their rows, a row that lacks one is left out of both."""
    paired = query.figure.paired
    others = [block.readings.get(each.name) for each in paired if term in paired and each != term]
    conditions = block.readings[term.name].conditions
    return [
        f"{each.value} IS NOT NULL" for each in others if each and each.conditions == conditions
    ]
