"""A change that is asked for with a form. It is previewed and checked like any other."""

import re
from collections.abc import Callable
from typing import Any, Literal

from fastapi import Response
from pydantic import BaseModel, Field

from balcao.changes.models import ActionName
from balcao.changes.params import (
    ChangeSelection,
    NewCoupon,
    NewPromotion,
    Params,
    Proposal,
    Reprice,
    Update,
)
from balcao.changes.preview import propose
from balcao.commerce.browsing import get_product, ids_of_products_found
from balcao.commerce.catalog.attributes import tag_names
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
    "lower",
    "raise",
    "price",
    "markup",
    "promotion",
    "sale_price",
    "deepest",
    "coupon",
    "shipping",
    "stock",
    "restock",
    "description",
    "activate",
    "deactivate",
    "prices",
    "sale_prices",
    "restock_each",
]

#: The kinds that take a list of SKUs, and the parameter that each line gives.
_LISTED = {"prices": "price_cents", "sale_prices": "price_cents", "restock_each": "stock_delta"}
_LINE = re.compile(r"(.+?)[\s;]+(?:R\$\s*)?([^\s;]+);?")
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
    tag: Id | None = None
    idle_days: int | None = Field(default=None, ge=1, le=730)
    text: Id | None = None
    #: What was typed in the list of products, where the start of a word is enough.
    search: Id | None = None

    @property
    def selection(self) -> ChangeSelection:
        if self.kind in _LISTED:
            return ChangeSelection()
        if self.product_id:
            return ChangeSelection(ids=[self.product_id])
        filters = self.model_dump(exclude={"kind", "search"}, exclude_none=True)
        return ChangeSelection(**filters, all=not filters)


@router.get("")
async def new_change(
    visit: SignedIn, kind: Kind = "lower", q: SearchText = "", product_id: Id | None = None
) -> Response:
    async with visit.actor.read() as db:
        product = await get_product(db, product_id) if product_id else None
        categories, known = await category_options(db), await brands(db)
        tags = await tag_names(db)
    return visit.render(
        "store/new_change.html",
        saved={"kind": kind, "search": q},
        product=product,
        brands=known,
        tags={tag: tag for tag in tags},
        categories=categories,
    )


@router.post("")
async def preview_change(visit: SignedIn) -> Response:
    with visit.form as form:
        wanted = form.parse(ChangeForm)
        with form.about("price" if wanted.kind in ("price", "sale_price") else "value"):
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


async def _selection(visit: Visit, wanted: ChangeForm) -> ChangeSelection:
    if not wanted.search or wanted.kind in _LISTED:
        return wanted.selection
    async with visit.actor.read() as db:
        ids = await ids_of_products_found(db, wanted.search)
    if not ids:
        raise Invalid(_("Nothing in the store matches the selection."), field="search")
    return wanted.selection.model_copy(update={"ids": ids, "all": False})


def _read_action(form: Submission, kind: Kind) -> tuple[ActionName, Params]:
    if kind in ("lower", "raise", "price", "markup", "prices"):
        return "product.reprice", _read_reprice(form, kind)
    if kind in ("promotion", "sale_price", "deepest", "sale_prices"):
        return "promotion.create", _read_promotion(form, kind)
    if kind in ("coupon", "shipping"):
        terms: dict[str, Any] = {"free_shipping": True}
        if kind == "coupon":
            terms = _read_amount(form, "discount_pct")
        terms["min_order_cents"] = form.read("min_order", read_cents)
        return "coupon.create", form.parse(NewCoupon, **terms)
    return "product.update", _read_update(form, kind)


# The form also sends the fields that are hidden, so each kind names those that it takes.
def _read_reprice(form: Submission, kind: Kind) -> Reprice:
    if kind == "price":
        return Reprice(price_cents=_required(form, "price", read_cents))
    if kind == "prices":
        return Reprice(items=_read_lines(form, kind))
    if kind == "markup":
        return form.parse(Reprice, markup=_required(form, "markup", read_number), sale=None)
    step = _read_amount(form, "percent", sign=-1 if kind == "lower" else 1)
    return form.parse(Reprice, markup=None, **step)


def _read_promotion(form: Submission, kind: Kind) -> NewPromotion:
    terms: dict[str, Any] = {"min_margin_pct": None}
    if kind == "sale_price":
        terms |= {"price_cents": _required(form, "price", read_cents), "ending": None}
    elif kind == "sale_prices":
        terms |= {"items": _read_lines(form, kind), "ending": None}
    else:
        terms |= _read_amount(form, "discount_pct")
    if kind == "deepest":
        terms |= {"up_to": True, "min_margin_pct": form.read("min_margin_pct", read_number)}
    return form.parse(NewPromotion, **terms)


def _read_update(form: Submission, kind: Kind) -> Update:
    match kind:
        case "stock":
            return Update(stock=_required(form, "stock", _read_units))
        case "restock":
            return Update(stock_delta=_required(form, "stock_delta", _read_units))
        case "restock_each":
            return Update(items=_read_lines(form, kind))
        case "description":
            _required(form, "description", str)
            return form.parse(Update, stock=None, stock_delta=None)
        case _:
            return Update(active=kind == "activate")


def _read_units(text: str) -> int:
    return int(read_number(text, whole=True))


def _read_lines(form: Submission, kind: Kind) -> list[dict[str, Any]]:
    """Each line has a SKU and then its value, as when two columns are pasted from a sheet."""
    name, items = _LISTED[kind], []
    read_value = _read_units if name == "stock_delta" else read_cents
    for line in filter(None, map(str.strip, _required(form, "lines", str).splitlines())):
        try:
            if len(line) > 250 or not (parts := _LINE.fullmatch(line)):
                raise Invalid(_("Write the SKU and then the value."))
            items.append({"sku": parts[1], name: read_value(parts[2])})
        except Invalid as error:
            raise Invalid(f"{line[:60]}: {error.message}", field="lines") from error
    return items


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
