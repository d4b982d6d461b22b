"""Procedures that agents follow."""

import asyncio
import re
from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.skills import service
from balcao.assistant.shopper.skills.package import MAX_PACKAGE_BYTES, read_package
from balcao.assistant.shopper.skills.schemas import SkillChanges, SkillContent
from balcao.console.affected_agents import saved_message, use_of
from balcao.console.areas.agents.tabs import area_page
from balcao.console.forms import Submission
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.core.routing import MIB

PATH = "/agents/skills"

router = console_router(PATH)


def _read_skill(form: Submission) -> SkillContent:
    typed = (word.strip() for word in re.split(r"[,;\n]", form.text("any_keywords")))
    keywords = list(dict.fromkeys(filter(None, typed)))
    return form.parse(SkillContent, matcher={"any_keywords": keywords} if keywords else None)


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
        skill = await service.require_skill(db, id)
        use = await use_of(db, skill)
    return visit.render("agents/skill.html", skill=skill, use=use)


@router.post("/{id:uuid}")
async def save_skill(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        content = dict(_read_skill(form))
        changes = form.parse(SkillChanges, customer_id=visit.actor.store_id, **content)
        async with visit.actor.write() as db:
            await service.update_skill(db, id, changes)
            message = await saved_message(db, await service.require_skill(db, id))
            return visit.redirect(f"{PATH}/{id}", message)
    return await show_skill(visit, id)


@router.post("/{id:uuid}/delete")
async def delete_skill(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            await service.delete_skill(db, id, revision=form.revision)
        return visit.redirect(PATH, _("Skill deleted."))
    return await show_skill(visit, id)
