"""From a data set's kept files and its ledger to its tables, its pack and its report."""

import hashlib
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from duckdb import DuckDBPyConnection

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.packs.parts import OWN_PACK
from catalog.packs.report import OnProgress
from catalog.sources.files.allowance import Allowance
from catalog.sources.files.cells.loading import Loader
from catalog.sources.files.codebook import Meaning, read_codebook
from catalog.sources.files.formats import File, Unpacker
from catalog.sources.files.layout.families import Family, find_families
from catalog.sources.files.layout.tables import NOT_LOADED, skipping
from catalog.sources.files.ledger import Denominator, Ledger, keep_ledger, ledger_of
from catalog.sources.files.meaning.date_order import date_order
from catalog.sources.files.meaning.lookups import Lookup, denominators, find_lookups
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.meaning.steps import understand
from catalog.sources.files.pack.build import build_pack
from catalog.sources.files.report import describe, span
from catalog.sources.files.storing import store_table
from catalog.types import LoadReport
from catalog.warehouse.damage import Damaged, path_of
from catalog.warehouse.manifest import Original, Table, TableFacts, Version
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import UNLABELLED

MAX_NOTES = 60


def build(
    upcoming: NextVersion,
    name: str,
    ledger: Ledger,
    allowance: Allowance,
    own_pack: Mapping[str, bytes] | None,
    on_progress: OnProgress | None = None,
) -> LoadReport:
    notes: list[str] = []
    ledger = ledger.model_copy(update={"judgements": {}, "stuck": None})
    unpacker = Unpacker(upcoming.scratch, allowance, notes)
    files, codebook = kept_files(upcoming, name, ledger)
    meanings = read_codebook(unpacker.sheets(codebook)) if codebook else {}
    sheets = [sheet for file in files for sheet in unpacker.sheets(file)]
    families = find_families(name, sheets, ledger.options, notes)
    upcoming.tables = {
        key: table for key, table in upcoming.tables.items() if table.dataset != name
    }
    with upcoming.new_file() as stored:
        profiles: list[Profile] = []
        for family in families:
            order = date_order(ledger, family.name)
            loader = Loader(stored.database, family, ledger.options, upcoming.scratch, notes, order)
            with skipping(notes, several=_is_one_of_many(family, families)):
                with _shown(stored.database, f"Reading {family.name}", on_progress):
                    frame = loader.load()
                profiles += understand(frame, ledger, meanings, notes)
        if not profiles:
            raise Refusal(
                next(n for n in notes if n.startswith(NOT_LOADED)).removeprefix(NOT_LOADED)
            )
        lookups = _lookups(upcoming.version("upcoming"), name, profiles, ledger)
        upcoming.keep(name, OWN_PACK, "pack.zip", build_pack(name, lookups, own_pack))
        for profile in profiles:
            store_table(
                stored, profile, lookups[profile], _facts(name, profile, upcoming.originals[name])
            )
        notes += _misfits(profiles, meanings)
        tables = [describe(profile, *_joinable(upcoming), profiles) for profile in profiles]
    keep_ledger(upcoming, name, ledger)
    failures = [note for note in notes if note.startswith(NOT_LOADED)]
    notes = [*dict.fromkeys([*failures, *notes])]
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"{len(notes) - MAX_NOTES:,} more notes are not shown."]
    doubts = [
        each for each in ledger.judgements.values() if each.taken is None and own_pack is None
    ]
    return LoadReport(dataset=name, replaced=False, tables=tables, notes=notes, doubts=doubts)


def kept_files(upcoming: NextVersion, name: str, ledger: Ledger) -> tuple[list[File], File | None]:
    """Its data and its codebook. One that an earlier load kept is checked for damage."""
    earlier = upcoming.base.originals.get(name, {}).values()
    files = {
        key: File(
            kept.name,
            path_of(upcoming.base, kept) if kept in earlier else upcoming.base.folder / kept.file,
        )
        for key, kept in upcoming.originals[name].items()
        if key.startswith("file ")
    }
    codebook = files.pop(ledger.codebook or "", None)
    return [*files.values()], codebook


