"""What an exported file is called."""

import re

from mcp_server.types import Result


def file_name(words: str, suffix: str) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", words.lower()))[:80] or "factdesk"
    return f"{slug}.{suffix}"


def result_file_name(result: Result, suffix: str) -> str:
    """A CSV has no room for a warning, so its name carries it."""
    invented = "invented " * any(source.invented for source in result.sources)
    partial = f"first {len(result.rows)} of {result.row_count} rows " * result.truncated
    return file_name(f"{invented}{partial}{result.title or 'result'} {result.name}", suffix)
