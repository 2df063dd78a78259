"""Reads a question against every data set that the asker may see."""

from collections.abc import Iterable, Sequence
from datetime import date

from catalog.reader.conversation import Conversation
from catalog.reader.directory import Entity
from catalog.reader.lexicon import Lexicon
from catalog.reader.scan import Scanner
from catalog.semantics.model import Model
from catalog.types import LONGEST_QUESTION, Reading, Rival, Term


class Reader:
    def __init__(self, models: Iterable[Model]) -> None:
        self._lexicons = {model.dataset: Lexicon(model) for model in models if model.measures}

    def read(
        self,
        question: str,
        *,
        history: Sequence[Reading] = (),
        terms: Sequence[Term] = (),
        today: date | None = None,
    ) -> Reading:
        """`history` is the thread's earlier readings, oldest first."""
        if len(question) > LONGEST_QUESTION:
            return Reading(obstacle=f"A question can have at most {LONGEST_QUESTION:,} characters.")
        if not self._lexicons:
            return Reading(obstacle="No data with measures is loaded yet.")
        readings = []
        for dataset, lexicon in self._lexicons.items():
            scanner = Scanner(lexicon, today or date.today(), terms)
            reading = Conversation(scanner, about(dataset, lexicon, history)).read(question)
            readings.append(reading.model_copy(update={"dataset": dataset}))
        current = next((each.dataset for each in reversed(history) if each.dataset), None)
        readings.sort(
            key=lambda each: (*shortfall(each), each.dataset != current, len(each.rivals))
        )
        able = [each for each in readings if each.request]
        if len(able) > 1 and able[0].dataset != current:
            rivals = [
                Rival(label=f"{question.rstrip('?. ')} in the {each.dataset} data") for each in able
            ]
            return Reading(ask="Several data sets can answer that. Which one?", rivals=rivals)
        return readings[0]

    def lexicon(self, dataset: str) -> Lexicon | None:
        return self._lexicons.get(dataset)

    def entities(self, query: str, limit: int = 8) -> list[Entity]:
        """Those that a query's names may mean, in any year, largest first for each name."""
        found: dict[int, Entity] = {}
        for lexicon in self._lexicons.values():
            if names := lexicon.names:
                for name in Scanner(lexicon, date.today()).names(query[:LONGEST_QUESTION]):
                    if name.words in lexicon.words:  # "pts", in small letters, is no seminary
                        continue
                    places = [place.words for place in name.about]
                    chosen = names.choose(str(name.values[0]), places, ())
                    found |= {entity.id: entity for entity in chosen[:limit]}
        return list(found.values())


def about(dataset: str, lexicon: Lexicon, history: Sequence[Reading]) -> list[Reading]:
    """The readings that are of one data set."""
    return [
        each
        for each in history
        if each.dataset == dataset
        or (
            each.dataset is None
            and (not each.request or each.request.measures[0] in lexicon.model.measures)
        )
    ]


def shortfall(reading: Reading) -> tuple[int, bool, bool]:
    words = sum(len(words.split()) for words in reading.unexplained)
    return words, reading.request is None and reading.proposal is None, reading.obstacle is not None
