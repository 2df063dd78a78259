"""From a caller's text to a tree, and to the text that will run.

What runs is the caller's own tokens with only white space between them. Writing SQL back from the
tree could change its meaning, and the original text could hide words where two lexers disagree.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from sqlglot import exp
from sqlglot.dialects import DuckDB
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError
from sqlglot.parsers.duckdb import DuckDBParser
from sqlglot.tokenizer_core import Token, TokenType

from catalog.errors import Refusal
from catalog.rules.lineage.ctes import cte_of

MAX_CHARACTERS = 100_000
MAX_NESTING = 24
_MAX_TOKENS_REREAD = 50_000

_DIALECT = DuckDB()
_DEPTH = {
    **dict.fromkeys([TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.L_BRACE], 1),
    **dict.fromkeys([TokenType.R_PAREN, TokenType.R_BRACKET, TokenType.R_BRACE], -1),
}
_OPENERS = {"select", "with", "from", "pivot", "unpivot", "values", "("}
_PLAIN_TOKEN = re.compile(
    r"""
      '(?:[^'\\]|'')*'
    | (?<![eE])'(?:[^']|'')*'  # after an E, a backslash would be an escape
    | "(?:[^"]|"")*"
    | [\w \t\r\n.]+
    | (?!/\*)[-+*/%<>=!~^&|@#:,.;()\[\]{}]+
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"[\d.]+e[-+]\d+", re.IGNORECASE)


@dataclass(frozen=True)
class ParsedSql:
    text: str
    tokens: list[Token]
    tree: exp.Expr

    @cached_property
    def stored_tables(self) -> list[exp.Table]:
        """Every mention of a table that the query does not define itself."""
        return [
            table
            for table in self.tree.find_all(exp.Table)
            if not isinstance(table.this, exp.Func) and not cte_of(table)
        ]


def parse(sql: str) -> ParsedSql:
    """Read one query, or refuse it."""
    if len(sql) > MAX_CHARACTERS:
        raise Refusal(f"The SQL has {len(sql):,} characters; the limit is {MAX_CHARACTERS:,}.")
    if re.search(r"[\0\ud800-\udfff]", sql):
        raise Refusal("The SQL cannot be read: it holds a character that is not text.")
    try:
        tokens = _tokenize(sql)
        if (text := _bare(sql, tokens)) != sql:
            tokens = _tokenize(text)
        [tree] = _Parser(error_level=ErrorLevel.IMMEDIATE, dialect=_DIALECT).parse(tokens, text)
    except SqlglotError as error:
        raise Refusal(f"The SQL cannot be read: {_cause(error)}") from None
    assert tree
    return ParsedSql(text, tokens, tree)


def _tokenize(sql: str) -> list[Token]:
    tokens: list[Token] = _DIALECT.tokenize(sql)
    while tokens and tokens[-1].token_type is TokenType.SEMICOLON:
        tokens.pop()
    if not tokens or sql[tokens[0].start : tokens[0].end + 1].lower() not in _OPENERS:
        raise Refusal("Only a SELECT query can run. To see what is loaded, use search_catalog.")
    if any(token.token_type is TokenType.SEMICOLON for token in tokens):
        raise Refusal("Only one statement can run at a time. Send each SELECT by itself.")
    if max(accumulate(_DEPTH.get(token.token_type, 0) for token in tokens)) > MAX_NESTING:
        raise Refusal(f"The SQL nests more than {MAX_NESTING} brackets deep. Use WITH clauses.")
    for token in tokens:
        span = token.start, token.end + 1
        if not (_PLAIN_TOKEN.fullmatch(sql, *span) or _NUMBER.fullmatch(sql, *span)):
            raise Refusal(
                f"The SQL cannot be read at {sql[slice(*span)][:40]!r}. Write text in 'single"
                ' quotes\' and unusual names in "double quotes", with no parameters.'
            )
    return tokens


def _bare(sql: str, tokens: list[Token]) -> str:
    """The tokens in their own layout, without comments."""
    pieces, end = [], tokens[0].start
    for token in tokens:
        gap = sql[end : token.start]
        if gap.strip(" \t\n"):
            last_line = gap.rpartition("\n")[2]
            indent = len(last_line) - len(last_line.lstrip(" "))
            gap = "\n" + " " * indent if "\n" in gap else " "
        end = token.end + 1
        pieces += [gap, sql[token.start : end]]
    return "".join(pieces)


def _cause(error: SqlglotError) -> str:
    if not (isinstance(error, ParseError) and error.errors):
        return "a quote or a comment is not closed."
    first = error.errors[0]
    near = f"{first['start_context'][-40:]}{first['highlight']}"
    cause = re.sub(r"^Required keyword.*", "Something is missing", first["description"])
    return f"{cause.partition(' but got')[0]}, on line {first['line']} at: {near}"


class _Parser(DuckDBParser):
    _reread = 0

    def _retreat(self, index: int) -> None:
        # Some short inputs make the parser backtrack for hours, and it cannot be killed.
        self._reread += self._index - index
        if self._reread > _MAX_TOKENS_REREAD:
            raise Refusal("The SQL is too tangled to read. Give each JOIN its ON, and nest less.")
        super()._retreat(index)

    def _parse_simplified_pivot(self, is_unpivot: bool | None = None) -> exp.Pivot:
        """DuckDB lets a PIVOT end in ORDER BY and LIMIT; sqlglot does not."""
        pivot = super()._parse_simplified_pivot(is_unpivot)
        pivot.set("order", self._parse_order())
        pivot.set("limit", self._parse_limit())
        return pivot
