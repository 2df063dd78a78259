"""Where the likeliest offer depends on an open question about a file, one click settles both."""

from catalog.errors import Doubt, Refusal
from catalog.sources.files.ledger import ledger_of
from catalog.types import Judgement, Reading, Rival
from mcp_server.session import Session
from mcp_server.tools.queries import measured
from mcp_server.types import Answer, Offer


def ask_both(session: Session, reading: Reading, answer: Answer) -> None:
    """The question's choices take the place of that offer, and each then runs its plan."""
    first, *others = reading.rivals
    if answer.options[:1] != [first.label] or not (judgement := _open_for(session, first)):
        return
    answer.offers = {
        words: Offer(
            kind="judgement",
            target=first.dataset or "",
            option=f"{judgement.id}={choice}",
            then=first.label,
        )
        for choice, words in judgement.choices.items()
    }
    answer.options[:1] = answer.offers
    reading.rivals = [first] * len(answer.offers) + others  # so that each keeps its number
    left_out = answer.text.rpartition(". ")[0]
    lines = [
        left_out and f"{left_out}.",
        f"I take you to mean: {first.label}.",
        judgement.question,
        "The figure depends on it, so I will keep your reply with the data.",
        "Or pick another reading." * bool(others),
    ]
    answer.text = " ".join(filter(None, lines))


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
