"""The tool that tells a buyer where their order is."""

from typing import Any

from pydantic import ConfigDict, Field

from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.shopper.selling.orders import BuyersOrder, OrderLookup, look_up_order
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.results import day_text, given, money_text, time_text
from balcao.commerce.links import web_link
from balcao.commerce.schemas import Buyer
from balcao.core.i18n import _, format_money

#: The arguments that a turn's trace does not keep.
PROOFS = ("email", "phone", "document")


class OrderQuestion(Arguments):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    number: str | None = Field(default=None, max_length=200)
    email: str | None = Field(default=None, max_length=320)
    phone: str | None = Field(default=None, max_length=200)
    """With its area code."""
    document: str | None = Field(default=None, max_length=200)
    """A CPF or CNPJ."""


@tool
async def orders_status(context: AgentContext, args: OrderQuestion) -> ToolResult:
    """An order's state, dates, items, tracking and days left to return. Call it at once, with \
only what the customer has written, even nothing: it says if more is needed. Never guess a value."""
    proof = Buyer(email=args.email, phone=args.phone, document=args.document)
    lookup = await look_up_order(context.tenant, context.contact, args.number, proof)
    if lookup.result == "stopped":
        context.handoff = True
    text = lookup_text(context, lookup)
    if lookup.result != "found":
        return ToolResult({"result": lookup.result, "say": text}, text)
    orders = [_order(context, order) for order in lookup.orders]
    return ToolResult({"result": "found", "orders": orders}, text, notice=_age(context, lookup))


def _order(context: AgentContext, order: BuyersOrder) -> dict[str, Any]:
    return given(
        number=order.number,
        state=_state(order),
        placed=day_text(context, order.placed_at),
        payment_method=order.payment_method,
        payment=order.payment_status,
        payment_due=None if order.paid_at else time_text(context, order.payment_due_at),
        paid=day_text(context, order.paid_at),
        shipped=day_text(context, order.shipped_at),
        estimated_delivery=day_text(context, order.estimated_delivery_at),
        late=order.late or None,
        delivered=day_text(context, order.delivered_at),
        last_day_to_return=day_text(context, order.return_by),
        days_left_to_return=order.days_left_to_return,
        tracking=[
            given(code=each.code, carrier=each.carrier, link=web_link(each.url))
            for each in order.shipments
        ],
        items=[
            given(name=item.name, quantity=item.quantity, paid_each=format_money(item.price_cents))
            for item in order.items
        ],
        freight=money_text(order.shipping_cents) or _("free shipping"),
        total=format_money(order.total_cents),
        refunded=money_text(order.refunded_cents),
    )


def _state(order: BuyersOrder) -> str:
    if order.status == "cancelled":
        is_refunded = order.payment_status == "refunded"
        return _("it was cancelled and refunded") if is_refunded else _("it was cancelled")
    if order.payment_status == "refunded":
        return _("it was refunded")
    return {
        "shipped": _("it is on its way"),
        "delivered": _("it was delivered"),
        "returned": _("it went back to the store"),
    }.get(order.fulfilment_status) or {
        "pending": _("it awaits payment"),
        "expired": _("it was not paid in time"),
        "failed": _("its payment was declined"),
    }.get(order.payment_status, _("it is paid, and has not been shipped yet"))


def lookup_text(context: AgentContext, lookup: OrderLookup) -> str:
    """The answer for a shopper. An unknown order and a wrong proof get the same one."""
    return {
        "needs_number": _(
            "Please send me the order's number, with the e-mail, phone or CPF used to buy."
        ),
        "needs_proof": _(
            "To protect your data, please send me the e-mail, phone or CPF used to buy."
        ),
        "not_found": _(
            "I found no order with that number and those details. Please check them. "
            "A recent order may take a while to appear."
        ),
        "stopped": _(
            "After several tries I can't look this up here. "
            "Someone from our team will answer you here."
        ),
    }.get(lookup.result) or "\n\n".join(_order_text(context, order) for order in lookup.orders)


def _order_text(context: AgentContext, order: BuyersOrder) -> str:
    placed = day_text(context, order.placed_at)
    lines = [
        _(
            "Order {number}, of {day}: {state}.",
            number=order.number,
            day=placed,
            state=_state(order),
        ),
        *(f"• {item.quantity} × {item.name}" for item in order.items),
    ]
    if order.delivered_at:
        lines.append(_("Delivered on {day}.", day=day_text(context, order.delivered_at)))
    elif order.estimated_delivery_at and order.status != "cancelled":
        day = day_text(context, order.estimated_delivery_at)
        late = _("It was expected by {day}, and is late.", day=day)
        lines.append(late if order.late else _("It is expected by {day}.", day=day))
    for each in order.shipments:
        tracking = " ".join(filter(None, [each.carrier, each.code, web_link(each.url)]))
        lines.append(_("Tracking: {code}", code=tracking))
    if order.return_by and order.return_by >= context.local_now.date():
        lines.append(_("You may return it until {day}.", day=day_text(context, order.return_by)))
    return "\n".join(lines)


def _age(context: AgentContext, lookup: OrderLookup) -> str:
    if lookup.as_of is None:
        return ""
    # An export that has only days puts every order at midnight.
    time = (time_text(context, lookup.as_of) or "").removesuffix(" 00:00")
    return _("My information on orders is from {time}.", time=time)
