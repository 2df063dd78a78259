"""How a table is credited in print, from its pack's `credits.yaml`."""

from functools import lru_cache

from pydantic import BaseModel

from catalog.packs.parts import Folder, pack_folder, read_part
from catalog.types import Source
from catalog.warehouse.manifest import Version


class Credits(BaseModel, extra="forbid"):
    surveys: dict[str, str] = {}  # by family, or by the part of it before the first "_"
    supporting: list[str] = []  # families that only say which rows count
    census: bool = False  # whether everyone is counted, so that there is no sampling error


def credited(version: Version, name: str) -> Source:
    table, source = version.tables[name], version.source(name)
    credits = _credits(pack_folder(version, table.dataset))
    family = table.family if table.family in credits.surveys else table.family.partition("_")[0]
    if family in credits.surveys and not source.invented:
        source.survey, source.year = credits.surveys[family], table.year
    source.supporting = family in credits.supporting
    source.census = credits.census
    return source


@lru_cache(maxsize=64)
def _credits(folder: Folder | None) -> Credits:
    return Credits.model_validate(read_part(folder, "credits.yaml") or {})
