"""A file's own words, as they go into a name, a sentence or a message."""

import re
import unicodedata

IDENTIFIER = re.compile(
    r"(^|_)(id|code|key|no|nbr|num|number|ref|account)$|^id_|^(unit|geo|ope|uu)id$"
)
JOINTS = re.compile(r"(?<=[a-z]{2})(?=[A-Z]|\d{4})|(?<=[A-Z\d]{2})(?=[A-Z][a-z]{2})")
FOOTNOTE = re.compile(r"(\s+(\d/|\(\d\)|\[\d\])|(?<=\w{3})/[a-z](,[a-z])*)$")
TOTAL = re.compile(
    r"(.*[ ,(])?(grand |sub[- ]?)?totals?\)?|(grand |sub)?totals?( ?[,:(-].*| (for|of|all) .*)"
    r"|overall|(state|nation|city|county|district|system)[- ]?wide|both sexes"
    r"|all( (ages|races|people|persons|groups|types))?"
)


def is_total(label: str) -> bool:
    return len(label) < 80 and TOTAL.fullmatch(bare(label)) is not None


def bare(label: str) -> str:
    return unmarked(label).strip(" :*.").lower()


def unmarked(label: str) -> str:
    """Without a footnote's number: "Alaska 3/", "Ohio (1)", "Utah [2]", "Iowa/a,b"."""
    return FOOTNOTE.sub("", label) if "/" in label or label.endswith((")", "]")) else label


def undated(caption: str) -> str:
    """What a table's title says it holds, without its number, its breakdown or its years."""
    text = re.sub(r"^table \S+ ", "", caption, flags=re.IGNORECASE)
    return re.split(r"[,:(]| by | (?:\w*FY ?)?\d{2}", text)[0].strip()


def snake_case(title: str) -> str:
    """The name for a header: car_premiums for "Car Premiums ($)", percent_poor for "% poor"."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", title))
    text = unicodedata.normalize("NFC", text).replace("%", " percent ")
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


def column_name(title: str) -> str:
    """DuckDB keeps the name rowid for a row's place."""
    return re.sub(r"^(?=\d)|(?<=^row)(?=id$)", "_", snake_case(title))


def words_of(title: str) -> str:
    """Like its name, but "ShareWomen", "GDPGrowth" and "Votes2024" are two words each."""
    return snake_case(JOINTS.sub(" ", title))


def prose(title: str) -> str:
    """A header as it reads in a sentence: "share_non_white" and "ShareWomen" become words."""
    if " " not in title and (words := words_of(title)):
        return title if title.isupper() and len(title) < 5 else words.replace("_", " ")
    title = plain(re.sub(r"\s*\([$%]\)| \$$", "", title).replace("_", " "))
    if title.isupper():
        return title.lower()
    return re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), title)


def plain(text: str) -> str:
    """Braces and brackets mean something in a pack's words."""
    return " ".join(text.translate(str.maketrans("{}[]", "()()")).split())


def quoted(text: object, most: int = 60) -> str:
    words = " ".join(str(text).split())
    return f"“{words[:most]}…”" if len(words) > most else f"“{words}”"


def singular(noun: str) -> str:
    if len(noun) < 4 or not noun.endswith("s") or noun.endswith(("ss", "us", "is", "ics")):
        return noun
    return re.sub("ies$", "y", re.sub("(?<=ss|ch|sh)es$|(?<=x)es$|(?<!ie)s$", "", noun))
