"""A header as topics: the parts of it that a question must say, in any order."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from catalog.questions.lexicon import titles
from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import keys
from catalog.sources.files.wording import singular

# What may stand for each.
FIGURES = {"share": "share rate", "rate": "rate share", "average": "average"}
OPTIONAL = ("average", "total", "count", "amount")
BINDS = ("per", "non", "not", "no", "median", "by", "without", "over", "under", "than", "all")


class Words:
    def __init__(self, headers: Iterable[str]) -> None:
        english = load_vocabulary(None)
        self._headers = [keys(each) for each in headers]
        self._figure = _by_phrase(english.topics)
        # A header such as "population" means its column, though the word can also be idle.
        self._grammar = _by_phrase({k: v for k, v in english.grammar.items() if k != "classifier"})
        self._harmless = {key for key, kind in self._grammar.items() if kind in english.harmless}
        self._options = _by_phrase(english.options)
        # A dimension called "rank" or "share" would be taken for the word of that name.
        self.reserved = {*english.topics, *(each.partition("=")[0] for each in english.options)}
        self.topics: dict[str, list[str]] = defaultdict(list)

    def is_english(self, key: tuple[str, ...]) -> bool:
        return key in self._grammar or key in self._options or key in self._figure

    def lines(self, title: str, nouns: set[str]) -> list[list[str]]:
        """Each set of topics that names a column, the fullest first."""
        if (whole := keys(title)) in self._grammar or not whole:
            return [[self._topic(keys(f"{title} column"))]]
        said = [[self._topic(whole)]]
        parts = [
            part
            for part in _bound(keys(re.sub(r"\(.*\)", "", title)))
            if part not in self._harmless and " ".join(part) not in nouns
        ]
        figures = [self._figure[part] for part in parts if part in self._figure]
        own = [part for part in parts if part not in self._figure]
        if own and not any(
            self._options.get(part, "").startswith("rank") or part in self._grammar for part in own
        ):
            topics = list(dict.fromkeys(map(self._topic, own)))
            needed = next((FIGURES[each].split() for each in figures if each in FIGURES), [])
            needed[1:] = [each for each in needed[1:] if not self._is_taken(each, own, whole)]
            said += [[figure, *topics] for figure in needed]
            said += [topics] if set(figures) <= set(OPTIONAL) else []
            said += [topics[:-1]] if own[1:] and own[-1] == ("size",) else []
        return said

    def _is_taken(self, figure: str, parts: list[tuple[str, ...]], own: tuple[str, ...]) -> bool:
        """A "theft rate" is not the "theft percent" if another header has those very words."""
        words = {singular(word) for part in parts for word in part}
        return any(
            words <= {*map(singular, header)}
            and figure in ("rate" if w == "per" else self._figure.get((w,)) for w in header)
            for header in self._headers
            if header != own
        )

    def phrase(self, name: str, phrases: Iterable[str]) -> str:
        """A topic that any of these phrases gives."""
        topic = "said_" + re.sub(r"\W", "_", name)
        self.topics[topic] = sorted({*self.topics[topic], *(" ".join(keys(p)) for p in phrases)})
        return topic

    def _topic(self, key: tuple[str, ...]) -> str:
        phrase = " ".join(key)
        topic = "the_" + re.sub(r"\W", "_", phrase.removesuffix("s"))
        forms = titles(phrase, phrase) if phrase[-1].isalpha() else {key}
        forms = {form for form in forms if form == key or not self.is_english(form)}
        if key[0] == "median" and len(key) > 1:
            forms.add(key[1:])
        self.topics[topic] = sorted({*self.topics[topic], *map(" ".join, forms)})
        return topic


def _bound(words: Iterable[str]) -> list[tuple[str, ...]]:
    """Phrases such as "not distracted" and "per 100k" are each one thing."""
    parts: list[tuple[str, ...]] = []
    for word in words:
        if parts and (
            parts[-1][-1] in BINDS
            or word[0].isdigit()
            or (parts[-1][-1].isdigit() and len(word) < 3)
        ):
            parts[-1] += (word,)
        else:
            parts.append((word,))
    return parts


def _by_phrase(phrases: dict[str, list[str]]) -> dict[tuple[str, ...], Any]:
    return {
        key: name for name, texts in phrases.items() for text in texts for key in spellings(text)
    }
