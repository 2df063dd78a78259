"""Where an offer depends on an open question about a file, one click settles both."""

from catalog.errors import Doubt, Refusal
from catalog.questions.verdict import MAX_OFFERS
from catalog.sources.files.ledger import ledger_of
from catalog.types import Judgement, Reading, Rival
from mcp_server.session import Session
from mcp_server.tools.queries import measured
from mcp_server.types import Answer, Offer


def ask_both(session: Session, reading: Reading, answer: Answer) -> None:
    """Each of the question's choices runs the likeliest offer that depends on it.

    They take that offer's place only if it is the first, and has a use for every word. A later
    offer that depends on a question is put with its likeliest reply, in the same words.
    """
    rivals = reading.rivals
    if answer.options[:1] != [rivals[0].label]:
        return
    found = ((at, _open_for(session, each)) for at, each in enumerate(rivals[:MAX_OFFERS]))
    if not (doubts := [(at, judgement) for at, judgement in found if judgement]):
        return
    (first, judgement), *later = doubts
    rival = rivals[first]
    choices = {words: _offer(rival, judgement, id) for id, words in judgement.choices.items()}
    answer.offers = {**choices}
    for at, other in later:
        likeliest, words = next(iter(other.choices.items()))
        answer.options[at] = f"{rivals[at].label} (if this is true: {words})"
        answer.offers[answer.options[at]] = _offer(rivals[at], other, likeliest)
    if rival is rivals[0] and not reading.unexplained:
        place = slice(0, 1)
        lines = [
            f"I take you to mean: {rival.label}.",
            judgement.question,
            "The figure depends on it, so I will keep your reply with the data.",
            "Or pick another reading." * bool(rivals[1:]),
        ]
    else:
        place = slice(len(rivals), len(rivals))
        lines = [
            answer.text,
            f"“{rival.label}” depends on how the file is read.",
            f"To get it, pick whichever of the last {len(choices)} choices is true,",
            "and I will keep your reply with the data.",
        ]
    answer.options[place] = choices
    rivals[place] = [rival] * len(choices)  # so that each keeps its number
    answer.text = " ".join(filter(None, lines))


def _offer(rival: Rival, judgement: Judgement, choice: str) -> Offer:
    option = f"{judgement.id}={choice}"
    return Offer(kind="judgement", target=rival.dataset or "", option=option, then=rival.label)


def _open_for(session: Session, rival: Rival) -> Judgement | None:
    ledger = ledger_of(session.catalog.version, rival.dataset or "")
    if rival.request and ledger and any(e.taken is None for e in ledger.judgements.values()):
        try:
            measured(session, rival.request)
        except Doubt as doubt:
            return ledger.judgements.get(doubt.id)
        except Refusal:
            return None
    return None
