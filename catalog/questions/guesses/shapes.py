"""From some rows and a figure to whole plans: in three stages, each of which may add a step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from catalog.questions.guesses.clues import NOTHING, Evidence
from catalog.questions.guesses.figures import ENDS, Wanted, likely_figures, named_figures
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.narrowing import Narrowing, Rows
from catalog.questions.guesses.tables import Figure, Table
from catalog.semantics.dates import DAY, GRAINS, Stretch
from catalog.types import Filters, MeasureRequest

BEAM = 150
STEP = 0.2  # the cost of any step
BORROWED = 0.4
TOPIC = 0.35  # what a word of the file's own name counts for
BOUNDS = {">=": "at_least", ">": "more_than", "<=": "at_most", "<": "less_than"}
POOLED = ("own", "total", "average", "median", "count", "distinct")


@dataclass(frozen=True)
class Guess:
    wanted: Wanted
    parts: tuple[Narrowing, ...]
    said: Evidence
    steps: dict[str, Any] = field(default_factory=dict)  # as arguments of the request
    other: Wanted | None = None  # the second figure, for the step that is named by None
    over_years: bool = False

    def then(self, said: Evidence, **steps: Any) -> "Guess":
        return replace(self, said=self.said + said - STEP, steps=self.steps | steps)

    def without(self, part: Narrowing) -> "Guess":
        return replace(self, parts=tuple(each for each in self.parts if each is not part))

    @property
    def days(self) -> tuple[Stretch, ...]:
        return next((each.days for each in self.parts if each.days), ())

    def picks(self, *, excluded: bool = False) -> Filters:
        picks: Filters = {}
        for each in (e for e in self.parts if e.dimension and e.excluded == excluded):
            picks.setdefault(each.dimension, []).extend(each.values)
        return picks


class Shaper:
    def __init__(self, table: Table, likeness: Likeness) -> None:
        self.table, self.likeness, self.clues = table, likeness, likeness.clues
        self.figures = named_figures(table, likeness)
        self.groups = [*self._groups()]

    def guesses(self, rows: Iterable[Rows]) -> list[Guess]:
        wanted = [
            each for each in likely_figures(self.table, self.likeness) if self._measure(each, False)
        ]
        topic = self.likeness.of(self.table.title, loosely=False).said * TOPIC  # of any plan
        found = [
            Guess(w, each.parts, each.said + w.said + topic - self._borrowed(w, each.parts))
            for each in rows
            for w in wanted
        ]
        for stage in (self._relative, self._over_time, self._across):
            found = _best(found, 4 * BEAM)
            found += [new for each in found if each.wanted.figure in POOLED for new in stage(each)]
        found += [new for each in found for new in self._held_by(each)]
        return _best((new for each in _best(found, BEAM) for new in self._finished(each)), BEAM)

    def request(self, guess: Guess) -> MeasureRequest:
        steps = {
            key: self._measure(guess.other, guess.over_years)
            if guess.other and not value
            else value
            for key, value in guess.steps.items()
        }
        return MeasureRequest.model_validate(
            {
                "measures": [self._measure(guess.wanted, guess.over_years)],
                "filters": guess.picks(),
                "exclude": guess.picks(excluded=True),
                "periods": [self._period(each, guess) for each in guess.days],
            }
            | steps
        )

    def _borrowed(self, wanted: Wanted, parts: Sequence[Narrowing]) -> float:
        """The cost of a figure whose only words are those of another column's test."""
        own = self.clues.content(wanted.said)
        taken = {at for e in parts if e.column is not wanted.column for at in e.said.words}
        return BORROWED * (wanted.figure != "count" and bool(own) and own <= taken)

    def _measure(self, wanted: Wanted, over_years: bool) -> str:
        column = wanted.column
        return (column.over_years if over_years else column.measures).get(wanted.figure, "")

    def _period(self, days: Stretch, guess: Guess) -> int | str:
        if self.table.yearly and not guess.over_years and days.fits("year"):
            first, last = days.first.year, days.last.year
            return first if first == last else f"{first} to {last}"
        return days.label if days.grain else f"{days.first} to {days.last}"

    def _groups(self) -> Iterator[tuple[str, Evidence]]:
        """What rows could be grouped by, with the words that name it."""
        for column in self.table.columns:
            few = column.whole and column.distinct < 30 and column.role != "period"
            id = column.dimension or (column.range if few else None)
            match = self.likeness.of_column(column)
            if id and column.distinct > 1 and match.said:
                doubt = (
                    0.4 * (1 - match.covered)
                    + 0.2 * (column.role != "label")
                    + 0.35 * column.is_figure
                )
                yield id, match.said - doubt
            if column.years and (year := self.clues.cue("year")):
                yield column.years, year + match.said - (0.35 - 0.2 * match.covered)
        columns = [each for each in self.table.columns if not each.prose]
        labels = [each for each in columns if each.role == "label" and each.distinct > 1]
        for place, id in enumerate(self.table.names):
            if any(each.dimension == id for each in columns):
                yield id, NOTHING - (0.3 + 0.1 * place)
                continue
            # A row's number, or a paragraph about it, says less than its most varied label does.
            yield id, NOTHING - 0.6
            if varied := max(labels, key=lambda each: each.distinct, default=None):
                yield varied.dimension or "", NOTHING - 0.4
        yield from ((each.dimension or "", NOTHING - (0.5 + len(labels) / 20)) for each in labels)
        if finest := self.table.grain:
            for grain in GRAINS[GRAINS.index(finest) :]:
                yield from ((grain, cue - 0.05) for cue in self.clues.each(grain))
            yield finest, self.clues.cue("when") * 0.9 - 0.45

    def _relative(self, guess: Guess) -> Iterator[Guess]:
        clues = self.clues
        if (share := clues.cue("share")) and guess.wanted.adds:
            yield from self._shares(guess, share)
        yield from self._against_a_column(guess)
        compared = clues.cue("gap", "more", "fewer", "versus", "ratio")
        for id, values in guess.picks().items() if compared else ():
            if sum(each.dimension == id for each in guess.parts) == len(values) == 2:
                if clues.cue("fewer"):
                    sides = guess.picks() | {id: values[::-1]}
                    guess = replace(guess, steps=guess.steps | {"filters": sides})
                how = "ratio" if clues.cue("ratio") else "difference"
                yield guess.then(compared + clues.cue("ratio"), gap=id, gap_as=how)
                if share:
                    yield guess.then(compared + share, gap=id, gap_as="percent")
                yield guess.then(compared * 0.7, by=[id])

    def _shares(self, guess: Guess, cue: Evidence) -> Iterator[Guess]:
        """The whole is what follows "of", and the part is most often said last."""
        parts = [each for each in guess.parts if each.dimension]
        wholes = [e for e in parts if self.clues.before(e.at.start, "of", within=1)]
        for part in parts:
            later = any(each.at.start > part.at.start and each not in wholes for each in parts)
            doubt = 0.35 * (part in wholes and len(parts) > 1) + 0.2 * later + 0.1 * part.excluded
            yield guess.then(cue - doubt, share=[part.dimension])
            if part.among and not part.excluded and (blank := self.clues.cue("blank")):
                whole = {part.dimension: [*part.among]}
                yield guess.then(cue + blank - doubt, share=[part.dimension], whole=whole)
        if len(ids := [*dict.fromkeys(each.dimension for each in parts)]) > 1:
            yield guess.then(cue - (0.15 + 0.3 * bool(wholes)), share=ids)

    def _against_a_column(self, guess: Guess) -> Iterator[Guess]:
        clues, wanted = self.clues, guess.wanted
        cues = {
            "percent_of": clues.cue("share"),
            "per": clues.cue("per", "ratio"),
            "minus": clues.cue("gap", "more", "fewer", "versus"),
        }
        if not (wanted.column.is_figure and wanted.figure in ("own", "total")):
            return
        totals = [
            (each, NOTHING) for each in self.table.columns if each.is_figure and each.is_total
        ]
        for column, said in (*self.figures, *totals[:2]):
            is_named = bool(said.words.keys() - wanted.said.words.keys())
            if column is wanted.column or not (is_named or column.high > wanted.column.high):
                continue
            said = said if is_named else NOTHING - (0.1 if column.is_total else 0.5)
            figure: Figure = "total" if wanted.adds and "total" in column.measures else "own"
            paired = replace(guess, other=Wanted(column, figure, said))
            in_order = bool(said and wanted.said and said.end > wanted.said.end)
            doubts = {
                "percent_of": 0.8 * (column.high < wanted.column.high) + (column.role == "rate"),
                "per": 0.5 * (not in_order) + 0.4 * (not said),
                "minus": 0.2 * (in_order == bool(clues.cue("fewer"))) + (not said),
            }
            doubts["minus"] += 0.5 * bool(guess.days[1:])  # it is the periods that are compared
            for step, cue in cues.items():
                if cue:
                    yield paired.then(cue + said - doubts[step], **{step: None})
            if wanted.figure == "own" and (mean := clues.cue("average")) and clues.cue("between"):
                earlier = in_order or wanted.column.high < column.high
                each = mean + clues.cue("between") + said - 0.3 * earlier
                yield paired.then(each, minus=None, across="mean")

    def _over_time(self, guess: Guess) -> Iterator[Guess]:
        table, clues, days = self.table, self.clues, guess.days
        moved = clues.cue("rise", "fall", "gap", "more", "fewer") + clues.cue("versus")
        if not (table.grain and table.first and table.last and (moved or days[1:])):
            return
        if not days[1:]:
            whole = days[0] if days else Stretch(table.first, table.last)
            named = [e.value for e in clues.periods if isinstance(e.value, Stretch)]
            grain = (named and named[0].grain) or table.grain
            ends = [Stretch.around(day, grain) for day in (whole.first, whole.last)]
            if ends[0] == ends[1]:
                ends[0] = Stretch.around(whole.first - DAY, grain)
            timed = Narrowing(NOTHING, range(0), days=tuple(ends))
            parts = (*(each for each in guess.parts if not each.days), timed)
            guess = replace(guess, parts=parts, said=guess.said - (0.3 if days else 0.6))
        points, share = clues.cue("points"), clues.cue("share")
        moved -= BORROWED * bool(moved.words.keys() & guess.wanted.said.words.keys())
        yield guess.then(moved + points, change="difference")
        yield guess.then(moved + share - (0.15 + bool(points)), change="percent")

    def _across(self, guess: Guess) -> Iterator[Guess]:
        picked = {id for id, values in guess.picks().items() if not values[1:]}
        for id, said in self.groups:
            timed = id in GRAINS and id not in (each.dimension for each in self.table.columns)
            own = id in (guess.wanted.column.range, guess.wanted.column.dimension)
            if (timed and "change" in guess.steps) or own:
                continue
            grouped = replace(guess, steps=guess.steps | {"by": [id, *guess.steps.get("by", ())]})
            if timed and not guess.days:
                grouped.steps["periods"] = ["all"]
            if id in picked:
                yield from self._place_of(grouped, id)
                continue
            yield from self._ranked(grouped, said)
            yield from self._counted(grouped, said)
            yield from self._averaged(grouped, said)
            if said and (by := self.clues.before(said.start, "by")):
                yield grouped.then(said + by * 0.6)

    def _held_by(self, guess: Guess) -> Iterator[Guess]:
        """In "the most in a single game", each group is ranked by its best row."""
        end, single = guess.wanted.figure, self.clues.cue("single")
        if end not in ("highest", "lowest"):
            return
        guess = replace(guess, said=guess.said - (0 if single else 0.25))
        for id, group in (pair for pair in self.groups if pair[0] not in GRAINS):
            if id not in guess.picks() and id != guess.wanted.column.range:
                ranked = self._ranked(replace(guess, steps={"by": [id]}), group)
                yield from (each for each in ranked if each.steps["rank"]["order"] == end)

    def _ranked(self, guess: Guess, group: Evidence) -> Iterator[Guess]:
        clues = self.clues
        asked = clues.cue("who") * 0.6 - 0.25 * (not clues.cue("who", "which", "when"))
        if group:
            led = clues.before(group.start, "which", "highest", "lowest", within=1)
            asked = clues.cue("which") * 0.6 if led else NOTHING - 0.2 * bool(group.start)
            own = clues.content(group)
            asked -= BORROWED * (bool(own) and not led and own <= guess.said.words.keys())
        place = next((n for n, kind in ((2, "second"), (3, "third")) if clues.cue(kind)), 1)
        asked += clues.cue("second", "third")
        asked -= -0.3 * (guess.steps["by"][0] in guess.picks(excluded=True))  # "apart from theft"
        falling = "change" in guess.steps and clues.cue("fall")
        for end, other in ENDS:
            cue = clues.cue(end) or (clues.cue(other) and clues.cue("either_end") * 0.6)
            if cue:
                rank = {"order": other if falling else end, "place": place}
                top = [e for e in clues.numbers if e.said.start in (cue.start, cue.end)]
                if top and isinstance(size := top[0].value, float) and 1 < size <= 100:
                    rank["limit"], cue = int(size), cue + top[0].said
                yield guess.then(cue + group + asked, rank=rank)

    def _place_of(self, guess: Guess, id: str) -> Iterator[Guess]:
        part = next(each for each in guess.parts if each.dimension == id)
        if cue := self.clues.cue("place"):
            order = "lowest" if self.clues.cue("lowest") else "highest"
            yield guess.without(part).then(cue, rank={"order": order, "find": part.values[0]})

    def _counted(self, guess: Guess, group: Evidence) -> Iterator[Guess]:
        """In "how many states had over 100", it is each state's figure that is tested."""
        counting = self.clues.cue("count")
        if "across" in guess.steps:
            return
        if not counting or (group and not self.clues.before(group.start, "count", within=1)):
            return
        count = {"summarize": "count"}
        for part in guess.parts:
            bounds = {BOUNDS[sign]: value for sign, value in part.limits if sign in BOUNDS}
            if bounds and part.column is guess.wanted.column:
                yield guess.without(part).then(counting + group, then=[{"keep": bounds}, count])
        for each in self.clues.numbers if guess.wanted.adds or guess.steps.keys() - {"by"} else ():
            if each.sign and not any(each.said.start in part.at for part in guess.parts):
                kept = {"keep": {BOUNDS[each.sign]: each.value}}
                yield guess.then(counting + group + each.said - 0.5, then=[kept, count])
        # The cue would serve the figure too, but then it would stand just before its name.
        named = guess.wanted.said.words.keys() - counting.words.keys()
        sure = counting + group - (0 if named and min(named) == counting.end else -0.5)
        how_many_more = any(e.start == counting.end for e in self.clues.each("more", "fewer"))
        if "change" in guess.steps and not how_many_more:
            yield guess.then(sure, tally="fell" if self.clues.cue("fall") else "rose")
        elif "minus" in guess.steps and not how_many_more:
            yield guess.then(sure, then=[{"keep": {"more_than": 0}}, count])

    def _averaged(self, guess: Guess, group: Evidence) -> Iterator[Guess]:
        """As in "crashes per day, on average"."""
        cue = self.clues.cue("average")
        if cue and group and guess.wanted.adds and guess.steps.keys() <= {"by", "periods"}:
            per = self.clues.before(group.start, "by") * 0.5
            doubt = 0.2 + 0.5 * (not (per or guess.steps["by"][0] in GRAINS))
            yield guess.then(cue + group + per - doubt, then=[{"summarize": "mean"}])

    def _finished(self, guess: Guess) -> Iterator[Guess]:
        """Two periods are for comparing. Where figures are yearly, several years may be pooled."""
        days, steps = guess.days, guess.steps
        # A column that is tested is seldom also the figure.
        if any(each.column is guess.wanted.column and not each.excluded for each in guess.parts):
            guess = replace(
                guess, said=guess.said - (0.35 if guess.wanted.column.is_figure else 0.9)
            )
        if "change" not in steps and days[1:]:
            guess = replace(guess, said=guess.said - 0.4)
        poolable = all(self._measure(each, True) for each in (guess.wanted, guess.other) if each)
        if self.table.yearly and "year" in steps.get("by", ()):
            yield replace(guess, over_years=poolable)  # which reads all of them in one pass
            return
        if not self.table.yearly or "change" in steps or (days and days[0].grain):
            yield guess
            return
        ever = self.clues.cue("ever") + self.clues.cue("total") * 0.5
        if poolable:
            own = guess.wanted.figure == "average" and not self.clues.cue("average")
            doubt = 0 if days else 0.05 + 0.2 * own
            yield replace(guess, said=guess.said + ever - doubt, over_years=True)
        yield replace(guess, said=guess.said - (0.4 if days else 0.1 * poolable))


def _best(guesses: Iterable[Guess], most: int) -> list[Guess]:
    return sorted(guesses, key=lambda each: -each.said.score)[:most]
