"""The search box of conversations."""

import re

from sqlalchemy import ColumnElement, select

from balcao.inbox.contacts import search_contacts
from balcao.inbox.models import Contact, Conversation, Message
from balcao.text.word_filter import holding_text


def conversations_holding(text: str) -> ColumnElement[bool]:
    """Those with `text` in their contact's name or number, in one message, or as their order."""
    if not re.search(r"[^\W_]", text):
        return Conversation.id.is_(None)
    contacts = search_contacts(text).with_only_columns(Contact.id).order_by(None)
    messages = select(Message.conversation_id).where(*holding_text(Message.body, text))
    return (
        Conversation.contact_id.in_(contacts)
        | Conversation.id.in_(messages)
        | (Conversation.order_number == text.strip().lstrip("#").upper())
    )
