"""Questions about how a newsroom's own file is to be read, put to a person in code's own words."""

import re

from pydantic import TypeAdapter

from bot.handlers.offers import Note, folded
from bot.tools import Doubted, Tools
from mcp_server.types import Judgement, Offer

MAX_LISTED = 12
LISTING = re.compile(
    r"((list|show)( me)? )?(the |your )?readings|how did you read (the|this|my) (file|data|table)"
)


def question_about(raised: BaseExceptionGroup[Doubted], asked: str) -> Note:
    """`asked` is answered once the person has replied."""
    doubt = raised.exceptions[0]
    if isinstance(doubt, BaseExceptionGroup):
        return question_about(doubt, asked)
    judgement = doubt.judgement
    proposed = judgement.choices.get(judgement.proposed or "")
    lines = [
        judgement.question,
        "The figure depends on it, so I will keep your reply with the data.",
    ]
    lines += [f"The model's view: {proposed}."] * bool(proposed)
    return Note(" ".join(lines), _offers(doubt.dataset, judgement, asked))


def are_wanted(text: str) -> bool:
    return LISTING.fullmatch(folded(text)) is not None


async def listing(tools: Tools) -> Note:
    """What people have said comes first, since it is what they most often want to change."""
    reply = await tools.outside_the_trace().use("list_judgements")
    kept = TypeAdapter(dict[str, list[Judgement]]).validate_python(reply.structured_content)
    pairs = [(dataset, each) for dataset, own in kept.items() for each in own]
    pairs.sort(key=lambda pair: (not pair[1].confirmed_by, pair[1].taken is not None))
    if not pairs:
        return Note("No file here could be read in more than one way.")
    lines = [f"• {dataset}: {each.words}" for dataset, each in pairs[:MAX_LISTED]]
    lines += ["`factdesk datasets readings NAME` lists the rest."] * (len(pairs) > MAX_LISTED)
    offers: dict[str, Offer] = {}
    for dataset, each in pairs[:MAX_LISTED]:
        for words, offer in _offers(dataset, each).items():
            offers[f"{words} ({dataset})" if kept.keys() - {dataset} else words] = offer
    return Note("\n".join(lines), offers)


def _offers(dataset: str, judgement: Judgement, then: str = "") -> dict[str, Offer]:
    return {
        words: Offer(kind="judgement", target=dataset, option=f"{judgement.id}={choice}", then=then)
        for choice, words in judgement.choices.items()
        if choice != judgement.taken
    }
