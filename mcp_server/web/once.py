"""A form that is sent twice, as by a double tap, is acted on once."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Generic, TypeVar

from mcp_server.access import Caller

Outcome = TypeVar("Outcome")

# A page puts a new random value in this field of its forms each time that it is drawn.
FIELD = "once"
SECONDS = 60


class Once(Generic[Outcome]):
    """It also holds the work, which therefore runs to its end even if the tab is closed."""

    def __init__(self) -> None:
        self._tasks: dict[tuple[str, frozenset[tuple[str, str]]], asyncio.Task[Outcome]] = {}

    def start(
        self,
        caller: Caller,
        form: Mapping[str, str],
        work: Callable[[], Coroutine[Any, Any, Outcome]],
    ) -> asyncio.Task[Outcome]:
        """The work that the same form has just begun or done, or else new work."""
        key = caller.person, frozenset(form.items())

        def forget(task: asyncio.Task[Outcome]) -> None:
            if FIELD in form and not task.cancelled() and task.exception() is None:
                asyncio.get_running_loop().call_later(SECONDS, self._tasks.pop, key)
            else:
                del self._tasks[key]

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(forget)
        return self._tasks[key]

    def stop(self, caller: Caller, token: str) -> None:
        """Cancel whatever the caller began from one page."""
        for (person, fields), task in self._tasks.items():
            if person == caller.person and (FIELD, token) in fields:
                task.cancel()
