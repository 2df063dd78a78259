"""What a table's footnotes and titles say of its cells."""

import re
from collections.abc import Iterable

SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_SHORT = {"000": "thousand", "k": "thousand", "m": "million", "b": "billion"}
_SCALE = re.compile(
    r"\(?(?:\b(?:numbers?|figures|amounts|dollars|values) )?"
    r"(?:(?<!per )(?:\bin |\$ ?|(?<=\())(?P<word>thousand|million|billion)s?(?: of [a-z ]*dollars)?"
    r"|(?<=\()(?:in |x ?)?[$'’]?(?:1,?)?(?P<zeros>000)['’]?s?(?=\))|\$(?P<letter>[kmb])\b"
    r"|\b(?:in )?1?(?P<bare>000)['’]?s$|\b(?P<last>thousand|million|billion)s$)\)?",
    re.IGNORECASE,
)


def legend(footnotes: Iterable[str], mark: str) -> str:
    """Its meaning, from "— Not available", "D = withheld" or "Dash (-) indicates that..."."""
    bare = re.escape(mark.strip("()[]"))
    bare = "[-–—]" if mark in ("-", "–", "—") else bare
    opening = rf"[(\[]?{bare}[)\]]? ?(?:[=:]|[-–—] |(?<=[^\w\s])|(?<=\W )|(?<=[A-Z] )(?=[A-Z]))"
    for line in footnotes if bare else ():
        line = re.sub(r"^(foot)?notes?: ?", "", line, flags=re.IGNORECASE)
        if (found := re.match(opening, line)) and re.match(r"[\s\w“\"(]", line[found.end() :]):
            return line[found.end() :].strip()
        if re.search(rf"[(\"“']{bare}[)\"”'] ?(=|\w)", line):
            return line
    return ""


def may_be_a_name(title: str) -> bool:
    """The last word of "Revenue millions" is a scale, and that of "Mega Millions" is not."""
    return bool((match := _SCALE.search(title.replace("_", " "))) and match["last"])


def scale_in(text: str) -> tuple[str, str]:
    """Such as "thousand" for "Holders (in thousands)", and the text without those words."""
    if not (match := _SCALE.search(text.replace("_", " "))):
        return "", text
    word = next(filter(None, match.groups())).lower()
    dollars = " ($)" * bool(re.search(r"\$|dollars", match[0], re.IGNORECASE))
    start, end = text[: match.start()], text[match.end() :]
    closes_more = match[0].count(")") > match[0].count("(")  # as in "(miles in thousands)"
    rest = (f"{start.rstrip(' ,')}){end}" if closes_more else f"{start} {end}").strip(" ,_")
    return _SHORT.get(word, word), " ".join(rest.split()) + dollars
