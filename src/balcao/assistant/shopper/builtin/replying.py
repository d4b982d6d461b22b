"""Runs what a shopper's message was understood to ask, and writes the reply."""

from dataclasses import replace

from balcao.assistant.engine.reply import Reply
from balcao.assistant.shopper.builtin.checking import request_of
from balcao.assistant.shopper.builtin.documents import (
    quote_answer,
    quote_email,
    quote_naming,
    quote_nearest,
    quote_on_damage,
    quote_topics,
)
from balcao.assistant.shopper.builtin.listing import model_text
from balcao.assistant.shopper.builtin.products import tell_of_products
from balcao.assistant.shopper.builtin.speaking import (
    AgentReply,
    admit_ignorance,
    call,
    call_a_person,
    has_tool,
    offer,
    person_choice,
)
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.subjects import request_in
from balcao.assistant.shopper.turns.tools import handoff
from balcao.assistant.understanding.plans import NO_DOUBT, Ask, Plan
from balcao.assistant.understanding.shopper.reading import understand
from balcao.commerce.catalog.categories import category_tree
from balcao.core.i18n import _

_ON_SALE = 6
_POLICIES = ("policy", "about_the_store", "to_a_place")
_CATEGORIES = 8


def greeting() -> str:
    return _("Hello! How can I help?")


async def has_answer(context: AgentContext) -> bool:
    """Whether it is worth standing in for a model that cannot be used."""
    found = await _understand(context)
    if isinstance(found, Plan) and found.intent not in (*_POLICIES, "unknown_product"):
        return bool(found.steps)
    # These only read, so a reply that nobody sees tells whether the sources have the answer.
    trial = replace(context, citations=[], products=[], quotes=set(), missed=False)
    await _write(Reply(trial, lambda name, data: None), found)
    return not trial.missed


async def answer_without_model(reply: AgentReply) -> None:
    context = reply.context
    context.missed = False
    if keyword := context.handoff_keyword:
        await reply.call(handoff, {"reason": _("The shopper wrote “{word}”.", word=keyword)})
        reply.say(_("Someone from our team will answer you here."))
        return
    found = await _understand(context)
    calls_a_person = isinstance(found, Plan) and any(s.tool == "handoff" for s in found.steps)
    if context.stands_in and not calls_a_person:
        reply.say(_("I can only give simple answers right now."))
    await _write(reply, found)


async def _write(reply: AgentReply, found: Plan | Ask) -> None:
    reply.context.vets_passages = True
    await (_run(reply, found) if isinstance(found, Plan) else _ask(reply, found))


async def _understand(context: AgentContext) -> Plan | Ask:
    text, places, was_understood = request_of(context)
    if was_understood is False:
        return Ask(_("Sorry. Could you ask in other words?"))
    earlier = [said.text for place in places if (said := context.history[place]).role == "user"]
    found = await understand(context.tenant, text, context.local_now.date(), earlier)
    return replace(found, doubt=NO_DOUBT) if was_understood and isinstance(found, Plan) else found


async def _ask(reply: AgentReply, ask: Ask) -> None:
    least = 0 if ask.needs else 0.5  # A sentence on the service that was named is enough.
    if ask.try_documents and await quote_answer(reply):
        return
    if ask.question:
        reply.say(ask.question)
    elif ask.try_documents and await quote_nearest(reply, needs=ask.needs, least=least):
        offer(reply, person_choice(reply))
    else:
        admit_ignorance(reply, ask.choices)


async def _run(reply: AgentReply, plan: Plan) -> None:
    match plan.intent:
        case "person":
            await call_a_person(reply, _("Of course."))
        case "anger":
            await call_a_person(reply, _("I am sorry about this."), request="complaint")
        case "harm":
            reply.say(
                _("I am very sorry. If anyone is hurt or unwell, please seek medical help now.")
            )
            await call_a_person(
                reply, "", request="complaint", reason=_("The shopper reports harm.")
            )
        case "for_the_team":
            if plan.about.get("is_damaged"):  # They need not wait to learn what to send.
                await quote_on_damage(reply)
            await call_a_person(reply, _("Only our team can settle that."))
        case "order":
            await _order(reply, plan)
        case "coupon" | "offers":
            await _offers(reply, plan)
        case "private":
            reply.say(_("I can't share that. I can help with products and with your own orders."))
        case "haggling":
            reply.say(_("I can't negotiate. The prices and offers are those of the store."))
            offer(reply, [_("What is on sale?")] if has_tool(reply, "offers.check") else [])
        case "policy" | "about_the_store" | "to_a_place":
            await _policy(reply, plan)
        case "catalogue":
            await _catalogue(reply)
        case "products" | "quote" | "notify" | "unknown_product":
            await tell_of_products(reply, plan)
        case "after_sales":
            if not (await quote_answer(reply) or await quote_nearest(reply)):
                await call_a_person(reply, _("Only our team can settle that."))
        case "beyond":
            text = _("I can't help with that. I know the store's products, offers and orders.")
            admit_ignorance(reply, text=text)
        case "is_bot":
            reply.say(_("I am the store's virtual assistant. I can help with products and orders."))
            offer(reply, person_choice(reply))
        case "thanks":
            reply.say(_("You're welcome! I'm here if you need me."))
        case _:
            reply.say(greeting())


