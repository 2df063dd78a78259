"""The labels of cited results, where a text says them. They go before a word's other senses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from catalog.questions.words import Word, keys, split
from catalog.types import TIME
from mcp_server.answers.claims.cited import SPOTTED_ROWS, Key, keys_of
from mcp_server.answers.claims.said import Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, other_words
from mcp_server.types import Result

SHORT = 3  # letters. Such a label, like OR or No, is an everyday word unless it is written just so


@dataclass(frozen=True)
class Spot:
    said: Said
    result: Result
    row: int | None  # None for a value that all its rows were filtered by


def spotted(
    text: str, said: Sequence[Said], results: Sequence[Result], wording: ClaimVocabulary
) -> list[Spot]:
    """Where two overlap, the longer stands, and a whole label before the start of one."""
    words = split(text)
    found = [spot for each in results for spot in _spots(text, words, said, each, wording)]
    kept: list[Spot] = []
    for spot in sorted(found, key=lambda s: (s.said.start - s.said.end, s.said.doubtful)):
        if not any(_overlap(spot.said, each.said) for each in kept):
            kept.append(spot)
    return kept


def _spots(
    text: str, words: list[Word], said: Sequence[Said], result: Result, wording: ClaimVocabulary
) -> Iterator[Spot]:
    for key, row in _labels(result, {word.key for word in words}, wording):
        label = keys(key.label)
        for run in filter(None, (_run(label, words[at:]) for at in range(len(words)))):
            if own := _read(key, run, text, said, wording):
                yield Spot(own, result, row)
        for word in _by_other_words(key.label, said):
            yield Spot(replace(word, kind="word", senses=key.senses), result, row)
        for start, end in (*_by_numbers(key.label, text), *_by_noun(key, words, wording)):
            own = Said(key.label, "word", key.senses, start, end, doubtful=True)
            if not any(
                _overlap(own, s) and (s.picks or s.kind in ("period", "option")) for s in said
            ):
                yield Spot(own, result, row)


def _by_other_words(label: str, said: Sequence[Said]) -> Iterator[Said]:
    """As "Democratic" says D."""
    alike = other_words(label) - {label.lower()}
    return (s for s in said if s.kind == "unknown" and alike & {*map(_unbent, keys(s.words))})


def _by_numbers(label: str, text: str) -> Iterator[tuple[int, int]]:
    """As "18- and 19-year-olds" says "18 to 19". One number alone might be a figure."""
    numbers = re.findall(r"\d+(?:[,.]\d+)*", label)
    pattern = r"[- –$]*(?:to|and|or|through)?[ $]*".join(map(re.escape, numbers))
    if decade := re.fullmatch(r"(\d)0 \1[9]", " ".join(numbers)):
        pattern = rf"(?:{pattern}|{decade[1]}0s)"
    found = re.finditer(rf"(?<![\d,.]){pattern}(?![,.]?\d)", text) if numbers[1:] else ()
    return (each.span() for each in found)


def _by_noun(key: Key, words: list[Word], wording: ClaimVocabulary) -> Iterator[tuple[int, int]]:
    """As "starlings" says "European starling", if the data has no other kind."""
    noun = keys(key.label)[1:]  # of a label of two words
    said = [word for word in words if (word.key,) == noun or (_unbent(word.key),) == noun]
    if said and len(noun[0]) > SHORT and sum(noun[0] in v for v in _values(key, wording)) == 1:
        yield from ((word.start, word.end) for word in said)


def _read(
    key: Key, run: list[Word], text: str, said: Sequence[Said], wording: ClaimVocabulary
) -> Said | None:
    """Only a label in full displaces a group or a period that the vocabulary knows."""
    label, own = keys(key.label), Said(key.label, "word", key.senses, run[0].start, run[-1].end)
    typed, under = text[own.start : own.end], [each for each in said if _overlap(each, own)]
    if len(under) == 1 and any(each.end - each.start > len(typed) for each in under):
        return None  # it is part of a longer phrase
    is_a_name = wording.model.is_entity(key.column.dimension or "")
    if is_a_name and any(each.kind == "entities" and each.words.islower() for each in under):
        return None
    if len(key.label) <= SHORT:
        return own if typed == key.label else None
    if keys(typed) == label and _is_plain(key.label, typed, under):
        return own
    if any(each.picks or each.kind == "period" for each in under):
        return None
    lead = [each.kind for each in said if each.end <= own.start][-1:]
    if lead == ["be"] and any(each.option("change") for each in under):
        return None  # "has been climbing"
    if len(run) == len(label):
        return replace(own, doubtful=not (run[1:] and run[0].capitalised))
    is_short_for_it = _singles_out(label[: len(run)], key, wording)
    return replace(own, doubtful=not run[0].capitalised) if is_short_for_it else None


def _is_plain(label: str, typed: str, under: Sequence[Said]) -> bool:
    """Whether the words can hardly be meant otherwise, as "other" or "high" can."""
    return len(label) > 5 or typed == label or any(each.picks for each in under)


def _labels(
    result: Result, words: set[str], wording: ClaimVocabulary
) -> Iterator[tuple[Key, int | None]]:
    """Those that may be among the words, each with its row."""
    stems = words | {_unbent(word) for word in words}
    named = [at for at, c in enumerate(result.columns) if c.role == "key" and c.dimension != TIME]
    for row, cells in enumerate(result.rows[:SPOTTED_ROWS]):
        labels = (result.columns[at].labels.get(str(cells[at]), str(cells[at])) for at in named)
        ends = ((*keys(each)[:1], *keys(each)[-1:], *other_words(each)) for each in labels)
        if any(map(stems.intersection, ends)):
            own = keys_of(result, row, wording)
            yield from ((key, row) for key in own if key.column.dimension != TIME)
    column = next((each for each in result.columns if each.meaning), None)
    if column and column.meaning and wording.vocabulary.derived:
        for id, values in (column.meaning.filters | column.meaning.exclude).items():
            for value in map(str, values):
                yield Key(column, wording.label(id, value), {id: (value,)}), None


def _run(label: tuple[str, ...], words: Sequence[Word]) -> list[Word]:
    """The first of the words, for as long as they are the label's."""
    if not label or label[0] not in (words[0].key, _unbent(words[0].key)):
        return []
    pairs = takewhile(lambda pair: _spells(*pair), zip(label, words, strict=False))
    run = [word for _, word in pairs]
    while len(run) < len(label) and run and len(run[-1].key) <= SHORT and run[-1].text.islower():
        run.pop()  # the "and" of "arts and sciences" is not that of Arts and Music
    return run


