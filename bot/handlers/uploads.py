"""Files that come with a message: a draft to check, or data for that conversation alone."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from bot.handlers import drafts
from bot.handlers.documents import DRAFTS, UNREADABLE, File, text_in
from bot.handlers.offers import Note
from bot.tools import Tools
from mcp_server.types import FactdeskError, FileOptions, LoadReport, Offer, Refusal

MAX_COLUMNS = 25
MAX_TABLES = 5
MAX_DOUBTS = 5
# A phone or a Mac turns two hyphens into a dash, and curls quotation marks.
OPTION = re.compile(
    r"`?(?:--|[–—])(sheet|header-rows|dates|decimal|text|blank)[ =]"
    r"""(?:["“]([^"”]*)["”]|([^\s`]+))`?"""
    r"|`?(?:--|[–—])replace\b`?"
)
ASKING = re.compile(
    r"(which|what|what['’]s|how|who|where|top|rank|list|compare|total|average)\b", re.I
)
AGAIN = "Drop the file again, with any option in the same message."
CHANGES = {"Share with the newsroom": "share", "Remove this data": "remove"}


def options_in(text: str) -> FileOptions:
    """The options of `factdesk ingest files` in a message."""
    given = defaultdict(list)
    for name, quoted, bare in OPTION.findall(text):
        given[name.replace("-", "_") or "replace"].append(quoted or bare or "true")
    fields = {name: each if name in ("text", "blank") else each[-1] for name, each in given.items()}
    try:
        return FileOptions.model_validate(fields)
    except ValidationError as error:
        option = str(error.errors()[0]["loc"][0]).replace("_", "-")
        forms = "--header-rows 2-4, --dates mdy, --dates dmy, --decimal . or --decimal ,"
        raise Refusal(f"I could not read --{option}. Write it like {forms}") from None


def is_a_question(text: str) -> bool:
    return ASKING.match(text) is not None


def question_beside(text: str, files: Sequence[File]) -> str:
    """What a message asks of the data that it brings, for a turn of its own after the loading."""
    rest = OPTION.sub("", text).strip()
    return rest if is_a_question(rest) and not all(_is_prose(file, text) for file in files) else ""


def draft_in(text: str, files: Sequence[File]) -> str | None:
    """None if any of the files may hold a table."""
    if not all(_is_prose(file, text) for file in files):
        return None
    return "\n\n".join(map(text_in, files))


async def load(tools: Tools, text: str, files: Sequence[File]) -> Note:
    prose = [file for file in files if _is_prose(file, text)]
    tables = [file for file in files if file not in prose]
    try:
        result = await tools.outside_the_trace().use(
            "add_files",
            files=[(file.name, base64.b64encode(file.content).decode()) for file in tables],
            options=options_in(text).model_dump(),
        )
    except FactdeskError as error:
        raise Refusal(f"{error}\n{AGAIN}" if " --" in str(error) else str(error)) from None
    report = LoadReport.model_validate(result.structured_content)
    loaded, owner = "Replaced" if report.replaced else "Loaded", tools.caller.name
    reach = "this thread" if tools.caller.conversation else f"{owner}'s private questions"
    opening = f"{loaded} {report.dataset}, for {reach} alone until {owner} shares it."
    unread = [f"I did not read {file.name}. Send a draft on its own." for file in prose]
    return Note(
        "\n".join([opening, *_profiles(report)]),
        {k: Offer(kind="dataset", target=report.dataset, option=v) for k, v in CHANGES.items()},
        [*unread, *report.notes],
    )


def _is_prose(file: File, message: str) -> bool:
    """A .txt may be either. It is a draft if the message says so, or if it reads as one."""
    if file.suffix != ".txt":
        return file.suffix in (*DRAFTS, *UNREADABLE)
    if len(file.content) > drafts.MAX_BYTES:
        return False
    return drafts.is_asked_for(message) or drafts.looks_pasted(text_in(file).strip())


def _profiles(report: LoadReport) -> Iterator[str]:
    for table in report.tables[:MAX_TABLES]:
        yield f"\n{table.name}: {' '.join(table.taken_as)}"
        columns = [f"• {name}: {summary}" for name, summary in table.columns.items()]
        yield from columns[: (shown := MAX_COLUMNS // min(len(report.tables), MAX_TABLES))]
        if len(columns) > shown:
            yield f"• and {len(columns) - shown:,} more columns"
    if len(report.tables) > MAX_TABLES:
        yield f"\nThere are {len(report.tables) - MAX_TABLES:,} more tables."
    if report.doubts:
        yield "\nI will ask these when a figure depends on them:"
        yield from (f"• {each.question}" for each in report.doubts[:MAX_DOUBTS])
