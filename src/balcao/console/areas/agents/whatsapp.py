"""Connecting the store's WhatsApp number, and seeing how it is doing."""

from fastapi import Response

from balcao.assistant.shopper.editing import versions
from balcao.channels.whatsapp import connection, costs, outreach
from balcao.channels.whatsapp.faults import explain
from balcao.channels.whatsapp.schemas import NumberSave, TemplateChoice, TestMessage
from balcao.console.areas.agents.tabs import area_page
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import Invalid, Unavailable
from balcao.core.i18n import _

PATH = "/agents/whatsapp"

router = console_router(PATH)


def typed_number(text: str) -> str:
    """People type their own country's numbers without its code."""
    digits = "".join(filter(str.isdecimal, text)).lstrip("0")
    return f"55{digits}" if "+" not in text and len(digits) in (10, 11) else text


def template_choice(value: str) -> TemplateChoice:
    """From a template's name and language, joined by a dot."""
    name, _dot, language = value.partition(".")
    return TemplateChoice(name=name, language=language or None)


async def agent_choices(visit: Visit) -> dict[str, str]:
    """Published agents first."""
    async with visit.actor.read() as db:
        agents = list(await db.scalars(versions.agents()))
    agents.sort(key=lambda agent: (agent.published_version_id is None, agent.created_at))
    return {str(agent.id): agent.name for agent in agents}


@router.get("")
async def show_whatsapp(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        found = await connection.find_number(db)
        number = found and await connection.describe(visit.runtime, db, found)
    agents = await agent_choices(visit)
    return await area_page(visit, "agents/whatsapp.html", number=number, agents=agents, costs=costs)


@router.post("")
async def connect(visit: SignedIn) -> Response:
    with visit.form as form:
        fields = form.parse(NumberSave, customer_id=visit.actor.store_id)
        await connection.connect(visit.actor, fields)
        return visit.redirect(PATH, _("Saved."))
    return await show_whatsapp(visit)


@router.post("/check")
async def check_again(visit: SignedIn) -> Response:
    try:
        return visit.redirect(PATH, (await connection.check_again(visit.actor)).health.message)
    except Invalid as error:
        return visit.redirect(PATH, error.message)


@router.post("/disconnect")
async def disconnect(visit: SignedIn) -> Response:
    await connection.disconnect(visit.actor)
    return visit.redirect(PATH, explain("not_connected"))


@router.post("/test")
async def send_test(visit: SignedIn) -> Response:
    with visit.form as form:
        to = typed_number(form.text("to"))
        test = form.parse(TestMessage, customer_id=visit.actor.store_id, to=to)
        await outreach.send_test(visit.actor, test.to)
        return visit.redirect(PATH)
    return await show_whatsapp(visit)


@router.get("/notices")
async def show_notice_templates(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        saved = (await connection.require_number(db)).notice_template
    try:
        templates = await outreach.list_templates(visit.actor)
    except Unavailable as error:
        return visit.redirect(PATH, error.message)
    fitting = [each for each in templates if len(each.variables) <= 1]
    return visit.render("agents/whatsapp_notices.html", templates=fitting, saved=saved)


@router.post("/notices")
async def choose_notice_template(visit: SignedIn) -> Response:
    with visit.form as form:
        await outreach.choose_notice_template(visit.actor, form.read("template", template_choice))
        return visit.redirect(PATH, _("Saved."))
    return await show_notice_templates(visit)
