"""From a message's plans, cheapest first, to a reading: an answer, offers, or a refusal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.prose import listed
from catalog.reader.search import GUESS, Trial
from catalog.semantics.model import Model
from catalog.types import Reading, Rival

MAX_OFFERS = 3
MAX_REPLIES = 8  # to one question, such as which of some namesakes is meant
MAX_CHECKS = 30
REACH = 2.5  # how much more than the best offer another may cost


@dataclass
class Plan:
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
    plans: list[Plan] = []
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
                plans.append(Plan(trial, words))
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


def _is_settled(plans: Sequence[Plan], best: Trial) -> bool:
    first = plans[0].trial
    rivalled = any(each.trial.is_exact for each in plans[1:]) or (best.obstacle and best.is_exact)
    return first.is_exact and first.sure and not rivalled


def _is_same(plan: Plan, trial: Trial, words: str) -> bool:
    """Namesakes are worded alike."""
    one, other = plan.trial, trial
    alike = (one.request, one.proposal) == (other.request, other.proposal)
    return plan.words == words and (alike or one.replies == other.replies)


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


def _offered(plans: Sequence[Plan], best: Trial, model: Model) -> Reading:
    if not plans:
        return Reading(
            obstacle=best.obstacle or None, unexplained=list(dict.fromkeys(best.left_out))
        )
    first = plans[0].trial
    question = next(iter(first.replies), "")
    replies = [
        e for e in plans if question in e.trial.replies and e.trial.cost < first.cost + GUESS / 2
    ]
    replies = list({e.trial.replies[question]: e for e in reversed(replies)}.values())[::-1]
    replies.sort(key=lambda each: each.trial.cost)
    chosen = replies if replies[1:] and not first.left_out else plans[:MAX_OFFERS]
    words = [each.words for each in chosen]
    named = any(
        "(" in reply or words.count(e.words) > 1
        for e in chosen
        for reply in [e.trial.replies.get(question, "")]
    )
    labels = [
        e.words
        if not named or question not in e.trial.replies
        else e.trial.replies[question]
        if chosen is replies
        else f"{e.words}: {e.trial.replies[question]}"
        for e in chosen
    ]
    rivals = {
        label: e.rival(label, model.dataset)
        for label, e in reversed([*zip(labels, chosen, strict=True)])
    }
    reading = Reading(
        rivals=[rivals[label] for label in dict.fromkeys(labels)],
        unexplained=list(dict.fromkeys(first.left_out)),
    )
    refused = best.obstacle if best.cost < first.cost - GUESS / 2 else ""
    if refused and best.is_exact and not question:
        reading.obstacle, reading.unexplained = refused, []
    else:
        left = f"I left out {listed([f'“{each}”' for each in reading.unexplained])}." * bool(
            first.left_out
        )
        usual = "Which of these do you mean?" if chosen[1:] else "Do you mean this?"
        reading.ask = " ".join(filter(None, [refused, left, question or usual]))
    return reading
