"""The store's keys, and the model that serves each purpose."""

from uuid import UUID

from fastapi import Response
from pydantic import BaseModel

from balcao.accounts.permissions import Permission
from balcao.assistant.shopper.editing.usages import credential_usages
from balcao.console.names import key_name
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.llm import bindings, credentials
from balcao.llm.errors import explain
from balcao.llm.key_check import try_key
from balcao.llm.models import Purpose
from balcao.llm.schemas import (
    BindingOut,
    BoundModel,
    CredentialChanges,
    CredentialCreate,
    CredentialOut,
    ModelName,
)
from balcao.llm.suggested import SUGGESTED
from balcao.text.documents import ocr_available

PATH = "/settings/models"

router = console_router(PATH, Permission.ADMIN)


class ModelChoice(BaseModel):
    credential_id: UUID
    model: ModelName
    spare_id: UUID | None = None
    spare_model: ModelName | None = None


@router.get("")
async def show_models(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        overview = await bindings.overview(db, visit.runtime.settings, credential_usages)
    bound = {binding.purpose: binding for binding in overview.bindings}
    working_first = sorted(overview.credentials, key=lambda key: key.validation_status != "valid")
    return visit.render(
        "settings/models.html",
        usable={key.id: key_name(key) for key in working_first if key.active},
        overview=overview,
        bound=bound,
        explain=explain,
        suggested=SUGGESTED,
        local_ocr=ocr_available(),
    )


def _trouble(key: CredentialOut) -> str | None:
    reason = explain(key.last_error or "")
    return reason and _("The key was saved, but did not pass the check. {reason}", reason=reason)


@router.post("/keys")
async def add_key(visit: SignedIn) -> Response:
    with visit.form as form:
        own_server = form.text("provider") == "openai-compatible"
        address = form.text("base_url").strip() if own_server else None
        with form.about("base_url" if own_server else "key"):
            new = form.parse(CredentialCreate, customer_id=visit.actor.store_id, base_url=address)
            key = await credentials.create_credential(visit.actor, new)
        next_step = _("Key saved. Now choose what it is used for.")
        return visit.redirect(PATH, _trouble(key) or next_step)
    return await show_models(visit)


@router.post("/keys/{id}")
async def change_key(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        changes = form.parse(CredentialChanges, customer_id=visit.actor.store_id)
        key = await credentials.update_credential(visit.actor, id, changes, credential_usages)
        return visit.redirect(PATH, _trouble(key) or _("Saved."))
    return await show_models(visit)


@router.post("/keys/{id}/check")
async def check_key(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        key = await credentials.revalidate_credential(
            visit.actor, id, form.revision, credential_usages
        )
        if key.validation_status == "invalid":
            return visit.redirect(PATH, explain(key.last_error or ""))
        listed = explain(key.last_error or "") or _("The key works.")
        return visit.redirect(PATH, await try_key(visit.actor, id) or listed)
    return await show_models(visit)


@router.post("/keys/{id}/delete")
async def delete_key(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            await credentials.delete_credential(db, id, form.revision, credential_usages)
        return visit.redirect(PATH, _("Key deleted."))
    return await show_models(visit)


@router.post("/purposes/{purpose}")
async def bind(visit: SignedIn, purpose: Purpose) -> Response:
    with visit.form as form:
        choice = form.parse(ModelChoice)
        async with visit.actor.write() as db:
            first = await _bound(db, choice.credential_id, choice.model)
            spare = choice.spare_id and await _bound(
                db, choice.spare_id, choice.spare_model or choice.model
            )
            await bindings.bind(db, BindingOut(**dict(first), purpose=purpose, fallback=spare))
        tried = await try_key(visit.actor, choice.credential_id) if purpose == "default" else None
        return visit.redirect(PATH, " ".join(filter(None, [_("Saved."), tried])))
    return await show_models(visit)


async def _bound(db: TenantDb, credential_id: UUID, model: str) -> BoundModel:
    provider = (await credentials.get_credential(db, credential_id, credential_usages)).provider
    return BoundModel(provider=provider, model=model, credential_id=credential_id)


@router.post("/purposes/{purpose}/reset")
async def unbind(visit: SignedIn, purpose: Purpose) -> Response:
    async with visit.actor.write() as db:
        await bindings.unbind(db, purpose)
    return visit.redirect(PATH, _("Saved."))
