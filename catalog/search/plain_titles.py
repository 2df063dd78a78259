"""A pack's everyday titles for its columns, where the publisher's are terse ("Grand total")."""

import hashlib
import re
from collections.abc import Iterable
from fnmatch import translate
from functools import cache

from catalog.packs import BUILT_IN
from catalog.packs.parts import read_part


def plain_titles(pack: str | None, family: str, column: str, title: str) -> list[str]:
    return [each.replace("$title", title) for each in _of_column(pack, family, column)]


def edition(packs: Iterable[str]) -> str:
    """Changes when the packs' titles are edited."""
    return hashlib.sha256(repr([_read(pack) for pack in sorted(packs)]).encode()).hexdigest()[:8]


@cache
def _of_column(pack: str | None, family: str, column: str) -> list[str]:
    return [
        title.strip()
        for families, columns in _read(pack).items()
        if _any_of(families).match(family)
        for names, titles in columns.items()
        if _any_of(names).match(column)
        for title in titles.split(";")
    ]


@cache
def _read(pack: str | None) -> dict[str, dict[str, str]]:
    return read_part(BUILT_IN / pack if pack else None, "plain_titles.yaml") or {}


@cache
def _any_of(names: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, names.split())))
