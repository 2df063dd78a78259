"""Steps that rank the groups of a breakdown, and what may follow from a ranking."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from catalog.questions.guesses.clues import Clues
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.figures import ENDS
from catalog.questions.guesses.guess import Group, Guess
from catalog.questions.guesses.mentions import ORDINAL
from catalog.questions.guesses.tables import Table

MAX_TOP = 100


@dataclass
class Ranker:
    table: Table
    clues: Clues

    def ranked(self, guess: Guess, group: Group) -> Iterator[Guess]:
        clues, form = self.clues, "rank_periods" if group.timed else "rank"
        # The "second" of "the second quarter" is no place in a ranking.
        places = [(n, clues.cue(kind)) for n, kind in ((2, "second"), (3, "third"))]
        ordinals = (each for each in clues.numbers if each.unit == ORDINAL)
        places += [
            (int(e.value), e.said) for e in ordinals if isinstance(e.value, float) and e.value > 3
        ]
        free = (e for e in places if e[1] and guess.said.words.keys().isdisjoint(e[1].words))
        place, nth = next(free, (1, NOTHING))
        asked = self._asked(guess, group) + nth
        signed = "change" in guess.steps or guess.wanted.column.low < 0
        for end, other in ENDS:
            compared = clues.cue("more" if end == "highest" else "fewer")
            cue = clues.towards(end) or compared * 0.7
            if not cue and clues.cue("who", "which"):
                cue = NOTHING.having(**{f"rank_{end}_unasked": 1})
            if not (cue or cue.traits):
                continue
            rank = {"order": end, "place": place}
            falls = clues.cue("fall") if signed else NOTHING
            yield guess.then(form, (cue + asked).having(rank_against_a_fall=bool(falls)), rank=rank)
            if cue and place == 1 and (leader := self._leader(guess)):
                said = (cue + asked + leader).having(rank_after_a_leader=1)
                yield guess.then(form, said, rank=rank | {"place": 2})
            if falls:
                said = (cue + asked + falls).having(rank_by_a_fall=1)
                yield guess.then(form, said, rank=rank | {"order": other})
            if cue:
                yield from self._leading(guess, cue + group.said, end)
            if cue and group.timed and not guess.form:
                yield from self._steepest(guess, cue + asked, (end, other))

    def place_of(self, guess: Guess, id: str) -> Iterator[Guess]:
        part = next(each for each in guess.parts if each.dimension == id)
        if cue := self.clues.cue("place"):
            order = "lowest" if self.clues.cue("lowest") else "highest"
            cue += self.clues.cue(order)
            yield guess.without(part).then(
                "place", cue, rank={"order": order, "find": part.values[0]}
            )

    def _asked(self, guess: Guess, group: Group) -> Evidence:
        clues, said = self.clues, group.said
        led = said and clues.before(said.start, "which", "highest", "lowest", within=2)
        own = clues.content(said)
        asking = clues.cue("which") if led else clues.cue("who", "which") if not said else NOTHING
        return (said + asking * 0.6 + (NOTHING if said else clues.noun_after("which"))).having(
            group_asked_for=bool(led),
            group_opens=bool(said) and not said.start,
            group_word_taken=bool(own) and not led and own <= guess.said.words.keys(),
            group_partly_excluded=group.id in guess.picks(excluded=True),
            group_of_those_listed=group.id in guess.picks(),
        )

    def _leader(self, guess: Guess) -> Evidence:
        """In "after Poland, which had the most", the name that follows is taken to lead."""
        clues, cue = self.clues, self.clues.cue("besides")
        following = range(cue.end, len(clues.words)) if cue else range(0)
        name = [*takewhile(lambda at: clues.words[at].capitalised, following)]
        free = name and guess.said.words.keys().isdisjoint(name)
        return cue + clues.said(name) if free else NOTHING

    def _leading(self, guess: Guess, said: Evidence, end: str) -> Iterator[Guess]:
        """The figure of the one that leads, or of the top few."""
        clues, total = self.clues, {"summarize": "total"}
        sizes = {
            e.value: e.said.having(top_from_afar=not clues.beside(e.at, "highest", "lowest"))
            for e in clues.numbers
            if clues.beside(e.at, "highest", "lowest", within=3) and e.unit == "plain"
        }
        for size, top in {1.0: NOTHING, **sizes}.items():
            if not (isinstance(size, float) and 1 <= size <= min(MAX_TOP, self.table.size / 2)):
                continue
            rank = {"order": end, "limit": int(size)}
            if size > 1:
                yield guess.then("top_few", said + top, rank=rank)
            if guess.wanted.adds and not guess.form:
                summed = said + top + clues.cue("total", "count", "amount") + clues.cue("single")
                yield guess.then("top_total" if top else "top_one", summed, rank=rank, then=[total])
                if share := clues.cue("share"):
                    then = [total, {"share": []}]
                    yield guess.then("top_share", summed + share, rank=rank, then=then)

    def _steepest(self, guess: Guess, said: Evidence, ends: tuple[str, str]) -> Iterator[Guess]:
        """As in "which year had the biggest jump"."""
        clues = self.clues
        if moved := clues.cue("rise", "fall", "change"):
            order, share = ends[bool(clues.cue("fall"))], clues.cue("share")
            compare = {"compare": "time", "against": "previous"}
            compare["as"] = "percent" if share else "difference"
            then = [compare, {"rank": {"order": order}}]
            yield guess.then("steepest", said + moved + share, then=then)
