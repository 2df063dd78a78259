"""Records that only this server's replicas can read or have made."""

import base64
import hmac
from datetime import timedelta
from typing import TypeVar

from cryptography.fernet import Fernet, InvalidToken
from pydantic import BaseModel

from mcp_server.settings import ServerSettings

Record = TypeVar("Record", bound=BaseModel)


class Seals:
    """Every replica has the client secret, so no second one needs setting up."""

    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings

    def key(self, purpose: str) -> bytes:
        assert self.settings.oidc_client_secret
        secret = self.settings.oidc_client_secret.get_secret_value()
        return hmac.digest(secret.encode(), f"factdesk {purpose}".encode(), "sha256")

    def seal(self, record: BaseModel) -> str:
        return self._cipher(type(record)).encrypt(record.model_dump_json().encode()).decode()

    def open(self, kind: type[Record], text: str, age: timedelta | None = None) -> Record | None:
        """None if it is older than `age`, of another kind, or sealed with another secret."""
        seconds = None if age is None else int(age.total_seconds())
        try:
            return kind.model_validate_json(self._cipher(kind).decrypt(text.encode(), seconds))
        except InvalidToken:
            return None

    def _cipher(self, kind: type[BaseModel]) -> Fernet:
        # Renaming a record's class therefore voids those that are in use.
        return Fernet(base64.urlsafe_b64encode(self.key(kind.__name__.lower())))
