"""A shopper's wish to get nothing but replies to their own messages."""

import re
from typing import Literal

from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.inbox.conversations import send_message
from balcao.inbox.models import Contact, Conversation
from balcao.text.analysis import words

Wish = Literal["stop", "resume"]

_NOTICES = r"(?:(?:as|os|suas|essas) )?(?:mensagens?|promocoes|ofertas|avisos|notificacoes)"
#: The whole message must be the request. "Cancelar" alone is more often about an order.
_STOP = re.compile(
    r"(?:por favor )?(?:"
    rf"(?:quero )?(?:parar|pare|sair|stop|unsubscribe|(?:me )?descadastr\w+)(?: {_NOTICES})?"
    rf"|(?:parar?|parem?) de (?:me )?(?:mandar|enviar|receber)(?: {_NOTICES})?"
    rf"|nao (?:quero|desejo) (?:(?:mais )?receber (?:mais )?|mais ){_NOTICES}"
    r"|nao (?:quero|desejo) (?:mais receber(?: nada)?|receber mais nada)"
    rf"|nao me (?:mande|envie)m? mais(?: nada| {_NOTICES})?"
    r"|(?:sair|me tir[ae]|me remov[ae]) da lista|cancelar inscricao|stop promotions"
    r")(?: por favor)?"
)
_RESUME = re.compile(r"voltar|start|(?:quero )?voltar a receber(?: \w+)?")


def wish_in(text: str, contact: Contact) -> Wish | None:
    said = " ".join(words(text))
    if _STOP.fullmatch(said):
        return "stop"
    return "resume" if contact.opted_out_at and _RESUME.fullmatch(said) else None


def record_wish(contact: Contact, wish: Wish) -> None:
    contact.opted_out_at = (contact.opted_out_at or now()) if wish == "stop" else None


async def follow_wish(db: TenantDb, conversation: Conversation, wish: Wish) -> None:
    record_wish(conversation.contact, wish)
    confirmations = {
        "stop": _("Done: we will write only to answer you. To get our notices again, write START."),
        "resume": _("Done: you will get our notices again."),
    }
    await send_message(db, conversation, "agent", confirmations[wish])
