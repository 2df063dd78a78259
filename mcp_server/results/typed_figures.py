"""Finding the figures that a writer typed, in digits or words, where a reference belongs."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mcp_server.results.idioms import IDIOM, NUMBERING
from mcp_server.results.references import REFERENCE

SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()
SYMBOLS = {word: str(number) for number, word in enumerate(SMALL)} | {"percent": "%"}
NUMBER_WORD = re.compile(
    r"(thir|for|fif|six|seven|eigh|nine)t(y|ieth)|twentieth"
    r"|(hundred|thousand|million|billion|trillion|dozen)(s|th|ths)?"
    r"|second|(third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twelfth)s?"
    r"|half|halve[sd]?|twice|thrice|(doubl|tripl|quadrupl|quintupl)(e|es|ed|ing)"
    r"|\w+teenth|eleventh"
    rf"|({'|'.join(SMALL)}|\w+ty|hundred|thousand)fold|\w+ty({'|'.join(SMALL[1:10])})"
)
WORD = re.compile(r"[$%+;:\n]|[.,](?!\w)|[^\W_]*\d(?:[\w,.]*[^\W_])?|[^\W\d_]+")
YEAR = re.compile(r"(?:fy)?((?:19|20)\d\d)")
SPAN = re.compile(r"\b((?:FY)?(?:19|20)(\d\d))[-–/](\d\d)\b", re.IGNORECASE)
BOUND = re.compile(
    r"(\b(least|most|than|over|under|above|below|between|exceeding"
    r"|(minimum|maximum|threshold|cutoff|off|limit) of|beyond|up to"
    r"|(between|from|least|most|than) [$]? ?\S+ (and|to)) ([$] )?#)"
    r"|# (% )?(\S+ )?([+]|plus|or (more|fewer|less|older|younger|higher|lower)"
    r"|and (over|under|older))"
)
LENGTH = re.compile(r"\b(top|bottom|first|last|past) #|\bthe # (\S+est|most|fewest)")
CUT_OFFS = {"3", "5", "10", "15", "20", "25", "50", "100"}
PRONOUN_BEFORE = {"which", "this", "that", "the", "each", "no", "any", "another", "either", "pick"}
PRONOUN_BEFORE |= {"first", "last", "next"}
COUNTED = {"%", "dollars", "people", "more"}
ALL_OF = {"the", "all", "its", "s", "these", "those"}  # "s" ends a possessive
NAMING = {"title", "covid", "age", "ages", "aged", "code"}
SUPPOSING = {"against", "where", "if", "when", "given", "assuming", "supposing"}
PERIOD_BEFORE = {"fall", "spring", "fiscal", "year", "in", "of", "since", "the", "constant"}


@dataclass
class Known:
    """The numbers that are not figures, because the asker or the catalog supplied them."""

    years: set[int] = field(default_factory=set)
    bounds: set[str] = field(default_factory=set)  # pass beside "at least", "top" and the like
    cut_offs: set[str] = field(default_factory=set)  # pass only as the length of a list: "top 5"
    echoes: set[str] = field(default_factory=set)  # pass anywhere
    labels: set[tuple[str, ...]] = field(default_factory=set)  # ("4", "year"), ("r1",)
    quotes: set[str] = field(default_factory=set)  # pass only whole, letter for letter
    units: set[str] = field(default_factory=set)
    codes: set[str] = field(default_factory=set)  # pass after the word that makes them a name
    naming: set[str] = field(default_factory=lambda: {*NAMING})  # those words
    inputs: set[str] = field(default_factory=set)  # the asker's, put into a query: "if 60% drink"
    row_counts: set[str] = field(default_factory=set)  # "the highest of the three groups"
    asked: list[str] = field(default_factory=list)

    def unquoted(self, text: str) -> str:
        for quote in sorted(self.quotes, key=len, reverse=True):
            text = text.replace(quote, " ; ")
        return text

    def add_labels(self, texts: Iterable[str]) -> None:
        for text in texts:
            for before, word, after in _numbers(text):
                if year := YEAR.fullmatch(word):
                    self.years.add(int(year[1]))
                elif _is_name(word):
                    self.labels.add((word,))
                else:
                    self.labels.add(self.label(before, word, after))

    def add_question(self, text: str, *, echo: bool) -> None:
        """A number in a question may be a claim to test, so it cannot be the answer."""
        for before, word, after in _numbers(text):
            (self.echoes if echo else self.bounds).add(word)
            named = _is_name(word) or before[-1] in self.naming
            if named or YEAR.fullmatch(word) or after[0] in ("year", "years", "month"):
                self.add_labels([" ".join([*before[-1:], word, *after])])

    def label(self, before: list[str], word: str, after: list[str]) -> tuple[str, ...]:
        """A number with the word that makes it a name: "CIP 51", "4 year", "150 % of"."""
        if before[-1] in self.naming:
            return (before[-1], word)
        return (word, *after[:2]) if after[0] == "%" else (word, after[0].removesuffix("s"))

    def in_asking(self) -> "Known":
        """A question may propose a year or a customary cut-off: "the top 10 in 2024?"."""
        return replace(self, years={*range(1900, 2100)}, bounds=self.bounds | CUT_OFFS)

    def in_restating(self) -> "Known":
        """A question that is said back may have any of the asker's numbers."""
        theirs = {number for text in self.asked for number in numbers_in(text)}
        return replace(self, echoes=self.echoes | theirs)


