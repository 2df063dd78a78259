"""Loads files as one data set, in place of any earlier one of its name."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from catalog.dictionary import UNLABELLED, Dictionary
from catalog.errors import Refusal
from catalog.files.allowance import Allowance
from catalog.files.codebook import Meaning, read_codebook
from catalog.files.formats import READABLE, File, read_sheets
from catalog.files.pack import build_pack, check_pack
from catalog.files.profile import Profile
from catalog.files.report import describe
from catalog.files.storing import store_table
from catalog.files.tables import build_frames
from catalog.files.wording import quoted
from catalog.packs import OWN_PACK
from catalog.published import compare_with_published, faults, summary
from catalog.semantics.periods import PeriodKind
from catalog.settings import CatalogSettings
from catalog.types import Access, FileOptions, LoadReport
from catalog.warehouse.draft import Draft, new_version
from catalog.warehouse.manifest import Dataset, TableFacts

MAX_NOTES = 60


def files_at(paths: Iterable[Path], settings: CatalogSettings) -> list[File]:
    """A folder stands for the tables in it. Sizes are checked before anything is read."""
    found: list[Path] = []
    for path in paths:
        inside = sorted(path.iterdir()) if path.is_dir() else []
        inside = [
            p for p in inside if p.suffix.lower() in (*READABLE, ".zip") and p.name[0] not in ".~"
        ]
        found += inside if path.is_dir() else [path]
    allowance = Allowance(settings.max_file_mb)
    for path in (found := list(dict.fromkeys(found))):
        allowance.spend(path.name, size=path.stat().st_size)
    alike = len({path.name for path in found}) < len(found)
    names = [f"{path.parent.name}/{path.name}" if alike else path.name for path in found]
    return [
        File(name.encode(errors="replace").decode(), path.read_bytes())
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
) -> LoadReport:
    name, notes = checked_name(name), list[str]()
    allowance = Allowance(settings.max_file_mb)
    given = [*files, *filter(None, [codebook])]
    for file in given:
        allowance.spend(file.name, size=len(file.content))
    meanings = read_codebook(read_sheets(codebook, allowance, [])) if codebook else {}
    sheets = [sheet for file in files for sheet in read_sheets(file, allowance, notes)]
    frames = build_frames(name, sheets, options or FileOptions(), notes)
    profiles = [Profile(frame, meanings) for frame in frames]
    notes += _misfits(profiles, meanings)
    with new_version(settings) as draft:
        replaced = _make_way(draft, name)
        title = _listed(file.name for file in files)
        draft.datasets[name] = Dataset(
            name=name, pack=None, title=title, credit=title, access=access
        )
        for number, file in enumerate(given, start=1):
            draft.keep(name, f"file {number}", file.name, file.content)
        draft.keep(name, OWN_PACK, "pack.zip", build_pack(name, profiles, pack))
        with draft.new_file() as stored:
            for profile in profiles:
                store_table(stored, profile, _facts(name, profile, files), draft.scratch)
        version = draft.version("draft")
        if pack:
            check_pack(version, name)
            checks = compare_with_published(draft, name)
            notes[:0] = [*faults(checks), *summary(checks)]
        shared = [
            t
            for t in version.tables.values()
            if t.dataset == name or version.datasets[t.dataset].access.audience == "newsroom"
            if Dictionary(version).can_read(t.name)
        ]
        tables = [describe(profile, version, shared) for profile in profiles]
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"{len(notes) - MAX_NOTES:,} more notes are not shown."]
    return LoadReport(dataset=name, replaced=replaced, tables=tables, notes=notes)


def checked_name(given: str) -> str:
    name = re.sub(r"[- ]", "_", given.strip().lower())
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
        raise Refusal(
            f"{quoted(given)} cannot name a table. Start with a letter, and use up to 63 letters, "
            "digits and underscores."
        )
    if re.fullmatch(r"r\d+|codes|ipeds", name):
        raise Refusal(f"Factdesk itself uses the name {name}. Choose another.")
    return name


def _make_way(draft: Draft, name: str) -> bool:
    old = draft.datasets.get(name)
    if old and old.pack:
        raise Refusal(f"Factdesk itself uses the name {name}. Choose another.")
    draft.remove(name)
    return old is not None


def _misfits(profiles: Sequence[Profile], meanings: Mapping[str, Meaning]) -> list[str]:
    fields = [field for profile in profiles for field in profile.fields]
    absent = meanings.keys() - {field.name for field in fields}
    notes = [f"In the codebook and not in the data: {_listed(sorted(absent))}."] if absent else []
    for field in fields:
        if unknown := [
            code for code, label in field.labels.items() if label.startswith(UNLABELLED)
        ]:
            notes.append(f"{field.name}: the codebook has no label for {_listed(unknown)}.")
    return notes


def _facts(dataset: str, profile: Profile, files: Sequence[File]) -> TableFacts:
    frame = profile.frame
    own = [
        file for file in files if any(sheet.file == file.name for sheet in frame.sheets)
    ] or files
    return TableFacts(
        name=frame.name,
        dataset=dataset,
        family=frame.name,
        year=None,
        year_column=profile.period and profile.period.name,
        years=profile.years,
        title=_listed(map(str, frame.sheets)),
        period=PeriodKind().listed(profile.years),
        release="not stated",
        source=_listed(file.name for file in own),
        sha256=hashlib.sha256(b"".join(file.content for file in own)).hexdigest(),
    )


def _listed(names: Iterable[str]) -> str:
    *first, last = names
    return f"{first[0]} and {len(first):,} more" if len(first) > 4 else ", ".join([*first, last])
