"""Checking a draft: which turns are one, and the answer that the server's verdicts make."""

import re
from pathlib import Path

from bot.handlers.documents import MAX_UNPACKED, File, text_in
from bot.tools import Tools
from mcp_server.types import LONGEST_DRAFT, Answer, DraftCheck, Refusal, Submission

PREFIX = "Check this draft:"
REQUEST = re.compile(
    r"\s*(?:(?:please|can you|could you) )?(?:fact[- ]?)?(?:check|verify)"
    r"(?: (?:this|my|the|these))?(?: (?:draft|copy|paragraph|graf|sentence|story|figures|claims?))?"
    r"(?:, please)?\s*[:?\n]\s*(?=\S)|check this draft:",
    re.IGNORECASE,
)
ASKING = re.compile(
    r"\W*(?:how|what|which|who|where|why|is|are|was|were|did|do|does|can|could|list|show|give|tell"
    r"|find|compare|rank|count|name|chart|get|pull|please|i|we|our|my|when|remember|and|only)\b",
    re.IGNORECASE,
)
TELLING = re.compile(
    r"(?<!that )(?<!who )\b(?:\w{3,}ed|was|were|is|are|ha[sd]|have|rose|fell|grew|made|makes?|hit"
    r"|lost|spent|paid|took|stood|came|drew|got|went|costs?)\b"
)
MIN_WORDS = 6
MAX_BYTES = 4 * LONGEST_DRAFT


def offered(text: str) -> str | None:
    """The draft, if the turn asks in so many words to have one checked."""
    request = REQUEST.match(text)
    return text[request.end() :] if request else None


def is_asked_for(text: str) -> bool:
    """Whether the text asks for a check, of something that comes beside it."""
    return offered(f"{text.rstrip('.:? ')}: the draft") is not None


def as_a_question(text: str, draft: str) -> str:
    """What is to be checked and holds no figure is asking for one, unless it is prose."""
    if not draft.strip() or text.lower().startswith(PREFIX.lower()) or looks_pasted(draft):
        raise Refusal("I found no figures to check. Paste text with some, or ask a question.")
    return draft


def looks_pasted(text: str) -> bool:
    """Whole sentences that tell, and do not ask."""
    ends = re.search(r"[.!][\"”’)]*$", text)
    several = len(re.findall(r"\w[.!?][\"”]?\s+[A-Z]", text)) > 2
    asks = (ASKING.match(text) or "?" in text) and not several
    return bool(ends and not asks and TELLING.search(text) and len(text.split()) >= MIN_WORDS)


def read_file(path: Path) -> str:
    if path.stat().st_size > (MAX_UNPACKED if path.suffix.lower() == ".docx" else MAX_BYTES):
        raise _too_long()
    return text_in(File(path.name, path.read_bytes()))


async def check(tools: Tools, draft: str) -> DraftCheck:
    refuse_too_long(draft)
    reply = await tools.use("check_draft", text=draft)
    return DraftCheck.model_validate(reply.structured_content)


async def answer(tools: Tools, checked: DraftCheck) -> Answer:
    report = Submission(
        text=checked.report, headline="", assumptions=checked.assumptions, illustrated=False
    )
    answer = await tools.submit(report)
    answer.claims = checked.claims
    return answer


def refuse_too_long(draft: str) -> None:
    if len(draft) > LONGEST_DRAFT:
        raise _too_long()


def _too_long() -> Refusal:
    return Refusal(f"A draft can have {LONGEST_DRAFT:,} characters. Check this one in parts.")
