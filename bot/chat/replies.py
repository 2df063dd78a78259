"""A reply, laid out once and cut to a size that both services take. All its text is plain."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pydantic import BaseModel, ConfigDict

from bot.chat.events import VERDICTS, Action
from bot.handlers.offers import offers_of
from mcp_server.access import Caller
from mcp_server.types import MAX_FOLLOW_UPS, Answer, PrintedTable

MAX_TEXT = 6000
MAX_SMALL_PRINT = 2500
MAX_LABEL = 75
MAX_CHOICE = 900  # even escaped, it fits a Slack button's value
MAX_BUTTONS = 20
MAX_ROWS, MAX_COLUMNS, MAX_CELL = 15, 8, 60
NO_CHART = "The chart could not be shown here. It is in the trace."
SEE_TRACE = " (The rest is in the trace.)"


class Button(BaseModel):
    label: str
    action: Action


class Image(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    title: str
    alt_text: str
    png: bytes


class Table(BaseModel):
    rows: list[list[str]]  # the header first
    numeric: list[bool]
    caption: str


class Reply(BaseModel):
    """Its fields are in the order in which they are shown."""

    preface: str = ""
    text: str
    figures: list[tuple[int, int]] = []  # where they start and end in the text
    options: list[Button] = []
    images: list[Image] = []
    table: Table | None = None  # shown only in place of a chart
    caveats: str = ""
    source: str = ""
    assumptions: str = ""
    link: str | None = None
    link_label: str = "Open the trace"
    alternatives: list[Button] = []
    tools: list[Button] = []  # behind one menu

    @property
    def small_print(self) -> str:
        return clip(f"{self.source} {self.assumptions}".strip(), MAX_SMALL_PRINT, SEE_TRACE)

    def runs(self) -> Iterator[tuple[str, bool]]:
        """The text in pieces, each with whether it is a figure."""
        edges = [0, *(edge for span in self.figures for edge in span), len(self.text)]
        for number, (start, end) in enumerate(pairwise(edges)):
            if start < end:
                yield self.text[start:end], number % 2 == 1

    def without_images(self) -> "Reply":
        if not self.images:
            return self
        return self.model_copy(update={"images": [], "caveats": _lines(self.caveats, NO_CHART)})

    def simplified(self) -> "Reply":
        """For after an outage, in case it was the chart or the table that kept failing."""
        preface = "This is late and short, because the chat service kept failing."
        text = self.as_text(MAX_TEXT)
        return Reply(preface=preface, text=text, link=self.link, link_label=self.link_label)

    def as_text(self, limit: int) -> str:
        """For when a service takes nothing richer. A long answer never crowds out its caveats."""
        options = (f"• {button.action.text}" for button in self.options if button.action.text)
        elsewhere = "The chart or table is in the trace." if self.images or self.table else ""
        body = clip(_lines(self.preface, self.text, *options), limit // 2, SEE_TRACE)
        text = _lines(body, elsewhere, self.caveats, self.small_print)
        return clip(text, limit, SEE_TRACE)


def present(answer: Answer, caller: Caller, chosen: str = "") -> Reply:
    asking = [option for option in answer.options if not _acts_alone(answer, option)]
    text = clip(_lines(answer.text, *_spelled_out(asking)), MAX_TEXT, SEE_TRACE)
    preface = _lines(
        chosen and f"{caller.name} chose: {chosen}",
        answer.restated and f"Read as: {answer.restated}",
    )
    reply = Reply(
        preface=clip(preface, MAX_SMALL_PRINT),
        text=text,
        figures=_spans(answer, text),
        options=[*_offers(answer), *_choices(asking)][:MAX_BUTTONS],
        images=[Image.model_validate(dict(picture)) for picture in answer.pictures],
        table=answer.table and _table(answer.table),
        caveats=_small_print([f"⚠ {warning}" for warning in answer.warnings]),
        assumptions=_small_print([answer.small_print]),
        source=_small_print([answer.source_line]),
        link=_link(answer),
        tools=_tools(answer),
        alternatives=_choices(answer.alternatives[:MAX_FOLLOW_UPS]),
    )
    return reply if all(image.png for image in reply.images) else reply.without_images()


def clip(text: str, limit: int, note: str = "") -> str:
    """Shorten text, never inside a number: half of a figure is a wrong figure."""
    if len(text) <= limit:
        return text
    room = limit - len(note) - 1
    kept = text[:room] if text[room].isspace() else re.sub(r"\S{1,40}\Z", "", text[:room])
    return f"{kept.rstrip()}…{note}"


def unlinked(text: str) -> str:
    """A word joiner keeps an address from becoming a link, and so from being unfurled."""
    return text.replace("://", ":\u2060//")


def _link(answer: Answer) -> str:
    """To this very answer: the page opens on the thread's newest."""
    page = answer.trace_url.partition("#")[0]
    return f"{page}#{answer.answer_id}" if answer.answer_id else page


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))


def _small_print(lines: Sequence[str]) -> str:
    return clip(_lines(*lines), MAX_SMALL_PRINT, SEE_TRACE)


def _spans(answer: Answer, text: str) -> list[tuple[int, int]]:
    shown = (figure for figure in answer.figures if text.startswith(figure.text, figure.start))
    return sorted({(figure.start, figure.start + len(figure.text)) for figure in shown})


def _labels(texts: Sequence[str]) -> list[str]:
    """Numbered when any is too long for a button, since two may then begin alike."""
    if all(len(text) <= MAX_LABEL for text in texts):
        return list(texts)
    return [f"{number}. {text}" for number, text in enumerate(texts, 1)]


def _spelled_out(options: list[str]) -> list[str]:
    labels = _labels(options)
    return labels if labels != options else []


def _choices(texts: Sequence[str]) -> list[Button]:
    return [
        Button(label=clip(label, MAX_LABEL), action=Action(kind="choice", text=text))
        for label, text in zip(_labels(texts), texts, strict=True)
        if text.strip() and len(text) <= MAX_CHOICE
    ]


def _acts_alone(answer: Answer, option: str) -> bool:
    """A reply to a doubt takes a turn, so that it is in the trace and its question is answered."""
    return option in answer.offers and answer.offers[option].kind != "judgement"


def _offers(answer: Answer) -> list[Button]:
    return [
        Button(label=clip(label, MAX_LABEL), action=Action(**offer.model_dump(exclude={"then"})))
        for label, offer in offers_of(answer).items()
        if _acts_alone(answer, label)
    ]


def _tools(answer: Answer) -> list[Button]:
    cited = answer.table or next(iter(answer.figures), None)
    if not (cited and answer.answer_id):
        return []
    reviews = [Action(kind="review", target=answer.answer_id, option=word) for word in VERDICTS]
    return [
        Button(label="Get the CSV", action=Action(kind="csv", target=cited.result_id)),
        *(Button(label=review.option.capitalize(), action=review) for review in reviews),
    ]


def _table(table: PrintedTable) -> Table:
    rows = [row[:MAX_COLUMNS] for row in [table.header, *table.rows[:MAX_ROWS]]]
    sizes = {
        "rows": (len(rows) - 1, table.row_count),
        "columns": (len(rows[0]), len(table.header)),
    }
    cuts = [
        f"{shown} of {total:,} {name}" for name, (shown, total) in sizes.items() if shown < total
    ]
    return Table(
        rows=[[clip(cell.strip(), MAX_CELL) or "–" for cell in row] for row in rows],
        numeric=table.numeric[:MAX_COLUMNS],
        caption=f"The first {' and '.join(cuts)}. The rest is in the trace." if cuts else "",
    )
