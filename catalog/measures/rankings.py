"""Sentences for a ranking: who leads it, who holds a place in it, or what place someone holds."""

from collections.abc import Sequence

from catalog.measures.breakdowns import MAX_LISTED, Breakdowns
from catalog.measures.cells import Row
from catalog.measures.phrases import ordinal
from catalog.measures.sentences import Wording
from catalog.prose import listed
from catalog.types import Rank

RUNNERS_UP = 2


class Rankings(Breakdowns):
    @property
    def rank(self) -> Rank:
        assert self.request.rank
        return self.request.rank

    def _of_known(self, known: Sequence[Row], newest: Sequence[Row]) -> Wording:
        rows = newest if self.query.rows else known
        if self.query.find is not None:
            return self._found(rows, self.query.find)
        if len(rows) < self.rank.place:
            nth = f"{ordinal(self.rank.place)}{self.rank.order}"
            return self.say(
                f"too few are ranked for there to be a {nth} {self._measured} {self._period}"
            )
        place = rows[self.rank.place - 1].number(self.columns.rank)
        holders = [row for row in rows if row.number(self.columns.rank) == place]
        if not self.query.rows:
            return self._periods(holders)
        if place > 1:
            return self._placed(holders, "after", rows[: min(int(place) - 1, RUNNERS_UP)])
        return self._placed(holders, "followed by", rows[len(holders) :][:RUNNERS_UP])

    @property
    def _period(self) -> str:
        return super()._period if self.query.rows else self.words.span

    def _periods(self, best: Sequence[Row]) -> Wording:
        when = listed([self.words.when(row.year) for row in best])
        order = f"{self._ordinal(best[0])}{self.rank.order}"
        text = f"of the periods {self._period}, the {self._measured} was {order} {when}"
        # The cell holds the file year, which is not how a cohort is known.
        named = str(best[0].year) in when and len(best) == 1
        headline = best[0].cite("year") if named else None
        return self.say(f"{text}, at {best[0].cite(self.columns.lead)}", headline)

    def _placed(self, holders: Sequence[Row], link: str, others: Sequence[Row]) -> Wording:
        first, lead = holders[0], self.columns.lead
        alike = len({row.number(lead) > 0 for row in (first, *others)}) == 1
        style = "abs" if self._movement(first) and alike else ""
        text = f"{self._claim(holders)}, at {first.cite(lead, style)}"
        text += self._sides(first) if len(holders) == 1 else ""
        beside = [f"{self._name(row)} ({row.cite(lead, style)})" for row in others]
        beside += ["others"] if first.number(self.columns.rank) > len(others) + 1 else []
        text += f", {link} {listed(beside)}" if others else ""
        named = self.query.rows[0].dimension
        single = len(holders) == 1 and all(each.id in named.within for each in self.query.rows[1:])
        return self.say(text, first.cite(named.id) if single else None)

    def _claim(self, holders: Sequence[Row]) -> str:
        """Who holds the place, and in what."""
        others = ["others"] if len(holders) > MAX_LISTED else []
        names = listed([self._name(row) for row in holders[:MAX_LISTED]] + others)
        nth = self._ordinal(holders[0])
        if self.place and not (self.query.rows[0].dimension.directory or self.request.change):
            order = f"{nth}{self.rank.order}"
            return f"{self._period}, the {self._measured} was {order} for {names}"
        best = self.words.superlative(self._ranked, self.rank.order)
        if movement := self._movement(holders[0]):
            best = f"{movement} in the {self._ranked}"
        verb = "tied for" if len(holders) > 1 else "had"
        return f"{self._field}{names} {verb} the {nth}{best} {self._period}"

    def _found(self, rows: Sequence[Row], value: str) -> Wording:
        group = self.query.rows[0]
        [label] = self.words.labels(group.id, [value])
        column, cell = (
            (self.columns.entity_id, value) if self.columns.by_entity else (group.id, label)
        )
        best = f"the {self.words.superlative(self._ranked, self.rank.order)} {self._period}"
        row = next((row for row in rows if str(row.cells[column]) == cell), None)
        if not row and not self.complete:
            return self._table()
        if not row:
            cause = "it has no such figure, or is not one of those ranked"
            return self.say(f"{self._field}{label} has no place in the ranking for {best}: {cause}")
        tied = sum(each.cells[self.columns.rank] == row.cells[self.columns.rank] for each in rows)
        place = row.cite(self.columns.rank)
        standing = f"{'tied at' if tied > 1 else 'ranked'} No. {place}"
        text = f"{self._field}{self._name(row)} {standing} of {row.cite(self.columns.compared)}"
        return self.say(
            f"{text} for {best}, at {row.cite(self.columns.lead)}{self._sides(row)}", place
        )

    def _movement(self, row: Row) -> str:
        """Such as "largest decline". Below first place, a "smallest" may follow opposite moves."""
        change = row.number(self.columns.lead)
        if not (self.request.change and change):
            return ""
        largest = (change > 0) == (self.rank.order == "highest")
        if not largest and row.number(self.columns.rank) > 1:
            return ""
        return f"{'largest' if largest else 'smallest'} {'increase' if change > 0 else 'decline'}"

    def _sides(self, row: Row) -> str:
        if not self.columns.wide:
            return ""
        one, other = (row.cite(side.name) for side in self.columns.sides)
        return f" (from {one} to {other})" if self.request.change else f" ({one} against {other})"

    def _ordinal(self, row: Row) -> str:
        return ordinal(int(row.number(self.columns.rank)))

    @property
    def _field(self) -> str:
        """Where entities are ranked, the group that they are ranked within comes first."""
        if not (self.columns.by_entity and self.place):
            return ""
        listing = self.words.meeting(f"the {self.words.noun} listed")
        return f"among {listing if self.query.named else self.place}, "

    @property
    def _ranked(self) -> str:
        return self.words.of(self.figure, "" if self._field else self.place)
