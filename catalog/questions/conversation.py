"""Reads one message of a thread against one data set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile

from catalog.questions.building import Builder
from catalog.questions.phrases import Clause
from catalog.questions.proposals import is_a_group, propose
from catalog.questions.scan import Scanner
from catalog.questions.search import GUESS, Trial, trials
from catalog.questions.sketch import Earlier
from catalog.questions.terms import definition
from catalog.questions.verdict import MAX_OFFERS, verdict
from catalog.types import Reading

Suggest = Callable[[str, str], Sequence[str]]  # from words and a data set to measures like them


@dataclass(frozen=True)
class Conversation:
    scanner: Scanner
    history: Sequence[Reading]
    suggest: Suggest | None = None

    def read(self, message: str, scanned: Clause) -> Reading:
        lexicon = self.scanner.lexicon
        if (defined := definition(message)) and is_a_group(
            meaning := self.scanner.scan(defined[1]), lexicon
        ):
            return verdict(
                trials(partial(propose, defined[0], list(meaning), lexicon)), lexicon.model
            )
        unknown = " ".join(each.text for each in scanned.each("unknown"))
        suggest, dataset = self.suggest, lexicon.model.dataset
        alike = cache(lambda: suggest(unknown, dataset) if suggest and unknown else ())
        builder = Builder(self.scanner, list(scanned), alike)
        return verdict(trials(lambda t: builder.build(t, self._earlier(scanned, t))), lexicon.model)

    def _earlier(self, message: Clause, trial: Trial) -> Earlier | None:
        """The last plan that was answered, or one that was offered since and not taken up."""
        answered = [each for each in self.history if each.request]
        if message.each("back"):
            answered = _up_to(message, answered, trial)
        since = list(takewhile(lambda each: not each.request, reversed(self.history)))
        offers = next((e.rivals for e in since if e.rivals and (e.ask or not answered)), [])
        offered = [Earlier(each.request) for each in offers[:MAX_OFFERS] if each.request]
        options: list[Earlier | None] = [*offered]
        if answered and (request := answered[-1].request):
            before = answered[-2].request if answered[:-1] else None
            options.insert(1, Earlier(request, answered[-1].leaders, before))
        options = options or [None]
        chosen = trial.choose(options, [n * GUESS / 5 for n in range(len(options))])
        # A turn that the reader has no plan for, such as a model's own SQL, cannot be edited.
        trial.doubt = chosen in offered or any(not e.dataset and e.unexplained for e in since)
        return chosen


def _up_to(message: Clause, answered: list[Reading], trial: Trial) -> list[Reading]:
    """For "go back to the Texas one": the thread as far as its latest plan about that."""
    wanted = [each for each in message if each.is_filter and each.kind == "word"]
    if not (wanted and message.each("one")):
        return answered
    for at, reading in reversed([*enumerate(answered)]):
        filters = reading.request.filters if reading.request else {}
        if all(filters.get(each.name) == each.values for each in wanted):
            return answered[: at + 1]
    trial.guess()
    return answered
