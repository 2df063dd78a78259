from typing import Self

from pydantic import Field, SecretStr

from catalog.settings import CatalogSettings

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8765


class ServerSettings(CatalogSettings):
    public_url: str = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
    database_url: SecretStr | None = Field(
        None, description="postgresql://USER:PASSWORD@HOST/NAME. By default, SQLite in the home."
    )
    retention_days: int | None = Field(
        None,
        ge=1,
        le=36_500,
        description="Delete a trace after so many idle days, unless it holds a sign-off. "
        "By default, none is deleted.",
    )

    sql_seconds: float = Field(20, gt=0, description="How long one query may run.")
    sql_memory_mb: int = Field(1536, ge=256, description="The most that a query's worker may hold.")
    sql_workers: int = Field(4, ge=1, description="How many queries may run at once.")

    python_seconds: float = Field(20, gt=0, description="How long one Python step may run.")
    python_memory_mb: int = Field(2048, ge=1024, description="The most that such a step may hold.")

    oidc_issuer: str | None = Field(None, description="The OpenID Connect issuer for sign-in.")
    oidc_client_id: str | None = Field(None, description="The app's id at that issuer.")
    oidc_client_secret: SecretStr | None = Field(None, description="The app's secret there.")
    oidc_workspace: str | None = Field(None, description="The Slack workspace that may sign in.")
    oidc_tenant: str | None = Field(None, description="The Microsoft tenant that may sign in.")
    oidc_domain: str | None = Field(None, description="The email domain that may sign in.")

    def trace_url(self, trace_id: str) -> str:
        return f"{self.public_url.rstrip('/')}/traces/{trace_id}"

    def listening_on(self, host: str, port: int) -> Self:
        """With no public URL set, links lead to where the server listens."""
        if "public_url" in self.model_fields_set:
            return self
        address = f"[{host}]" if ":" in host else host
        return self.model_copy(update={"public_url": f"http://{address}:{port}"})
