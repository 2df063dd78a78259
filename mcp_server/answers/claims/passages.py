"""A text's sentences, each with its figures and the words that belong to each of them."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from catalog.questions.words import keys, split
from catalog.types import TIME
from mcp_server.answers.claims.cited import SPOTTED_ROWS, Cited, Key, keys_of
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, Said
from mcp_server.results.references import REFERENCE, Citation, Lookup, citations
from mcp_server.types import Result

FIGURE, LABEL = "¤", "§"  # stand for references while the words are read
LONGEST_LABEL = 16  # words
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
        r",? (?:while|whereas|but|compared|versus|vs|against|followed)\b|, and\b",
        r",(?!\d)|[:—]|\s[-–]\s|\((?![^)]*\)|$)",
        r" (?:up|down) from\b| (?:and|than|to|from)\b",
        r" (?:out of|of)\b",
    )
]


@dataclass
class Passage:
    text: str  # with a sign in place of each reference
    end: int  # in the text as it was written
    said: list[Said]
    figures: list[Cited]

    @cached_property
    def _cuts(self) -> list[int]:
        cuts = [0]
        for one, other in pairwise(self.figures):
            breaks = (each.search(self.text, one.start, other.start) for each in _BREAKS)
            cuts.append(next((each.start() for each in breaks if each), other.start))
        return [*cuts, len(self.text) + 1]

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
        return meant[at] if 0 <= at < len(meant) else Said("", "edge")

    def place_of(self, figure: Cited) -> Said:
        return next(each for each in self.said if each.end > figure.start)

    def unbroken(self, start: int, end: int) -> bool:
        return not re.search(r",(?!\d)|[;:()—\n]", self.text[min(start, end) : max(start, end)])

    def in_order(self, figure: Cited, said: Sequence[Said], alike: Sequence[Cited]) -> list[Said]:
        """Those of `said` that are a figure's: "in Ohio and Texas, X and Y" pairs them off."""
        own = [each for each in said if each in self.about(figure)]
        if len(alike) > 1 and len(said) == len(alike) and figure in alike:
            each_has_one = all(sum(s in self.about(f) for s in said) == 1 for f in alike)
            return own if each_has_one else [said[alike.index(figure)]]
        return own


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
    return found


def _sign(citation: Citation) -> str:
    return LABEL if citation.column.role in ("key", "identifier") else FIGURE


def _passage(
    text: str, end: int, cited: list[Citation], wording: ClaimVocabulary, results: list[Result]
) -> Passage:
    places = [at for at, sign in enumerate(text) if sign in (FIGURE, LABEL)]
    if len(places) != len(cited):  # the writer used one of the signs too
        places = places[: len(cited)]
    figures, labels, rows = [], [], []
    for at, citation in zip(places, cited, strict=True):
        meaning = citation.column.meaning
        if meaning and meaning.dataset in (wording.model.dataset, ""):
            figures.append(Cited(citation, meaning, wording, at))
        for key in keys_of(citation.result, citation.row, wording):
            if key.column == citation.column:
                labels += _as_said(key, at, at + 1, wording)
                rows.append((at, citation.result, citation.row))
    said = wording.scan(text)
    for start, stop, key, result, row in _spotted(text, results, wording):
        if not any(
            s.start <= start and stop <= s.end and s.end - s.start > stop - start for s in said
        ):
            labels += _as_said(key, start, stop, wording)
            rows.append((start, result, row))
    said = _overlaid(said, labels)
    if len({each.entity for each in figures}) > 1:
        said = [_with_short_name(each, text, figures) for each in said]
    return Passage(text, end, said, figures or _implied(rows, wording))


def _with_short_name(said: Said, text: str, figures: list[Cited]) -> Said:
    """Set against another college, "Michigan" or "Ann Arbor" is the name of a cited one."""
    wording, entity = figures[0].wording, figures[0].wording.lexicon.entity or ""
    if not (said.picks and said.words.istitle()) or text[: said.start].endswith(" in "):
        return said
    meant = {id for each in figures for id in each.entity}
    if said.kind != "name":
        meant &= wording.entities(said.words)
    else:
        own = (key for each in figures for key in each.keys if said.words in key.label)
        meant &= {id for key in own for id in key.senses.get(entity, ()) if said.doubtful}
    return replace(said, senses=said.senses | {entity: (*meant,)}) if len(meant) == 1 else said


def _as_said(key: Key, start: int, end: int, wording: ClaimVocabulary) -> list[Said]:
    if key.column.dimension != TIME:
        return [Said(key.label, "word", key.senses, start, end)]
    periods = (said for said in wording.scan(key.label) if said.kind == "period")
    return [replace(said, words=key.label, start=start, end=end) for said in periods]


def _spotted(
    text: str, results: list[Result], wording: ClaimVocabulary
) -> Iterator[tuple[int, int, Key, Result, int]]:
    """The labels of cited results' rows that were typed out, longest first."""
    words = split(text)
    runs = {
        tuple(word.key for word in words[start:end]): None
        for start in range(len(words))
        for end in range(start + 1, min(start + LONGEST_LABEL, len(words)) + 1)
    }
    known: dict[tuple[str, ...], tuple[Key, Result, int]] = {}
    for result in results:
        named = [
            at for at, c in enumerate(result.columns) if c.role == "key" and c.dimension != TIME
        ]
        for row, cells in enumerate(result.rows[:SPOTTED_ROWS]):
            labels = (result.columns[at].labels.get(str(cells[at]), str(cells[at])) for at in named)
            if any(keys(label) in runs for label in labels):
                for key in keys_of(result, row, wording):
                    if key.column.dimension != TIME:
                        known.setdefault(keys(key.label), (key, result, row))
    start = 0
    while start < len(words):
        ends = range(min(start + LONGEST_LABEL, len(words)), start, -1)
        spelled = ((end, known.get(tuple(w.key for w in words[start:end]))) for end in ends)
        end, hit = next(((e, each) for e, each in spelled if each), (start + 1, None))
        # A short label, such as OR or No, is an everyday word unless it is written just so.
        typed = text[words[start].start : words[end - 1].end]
        if hit and (len(hit[0].label) > 5 or typed == hit[0].label):
            yield words[start].start, words[end - 1].end, *hit
        start = end


def _overlaid(said: list[Said], labels: list[Said]) -> list[Said]:
    """A label takes the place of the phrases under it, and keeps their polarity."""
    kept = [s for s in said if not any(e.start <= s.start and s.end <= e.end for e in labels)]
    for label in labels:
        before = [each for each in said if each.start <= label.start]
        same = [each for each in said if (each.start, each.end) == (label.start, label.end)]
        turned = any(each.negated for each in before[-1:]) or (
            label.end == label.start + 1 and any(each.negated for each in before[-2:-1])
        )
        senses = {
            name: v for each in same if each.kind == "word" for name, v in each.senses.items()
        }
        kept.append(replace(label, senses=senses | label.senses, negated=turned))
    return sorted(kept, key=lambda each: each.start)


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
