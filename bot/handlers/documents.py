"""A draft that comes as a file."""

import io
import zipfile
from pathlib import PurePosixPath
from typing import NamedTuple

from mcp_server.types import Refusal

DRAFTS = (".docx", ".md", ".markdown")
UNREADABLE = (".pdf", ".doc", ".odt", ".pages", ".rtf")
MAX_UNPACKED = 50_000_000  # bytes, pictures included
# With tracked changes accepted. python-docx's own text of a paragraph leaves out insertions.
PARAGRAPHS = ".//w:p[not(ancestor::w:txbxContent)]"
RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def text_in(file: File) -> str:
    import charset_normalizer

    if file.suffix == ".docx":
        return _word(file)
    if file.suffix in UNREADABLE:
        raise Refusal(
            f"I cannot read {file.name}. If it is a draft, paste its text or send it as a .docx. "
            "If it holds a table, send that as CSV or Excel."
        )
    encodings = ["utf_8", "utf_16", "cp1252"]
    matches = charset_normalizer.from_bytes(file.content, cp_isolation=encodings)
    best = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if best is None or "\0" in str(best):
        raise Refusal(f"{file.name} is not plain text or Markdown. Save it as text, and try again.")
    return str(best)


def _word(file: File) -> str:
    import docx

    try:
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise Refusal(f"{file.name} is too large. Paste its text instead.")
        body = docx.Document(io.BytesIO(file.content)).element.body
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, RuntimeError) as error:
        raise Refusal(
            f"{file.name} is damaged, has a password or is not a Word file. Paste its text instead."
        ) from error
    paragraphs = ("".join(run.text for run in each.xpath(RUNS)) for each in body.xpath(PARAGRAPHS))
    return "\n\n".join(filter(str.strip, paragraphs))
