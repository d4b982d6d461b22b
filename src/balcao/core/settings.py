"""The operator's settings, read from `BALCAO_*` environment variables."""

from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

SMTP_PORTS = {"smtp": 587, "smtps": 465, "smtp+insecure": 25}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="BALCAO_", env_ignore_empty=True, protected_namespaces=()
    )

    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("balcao"))
    cache_dir: Path = Field(default_factory=lambda: platformdirs.user_cache_path("balcao"))
    database_url: SecretStr | None = None
    storage_url: str | None = None
    presign_uploads: bool = True
    secret_key: SecretStr | None = Field(default=None, min_length=32)
    public_url: str = "http://127.0.0.1:8000"
    allow_private_urls: bool = False
    nuvemshop_api_url: str | None = None
    rate_limit: int = Field(default=12_000, ge=0)
    smtp_url: SecretStr | None = None
    smtp_from: str | None = Field(default=None, pattern="@", validate_default=True)

    model: str = "builtin"
    model_base_url: str | None = None
    model_api_key: SecretStr | None = None
    model_timeout_seconds: float = Field(default=60, gt=0)
    model_input_usd_per_mtok: Decimal | None = Field(default=None, ge=0)
    model_cached_input_usd_per_mtok: Decimal | None = Field(default=None, ge=0)
    model_output_usd_per_mtok: Decimal | None = Field(default=None, ge=0)
    usd_brl: Decimal = Field(default=Decimal("5.50"), gt=0)

    embedding: Literal["local", "byok"] = "local"
    reranker: Literal["local", "none"] = "local"
    search_cache_mb: int = Field(default=512, ge=1)

    voice_model: str = "openai/whisper-small"

    whatsapp_api_url: str | None = None
    burst_seconds: float = Field(default=3, ge=0, le=60)

    job_concurrency: int = Field(default=8, ge=1)
    job_lease_seconds: float = Field(default=15, gt=0)

    @field_validator("public_url", "whatsapp_api_url")
    @classmethod
    def _has_scheme(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("http://", "https://")):
            raise ValueError("start it with http:// or https://")
        return url

    @field_validator("smtp_url")
    @classmethod
    def _names_a_server(cls, address: SecretStr | None) -> SecretStr | None:
        with suppress(ValueError):  # Its message could quote the password.
            url = urlsplit(address.get_secret_value()) if address else None
            if url is None or (url.scheme in SMTP_PORTS and url.hostname and url.port != 0):
                return address
        raise ValueError("write it as smtp://user:password@host:587, or with smtps://")

    @field_validator("smtp_from")
    @classmethod
    def _comes_with_the_server(cls, sender: str | None, others: ValidationInfo) -> str | None:
        if others.data.get("smtp_url") and not sender:
            raise ValueError("give the sender's address, since BALCAO_SMTP_URL is set")
        return sender

    def url_for(self, path: str) -> str:
        """The address at which people and clients reach `path` on this installation."""
        return self.public_url.rstrip("/") + path
