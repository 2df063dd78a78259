"""The SQL in SQL files, Python scripts and notebooks, each statement with the words near it."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import sqlglot
from sqlglot.tokenizer_core import Token, TokenType

from catalog.errors import Refusal

# Stands in for what a script fills in as it runs. As a year, it lets ef{year}a find its family.
BLANK = "0000"
TEMPLATE = re.compile(r"\{\{[^{}]*\}\}|\$?\{\w*\}|%\(\w+\)[sd]|(?<!\w)%[sd](?!\w)")
CLIENT_COMMAND = re.compile(r"^[ \t]*(go[ \t]*|\\[a-z].*|\.[a-z]+( .*)?)$", re.I | re.M)
QUERY = re.compile(r"^[ \t(]*(select|with|create|insert)\s", re.I | re.M)
MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?(?:%(\w+)|!)(.*)$", re.M)


class Snippet(NamedTuple):
    sql: str
    comment: str


def from_sql(text: str, comment: str = "") -> Iterator[Snippet]:
    """`comment` serves the statements that have none of their own."""
    text = TEMPLATE.sub(BLANK, CLIENT_COMMAND.sub(";", text))
    try:
        tokens = sqlglot.tokenize(text, read="duckdb")
    except sqlglot.TokenError as error:
        raise Refusal("its SQL has a quotation or a comment that is never closed") from error
    run: list[Token] = []
    for token in [*tokens, Token(TokenType.SEMICOLON, ";")]:
        if token.token_type != TokenType.SEMICOLON:
            run.append(token)
        elif run:
            words = _tidy(" ".join([*run[0].comments, *token.comments])) or _tidy(comment)
            yield Snippet(text[run[0].start : run[-1].end + 1], words)
            run = []


def from_python(text: str, comment: str = "") -> Iterator[Snippet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # such as for a stray backslash
            module = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Refusal(f"it is not Python 3: {error}") from error
    for string, words in _strings(module, text.split("\n"), comment):
        if QUERY.search(string) and re.search(r"\bfrom\b", string, re.I):
            try:
                yield from from_sql(string, words)
            except Refusal:
                continue  # prose with an apostrophe


def from_notebook(text: str) -> Iterator[Snippet]:
    import nbformat

    try:
        with warnings.catch_warnings(action="ignore"):
            cells = nbformat.reads(text, as_version=4).cells
        sources = [(cell["cell_type"], cell["source"]) for cell in cells]
    except Exception as error:  # nbformat lets through whatever malformed JSON provokes.
        raise Refusal("it is not a Jupyter notebook") from error
    prose = ""
    for kind, source in sources:
        if kind == "code":
            try:
                yield from _from_cell(source.strip(), prose)
            except Refusal:
                yield Snippet(source, prose)  # counted among the unread; other cells still serve
        prose = source if kind == "markdown" else ""


def _from_cell(source: str, prose: str) -> Iterator[Snippet]:
    if source.startswith("%%sql"):
        return from_sql(source.partition("\n")[2], prose)
    return from_python(MAGIC.sub(_as_python, re.sub(r"\A%%.*", "", source)), prose)


def _as_python(magic: re.Match[str]) -> str:
    indent, name, rest = magic.groups()
    return indent + (f"sql = {rest.strip()!r}" if name == "sql" else "pass")


def _strings(node: ast.AST, lines: list[str], comment: str) -> Iterator[tuple[str, str]]:
    """Each string with the comment above its statement, or else its function's docstring."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.stmt):
        above = (lines[number].strip() for number in range(node.lineno - 2, -1, -1))
        remarks = list(takewhile(lambda line: line.startswith("#"), above))
        comment = " ".join(line.lstrip("# ") for line in reversed(remarks)) or comment
    if isinstance(node, ast.Module | ast.FunctionDef | ast.AsyncFunctionDef):
        comment = ast.get_docstring(node) or comment
    if string := _text(node):
        yield string, comment
        return
    for child in ast.iter_child_nodes(node):
        yield from _strings(child, lines, comment)


def _text(node: ast.AST) -> str | None:
    match node:
        case ast.Constant(value=str(value)):
            return value
        case ast.JoinedStr(values=parts):
            return "".join(_text(part) or BLANK for part in parts)
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            sides = [_text(left), _text(right)]
            return "".join(side or BLANK for side in sides) if any(sides) else None
    return None


def _tidy(comment: str) -> str:
    """One line, without the rules and stars that decorate a banner."""
    return " ".join(re.sub(r"[-=*#_]{2,}|(?<!\S)[*#](?!\S)", " ", comment).split())[:500]
