"""What a supervisor asks: whether to restart this process, and whether to send it requests."""

import asyncio
from pathlib import Path
from tempfile import TemporaryFile

import sqlalchemy as sa
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from catalog.errors import Unavailable
from mcp_server.state.database import Database

ROOM = 2**18  # bytes: what a question and its answer may add


def routes(database: Database) -> list[Route]:
    async def alive(_request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def ready(_request: Request) -> Response:
        """Anyone may ask, so the cause of a failure is left to `factdesk doctor`."""
        try:
            # Not in Starlette's threads, where it would wait behind slow queries.
            await asyncio.to_thread(check_writable, database)
        except Unavailable:
            return JSONResponse({"status": "the state database cannot be written"}, 503)
        return JSONResponse({"status": "ok"})

    return [Route("/healthz", alive), Route("/readyz", ready)]


def check_writable(database: Database) -> None:
    """Every question is stored before it is answered, and a full disk can still be read."""
    with database.begin() as connection:
        if connection.dialect.name == "sqlite":
            connection.execute(sa.select(1))
            _check_room(Path(str(database.engine.url.database)).parent)
        elif connection.scalar(sa.text("show transaction_read_only")) == "on":
            raise Unavailable("The state database is read-only. It may be full, or a standby.")


def _check_room(folder: Path) -> None:
    try:
        with TemporaryFile(dir=folder) as file:
            file.write(bytes(ROOM))
    except OSError as error:
        raise Unavailable(f"Nothing can be stored in {folder}: {error.strerror}.") from error
