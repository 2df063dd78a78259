"""A text's sentences, each with its figures and the words that belong to each of them."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from mcp_server.answers.claims.cited import Cited, keys_of
from mcp_server.answers.claims.comparisons import Comparison, comparisons
from mcp_server.answers.claims.labels import as_said, overlaid, spotted
from mcp_server.answers.claims.names import with_short_names
from mcp_server.answers.claims.residents import with_own_place
from mcp_server.answers.claims.said import EDGE, FIGURE, LABEL, PAUSE, Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, agrees
from mcp_server.results.references import REFERENCE, Citation, Lookup, citations
from mcp_server.types import Result

_PRONOUNS = ("that", "it", "this", "they", "those", "these", "both")
# The lines of a list are one sentence with the line that introduces them.
_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:St|Mt|Ft|Dr|No|vs))(?<!\n\d)(?<!\n\d\d)[.!?][\"”’)]*(?=\s+[\"“(]?[A-Z¤§]|\s*$)"
    r"|(?<![:\n])\n(?!\s*(?:[•*–-]|\d+[.)]) )\s*"
)
# Where the words of one figure may give way to those of the next, strongest first.
_BREAKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"[;\n]",
        r",? (?:while|whereas|but|though|although)\b|, and\b",
        r",(?!\d)|[:—]|\s[-–]\s|\((?![^)]*\)|$)",
        r" (?:up|down) from\b| (?:and|as|than|to|from)\b",
        r" (?:out of|of)\b",
    )
]


@dataclass
class Passage:
    text: str  # with a sign in place of each reference
    end: int  # in the text as it was written
    said: list[Said]
    figures: list[Cited]
    wording: ClaimVocabulary
    before: list[Cited] = field(default_factory=list)  # the figures of the sentence before

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return comparisons(self.text, self.said, self.wording)

    @cached_property
    def points_back(self) -> bool:
        """Whether its subject is the sentence before, or what that was about."""
        first = self.said[0].words.lower() if self.said else ""
        return re.split("['’]", first)[0] in _PRONOUNS

    @cached_property
    def _cuts(self) -> list[int]:
        return [0, *(self._cut(*pair) for pair in pairwise(self.figures)), len(self.text) + 1]

    def _break(self, one: Cited, other: Cited) -> int:
        """Of several commas, the last before the other is named: "X, the most, with Ohio at Y"."""
        breaks = (each.search(self.text, one.start, other.start) for each in _BREAKS)
        found = next(filter(None, breaks), None)
        if not found or found[0] != ",":
            return found.start() if found else other.start
        between = (said for said in self.said if found.start() < said.start < other.start)
        named = next((s.start for s in between if _tells_apart(s, other, one)), found.end() + 1)
        return max(found.start(), self.text.rfind(", ", 0, named))

    def _cut(self, one: Cited, other: Cited) -> int:
        """A figure keeps the words up to what it is compared with: "X, second behind Ohio's Y"."""
        cut = self._break(one, other)
        for each in self.comparisons:
            named = each.takes_in(other.start) or any(
                each.takes_in(said.start) and _tells_apart(said, other, one) for said in self.said
            )
            if named and one.start < each.pivot < other.start:
                between = (said for said in self.said if cut <= said.start < each.pivot)
                taken = any(s.kind == "period" or _tells_apart(s, other, one) for s in between)
                return cut if taken and each.way else each.pivot
        return cut

    def about(self, figure: Cited) -> list[Said]:
        """The phrases between the breaks on either side of a figure."""
        at = self.figures.index(figure)
        return [said for said in self.said if self._cuts[at] <= said.start < self._cuts[at + 1]]

    def owner(self, said: Said) -> Cited:
        return self.figures[bisect_right(self._cuts, said.start) - 1]

    def near(self, said: Said, step: int) -> Said:
        """The phrase so many before or after it, passing over articles and the like."""
        meant = [each for each in self.said if each.kind != "filler" or each == said]
        at = meant.index(said) + step
        return meant[at] if 0 <= at < len(meant) else EDGE

    def place_of(self, figure: Cited) -> Said:
        return next(each for each in self.said if each.end > figure.start)

    def lead_of(self, figure: Cited) -> str:
        """The kind of the phrase before it."""
        return self.near(self.place_of(figure), -1).kind

    def unbroken(self, start: int, end: int) -> bool:
        return not PAUSE.search(self.text, min(start, end), max(start, end))

    def in_order(self, figure: Cited, said: Sequence[Said], alike: Sequence[Cited]) -> list[Said]:
        """Those of `said` that are a figure's: "in Ohio and Texas, X and Y" pairs them off."""
        own = [each for each in said if each in self.about(figure)]
        if len(alike) > 1 and len(said) == len(alike) and figure in alike:
            each_has_one = all(sum(s in self.about(f) for s in said) == 1 for f in alike)
            # "To X from Y" has its start last.
            ordered = sorted(alike, key=lambda f: self.lead_of(f) != "from")
            return own if each_has_one else [said[ordered.index(figure)]]
        return own


