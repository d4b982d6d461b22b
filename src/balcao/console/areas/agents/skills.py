"""Procedures that agents follow."""

import asyncio
import re
from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing.usages import Usage, usages
from balcao.assistant.shopper.skills import service
from balcao.assistant.shopper.skills.package import MAX_PACKAGE_BYTES, read_package
from balcao.assistant.shopper.skills.schemas import SkillChanges, SkillContent
from balcao.console.affected_agents import saved_for
from balcao.console.areas.agents.tabs import area_page
from balcao.console.forms import Submission
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.routing import MIB

PATH = "/agents/skills"

router = console_router(PATH)


def _read_skill(form: Submission) -> SkillContent:
    typed = (word.strip() for word in re.split(r"[,;\n]", form.text("any_keywords")))
    keywords = list(dict.fromkeys(filter(None, typed)))
    return form.parse(SkillContent, matcher={"any_keywords": keywords} if keywords else None)


async def _affected(db: TenantDb, id: UUID) -> list[Usage]:
    found = await usages(db, lambda config: id in config.skill_ids)
    return [usage for usage in found if usage.operating]


@router.get("")
async def list_skills(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        skills = await service.list_skills(db)
    return await area_page(visit, "agents/skills.html", skills=skills)


@router.post("")
async def add_skill(visit: SignedIn) -> Response:
    with visit.form as form:
        content = _read_skill(form)
        async with visit.actor.write() as db:
            await service.create_skill(db, content)
        return visit.redirect(PATH, _("Saved. Tick it in an agent's settings to put it to use."))
    return await list_skills(visit)


@router.post("/import", max_body_size=MAX_PACKAGE_BYTES + MIB)
async def import_skill(visit: SignedIn) -> Response:
    with visit.form as form, form.about("file"):
        package = await asyncio.to_thread(read_package, await form.file("file").read())
        async with visit.actor.write() as db:
            skill = await service.import_skill(db, package)
        return visit.redirect(
            f"{PATH}/{skill.id}", _("Saved. Tick it in an agent's settings to put it to use.")
        )
    return await list_skills(visit)


@router.get("/{id:uuid}")
async def show_skill(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        skill, agents = await service.require_skill(db, id), await _affected(db, id)
    return visit.render("agents/skill.html", skill=skill, agents=agents)


@router.post("/{id:uuid}")
async def save_skill(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        content = dict(_read_skill(form))
        changes = form.parse(SkillChanges, customer_id=visit.actor.store_id, **content)
        async with visit.actor.write() as db:
            await service.update_skill(db, id, changes)
            return visit.redirect(f"{PATH}/{id}", saved_for(await _affected(db, id)))
    return await show_skill(visit, id)


@router.post("/{id:uuid}/delete")
async def delete_skill(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            await service.delete_skill(db, id, revision=form.revision)
        return visit.redirect(PATH, _("Skill deleted."))
    return await show_skill(visit, id)
