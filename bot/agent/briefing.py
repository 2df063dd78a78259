"""What a model is told of a thread: the turns that a question needs, and an index of the rest."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from textwrap import shorten, wrap
from typing import Any

from bot.agent import tool_replies
from bot.tools import Tools
from mcp_server.state.traces import Step
from mcp_server.types import LONGEST_QUESTION, Answer, Reading, Refusal

INDEXED_TURNS = 30
RECALLED_TURNS = 2  # besides the last
MAX_RESULTS = 6
CITED = re.compile(r"\{(r\d+)[.\[]")
RECALLED_CHARACTERS = 600  # of each text

Steps = Callable[[str], Step | None]  # a trace's results, by name or id


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer
    results: Sequence[str] = ()  # the names of those that it cites

    @property
    def words(self) -> set[str]:
        return _words(f"{self.question} {self.answer.restated or ''} {self.answer.text}")


def exchanges(steps: Sequence[Step]) -> list[Exchange]:
    return [
        Exchange(
            asked.content["text"],
            Answer.model_validate(answered.content["answer"]),
            [*dict.fromkeys(CITED.findall(answered.content["arguments"].get("text", "")))],
        )
        for asked, answered in pairwise(steps)
        if (asked.kind, answered.kind) == ("question", "answer")
    ]


async def search(tools: Tools, message: str) -> dict[str, Any]:
    """A long draft is searched in pieces, for the names in all of it."""
    pieces = [message] if len(message) <= LONGEST_QUESTION else wrap(message, LONGEST_QUESTION)
    replies = [
        (await tools.use("search_catalog", query=each)).structured_content for each in pieces
    ]
    named = {each["id"]: each for reply in replies for each in reply["entities"]}
    return dict(replies[0]) | {"entities": [*named.values()]}


async def brief(
    tools: Tools, message: str, found: dict[str, Any], thread: Sequence[Exchange], steps: Steps
) -> str:
    """`found` is what `search` gave for the message."""
    needed = _needed(message, thread)
    others = [_index_line(turn) for turn in thread[-INDEXED_TURNS:] if turn not in needed]
    plans = await asyncio.to_thread(_plans, needed, steps)
    # What a follow-up keeps of the thread is the model's to say: code can misread it in full.
    ready = "" if thread else await _run_ahead(tools, Reading.model_validate(found["reading"]))
    return tagged(
        today=date.today().isoformat(),
        other_turns="\n".join(others),
        relevant_turns="\n\n".join(_told(turn, last=turn is thread[-1]) for turn in needed),
        their_results="\n".join(plans),
        found=tool_replies.of_hits(found, names_only=bool(ready)),
        already_run=ready,
        message=message,
    )


async def _run_ahead(tools: Tools, reading: Reading) -> str:
    """Only a reading that accounts for every word is passed on. A partial one would mislead."""
    if not reading.request or reading.unexplained or reading.ask or reading.obstacle:
        return ""
    try:
        result = await tools.measure(reading.request)
    except Refusal:
        return ""
    request = reading.request.model_dump_json(exclude_defaults=True)
    assumed = [f"Assumed in reading it: {each}" for each in reading.assumptions]
    return "\n".join([f"query_measure {request}", tool_replies.of_result(result), *assumed])


def tagged(**sections: str) -> str:
    return "\n".join(f"<{tag}>\n{text}\n</{tag}>" for tag, text in sections.items() if text)


def _needed(question: str, thread: Sequence[Exchange]) -> list[Exchange]:
    """The last turn, the questions still open before it, and those that the question points at."""
    chosen = set(range(len(thread))[-1:])
    while chosen and min(chosen) > 0 and thread[min(chosen) - 1].answer.status == "clarify":
        chosen.add(min(chosen) - 1)
    shared = [turn.words & _words(question) for turn in thread]
    seen_in = Counter(word for words in shared for word in words)
    # "The Texas one": a word points at a turn when few other turns have it.
    rare = max(2, len(thread) // 4)
    scores = [sum(1 / seen_in[word] for word in words if seen_in[word] <= rare) for words in shared]
    pointed_at = sorted(
        (n for n, score in enumerate(scores) if score), key=lambda n: (scores[n], n)
    )
    return [thread[n] for n in sorted(chosen.union(pointed_at[-RECALLED_TURNS:]))]


def _plans(turns: Sequence[Exchange], steps: Steps) -> list[str]:
    """Of the results that the turns cite, then of those that they were built on."""
    wanted = [name for turn in reversed(turns) for name in turn.results]
    texts: dict[str, str] = {}
    while wanted and len(texts) < MAX_RESULTS:
        if (step := steps(wanted.pop(0))) and step.id not in texts:
            texts[step.id] = tool_replies.of_plan(step.name or step.id, step.content)
            wanted += step.inputs
    return list(texts.values())


def _told(turn: Exchange, *, last: bool) -> str:
    """An older answer goes by its results, whose plans come with it."""
    answer = turn.answer
    said = _short(answer.text) if last or not turn.results else f"see {', '.join(turn.results)}"
    lines = [
        f"Reporter: {_short(turn.question)}",
        *([f"Read as: {answer.restated}"] if answer.restated else []),
        f"You ({answer.status}): {said}",
        *(f"Option: {option}" for option in answer.options),
    ]
    return "\n".join(lines)


def _short(text: str) -> str:
    return shorten(text, RECALLED_CHARACTERS, placeholder="…")


def _index_line(turn: Exchange) -> str:
    question = shorten(turn.answer.restated or turn.question, 110, placeholder="…")
    return f"{question} -> {', '.join(turn.results[:2]) or turn.answer.status}"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))
