"""Sentences for a ranking: who leads it, who holds a place in it, or what place someone holds."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.plans.frame import Figure, Key
from catalog.plans.words.names import ordinal
from catalog.plans.words.sentences import MAX_LISTED, Row, Sentences, Wording, telling
from catalog.plans.words.significance import are_level, could_be_zero
from catalog.prose import listed, lowered
from catalog.semantics.periods import Period
from catalog.types import Rank

RUNNERS_UP = 2


@dataclass(frozen=True)
class Standings:
    said: Sentences
    rank: Rank
    ranked: Sequence[Key]  # none if periods are ranked
    within: Sequence[Key]
    place: Figure
    compared: Figure
    sought: str | Period | None
    level: Figure  # only a survey's rows have it

    def wording(self) -> Wording:
        said = self.said
        rows = said.newest if self.ranked else said.known
        if self.within:
            return self._in_each(rows)
        if isinstance(self.sought, Period):
            return self._record(rows, self.sought)
        if self.sought:
            return self._found(rows, self.sought)
        if len(rows) < self.rank.place:
            nth = f"{ordinal(self.rank.place)}{self.rank.order}"
            return said.say(
                f"too few are ranked for there to be a {nth} {said.subject} {self._when}"
            )
        place = rows[self.rank.place - 1].number(self.place)
        holders = [row for row in rows if row.number(self.place) == place]
        if self._is_level(holders[0]):
            return self._undecided(holders[0], rows)
        if not self.ranked:
            return self._periods(holders)
        if place > 1:
            return self._placed(holders, "after", rows[: min(int(place) - 1, RUNNERS_UP)])
        return self._placed(holders, "followed by", rows[len(holders) :][:RUNNERS_UP])

    @property
    def _when(self) -> str:
        return self.said.when(self.said.newest[0]) if self.ranked else self.said.frame.when

    def _is_level(self, row: Row) -> bool:
        return self.said.figure.sampled and row.number(self.level) > 0

    def _undecided(self, first: Row, rows: Sequence[Row]) -> Wording:
        """No one is said to hold a place that a survey cannot settle."""
        said, lead = self.said, self.said.figure

        def told(row: Row) -> str:
            return (
                f"{row.cite(lead)} {said.tag(row, self.ranked) if self.ranked else said.when(row)}"
            )

        level = [row for row in rows if row is not first and are_level(first, lead, row)]
        named = [told(row) for row in level[:MAX_LISTED]]
        which = f"{self._ordinal(first)}{self.rank.order} estimate of the {said.subject}"
        text = f"{self._when}, the {which} was {told(first)}"
        rivals = listed(named) if named else ""
        if len(named) < first.number(self.level):
            rivals = f"{first.cite(self.level)} more{rivals and f', among them {rivals}'}"
        whose = self.ranked and not self.ranked[1:] and first.reference(self.ranked[0].id)
        return said.say(text, whose or None, but=f"the survey cannot tell it apart from {rivals}")

    def _uncertain(self, row: Row) -> str:
        if not self._is_level(row):
            return ""
        return f"the survey cannot tell it apart from {row.cite(self.level)} of the others"

    def _in_each(self, rows: Sequence[Row]) -> Wording:
        said, kinds = self.said, listed([lowered(key.title) for key in self.within])
        best = f"the {self._best} {self._when}"
        leaders = [row for row in rows if row.number(self.place) == 1]
        if any(map(self._is_level, leaders)):
            text = f"the table gives for each {kinds} the {self.rank.order} estimates of the"
            text += f" {said.subject} {self._when}"
            return said.say(text, but="the survey cannot tell some of them from the next")
        if len(leaders) > MAX_LISTED or not (said.complete and self.ranked) or self.sought:
            who = said.frame.noun if self.ranked else "periods"
            who = self.ranked[0].plural if len(self.ranked) == 1 else who
            top = f"the {self.rank.limit:,} {who}" if self.rank.limit > 1 else f"the {who}"
            return said.say(f"{self._field}the table gives for each {kinds} {top} with {best}")
        each = [
            f"{said.whose(row, self.ranked)} {said.tag(row, self.within)} ({row.cite(said.figure)})"
            for row in leaders
        ]
        return said.say(f"{self._field}those with {best} in each {kinds} were {listed(each)}")

    def _periods(self, best: Sequence[Row]) -> Wording:
        said, first = self.said, best[0]
        when = listed([said.when(row) for row in best])
        order = f"{self._ordinal(first)}{self.rank.order}"
        text = f"of the periods {self._when}, the {said.subject} was {order} {when}"
        time = said.frame.time
        # The cell holds the file year, which is not how a cohort is known.
        named = time and not best[1:] and (not time.kind or str(first.cells["year"]) in when)
        headline = first.reference(time.column) if time and named else None
        return said.say(f"{text}, at {first.cite(said.figure)}", headline)

    def _record(self, rows: Sequence[Row], period: Period) -> Wording:
        """Only of the periods that are loaded, which it names."""
        said, time = self.said, self.said.frame.time
        assert time
        if not (row := next((each for each in rows if said.period(each) == period), None)):
            return said.nothing()
        place, count = row.reference(self.place), row.cite(self.compared)
        text = f"the {said.subject} was {row.cite(said.figure)} {said.when(row)}"
        among = f"of the {count} periods compared ({time.listed})"
        if self._is_level(row):
            return said.say(f"{text}, No. {place} {among}", place, but=self._uncertain(row))
        others = [each for each in rows if each is not row and each.number(self.place) == 1]
        if row.number(self.place) == 1:
            return said.say(
                f"{text}, {'tied for ' * bool(others)}the {self.rank.order} {among}", place
            )
        best = f"the {self.rank.order} was {others[0].cite(said.figure)} {said.when(others[0])}"
        return said.say(f"{text}, No. {place} {among}; {best}", place)

    def _placed(self, holders: Sequence[Row], link: str, others: Sequence[Row]) -> Wording:
        said, first, lead = self.said, holders[0], self.said.figure
        alike = len({row.number(lead) > 0 for row in (first, *others)}) == 1
        style = "abs" if self._movement(first) and alike else ""
        text = f"{self._claim(holders)}, at {first.cite(lead, style)}"
        text += self._sides(first) if len(holders) == 1 else ""
        beside = [f"{said.whose(row)} ({row.cite(lead, style)})" for row in others]
        beside += ["others"] if first.number(self.place) > len(others) + 1 else []
        text += f", {link} {listed(beside)}" if others else ""
        key = telling(self.ranked)[0]
        return said.say(text, first.reference(key.id) if self._is_one(holders, key) else None)

    def _is_one(self, holders: Sequence[Row], key: Key) -> bool:
        """Whether the key's cell alone says who holds the place."""
        inside = key.group.dimension.within if key.group else ()
        others = [each for each in self.ranked if each is not key and each.id not in inside]
        attributes = key.is_entity and all(e.group and e.group.dimension.directory for e in others)
        return not holders[1:] and (not others or attributes)

    def _claim(self, holders: Sequence[Row]) -> str:
        """Who holds the place, and in what."""
        said, figure = self.said, self.said.figure
        others = ["others"] if len(holders) > MAX_LISTED else []
        names = listed([said.whose(row) for row in holders[:MAX_LISTED]] + others)
        nth, group = self._ordinal(holders[0]), self.ranked[0].group
        of_entities = not group or group.dimension.directory
        if figure.place.full and not (of_entities or figure.change_in):
            return f"{self._when}, the {said.subject} was {nth}{self.rank.order} for {names}"
        best = self._best
        if figure.change_in and (movement := self._movement(holders[0])):
            best = f"{movement} in the {figure.change_in.at(self._place)}"
        verb = "tied for" if len(holders) > 1 else "had"
        return f"{self._field}{names} {verb} the {nth}{best} {self._when}"

    def _found(self, rows: Sequence[Row], value: str) -> Wording:
        said, [key] = self.said, self.ranked
        [label] = said.frame.phrases.labels(key.id, [value])
        cell, best = value if key.is_entity else label, f"the {self._best} {self._when}"
        row = next(
            (row for row in rows if str(row.cells.get(key.column, row.cells[key.id])) == cell), None
        )
        if not row and not said.complete:
            return said.table()
        if not row:
            cause = "it has no such figure, or is not one of those ranked"
            text = f"{self._field}{label} has no place in the ranking for {best}: {cause}"
            return said.say(text, found=False)
        tied = sum(each.number(self.place) == row.number(self.place) for each in rows)
        place = row.reference(self.place)
        standing = f"{'tied at' if tied > 1 else 'ranked'} No. {place} of {row.cite(self.compared)}"
        text = f"{self._field}{said.whose(row)} {standing} for {best}"
        return said.say(
            f"{text}, at {row.cite(said.figure)}{self._sides(row)}", place, but=self._uncertain(row)
        )

    def _movement(self, row: Row) -> str:
        """Such as "largest decline". Below first place, a "smallest" may follow opposite moves."""
        change = row.number(self.said.figure)
        if not (self.said.figure.change_in and change and self.said.figure.when):
            return ""
        if could_be_zero(row, self.said.figure):
            return ""
        largest = (change > 0) == (self.rank.order == "highest")
        if not largest and row.number(self.place) > 1:
            return ""
        return f"{'largest' if largest else 'smallest'} {'increase' if change > 0 else 'decline'}"

    def _sides(self, row: Row) -> str:
        figure = self.said.figure
        sides = [row.cite(each) for each in self.said.frame.workings if each.column in figure.sides]
        form = " (from {} to {})" if figure.change_in else " ({} against {})"
        return form.format(*sides) if len(sides) == 2 else ""

    def _ordinal(self, row: Row) -> str:
        return ordinal(int(row.number(self.place)))

    @property
    def _field(self) -> str:
        """Where entities are ranked, the group that they are ranked within comes first."""
        place = self.said.figure.place.full
        return f"among {place}, " if self.said.frame.by_entity and place else ""

    @property
    def _place(self) -> str:
        return "" if self._field else self.said.figure.place.full

    @property
    def _best(self) -> str:
        return self.said.figure.name.superlative(self.rank.order, self._place)
