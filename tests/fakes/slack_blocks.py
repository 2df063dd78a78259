"""Block Kit as Slack checks it and shows it. The limits are those of Slack's reference."""

import re


class Invalid(Exception):
    pass


def need(condition, message):
    if not condition:
        raise Invalid(message)


def check_blocks(blocks, ready_files=()):
    need(len(blocks) <= 50, "no more than 50 blocks")
    ids = [block["block_id"] for block in blocks if "block_id" in block]
    need(len(ids) == len(set(ids)) and all(len(id) <= 255 for id in ids), "bad block_id")
    need(sum(block["type"] == "table" for block in blocks) <= 1, "only one table")
    for block in blocks:
        need(block["type"] in CHECKS, f"unsupported type {block['type']}")
        CHECKS[block["type"]](block)
        if block["type"] == "image":
            need(block["slack_file"]["id"] in ready_files, "invalid slack file")


def check_text(text, limit, types=("plain_text", "mrkdwn")):
    need(text["type"] in types, f"text must be one of {types}")
    need(0 < len(text["text"]) <= limit, f"text must have 1 to {limit} characters")


def _section(block):
    check_text(block["text"], 3000)
    if "accessory" in block:
        _button(block["accessory"])


def _context(block):
    need(0 < len(block["elements"]) <= 10, "1 to 10 context elements")
    for element in block["elements"]:
        check_text(element, 3000)


def _actions(block):
    ids = [element["action_id"] for element in block["elements"]]
    need(0 < len(ids) <= 25, "1 to 25 actions")
    need(len(ids) == len(set(ids)), "action_id must be unique in its block")
    for element in block["elements"]:
        (_overflow if element["type"] == "overflow" else _button)(element)


def _overflow(menu):
    need(0 < len(menu["options"]) <= 5, "1 to 5 options")
    for option in menu["options"]:
        check_text(option["text"], 75, ["plain_text"])
        need(0 < len(option["value"]) <= 150, "value must have 1 to 150 characters")


def _button(button):
    need(button["type"] == "button" and len(button["action_id"]) <= 255, "bad button")
    check_text(button["text"], 75, ["plain_text"])
    need(0 < len(button.get("value", "-")) <= 2000, "value must have 1 to 2000 characters")
    need(len(button.get("url", "")) <= 3000, "url is too long")


def _image(block):
    need(0 < len(block["alt_text"]) <= 2000, "alt_text must have 1 to 2000 characters")
    if "title" in block:
        check_text(block["title"], 2000, ["plain_text"])


def _table(block):
    cells = [cell for row in block["rows"] for cell in row]
    need(0 < len(block["rows"]) <= 100, "1 to 100 rows")
    need(all(0 < len(row) <= 20 for row in block["rows"]), "1 to 20 cells a row")
    need(all(cell["type"] == "raw_text" and cell["text"] for cell in cells), "empty cell")
    need(sum(len(cell["text"]) for cell in cells) <= 10_000, "table is too long")


def _rich_text(block):
    need(block["elements"], "rich_text needs elements")
    for section in block["elements"]:
        need(section["type"] == "rich_text_section" and section["elements"], "bad section")
        need(all(run.get("text", "-") for run in section["elements"]), "empty text")


def _input(block):
    check_text(block["label"], 2000, ["plain_text"])
    need(block["element"].get("max_length", 1) <= 3000, "max_length is at most 3000")


CHECKS = {
    "section": _section,
    "context": _context,
    "actions": _actions,
    "image": _image,
    "table": _table,
    "rich_text": _rich_text,
    "input": _input,
}


def walk(node):
    """Every object in a tree of JSON, in reading order."""
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from walk(child)


def shown(blocks):
    """The words that a reader sees, a line for each block."""
    return "\n".join(
        ("" if block["type"] == "rich_text" else " | ").join(
            node["text"] for node in walk(block) if isinstance(node.get("text"), str)
        )
        for block in blocks
    )


def live_markup(text, blocks):
    """The mentions, broadcasts and links that Slack would make of a message."""
    nodes = list(walk(blocks))
    parsed = [text, *(node["text"] for node in nodes if node.get("type") == "mrkdwn")]
    kinds = ("user", "usergroup", "broadcast", "channel", "link", "markdown")
    return [found for each in parsed for found in re.findall(r"<[^<>]+>", each)] + [
        node for node in nodes if node.get("type") in kinds
    ]
