"""Steps that set a figure against another: its whole, a second group, column or period."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import log10

from catalog.questions.guesses.clues import Clues
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.figures import NamedColumns, Wanted
from catalog.questions.guesses.guess import Guess
from catalog.questions.guesses.likeness import stems_in
from catalog.questions.guesses.rows import Narrowing
from catalog.questions.guesses.tables import EVERY_COLUMN, Column, Figure, Table
from catalog.semantics.dates import DAY, Stretch

COMPARING = ("gap", "more", "fewer", "versus")
MAX_EVERY = 1_000_000


@dataclass
class Comparer:
    table: Table
    clues: Clues
    figures: NamedColumns

    def within_a_period(self, guess: Guess) -> Iterator[Guess]:
        if (share := self.clues.cue("share")) and guess.wanted.adds:
            yield from self._shares(guess, share)
        if guess.wanted.column.is_figure and guess.wanted.figure in ("own", "total"):
            yield from self._against_a_column(guess)
        if share and guess.wanted.adds and guess.wanted.column.header and guess.wanted.said:
            yield from self._share_of_every_column(guess, share)
        if guess.wanted.figure == "highest" and (cue := self.clues.towards("lowest")):
            low = replace(guess, other=replace(guess.wanted, figure="lowest"))
            yield low.then("spread", cue + self.clues.cue(*COMPARING), minus=None)
        for id, values in guess.picks().items() if guess.wanted.is_pooled else ():
            if sum(each.dimension == id for each in guess.parts) == len(values) == 2:
                yield from self._gaps(guess, id)

    def _shares(self, guess: Guess, cue: Evidence) -> Iterator[Guess]:
        """The whole is what follows "of", and the part is most often said last."""
        clues, parts = self.clues, [each for each in guess.parts if each.dimension]
        wholes = [each for each in parts if clues.before(each.at.start, "of", within=1)]
        of_it = guess.wanted.said and clues.before(guess.wanted.said.start, "of", within=1)
        cue = cue.having(share_of_the_figure=bool(of_it))
        for part in parts:
            said = cue.having(
                part_follows_of=part in wholes and len(parts) > 1,
                part_said_early=any(e.at.start > part.at.start and e not in wholes for e in parts),
                part_excluded=part.excluded,
                part_is_all=bool(part.among)
                and {*part.among} <= {*guess.picks().get(part.dimension, ())},
            )
            if part.values == (EVERY_COLUMN,):
                continue
            if part in guess.wanted.columns:
                whole = {part.dimension: guess.picks()[part.dimension]}
                others = tuple(e for e in guess.parts if e is part or e not in guess.wanted.columns)
                one = replace(guess, parts=others)
                yield one.then("share_of_columns", said, share=[part.dimension], whole=whole)
                continue
            yield guess.then("share", said, share=[part.dimension])
            if part.among and not part.excluded and (blank := clues.cue("blank")):
                whole = {part.dimension: [*part.among]}
                yield guess.then("share", said + blank, share=[part.dimension], whole=whole)
        ids = [*dict.fromkeys(e.dimension for e in parts if e not in guess.wanted.columns)]
        if ids[1:]:
            yield guess.then("share", cue.having(share_of_all=1 + bool(wholes)), share=ids)

    def _share_of_every_column(self, guess: Guess, cue: Evidence) -> Iterator[Guess]:
        if (across := self.table.across) and (id := across.dimension) and across.measure("total"):
            own = Narrowing(NOTHING, range(0), across, id, (guess.wanted.column.header or "",))
            wanted = Wanted(across, "total", guess.wanted.said, (own,))
            one = replace(guess, wanted=wanted, parts=(*guess.parts, own))
            yield one.then("share_of_every_column", cue, share=[id], whole={id: [EVERY_COLUMN]})

    def _gaps(self, guess: Guess, id: str) -> Iterator[Guess]:
        clues, picks = self.clues, guess.picks()
        compared = clues.cue(*COMPARING, "change", "rise", "fall")
        share, ratio = clues.cue("share"), clues.cue("ratio")
        turned = replace(guess, steps=guess.steps | {"filters": picks | {id: picks[id][::-1]}})
        less = bool(clues.cue("fewer"))
        for own, unlikely in ((guess, less), (turned, not less)):
            said = compared.having(gap_turned=unlikely)
            yield own.then("gap", said + clues.cue("points"), gap=id)
            if ratio:
                yield own.then("ratio", said + ratio, gap=id, gap_as="ratio")
            if share:
                yield own.then("percent_gap", said + share, gap=id, gap_as="percent")
        if compared:
            yield guess.then("side_by_side", compared * 0.7, by=[id])

    def _against_a_column(self, guess: Guess) -> Iterator[Guess]:
        clues, wanted = self.clues, guess.wanted
        bounded = any(each.unit == "percent" and each.sign for each in clues.numbers)
        cues = {
            "percent_of": clues.cue("share") or NOTHING.having(percent_of_for_a_bound=bounded),
            "per": clues.cue("per", "ratio") + clues.cue("average") * 0.8,
            "minus": clues.cue(*COMPARING) + clues.cue("points"),
        }
        totals = [(e, NOTHING) for e in self.table.columns if e.is_figure and e.is_total]
        for column, header in {id(e[0]): e for e in (*totals[:2], *self.figures)}.values():
            own = {at: e for at, e in header.words.items() if at not in wanted.said.words}
            if column is wanted.column or not (own or column.high > wanted.column.high):
                continue
            figure: Figure = "total" if wanted.adds and "total" in column.measures else "own"
            paired = replace(guess, other=Wanted(column, figure, header))
            for step, cue in cues.items():
                if cue or cue.traits or (own and step == "minus"):
                    traits = self._of_a_pair(wanted, column, Evidence(own))
                    said = Evidence(header.words) + cue
                    said = said.having(**{f"{step}_{name}": e for name, e in traits.items()})
                    yield paired.then(step, said, **{step: None})
                    yield from self._scaled(paired, said) if step == "per" else ()
            if wanted.figure == "own" and (mean := clues.cue("average")) and clues.cue("between"):
                said = mean + clues.cue("between") + header
                said = said.having(mean_gap_turned=wanted.column.high < column.high)
                yield paired.then("mean_gap", said, minus=None, across="mean")

    def _of_a_pair(self, wanted: Wanted, other: Column, said: Evidence) -> dict[str, float]:
        own, clues = wanted.column, self.clues
        names = stems_in(own.title), stems_in(other.title)
        later = bool(said and wanted.said and said.end > wanted.said.end)
        size = log10((abs(other.high) + 1) / (abs(own.high) + 1))
        return {
            "unnamed": not said,
            "first_unnamed": not wanted.said,
            "a_total": other.is_total,
            "a_fellow_part": not (said or other.is_total) and bool(own.header and other.header),
            "the_largest": not said and other.high == max(e.high for e, _ in self.figures),
            "a_count_of_money": other.whole and not own.whole,
            "said_later": later != bool(clues.cue("fewer")),
            "follows_of": bool(said and clues.before(said.start, "of", "per", within=2)),
            "larger": size > 0,
            "unlike_sizes": min(abs(size), 3),
            "like_names": len(names[0] & names[1]) / (len(names[0] | names[1]) or 1),
            "unlike_kinds": (own.role == "rate") != (other.role == "rate"),
            "rates": own.role == other.role == "rate",
            "earlier_column": self.table.columns.index(other) < self.table.columns.index(own),
        }

    def _scaled(self, paired: Guess, said: Evidence) -> Iterator[Guess]:
        for each in self.clues.numbers:
            size = each.value if isinstance(each.value, float) else 0
            if 1 < size <= MAX_EVERY and self.clues.before(each.at.start, "per"):
                yield paired.then("per_many", said + each.said, per=None, per_capita=int(size))

    def over_time(self, guess: Guess) -> Iterator[Guess]:
        clues = self.clues
        moved = clues.cue("rise", "fall", "change", *COMPARING)
        if not (guess.wanted.is_pooled and self.table.grain and (moved or guess.days[1:])):
            return
        points, share = clues.cue("points"), clues.cue("share")
        moved = moved.having(
            change_unasked=not moved,
            change_in_a_header=bool(moved.words.keys() & guess.wanted.said.words),
        )
        for timed in self._with_two_periods(guess):
            yield timed.then("change", moved + points, change="difference")
            yield timed.then("percent_change", moved + share, change="percent")

    def _with_two_periods(self, guess: Guess) -> Iterator[Guess]:
        table, days = self.table, guess.days
        if days[1:]:
            yield guess
            return
        assert table.first and table.last and table.grain
        named = (each.value for each in self.clues.periods if isinstance(each.value, Stretch))
        grain = next((each.grain for each in named if days), None) or table.grain
        first, last = (days[0].first, days[0].last) if days else (table.first, table.last)
        spans = {"change_over_all" if not days else "change_over_a_range": (first, last)}
        if Stretch.around(first, grain) == Stretch.around(last, grain):
            spans = {
                "change_from_the_one_before": (first - DAY, last),
                "change_from_the_first": (table.first, last),
                "change_to_the_last": (first, table.last),
            }
        for trait, ends in spans.items():
            pair = tuple(Stretch.around(day, grain) for day in ends)
            cue = self.clues.cue("first") if trait == "change_from_the_first" else NOTHING
            parts = (*(e for e in guess.parts if not e.days), Narrowing(cue, range(0), days=pair))
            if pair[0] != pair[1]:
                yield replace(guess, parts=parts, said=(guess.said + cue).having(**{trait: 1}))
