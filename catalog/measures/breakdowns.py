"""Sentences for results with a row for each group: rankings, comparisons and breakdowns."""

from collections.abc import Sequence

from catalog.measures.cells import Row
from catalog.measures.phrases import COUNT, with_article
from catalog.measures.sentences import Sentences, Wording
from catalog.prose import listed, lowered

MAX_LISTED = 4
RUNNERS_UP = 2


class Breakdowns(Sentences):
    def word(self, rows: Sequence[Row], *, complete: bool = True) -> Wording:
        known = [row for row in rows if row.has(self.columns.lead)]
        if not known:
            return self.nothing()
        newest = known
        if self.columns.yearly:
            year = max(row.year or 0 for row in known)
            newest, self.when = [row for row in known if row.year == year], self.words.when(year)
        if self.request.peers:
            return self._peers(known)
        if self.request.tally:
            return self._tally(known[0])
        if self.request.rank:
            return self._ranking(newest)
        if len(known) > len(newest) and len(newest) <= MAX_LISTED and not self.request.gap:
            return self._trends(known)
        if len(newest) <= MAX_LISTED and complete:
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
        first = [row for row in rows if row.number(self.columns.rank) == 1]
        after = rows[len(first) : len(first) + RUNNERS_UP]
        signs = {row.number(self.columns.lead) > 0 for row in (first[0], *after)}
        style = "abs" if self.request.change and len(signs) == 1 else ""
        text = f"{self._leaders(first)}, at {first[0].cite(self.columns.lead, style)}"
        if self.request.change and len(first) == 1:
            start, end = (first[0].cite(side.name) for side in self.columns.sides)
            text += f" (from {start} to {end})"
        behind = [f"{self._name(row)} ({row.cite(self.columns.lead, style)})" for row in after]
        text += f", followed by {listed(behind)}" if after else ""
        named = self.query.rows[0].dimension
        single = len(first) == 1 and all(each.id in named.within for each in self.query.rows[1:])
        return self.say(text, first[0].cite(self.query.rows[0].id) if single else None)

    def _leaders(self, rows: Sequence[Row]) -> str:
        """Who leads, and in what."""
        assert self.request.rank
        others = ["others"] if len(rows) > MAX_LISTED else []
        names = listed([self._name(row) for row in rows[:MAX_LISTED]] + others)
        if self.place and not (self.query.rows[0].dimension.directory or self.request.change):
            return f"{self._period}, the {self._measured} was {self.request.rank.order} for {names}"
        among = self.columns.by_entity and self.place
        subject = self.words.of(self.figure, "" if among else self.place)
        field = f"the {self.words.noun} listed" if self.query.named else self.place
        verb = "tied for" if len(rows) > 1 else "had"
        claim = f"{names} {verb} the {self._superlative(rows[0], subject)} {self._period}"
        return f"among {field}, {claim}" if among else claim

    def _superlative(self, row: Row, subject: str) -> str:
        assert self.request.rank
        order = self.request.rank.order
        if self.request.change:
            rose = row.number(self.columns.lead) > 0
            size = "largest" if rose == (order == "highest") else "smallest"
            return f"{size} {'increase' if rose else 'decline'} in the {subject}"
        if subject.startswith(COUNT) and not self.request.gap:
            return f"{'most' if order == 'highest' else 'fewest'} {subject.removeprefix(COUNT)}"
        return f"{order} {self._measured.replace(self.subject, subject)}"

    def _tally(self, row: Row) -> Wording:
        moved, compared = row.cite(self.columns.tally), row.cite(self.columns.compared)
        by = lowered(self.query.rows[0].dimension.title)
        text = f"by {by}, the {self.subject} {self.request.tally} in {moved} of {compared} cases"
        return self.say(f"{text} {self.span}", moved)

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
            return self.say(f"{self._among}{self.span}, the {self._subject} {moves}", headline)
        if self.figure.whole and [group.id for group in self.query.rows] == self.request.share:
            return self.say(
                self._shares(rows, self.words.counted(self.figure.whole, self.place)), headline
            )
        figures = listed([f"{row.cite(lead)} {self._tag(row)}" for row in rows])
        measured = self._measured.replace(self.subject, self._subject)
        text = f"{self._among}{self.when}, the {measured} was {figures}"
        return self.say(text.removeprefix(", "), headline)

    def _shares(self, rows: Sequence[Row], whole: str) -> str:
        first, *others = [(self._tag(row).partition(" ")[2], row.cite(self.value)) for row in rows]
        shares = [f"{first[0]} accounted for {first[1]} of the {whole}"]
        shares += [f"{who} for {share}" for who, share in others]
        return f"{self.when}, {listed(shares)}".removeprefix(", ")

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
        measured = self._measured.replace(self.subject, self._subject)
        text = f"{self._among}{self._period}, the {measured} ranged {ends}"
        return self.say(text.removeprefix(", "))

    def _table(self) -> Wording:
        by = listed([lowered(group.dimension.title) for group in self.query.rows])
        when = self.span if len(self.query.shown) > 1 else self.when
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
        placed = first and not others and self.tag(group.id, first).startswith("at ")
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
                return self.tag(group.id, id)
        return f"for {row.cite(group.id)}"
