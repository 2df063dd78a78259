"""What an exported file is called."""

import re

from mcp_server.audit.warnings import warning_in
from mcp_server.state.digests import searchable
from mcp_server.types import Outcome


def file_name(words: str, suffix: str) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", searchable(words)))[:120] or "factdesk"
    return f"{slug}.{suffix}"


def result_file_name(outcome: Outcome, suffix: str) -> str:
    """The name is read before the file is, so it carries the warnings."""
    standing = warning.rule if (warning := warning_in(outcome)) else ""
    invented = "invented" * any(source.invented for source in outcome.sources)
    partial = f"first {len(outcome.rows)} of {outcome.row_count} rows" * outcome.truncated
    title = outcome.title or " ".join(column.title or column.name for column in outcome.columns)
    return file_name(f"{standing} {invented} {partial} {title}", suffix)
