"""The text of a file."""

import charset_normalizer

from catalog.errors import Refusal


def decode(content: bytes) -> str:
    return str(_best(content))


def encoding_of(sample: bytes) -> str:
    """For a file that is too large to decode at once."""
    return _best(sample).encoding


def _best(content: bytes) -> charset_normalizer.CharsetMatch:
    # Left to choose from every encoding, the library reads the directory files as cp1250.
    matches = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"])
    # Bytes are never valid UTF-8 by chance, though rare letters can look like a mess.
    best = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if best is None:
        raise Refusal("It is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV in UTF-8.")
    return best
