"""Starting an execution, and starting it again when its process dies."""

import asyncio
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.assistant.engine import running
from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Emit
from balcao.assistant.engine.running import (
    Claim,
    Running,
    claim_new_thread,
    claim_thread,
    is_busy,
    start_turn,
)
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.editing.versions import (
    latest_version,
    published_version,
    require_agent,
    require_version,
)
from balcao.assistant.shopper.executions.effects import take_effect
from balcao.assistant.shopper.executions.reading import describe, require_execution
from balcao.assistant.shopper.executions.runner import POLL_SECONDS, Runner, count_unfinished
from balcao.assistant.shopper.executions.schemas import ExecutionOut, Preview, ShopperMessage
from balcao.assistant.shopper.models import UNFINISHED, Agent, AgentVersion, Execution
from balcao.core.db import TenantDb
from balcao.core.errors import RateLimited
from balcao.core.i18n import default_language
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.conversations import (
    MessageFields,
    add_message,
    is_with_team,
    key_reused,
    lock_conversation,
    open_conversation,
)
from balcao.inbox.media import keep_file
from balcao.inbox.models import Channel, Message
from balcao.llm.language import targets_for
from balcao.llm.pictures import Picture, checked_image

#: The most messages of one conversation that may wait for their replies.
MAX_BACKLOG = 50


async def receive(
    tenant: Tenant, agent_id: UUID, said: ShopperMessage, channel: Channel = "api"
) -> Running[ExecutionOut]:
    """Store a shopper's message and answer it, after any earlier ones in its conversation."""
    execution, message = _requested(tenant, agent_id, said), None
    photo = await checked_image(said.image, "image") if said.image else None
    async with tenant.write() as db:
        await hold_off_erasures(db)
        agent = await require_agent(db, agent_id)
        work: Runner | _Repeat | None = await _repeat(tenant, db, execution)
        if work is None:
            version = await version_to_address(db, agent, said.contact_id)
            message = await _store(db, agent, said, channel, photo)
            await _queue(db, agent, version, message, execution)
            execution.burst_from = message.position if photo else None
            work = await _begin(tenant, db, execution)
    if message and photo:
        await keep_file(tenant, message, photo.content)
    return start_turn(tenant, work.claim, work.run)


async def begin_burst(
    tenant: Tenant, db: TenantDb, agent: Agent, first: Message, last: Message
) -> Runner:
    """One turn for messages that are already stored. Start it once the transaction commits."""
    execution = Execution(agent_id=agent.id, burst_from=first.position)
    in_service = agent.published_version_id is not None
    version = await (published_version(db, agent) if in_service else latest_version(db, agent.id))
    await _queue(db, agent, version, last, execution)
    return await _begin(tenant, db, execution)


async def _store(
    db: TenantDb, agent: Agent, said: ShopperMessage, channel: Channel, photo: Picture | None
) -> Message:
    conversation = await open_conversation(
        db, agent.id, said.contact_id, said.conversation_id, channel=channel
    )
    fields: MessageFields = {}
    if photo:
        fields = {"type": "image", "media_state": "pending", "media_type": photo.media_type}
    return await add_message(db, conversation, "contact", said.content, **fields)


async def _queue(
    db: TenantDb, agent: Agent, version: AgentVersion, message: Message, execution: Execution
) -> None:
    ahead = await count_unfinished(db, message.conversation_id, before=message.position)
    if ahead >= MAX_BACKLOG:
        raise RateLimited(5)
    execution.version_id, execution.mode = version.id, agent.operation_mode
    execution.conversation_id, execution.message_id = message.conversation_id, message.id
    execution.position, execution.status = message.position, "waiting" if ahead else "running"


async def version_to_address(db: TenantDb, agent: Agent, contact_id: UUID | None) -> AgentVersion:
    """An agent that is out of service takes only the messages of shoppers who are with the team."""
    if agent.published_version_id is None and await is_with_team(db, contact_id):
        return await latest_version(db, agent.id)
    return await published_version(db, agent)


