"""A store's keys. Each is checked with its provider, so these open their own transactions."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4

from pydantic import BaseModel
from sqlalchemy import func, select

from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, check_revision
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.outbound import check_url
from balcao.core.runtime import Runtime, Tenant
from balcao.llm.calls import call
from balcao.llm.errors import ProviderError
from balcao.llm.models import Binding, Credential, ValidationStatus
from balcao.llm.schemas import CredentialChanges, CredentialCreate, CredentialOut, CredentialUsage
from balcao.llm.signals import providers_changed
from balcao.llm.targets import Server

MAX_CREDENTIALS = 50
MAX_MODELS = 1000
CHECK_SECONDS = 15
_MODEL_LISTS = {"anthropic": "/v1/models?limit=1000", "google": "/v1beta/models?pageSize=1000"}

#: Finds what uses credentials besides the bindings, as pairs of a credential's id and its user.
FindUsages = Callable[[TenantDb], Awaitable[list[tuple[UUID, CredentialUsage]]]]


class _Listed(BaseModel):
    id: str = ""
    name: str | None = None


class _ModelList(BaseModel):
    data: list[_Listed] | None = None
    models: list[_Listed] = []


@dataclass(frozen=True)
class Verdict:
    status: ValidationStatus
    error: str | None = None
    models: list[str] = field(default_factory=list)

    def note_on(self, credential: Credential) -> None:
        credential.validation_status, credential.last_error = self.status, self.error
        credential.validated_at = None if self.status == "pending" else now()
        credential.models = self.models


async def check_server(runtime: Runtime, server: Server) -> Verdict:
    """List the provider's models, which is free. Only a clear refusal makes a key invalid."""
    path = _MODEL_LISTS.get(server.provider, "/models")
    try:
        listing = await call(runtime, server, path, _ModelList, seconds=CHECK_SECONDS)
    except ProviderError as error:
        rejected = error.code == "provider_key_rejected"
        return Verdict("invalid" if rejected else "pending", error.code)
    listed = listing.data or listing.models
    names = {item.id or (item.name or "").removeprefix("models/") for item in listed[:MAX_MODELS]}
    usable = (name for name in names if 0 < len(name) <= 200 and name.isprintable())
    return Verdict("valid", models=sorted(usable))


def _set_key(runtime: Runtime, credential: Credential, key: str | None) -> None:
    credential.encrypted_key = key and runtime.keys.encrypt(key)
    credential.last4 = (key or "")[-4:]


async def _find(db: TenantDb, id: UUID, revision: int, *, lock: bool = False) -> Credential:
    credential = await db.require(Credential, id, lock=lock, missing=_("Credential not found."))
    check_revision(credential.revision, revision)
    return credential


async def _usages(db: TenantDb, find_usages: FindUsages) -> dict[UUID, list[CredentialUsage]]:
    usages: dict[UUID, list[CredentialUsage]] = defaultdict(list)
    for binding in sorted(await db.scalars(select(Binding)), key=lambda row: row.purpose):
        for id in filter(None, {binding.credential_id, binding.fallback_credential_id}):
            usages[id].append(CredentialUsage(kind="binding", name=binding.purpose))
    for id, usage in await find_usages(db):
        usages[id].append(usage)
    return usages


def _shown(credential: Credential, usages: list[CredentialUsage]) -> CredentialOut:
    shown = CredentialOut.model_validate(credential)
    shown.usages, shown.usage_count = usages, len(usages)
    return shown


async def list_credentials(db: TenantDb, find_usages: FindUsages) -> list[CredentialOut]:
    usages = await _usages(db, find_usages)
    rows = await db.scalars(select(Credential).order_by(Credential.created_at, Credential.id))
    return [_shown(row, usages[row.id]) for row in rows]


async def get_credential(db: TenantDb, id: UUID, find_usages: FindUsages) -> CredentialOut:
    credential = await db.require(Credential, id, missing=_("Credential not found."))
    return _shown(credential, (await _usages(db, find_usages))[id])


async def create_credential(tenant: Tenant, new: CredentialCreate) -> CredentialOut:
    base_url = new.base_url and new.base_url.rstrip("/").removesuffix("/chat/completions")
    if base_url:
        await check_url(tenant.runtime.settings, base_url)
    credential = Credential(id=uuid4(), provider=new.provider, label=new.label, base_url=base_url)
    _set_key(tenant.runtime, credential, new.key)
    verdict = await check_server(tenant.runtime, Server.of(credential, tenant.runtime.keys))
    verdict.note_on(credential)
    async with tenant.write() as db:
        await db.lock("providers")
        if (await db.scalar(select(func.count(Credential.id))) or 0) >= MAX_CREDENTIALS:
            raise Conflict(
                _("A store can keep {limit} keys. Delete one first.", limit=MAX_CREDENTIALS),
                code="limit_reached",
            )
        await db.create(credential)
        await providers_changed.send(db)
    return _shown(credential, [])


async def _check_saved(tenant: Tenant, id: UUID, revision: int, new_key: str | None) -> Verdict:
    async with tenant.read() as db:
        server = Server.of(await _find(db, id, revision), tenant.runtime.keys)
    return await check_server(tenant.runtime, replace(server, key=new_key or server.key))


async def _changed(db: TenantDb, credential: Credential, find_usages: FindUsages) -> CredentialOut:
    credential.revision += 1
    await providers_changed.send(db)
    return await get_credential(db, credential.id, find_usages)


async def update_credential(
    tenant: Tenant, id: UUID, changes: CredentialChanges, find_usages: FindUsages
) -> CredentialOut:
    revision = changes.expected_revision
    verdict = await _check_saved(tenant, id, revision, changes.key) if changes.key else None
    async with tenant.write() as db:
        credential = await _find(db, id, revision, lock=True)
        if verdict:
            _set_key(tenant.runtime, credential, changes.key)
            verdict.note_on(credential)
        credential.label = changes.label or credential.label
        if changes.active is not None:
            credential.active = changes.active
        return await _changed(db, credential, find_usages)


async def revalidate_credential(
    tenant: Tenant, id: UUID, revision: int, find_usages: FindUsages
) -> CredentialOut:
    verdict = await _check_saved(tenant, id, revision, None)
    async with tenant.write() as db:
        credential = await _find(db, id, revision, lock=True)
        verdict.note_on(credential)
        return await _changed(db, credential, find_usages)


async def delete_credential(db: TenantDb, id: UUID, revision: int, find_usages: FindUsages) -> None:
    await db.lock("providers")
    credential = await _find(db, id, revision, lock=True)
    if usages := (await _usages(db, find_usages))[id]:
        names = ", ".join(usage.name for usage in usages)
        raise Conflict(_("This key is in use by: {names}.", names=names), code="in_use")
    await db.delete(credential)