def typed_figures(text: str, known: Known) -> list[str]:
    """Each with a word on either side, by which its writer can find it."""
    text = known.unquoted(text)
    lines = [int(number) for number in NUMBERING.findall(text)]
    text = NUMBERING.sub("", text) if lines[1:] and lines == [*range(1, len(lines) + 1)] else text
    numbers = _numbers(IDIOM.sub(" ; ", REFERENCE.sub(" cell ", text)))
    return [
        " ".join([before[-1], word, after[0]]).strip()
        for before, word, after in numbers
        if not _passes(before, word, after, known)
    ]


def numbers_in(text: str) -> list[str]:
    """Those that were typed, as `Known` spells them."""
    return [word for _, word, _ in _numbers(REFERENCE.sub(" cell ", text))]


def _passes(before: list[str], word: str, after: list[str], known: Known) -> bool:
    if word in known.echoes or (word,) in known.labels:
        return True
    if (word in known.codes and before[-1] in known.naming) or _is_a_pronoun(before, word, after):
        return True
    lead = [each for each in before if each != "$"]
    if word in known.inputs and lead[-1] in SUPPOSING:
        return True
    if word in known.row_counts and before[-1] in ALL_OF and after[0] not in COUNTED:
        return True
    counts = after[0] in COUNTED | known.units
    if known.label(before, word, after) in known.labels and (after[0] == "%" or not counts):
        return True
    around = " ".join([*before, "#", *after])
    is_a_bound = word in known.bounds and BOUND.search(around)
    if is_a_bound or (word in known.bounds | known.cut_offs and LENGTH.search(around)):
        return True
    year = YEAR.fullmatch(word)
    period = before[-1] in PERIOD_BEFORE or (before[-1], after[0]) == ("to", "dollars")
    amount = before[-1] == "$" or (counts and not period)
    return year is not None and int(year[1]) in known.years and not amount


def _is_a_pronoun(before: list[str], word: str, after: list[str]) -> bool:
    """As in "a full-time one", "from a major to one with women" and "I cannot give one"."""
    stands_in = before[-1] in ("to", "than") and after[0] in ("with", "without", "whose", "where")
    stands_in |= before[-2:] == ["the", "only"] or (before[-1], after[0]) == ("for", "at")
    if word == "1" and (stands_in or (before[-2:-1] == ["cannot"] and after[0] in ("for", "."))):
        return True
    opened = not {"a", "an"}.isdisjoint(before[-3:-1]) and before[-1] not in ("only", "just", "of")
    return word == "1" and opened and after[0] in ("", ".", ",", ";", "is", "was", "at", "does")


def _is_name(word: str) -> bool:
    """Such as R1 or ef2021a."""
    return word[0].isalpha() and not word.isalpha()


def _numbers(text: str) -> Iterator[tuple[list[str], str, list[str]]]:
    """Each number in the text, with the words before and after it."""
    words = ["", *_words(text), ""]
    for n, word in enumerate(words):
        if any(letter.isnumeric() for letter in word) or NUMBER_WORD.fullmatch(word):
            yield words[max(0, n - 4) : n], word, words[n + 1 : n + 5]


def _words(text: str) -> list[str]:
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    plain = SPAN.sub(_first_year, unicodedata.normalize("NFKC", visible)).casefold()
    words = ["", *WORD.findall(plain)]
    return [
        word if word == "one" and before in PRONOUN_BEFORE else _spelled_alike(word)
        for before, word in pairwise(words)
    ]


def _first_year(span: re.Match[str]) -> str:
    return span[1] if (int(span[2]) + 1) % 100 == int(span[3]) else span[0]


def _spelled_alike(word: str) -> str:
    # "2,021" keeps its comma, which shows that it is no year.
    bare = word.replace(",", "")
    return SYMBOLS.get(word) or (word if YEAR.fullmatch(bare) else bare)