async def preview(tenant: Tenant, agent_id: UUID, trial: Preview) -> ExecutionOut:
    """Try any version, drafts too. Its tools read for real and change nothing."""
    execution = _requested(tenant, agent_id, trial)
    async with tenant.write() as db:
        await hold_off_erasures(db)
        version = await require_version(db, agent_id, trial.version_id)
        work: Runner | _Repeat | None = await _repeat(tenant, db, execution)
        if work is None:
            await targets_for(db, tenant.runtime, "agent", AgentConfig.of(version).model_choice)
            execution.version_id, execution.mode, execution.status = (
                version.id,
                "preview",
                "running",
            )
            said = [Said(message.role, message.content) for message in trial.messages]
            work = await _begin(tenant, db, execution, said)
    return await start_turn(tenant, work.claim, work.run).result()


def _requested(tenant: Tenant, agent_id: UUID, request: Preview | ShopperMessage) -> Execution:
    unused = {"stream"} if getattr(request, "image", None) else {"stream", "image"}
    key, body = request.operation_key, request.model_dump_json(exclude=unused)
    digest = tenant.runtime.keys.sign("execution", f"{agent_id} {body}") if key else None
    return Execution(agent_id=agent_id, operation_key=key, request_digest=digest)


async def _repeat(tenant: Tenant, db: TenantDb, asked: Execution) -> "_Repeat | None":
    if asked.operation_key is None:
        return None
    await db.lock(f"execution {asked.operation_key}")
    first = await db.scalar(select(Execution).filter_by(operation_key=asked.operation_key))
    if first is None:
        return None
    if first.request_digest != asked.request_digest:
        raise key_reused()
    return _Repeat(tenant, first.id, await claim_new_thread(db, uuid.uuid4()))


async def _begin(
    tenant: Tenant, db: TenantDb, execution: Execution, said: Sequence[Said] = ()
) -> Runner:
    await db.create(execution)
    await watch_execution.enqueue(db, execution.id, delay=running.LEASE)
    # The claim is on the execution, since a second message must queue and not be refused.
    return Runner(tenant, execution, await claim_new_thread(db, execution.id), said)


@dataclass
class _Repeat:
    """A turn that only waits for another, so that a repeated request gets the same reply."""

    tenant: Tenant
    execution_id: UUID
    claim: Claim

    async def run(self, emit: Emit) -> ExecutionOut:
        while True:
            async with self.tenant.read() as db:
                found = await describe(db, await require_execution(db, self.execution_id))
            if found.status not in UNFINISHED:
                async with self.tenant.write() as db:
                    await self.claim.drop(db)
                return found
            await asyncio.sleep(POLL_SECONDS * 4)


@job("agents.watch_execution", lane=Lane.QUICK)
async def watch_execution(tenant: Tenant, id: UUID) -> None:
    """When an execution's claim lapses, run it once more. A preview's messages are not kept."""
    runner = None
    async with tenant.write() as db:
        await hold_off_erasures(db)
        conversation_id = await db.scalar(select(Execution.conversation_id).filter_by(id=id))
        conversation = await lock_conversation(db, conversation_id) if conversation_id else None
        alive = await is_busy(db, id)
        execution = await db.scalar(select(Execution).filter_by(id=id).with_for_update())
        if execution is None or execution.status not in UNFINISHED:
            return
        default_language((await db.require(Store, db.store_id)).language)
        if not alive and (execution.resumed or execution.mode == "preview"):
            await running.stop_thread(db, id)
            execution.status, execution.error_code = "failed", "interrupted"
            execution.completed_at = now()
            if conversation:
                await take_effect(db, conversation, execution)
            return
        if not alive:
            execution.resumed = True
            runner = Runner(tenant, execution, await claim_thread(db, id))
    if runner:
        start_turn(tenant, runner.claim, runner.run)
    raise RunAgain(running.LEASE / 3)
