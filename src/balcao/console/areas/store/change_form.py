"""A change that is asked for with a form. It is previewed and checked like any other."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import Response
from pydantic import BaseModel

from balcao.changes.models import ActionName
from balcao.changes.params import NewCoupon, NewPromotion, Params, Proposal, Reprice, Update
from balcao.changes.preview import propose
from balcao.commerce.browsing import get_product, ids_of_products_found
from balcao.commerce.catalog.selection import brands, check_names
from balcao.commerce.models import Product
from balcao.commerce.schemas import Id, Selection
from balcao.console.forms import Submission
from balcao.console.names import category_options
from balcao.console.number_fields import read_cents, read_number
from balcao.console.paging import SearchText
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import Invalid
from balcao.core.i18n import _

Kind = Literal[
    "lower", "raise", "price", "promotion", "coupon", "stock", "restock", "activate", "deactivate"
]

#: The form's field for each parameter that has another name.
_FIELDS = {
    "percent": "value",
    "discount_pct": "value",
    "amount_cents": "value",
    "price_cents": "price",
    "min_order_cents": "min_order",
}

router = console_router("/store/changes/new")


class ChangeForm(BaseModel):
    kind: Kind
    product_id: Id | None = None
    brand: Id | None = None
    category_id: Id | None = None
    text: Id | None = None
    #: What was typed in the list of products, where the start of a word is enough.
    search: Id | None = None

    @property
    def selection(self) -> Selection:
        if self.product_id:
            return Selection(ids=[self.product_id])
        filters = self.model_dump(include={"brand", "category_id", "text"}, exclude_none=True)
        return Selection(**filters, all=not filters)


@router.get("")
async def new_change(
    visit: SignedIn, kind: Kind = "lower", q: SearchText = "", product_id: Id | None = None
) -> Response:
    async with visit.actor.read() as db:
        product = await get_product(db, product_id) if product_id else None
        categories, known = await category_options(db), await brands(db)
    return visit.render(
        "store/new_change.html",
        saved={"kind": kind, "search": q},
        product=product,
        brands=known,
        categories=categories,
    )


@router.post("")
async def preview_change(visit: SignedIn) -> Response:
    with visit.form as form:
        wanted = form.parse(ChangeForm)
        with form.about("price" if wanted.kind == "price" else "value"):
            action, params = _read_action(form, wanted.kind)
        with form.about("ends_at"):
            params.in_zone(visit.actor.store.zone)
        with form.about("brand"):
            async with visit.actor.read() as db:
                await check_names(db, Product, Selection(brand=wanted.selection.brand))
        values = params.model_dump(mode="json", exclude_none=True)
        proposal = Proposal(action=action, select=await _selection(visit, wanted), params=values)
        return visit.redirect(f"/store/changes/{(await propose(visit.actor, proposal)).id}")
    form.errors = {_FIELDS.get(name, name): text for name, text in form.errors.items()}
    return await new_change(visit, product_id=form.text("product_id").replace("\0", "") or None)


async def _selection(visit: Visit, wanted: ChangeForm) -> Selection:
    if not wanted.search:
        return wanted.selection
    async with visit.actor.read() as db:
        ids = await ids_of_products_found(db, wanted.search)
    if not ids:
        raise Invalid(_("Nothing in the store matches the selection."), field="search")
    return Selection(ids=ids, brand=wanted.brand, category_id=wanted.category_id)


def _read_action(form: Submission, kind: Kind) -> tuple[ActionName, Params]:
    match kind:
        case "lower" | "raise":
            step = _read_amount(form, "percent", sign=-1 if kind == "lower" else 1)
            return "product.reprice", form.parse(Reprice, **step)
        case "price":
            return "product.reprice", Reprice(price_cents=_required(form, "price", read_cents))
        case "promotion":
            discount = _read_amount(form, "discount_pct")
            return "promotion.create", form.parse(NewPromotion, **discount)
        case "coupon":
            terms = _read_amount(form, "discount_pct")
            terms["min_order_cents"] = form.read("min_order", read_cents)
            return "coupon.create", form.parse(NewCoupon, **terms)
        case "stock":
            stock = _required(form, "stock", lambda text: int(read_number(text, whole=True)))
            return "product.update", Update(stock=stock)
        case "restock":
            units = _required(form, "stock_delta", lambda text: int(read_number(text, whole=True)))
            return "product.update", form.parse(Update, stock=None, stock_delta=units)
        case "activate" | "deactivate":
            return "product.update", Update(active=kind == "activate")


def _read_amount(form: Submission, percent_name: str, sign: int = 1) -> dict[str, Any]:
    """The value as a percentage or in cents. A symbol typed with it must agree with the unit."""
    in_money, typed = form.text("unit") == "money", form.text("value").upper()
    if ("%" if in_money else "R$") in typed:
        raise Invalid(_("The symbol typed here is not the unit chosen beside it."))
    value = _required(form, "value", read_cents if in_money else read_number)
    if value <= 0:
        raise Invalid(_("Use more than {limit}.", limit=0))
    return {"amount_cents" if in_money else percent_name: sign * value}


def _required(form: Submission, name: str, reader: Callable[[str], Any]) -> Any:
    if (value := form.read(name, reader)) is None:
        raise Invalid(_("Fill in this field."), field=name)
    return value
