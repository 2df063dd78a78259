"""Loads files as one data set, and keeps the data sets that draw on each other in step."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.packs import built_in
from catalog.packs.report import OnProgress
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.sources.files.allowance import Allowance
from catalog.sources.files.building import build, file_list, offers_for
from catalog.sources.files.formats import READABLE, File
from catalog.sources.files.ledger import Ledger, ledger_of
from catalog.sources.files.meaning.lookups import matching
from catalog.sources.files.pack.build import read_folder, written_pack
from catalog.sources.files.wording import quoted
from catalog.types import Access, FileOptions, LoadReport
from catalog.warehouse.damage import Damaged
from catalog.warehouse.manifest import Dataset, Version
from catalog.warehouse.next_version import NextVersion


def files_at(paths: Iterable[Path]) -> list[File]:
    """A folder stands for the tables in it."""
    found: list[Path] = []
    for path in paths:
        inside = sorted(path.iterdir()) if path.is_dir() else []
        inside = [
            p for p in inside if p.suffix.lower() in (*READABLE, ".zip") and p.name[0] not in ".~"
        ]
        found += inside if path.is_dir() else [path]
    found = [*dict.fromkeys(found)]
    alike = len({path.name for path in found}) < len(found)
    names = [f"{path.parent.name}/{path.name}" if alike else path.name for path in found]
    return [
        File(name.encode(errors="replace").decode(), path)
        for name, path in zip(names, found, strict=True)
    ]


def ingest_files(
    settings: CatalogSettings,
    files: Sequence[File],
    name: str,
    access: Access,
    *,
    options: FileOptions | None = None,
    codebook: File | None = None,
    pack: Path | None = None,
    on_progress: OnProgress | None = None,
) -> LoadReport:
    name, options = checked_name(name), options or FileOptions()
    given, allowance = [*files, *filter(None, [codebook])], Allowance(settings.max_file_mb)
    if not files:
        raise Refusal("There is no CSV, TSV, Excel, Parquet or JSON Lines file there.")
    for file in given:
        allowance.spend(file.name, size=file.size)
    with new_version(settings) as upcoming:
        replaced = name in upcoming.datasets
        earlier = _make_way(upcoming, name, files, options.replace)
        title = file_list(file.name for file in files)
        upcoming.datasets[name] = Dataset(
            name=name, pack=None, title=title, credit=title, access=access
        )
        for number, file in enumerate(given, start=1):
            upcoming.keep(name, f"file {number}", file.name, file.content)
        ledger = Ledger(
            options=options,
            codebook=f"file {len(given)}" if codebook else None,
            own_pack=pack is not None,
            replies=earlier.replies,
        )
        report = build(
            upcoming, name, ledger, allowance, read_folder(pack) if pack else None, on_progress
        )
        if pack:
            report.notes[:0] = _tried(upcoming, name)
        keep_in_step(upcoming, name)
    return report.model_copy(update={"replaced": replaced})


def _tried(upcoming: NextVersion, name: str) -> list[str]:
    from catalog.overview.published import compare_with_published, faults, summary
    from catalog.sources.files.pack.check import (
        check_pack,  # slow to import, and few loads have a pack
    )

    check_pack(upcoming.version("upcoming"), name)
    checks = compare_with_published(upcoming, name)
    return [*faults(checks), *summary(checks)]


def reread(upcoming: NextVersion, name: str, ledger: Ledger) -> LoadReport:
    """Load a data set again from the files that are kept with it."""
    own = written_pack(upcoming.version("upcoming"), name) if ledger.own_pack else None
    return build(upcoming, name, ledger, Allowance(megabytes=None), own)


def keep_in_step(upcoming: NextVersion, changed: str) -> None:
    """Read again the data sets that took a figure from this one, or now could."""
    for name in [*upcoming.datasets]:
        version = upcoming.version("upcoming")
        try:
            ledger = ledger_of(version, name)
            if ledger and not ledger.stuck and _is_behind(version, name, ledger, changed):
                reread(upcoming, name, ledger)
        except Damaged:  # which its own users are told of, and which loading it again mends
            continue


def _is_behind(version: Version, name: str, ledger: Ledger, changed: str) -> bool:
    offers = offers_for(version, name)
    if name == changed or changed in ledger.lookups:  # one that is shared may not keep a secret
        return name != changed or not offers.keys() >= {*ledger.lookups}
    dictionary = Dictionary(version)
    return any(
        offered.column not in table.columns and matching(dictionary.codes(table.name, c), offered)
        for offered in offers.get(changed, [])
        for table in version.tables.values()
        if table.dataset == name and table.name in ledger.with_amounts
        for c in table.columns
    )


def checked_name(given: str) -> str:
    name = re.sub(r"[- ]", "_", given.strip().lower())
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
        raise Refusal(
            f"{quoted(given)} cannot name a table. Start with a letter, and use up to 63 letters, "
            "digits and underscores."
        )
    if re.fullmatch(r"r\d+|codes", name) or name in built_in():
        raise Refusal(f"Factdesk itself uses the name {name}. Choose another.")
    return name


def _make_way(upcoming: NextVersion, name: str, files: Sequence[File], replace: bool) -> Ledger:
    """Unless it is asked for, only a load that has all of a data set's files takes its place."""
    if not (old := upcoming.datasets.get(name)):
        return Ledger()
    if old.pack:
        raise Refusal(f"Factdesk itself uses the name {name}. Choose another.")
    try:
        ledger = ledger_of(upcoming.base, name) or Ledger()
    except Damaged:
        ledger = Ledger()
    kept = upcoming.originals.get(name, {})
    own = {
        o.sha256 for key, o in kept.items() if key.startswith("file ") and key != ledger.codebook
    }
    if not replace and not (own and own <= {file.sha256() for file in files}):
        raise Refusal(
            f"{name} is the name of other data, from {old.title}. Pass --replace to load this in "
            "its place, or give this another name."
        )
    upcoming.remove(name)
    return ledger
