"""Where a typed question and its answer go."""

from uuid import UUID

from balcao.assistant.shopper.editing.usages import readers_by_source, usages
from balcao.assistant.shopper.learning.schemas import FaqSaved
from balcao.console.affected_agents import saved_message
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.knowledge.lookup import list_faqs
from balcao.knowledge.sources import get_source

NEW = "new"
#: Before an agent's id: its own FAQ, which is added to its draft if it has none.
AGENT = "agent:"


async def faq_choices(db: TenantDb, *, existing_only: bool = False) -> dict[str, str]:
    """The options' labels by value. The first is the default, and reaches agents if any can."""
    faqs, readers = await list_faqs(db), await readers_by_source(db)
    read: dict[str, str] = {}
    unread: dict[str, str] = {}
    served: set[UUID] = set()
    for faq in sorted(faqs, key=lambda faq: (not faq.active, -len(readers[faq.id]))):
        if faq.active and (agents := readers[faq.id]):
            names = ", ".join(usage.agent_name for usage in agents)
            read[str(faq.id)] = f"{faq.name} · " + _("used by {names}", names=names)
            served.update(usage.agent_id for usage in agents)
        else:
            state = _("only for the team's assistant") if faq.active else _("Out of use")
            unread[str(faq.id)] = f"{faq.name} · {state}"
    if existing_only:
        return read | unread
    unserved = {
        f"{AGENT}{usage.agent_id}": _("The questions and answers of {name}", name=usage.agent_name)
        for usage in await usages(db, lambda config: True)
        if usage.operating and usage.agent_id not in served
    }
    new = {NEW: _("A new source")}
    return read | unserved | (unread | new if any(faq.active for faq in faqs) else new | unread)


async def faq_message(db: TenantDb, saved: FaqSaved) -> str:
    source = await get_source(db, saved.source_id)
    if source.active and not saved.in_service:
        return _("Saved, and added to the agent's draft. Publish the agent to put it to use.")
    return await saved_message(db, source)
