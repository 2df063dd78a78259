"""The text of a file."""

import charset_normalizer

from catalog.errors import Refusal


def decode(content: bytes) -> str:
    # Left to choose from every encoding, the library reads the directory files as cp1250.
    best = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise Refusal("It is not text in UTF-8, UTF-16 or Windows-1252. Save it as CSV in UTF-8.")
    return str(best)
