"""The exchange by which a tool gets a writer's words read: its proof goes out, and marks come back.

It is the same whether the bot drives it from its side of a connection, or the server for a desktop
client.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from mcp_server.access import PROOF_KEY
from mcp_server.types import Marks, Proofreading

READINGS = 2  # the second is to mend marks that code could not use


class Reply(Protocol):
    meta: dict[str, Any] | None


R = TypeVar("R", bound=Reply)
Proofreader = Callable[[str], Awaitable[Marks | None]]  # None if it could not read the proof


async def proofread(call: Callable[[Proofreading], Awaitable[R]], reader: Proofreader) -> R:
    """Words that no proofreader has marked are checked by rules, and never go unchecked."""
    reply = await call("wanted")
    for _ in range(READINGS):
        if not (proof := _proof_in(reply)) or not (marks := await reader(proof)):
            break
        reply = await call(marks)
    return await call("by_rules") if _proof_in(reply) else reply


def _proof_in(reply: Reply) -> str | None:
    return (reply.meta or {}).get(PROOF_KEY)
