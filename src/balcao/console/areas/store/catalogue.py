"""Products, promotions and coupons."""

from decimal import Decimal
from typing import Literal

from fastapi import Response
from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select

from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Coupon, Product, Promotion
from balcao.commerce.offers import LISTS, OfferModel
from balcao.commerce.pricing import paid_prices
from balcao.commerce.reports.offers import State, state_of
from balcao.commerce.rules.amounts import format_percent
from balcao.commerce.schemas import Id, Selection
from balcao.connectors.pushed.reading import read_product
from balcao.connectors.pushed.writing import report
from balcao.console.areas.store.seeking import After, by_id
from balcao.console.routing import console_router
from balcao.console.searching import SearchText
from balcao.console.visit import SignedIn
from balcao.core.models import now

OfferKind = Literal["promotion", "coupon"]

router = console_router("/store")


class Switch(BaseModel):
    id: Id
    action: Literal[
        "promotion.activate", "promotion.deactivate", "coupon.activate", "coupon.deactivate"
    ]


def _starting_words(model: type[Product] | OfferModel, text: str) -> list[ColumnElement[bool]]:
    # A pattern that starts with a space is tried at every word, so a quicker one goes first.
    return [model.search_text.contains(gap + word) for gap in ("", " ") for word in words(text)]


@router.get("")
async def list_products(visit: SignedIn, q: SearchText = "", after: After = "") -> Response:
    async with visit.actor.read() as db:
        found = await by_id(db, select(Product).where(*_starting_words(Product, q)), after)
        prices = await paid_prices(db, found.rows)
    return visit.render("store/products.html", found=found, prices=prices, q=q)


# A platform's id can hold anything, `/../` included, so it is not part of the path.
@router.get("/product")
async def show_product(visit: SignedIn, id: Id) -> Response:
    async with visit.actor.read() as db:
        product = await read_product(db, id)
        promotion = await db.scalar(select(Promotion).filter_by(id=product.promotion_id))
        tree = await category_tree(db)
        breaches = await report(db, visit.actor, [id])
    paid, cost, margin = product.paid_cents, product.cost_cents, None
    if paid and cost is not None:
        margin = format_percent(round(Decimal(paid - cost) * 100 / paid, 1))
    return visit.render(
        "store/product.html",
        product=product,
        promotion=promotion,
        margin=margin,
        categories=map(tree.path, product.category_ids),
        breaches=breaches.sample,
    )


@router.get("/offers")
async def list_offers(
    visit: SignedIn,
    kind: OfferKind = "promotion",
    state: State | None = None,
    q: SearchText = "",
    after: After = "",
) -> Response:
    model: OfferModel = Coupon if kind == "coupon" else Promotion
    current, link = state_of(model, now()), LISTS[model]
    query = select(model).where(*_starting_words(model, q))
    async with visit.actor.read() as db:
        found = await by_id(db, query.where(current == state) if state else query, after)
        ids = [offer.id for offer in found.rows]
        states = await db.execute(select(model.id, current).where(one_of(db, model.id, ids)))
        sizes = await db.execute(
            select(link.offer_id, func.count())
            .where(one_of(db, link.offer_id, ids))
            .group_by(link.offer_id)
        )
        tree = await category_tree(db)
    return visit.render(
        "store/offers.html",
        found=found,
        kind=kind,
        state=state,
        q=q,
        states=dict(states.all()),
        sizes=dict(sizes.all()),
        tree=tree,
        state_text=state_text,
        percent=format_percent,
    )


@router.post("/offers")
async def switch_offer(visit: SignedIn, kind: OfferKind = "promotion") -> Response:
    with visit.form as form:
        asked = form.parse(Switch)
        proposal = Proposal(action=asked.action, select=Selection(ids=[asked.id]))
        return visit.redirect(f"/store/changes/{(await propose(visit.actor, proposal)).id}")
    return await list_offers(visit, kind)
