"""The demo's page that plays a shopper's phone."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Response
from pydantic import BaseModel

from balcao.channels.whatsapp import connection
from balcao.channels.whatsapp.demo_phone import SAMPLE_PHONE, Phone
from balcao.channels.whatsapp.formatting import MAX_TEXT
from balcao.console.areas.agents.whatsapp import agent_choices, typed_number
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import Invalid, NotFound
from balcao.core.i18n import _
from balcao.core.routing import MIB
from balcao.inbox.media import MAX_BYTES
from balcao.inbox.schemas import WaId

PATH = "/agents/whatsapp/phone"

router = console_router(PATH)


class _Sender(BaseModel):
    number: WaId


async def _phone(visit: Visit, wa_id: str) -> Phone:
    async with visit.actor.read() as db:
        number = await connection.require_number(db)
    if not number.simulated:
        raise NotFound(_("Not found."))
    return Phone(visit.actor, number, visit.request.app, wa_id)


@router.post("/start")
async def start(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        connected = await connection.find_number(db)
    if connected is None:
        for agent_id in list(await agent_choices(visit))[:1]:
            await connection.connect_simulator(visit.actor, UUID(agent_id))
    return visit.redirect(PATH)


@router.get("")
async def show_phone(visit: SignedIn, number: Annotated[WaId, Query()] = SAMPLE_PHONE) -> Response:
    phone = await _phone(visit, number)
    bubbles = await phone.look()
    return visit.render(
        "agents/whatsapp_phone.html", phone=phone, bubbles=bubbles, buyer=SAMPLE_PHONE
    )


@router.post("", max_body_size=MAX_BYTES + MIB)
async def send(visit: SignedIn) -> Response:
    with visit.form as form:
        wa_id = form.parse(_Sender, number=typed_number(form.text("number"))).number
        phone, text = await _phone(visit, wa_id), form.text("content").strip()[:MAX_TEXT]
        try:
            file = form.file("file")
        except Invalid:
            if not text:
                raise Invalid(_("Fill in this field."), field="content") from None
            await phone.write(text)
        else:
            await phone.send_file(await file.read(), file.content_type or "", text)
        return visit.redirect(f"{PATH}?number={wa_id}")
    return await show_phone(visit)
