"""What a model is told of a thread: the turns that a question needs, and an index of the rest."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from textwrap import shorten

from bot.tools import Tools, text_of
from mcp_server.state.traces import Step
from mcp_server.types import Answer, Result

INDEXED_TURNS = 30
RECALLED_TURNS = 2  # besides the last
MAX_RESULTS = 6
MAX_ROWS = 15


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer

    @property
    def result_ids(self) -> list[str]:
        return list(dict.fromkeys(figure.result_id for figure in self.answer.figures))

    @property
    def words(self) -> set[str]:
        return _words(f"{self.question} {self.answer.restated or ''} {self.answer.text}")


def exchanges(steps: Sequence[Step]) -> list[Exchange]:
    return [
        Exchange(asked.content["text"], Answer.model_validate(answered.content["answer"]))
        for asked, answered in pairwise(steps)
        if (asked.kind, answered.kind) == ("question", "answer")
    ]


async def brief(tools: Tools, question: str, found: str, thread: Sequence[Exchange]) -> str:
    needed = _needed(question, thread)
    others = [_index_line(turn) for turn in thread[-INDEXED_TURNS:] if turn not in needed]
    return tagged(
        today=date.today().isoformat(),
        other_turns="\n".join(others),
        relevant_turns="\n\n".join(map(_in_full, needed)),
        their_results="\n".join(await _results(tools, needed)),
        search_catalog=found,
        question=question,
    )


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


async def _results(tools: Tools, turns: Sequence[Exchange]) -> list[str]:
    """The results that the turns cite, then those that they were built on."""
    wanted = [result_id for turn in reversed(turns) for result_id in turn.result_ids]
    texts: dict[str, str] = {}
    while wanted and len(texts) < MAX_RESULTS:
        if (result_id := wanted.pop(0)) not in texts:
            reply = await tools.use("get_result", result_id=result_id, limit=MAX_ROWS)
            texts[result_id] = text_of(reply)
            wanted += Result.model_validate(reply.structured_content).inputs
    return list(texts.values())


def _in_full(turn: Exchange) -> str:
    answer = turn.answer
    lines = [
        f"Reporter: {turn.question}",
        *([f"Read as: {answer.restated}"] if answer.restated else []),
        f"You ({answer.status}): {answer.text}",
        *(f"Option: {option}" for option in answer.options),
        *(f"Assumed: {assumption}" for assumption in answer.assumptions),
    ]
    return "\n".join(lines)


def _index_line(turn: Exchange) -> str:
    question = shorten(turn.answer.restated or turn.question, 110, placeholder="…")
    return f"{question} -> {', '.join(turn.result_ids[:2]) or turn.answer.status}"


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))
