"""Steps that break a figure down, and then rank, count or sum up the groups."""

from collections.abc import Iterator
from dataclasses import replace

from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.guess import Group, Guess
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.rankings import Ranker
from catalog.questions.guesses.tables import Column, Table
from catalog.semantics.dates import GRAINS, Stretch

BOUNDS = {
    ">=": ["at_least"],
    ">": ["more_than"],
    "<=": ["at_most"],
    "<": ["less_than"],
    "": ["at_least", "at_most"],
}
COUNT = {"summarize": "count"}
MAX_GROUPS = 7
SINGLE = 1.3  # rows in a group, up to which the groups' average is near enough the rows'


class Grouper:
    def __init__(self, table: Table, likeness: Likeness) -> None:
        self.table, self.likeness, self.clues = table, likeness, likeness.clues
        self.ranker = Ranker(table, likeness.clues)
        likeliest = sorted([*self._by_columns(), *self._by_time()], key=lambda e: e.said.score)
        groups = {each.id: each for each in likeliest}.values()
        self.groups = sorted(groups, key=lambda each: -each.said.score)[:MAX_GROUPS]

    def _by_columns(self) -> Iterator[Group]:
        table, clues = self.table, self.clues
        for column in table.columns:
            coded = column.distinct * 2 < table.size or table.tells_apart(column)
            few = column.whole and coded and column.role != "period"
            match = self.likeness.of_column(column)
            if (id := column.dimension or (few and column.range)) and column.distinct > 1:
                if match.said:
                    said = self._of_kind(match.said, column, 1 - match.covered)
                    yield Group(id, said, rows=table.size / column.distinct)
                if column.dimension and not column.prose:
                    said = self._of_kind(NOTHING.having(group_unnamed=1), column)
                    yield Group(id, said, rows=table.size / column.distinct)
            parts = {"year": column.years, "month": column.months, "weekday": column.weekdays}
            for part, id in parts.items():
                if id and (cue := clues.cue(part)):
                    said = (cue + match.said).having(**{f"group_by_{part}_of_a_date": 1})
                    yield Group(id, said.having(group_date_said=match.covered))
        for id in {*table.names} - {each.dimension for each in table.columns}:
            yield Group(id, NOTHING.having(group_by_row_number=1), rows=1)

    def _of_kind(self, said: Evidence, column: Column, unsaid: float = 0) -> Evidence:
        names = self.table.names
        return said.having(
            group_unsaid=unsaid,
            group_of_codes=column.role == "code",
            group_of_numbers=column.is_figure,
            group_of_names=column.dimension in names,
            group_of_first_names=column.dimension in names[:1],
            group_numbers_the_rows=column.is_figure and column is self.table.columns[0],
            group_variety=self.table.variety(column),
            group_capitalised=column.capitalised,
            group_gist=self.likeness.gist[column.title],
            group_with_blanks=column.blanks,
            group_late=self.table.columns.index(column) / len(self.table.columns),
        )

    def _by_time(self) -> Iterator[Group]:
        if finest := self.table.grain:
            for grain in GRAINS[GRAINS.index(finest) :]:
                for cue in self.clues.each(grain):
                    yield Group(grain, cue.having(group_by_time=1), timed=True)
            when = (self.clues.cue("when") * 0.9).having(group_by_unnamed_time=1)
            yield Group(finest, when, timed=True)

    def across(self, guess: Guess) -> Iterator[Guess]:
        if not guess.wanted.is_pooled:
            if guess.wanted.figure in ("highest", "lowest") and not guess.form:
                yield from self._held_by(guess)
            return
        column, picks = guess.wanted.column, guess.picks()
        if column is self.table.across and not guess.wanted.columns:
            named = self.likeness.of_column(column).said
            groups = [Group(column.dimension or "", named.having(group_of_columns=1))]
        elif guess.wanted.columns[1:]:
            groups = [*self.groups, Group(column.dimension or "", NOTHING)]
        else:
            groups = self.groups
        for group in groups:
            own = group.id in (column.range, column.dimension) and column is not self.table.across
            if (
                own
                or group.id == guess.steps.get("gap")
                or (group.timed and self._is_brief(guess, group))
            ):
                continue
            steps = guess.steps | {"by": [group.id, *guess.steps.get("by", ())]}
            steps |= {"periods": ["all"]} if group.timed and not guess.days else {}
            grouped = replace(guess, steps=steps)
            if len(picks.get(group.id, ())) == 1:
                yield from self.ranker.place_of(grouped, group.id)
                continue
            if group.rows <= 1 and guess.wanted.figure == "count":
                continue
            yield from self.ranker.ranked(grouped, group)
            yield from self._counted(grouped, group)
            yield from self._averaged(grouped, group)
            if group.said and (by := self.clues.before(group.said.start, "by")):
                yield grouped.then("breakdown", group.said + by * 0.6)

    def _is_brief(self, guess: Guess, group: Group) -> bool:
        """Whether it has no two such periods to compare."""
        table = self.table
        first, last = (
            (guess.days[0].first, guess.days[-1].last) if guess.days else (table.first, table.last)
        )
        grain = next(each for each in GRAINS if each == group.id)
        one = first and last and Stretch.around(first, grain) == Stretch.around(last, grain)
        return bool(one) or "change" in guess.steps

    def _held_by(self, guess: Guess) -> Iterator[Guess]:
        """In "the most in a single game", each group is ranked by its best row."""
        for group in (each for each in self.groups if not each.timed):
            if group.id not in guess.picks() and group.id != guess.wanted.column.range:
                ranked = self.ranker.ranked(replace(guess, steps={"by": [group.id]}), group)
                rightly = (e for e in ranked if e.steps.get("rank") and not e.steps.get("then"))
                yield from (e for e in rightly if e.steps["rank"]["order"] == guess.wanted.figure)

    def _counted(self, guess: Guess, group: Group) -> Iterator[Guess]:
        """In "how many states had over 100", it is each state's figure that is tested."""
        clues, counting = self.clues, self.clues.cue("count")
        if "across" in guess.steps or not counting:
            return
        led = bool(group.said and clues.before(group.said.start, "count", within=1))
        next_word = led and clues.before(group.said.start, "count")
        said = (counting + (group.said or group.said + clues.noun_after("count"))).having(
            counted_group_follows=led,
            counted_group_elsewhere=bool(group.said) and not led,
            counts_how_many_more=bool(clues.beside(counting.span, "more", "fewer", "points")),
        )
        for part in guess.parts:
            bounds = {BOUNDS[sign][0]: value for sign, value in part.limits if sign in BOUNDS}
            if bounds and part.column is guess.wanted.column:
                yield guess.without(part).then(
                    "count_passing", said, then=[{"keep": bounds}, COUNT]
                )
        for each in clues.numbers if guess.wanted.adds or guess.form else ():
            a_year = not each.sign and any(each.at.start in e.at for e in clues.periods)
            if not (a_year or any(each.at.start in part.at for part in guess.parts)):
                kept = {"keep": dict.fromkeys(BOUNDS[each.sign], each.value)}
                bound = (said + each.said).having(bound_unsigned=not each.sign)
                yield guess.then("count_passing_total", bound, then=[kept, COUNT])
        if "change" in guess.steps:
            fell = clues.cue("fall", "fewer", "< n")
            yield guess.then("tally", said + fell, tally="fell" if fell else "rose")
        elif guess.steps.keys() & {"minus", "gap"}:
            yield guess.then("count_ahead", said, then=[{"keep": {"more_than": 0}}, COUNT])
        elif guess.wanted.figure == "count" and group.said and clues.cue("distinct"):
            yield guess.then("count_groups", said + clues.cue("distinct"), then=[COUNT])
        elif guess.wanted.column is self.table.across or (
            next_word and guess.days and guess.wanted.adds
        ):
            yield guess.then("count_given", said + clues.cue("filled"), then=[COUNT])

    def _averaged(self, guess: Guess, group: Group) -> Iterator[Guess]:
        """As in "crashes per day, on average"."""
        for kind, how in (("average", "mean"), ("median", "median")):
            cue = self.clues.cue(kind)
            named = group.said or guess.wanted.column is self.table.across
            if cue and named and group.rows > SINGLE and not guess.form:
                per = self.clues.before(group.said.start, "by") * 0.5 if group.said else NOTHING
                said = (cue + group.said + per).having(
                    mean_per_group=bool(per), mean_per_period=group.timed
                )
                yield guess.then("mean_of_groups", said, then=[{"summarize": how}])
