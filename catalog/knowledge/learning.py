"""From files and folders to facts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from catalog.errors import Refusal
from catalog.knowledge import glossaries, scripts
from catalog.knowledge.schema import Schema
from catalog.knowledge.scripts import Snippet
from catalog.knowledge.statements import Observer
from catalog.text import decode
from catalog.types import Fact

MAX_MEGABYTES = 20
SCRIPTS: dict[str, Callable[[str], Iterable[Snippet]]] = {
    ".sql": scripts.from_sql,
    ".py": scripts.from_python,
    ".ipynb": scripts.from_notebook,
}
GLOSSARIES = {
    ".csv": glossaries.from_csv,
    ".tsv": glossaries.from_csv,
    ".md": glossaries.from_markdown,
}
GLOSSARY_NAMES = ("glossar", "terms", "jargon", "definitions")
PLAIN = str.maketrans({"\r": "\n", "\N{NO-BREAK SPACE}": " ", "\0": ""})
LIBRARY_FOLDERS = ("node_modules", "site-packages", "venv")


@dataclass
class Lesson:
    """What one file teaches."""

    path: Path
    facts: list[Fact] = field(default_factory=list)
    statements: list[Snippet] = field(default_factory=list)  # those that read a loaded table
    subjects: set[str] = field(default_factory=set)  # the tables and columns that those read
    unread: int = 0  # statements that could not be parsed


def files_in(paths: Iterable[Path]) -> list[Path]:
    found = (each for path in paths for each in (_walk(path) if path.is_dir() else [path]))
    return list(dict.fromkeys(path.resolve() for path in found))


def read(path: Path, schema: Schema) -> Lesson:
    suffix = path.suffix.lower()
    if suffix in SCRIPTS:
        try:
            lesson = _study(Lesson(path), SCRIPTS[suffix](_text(path)), schema)
        except RecursionError as error:
            raise Refusal("it is nested too deeply") from error
    elif suffix in GLOSSARIES:
        lesson = Lesson(path, GLOSSARIES[suffix](_text(path), schema))
    else:
        raise Refusal(f"its name must end in one of {', '.join([*SCRIPTS, *GLOSSARIES])}")
    lesson.facts = [
        fact.model_copy(update={"uses": uses, "credit": path.name})
        for fact, uses in Counter(lesson.facts).items()
        if fact.name.strip()
    ]
    return lesson


def _walk(folder: Path) -> Iterator[Path]:
    """A folder's other CSV and Markdown files are its data and its READMEs."""
    for path in sorted(folder.iterdir()):
        name, suffix = path.name.lower(), path.suffix.lower()
        if name.startswith(".") or name in LIBRARY_FOLDERS or path.is_symlink():
            continue
        if path.is_dir():
            yield from _walk(path)
        elif suffix in SCRIPTS or (suffix in GLOSSARIES and any(n in name for n in GLOSSARY_NAMES)):
            yield path


def _text(path: Path) -> str:
    try:
        if not path.is_file():
            raise Refusal("there is no such file")
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise Refusal(f"it is larger than the limit of {MAX_MEGABYTES} MB")
        return decode(path.read_bytes()).replace("\r\n", "\n").translate(PLAIN)
    except OSError as error:
        raise Refusal(f"it cannot be opened: {error.strerror}") from error


def _study(lesson: Lesson, statements: Iterable[Snippet], schema: Schema) -> Lesson:
    observer = Observer(schema)
    for statement in statements:
        facts = observer.observe(statement)
        if facts is None:
            lesson.unread += 1
        elif facts:
            lesson.statements.append(statement)
            lesson.facts += facts
            names = [name for fact in facts if fact.kind == "note" for name in fact.about]
            tables = [name.partition(".")[0] for name in names]
            lesson.subjects.update(map(schema.newest, [*names, *tables]))
    return lesson
