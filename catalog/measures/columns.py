"""The columns of a query's result: their names, titles and units."""

from catalog.measures.directory import names as entity_names
from catalog.measures.model import Model
from catalog.measures.query import Figure, Query
from catalog.measures.values import label_of
from catalog.types import Column


class Columns:
    def __init__(self, model: Model, query: Query) -> None:
        self._model, self._query, self._request = model, query, query.request
        entity = model.entity
        self._taken = {group.id for group in query.groups} | {term.name for term in query.terms}
        self.entity_id = entity.column if entity else ""
        self.by_entity = bool(entity) and any(f"{g.id}_id" == self.entity_id for g in query.rows)
        self.rank, self.peer_median = self._free("rank"), self._free("peer_median")
        self.tally, self.compared = self._free("tally"), self._free("compared")
        self.difference = self._free("gap" if self._request.gap else "change")
        self.percent_change = self._free("percent_change")
        self.values = [self._value(figure) for figure in query.figures]
        # The two sides of a change or gap go in one row, unless the periods are the only rows.
        self.wide = bool(self._request.gap or (self._request.change and query.groups))
        self.yearly = bool(query.dated) and not (self.wide and self._request.change)

    @property
    def value(self) -> Column:
        return self.values[0]

    @property
    def lead(self) -> str:
        """The column that answers the question, and that a ranking sorts by."""
        if self._request.change == "percent":
            return self.percent_change
        return self.difference if self._request.change or self._request.gap else self.value.name

    @property
    def sides(self) -> list[Column]:
        """A change's start and end, or a gap's two values."""
        if gap := self._request.gap:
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
                update={"name": f"{self.value.name}_{name}", "title": _title(label)}
            )
            for name, label in zip(names, labels, strict=True)
        ]

    @property
    def changes(self) -> list[Column]:
        if not (self._request.change or self._request.gap):
            return []
        rate = self.value.unit == "percent"
        unit = "points" if rate else self.value.unit
        difference = _number(self.difference, _title(self.difference), unit, self.value.additive)
        percent = _number(self.percent_change, "Percent change", "percent")
        if self._request.change == "percent":
            return [percent, difference]
        return [difference] if rate or self._request.gap else [difference, percent]

    @property
    def parts(self) -> list[Column]:
        """The two amounts behind a share or a ratio."""
        figure = self._query.figure
        if not (figure.whole and figure.bottom) or self._request.across or self.wide:
            return []
        part, whole = figure.slice.measure, figure.whole.measure
        title = f"{whole.title}, all" if part is whole else whole.title
        return [
            _number(figure.top.name, part.title, part.unit, additive=True),
            _number(figure.bottom.name, title, whole.unit, additive=True),
        ]

    @property
    def reporting(self) -> list[Column]:
        entity, query = self._model.entity, self._query
        if (
            not entity
            or self.by_entity
            or self.wide
            or query.counts_entities
            or len(query.named) == 1
        ):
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
        figures = [*self.values, *self.parts, *self.reporting, *self.changes]
        figures = [*self.changes, *self.sides] if self.wide else figures
        extra = [Column(name=self.rank, type="BIGINT", title="Rank")] if self._request.rank else []
        if self._request.peers:
            extra.append(_number(self.peer_median, "Median of its peers", self.value.unit))
        if moved := self._request.tally:
            extra.append(_number(self.tally, f"How many {moved}", "groups"))
            extra.append(_number(self.compared, "How many were compared", "groups"))
        return [*self.keys, *figures, *extra]

    def _value(self, figure: Figure) -> Column:
        title, across, entity = figure.slice.measure.title, self._request.across, self._model.entity
        if across == "count" and entity:
            name = self._free(f"{entity.dimension}_count")
            return _number(name, _title(entity.noun), entity.noun, additive=True)
        if figure.whole:
            divisor = figure.whole.measure
            title = f"{title} over {divisor.title.lower()}" if self._request.per else "Share"
        if across:
            return _number(f"{across}_{figure.name}", f"{title} ({across})", figure.unit)
        return _number(figure.name, title, figure.unit, additive=figure.additive)

    def _free(self, name: str) -> str:
        """A spreadsheet may have a column called rank or change."""
        taken = name in self._taken or any(name == each.name for each in self._query.figures)
        return self._free(f"{name}_") if taken else name


def _number(name: str, title: str, unit: str | None, additive: bool | None = False) -> Column:
    return Column(name=name, type="DOUBLE", title=title, unit=unit, additive=additive)


def _title(words: str) -> str:
    return (words[:1].upper() + words[1:]).replace("_", " ").strip()
