"""What a supervisor asks: whether to restart this process, and whether to send it requests."""

import asyncio

import sqlalchemy as sa
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from catalog.errors import Unavailable
from mcp_server.state.database import Database


def routes(database: Database) -> list[Route]:
    async def alive(_request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def ready(_request: Request) -> Response:
        """Anyone may ask, so the cause of a failure is left to `factdesk doctor`."""
        try:
            # Not in Starlette's threads, where it would wait behind slow queries.
            await asyncio.to_thread(_ping, database)
        except Unavailable:
            return JSONResponse({"status": "no state database"}, 503)
        return JSONResponse({"status": "ok"})

    return [Route("/healthz", alive), Route("/readyz", ready)]


def _ping(database: Database) -> None:
    with database.begin() as connection:
        connection.execute(sa.select(1))
