"""Fills a store that is created as a demo."""

from typing import Any
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.accounts.stores import store_created
from balcao.assistant.shopper.editing import versions
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft
from balcao.channels.widget.storefront import picture_path, storefront_path
from balcao.commerce.catalog.categories import upsert_categories
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.offers import upsert_coupons, upsert_promotions
from balcao.commerce.reports.periods import DAY, midnight
from balcao.commerce.schemas import CouponIn, ProductIn, PromotionIn
from balcao.commerce.terms import SellingTerms, save_selling_terms
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.knowledge.catalog.schemas import StoreImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.sources import create_source
from balcao.memory.business import create_memory
from balcao.memory.business_schemas import Draft
from balcao.operations.demo.catalogue import FOLDER, categories, demo_data, variants
from balcao.operations.demo.jobs import REFRESH, add_orders, keep_selling


@store_created.connect
async def fill_demo(db: TenantDb, actor: Actor) -> None:
    if not actor.store.demo:
        return
    await _publish_agent(db, actor, await _add_sources(db))
    await _add_store_data(db, actor)
    for memory in demo_data()["memories"]:
        await create_memory(db, actor, Draft(**memory))
    await keep_selling.enqueue(db, db.store_id, delay=REFRESH)


async def _add_store_data(db: TenantDb, actor: Actor) -> None:
    today = now().astimezone(actor.store.zone).date()

    def dated(offer: dict[str, Any]) -> dict[str, Any]:
        start, end = (midnight(today + days * DAY, actor.store.zone) for days in offer["days"])
        return offer | {"starts_at": start, "ends_at": end}

    await upsert_categories(db, categories())
    page, url_for = await storefront_path(db), actor.runtime.settings.url_for

    def on_show(product: ProductIn) -> ProductIn:
        picture = picture_path(demo_data()["pictures"].get(product.category_ids[0], "bag"))
        link = url_for(f"{page}?product={product.group_id or product.id}")
        return product.model_copy(update={"permalink": link, "image_url": url_for(picture)})

    await upsert_products(db, [on_show(variant.product) for variant in variants()])
    await save_selling_terms(db, SellingTerms(**demo_data()["terms"]))
    await upsert_promotions(db, [PromotionIn(**dated(each)) for each in demo_data()["promotions"]])
    await upsert_coupons(db, [CouponIn(**dated(each)) for each in demo_data()["coupons"]])
    await add_orders(db)


async def _add_sources(db: TenantDb) -> list[UUID]:
    sources = []
    for source in demo_data()["sources"]:
        text = (FOLDER / "documents" / source["file"]).read_text("utf-8")
        sources.append(await create_source(db, source["name"], kind=source["kind"], text=text))
    catalogue = StoreImport(kind="store", name=demo_data()["catalogue"], customer_id=db.store_id)
    sources.append(await import_source(db, catalogue))
    return [source.id for source in sources]


async def _publish_agent(db: TenantDb, actor: Actor, source_ids: list[UUID]) -> None:
    fields = dict(demo_data()["agent"])
    name = fields.pop("name")
    config = AgentConfig(**fields, knowledge_source_ids=source_ids)
    draft = AgentDraft(customer_id=db.store_id, name=name, config=config)
    version = await versions.create_agent(db, draft, user_id=actor.user.id)
    await versions.publish(
        db, actor.runtime, version.agent_id, version.id, revision=version.revision
    )
