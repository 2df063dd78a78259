import os
import socket
import subprocess
import sys

import pytest

from mcp_server.access import OPERATOR
from mcp_server.state.tokens import Tokens
from mcp_server.web.signin import local_account
from tests.mcp_server.turns import ADA
from tests.mcp_server.web.site import Site

# Imports come first, as the other account may not be able to read the interpreter's files.
AS_NOBODY = """
import encodings.idna, http.client, json, os, sys

port, trace, token = sys.argv[1:]
os.setuid(65534)
call = {"name": "get_trace", "arguments": {"trace_id": trace}}
body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
sent = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
for request in [
    ("GET", f"/traces/{trace}"),
    ("POST", "/mcp", body, sent),
    ("POST", "/mcp", body, sent | {"Authorization": f"Bearer {token}"}),
    ("GET", "/healthz"),
]:
    connection = http.client.HTTPConnection("127.0.0.1", int(port))
    connection.request(*request)
    reply = connection.getresponse()
    text = reply.read().decode()
    print(reply.status, "zeppelin" in text, "only the account that runs it" in text)
"""


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can be nobody")
def test_another_account_on_the_computer_is_not_the_operator(tmp_path):
    with Site(tmp_path) as site:
        trace = site.desk.traces.start(ADA, "zeppelin").id
        assert (
            OPERATOR.name in site.visitor().post(f"/traces/{trace}/notes", data={"text": "a"}).text
        )
        given = [site.url.rpartition(":")[2], trace, Tokens(site.desk.database).create(ADA, "mcp")]
        seen = subprocess.check_output([sys.executable, "-c", AS_NOBODY, *given], text=True)
    assert seen.splitlines() == [
        "403 False True",
        "200 False True",
        "200 True False",
        "200 False False",
    ]


@pytest.mark.parametrize(
    "is_ours", [local_account._kernel_vouches, local_account._own_process_holds]
)
@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_a_connection_counts_only_while_it_is_open(is_ours, host):
    if is_ours is local_account._kernel_vouches and sys.platform != "linux":
        pytest.skip("reads Linux's table of sockets")
    try:
        server = socket.create_server((host, 0), family=socket.getaddrinfo(host, 0)[0][0])
    except OSError:
        pytest.skip(f"this machine has no {host}")
    with server:
        own = server.getsockname()[:2]
        with socket.create_connection(own) as client:
            peer = client.getsockname()[:2]
            assert is_ours(peer, own)
        assert not is_ours(peer, own)
