"""`factdesk doctor`. A check gives a line about what it found, or raises with the mend."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from bot.agent.claude import check_model
from bot.serving.checks import check_slack, check_teams
from bot.settings import Settings
from mcp_server.types import FactdeskError


async def examine(settings: Settings, server: Mapping[str, Callable[[Settings], str]]) -> bool:
    chat = {"Model": check_model, "Slack": check_slack, "Teams": check_teams}
    passed = [await _show(name, asyncio.to_thread(run, settings)) for name, run in server.items()]
    passed += [await _show(name, run(settings)) for name, run in chat.items()]
    return all(passed)


async def _show(name: str, check: Awaitable[str]) -> bool:
    try:
        print(f"ok    {name}: {await check}")
    except (FactdeskError, OSError) as error:
        print(f"MEND  {name}: {error}")
        return False
    except Exception as error:  # the checks that follow may explain it
        print(f"MEND  {name}: {type(error).__name__}: {error}")
        return False
    return True
