"""What to say when a message is about Factdesk or its last answer, and asks for no figure."""

import re
from collections.abc import Sequence

from bot.handlers.offers import Note, folded
from mcp_server.types import Answer, Coverage, Submission

ASKING = re.compile(
    r"(help( me)?|hi|hello|hey|coverage|what (can|do) (you|i) (do|ask( you)?( about)?|know|have)"
    r"|(what|which) (kinds? of )?(data ?(sets?)?|years|subjects|topics) "
    r"((do you|have you) (have|got|cover)( loaded)?|(is|are) (loaded|available|there)))?"
)
CITING = re.compile(
    r"\b(cite|citation|attribut(e|ion)|(what s|what is|whats) (the|your) source|comes? from)\b"
)
DOWNLOADING = re.compile(r"\b(spreadsheet|csv|excel|xlsx|download|export)\b")
# All that such a request says beside that. Any other word may ask for something new.
ABOUT_THE_LAST = re.compile(
    r"(\b(a|all|an|and|as|can|could|d|data|do|does|file|for|get|give|great|have|how|i|in|is|it|like"
    r"|me|my|need|numbers?|of|ok|piece|please|print|rows|s|send|should|so|story|table|thanks|that"
    r"|the|them|these|this|those|to|u|us|want|we|what|whats|where|with|would|you)\b| )*"
)


def is_wanted(question: str) -> bool:
    return ASKING.fullmatch(folded(question)) is not None


def about_the_last(question: str, earlier: Sequence[Answer]) -> Note | None:
    """How to cite the last answer that had figures, or where to download its rows."""
    words = folded(question)
    others = DOWNLOADING.sub("", CITING.sub("", words))
    last = next((each for each in reversed(earlier) if each.figures), None)
    if not last or others == words or not ABOUT_THE_LAST.fullmatch(others):
        return None
    site, lines = last.trace_url.partition("/traces/")[0], []
    if CITING.search(words):
        lines += [last.source_line, f"Method: {site}/steps/{last.answer_id}/export.txt"]
    if DOWNLOADING.search(words):
        suffix = "csv" if "csv" in words else "xlsx"
        results = dict.fromkeys(each.result_id for each in last.figures)
        lines += [
            f"The rows, with their sources: {site}/steps/{id}/export.{suffix}" for id in results
        ]
    return Note("\n".join(lines))


def overview(coverage: Coverage) -> Submission:
    if not coverage.subjects:
        return Submission(
            status="declined", text="No data is loaded. See `factdesk ingest --help`."
        )
    examples = coverage.examples
    lines = [
        "I answer with figures, sources and a trace that an editor can check. I have:",
        *(f"• {subject.title}: {subject.periods}" for subject in coverage.subjects),
        f"Ask in plain words, and follow up in the same thread.{' For example:' * bool(examples)}",
        *(f"• {example}" for example in examples),
        "Ask “what’s the story in…?” for a memo of leads, or paste a paragraph to have it checked.",
    ]
    return Submission(text="\n".join(lines))
