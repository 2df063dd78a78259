"""What to say to "help" and "what data do you have?"."""

import re

from mcp_server.types import Coverage, Submission

ASKING = re.compile(
    r"(help( me)?|hi|hello|hey|coverage|what (can|do) (you|i) (do|ask( you)?( about)?|know|have)"
    r"|(what|which) (kinds? of )?(data ?(sets?)?|years|subjects|topics) "
    r"((do you|have you) (have|got|cover)( loaded)?|(is|are) (loaded|available|there)))?"
)


def is_wanted(question: str) -> bool:
    return ASKING.fullmatch(" ".join(re.findall(r"\w+", question.casefold()))) is not None


def overview(coverage: Coverage) -> Submission:
    if not coverage.subjects:
        return Submission(status="declined", text="No data is loaded. Run `factdesk ingest ipeds`.")
    examples = coverage.examples
    lines = [
        "I answer with figures, sources and a trace that an editor can check. I have:",
        *(f"• {subject.title}: {subject.periods}" for subject in coverage.subjects),
        f"Ask in plain words, and follow up in the same thread.{' For example:' * bool(examples)}",
        *(f"• {example}" for example in examples),
        "Ask “what’s the story in…?” for a memo of leads, or paste a paragraph to have it checked.",
    ]
    return Submission(text="\n".join(lines))
