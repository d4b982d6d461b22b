"""Runs an agent's turn on the engine, and makes its reply fit for a contact."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import bindparam, select

from balcao.accounts.models import Store
from balcao.assistant.engine.compaction import checkpoint_quotes, checkpoint_text, latest_checkpoint
from balcao.assistant.engine.history import HISTORY_MESSAGES
from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Emit, Outcome, Reply
from balcao.assistant.engine.replying import write_reply
from balcao.assistant.engine.turn import Turn
from balcao.assistant.shopper.builtin.replying import answer_without_model, has_answer
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.editing.versions import require_version
from balcao.assistant.shopper.models import Execution
from balcao.assistant.shopper.turns import limits
from balcao.assistant.shopper.turns.asked import Asked, for_model, messages_asked
from balcao.assistant.shopper.turns.calling import ALREADY_CALLED
from balcao.assistant.shopper.turns.cards import cards_for
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.markers import without_markers
from balcao.assistant.shopper.turns.orders import PROOFS, orders_status
from balcao.assistant.shopper.turns.prompt import write_prompt
from balcao.assistant.shopper.turns.remembering import memory_propose
from balcao.assistant.shopper.turns.streaming import UNFOUNDED, CheckedStream
from balcao.assistant.shopper.turns.tools import tools_for
from balcao.assistant.shopper.turns.wording import admits_ignorance, is_small_talk, wants_person
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import AppError
from balcao.core.i18n import _
from balcao.core.runtime import Tenant
from balcao.inbox.models import Contact, Conversation, Message
from balcao.knowledge.models import Source
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ChatModel

_CATALOGUES = prepared(select(Source.id).filter_by(kind="catalog"))
_IN_CONVERSATION = Message.conversation_id == bindparam("conversation")
_SAID_BY_TEAM = prepared(select(Message.body).where(_IN_CONVERSATION, Message.author == "person"))
_HISTORY = prepared(
    select(Message)
    .where(
        _IN_CONVERSATION,
        Message.position > bindparam("after"),
        (Message.position < bindparam("first")) | (Message.author != "contact"),
    )
    .order_by(Message.position.desc())
    .limit(HISTORY_MESSAGES)
)


@dataclass(frozen=True)
class TurnSetup:
    """All that a turn is told."""

    context: AgentContext
    instructions: str
    situation: str
    asked: Asked


async def set_up_preview(
    tenant: Tenant, db: TenantDb, execution: Execution, said: Sequence[Said]
) -> TurnSetup:
    context = await _context(tenant, db, execution, None, said[-1].text)
    asked = Asked(words=context.question, prompt=context.question)
    context.history = said[:-1]
    return TurnSetup(context, *await write_prompt(db, context, context.history), asked)


async def set_up_live(
    tenant: Tenant, db: TenantDb, execution: Execution, conversation: Conversation
) -> TurnSetup:
    assert execution.conversation_id
    asked = Asked.of(await messages_asked(db, execution))
    context = await _context(tenant, db, execution, conversation.contact, asked.words)
    checkpoint = await latest_checkpoint(db, execution.conversation_id)
    context.quotes.update(await checkpoint_quotes(db, checkpoint))
    history = await _history(db, execution, after=checkpoint.through_position if checkpoint else 0)
    context.history = history
    if any(said.role == "assistant" for said in history):
        context.store_said += await db.scalars(_SAID_BY_TEAM, {"conversation": conversation.id})
    instructions, situation = await write_prompt(db, context, history)
    told = f"{instructions}\n\n{checkpoint_text(checkpoint)}"
    if conversation.handed_off_at:
        told = f"{told.strip()}\n\n{ALREADY_CALLED}"
    return TurnSetup(context, told.strip(), situation, asked)


async def _context(
    tenant: Tenant, db: TenantDb, execution: Execution, contact: Contact | None, question: str
) -> AgentContext:
    version = await require_version(db, execution.agent_id, execution.version_id)
    config = AgentConfig.of(version)
    return AgentContext(
        tenant=tenant,
        store=await db.require(Store, db.store_id),
        execution=execution,
        agent_name=version.name,
        config=config,
        contact=contact,
        question=question,
        catalogue_ids=set(await db.scalars(_CATALOGUES)) if config.knowledge_source_ids else (),
    )


async def _history(db: TenantDb, execution: Execution, *, after: int) -> list[Said]:
    """Replies written while the question waited are in it. Later questions have their own turns."""
    first = execution.burst_from or execution.position
    values = {"conversation": execution.conversation_id, "after": after, "first": first}
    rows = await db.scalars(_HISTORY, values)
    said = [
        Said("user" if row.author == "contact" else "assistant", for_model(row)) for row in rows
    ]
    return said[::-1]


async def can_stand_in(setup: TurnSetup, error: AppError | None) -> bool:
    """Whether the `builtin` mode should answer in the place of a model that failed so."""
    is_outage = isinstance(error, ProviderError) and error.is_outage
    if not is_outage or setup.context.contact is None:  # A preview shows the failure.
        return False
    return await has_answer(setup.context)


async def answer(setup: TurnSetup, model: ChatModel | Builtin, emit: Emit) -> Outcome:
    context, safety = setup.context, setup.context.config.safety
    first = all(said.role == "user" for said in context.history)
    opening = f"{text}\n\n" if first and (text := limits.disclosure(safety)) else ""
    stream = CheckedStream(context, emit, opening, by_model=isinstance(model, ChatModel))
    window = context.config.history_message_window
    turn = Turn(
        context=context,
        model=model,
        instructions=setup.instructions,
        situation=setup.situation,
        history=context.history if window is None else context.history[::-1][:window][::-1],
        prompt=setup.asked.prompt,
        tools=list(tools_for(context.config).values()),
        builtin=partial(_without_model, setup.asked),
        max_steps=context.config.max_steps,
        review=stream.review,
    )
    outcome = await write_reply(turn, stream.reply)
    outcome.content = without_markers(outcome.content, context.citations).strip()
    if not outcome.error:
        if fault := stream.fault(outcome.content):
            _withhold(context, outcome, fault)
            stream.replace(outcome.content)
        else:
            context.cards = cards_for(outcome.content, context.products)
            stream.finish(outcome.content)
    outcome.content = outcome.content and opening + outcome.content
    for call in outcome.calls:
        # A proposal that made no entry may repeat one, whose purge would not find this trace.
        if call.name == memory_propose.name and (call.result or {}).get("status") != "pending":
            call.args = {}
        if call.name == orders_status.name:
            call.args = {name: "…" if name in PROOFS else v for name, v in call.args.items()}
    return outcome


async def _without_model(asked: Asked, reply: Reply[AgentContext]) -> None:
    if asked.words:
        await answer_without_model(reply)
    if asked.unread or not asked.words:
        reply.say(asked.request_for_text())


def _withhold(context: AgentContext, outcome: Outcome, limit: str) -> None:
    outcome.content, outcome.finish_reason = _("I can't confirm that here."), f"safety.{limit}"
    unless_refused = limit == UNFOUNDED and context.config.handoff_enabled is not False
    if unless_refused or "handoff" in tools_for(context.config):
        context.handoff = True
        outcome.content += " " + _("Someone from our team will answer you here.")


def went_unanswered(context: AgentContext, outcome: Outcome) -> bool:
    """Whether the reply admits that it has no answer, or every search came back empty."""
    if outcome.error or is_small_talk(context.question) or wants_person(context.question):
        return False
    if context.missed is not None:
        return context.missed
    if admits_ignorance(outcome.content):
        return True
    searches = [call.result or {} for call in outcome.calls if call.name.endswith("_search")]
    products = [product for result in searches for product in result.get("products", ())]
    # A product that lacks one of the query's words is an answer once the reply offers it.
    found = (
        context.citations
        or context.cards
        or any("missing_words" not in product for product in products)
    )
    return bool(searches) and not found
