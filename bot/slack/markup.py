"""What a person typed, from the markup in which Slack sends it."""

import html
import re
from collections.abc import Iterator

from bot.slack.api import Json

MENTION = re.compile(r"<(@|!(here|channel|everyone|subteam))[^>]*>")
REFERENCE = re.compile(r"<([^>|]*\|)?([^>]*)>")
SHORTCODE = re.compile(r":([a-z0-9_+'-]*[a-z][a-z0-9_+'-]*|[+-]1|100):")
AN_EMOJI = "\N{SLIGHTLY SMILING FACE}"  # none is read, so any can stand for all
QUOTE = re.compile(r"^ *(&gt;)+ (?![$\d])|```", re.MULTILINE)
STYLED = re.compile(r"(?<![^\W_])([*_~`])(?=\S)([^\n]+?)(?<=\S)\1(?![^\W_])")


def plain(message: Json) -> str:
    """With no mentions, styles or struck-out words, and with links as their words."""
    text = REFERENCE.sub(r"\2", MENTION.sub("", message.get("text") or ""))
    return html.unescape(_unstyled(QUOTE.sub("", _emoji(message).sub(AN_EMOJI, text))))


def _emoji(message: Json) -> re.Pattern[str]:
    """Slack's own apps mark each emoji, which tells it from the likes of "sector:public:2021"."""
    if not message.get("blocks"):
        return SHORTCODE
    names = [re.escape(name) for name in _emoji_in(message["blocks"])]
    return re.compile(f":({'|'.join([*names, 'skin-tone-[2-6]'])}):")


def _emoji_in(elements: list[Json]) -> Iterator[str]:
    for element in elements:
        if element.get("type") == "emoji":
            yield element["name"]
        yield from _emoji_in(element.get("elements", []))


def _unstyled(text: str) -> str:
    return STYLED.sub(lambda run: "" if run[1] == "~" else _unstyled(run[2]), text)