def _tells_apart(said: Said, own: Cited, other: Cited) -> bool:
    return agrees(said, own.own, own.wording) and not agrees(said, other.own, own.wording)


def passages(
    text: str,
    lookup: Lookup,
    wordings: Callable[[Result], ClaimVocabulary | None],
    about: Sequence[Result],
) -> list[Passage]:
    """Sentences without figures are kept too, since they may say who is counted."""
    matches = list(REFERENCE.finditer(text))
    cited = dict(zip((each.start() for each in matches), citations(text, lookup), strict=True))
    results = {each.name: each for each in [*(c.result for c in cited.values()), *about]}
    first = next(filter(None, map(wordings, results.values())), None)
    if first is None:
        return []
    # Each reference keeps its length, so that places in the text stay as they are.
    masked = REFERENCE.sub(lambda m: _sign(cited[m.start()]).ljust(len(m[0]), "\0"), text)
    for warning in (each.message for result in results.values() for each in result.findings):
        masked = masked.replace(warning, "\0" * len(warning))  # code's words, and not the writer's
    found, start = [], 0
    for end in [*(each.end() for each in _END.finditer(masked.replace("\0", " "))), len(text)]:
        own = [citation for at, citation in cited.items() if start <= at < end]
        wording = next(filter(None, (wordings(each.result) for each in own)), first)
        if plain := masked[start:end].replace("\0", "").strip():
            labels = [each for each in results.values() if wordings(each) is wording]
            found.append(_passage(plain, end, own, wording, labels))
        start = end
    for earlier, passage in pairwise(found):
        passage.before = earlier.figures
    return found


def _sign(citation: Citation) -> str:
    return LABEL if citation.column.role in ("key", "identifier") else FIGURE


def _passage(
    text: str, end: int, cited: list[Citation], wording: ClaimVocabulary, results: list[Result]
) -> Passage:
    places = [at for at, sign in enumerate(text) if sign in (FIGURE, LABEL)]
    figures, labels, rows = [], [], []
    for at, citation in zip(places, cited, strict=False):  # the writer may use a sign too
        meaning = citation.column.meaning
        if meaning and meaning.dataset in (wording.model.dataset, ""):
            figures.append(Cited(citation, meaning, wording, at))
        for key in keys_of(citation.result, citation.row, wording):
            if key.column == citation.column:
                labels += as_said(key, at, at + 1, wording)
                rows.append((at, citation.result, citation.row))
    said = wording.scan(text)
    for spot in spotted(text, said, results, wording):
        labels.append(spot.said)
        if spot.row is not None and not spot.said.doubtful:
            rows.append((spot.said.start, spot.result, spot.row))
    said = overlaid(said, labels)
    if any(each.entity for each in figures):
        said = with_short_names(said, figures)
    said = with_own_place(said, figures) if figures else said
    return Passage(text, end, said, figures or _implied(rows, wording), wording)


def _implied(rows: list[tuple[int, Result, int]], wording: ClaimVocabulary) -> list[Cited]:
    """A sentence with no figure speaks of the main figure of each row that it names."""
    found: dict[tuple[str, int], Cited] = {}
    for at, result, row in sorted(rows, key=lambda each: each[0]):
        columns = [c for c in result.columns if c.meaning and c.role == "figure"]
        columns.sort(key=lambda column: not (column.meaning and column.meaning.ranked))
        if columns and columns[0].meaning:
            citation = Citation(result, row, columns[0], ())
            cited = Cited(citation, columns[0].meaning, wording, at, implied=True)
            found.setdefault((result.name, row), cited)
    return [*found.values()]
