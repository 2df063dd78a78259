"""A reply as Block Kit. Text goes only into elements that Slack never parses as markup."""

import html
from collections.abc import Sequence

from bot.chat.replies import Button, Image, Reply, Table, clip, unlinked
from bot.chat.reviews import MAX_COMMENT
from bot.slack.api import Json

MAX_PLAIN = 3500  # Slack advises under 4,000 characters
MAX_NOTIFICATION = 600
LINK = "link"  # the button that messages had before their link was in the small print
COMMENT = "comment"


def rich(reply: Reply, file_ids: Sequence[str], marker: str) -> Json:
    """The arguments of a message. With blocks, `text` is shown in notifications alone."""
    blocks = [
        *_small(reply.preface),
        _sentence(reply) | {"block_id": marker},
        *_row(_buttons(reply.options, "option")),
        *map(_image, reply.images, file_ids),
        *(_table(reply.table) if reply.table and not reply.images else []),
        *([{"type": "section", "text": _plain(reply.caveats)}] if reply.caveats else []),
        *_small(reply.small_print, *_link(reply)),
        *_row(_buttons(reply.alternatives, "alternative") + _menu(reply.tools)),
    ]
    return {"text": escape(clip(reply.text, MAX_NOTIFICATION)), "blocks": blocks, "parse": "none"}


def bare(reply: Reply) -> Json:
    """With no blocks Slack formats the text, except inside a code fence."""
    text = escape(reply.as_text(MAX_PLAIN)).replace("`", "ˋ")
    link = "".join(f"\n{each['text']}" for each in _link(reply))
    return {"text": f"```{clip(text, MAX_PLAIN)}```{link}", "blocks": [], "parse": "none"}


def escape(text: str) -> str:
    return unlinked(html.escape(text, quote=False))


def what_is_wrong(metadata: str) -> Json:
    field = {"type": "plain_text_input", "action_id": COMMENT, "multiline": True}
    return {
        "type": "modal",
        "callback_id": COMMENT,
        "private_metadata": metadata,
        "title": _plain("Mark as wrong"),
        "submit": _plain("Record"),
        "blocks": [
            {
                "type": "input",
                "block_id": COMMENT,
                "label": _plain("What is wrong?"),
                "hint": _plain("This goes on the trace and into the thread, under your name."),
                "element": field | {"max_length": MAX_COMMENT},
            }
        ],
    }


def _plain(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def _small(text: str, *after: Json) -> list[Json]:
    elements = [_plain(text), *after] if text else [*after]
    return [{"type": "context", "elements": elements}] if elements else []


def _sentence(reply: Reply) -> Json:
    runs = [{"type": "text", "text": text, "style": {"bold": bold}} for text, bold in reply.runs()]
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": runs}]}


def _image(image: Image, file_id: str) -> Json:
    alt_text = clip(image.alt_text or image.title, 2000)
    return {"type": "image", "slack_file": {"id": file_id}, "alt_text": alt_text}


def _table(table: Table) -> list[Json]:
    rows = [[{"type": "raw_text", "text": cell} for cell in row] for row in table.rows]
    columns = [{"align": "right"} if numeric else {"is_wrapped": True} for numeric in table.numeric]
    return [{"type": "table", "rows": rows, "column_settings": columns}, *_small(table.caption)]


def _row(buttons: list[Json]) -> list[Json]:
    return [{"type": "actions", "elements": buttons}] if buttons else []


def _link(reply: Reply) -> list[Json]:
    markup = f"<{html.escape(reply.link or '')}|{reply.link_label}>"
    return [{"type": "mrkdwn", "text": markup}] if reply.link else []


def _buttons(buttons: Sequence[Button], group: str) -> list[Json]:
    return [
        {"type": "button", "action_id": f"{group}-{number}", **_choice(button)}
        for number, button in enumerate(buttons)
    ]


def _menu(buttons: Sequence[Button]) -> list[Json]:
    options = [_choice(button) for button in buttons]
    return [{"type": "overflow", "action_id": "tools", "options": options}] if options else []


def _choice(button: Button) -> Json:
    action = button.action.model_dump_json(exclude_defaults=True)
    return {"text": _plain(button.label), "value": action}
