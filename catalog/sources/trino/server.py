"""The one way to Trino. Whatever goes wrong there comes out as `Refusal` or `Unavailable`."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from pydantic import SecretStr

from catalog.errors import FactdeskError, Refusal, Unavailable
from catalog.settings import CatalogSettings

_FORM = "FACTDESK_TRINO_URL to https://USER:PASSWORD@HOST:PORT, or http://USER@HOST:PORT"
_PATIENCE = 10  # seconds for one request; Trino answers each within about one
_MAX_ERROR_CHARACTERS = 600


@dataclass(frozen=True)
class Server:
    scheme: str
    host: str
    port: int
    user: str
    password: SecretStr
    authority: Path | None
    seconds: float  # for one query

    @classmethod
    def of(cls, settings: CatalogSettings, seconds: float) -> Self:
        if not settings.trino_url:
            raise Unavailable(f"No Trino server is set. Set {_FORM}.")
        try:
            url = urlsplit(settings.trino_url.get_secret_value())
            port = url.port or {"http": 8080, "https": 443}[url.scheme]
            if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
                raise ValueError
        except (KeyError, ValueError):
            raise Unavailable(f"Trino's address cannot be read. Set {_FORM}.") from None
        if url.password and url.scheme == "http":
            raise Unavailable(f"Trino's password would be sent unencrypted. Set {_FORM}.")
        user, password = unquote(url.username or "factdesk"), SecretStr(unquote(url.password or ""))
        return cls(url.scheme, url.hostname, port, user, password, settings.trino_ca_file, seconds)

    def rows(self, sql: str) -> list[list[Any]]:
        with self.cursor() as cursor:
            return list(cursor.execute(sql))

    @contextmanager
    def cursor(self, source: str = "factdesk") -> Iterator[Any]:
        """It has no default schema, so only a name written in full finds a table."""
        try:
            import trino
        except ImportError:
            raise Unavailable("Trino needs its extra. Install Factdesk as '.[trino]'.") from None
        try:
            with closing(self._connect(trino, source)) as connection, connection.cursor() as cursor:
                yield cursor
        except trino.exceptions.TrinoQueryError as error:
            raise self._failure(error) from None
        except (trino.exceptions.Error, trino.exceptions.HttpError, OSError) as error:
            raise Unavailable(f"Trino at {self.host}:{self.port} {_fault(str(error))}") from None

    def _connect(self, trino: Any, source: str) -> Any:
        session = trino.client.TrinoRequest.http.Session()
        session.trust_env = False  # a worker has no proxy or .netrc, and doctor must see the same
        session.verify = str(self.authority) if self.authority else True
        password = self.password.get_secret_value()
        return trino.dbapi.connect(
            host=self.host,
            port=self.port,
            http_scheme=self.scheme,
            http_session=session,
            user=self.user,
            auth=trino.auth.BasicAuthentication(self.user, password) if password else None,
            source=source,
            timezone="UTC",
            request_timeout=_PATIENCE,
            # Trino itself ends the query, should nothing be left here to cancel it.
            session_properties={"query_max_run_time": f"{self.seconds:.3f}s"},
        )

    def _failure(self, error: Any) -> FactdeskError:
        # Its line numbers are of the translation, which the query's author has not seen.
        cause = re.sub(r"^line [\d:]+ ", "", str(error.message))[:_MAX_ERROR_CHARACTERS].rstrip(".")
        if error.error_name == "EXCEEDED_TIME_LIMIT":
            return Refusal(f"Stopped at the time limit of {self.seconds:g} seconds. Ask for less.")
        if error.error_name in ("TABLE_NOT_FOUND", "SCHEMA_NOT_FOUND", "CATALOG_NOT_FOUND"):
            mend = "Check the name; if it has changed, run `factdesk ingest trino` again."
            return Unavailable(f"Trino says: {cause}. {mend}")
        if error.error_type in ("USER_ERROR", "INSUFFICIENT_RESOURCES"):
            return Refusal(f"Trino says: {cause}.")
        return Unavailable(f"Trino failed: {cause}. See its log.")


def _fault(error: str) -> str:
    if "error 401" in error or "error 403" in error:
        return "refused the sign-in. Check the user and password in FACTDESK_TRINO_URL."
    if "certificate" in error.lower():
        return "has no trusted certificate. Give its authority's file as FACTDESK_TRINO_CA_FILE."
    return "does not answer. Check FACTDESK_TRINO_URL, and that the server is running."