def offers_for(version: Version, name: str) -> dict[str, list[Denominator]]:
    """By data set, those that everyone who can use this one can see."""
    own, offers = version.datasets[name].access, {}
    for other, dataset in version.datasets.items():
        try:
            ledger = ledger_of(version, other) if other != name else None
        except Damaged:
            continue
        if ledger and (dataset.access.audience == "newsroom" or dataset.access == own):
            offers[other] = ledger.denominators
    return offers


def _lookups(
    version: Version, name: str, profiles: Sequence[Profile], ledger: Ledger
) -> dict[Profile, list[Lookup]]:
    offers = offers_for(version, name)
    ledger.denominators = [each for profile in profiles for each in denominators(profile)]
    ledger.with_amounts = [each.frame.name for each in profiles if each.each("amount")]
    offered = [*ledger.denominators, *(each for own in offers.values() for each in own)]
    lookups = {profile: find_lookups(profile, offered) for profile in profiles}
    used = [lookup.offered for own in lookups.values() for lookup in own]
    ledger.lookups = [other for other, own in offers.items() if any(each in used for each in own)]
    return lookups


def _is_one_of_many(family: Family, families: Sequence[Family]) -> bool:
    files = [each.sheets[0].file for each in families]
    return files.count(family.sheets[0].file) > 1


@contextmanager
def _shown(
    database: DuckDBPyConnection, stage: str, on_progress: OnProgress | None
) -> Iterator[None]:
    """DuckDB says how far it is through a long statement, when another thread asks."""
    done = threading.Event()

    def follow() -> None:
        most = 0
        while on_progress and not done.wait(0.2):
            on_progress(stage, most := max(most, int(database.query_progress())), 100)
        if on_progress and most:
            on_progress(stage, 100, 100)

    database.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false")
    (follower := threading.Thread(target=follow)).start()
    try:
        yield
    finally:
        done.set()
        follower.join()


def _joinable(upcoming: NextVersion) -> tuple[Version, list[Table]]:
    version = upcoming.version("upcoming")
    dictionary = Dictionary(version)
    shared = (
        t
        for t in version.tables.values()
        if version.datasets[t.dataset].access.audience == "newsroom"
    )
    return version, [table for table in shared if dictionary.can_read(table.name)]


def _misfits(profiles: Sequence[Profile], meanings: Mapping[str, Meaning]) -> list[str]:
    fields = [field for profile in profiles for field in profile.fields]
    absent = meanings.keys() - {field.name for field in fields}
    notes = [f"In the codebook and not in the data: {file_list(sorted(absent))}."] if absent else []
    for field in (each for each in fields if each.meaning.codes):
        if unknown := [c for c, label in field.labels.items() if label.startswith(UNLABELLED)]:
            notes.append(f"{field.name}: the codebook has no label for {file_list(unknown)}.")
    return notes


def _facts(dataset: str, profile: Profile, kept: Mapping[str, Original]) -> TableFacts:
    sheets = profile.frame.family.sheets
    files = [each for key, each in kept.items() if key.startswith("file ")]
    own = [each for each in files if any(sheet.file == each.name for sheet in sheets)] or files
    hashes = [each.sha256 for each in own]
    years = profile.timing.field if profile.timing and profile.yearly else None
    return TableFacts(
        name=profile.frame.name,
        dataset=dataset,
        family=profile.frame.name,
        year=None,
        year_column=years and years.name,
        years=years.column.years if years else [],
        title=file_list(map(str, sheets)),
        period=span(profile),
        release="not stated",
        source=file_list(each.name for each in own),
        sha256=hashes[0]
        if len(hashes) == 1
        else hashlib.sha256("".join(hashes).encode()).hexdigest(),
    )


def file_list(names: Iterable[str]) -> str:
    *first, last = names
    return f"{first[0]} and {len(first):,} more" if len(first) > 4 else ", ".join([*first, last])
