"""A publisher's files, fetched with retries into the home's download cache."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from email.utils import formatdate
from pathlib import Path
from secrets import token_hex

import httpx2
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from catalog.errors import Refusal, Unavailable

FRESH = timedelta(days=1)  # after that, ask whether the file has been revised


class TryAgain(Exception):
    """A failure that may pass."""


# A site may send a web page for a missing file. The test raises TryAgain for a file cut short.
IsData = Callable[[Path], bool]


@contextmanager
def open_cache(publisher: str, url: str, folder: Path, is_data: IsData) -> Iterator["Cache"]:
    with httpx2.Client(base_url=url, follow_redirects=True, timeout=60) as client:
        yield Cache(publisher, client, folder, is_data)


@dataclass
class Cache:
    publisher: str
    client: httpx2.Client
    folder: Path
    is_data: IsData

    def fetch(self, name: str, addresses: Sequence[str]) -> Path | None:
        """The file in the cache, or None if no address has it."""
        path = self.folder / name
        if path.exists() and not self._is_whole(path):
            path.unlink()
        if path.exists() and time.time() - path.stat().st_mtime < FRESH.total_seconds():
            return path
        try:
            found = any(self._get(address, path) for address in addresses)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            raise Unavailable(
                f"Could not reach {self.client.base_url} ({error}). Try again later; what has "
                f"been downloaded stays in {self.folder}, and --from loads it with no network."
            ) from error
        except (httpx2.HTTPError, TryAgain) as error:
            raise Refusal(f"The download failed ({error}). Run the command again.") from error
        except OSError as error:
            raise Unavailable(f"Could not write {path}: {error}. Check the disk's room.") from error
        return path if found or path.exists() else None

    def _is_whole(self, path: Path) -> bool:
        try:
            return self.is_data(path)
        except TryAgain:
            return False

    @retry(
        retry=retry_if_exception_type((httpx2.TransportError, TryAgain)),
        stop=stop_after_attempt(4),
        wait=wait_exponential(multiplier=0.25, exp_base=3),
        reraise=True,
    )
    def _get(self, address: str, path: Path) -> bool:
        # A copy from one address says nothing of how old the file at another is.
        origin = path.with_name(f".{path.name}.from")
        same = path.exists() and origin.exists() and origin.read_bytes() == address.encode()
        since = formatdate(path.stat().st_mtime, usegmt=True) if same else None
        headers = {"If-Modified-Since": since} if since else {}
        with self.client.stream("GET", address, headers=headers) as response:
            if response.status_code == httpx2.codes.NOT_MODIFIED:
                path.touch()
                return True
            if stored := self._has_content(response) and self._store(response, path):
                origin.write_bytes(address.encode())
            return stored

    def _has_content(self, response: httpx2.Response) -> bool:
        status = f"{self.publisher} answered {response.status_code} {response.reason_phrase}"
        if response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS:
            raise TryAgain(status)
        if not response.is_success and response.status_code != httpx2.codes.NOT_FOUND:
            raise Refusal(f"{status}. Download the file in a browser and use --from.")
        return response.is_success

    def _store(self, response: httpx2.Response, path: Path) -> bool:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{token_hex(4)}.partial")
        try:
            with partial.open("wb") as out:
                out.writelines(response.iter_bytes())
            return self.is_data(partial) and bool(partial.replace(path))
        finally:
            partial.unlink(missing_ok=True)
