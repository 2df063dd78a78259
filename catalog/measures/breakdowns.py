"""Sentences for results with a row for each group: rankings, comparisons and breakdowns."""

from collections.abc import Sequence

from catalog.measures.cells import Row
from catalog.measures.phrases import COUNT, listed, lowered
from catalog.measures.query import Group
from catalog.measures.sentences import Sentences, Wording

MOST_LISTED = 4
RUNNERS_UP = 2


class Breakdowns(Sentences):
    def word(self, rows: Sequence[Row], *, complete: bool = True) -> Wording:
        known = [row for row in rows if row.has(self.columns.lead)]
        if not known:
            return self.nothing()
        newest = [row for row in known if row.year == max(each.year or 0 for each in known)]
        newest = newest if self.columns.yearly else known
        if self.columns.yearly:
            self.when = self.words.when(newest[0].year)
        if self.request.peers:
            return self._peers(known)
        if self.request.rank:
            return self._ranking(newest)
        if len(known) > len(newest) and len(newest) <= MOST_LISTED and not self.request.gap:
            return self._trends(known)
        if len(newest) <= MOST_LISTED and complete:
            return self._each(newest, only=len(rows) == 1)
        return self._range(newest) if complete else self._table()

    @property
    def _measured(self) -> str:
        """What the lead column holds."""
        if self.request.gap:
            sides = listed([lowered(side.title or "") for side in self.columns.sides])
            return f"gap between {sides} in the {self.subject}"
        return f"change in the {self.subject}" if self.request.change else self.subject

    @property
    def _period(self) -> str:
        return self.span if self.request.change else self.when

    def _ranking(self, rows: Sequence[Row]) -> Wording:
        lead, rank = self.columns.lead, self.columns.rank
        first = [row for row in rows if row.number(rank) == 1]
        names = listed(
            [self._name(row) for row in first[:MOST_LISTED]]
            + ["others"] * (len(first) > MOST_LISTED)
        )
        verb = "tied for" if len(first) > 1 else "had"
        after = rows[len(first) : len(first) + RUNNERS_UP]
        behind = listed([f"{self._name(row)} ({row.cite(lead)})" for row in after])
        figure = first[0].cite(lead, "abs" if self.request.change else "")
        tail = f"at {figure}" + (f", followed by {behind}" if after else "")
        if self.request.change:
            start, end = (first[0].cite(side.name) for side in self.columns.sides)
            moved = f" (from {start} to {end})" if len(first) == 1 else ""
            tail = tail.replace(figure, figure + moved, 1)
        headline = first[0].cite(self.query.rows[0].id) if len(first) == 1 else None
        text = f"{self._superlative(first[0], names, verb)}, {tail}"
        return self.say(text, headline if len(self.query.rows) == 1 else None)

    def _superlative(self, row: Row, names: str, verb: str) -> str:
        assert self.request.rank
        order = self.request.rank.order
        among = self.columns.by_entity and self.place
        subject = self.words.of(self.figure, "" if among else self.place)
        opening = f"among {self.place}, " if among and not self.query.named else ""
        if self.request.change:
            rose = row.number(self.columns.lead) > 0
            size = "largest" if rose == (order == "highest") else "smallest"
            what = f"{size} {'rise' if rose else 'fall'} in the {subject}"
        elif self.request.gap:
            what = f"{order} {self._measured.replace(self.subject, subject)}"
        elif subject.startswith(COUNT):
            what = f"{'most' if order == 'highest' else 'fewest'} {subject.removeprefix(COUNT)}"
        else:
            what = f"{order} {subject}"
        if self.query.named and among:
            opening = f"of the {self.words.model.entity and self.words.model.entity.noun} listed, "
        return f"{opening}{names} {verb} the {what} {self._period}"

    def _peers(self, rows: Sequence[Row]) -> Wording:
        own, name = rows[0], self.words.names[self.query.named[0]]
        subject = self.words.of(self.figure)
        median = f"a median of {own.cite(self.columns.peer_median)} at other {self.place}"
        if str(own.cells[self.columns.entity_id]) != self.query.named[0]:
            return self.say(f"{self.when}, {name} had no {subject} to set against {median}")
        text = f"the {subject} at {self._name(own)} was {own.cite(self.value)} {self.when}"
        against = f"against {median}" if len(rows) > 1 else "and none of its peers reported one"
        return self.say(f"{text}, {against}", own.cite(self.value))

    def _each(self, rows: Sequence[Row], *, only: bool) -> Wording:
        lead = self.columns.lead
        headline = rows[0].cite(lead) if only and len(self.query.figures) == 1 else None
        if self.request.change:
            moves = listed([f"{self.moved(row)} {self._tag(row)}" for row in rows])
            return self.say(f"{self.span}, the {self._subject} {moves}", headline)
        figures = listed([f"{row.cite(lead)} {self._tag(row)}" for row in rows])
        measured = self._measured.replace(self.subject, self._subject)
        return self.say(f"{self.when}, the {measured} was {figures}".removeprefix(", "), headline)

    def _trends(self, rows: Sequence[Row]) -> Wording:
        series: dict[object, list[Row]] = {}
        for row in rows:
            key = tuple(row.cells[each.name] for each in self.columns.keys if each.unit is None)
            series.setdefault(key, []).append(row)
        if len(series) > MOST_LISTED:
            return self._table()
        courses = [
            f"{self._tag(each[0])}, it {self._course(each, self.figure, peaks=False)}"
            for each in series.values()
        ]
        first = courses[0].replace(", it ", f", the {self._subject} ", 1)
        return self.say("; ".join([first, *courses[1:]]))

    def _range(self, rows: Sequence[Row]) -> Wording:
        lead = self.columns.lead
        low, high = (pick(rows, key=lambda row: row.number(lead)) for pick in (min, max))
        ends = f"from {low.cite(lead)} {self._tag(low)} to {high.cite(lead)} {self._tag(high)}"
        measured = self._measured.replace(self.subject, self._subject)
        return self.say(f"{self._period}, the {measured} ranged {ends}".removeprefix(", "))

    def _table(self) -> Wording:
        by = listed([lowered(group.dimension.title) for group in self.query.rows])
        when = self.span if len(self.query.shown) > 1 else self.when
        return self.say(f"the table gives the {self._measured} {when}, by {by}")

    @property
    def _subject(self) -> str:
        """Named entities are in the rows, so the subject need not name them."""
        return (
            self.words.of(self.figure)
            if self.query.named and self.columns.by_entity
            else self.subject
        )

    def _name(self, row: Row) -> str:
        first, *others = (row.cite(group.id) for group in self.query.rows)
        return f"{first} ({', '.join(others)})" if others else first

    def _tag(self, row: Row) -> str:
        return " ".join(self._tag_of(row, group) for group in self.query.rows)

    def _tag_of(self, row: Row, group: Group) -> str:
        if self.words.model.is_entity(group.id):
            return f"at {row.cite(group.id)}"
        ids = group.values or tuple(group.dimension.values)
        for id, label in zip(ids, self.words.labels(group.id, ids), strict=True):
            if label == row.cells[group.id] and group.dimension.values:
                return self.tag(group.id, id)
        return f"for {row.cite(group.id)}"
