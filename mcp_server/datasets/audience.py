"""Which of a version's data sets are for whom."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from catalog.types import Access
from catalog.warehouse.manifest import Version
from mcp_server.access import OPERATOR, Caller, may_see

if TYPE_CHECKING:
    from mcp_server.state.members import Members


def shared_datasets(version: Version) -> frozenset[str]:
    datasets = version.datasets.items()
    return frozenset(name for name, each in datasets if each.access.audience == "newsroom")


def visible_datasets(caller: Caller, version: Version) -> frozenset[str]:
    """For the operator, or for a caller in a thread."""
    return _seen(caller, version, {name: each.access for name, each in version.datasets.items()})


def usable_datasets(
    directory: "Members", caller: Caller, version: Version, trace: Access | None = None
) -> frozenset[str]:
    """In a trace, where others may read the results; or with none, by the caller alone."""
    if caller == OPERATOR:
        return frozenset(version.datasets)
    private = {n: d.access for n, d in version.datasets.items() if d.access.audience == "private"}
    if thread := trace.conversation if trace else caller.conversation:
        # A file from before data sets recorded their channel has that of its thread's trace.
        channel = {"channel": trace.channel} if trace else {}
        here = {
            name: access.model_copy(update=channel)
            for name, access in private.items()
            if access.conversation == thread
        }
    elif trace and trace.audience == "newsroom":
        here = {}
    else:
        here = {
            name: access for name, access in private.items() if caller.identities & access.people
        }
    channels = {access.channel for access in here.values() if access.channel}
    return _seen(caller, version, here, directory.readable(caller, channels))


def _seen(
    caller: Caller, version: Version, candidates: dict[str, Access], channels: Collection[str] = ()
) -> frozenset[str]:
    own = {name for name, access in candidates.items() if may_see(caller, access, channels)}
    public = {name for name, each in version.datasets.items() if each.pack}
    return (shared_datasets(version) if caller.in_newsroom else frozenset(public)) | own
