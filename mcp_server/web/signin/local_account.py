"""Without sign-in, the operator is whoever connects from the account that runs the server."""

import ipaddress
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
from starlette.requests import HTTPConnection

from catalog.errors import Refusal
from mcp_server.access import OPERATOR, Caller

Address = tuple[str, int]
ROOT = 0  # who can read the server's files anyway, and through whom WSL and others relay
ESTABLISHED = "01"  # a socket that has been closed is listed as root's


def local_operator(request: HTTPConnection) -> Caller:
    """Blocking."""
    peer, own = (_address(*request.scope[end]) for end in ("client", "server"))
    if not (_kernel_vouches if sys.platform == "linux" else _own_process_holds)(peer, own):
        raise Refusal(
            "Without sign-in, Factdesk serves only the account that runs it. "
            "To let others in, set up sign-in (see docs/access.md)."
        )
    return OPERATOR


def _kernel_vouches(peer: Address, own: Address) -> bool:
    """Its table names the owner even of a sandboxed browser's socket, or an SSH tunnel's."""
    port = f":{peer[1]:04X} "
    for fields in (line.split() for line in _socket_table() if port in line):
        if (_from_hex(fields[1]), _from_hex(fields[2]), fields[3]) == (peer, own, ESTABLISHED):
            return int(fields[7]) in (os.geteuid(), ROOT)
    return False


def _socket_table() -> Iterator[str]:
    for name in ("tcp", "tcp6"):
        with suppress(FileNotFoundError), Path("/proc/net", name).open() as table:
            yield from table


def _own_process_holds(peer: Address, own: Address) -> bool:
    account = psutil.Process().username()
    for process in psutil.process_iter(["username"]):
        with suppress(psutil.Error):
            sockets = process.net_connections("tcp") if process.info["username"] == account else []
            if (peer, own) in (
                (_address(*s.laddr), _address(*s.raddr)) for s in sockets if s.raddr
            ):
                return True
    return False


def _from_hex(text: str) -> Address:
    """Linux prints an address as 32-bit words in the machine's own byte order."""
    host, _, port = text.partition(":")
    words = (int(host[at : at + 8], 16).to_bytes(4, sys.byteorder) for at in range(0, len(host), 8))
    return _address(b"".join(words), int(port, 16))


def _address(host: str | bytes, port: int) -> Address:
    address = ipaddress.ip_address(host)
    return str(getattr(address, "ipv4_mapped", None) or address), port
