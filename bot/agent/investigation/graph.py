"""Steps that run side by side, each as soon as those that it depends on are done."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from mcp_server.types import FactdeskError

T = TypeVar("T")
AT_ONCE = 4


class Graph:
    """Use it inside the task group. A failed step yields its error, as do all that need it."""

    def __init__(self, group: asyncio.TaskGroup) -> None:
        self._group = group
        self._places = asyncio.Semaphore(AT_ONCE)

    def step(
        self, work: Callable[..., Awaitable[T]], *needs: Awaitable[Any], tries: int = 1
    ) -> asyncio.Task[T | FactdeskError]:
        """`work` is given what the steps that it needs have made, and nothing else."""
        return self._group.create_task(self._run(work, needs, tries))

    async def _run(
        self, work: Callable[..., Awaitable[T]], needs: tuple[Awaitable[Any], ...], tries: int
    ) -> T | FactdeskError:
        given = [await need for need in needs]
        if failure := next((each for each in given if isinstance(each, FactdeskError)), None):
            return failure
        async with self._places:
            for _ in range(tries - 1):
                with suppress(FactdeskError):
                    return await work(*given)
            try:
                return await work(*given)
            except FactdeskError as error:
                return error
