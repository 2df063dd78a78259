"""What is kept with a data set beside its files: the judgements made of it, and people's replies.

A data set is always what its files, options and replies give, so a new reply loads it again.
"""

from datetime import date, datetime
from typing import TYPE_CHECKING

from pydantic import BaseModel

from catalog.packs.parts import OWN_PACK
from catalog.types import FileOptions, Judgement
from catalog.warehouse.damage import path_of
from catalog.warehouse.manifest import Version

if TYPE_CHECKING:  # every server imports this module at its start
    from catalog.warehouse.next_version import NextVersion

LEDGER = "ledger"  # its key among a data set's originals
# Its file's name. Change it when files come to be read differently, and they are read again.
EDITION = "ledger-4.json"


class Reply(BaseModel):
    choice: str
    by: str
    on: date


class Denominator(BaseModel):
    """A figure for each of some places or things, by which other tables' figures can be divided."""

    table: str
    column: str
    words: str
    source: str
    values: dict[str, float]


class Ledger(BaseModel):
    options: FileOptions = FileOptions()
    codebook: str | None = None  # its key among the originals
    own_pack: bool = False
    lookups: list[str] = []  # the other data sets that it has copied figures from
    denominators: list[Denominator] = []  # those that it offers to them
    with_amounts: list[str] = []  # its tables that theirs could give rates to
    replies: dict[str, Reply] = {}
    proposals: dict[str, str] = {}  # a model's, which decide nothing
    judgements: dict[str, Judgement] = {}
    corrected_at: datetime | None = None  # when a reply last overturned what had been taken
    stuck: str | None = None  # why it is still as an earlier release read it

    def judge(
        self, id: str, question: str, choices: dict[str, str], guess: str, *, sure: bool = False
    ) -> Judgement:
        """Record one. Unless the values prove the guess, it is open until a person replies."""
        reply = self.replies.get(id)
        reply = reply if reply and reply.choice in choices else None
        self.judgements[id] = Judgement(
            id=id,
            question=question,
            choices={guess: choices[guess]} | choices,
            taken=reply.choice if reply else guess if sure else None,
            confirmed_by=reply.by if reply else None,
            confirmed_on=reply.on if reply else None,
            proposed=self.proposals.get(id) if self.proposals.get(id) in choices else None,
        )
        return self.judgements[id]


def ledger_of(version: Version, dataset: str) -> Ledger | None:
    kept = version.originals.get(dataset, {}).get(LEDGER)
    return Ledger.model_validate_json(path_of(version, kept).read_bytes()) if kept else None


def keep_ledger(upcoming: "NextVersion", dataset: str, ledger: Ledger) -> None:
    upcoming.keep(dataset, LEDGER, EDITION, ledger.model_dump_json().encode())


def outdated(version: Version) -> list[str]:
    """The data sets whose files were last read by an earlier release."""
    return [
        name
        for name, kept in version.originals.items()
        if OWN_PACK in kept and "file 1" in kept
        if LEDGER not in kept or kept[LEDGER].name != EDITION
    ]
