"""Who may add, share and remove a data set."""

import hashlib
import re
import shutil
import zipfile
from pathlib import Path, PurePosixPath

from catalog.errors import Refusal
from catalog.packs import parts_named
from catalog.packs.parts import OWN_PACK
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.sources.files.cells.numbers import YEAR
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import files_at, ingest_files, keep_in_step
from catalog.sources.files.ledger import LEDGER
from catalog.sources.files.wording import snake_case
from catalog.types import FileOptions, LoadReport
from catalog.warehouse.damage import path_of
from catalog.warehouse.manifest import Dataset, Version
from catalog.warehouse.store import Warehouse
from mcp_server.access import OPERATOR, Caller
from mcp_server.datasets.audience import visible_datasets

CODEBOOK = re.compile(r"code_?book|dictionary")


def add_upload(
    settings: CatalogSettings, caller: Caller, files: list[File], options: FileOptions
) -> LoadReport:
    """For the caller's conversation alone, even if the newsroom can read that."""
    codebook = next((each for each in files if CODEBOOK.search(snake_case(each.name))), None)
    data = [each for each in files if each is not codebook]
    files, codebook = (data, codebook) if data else (files, None)
    access = caller.access()
    limited = settings.model_copy(update={"max_file_mb": settings.max_upload_mb})
    for pack in parts_named("uploads"):  # a publisher's download is read as the publisher means it
        report: LoadReport | None = pack.load_upload(limited, files, _name(caller, files), access)
        if report:
            return report
    return ingest_files(
        limited, files, _name(caller, files), access, options=options, codebook=codebook
    )


def load_alone(settings: CatalogSettings, path: Path) -> None:
    """Empties a temporary home, and loads one file there."""
    with new_version(settings) as upcoming:
        for name in [*upcoming.datasets]:
            upcoming.remove(name)
    add_upload(settings, OPERATOR, files_at([path]), FileOptions())


def share_dataset(settings: CatalogSettings, caller: Caller, name: str) -> str:
    with new_version(settings) as upcoming:
        dataset = _owned(upcoming.base, caller, name, "share")
        access = dataset.access.model_copy(update={"audience": "newsroom"})
        upcoming.datasets[dataset.name] = dataset.model_copy(update={"access": access})
        keep_in_step(upcoming, dataset.name)
    return f"The whole newsroom can now ask about {dataset.name}."


def remove_dataset(settings: CatalogSettings, caller: Caller, name: str) -> str:
    with new_version(settings) as upcoming:
        dataset = _owned(upcoming.base, caller, name, "remove")
        upcoming.remove(dataset.name)
        keep_in_step(upcoming, dataset.name)
    return f"Removed {dataset.name}. Answers that were drawn from it keep their figures."


def export_dataset(settings: CatalogSettings, name: str, folder: Path) -> list[Path]:
    version = Warehouse(settings.home).current()
    kept = dict(version.originals.get(_owned(version, OPERATOR, name, "export").name, {}))
    if folder.exists() and any(folder.iterdir()):
        raise Refusal(f"{folder} is not empty. Name a new folder.")
    if (pack := kept.pop(OWN_PACK, None)) is None:
        raise Refusal(f"{name} was not loaded from files of your own.")
    kept.pop(LEDGER, None)
    with zipfile.ZipFile(path_of(version, pack)) as archive:
        archive.extractall(folder / "pack")
    paths = {folder / re.sub(r"[/\\:]", "_", each.name): each for each in kept.values()}
    for path, original in paths.items():
        shutil.copyfile(path_of(version, original), path)
    return [*paths, folder / "pack"]


def _name(caller: Caller, files: list[File]) -> str:
    """Its ending is one person's in one conversation, so it cannot meet anyone else's data set."""
    stem = PurePosixPath(files[0].name).stem
    words = re.findall(r"[a-z0-9]+", snake_case(YEAR.sub("", stem) if len(files) > 1 else stem))
    start = "_".join(words if words and words[0][0].isalpha() else ["file", *words])[:40]
    ending = hashlib.sha256(f"{caller.person} {caller.conversation}".encode()).hexdigest()[:10]
    return f"{start}_{ending}"


def _owned(version: Version, caller: Caller, name: str, verb: str) -> Dataset:
    visible = visible_datasets(caller, version)
    if name.lower() not in visible:
        names = ", ".join(sorted(visible)) or "none"
        raise Refusal(f"No data set here has that name. Data sets: {names}.")
    dataset = version.datasets[name.lower()]
    if caller != OPERATOR and dataset.access.owner not in caller.identities:
        raise Refusal(f"Only the person who added {dataset.name}, or the operator, can {verb} it.")
    return dataset
