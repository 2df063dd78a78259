"""Reads a question against every data set that the asker may see."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.questions.conversation import Conversation, Suggest
from catalog.questions.directory import Entity
from catalog.questions.guesses.likeness import Cosines
from catalog.questions.guesses.offers import Guesser
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause
from catalog.questions.replies import chosen_offer
from catalog.questions.scan import Scanner
from catalog.questions.shortlist import scans_of, strangeness
from catalog.questions.verdict import MAX_OFFERS
from catalog.questions.words import keys
from catalog.semantics.model import Model
from catalog.types import LONGEST_QUESTION, Reading, Rival, Term


class Reader:
    def __init__(
        self,
        models: Iterable[Model],
        cosines: Cosines | None = None,
        lexicon_of: Callable[[Model], Lexicon] = Lexicon,
    ) -> None:
        self._lexicons = {model.dataset: lexicon_of(model) for model in models if model.measures}
        self._guessers = {
            name: Guesser(lexicon, cosines)
            for name, lexicon in self._lexicons.items()
            if lexicon.vocabulary.tables
        }

    def read(
        self,
        question: str,
        *,
        history: Sequence[Reading] = (),
        terms: Sequence[Term] = (),
        today: date | None = None,
        suggest: Suggest | None = None,
    ) -> Reading:
        """`history` is the thread's earlier readings, oldest first."""
        if len(question) > LONGEST_QUESTION:
            return Reading(obstacle=f"A question can have at most {LONGEST_QUESTION:,} characters.")
        if not self._lexicons:
            return Reading(obstacle="No data with measures is loaded yet.")
        today = today or date.today()
        scanners = {
            name: Scanner(self._lexicons[name], today, terms)
            for name in self._named_in(question) or self._lexicons
        }
        current = next((self._dataset_of(each) for each in reversed(history) if each.request), None)
        scans = scans_of(question, scanners, current)
        asks = any(e.is_topic or e.kind == "period" for scan in scans.values() for e in scan)
        if offer := chosen_offer(question, history, asks=asks):
            return self._taken_up(offer)
        unknown = self._strangeness(question, scans, today)
        readings = []
        for name in sorted(scans, key=lambda name: (unknown[name], name != current)):
            if unknown[name] == min(unknown.values()) or name == current:
                thread = [each for each in history if self._dataset_of(each) in (name, None)]
                reading = Conversation(scanners[name], thread, suggest).read(question, scans[name])
                if guesser := self._guessers.get(name):
                    edits = any(each.request for each in thread)
                    reading = guesser.improve(reading, question, today, edits=edits)
                if reading.obstacle and unknown[name][0] > min(unknown.values())[0]:
                    continue  # another data set has what the thread's own lacks
                readings.append(reading.model_copy(update={"dataset": name}))
                if name == current and _is_understood(reading):
                    return readings[-1]  # a thread stays in its data set, even to be refused
        return self._among(readings)

    def lexicon(self, dataset: str) -> Lexicon | None:
        return self._lexicons.get(dataset)

    def entities(self, query: str, limit: int = 8) -> list[Entity]:
        """Those that a query's names may mean, in any year, largest first for each name."""
        found: dict[int, Entity] = {}
        for lexicon in self._lexicons.values():
            if names := lexicon.names:
                for name in (
                    Scanner(lexicon, date.today()).scan(query[:LONGEST_QUESTION]).each("name")
                ):
                    if name.text in lexicon.words:  # a word in small letters is no one's initials
                        continue
                    chosen = names.choose(str(name.values[0]), name.places, ())
                    found |= {entity.id: entity for entity in chosen[:limit]}
        return list(found.values())

    def _named_in(self, question: str) -> list[str]:
        """As the offers name them. Another data set may have a meaning for the same word."""
        said = f" {' '.join(keys(question))} "
        if " data " not in said:
            return []
        spelled = {name: " ".join(keys(name.replace("_", " "))) for name in self._lexicons}
        return [name for name, words in spelled.items() if f" in the {words} data " in said]

    def _strangeness(
        self, question: str, scans: dict[str, Clause], today: date
    ) -> dict[str, tuple[int, bool]]:
        """A file's headers are few of the words that it answers to, so its guesses count too."""
        found = {name: strangeness(scan, self._lexicons[name]) for name, scan in scans.items()}
        if len(found) > 1 and min(found.values())[0]:
            for name in self._guessers.keys() & found.keys():
                guessed = self._guessers[name].strangeness(question, today)
                found[name] = min(found[name], (guessed, True))
        return found

    def _taken_up(self, offer: Rival) -> Reading:
        """The stored plan, as it is. Only data that has gone since can stop it."""
        reading = Reading(**offer.model_dump(exclude={"label"}))
        if not (lexicon := self._lexicons.get(self._dataset_of(reading) or "")):
            return Reading(obstacle="The data for that is no longer loaded here.")
        try:
            reading.restated = (
                check_request(lexicon.model, offer.request) if offer.request else None
            )
        except Refusal as refusal:
            return Reading(obstacle=str(refusal), dataset=reading.dataset)
        return reading

    def _dataset_of(self, reading: Reading) -> str | None:
        """A model's request may not say."""
        if not (request := reading.request) or reading.dataset:
            return reading.dataset
        having = (n for n, each in self._lexicons.items() if request.measures[0] in each.cues)
        return request.dataset or next(having, "")

    def _among(self, readings: list[Reading]) -> Reading:
        """If several data sets understand a question, each one's best plan is offered by name."""
        readings.sort(
            key=lambda e: (
                not _is_understood(e),
                not (e.request or e.proposal),
                not e.rivals,
                len(e.unexplained),
            )
        )
        rivals = [
            e
            for e in readings
            if _is_understood(e) == _is_understood(readings[0])
            and len(e.unexplained) == len(readings[0].unexplained)
        ]
        offers = [offer for each in rivals if (offer := self._best_offer(each))]
        if (
            not (rivals[1:] and offers)
            or readings[0].proposal
            or not (offers[1:] or readings[0].request)
        ):
            return readings[0]
        several = (
            f"{len(offers)} data sets can answer that."
            if offers[1:]
            else next(e.obstacle or "" for e in rivals[1:])
        )
        more = " Name the data set if it is none of these." * bool(offers[MAX_OFFERS:])
        left = readings[0].unexplained
        left_out = f" I left out {', '.join(f'“{each}”' for each in left)}." * bool(left)
        return Reading(
            ask=f"{several}{left_out} Which do you mean?{more}".strip(),
            rivals=offers[:MAX_OFFERS],
            unexplained=left,
        )

    def _best_offer(self, reading: Reading) -> Rival | None:
        own = Rival(
            label=reading.restated or "",
            request=reading.request,
            assumptions=reading.assumptions,
            dataset=reading.dataset,
        )
        offer = (
            own if reading.request else next(iter(reading.rivals), None) if reading.ask else None
        )
        return offer and offer.model_copy(
            update={"label": f"{offer.label}, in the {reading.dataset} data"}
        )


def _is_understood(reading: Reading) -> bool:
    """Whether every word was placed, and called up a measure."""
    return not reading.unexplained and bool(
        reading.request or reading.proposal or reading.ask or reading.obstacle
    )
