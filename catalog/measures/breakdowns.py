"""Sentences for results with a row for each group: comparisons and breakdowns."""

from collections.abc import Sequence

from catalog.measures.cells import Row
from catalog.measures.phrases import with_article
from catalog.measures.sentences import Sentences, Wording
from catalog.prose import listed, lowered

MAX_LISTED = 4


class Breakdowns(Sentences):
    def word(self, rows: Sequence[Row]) -> Wording:
        known = [row for row in rows if row.has(self.columns.lead)]
        if not known:
            return self.nothing()
        newest = known
        if self.columns.yearly:
            year = max(row.year or 0 for row in known)
            newest, self.when = [row for row in known if row.year == year], self.words.when(year)
        return self._of_known(known, newest)

    def _of_known(self, known: Sequence[Row], newest: Sequence[Row]) -> Wording:
        if self.request.peers:
            return self._peers(known)
        if self.request.tally:
            return self._tally(known[0])
        if len(known) > len(newest) and len(newest) <= MAX_LISTED and not self.query.gap:
            return self._trends(known)
        if len(newest) <= MAX_LISTED and self.complete:
            return self._each(newest)
        return self._range(newest) if self.complete else self._table()

    @property
    def _measured(self) -> str:
        return self.words.measured(self.subject)

    @property
    def _period(self) -> str:
        return self.words.span if self.request.change else self.when

    def _tally(self, row: Row) -> Wording:
        moved, compared = row.cite(self.columns.tally), row.cite(self.columns.compared)
        by = lowered(self.query.rows[0].dimension.title)
        text = f"by {by}, the {self.subject} {self.request.tally} in {moved} of {compared} cases"
        return self.say(f"{text} {self.words.span}", moved)

    def _peers(self, rows: Sequence[Row]) -> Wording:
        own, name = rows[0], self.words.names[self.query.named[0]]
        subject = self.words.of(self.figure)
        median = f"a median of {own.cite(self.columns.peer_median)} at other {self.place}"
        if str(own.cells[self.columns.entity_id]) != self.query.named[0]:
            return self.say(f"{self.when}, {name} had no {subject} to set against {median}")
        text = f"the {subject} at {self._name(own)} was {own.cite(self.value)} {self.when}"
        against = f"against {median}" if len(rows) > 1 else "and none of its peers reported one"
        return self.say(f"{text}, {against}", own.cite(self.value))

    def _each(self, rows: Sequence[Row]) -> Wording:
        lead = self.columns.lead
        headline = rows[0].cite(lead) if rows[0].alone and len(self.query.figures) == 1 else None
        if self.request.change:
            moves = listed([f"{self.moved(row)} {self._tag(row)}" for row in rows])
            return self.say(
                f"{self._among}{self.words.span}, the {self._subject} {moves}", headline
            )
        by_parts = [group.id for group in self.query.groups] == self.request.share
        if self.figure.whole and by_parts and not self.query.gap:
            return self.say(
                self._shares(rows, self.words.counted(self.figure.whole, self.place)), headline
            )
        figures = listed([f"{row.cite(lead)} {self._tag(row)}" for row in rows])
        measured = self.words.measured(self._subject)
        text = f"{self._among}{self.when}, the {measured} was {figures}"
        return self.say(text, headline)

    def _shares(self, rows: Sequence[Row], whole: str) -> str:
        first, *others = [(self._tag(row).partition(" ")[2], row.cite(self.value)) for row in rows]
        shares = [f"{first[0]} accounted for {first[1]} of the {whole}"]
        shares += [f"{who} for {share}" for who, share in others]
        return f"{self.when}, {listed(shares)}"

    def _trends(self, rows: Sequence[Row]) -> Wording:
        series: dict[object, list[Row]] = {}
        for row in rows:
            key = tuple(row.cells[each.name] for each in self.columns.keys if each.unit is None)
            series.setdefault(key, []).append(row)
        if len(series) > MAX_LISTED:
            return self._table()
        courses = [
            f"{self._tag(each[0])}, it {self._course(each, self.figure, peaks=False)}"
            for each in series.values()
        ]
        tag, _, course = courses[0].partition(", it ")
        first = f"{tag}, the {self._subject} {course}"
        if self._among:
            first = f"{self._among}, the {self._subject} {tag} {course}"
        return self.say("; ".join([first, *courses[1:]]))

    def _range(self, rows: Sequence[Row]) -> Wording:
        lead = self.columns.lead
        low, high = (pick(rows, key=lambda row: row.number(lead)) for pick in (min, max))
        if low is high:
            return self._table()
        ends = f"from {low.cite(lead)} {self._tag(low)} to {high.cite(lead)} {self._tag(high)}"
        measured = self.words.measured(self._subject)
        text = f"{self._among}{self._period}, the {measured} ranged {ends}"
        return self.say(text)

    def _table(self) -> Wording:
        by = listed([lowered(group.dimension.title) for group in self.query.rows])
        when = self.words.span if len(self.query.shown) > 1 else self.when
        return self.say(f"the table gives the {self._measured} {when}, by {by}")

    @property
    def _subject(self) -> str:
        """Named entities are in the rows, so the subject need not name them."""
        named = self.query.named and self.columns.by_entity and not self.request.share
        return self.words.of(self.figure) if named or self._among else self.subject

    @property
    def _among(self) -> str:
        """Where each row has a place of its own, the whole group is named first."""
        group, *others = self.query.rows
        first = next(iter(group.values), None)
        placed = first and not others and self.words.tag(group.id, first).startswith("at ")
        apart = placed and self.place and not (self.query.named or self.request.share)
        return f"among {self.place} " if apart else ""

    def _name(self, row: Row) -> str:
        first, *others = (row.cite(group.id) for group in self.query.rows)
        if others:
            return f"{first} ({', '.join(others)})"
        # "Public colleges" reads better than the label "Public"; "Ohio" needs no help.
        preposition, _, phrase = self._tag(row).partition(" ")
        return phrase if preposition in ("at", "for") else first

    def _tag(self, row: Row) -> str:
        group, *others = self.query.rows
        if others:
            return f"for {self._name(row)}"
        if self.words.model.is_entity(group.id):
            name = str(row.cells[group.id])
            article = "the " if with_article(name) == f"the {name}" else ""
            return f"at {article}{row.cite(group.id)}"
        ids = group.values or tuple(group.dimension.values)
        for id, label in zip(ids, self.words.labels(group.id, ids), strict=True):
            if label == row.cells[group.id] and group.dimension.values:
                return self.words.tag(group.id, id)
        return f"for {row.cite(group.id)}"