def _spells(own: str, word: Word) -> bool:
    """In full, with an ending, or written out: "International" for INTL."""
    cut_short = len(own) > 2 and own.isalpha() and re.match(".*".join(own), word.key)
    return own in (word.key, _unbent(word.key)) or bool(cut_short and word.capitalised)


def _unbent(word: str) -> str:
    return re.sub(r"(?<=\w{4})(?:ing|s)$|(?<=\d)s$", "", word)


def _singles_out(start: tuple[str, ...], key: Key, wording: ClaimVocabulary) -> bool:
    """Whether no other value in the data begins so, as with "Denver" for DENVER INTL AIRPORT."""
    alike = sum(each[: len(start)] == start for each in _values(key, wording))
    return alike == 1 and len("".join(start)) > SHORT


def _values(key: Key, wording: ClaimVocabulary) -> Iterator[tuple[str, ...]]:
    """All the labels of a file's column. A pack lists the other ways to say its own."""
    dimension = wording.model.pack.dimensions.get(next(iter(key.senses), ""))
    if dimension and wording.vocabulary.derived:
        yield from (keys(each.label) for each in dimension.values.values())


def _overlap(one: Said, other: Said) -> bool:
    return one.start < other.end and other.start < one.end


def as_said(key: Key, start: int, end: int, wording: ClaimVocabulary) -> list[Said]:
    if key.column.dimension != TIME:
        return [Said(key.label, "word", key.senses, start, end)]
    periods = (said for said in wording.scan(key.label) if said.kind == "period")
    return [replace(said, words=key.label, start=start, end=end) for said in periods]


def overlaid(said: list[Said], labels: list[Said]) -> list[Said]:
    """A label takes the place of the phrases under it, and keeps their polarity."""
    kept = [s for s in said if not any(e.start <= s.start and s.end <= e.end for e in labels)]
    for label in labels:
        before = [each for each in said if each.start <= label.start]
        reach = 2 if label.end == label.start + 1 else 1  # a reference is no word to be negated
        turned = any(each.negated for each in before[-reach:])
        same = (s for s in said if (s.start, s.end, s.kind) == (label.start, label.end, "word"))
        senses = {name: values for each in same for name, values in each.senses.items()}
        kept.append(replace(label, senses=senses | label.senses, negated=turned))
    return sorted(kept, key=lambda each: each.start)
