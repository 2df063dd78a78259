"""Files dropped in a thread: they become a data set for that conversation alone."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from bot.chat.events import Action, Attachment
from bot.chat.replies import MAX_SMALL_PRINT, MAX_TEXT, Button, Reply, clip
from bot.chat.service import Rejected, Service
from bot.tools import Tools, text_of
from bot.turn import Bot
from mcp_server.access import Caller
from mcp_server.types import FactdeskError, FileOptions, LoadReport, Refusal

MEGABYTE = 1_000_000
MAX_COLUMNS = 25
# A phone or a Mac turns two hyphens into a dash, and curls quotation marks.
OPTION = re.compile(
    r"`?(?:--|[–—])(sheet|header-rows|dates|decimal|text|blank)[ =]"
    r"""(?:["“]([^"”]*)["”]|([^\s`]+))`?"""
)
ASKING = re.compile(
    r"(which|what|what['’]s|how|who|where|top|rank|list|compare|total|average)\b", re.I
)
AGAIN = "Drop the file again, with any option in the same message."


def options_in(text: str) -> tuple[FileOptions, str]:
    """The options of `factdesk ingest files` in a message, and the rest of its words."""
    given = defaultdict(list)
    for name, quoted, bare in OPTION.findall(text):
        given[name.replace("-", "_")].append(quoted or bare)
    fields = {name: each if name in ("text", "blank") else each[-1] for name, each in given.items()}
    try:
        return FileOptions.model_validate(fields), OPTION.sub("", text).strip()
    except ValidationError as error:
        option = str(error.errors()[0]["loc"][0]).replace("_", "-")
        forms = "--header-rows 2-4, --dates mdy, --dates dmy, --decimal . or --decimal ,"
        raise Refusal(f"I could not read --{option}. Write it like {forms}") from None


def is_a_question(text: str) -> bool:
    return ASKING.match(text) is not None


async def load(
    bot: Bot, service: Service, files: Sequence[Attachment], caller: Caller, options: FileOptions
) -> Reply:
    limit = bot.settings.max_file_mb
    if sum(file.size for file in files) > (room := limit * MEGABYTE):
        raise Refusal(f"That is past the limit of {limit:,} MB. Drop a smaller file.")
    contents = []
    for file in files:
        try:
            content = await service.fetch(file, room)
        except Rejected as error:
            raise Refusal(f"I could not fetch {file.name}: {error}.") from error
        room -= len(content)
        contents.append((file.name, base64.b64encode(content).decode()))
    try:
        result = await Tools(bot.client, caller, None).use(
            "add_files", files=contents, options=options.model_dump()
        )
    except FactdeskError as error:
        raise Refusal(f"{error}\n{AGAIN}" if " --" in str(error) else str(error)) from None
    return _reply(LoadReport.model_validate(result.structured_content), caller)


async def change(bot: Bot, caller: Caller, action: Action) -> Reply:
    tools = Tools(bot.client, caller, None)
    return Reply(
        text=text_of(await tools.use("change_dataset", dataset=action.target, change=action.option))
    )


def _reply(report: LoadReport, caller: Caller) -> Reply:
    choices = {"share": "Share with the newsroom", "remove": "Remove this data"}
    loaded = "Replaced" if report.replaced else "Loaded"
    opening = f"{loaded} {report.dataset}, for this thread alone until {caller.name} shares it."
    return Reply(
        text=clip("\n".join([opening, *_profiles(report)]), MAX_TEXT),
        caveats=clip("\n".join(report.notes), MAX_SMALL_PRINT),
        options=[
            Button(label=label, action=Action(kind="dataset", target=report.dataset, option=change))
            for change, label in choices.items()
        ],
    )


def _profiles(report: LoadReport) -> Iterator[str]:
    for table in report.tables:
        yield f"\n{table.name} has {table.rows:,} rows:"
        yield from [f"• {name}: {summary}" for name, summary in table.columns.items()][:MAX_COLUMNS]
        if len(table.columns) > MAX_COLUMNS:
            yield f"• and {len(table.columns) - MAX_COLUMNS:,} more columns"
