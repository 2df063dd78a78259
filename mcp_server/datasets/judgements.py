"""What a data set's tables were taken to be, and a person's word on it."""

from datetime import UTC, date, datetime

from catalog.errors import Refusal
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.sources.files.ingest import keep_in_step, reread
from catalog.sources.files.ledger import Ledger, Reply, ledger_of
from catalog.types import Judgement
from catalog.warehouse.manifest import Version
from mcp_server.access import Caller
from mcp_server.datasets.audience import visible_datasets


def judgements(version: Version, caller: Caller) -> dict[str, list[Judgement]]:
    """By each data set that the caller may see. The open ones come first."""
    ledgers = {name: ledger_of(version, name) for name in sorted(visible_datasets(caller, version))}
    return {
        name: sorted(ledger.judgements.values(), key=lambda each: each.taken is not None)
        for name, ledger in ledgers.items()
        if ledger and ledger.judgements
    }


def confirm(settings: CatalogSettings, caller: Caller, dataset: str, id: str, choice: str) -> str:
    """Anyone who may use a data set may settle it, in their own name."""
    with new_version(settings) as upcoming:
        ledger = ledger_for(upcoming.base, caller, dataset)
        if (judgement := ledger.judgements.get(id)) is None:
            raise Refusal(
                f"{dataset} has no such question. `factdesk datasets readings` lists them."
            )
        if choice not in judgement.choices:
            raise Refusal(f"The choices are: {', '.join(judgement.choices)}.")
        if not (judgement.confirmed_by and judgement.taken == choice):
            ledger.replies[id] = Reply(choice=choice, by=caller.name, on=date.today())
            if judgement.taken not in (None, choice):
                ledger.corrected_at = datetime.now(UTC)
            reread(upcoming, dataset, ledger)
            keep_in_step(upcoming, dataset)
    return f"Kept with {dataset}, in {ledger.replies[id].by}'s name: {judgement.choices[choice]}."


def ledger_for(version: Version, caller: Caller, dataset: str) -> Ledger:
    visible = dataset in visible_datasets(caller, version)
    if not (visible and (ledger := ledger_of(version, dataset))):
        raise Refusal("No data set that was loaded from files has that name here.")
    return ledger
