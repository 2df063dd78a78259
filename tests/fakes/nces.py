"""NCES's download site on loopback, with its habits: a web page for a missing file, outages, and
an old address that goes on serving a first release after the new one has the revision.
"""

from collections import defaultdict
from email.utils import parsedate_to_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from time import time

PAGE = b"<!DOCTYPE html><html><body>The page you asked for has moved.</body></html>"


class FakeNces:
    def __init__(self):
        self.requests = []  # each is an address and the status that it got
        self.faults = defaultdict(list)  # by address, used up in turn: a status, "drop" or "cut"
        self._files = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/ipeds/"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def publish(self, address, content, modified=None):
        self._files[address] = (content, time() if modified is None else modified)

    def revise(self, name, first, revised, modified=None):
        self.publish(f"datacenter/data/{name}", first, modified=0)
        self.publish(f"complete-data-files/{name}", revised, modified)

    def respond(self, address, since):
        """The status, the body, and the length that the header claims."""
        content, modified = self._files.get(address, (PAGE, time()))
        match self.faults[address].pop(0) if self.faults[address] else None:
            case int(status):
                return status, PAGE, len(PAGE)
            case "drop":
                return 200, content[:40], len(content)
            case "cut":
                return 200, content[:40], 40
        if since and modified <= parsedate_to_datetime(since).timestamp():
            return 304, b"", 0
        return 200, content, len(content)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = self.path.removeprefix("/ipeds/")
        status, body, length = self.server.site.respond(address, self.headers["If-Modified-Since"])
        self.server.site.requests.append((address, status))
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
