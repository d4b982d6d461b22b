"""Messages that the team starts: a template to a shopper, and a test to their own phone."""

from typing import Any
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.channels.whatsapp.connection import describe, require_number
from balcao.channels.whatsapp.faults import PAUSING, explain
from balcao.channels.whatsapp.graph import Graph, GraphError
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.pausing import note_fault
from balcao.channels.whatsapp.payloads import text_payload
from balcao.channels.whatsapp.progress import TEST_TRACKER
from balcao.channels.whatsapp.schemas import NumberOut, Template, TemplateChoice, TemplateMessage
from balcao.channels.whatsapp.templates import approved_templates, fill, require_template
from balcao.core.errors import Conflict, Invalid, Unavailable
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.inbox import conversations
from balcao.inbox.contacts import spellings_of
from balcao.inbox.models import REPLY_WINDOWS, Contact, Message


async def _number(tenant: Tenant) -> Number:
    async with tenant.read() as db:
        return await require_number(db)


async def list_templates(tenant: Tenant) -> list[Template]:
    return await approved_templates(tenant, await _number(tenant))


async def send_template(actor: Actor, conversation_id: UUID, chosen: TemplateMessage) -> Message:
    async with actor.read() as db:
        conversation = await conversations.require_conversation(db, conversation_id)
    if conversation.channel != "whatsapp":
        raise Conflict(_("This conversation is not on WhatsApp."), code="not_on_whatsapp")
    if conversation.contact.opted_out_at:
        raise Conflict(explain("opted_out"), code="opted_out")
    text, request = fill(await require_template(actor, await _number(actor), chosen), chosen.values)
    async with actor.write() as db:
        return await conversations.reply_as_person(
            db,
            conversation_id,
            text,
            user_id=actor.user.id,
            operation_key=chosen.operation_key,
            template=request,
        )


async def choose_notice_template(actor: Actor, choice: TemplateChoice | None) -> NumberOut:
    actor.require(Permission.ADMIN)
    template = choice and await require_template(actor, await _number(actor), choice)
    if template and len(template.variables) > 1:
        raise Invalid(_("Choose a template with one variable at most, for the product's name."))
    async with actor.write() as db:
        number = await require_number(db)
        number.notice_template = template.model_dump() if template else None
        return await describe(actor.runtime, db, number)


async def send_test(actor: Actor, to: str) -> NumberOut:
    """Its `test_status` is `sent` once Meta accepts it, and then follows Meta's statuses."""
    actor.require(Permission.ADMIN)
    number = await _number(actor)
    payload = await _test_payload(actor, number, to)
    async with actor.write() as db:  # First, since a status may overtake the request's answer.
        saved = await require_number(db)
        saved.test_status, saved.test_error = "sent", None
    code = None
    try:
        await Graph.of(actor, number).send(to, payload, TEST_TRACKER)
    except GraphError as error:
        code = error.code
    async with actor.write() as db:
        if code in PAUSING:
            await note_fault(db, code, token=number.encrypted_token)
        saved = await require_number(db)
        if code:
            saved.test_status, saved.test_error = "failed", code
        return await describe(actor.runtime, db, saved)


async def _test_payload(tenant: Tenant, number: Number, to: str) -> dict[str, Any]:
    """A text to a phone that has written lately, and otherwise Meta's own sample template."""
    lately = Contact.last_seen_at > now() - REPLY_WINDOWS["whatsapp"]
    async with tenant.read() as db:
        wrote = await db.scalar(
            select(Contact.id).where(Contact.wa_id.in_(spellings_of(to)), lately)
        )
    try:
        templates = [] if wrote else await approved_templates(tenant, number)
    except Unavailable:  # Sending meets the same fault, and records it.
        templates = []
    for template in templates:
        if template.name == "hello_world":
            return {"type": "template", "template": fill(template, [])[1]}
    return text_payload(_("This is a test from Balcão. Your WhatsApp number is connected."))
