"""Options that act and do not ask. Each does the same whether clicked or typed, and is safe to
repeat."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.tools import Tools, text_of
from mcp_server.access import Caller
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Item, Knowledge, Scope
from mcp_server.state.traces import Step, Traces
from mcp_server.types import Answer, Offer, Refusal

MAX_LISTED = 20
LISTING = re.compile(
    r"((list|show)( me)? )?(my |our |the )?(preferences|glossary)|what do you remember"
)
YES = re.compile(r"(y|yes|yeah|yep|ok|okay|sure)( please| thanks)?")
NO = re.compile(r"(n|no|nope)( thanks)?")


@dataclass(frozen=True)
class Note:
    """An answer that cites no data."""

    text: str
    offers: dict[str, Offer] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    then: str = ""  # a question to answer next


def asks_for_preferences(text: str) -> bool:
    return LISTING.fullmatch(folded(text)) is not None


def is_yes_or_no(text: str) -> bool:
    return bool(YES.fullmatch(folded(text)) or NO.fullmatch(folded(text)))


def folded(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def offers_of(answer: Answer) -> dict[str, Offer]:
    return {
        label: offer.model_copy(update={"target": offer.target or answer.answer_id or ""})
        for label, offer in answer.offers.items()
    }


def answer_in(step: Step) -> Answer:
    return Answer.model_validate(step.content["answer"] | {"answer_id": step.id})


class Offers:
    def __init__(self, database: Database, tools: Tools) -> None:
        self.traces = Traces(database)
        self.knowledge = Knowledge(database)
        self.tools = tools
        self.caller = tools.caller

    async def reply_to(self, text: str, earlier: Sequence[Answer]) -> Note | None:
        """None unless the text is about preferences, or takes up an offer."""
        if asks_for_preferences(text):
            return await asyncio.to_thread(self._preferences)
        if earlier and earlier[-1].proposal and NO.fullmatch(folded(text)):
            return Note("I will not remember it.")
        offer = _chosen(folded(text), earlier)
        return Note(await self.take(offer), then=offer.then) if offer else None

    async def take(self, offer: Offer) -> str:
        if offer.kind == "dataset":
            change = {"dataset": offer.target, "change": offer.option}
            return text_of(await self.tools.outside_the_trace().use("change_dataset", **change))
        if offer.kind == "judgement":
            id, _, choice = offer.option.rpartition("=")
            reply = {"dataset": offer.target, "id": id, "choice": choice}
            return text_of(await self.tools.outside_the_trace().use("confirm_judgement", **reply))
        act = self._remember if offer.kind == "remember" else self._forget
        return await asyncio.to_thread(act, offer)

    def _remember(self, offer: Offer) -> str:
        trace, step = self.traces.open_step(self.caller, offer.target)
        term = answer_in(step).proposal
        if term is None:
            raise Refusal("That answer proposed nothing to remember.")
        scope: Scope = TypeAdapter(Scope).validate_python(offer.option)
        item = self.knowledge.remember(self.caller, term, scope, trace)
        return f"Remembered {self._describe(item)}\nSay “preferences” to list or remove it."

    def _forget(self, offer: Offer) -> str:
        return f"Removed {self._describe(self.knowledge.remove(self.caller, offer.target))}"

    def _preferences(self) -> Note:
        items = [item for item in self.knowledge.items(self.caller, "term") if item.approved_at]
        items = [item for item in items if not _is_private_here(item, self.caller)]
        if not items:
            return Note(
                "I have no preferences for you here. Tell me one, such as what your peer group "
                "is, and then confirm it."
            )
        listed = list(enumerate(items[-MAX_LISTED:], 1))
        cut = [f"The newest {MAX_LISTED} of {len(items)}:"] if items[MAX_LISTED:] else []
        return Note(
            "\n".join([*cut, *(f"{n}. Kept {self._describe(item)}" for n, item in listed)]),
            {f"Remove {n}: {i.content.name}": Offer(kind="forget", target=i.id) for n, i in listed},
        )

    def _describe(self, item: Item) -> str:
        holder = {"person": self.caller.name, "channel": "this channel", "newsroom": "the newsroom"}
        return f"for {holder[item.scope]}: {item.text}"


def _chosen(words: str, earlier: Sequence[Answer]) -> Offer | None:
    """A number or a "yes" is a reply to the last answer. An older offer needs its own words."""
    for answer in reversed(earlier):
        offers = offers_of(answer)
        for number, label in enumerate(dict.fromkeys([*answer.options, *offers]), 1):
            if not (offer := offers.get(label)):
                continue
            briefly = words == str(number) or (
                number == 1 and (answer.proposal or offer.then) and YES.fullmatch(words)
            )
            if words == folded(label) or (briefly and answer is earlier[-1]):
                return offer
    return None


def _is_private_here(item: Item, caller: Caller) -> bool:
    """What a person kept for themselves elsewhere is not listed where others read."""
    return item.scope == "person" and caller.channel not in (None, item.access.channel)
