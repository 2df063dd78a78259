"""A draft's sentences, and the plainer words that stand for its turns of phrase."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

import yaml
from pydantic import BaseModel

# A full stop after an initial or an abbreviation ends nothing.
END = re.compile(
    r"""(?:(?<!\b[A-Z])(?<!\b(?:St|Mt|Ft|Dr|Mr|Ms|No|Jr|vs|Ph))\.|[!?])["”’)]*
        (?P<gap>\s+)(?=["“‘(]?[A-Z\d$])""",
    re.VERBOSE,
)
ASIDES = re.compile(r"https?://\S+|\[\^?\d+\]")  # addresses and footnote marks


class Prose(BaseModel, extra="forbid"):
    rewrites: dict[str, str] = {}
    pointers: dict[str, str] = {}

    def plain(self, sentence: str) -> str:
        for phrase, words in self.rewrites.items():
            sentence = re.sub(_whole(phrase), words, sentence)
        return " ".join(sentence.split())

    def resolved(self, text: str) -> tuple[str, list[str]]:
        """Without "the university" and the like, with the dimensions that they stood for."""
        pointed = [name for name, words in self.pointers.items() if re.search(_whole(words), text)]
        for name in pointed:
            text = re.sub(_whole(self.pointers[name]), "", text)
        return text, pointed


def load_prose(packs: Iterable[Traversable | None]) -> Prose:
    """A pack's rewrites come first, so that they can put its own words in general ones."""
    paths = [
        *(pack / "drafts.yaml" for pack in packs if pack),
        files("catalog.questions.drafts") / "english.yaml",
    ]
    prose = Prose()
    for part in (Prose(**yaml.safe_load(path.read_bytes())) for path in paths if path.is_file()):
        prose.rewrites |= part.rewrites
        prose.pointers |= part.pointers
    return prose


def paragraphs(draft: str) -> Iterator[list[str]]:
    """The sentences of each. A line that ends a sentence ends a paragraph; others are wrapped."""
    for block in _blocks(draft):
        sentences, start = [], 0
        for end in END.finditer(block):
            sentences.append(block[start : end.start("gap")])
            start = end.end()
            if "\n" in end["gap"]:
                yield [" ".join(each.split()) for each in sentences]
                sentences = []
        yield [" ".join(each.split()) for each in (*sentences, block[start:])]


def _blocks(draft: str) -> Iterator[str]:
    """The text of Markdown, which plain text also is. Indented lines are not taken for code."""
    from markdown_it import MarkdownIt

    visible = "".join(letter for letter in draft if unicodedata.category(letter) != "Cf")
    for token in MarkdownIt().disable(["code", "html_block"]).parse(visible):
        texts = (
            "\n" if part.type.endswith("break") else part.content
            for part in token.children or ()
            if part.type not in ("image", "html_inline")
        )
        if text := ASIDES.sub("", "".join(texts)).strip():
            yield text.replace("\u2011", "-")


def _whole(phrase: str) -> str:
    return rf"(?i)(?<![\w-])(?:{phrase})(?![\w-])"
