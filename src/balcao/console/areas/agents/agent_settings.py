"""An agent's settings and versions."""

from typing import Any
from uuid import UUID

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.editing.coverage import coverage
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft
from balcao.assistant.shopper.models import AgentVersion
from balcao.assistant.shopper.skills.service import list_skills
from balcao.console.areas.agents.limit_fields import limit_fields, with_limits
from balcao.console.areas.agents.tabs import agent_page
from balcao.console.areas.agents.tool_labels import tool_names
from balcao.console.forms import Submission
from balcao.console.names import key_name
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.stages import list_stages
from balcao.knowledge.lookup import source_names
from balcao.llm.targets import active_credentials
from balcao.text.folding import fold

router = console_router("/agents")


def _payer(provider: str | None, credential_id: UUID | None) -> str:
    """A provider and a key as one value of a field."""
    return f"{provider}/{credential_id or ''}"


async def _model_options(db: TenantDb, visit: Visit, config: AgentConfig) -> dict[str, Any]:
    """Only administrators see the store's keys. The agent's own choice is always kept."""
    keys = await active_credentials(db) if visit.actor.can(Permission.ADMIN) else []
    payers = {"": _("The store's model")}
    if config.model_choice:
        payers[_payer(config.provider, config.credential_id)] = config.provider or ""
    payers |= {_payer(key.provider, key.id): key_name(key) for key in keys}
    return {"payers": payers, "models": sorted({model for key in keys for model in key.models})}


@router.get("/{id:uuid}")
async def edit_agent(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        agent = await versions.require_agent(db, id)
        latest = await versions.latest_version(db, id)
        config, tools = AgentConfig.of(latest), tool_names()
        sources = await source_names(db)
        options = await _model_options(db, visit, config) | {
            "sources": dict(sorted(sources.items(), key=lambda source: fold(source[1]))),
            "skills": {skill.id: skill.name for skill in await list_skills(db)},
            "stages": {stage.id: stage.label for stage in await list_stages(db)},
            "tools": tools | {id: id for id in config.tool_ids if id not in tools},
        }
        found = await coverage(db, visit.runtime.settings, config)
    saved = config.model_dump() | {
        **limit_fields(config),
        "name": agent.name,
        "description": agent.description,
        "payer": _payer(config.provider, config.credential_id) if config.model_choice else "",
    }
    return await agent_page(
        visit, id, "agents/edit.html", latest=latest, saved=saved, coverage=found, **options
    )


def _read_config(form: Submission) -> AgentConfig:
    typed = form.parse(AgentConfig)
    provider, _slash, credential_id = form.text("payer").partition("/")
    if provider and not typed.model:
        raise Invalid(_("Fill in this field."), field="model")
    with form.about("payer"):
        return typed.changed(
            provider=provider or None,
            credential_id=credential_id or None,
            model=typed.model if provider else None,
        )


@router.post("/{id:uuid}")
async def save_agent(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        typed, revision = _read_config(form), form.revision
        draft = form.parse(
            AgentDraft, customer_id=visit.actor.store_id, description=form.text("description")
        )
        async with visit.actor.write() as db:
            await hold_off_erasures(db)  # Publishing needs this lock before the agent's.
            await versions.require_agent(db, id)
            saved = AgentConfig.of(await versions.latest_version(db, id))
            config = saved.changed(provider=None, model=None).changed(**typed.model_dump())
            draft.config = with_limits(form, config)
            draft.expected_revision = revision
            version = await versions.save_draft(db, id, draft, user_id=visit.actor.user.id)
            if form.text("then") == "publish":
                await versions.publish(db, visit.runtime, id, version.id, revision=version.revision)
                return visit.redirect(f"/agents/{id}", _published(version))
        if form.text("then") == "try":
            return visit.redirect(f"/agents/{id}/try")
        return visit.redirect(f"/agents/{id}", _("Draft saved."))
    return await edit_agent(visit, id)


def _published(version: AgentVersion) -> str:
    return _("Version {number} is published.", number=version.number)


@router.get("/{id:uuid}/versions")
async def list_versions(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, versions.versions_with_authors(id), page)
    return await agent_page(
        visit, id, "agents/versions.html", found=found, config_of=AgentConfig.of
    )


@router.post("/{id:uuid}/versions/{version_id}")
async def publish_version(visit: SignedIn, id: UUID, version_id: UUID) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            version = await versions.publish(
                db, visit.runtime, id, version_id, revision=form.revision
            )
        return visit.redirect(f"/agents/{id}/versions", _published(version))
    return await list_versions(visit, id)
