"""Gathers all that a merchant's turn is told. It is built anew each time and never stored."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from pydantic_core import to_json

from balcao.accounts.access import Actor
from balcao.assistant.engine.compaction import checkpoint_quotes, checkpoint_text, latest_checkpoint
from balcao.assistant.engine.history import HISTORY_MESSAGES
from balcao.assistant.engine.prompts import as_data
from balcao.assistant.engine.turn import Turn
from balcao.assistant.merchant.builtin.quoting import Quoter
from balcao.assistant.merchant.builtin.replying import BuiltinReply
from balcao.assistant.merchant.history import as_said
from balcao.assistant.merchant.instructions import write_instructions, write_situation
from balcao.assistant.merchant.kept_attachments import Document, Earlier, earlier_attachments
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.merchant.proposals import describe_change, proposal_notes
from balcao.assistant.merchant.schemas import MessageSend
from balcao.assistant.merchant.sessions import latest_messages
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.page import capture_page
from balcao.assistant.merchant.tools.registry import TOOLS
from balcao.changes.models import Change
from balcao.commerce.freshness import freshness
from balcao.core.db import TenantDb
from balcao.llm.language import Builtin, ChatModel
from balcao.memory.audience import memories_for_merchant
from balcao.memory.recall import recall

#: Short, since the merchant is watching.
RETRY_WAITS = (0.5, 2.0)


@dataclass(frozen=True)
class Question:
    request: MessageSend
    #: The merchant's saved message or, in a continuation, the change that has been applied.
    message: ChatMessage | None = None
    after: Change | None = None
    images: Sequence[str] = ()
    #: Whether a question back could be answered, which a routine or a command cannot do.
    may_ask: bool = True


async def set_up_turn(
    db: TenantDb,
    actor: Actor,
    session_id: UUID,
    reply_id: UUID,
    model: ChatModel | Builtin,
    question: Question,
) -> Turn[MerchantContext]:
    request = question.request
    context = MerchantContext.of(actor, session_id, reply_id)
    checkpoint = await latest_checkpoint(db, session_id)
    earlier = await latest_messages(
        db,
        session_id,
        HISTORY_MESSAGES,
        after=checkpoint.through_position if checkpoint else 0,
        before=question.message.position if question.message else None,
    )
    attached = await earlier_attachments(
        db,
        session_id,
        before=question.message.position if question.message else sys.maxsize,
        used=len(request.attachment_text or ""),
    )
    attachment = attached.documents[-1] if attached.documents else None
    if request.attachment_text:
        attachment = Document(request.attachment_filename, request.attachment_text)
    memories = await memories_for_merchant(db, actor)
    context.standing.update(memory.id for memory in memories)
    recalled = await recall(db, actor.runtime.settings, request.text, None)
    proposals = await proposal_notes(db, session_id)
    remembered = [
        *(memory.content for memory in memories),
        *recalled.document.split("\n\n"),
        *(f"{entry.title}: {entry.body}" for entry in recalled.entries),
    ]
    quoter = Quoter(remembered, attachment, bool(request.attachment_text))
    texts = {memory.id: memory.content for memory in memories}
    builtin = BuiltinReply(actor, request, earlier, texts, quoter, question.after, question.may_ask)
    may_capture = request.can_capture_page and not request.page_image
    return Turn(
        context=context,
        model=model,
        instructions=write_instructions(
            context,
            request,
            memories,
            recalled,
            await freshness(db),
            checkpoint_text(checkpoint),
        ),
        situation=write_situation(context, recalled, proposals.text),
        history=[as_said(message) for message in earlier],
        prompt=_prompt(question, attached),
        images=[*(picture.data_url for _name, picture in attached.images), *question.images],
        tools=[*TOOLS, capture_page] if may_capture else TOOLS,
        quotes={
            *context.standing,
            *recalled.ids,
            *proposals.quotes,
            *await checkpoint_quotes(db, checkpoint),
        },
        retry_waits=RETRY_WAITS,
        builtin=builtin,
        has_builtin_answer=builtin.has_answer,
    )


def _prompt(question: Question, earlier: Earlier) -> str:
    request, parts = question.request, []
    for name, text, is_cut in earlier.documents:
        cut = ", and cut short here. Say so if the answer may be in the rest" if is_cut else ""
        parts += [f"(Attached earlier in this conversation{cut}.)", _attached(name, text)]
    for number, (name, _picture) in enumerate(earlier.images, 1):
        parts.append(_attached(name, f"(Image {number}, attached earlier in this conversation.)"))
    if request.attachment_text:
        parts.append(_attached(request.attachment_filename, request.attachment_text))
    if request.page_image:
        parts.append(f"(Image {len(earlier.images) + 1} is a screenshot of the merchant's page.)")
    if request.attachment_image and request.attachment_filename:
        parts.append(_attached(request.attachment_filename, "(The last image.)"))
    if question.after:
        parts.append(as_data(to_json(describe_change(question.after)).decode(), "change"))
        parts.append(
            "(From the server: this change was confirmed and has finished. Say in one sentence "
            "how it went, then do the rest of the merchant's request, which follows. Do not "
            "propose the change again.)"
        )
    return "\n\n".join([*parts, request.text])


def _attached(file_name: str | None, text: str) -> str:
    return as_data(f"File: {file_name or 'unnamed'}\n\n{text}", "attachment")
