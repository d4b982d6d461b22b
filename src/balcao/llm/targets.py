"""Which model, at which server and with which key, serves each use."""

import hashlib
from dataclasses import dataclass, field
from typing import Self, cast, get_args
from uuid import UUID

import httpx2
from sqlalchemy import select

from balcao.core.db import TenantDb, prepared
from balcao.core.errors import StartupError
from balcao.core.keys import Keys
from balcao.core.outbound import guarded_client, trusted_client
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings
from balcao.llm.models import Binding, Credential, Provider, Purpose, Use

OFFICIAL_URLS = {
    "openai": "https://api.openai.com/v1",
    "anthropic": "https://api.anthropic.com",
    "google": "https://generativelanguage.googleapis.com",
}
_PLAIN_HEADERS = {"host", "accept", "content-type", "content-length", "user-agent"}
_BINDINGS = prepared(select(Binding))


@dataclass(frozen=True)
class Server:
    provider: Provider
    #: None for the provider's own API.
    base_url: str | None
    key: str | None = field(repr=False)
    #: None for the operator's server.
    credential_id: UUID | None = None
    #: Its key was rejected, or could not be checked.
    in_doubt: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, credential: Credential, keys: Keys) -> Self:
        key = credential.encrypted_key and keys.decrypt(credential.encrypted_key)
        in_doubt = credential.validation_status != "valid"
        return cls(credential.provider, credential.base_url, key, credential.id, in_doubt)

    @property
    def url(self) -> str:
        return (self.base_url or OFFICIAL_URLS[self.provider]).rstrip("/")

    @property
    def headers(self) -> dict[str, str]:
        if self.key is None:
            return {}
        if self.provider == "google":
            return {"x-goog-api-key": self.key}
        version = {"anthropic-version": "2023-06-01"} if self.provider == "anthropic" else {}
        return {"Authorization": f"Bearer {self.key}", **version}

    def client(self, runtime: Runtime) -> httpx2.AsyncClient:
        if self.credential_id is None or self.base_url is None:
            return runtime.shared(_trusted_client)
        return guarded_client(
            runtime, timeout=_timeout(runtime), event_hooks={"request": [self._own_headers_only]}
        )

    async def _own_headers_only(self, request: httpx2.Request) -> None:
        """An SDK adds the operator's account and headers from the environment: drop them."""
        for name in request.headers.keys() - _PLAIN_HEADERS:
            del request.headers[name]
        request.headers.update(self.headers)


def _timeout(runtime: Runtime) -> httpx2.Timeout:
    return httpx2.Timeout(runtime.settings.model_timeout_seconds, connect=10)


def _trusted_client(runtime: Runtime) -> httpx2.AsyncClient:
    """For the providers' own APIs and the operator's server, through any proxy that is set."""
    return trusted_client(runtime, timeout=_timeout(runtime))


@dataclass(frozen=True)
class Target:
    server: Server
    model: str


def vector_space(credential: Credential, model: str) -> str:
    """An embedder's model id. Two servers may give one name to different models."""
    if credential.base_url is None:
        return f"{credential.provider}:{model}"
    server = hashlib.sha256(credential.base_url.encode()).hexdigest()[:12]
    return f"{credential.provider}@{server}:{model}"


def installation_target(settings: Settings) -> Target | None:
    """The operator's model, or None for `builtin` and `none`."""
    if settings.model in ("builtin", "none"):
        return None
    provider, _colon, model = settings.model.partition(":")
    key = settings.model_api_key and settings.model_api_key.get_secret_value().strip()
    if provider not in get_args(Provider) or not model:
        raise StartupError(
            "BALCAO_MODEL must be builtin, none, or openai:, anthropic:, google: or "
            "openai-compatible: followed by a model's name. Ollama and llama.cpp are "
            "openai-compatible."
        )
    url = settings.model_base_url
    if (url or provider == "openai-compatible") and not str(url).startswith(("http:", "https:")):
        raise StartupError(
            "Set BALCAO_MODEL_BASE_URL to the server's address, such as http://localhost:11434/v1."
        )
    if provider != "openai-compatible" and not key:
        raise StartupError(f"BALCAO_MODEL={settings.model} needs a key in BALCAO_MODEL_API_KEY.")
    return Target(Server(cast(Provider, provider), url, key or None), model)


def purposes_for(use: Use) -> tuple[Purpose, ...]:
    """The bindings that can serve `use`, best first."""
    if use == "chat" or use == "agent":
        return ("default",)
    if use in ("embedding", "transcription"):
        return (use,)
    if use.startswith("learning_"):
        return (use, "proposal", "default")
    return (use, "default")


async def binding_for(db: TenantDb, use: Use) -> Binding | None:
    bound = {binding.purpose: binding for binding in await db.scalars(_BINDINGS)}
    return next((bound[purpose] for purpose in purposes_for(use) if purpose in bound), None)


async def active_targets(db: TenantDb, keys: Keys, binding: Binding) -> list[Target]:
    """The binding's model and its fallback, less any whose credential is switched off."""
    targets = []
    for id, model in (
        (binding.credential_id, binding.model),
        (binding.fallback_credential_id, binding.fallback_model),
    ):
        if id and model and (credential := await db.require(Credential, id)).active:
            targets.append(Target(Server.of(credential, keys), model))
    return targets


async def active_credentials(db: TenantDb) -> list[Credential]:
    """Those known to work first, then the newest."""
    query = select(Credential).where(Credential.active)
    order = (Credential.validation_status != "valid", Credential.created_at.desc())
    return list(await db.scalars(query.order_by(*order)))