async def _order(reply: AgentReply, plan: Plan) -> None:
    if result := await call(reply, *plan.steps[0][:2]):
        reply.say(result.text)
    elif has_tool(reply, "handoff"):
        await call_a_person(reply, _("I can't look up orders here."))
    elif not await quote_answer(reply):
        admit_ignorance(reply)


async def _policy(reply: AgentReply, plan: Plan) -> None:
    topics, *searches = plan.steps
    await tell_of_products(reply, replace(plan, steps=searches))
    if plan.about.get("contact") in ("email", "e mail") and await quote_email(reply):
        return
    if search := plan.about.get("described_by"):
        await tell_of_products(reply, Plan("products", [search], {"property": ""}))
        if any(map(str.isdigit, "".join(each.description for each in reply.context.products[:1]))):
            return
    hints = {name: plan.about[name] for name in ("particulars", "others", "earlier")}
    if await quote_topics(reply, *topics.arguments["topics"], **hints):
        return
    if product := plan.about.get("else_described_by"):
        about = {"asked": plan.about["care"].split()[-1:], "wants_prices": False}
        await tell_of_products(reply, Plan("products", [product], about))
        return
    if plan.about.keys() & {"pix", "instalments", "upfront"}:
        result = await call(reply, "offers.check", {})
        if result and (terms := result.data.get("payment")):
            reply.say(terms)
            return
    if request_in(reply.context.question):
        await call_a_person(reply, _("Only our team can settle that."))
    elif not (search or await quote_answer(reply)):
        admit_ignorance(reply)


async def _offers(reply: AgentReply, plan: Plan) -> None:
    about, arguments = plan.about, plan.steps[0].arguments
    if "not_working" in about and "code" not in arguments and has_tool(reply, "offers.check"):
        reply.say(_("Which coupon is it? Please send me its code."))
        return
    if (whom := " ".join(about.get("for", ()))) and "code" not in arguments:
        if await quote_answer(reply):
            return
        reply.context.missed = True
        reply.say(_("I know of no offer for “{words}”.", words=whom))
    if "upcoming" in about:
        reply.say(_("I know of no future offer."))
    result = await call(reply, "offers.check", arguments)
    if result and "code" in arguments:
        # A store that is fed by files may have its coupons only in its documents.
        is_unknown = result.data["coupon"]["state"] == "unknown"
        if not (is_unknown and await quote_naming(reply, arguments["code"])):
            reply.say(result.text)
        if about.keys() & {"together", "rival"}:  # What its terms do not say.
            await quote_topics(reply, "cupom cupons coupon")
    elif plan.intent == "coupon":
        coupons = [f"• {each['terms']}" for each in result.data["coupons"]] if result else []
        if coupons or not await quote_topics(reply, "cupom coupon"):
            reply.say("\n".join(coupons) or _("I have no coupon to offer right now."))
    else:
        found = await call(reply, "catalog.products.search", {"on_sale": True, "in_stock": True})
        models = found.data["products"][:_ON_SALE] if found else []
        if result and (result.data["promotions"] or result.data["coupons"] or not models):
            reply.say(result.text)
        if models:
            reply.say("\n".join([_("On sale now:"), *map(model_text, models)]))
        elif result is None and not await quote_answer(reply):
            admit_ignorance(reply)


async def _catalogue(reply: AgentReply) -> None:
    names = []
    if has_tool(reply, "catalog.products.search"):
        async with reply.context.tenant.read() as db:
            tree = await category_tree(db)
        names = sorted({name for id, name in tree.names.items() if not tree.parents[id]})
    reply.say(_("Tell me what you are looking for, and I will give you prices and stock."))
    offer(reply, names[:_CATEGORIES])
