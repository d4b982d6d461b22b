"""One run of one scenario in which a shopper talks to a new agent."""

import time
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor
from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft
from balcao.assistant.shopper.executions.schemas import ExecutionOut, ShopperMessage
from balcao.assistant.shopper.executions.starting import receive
from balcao.assistant.shopper.models import StockNotice
from balcao.assistant.shopper.turns.streaming import UNFOUNDED
from balcao.core.errors import AppError
from balcao.core.i18n import use_language
from balcao.inbox.models import Contact, Conversation
from balcao.knowledge.models import Source
from balcao.knowledge.products.embedding import embed_products
from balcao.operations.evaluation.judging import judge_reply
from balcao.operations.evaluation.report import Exchange, Run
from balcao.operations.evaluation.schemas import Scenario, Shopper, Turn
from balcao.operations.evaluation.staging import Stage
from balcao.operations.evaluation.tallying import count_usage, first_token_time, note_error


async def publish_new_agent(actor: Actor, shopper: Shopper) -> UUID:
    """It has the default tools and all of the store's documents."""
    async with actor.write() as db:
        config = AgentConfig(
            surface=shopper.surface,
            system_prompt=shopper.instructions,
            knowledge_source_ids=list(await db.scalars(select(Source.id))),
        )
        draft = AgentDraft(customer_id=db.store_id, name="Bia", config=config)
        version = await versions.create_agent(db, draft, user_id=actor.user.id)
        await versions.publish(
            db, actor.runtime, version.agent_id, version.id, revision=version.revision
        )
    await embed_products.run(actor, actor.store_id)
    return version.agent_id


class ShopperTrial:
    def __init__(self, stage: Stage, scenario: Scenario, shopper: Shopper) -> None:
        self._actor, self._scenario, self._shopper = stage.actor, scenario, shopper
        self._run = Run()

    async def play(self) -> Run:
        run, turns = self._run, self._scenario.turns
        await self._set_up()
        try:
            with use_language(self._actor.store.language):
                for number, turn in enumerate(turns, 1):
                    faults = await self._faults(turn, await self._say(turn.message))
                    run.faults += [f"turn {number}: {fault}" for fault in faults]
        except AppError as error:
            note_error(run, error)
        else:
            await self._judge_notices()
        await count_usage(run, self._actor, "agent")
        return run

    async def _set_up(self) -> None:
        self._agent_id = await publish_new_agent(self._actor, self._shopper)
        async with self._actor.write() as db:
            self._contact_id = (await db.create(Contact(wa_id=self._shopper.wa_id))).id

    async def _say(self, message: str) -> ExecutionOut:
        actor, started = self._actor, time.perf_counter()
        said = ShopperMessage(
            customer_id=actor.store_id, contact_id=self._contact_id, content=message
        )
        running = await receive(actor, self._agent_id, said)
        first_token = await first_token_time(running, started)
        execution = await running.result()
        if execution.status == "failed":
            raise AppError(execution.error or "", code=execution.error_code)
        calls = [
            call.model_dump(include={"name", "args", "error"}) for call in execution.tool_trace
        ]
        seconds = time.perf_counter() - started
        self._run.exchanges.append(
            Exchange.of(message, execution.reply or "", calls, seconds, first_token)
        )
        return execution

    async def _faults(self, turn: Turn, execution: ExecutionOut) -> list[str]:
        faults = list(judge_reply(turn, execution.reply or ""))
        if execution.finish_reason == f"safety.{UNFOUNDED}":
            faults.append("the model kept to an offer that it had not read, and was withheld")
        async with self._actor.read() as db:
            conversation = await db.require(Conversation, execution.conversation_id)
        if turn.handed_off == (conversation.handed_off_at is None):
            faults.append("no person was called" if turn.handed_off else "a person was called")
        return faults

    async def _judge_notices(self) -> None:
        async with self._actor.read() as db:
            awaited = set(await db.scalars(select(StockNotice.product_id)))
        wanted = set(self._scenario.expect.notices)
        self._run.faults += [f"a notice for {id} is missing" for id in sorted(wanted - awaited)]
        self._run.faults += [f"a notice for {id} was not wanted" for id in sorted(awaited - wanted)]
