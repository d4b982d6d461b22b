"""Making the store that a scenario starts from. No worker runs: each job is called in turn."""

from contextlib import suppress
from dataclasses import dataclass, field
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.accounts.schemas import StoreChanges
from balcao.accounts.stores import create_store, update_store
from balcao.changes import decisions, preview
from balcao.changes.jobs import apply_change
from balcao.changes.models import Change
from balcao.changes.params import Proposal
from balcao.commerce.catalog.categories import upsert_categories
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.freshness import note_arrival
from balcao.commerce.offers import upsert_coupons, upsert_promotions
from balcao.commerce.orders import upsert_orders
from balcao.commerce.terms import save_selling_terms
from balcao.core.errors import AppError, Invalid
from balcao.core.jobs import RunAgain
from balcao.core.models import clock_at
from balcao.core.runtime import Runtime
from balcao.knowledge.errors import explain
from balcao.knowledge.indexing import index_source
from balcao.knowledge.sources import create_source, get_source
from balcao.memory.business import create_memory
from balcao.memory.business_schemas import Draft
from balcao.operations.evaluation.reading import Case
from balcao.operations.evaluation.schemas import Order, Store
from balcao.operations.evaluation.state import State, read_state


@dataclass
class Stage:
    actor: Actor
    #: By their ids in the scenario.
    memory_ids: dict[str, UUID] = field(default_factory=dict)
    #: The store before each change that has been confirmed.
    earlier: list[State] = field(default_factory=list)

    async def confirm(self, change_id: UUID) -> Change:
        self.earlier.append(await read_state(self.actor))
        change = await decisions.confirm(self.actor, change_id)
        await apply_change.run(self.actor, change_id)
        return change


async def set_stage(runtime: Runtime, case: Case) -> Stage:
    stage, part = Stage(await create_store(runtime, "Loja Aurora")), "the store"
    try:
        await _fill(stage, case)
        for number, past in enumerate(case.store.history, 1):
            part = f"history[{number}]"
            if past.at > case.now:
                raise Invalid("It comes after `now`.")
            with clock_at(past.at):
                proposal = Proposal(action=past.action, select=past.select, params=past.params)
                await stage.confirm((await preview.propose(stage.actor, proposal)).id)
        for document in case.store.documents:
            part = f"document {document.id}"
            await _add_document(stage.actor, document.name, document.text)
    except AppError as error:
        where = f"{case.file}, scenario {case.scenario.name}, {part}"
        raise Invalid(f"{where}: {error.message}") from error
    return stage


async def _fill(stage: Stage, case: Case) -> None:
    actor, store = stage.actor, case.store
    async with actor.write() as db:
        await update_store(db, StoreChanges(timezone=case.timezone))
        actor.store.timezone = case.timezone
        await upsert_categories(db, store.categories)
        await upsert_products(db, store.products)
        await upsert_promotions(db, store.promotions)
        await upsert_coupons(db, store.coupons)
        await upsert_orders(db, _with_item_names(store))
        if store.terms:
            await save_selling_terms(db, store.terms)
        if not store.from_files:
            await note_arrival(db, "pushed_catalogue")
            await note_arrival(db, "pushed_orders")
        for memory in store.memories:
            draft = Draft(
                kind="rule" if memory.rule else "fact",
                content=memory.content,
                structured=memory.rule,
            )
            stage.memory_ids[memory.id] = (await create_memory(db, actor, draft)).memory.id


def _with_item_names(store: Store) -> list[Order]:
    """A platform sends each item's name, which a scenario need not repeat."""
    names = {key: each.name for each in store.products for key in (each.id, each.sku)}
    orders = [order.model_copy(deep=True) for order in store.orders]
    for item in (item for order in orders for item in order.items):
        item.name = item.name or names.get(item.product_id or item.sku or "")
    return orders


async def _add_document(actor: Actor, name: str, text: str) -> None:
    async with actor.write() as db:
        source = await create_source(db, name, kind="document", text=text)
    while source.status in ("queued", "indexing"):
        with suppress(RunAgain):
            await index_source.run(actor, source.id)
        async with actor.read() as db:
            source = await get_source(db, source.id)
        if source.last_error:
            raise Invalid(explain(source.last_error))
