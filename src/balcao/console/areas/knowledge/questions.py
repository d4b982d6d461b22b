"""Questions and answers: those that a merchant writes, and those that agents could not answer."""

from uuid import UUID

from fastapi import Response

from balcao.assistant.shopper.editing.versions import agent_names
from balcao.assistant.shopper.learning import unanswered
from balcao.assistant.shopper.learning.schemas import FaqAnswer, Questions
from balcao.console.areas.knowledge.faqs import faq_choices, faq_message
from balcao.console.paging import PageNumber, page_of
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _

PATH = "/knowledge/unanswered"

router = console_router(PATH)


@router.get("")
async def list_topics(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        topics = page_of(await unanswered.unanswered_topics(db), page)
        faqs = await faq_choices(db, existing_only=True)
        names = await agent_names(db)
    return visit.render("knowledge/unanswered.html", topics=topics, faqs=faqs, agent_names=names)


@router.post("/{id}/answer")
async def answer(visit: SignedIn, id: UUID) -> Response:
    """`id`, of the topic's first question, only tells the page's forms apart."""
    with visit.form as form:
        ids = form.text("executions").split()
        entry = form.parse(FaqAnswer, customer_id=visit.actor.store_id, execution_ids=ids)
        async with visit.actor.write() as db:
            saved = await unanswered.answer_in_faq(db, entry, user_id=visit.actor.user.id)
            message = await faq_message(db, saved)
        return visit.redirect(PATH, message)
    return await list_topics(visit)


@router.post("/dismiss")
async def dismiss(visit: SignedIn) -> Response:
    with visit.form as form:
        ids = form.text("executions").split()
        chosen = form.parse(Questions, customer_id=visit.actor.store_id, execution_ids=ids)
        async with visit.actor.write() as db:
            await unanswered.dismiss(db, chosen.execution_ids)
        return visit.redirect(PATH, _("Taken off the list."))
    return await list_topics(visit)
