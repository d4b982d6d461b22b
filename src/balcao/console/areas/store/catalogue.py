"""Products, promotions and coupons."""

from decimal import Decimal
from typing import Literal

from fastapi import Response
from pydantic import BaseModel

from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce import browsing
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Coupon, Promotion
from balcao.commerce.offers import OfferModel
from balcao.commerce.pricing import offers_not_in_shop, paid_prices
from balcao.commerce.reports.offers import State
from balcao.commerce.rules.amounts import format_percent
from balcao.commerce.schemas import Id, Selection
from balcao.connectors.pushed.reading import read_product
from balcao.connectors.pushed.writing import report
from balcao.console.paging import After, SearchText, paged_after
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn

OfferKind = Literal["promotion", "coupon"]

router = console_router("/store")


class OfferSwitch(BaseModel):
    id: Id
    action: Literal[
        "promotion.activate", "promotion.deactivate", "coupon.activate", "coupon.deactivate"
    ]


@router.get("")
async def list_products(visit: SignedIn, q: SearchText = "", after: After = "") -> Response:
    async with visit.actor.read() as db:
        found = await paged_after(db, browsing.search_products(q), after)
        prices = await paid_prices(db, found.rows)
    return visit.render("store/products.html", found=found, prices=prices, q=q)


# A platform's id can hold anything, `/../` included, so it is not part of the path.
@router.get("/product")
async def show_product(visit: SignedIn, id: Id) -> Response:
    async with visit.actor.read() as db:
        product = await read_product(db, id)
        promotion = await browsing.find_promotion(db, product.promotion_id)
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
    async with visit.actor.read() as db:
        found = await paged_after(db, browsing.search_offers(model, q, state), after)
        ids = [offer.id for offer in found.rows]
        states = await browsing.offer_states(db, model, ids)
        not_in_shop = await offers_not_in_shop(db, model, ids)
        sizes = await browsing.count_listed_products(db, model, ids)
        tree = await category_tree(db)
    return visit.render(
        "store/offers.html",
        found=found,
        kind=kind,
        state=state,
        q=q,
        states=states,
        not_in_shop=not_in_shop,
        sizes=sizes,
        tree=tree,
        state_text=state_text,
        percent=format_percent,
    )


@router.post("/offers")
async def switch_offer(visit: SignedIn, kind: OfferKind = "promotion") -> Response:
    with visit.form as form:
        asked = form.parse(OfferSwitch)
        proposal = Proposal(action=asked.action, select=Selection(ids=[asked.id]))
        return visit.redirect(f"/store/changes/{(await propose(visit.actor, proposal)).id}")
    return await list_offers(visit, kind)
