"""What a few products would come to, and notices for those that are sold out."""

from collections.abc import Sequence

from balcao.assistant.shopper.builtin.details import LISTED
from balcao.assistant.shopper.builtin.documents import quote_topics
from balcao.assistant.shopper.builtin.listing import Row, in_stock, model_text, option_text
from balcao.assistant.shopper.builtin.speaking import AgentReply, call, has_tool, offer
from balcao.assistant.understanding.plans import Plan
from balcao.core.i18n import _

_CHOICES = 8


def _ask_which(reply: AgentReply, models: Sequence[Row], variants: Sequence[Row]) -> None:
    reply.say(_("Which one do you mean?"))
    names = [model["name"] for model in models]
    if len(models) == 1:
        names = [each.get("name") or f"{names[0]} {option_text(each)}" for each in variants]
    offer(reply, names[:_CHOICES])


async def watch(reply: AgentReply, models: Sequence[Row]) -> None:
    sold_out = [v for model in models for v in model["variants"] if not v["in_stock"]]
    if not sold_out:
        reply.say("\n".join([_("It is in stock now:"), *map(model_text, models[:LISTED])]))
    elif len(sold_out) > 1 or len(models) > 1:
        _ask_which(reply, models, sold_out)
    elif result := await call(reply, "stock.notify", {"sku": sold_out[0]["sku"]}):
        reply.say(result.text)
    else:
        reply.say("\n".join([_("I can't send you a notice from here."), model_text(models[0])]))


async def quote(reply: AgentReply, plan: Plan, found: Sequence[Sequence[Row]]) -> bool:
    """`found` has the models of each product that was named. False when there is nothing to add
    to a list of them."""
    about, stocked = plan.about, [in_stock(models[0]) for models in found]
    if not (all(stocked) and has_tool(reply, "cart.quote")):
        return False
    for models, variants in zip(found, stocked, strict=True):
        if len(models) > 1 or len({variant["price"] for variant in variants}) > 1:
            reply.say("\n".join([_("Here is what I found:"), *map(model_text, models[:LISTED])]))
            await payment_terms(reply, about, {})
            _ask_which(reply, models[:LISTED], variants)
            return True
    wanted = zip(stocked, about["quantities"], strict=True)
    items = [{"sku": variants[0]["sku"], "quantity": quantity} for variants, quantity in wanted]
    code = await _public_coupon(reply) if about.get("code") == "" else about.get("code")
    result = await call(reply, "cart.quote", {"items": items, "coupon": code})
    if result is None:
        return False
    undecided = [at for at, variants in enumerate(stocked) if len(variants) > 1]
    reply.say(_("The options in stock cost the same. For example:") if undecided else "")
    reply.say(result.text)
    await payment_terms(reply, about, result.data)
    if len(found) == 1 and undecided:
        _ask_which(reply, found[0], stocked[0])
    return True


async def _public_coupon(reply: AgentReply) -> str | None:
    """ "O cupom" is the one that the store offers, if there is only one."""
    result = await call(reply, "offers.check", {})
    codes = [coupon["code"] for coupon in result.data["coupons"]] if result else []
    if len(codes) != 1:
        reply.say(_("Send me the coupon's code, and I will take it off."))
    return str(codes[0]) if len(codes) == 1 else None


async def payment_terms(reply: AgentReply, about: Row, quote: Row) -> None:
    """The documents may have the terms that the quote lacks."""
    if "instalments" in about and "R$" not in quote.get("instalments", ""):
        await quote_topics(reply, "parcelar juros instalments")
    elif about.keys() & {"pix", "upfront"} and "R$" not in quote.get("pix", ""):
        await quote_topics(reply, "pix")
