"""The columns of a query's result: their names, titles and units."""

from catalog.measures.directory import names as entity_names
from catalog.measures.model import Model
from catalog.measures.query import Figure, Query
from catalog.measures.values import label_of
from catalog.prose import lowered, raised
from catalog.types import Column

RATES = ("percent", "points")
CHANGES = {"difference": "change", "percent": "percent_change"}
GAPS = {"difference": "gap", "percent": "percent_gap", "ratio": "ratio"}


class Columns:
    def __init__(self, model: Model, query: Query) -> None:
        self._model, self._query, self._request = model, query, query.request
        entity = model.entity
        self._taken = {group.id for group in query.groups} | {term.name for term in query.terms}
        self.entity_id = entity.column if entity else ""
        self.by_entity = bool(entity) and any(f"{g.id}_id" == self.entity_id for g in query.rows)
        self.rank, self.peer_median = self._free("rank"), self._free("peer_median")
        self.tally, self.compared = self._free("tally"), self._free("compared")
        self.values = [self._value(figure) for figure in query.figures]
        self.comparisons = self._comparisons()  # by how each is computed, the one asked for first
        # The two sides of a change or gap go in one row, unless the periods are the only rows.
        self.wide = bool(query.gap or (self._request.change and query.groups))
        self.yearly = bool(query.dated) and not (self.wide and self._request.change)

    @property
    def value(self) -> Column:
        return self.values[0]

    @property
    def leading(self) -> Column:
        """The column that answers the question, and that a ranking sorts by."""
        return next(iter(self.comparisons.values()), self.value)

    @property
    def lead(self) -> str:
        return self.leading.name

    @property
    def sides(self) -> list[Column]:
        """A change's start and end, or a gap's two values."""
        if gap := self._query.gap:
            dimension = self._model.dimension(gap)
            labels = [
                label_of(self._model, dimension, str(id)) for id in self._request.filters[gap]
            ]
            if self._model.is_entity(gap):
                known = entity_names(self._model, self._query.named, self._query.years[-1])
                labels = [known[key] for key in self._query.named]
            names = ["first", "second"]
        else:
            years = [self._query.dated[0], self._query.dated[-1]]
            labels, names = [self._query.kind.in_short(year) for year in years], ["start", "end"]
        return [
            self.value.model_copy(
                update={"name": f"{self.value.name}_{name}", "title": raised(label)}
            )
            for name, label in zip(names, labels, strict=True)
        ]

    @property
    def parts(self) -> list[Column]:
        """The two figures behind a share, a ratio or a difference."""
        if self._request.across or self.wide:
            return []
        return [
            _number(part.name, part.slice.measure.title + suffix, part.unit, part.additive)
            for part, suffix in zip(
                self._query.figure.parts, ["", ", all" if self._request.share else ""], strict=False
            )
        ]

    @property
    def reporting(self) -> list[Column]:
        entity, query = self._model.entity, self._query
        counted = query.counts_entities or query.figure.slice.measure.counts_entities
        if not entity or self.by_entity or self.wide or counted or len(query.named) == 1:
            return []
        name = f"{entity.dimension}s_reporting"
        return [_number(name, _title(name), entity.noun, additive=True)]

    @property
    def keys(self) -> list[Column]:
        kind, keys = self._query.kind, []
        if self.yearly:
            labels = {str(year): kind.in_short(year) for year in self._query.dated}
            keys.append(
                Column(name="year", type="INTEGER", unit="year", title="Period", labels=labels)
            )
        for group in self._query.rows:
            keys.append(Column(name=group.id, type="VARCHAR", title=group.dimension.title))
            if self._model.is_entity(group.id):
                keys.append(Column(name=self.entity_id, type="BIGINT", title="Identifier"))
        return keys

    @property
    def all(self) -> list[Column]:
        compared = self.comparisons.values()
        figures = [*self.values, *self.parts, *self.reporting, *compared]
        figures = [*compared, *self.sides] if self.wide else figures
        extra = [Column(name=self.rank, type="BIGINT", title="Rank")] if self._request.rank else []
        if self._request.peers:
            extra.append(_number(self.peer_median, "Median of its peers", self.value.unit))
        if moved := self._request.tally:
            extra.append(_number(self.tally, f"How many {moved}", "groups"))
        if moved or self._query.find is not None:
            extra.append(_number(self.compared, "How many were compared", "groups"))
        return [*self.keys, *figures, *extra]

    def _value(self, figure: Figure) -> Column:
        across, entity = self._request.across, self._model.entity
        if across == "count" and entity:
            name = self._free(f"{entity.dimension}_count")
            return _number(name, _title(entity.noun), entity.noun, additive=True)
        name, title, unit = figure.name, self._figure_title(figure), figure.unit
        if self._query.has_own_gaps:
            name = GAPS[self._request.gap_as]
            title, unit = f"{title}, {_words(name)}", _compared_unit(self._request.gap_as, unit)
        if across:
            return _number(f"{across}_{name}", f"{title} ({across})", unit)
        return _number(name, title, unit, additive=figure.additive)

    def _figure_title(self, figure: Figure) -> str:
        title = figure.slice.measure.title
        if figure.other:
            link = "minus" if figure.less else "over" if self._request.per else "as a percent of"
            return f"{title} {link} {lowered(figure.other.measure.title)}"
        return "Share" if figure.whole else title

    def _comparisons(self) -> dict[str, Column]:
        change, gap_as = self._request.change, self._request.gap_as
        if self._query.gap:
            return {gap_as: self._comparison(gap_as, GAPS[gap_as])}
        if not change:
            return {}
        others = ["difference"] if self.value.unit in RATES else ["difference", "percent"]
        return {how: self._comparison(how, CHANGES[how]) for how in (change, *others)}

    def _comparison(self, how: str, name: str) -> Column:
        additive = self.value.additive if how == "difference" else False
        unit = _compared_unit(how, self.value.unit)
        return _number(self._free(name), _title(name), unit, additive)

    def _free(self, name: str) -> str:
        """A spreadsheet may have a column called rank or change."""
        taken = name in self._taken or any(name == each.name for each in self._query.figures)
        return self._free(f"{name}_") if taken else name


def _number(name: str, title: str, unit: str | None, additive: bool | None = False) -> Column:
    return Column(name=name, type="DOUBLE", title=title, unit=unit, additive=additive)


def _compared_unit(how: str, unit: str | None) -> str | None:
    if how == "difference":
        return "points" if unit == "percent" else unit
    return "percent" if how == "percent" else None


def _title(name: str) -> str:
    return raised(_words(name))


def _words(name: str) -> str:
    return name.replace("_", " ")
