from catalog.settings import CatalogSettings

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8765


class ServerSettings(CatalogSettings):
    public_url: str = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
    database_url: str | None = None

    def trace_url(self, trace_id: str) -> str:
        return f"{self.public_url.rstrip('/')}/traces/{trace_id}"
