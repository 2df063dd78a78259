import asyncio


async def until(condition, timeout=30):
    """Wait for something to become true, and return it."""
    async with asyncio.timeout(timeout):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value
