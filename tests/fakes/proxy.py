"""A forward proxy on loopback, which notes what goes through it."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    def __init__(self):
        self.sent = b""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._pass_on, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self._server.close()

    async def _pass_on(self, reader, writer):
        line = await reader.readline()
        target = urlsplit(line.split()[1].decode())
        assert target.hostname == "127.0.0.1"
        far_reader, far_writer = await asyncio.open_connection(target.hostname, target.port)
        self.sent += line
        far_writer.write(line)
        await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                self.sent += data
                writer.write(data)
        writer.close()
