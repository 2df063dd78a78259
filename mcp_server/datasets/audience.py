"""Which of a version's data sets are for whom."""

from catalog.warehouse.manifest import Version
from mcp_server.access import Caller, may_see


def visible_datasets(caller: Caller, version: Version) -> frozenset[str]:
    return frozenset(
        name for name, each in version.datasets.items() if may_see(caller, each.access)
    )


def shared_datasets(version: Version) -> frozenset[str]:
    datasets = version.datasets.items()
    return frozenset(name for name, each in datasets if each.access.audience == "newsroom")
