"""A reply as an Adaptive Card. Text goes only into TextRuns, which are not read as Markdown."""

import base64
from collections.abc import Sequence

from microsoft_teams.api.activities.message import MessageActivityInput
from microsoft_teams.api.models.attachment import Attachment

from bot.chat.events import Action
from bot.chat.replies import MAX_TEXT, Button, Image, Reply, Table, clip, unlinked
from bot.chat.reviews import MAX_COMMENT
from bot.chat.service import WORKING
from bot.teams.api import Json
from bot.tools import Progress

MAX_ACTIONS = 6  # in one set
MAX_STEPS = 8
MARKS = {"in_progress": "…", "complete": "✓", "error": "✗"}
SMALL: Json = {"size": "Small", "isSubtle": True}


def rich(reply: Reply) -> MessageActivityInput:
    menu = [_button(tool) | {"mode": "secondary"} for tool in reply.tools]
    runs = [_run(text, weight="Bolder" if bold else "Default") for text, bold in reply.runs()]
    body = [
        *_lines(reply.preface, **SMALL),
        {"type": "RichTextBlock", "inlines": runs},
        *_rows([*map(_button, reply.options)]),
        *map(_image, reply.images),
        *(_table(reply.table) if reply.table and not reply.images else []),
        *_lines(reply.caveats),
        *_small_print(reply),
        *_rows([*map(_button, reply.alternatives), *menu]),
    ]
    return _message(body, summary=clip(reply.text, 200))


def bare(reply: Reply) -> MessageActivityInput:
    text = unlinked(reply.as_text(MAX_TEXT))
    link = f"\n{reply.link_label}: {reply.link}" if reply.link else ""
    return MessageActivityInput(text=text + link, text_format="plain")


def working(steps: Sequence[Progress]) -> MessageActivityInput:
    done = "\n".join(f"{MARKS[step.status]} {step.title}" for step in steps[-MAX_STEPS:])
    stop = _button(Button(label="Stop", action=Action(kind="stop")))
    return _message([*_lines(WORKING), *_lines(done, **SMALL), *_rows([stop])], summary=WORKING)


def _message(body: list[Json], summary: str) -> MessageActivityInput:
    card = {"type": "AdaptiveCard", "version": "1.5", "body": body, "msteams": {"width": "full"}}
    attachment = Attachment(content_type="application/vnd.microsoft.card.adaptive", content=card)
    return MessageActivityInput(attachments=[attachment], summary=summary)


def _run(text: str, **style: object) -> Json:
    """The word joiner keeps {{DATE(...)}} from being evaluated."""
    return {"type": "TextRun", "text": text.replace("{{", "{\u2060{"), **style}


def _lines(text: str, **style: object) -> list[Json]:
    return [{"type": "RichTextBlock", "inlines": [_run(text, **style)]}] if text else []


def _small_print(reply: Reply) -> list[Json]:
    runs = [_run(f"{reply.small_print} ", **SMALL)] if reply.small_print else []
    if reply.link:
        opening = {"type": "Action.OpenUrl", "title": reply.link_label, "url": reply.link}
        runs.append(_run(reply.link_label, size="Small", selectAction=opening))
    return [{"type": "RichTextBlock", "inlines": runs}] if runs else []


def _image(image: Image) -> Json:
    url = f"data:image/png;base64,{base64.b64encode(image.png).decode()}"
    alt_text = clip(image.alt_text, 2000)
    return {"type": "Image", "url": url, "altText": alt_text, "msTeams": {"allowExpand": True}}


def _table(table: Table) -> list[Json]:
    columns = [
        {"width": 1, "horizontalCellContentAlignment": "Right"} if numeric else {"width": 2}
        for numeric in table.numeric
    ]
    rows = [
        {
            "type": "TableRow",
            "cells": [{"type": "TableCell", "items": _lines(text)} for text in row],
        }
        for row in table.rows
    ]
    return [{"type": "Table", "columns": columns, "rows": rows}, *_lines(table.caption, **SMALL)]


def _rows(actions: list[Json]) -> list[Json]:
    starts = range(0, len(actions), MAX_ACTIONS)
    return [{"type": "ActionSet", "actions": actions[at : at + MAX_ACTIONS]} for at in starts]


def _button(button: Button) -> Json:
    data = {"factdesk": button.action.model_dump(exclude_defaults=True)}
    submit = {"type": "Action.Submit", "title": button.label, "data": data}
    if not button.action.takes_a_comment:
        return submit | {"associatedInputs": "none"}
    field = {"type": "Input.Text", "id": "comment", "label": "What is wrong?", "isMultiline": True}
    form = {
        "type": "AdaptiveCard",
        "body": [field | {"maxLength": MAX_COMMENT}],
        "actions": [submit | {"title": "Record"}],
    }
    return {"type": "Action.ShowCard", "title": button.label, "card": form}
