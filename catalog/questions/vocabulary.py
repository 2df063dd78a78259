"""The vocabulary files: this package's English, and a pack's own words."""

import re
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import BaseModel

from catalog.packs.yaml_file import read_yaml
from catalog.questions.directory import Directory
from catalog.questions.gazetteer import Listing
from catalog.questions.guesses.tables import Table
from catalog.questions.words import keys

Phrases = list[str]
CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


class Vague(BaseModel, extra="forbid"):
    said: Phrases
    ask: str
    options: list[str]
    when: list[str] = []  # if given, it is vague only beside one of these topics
    unless: list[str] = []


class Cues(BaseModel, extra="forbid"):
    """The words that pick a measure."""

    when: list[str]
    allows: list[str] = []
    alone: bool = False
    higher_is_better: bool = False
    narrower: list[str] = []
    cohort: str | None = None
    change_in: str | None = None  # the measure of which it is a change already


class Codes(BaseModel, extra="forbid"):
    family: str
    variable: str
    said: Phrases


class Labelled(BaseModel, extra="forbid"):
    """A dimension whose values are found by the words of their labels."""

    dimension: str
    alike: dict[str, Phrases] = {}  # ways to say the words of a label
    idle: list[str] = []


class Entry(BaseModel, extra="forbid"):
    before: list[str] = []
    after: list[str] = []
    either: list[str] = []


class Remarks(BaseModel, extra="forbid"):
    work: list[str] = []
    activities: list[str] = []
    speech: list[str] = []
    requests: list[str] = []
    dates: list[str] = []


class Replies(BaseModel, extra="forbid"):
    yes: Phrases = []
    ordinals: list[str] = []
    idle: Phrases = []
    ignoring: list[str] = []


class Vocabulary(BaseModel, extra="forbid"):
    """The files explain each key where they use it."""

    topics: dict[str, Phrases] = {}
    options: dict[str, Phrases] = {}
    grammar: dict[str, Phrases] = {}
    times: dict[str, Phrases] = {}
    remarks: Remarks = Remarks()
    replies: Replies = Replies()
    harmless: list[str] = []
    numbers: dict[str, int] = {}
    magnitudes: dict[str, int] = {}
    rewrites: dict[str, str] = {}
    hints: dict[str, str] = {}
    assumes: dict[str, str] = {}
    vague: dict[str, Vague] = {}
    lacks: dict[str, Phrases] = {}

    measures: dict[str, Cues] = {}
    general: list[str] = []
    people: list[str] = []
    verbs: list[str] = []
    acts: list[str] = []
    as_verbs: dict[str, list[str]] = {}
    countings: list[str] = []
    totals: list[str] = []
    offers: list[str] = []
    bundles: dict[str, list[str]] = {}
    derived: bool = False  # from a table's headers, whose every dimension describes its rows
    tables: list[Table] = []  # those that it was derived from
    size: str | None = None
    entry: Entry = Entry()

    values: dict[str, dict[str, Phrases]] = {}
    dimensions: dict[str, Phrases] = {}
    unsplit: dict[str, Phrases] = {}
    populations: dict[str, Phrases] = {}
    editions: dict[str, dict[str, Phrases]] = {}
    codes: dict[str, Codes] = {}
    places: dict[str, str] = {}
    moves: dict[str, Phrases] = {}
    locations: list[str] = []
    rivals: dict[str, list[str]] = {}
    wholes: list[str] = []
    subject_filters: list[str] = []
    uncarried: list[str] = []
    somewhere: Phrases = []
    given_by_entities: list[str] = []
    entities: Phrases = []
    modifiers: list[str] = []
    everywhere: Phrases = []
    filler: Phrases = []

    labelled: Labelled | None = None
    gazetteer: Listing | None = None
    directory: Directory | None = None
    nicknames: dict[int, list[str]] = {}


@lru_cache(maxsize=64)
def load_vocabulary(pack: Traversable | None) -> Vocabulary:
    paths = [files("catalog.questions") / "english.yaml"]
    if pack and (folder := pack / "vocabulary").is_dir():
        paths += sorted(folder.iterdir(), key=lambda path: path.name)
    merged: dict[str, Any] = {}
    for path in paths:
        if path.name.endswith(".yaml"):
            merged = combined(merged, read_yaml(path))
    return Vocabulary.model_validate(merged)


def combined(one: Any, other: Any) -> Any:
    if isinstance(one, dict):
        return one | {key: combined(one.get(key), value) for key, value in other.items()}
    return one + other if isinstance(one, list) else other


def spellings(phrase: str) -> list[tuple[str, ...]]:
    """Every way to say "(grad|graduate) student[s]"."""
    choice = CHOICE.search(phrase)
    if not choice:
        return [words] if (words := keys(phrase)) else []
    options = choice[1].split("|") if choice[2] is None else [*choice[2].split("|"), ""]
    start, end = phrase[: choice.start()], phrase[choice.end() :]
    return [words for option in options for words in spellings(start + option + end)]
