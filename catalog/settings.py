"""Settings, from the environment or `.env`. Each package extends those of the one below it."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class CatalogSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FACTDESK_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        validate_by_name=True,
    )

    home: Path = Field(default_factory=lambda: user_data_path("factdesk", appauthor=False))
    embedding_model: str = Field(
        "Xenova/all-MiniLM-L6-v2",
        description="The Hugging Face model, or its folder, by which search matches meaning; "
        "'none' for words alone.",
    )
    max_file_mb: int = Field(
        5000,
        gt=0,
        description="The most that one load of your own files may come to, unpacked. Unless it is "
        "set, files from chat or the browser may come to 100.",
    )
    trino_url: SecretStr | None = Field(
        None, description="https://USER:PASSWORD@HOST:PORT, or http://USER@HOST:PORT, of Trino."
    )
    trino_ca_file: Path | None = Field(
        None, description="The certificate of a private authority that signed Trino's."
    )

    @property
    def max_upload_mb(self) -> int:
        """Files from chat or the browser pass through memory, so by default they are smaller."""
        return self.max_file_mb if "max_file_mb" in self.model_fields_set else 100

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().resolve()
