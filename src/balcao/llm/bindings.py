"""Which of a store's keys and models serves each purpose."""

from typing import get_args
from uuid import UUID

from sqlalchemy import delete, select

from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.settings import Settings
from balcao.llm import whisper
from balcao.llm.credentials import FindUsages, list_credentials
from balcao.llm.errors import ProviderError
from balcao.llm.local import LOCAL_MODEL_ID
from balcao.llm.models import Binding, Credential, Provider, Purpose
from balcao.llm.schemas import (
    BindingOut,
    BoundModel,
    ConfigurationSource,
    ProviderOut,
    ProvidersOut,
)
from balcao.llm.signals import providers_changed
from balcao.llm.targets import purposes_for, vector_space

CONFIGURABLE: list[Purpose] = [
    "default",
    "embedding",
    "vision",
    "transcription",
    "compaction",
    "proposal",
    "learning_distiller",
]


async def _credential_of(db: TenantDb, bound: BoundModel, purpose: Purpose) -> Credential:
    missing = _("Credential not found.")
    credential = await db.require(Credential, bound.credential_id, missing=missing)
    if credential.provider != bound.provider:
        raise Invalid(_("That key is for {provider}.", provider=credential.provider))
    if not credential.active:
        raise ProviderError("provider_not_enabled")
    if purpose == "embedding" and credential.provider == "anthropic":
        raise Invalid(_("Anthropic has no embedding model."), code="provider_not_enabled")
    if purpose == "transcription" and credential.provider == "anthropic":
        raise Invalid(_("Anthropic has no model that hears audio."), code="provider_not_enabled")
    return credential


async def bind(db: TenantDb, binding: BindingOut) -> BindingOut:
    await db.lock("providers")
    credential = await _credential_of(db, binding, binding.purpose)
    if fallback := binding.fallback:
        spare = await _credential_of(db, fallback, binding.purpose)
        same = vector_space(spare, fallback.model) == vector_space(credential, binding.model)
        if binding.purpose == "embedding" and not same:
            raise Invalid(_("An embedding fallback must be the same model, with another key."))
    values = {
        "model": binding.model,
        "credential_id": binding.credential_id,
        "fallback_model": fallback and fallback.model,
        "fallback_credential_id": fallback and fallback.credential_id,
    }
    await db.upsert_many(Binding, [{"purpose": binding.purpose, **values}], update=values)
    await providers_changed.send(db)
    return binding


async def unbind(db: TenantDb, purpose: Purpose) -> None:
    await db.execute(delete(Binding).filter_by(purpose=purpose))
    await providers_changed.send(db)


def _shown(binding: Binding, providers: dict[UUID, Provider]) -> BindingOut:
    spare, spare_model = binding.fallback_credential_id, binding.fallback_model
    return BindingOut(
        purpose=binding.purpose,
        provider=providers[binding.credential_id],
        model=binding.model,
        credential_id=binding.credential_id,
        fallback=BoundModel(provider=providers[spare], model=spare_model, credential_id=spare)
        if spare and spare_model
        else None,
    )


def _source(
    purpose: Purpose, bound: dict[Purpose, BindingOut], settings: Settings
) -> ConfigurationSource:
    for candidate in purposes_for(purpose):
        if found := bound.get(candidate):
            return ConfigurationSource(
                source="binding",
                bound_purpose=candidate,
                provider=found.provider,
                model=found.model,
            )
    if purpose == "embedding":
        installed = LOCAL_MODEL_ID if settings.embedding == "local" else "none"
    elif purpose == "transcription":
        installed = f"local:{settings.voice_model}" if whisper.is_available(settings) else "none"
    else:
        installed = settings.model
    if installed == "none" or (installed == "builtin" and purpose != "default"):
        return ConfigurationSource(source="none")
    provider, _colon, model = installed.partition(":")
    return ConfigurationSource(source="installation", provider=provider, model=model or None)


async def overview(db: TenantDb, settings: Settings, find_usages: FindUsages) -> ProvidersOut:
    credentials = await list_credentials(db, find_usages)
    providers = {credential.id: credential.provider for credential in credentials}
    bound = {row.purpose: _shown(row, providers) for row in await db.scalars(select(Binding))}
    purposes = list(get_args(Purpose))
    return ProvidersOut(
        credentials=credentials,
        bindings=[bound[purpose] for purpose in purposes if purpose in bound],
        providers=[ProviderOut(id=id) for id in get_args(Provider)],
        purposes=purposes,
        configurable_purposes=CONFIGURABLE,
        configuration_sources={name: _source(name, bound, settings) for name in CONFIGURABLE},
    )
