"""What a conversation's page needs from its channel: files, templates, and sending again."""

from uuid import UUID, uuid4

from fastapi import Response
from fastapi.responses import HTMLResponse

from balcao.channels.whatsapp import outreach, sending
from balcao.channels.whatsapp.schemas import TemplateMessage
from balcao.console.areas.agents.whatsapp import template_choice
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import Conflict, Unavailable
from balcao.inbox import conversations, media

PATH = "/agents/conversations"

router = console_router(PATH)


@router.get("/files/{message_id}")
async def show_file(visit: SignedIn, message_id: UUID) -> Response:
    return await media.file_response(
        visit.actor, message_id, visit.request.headers.get("range", "")
    )


@router.get("/{id}/messages/{message_id}/delivery")
async def show_delivery(visit: SignedIn, id: UUID, message_id: UUID) -> Response:
    async with visit.actor.read() as db:
        message = await conversations.require_message(db, message_id)
    return HTMLResponse(visit.html("agents/delivery.html", message=message))


@router.post("/{id}/messages/{message_id}/resend")
async def resend(visit: SignedIn, id: UUID, message_id: UUID) -> Response:
    try:
        async with visit.actor.write() as db:
            await sending.send_again(db, message_id)
    except Conflict as error:
        return visit.redirect(f"{PATH}/{id}", error.message)
    return visit.redirect(f"{PATH}/{id}")


@router.get("/{id}/template")
async def show_templates(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
    try:
        templates = await outreach.list_templates(visit.actor)
    except Unavailable as error:
        return visit.redirect(f"{PATH}/{id}", error.message)
    return visit.render(
        "agents/templates.html",
        conversation=conversation,
        templates=templates,
        operation_key=uuid4(),
    )


@router.post("/{id}/template/{choice}")
async def send_template(visit: SignedIn, id: UUID, choice: str) -> Response:
    with visit.form as form:
        values = [form.text(f"value-{name}") for name in form.texts("variable")]
        named = template_choice(choice)
        chosen = form.parse(TemplateMessage, **dict(named), values=values)
        await outreach.send_template(visit.actor, id, chosen)
        return visit.redirect(f"{PATH}/{id}")
    return await show_templates(visit, id)
