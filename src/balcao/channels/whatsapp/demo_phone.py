"""The demo's shopper phone. It writes the events that Meta would, and posts them to the webhook."""

import json
import re
import uuid
from dataclasses import dataclass
from typing import Any

import httpx2
from sqlalchemy import select
from sqlalchemy.orm import contains_eager
from starlette.types import ASGIApp

from balcao.channels.whatsapp import simulator
from balcao.channels.whatsapp.choices import without_choices
from balcao.channels.whatsapp.connection import WEBHOOK_PATH
from balcao.channels.whatsapp.formatting import for_whatsapp
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.webhook import signature_of
from balcao.core.errors import Unavailable
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.inbox.contacts import spellings_of
from balcao.inbox.models import Contact, Conversation, Message

#: The number of the buyer of the demo's sample order.
SAMPLE_PHONE = "5511999990000"
MESSAGES_SHOWN = 50


@dataclass(frozen=True)
class Bubble:
    message: Message
    #: With WhatsApp's own marks, as the phone gets it.
    text: str
    choices: list[str]
    #: The first product's, if this installation serves it: a page may load no other.
    picture: str | None

    @property
    def parts(self) -> list[str]:
        """Every second one is bold."""
        return re.split(r"\*([^*\n]+)\*", self.text)


@dataclass(frozen=True)
class Phone:
    tenant: Tenant
    number: Number
    app: ASGIApp
    wa_id: str

    async def write(self, text: str) -> None:
        await self._send("text", {"body": text})

    async def send_file(self, content: bytes, media_type: str, caption: str) -> None:
        media_id, kind = uuid.uuid4().hex, media_type.partition("/")[0]
        await self.tenant.files.put(simulator.upload_key(media_id), content)
        media = {"id": media_id, "mime_type": media_type}
        if kind == "audio":  # A voice note has no caption.
            await self._send(kind, media | {"voice": True})
            if caption:
                await self.write(caption)
        else:
            await self._send(kind if kind == "image" else "document", media | {"caption": caption})

    async def look(self) -> list[Bubble]:
        """What is on the screen, oldest first. Looking at a reply marks it as read."""
        theirs = select(Message).join(Conversation).join(Contact)
        theirs = theirs.options(contains_eager(Message.conversation))
        arrived = theirs.where(
            Contact.wa_id.in_(spellings_of(self.wa_id)),
            Message.channel == "whatsapp",
            Message.external_id.is_not(None),
        )
        async with self.tenant.read() as db:
            newest = arrived.order_by(Message.created_at.desc()).limit(MESSAGES_SHOWN)
            messages = list(await db.scalars(newest))[::-1]
        if unread := [_read_receipt(each) for each in messages if each.status == "sent"]:
            await self._post({"statuses": unread})
        return [self._bubble(each) for each in messages]

    def _bubble(self, message: Message) -> Bubble:
        if message.author == "contact":
            return Bubble(message, message.body, [], None)
        text, choices = without_choices(for_whatsapp(message.body))
        return Bubble(message, text, choices, None if choices else self._picture(message))

    def _picture(self, message: Message) -> str | None:
        link: str = (message.cards[0]["image_url"] if message.cards else None) or ""
        own = self.tenant.runtime.settings.url_for("/storefront/")
        return f"/storefront/{link.removeprefix(own)}" if link.startswith(own) else None

    async def _send(self, kind: str, content: dict[str, Any]) -> None:
        message = {"id": f"wamid.{uuid.uuid4().hex}", "from": self.wa_id, "type": kind}
        message["timestamp"] = str(int(now().timestamp()))
        await self._post({"messages": [{**message, kind: content}]})

    async def _post(self, items: dict[str, Any]) -> None:
        value = {
            "messaging_product": "whatsapp",
            "metadata": {"phone_number_id": self.number.phone_number_id},
            "contacts": [{"wa_id": self.wa_id}],
            **items,
        }
        changes = [{"field": "messages", "value": value}]
        entry = {"id": self.number.business_account_id, "changes": changes}
        body = json.dumps({"object": "whatsapp_business_account", "entry": [entry]}).encode()
        runtime = self.tenant.runtime
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(self.app)) as client:
            reply = await client.post(
                runtime.settings.url_for(WEBHOOK_PATH.format(id=self.number.id)),
                content=body,
                headers={"X-Hub-Signature-256": signature_of(runtime, self.number, body)},
            )
        if not reply.is_success:
            raise Unavailable(_("The message was not sent. Try again."))


def _read_receipt(message: Message) -> dict[str, Any]:
    is_template = message.type == "template"
    pricing = {"billable": is_template, "category": "utility" if is_template else "service"}
    return {"id": message.external_id, "status": "read", "pricing": pricing}
