"""From a message's plans, cheapest first, to a reading: an answer, offers, or a refusal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.prose import listed
from catalog.questions.search import GUESS, Trial
from catalog.semantics.model import Model
from catalog.types import Reading, Rival

MAX_OFFERS = 3
MAX_REPLIES = 8  # to one question, such as which of some namesakes is meant
MAX_CHECKS = 30
REACH = 2.5  # how much more than the best offer another may cost


@dataclass
class Candidate:
    trial: Trial
    words: str

    def rival(self, label: str, dataset: str) -> Rival:
        trial, notes = self.trial, list(dict.fromkeys(self.trial.notes))
        return Rival(
            label=label,
            request=trial.request,
            proposal=trial.proposal,
            assumptions=notes,
            dataset=dataset,
        )


def verdict(trials: Iterator[Trial], model: Model) -> Reading:
    """Answers only if one plan is exact and sure, and no other is exact."""
    plans: list[Candidate] = []
    best: Trial | None = None
    for count, trial in enumerate(trials):
        best = best or trial
        settled = plans and trial.cost >= GUESS and _is_settled(plans, best)
        far = plans and (trial.cost > plans[0].trial.cost + REACH or plans[MAX_REPLIES:])
        if settled or far or count == MAX_CHECKS:
            break
        if trial.loosened and not (best.obstacle and (not plans or plans[0].trial.loosened)):
            continue
        if words := _checked(trial, model):
            same = next((e.trial for e in plans if _is_same(e, trial, words)), None)
            if same:
                same.sure |= trial.sure and trial.is_exact
            else:
                plans.append(Candidate(trial, words))
    assert best
    if plans and _is_settled(plans, best):
        only = plans[0].rival(plans[0].words, model.dataset)
        return Reading(
            request=only.request,
            proposal=only.proposal,
            assumptions=only.assumptions,
            restated=only.request and only.label,
        )
    return _offered(plans, best, model)


def _is_settled(plans: Sequence[Candidate], best: Trial) -> bool:
    first = plans[0].trial
    rivalled = any(each.trial.is_exact for each in plans[1:]) or (best.obstacle and best.is_exact)
    return first.is_exact and first.sure and not rivalled


def _is_same(plan: Candidate, trial: Trial, words: str) -> bool:
    """Namesakes are worded alike."""
    one, other = (each.request or each.proposal for each in (plan.trial, trial))
    return plan.words == words and bool(one and other and one.filters == other.filters)


def _checked(trial: Trial, model: Model) -> str:
    """The plan in words, if it is well typed and the loaded data can answer it."""
    try:
        return (
            check_request(model, trial.request)
            if trial.request
            else trial.proposal.meaning
            if trial.proposal
            else ""
        )
    except Refusal as refusal:
        trial.obstacle = str(refusal)
        return ""


def _offered(plans: Sequence[Candidate], best: Trial, model: Model) -> Reading:
    if not plans and (pooled := _pooled(best, model)):
        return Reading(ask=f"{best.obstacle} Would one of these do?", rivals=pooled)
    if not plans:
        return Reading(obstacle=best.obstacle or None, unexplained=[*dict.fromkeys(best.left_out)])
    first = plans[0].trial
    question, left_out = next(iter(first.replies), ""), [*dict.fromkeys(first.left_out)]
    labelled = _labelled(plans, "" if left_out else question)
    rivals = [plan.rival(label, model.dataset) for label, plan in labelled.items()]
    refused = best.obstacle if best.cost < first.cost - GUESS / 2 else ""
    if refused and best.is_exact and (first.loosened or not question):
        return Reading(obstacle=refused, rivals=rivals)
    left = f"I left out {listed([f'“{each}”' for each in left_out])}." if left_out else ""
    question = question or ("Which of these do you mean?" if rivals[1:] else "Do you mean this?")
    ask = " ".join(filter(None, [refused, left, question]))
    return Reading(ask=ask, rivals=rivals, unexplained=left_out)


def _pooled(trial: Trial, model: Model) -> list[Rival]:
    """The totals and averages that a pack offers for a figure that is each row's own."""
    if not (trial.request and trial.is_exact):
        return []
    measure, rivals = model.measure(trial.request.measures[0]), []
    for id in measure.offers[:MAX_OFFERS] if trial.obstacle == measure.single else ():
        request = trial.request.model_copy(update={"measures": [id]})
        with suppress(Refusal):
            label = check_request(model, request)
            rivals.append(Rival(label=label, request=request, dataset=model.dataset))
    return rivals


def _labelled(plans: Sequence[Candidate], question: str) -> dict[str, Candidate]:
    """The best plan for each reply to a question, if it has several, or else the best few."""
    by_reply: dict[str, Candidate] = {}
    for plan in (each for each in plans if each.trial.cost < plans[0].trial.cost + GUESS / 2):
        by_reply.setdefault(plan.trial.replies.get(question, ""), plan)
    if "" in by_reply or len(by_reply) < 2:
        chosen = list(plans[:MAX_OFFERS])
    elif any(reply == each.trial.namesake for reply, each in by_reply.items()):
        return by_reply  # their places tell namesakes apart
    else:
        chosen = list(by_reply.values())
    words = [each.words for each in chosen]
    return {
        each.words + f": {name}" * bool(name and words.count(each.words) > 1): each
        for each, name in ((each, each.trial.namesake) for each in chosen)
    }
