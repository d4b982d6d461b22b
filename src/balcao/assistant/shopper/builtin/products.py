"""Tells a shopper of products: what they cost, what is in stock, and what a few would come to."""

import re
from collections.abc import Sequence

from balcao.assistant.shopper.builtin.documents import quote_answer, quote_topics
from balcao.assistant.shopper.builtin.listing import Row, in_stock, model_text, option_text
from balcao.assistant.shopper.builtin.speaking import (
    AgentReply,
    admit_ignorance,
    call,
    has_tool,
    offer,
)
from balcao.assistant.understanding.passages import best_texts
from balcao.assistant.understanding.plans import Plan, Step
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.core.i18n import _, format_money
from balcao.text.analysis import terms

_LISTED = 6
_SIMILAR = 3
_CHOICES = 8
#: These open a name without saying what the product is.
_SETS = terms("jogo kit conjunto par")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


async def tell_of_products(reply: AgentReply, plan: Plan) -> None:
    for step in plan.steps:
        result = await call(reply, step.tool, step.arguments)
        if result is None:
            if not await quote_answer(reply):
                admit_ignorance(reply)
            return
        models = _exact(result.data["products"], step.arguments["query"])
        if models and "category" in plan.about:
            models = await _with_the_rest(reply, step, models)
        if not models and (only := _only_one(result.data["products"], step, plan)):
            models, step = [only], step._replace(understood=[only["name"]])
        if not models:
            await _not_found(reply, plan, step, result.data)
        elif plan.intent == "notify":
            await _watch(reply, models)
        elif not (plan.intent == "quote" and await _quote(reply, plan, models)):
            await _list(reply, plan, step, models)


async def _with_the_rest(reply: AgentReply, step: Step, models: list[Row]) -> list[Row]:
    """A search by price keeps to what has the name, yet the cheapest of the category Panelas may be
    a frying pan. So it looks again, beyond the price that it found."""
    sort, found = step.arguments.get("sort"), reply.context.products
    cents = [v.cents for each in found if each.name == models[0]["name"] for v in each.variants]
    if not sort or not cents:
        return models
    bound = (
        {"max_price_cents": min(cents) - 1}
        if sort == "price_asc"
        else {"min_price_cents": max(cents) + 1}
    )
    result = await call(reply, step.tool, step.arguments | bound)
    beyond = [m for m in result.data["products"] if "missing_words" not in m] if result else []
    asked = set(terms(step.arguments["query"]))  # A "Capa de Mala" is not the cheapest suitcase.
    beyond = [model for model in beyond if asked.isdisjoint(terms(model["name"])[1:])]
    names = {model["name"] for model in beyond}
    return [*beyond, *(model for model in models if model["name"] not in names)]


def _exact(models: Sequence[Row], query: str) -> list[Row]:
    """Those with every word, and of those the ones that are the thing: no "Meia para tênis"."""
    whole, asked = [model for model in models if "missing_words" not in model], set(terms(query))
    said = set(catalogue_words(query))  # "Calça" has the stem of "calçado", and is another thing.
    alike = [m for m in whole if asked.intersection(terms(m["name"])[:1])]
    others = [m for m in alike if said.isdisjoint(catalogue_words(m["name"])[:1])]
    whole = [model for model in whole if model not in others] or whole
    named = [model for model in whole if asked <= set(terms(model["name"]))] or whole
    return [model for model in named if asked.intersection(terms(model["name"])[:1])] or named


def _only_one(models: Sequence[Row], step: Step, plan: Plan) -> Row | None:
    """The one product whose name has all the store's words that were said, if those are several.
    The others then only describe it, as in "capa de chuva para cachorro"."""
    described = set(terms(" ".join(plan.about.get("described", ()))))
    known = set(terms(step.arguments["query"])) - described
    named = [model for model in models if known <= set(terms(model["name"]))]
    return named[0] if described and len(known) > 1 and len(named) == 1 else None


def _kind(name: str) -> list[str]:
    return [term for term in terms(name) if term not in _SETS][:1]


def _wish(step: Step) -> str:
    """What was understood, such as "vestido · G · up to R$ 150,00"."""
    arguments = step.arguments
    values = [v.upper() if len(v) < 4 else v for v in arguments.get("options", {}).values()]
    parts = [*step.understood, *values]
    if cents := arguments.get("min_price_cents"):
        parts.append(_("from {price}", price=format_money(cents)))
    if cents := arguments.get("max_price_cents"):
        parts.append(_("up to {price}", price=format_money(cents)))
    parts += [_("on sale")] if arguments.get("on_sale") else []
    sorts = {"price_asc": _("cheapest first"), "price_desc": _("dearest first")}
    parts.append(sorts.get(arguments.get("sort", ""), ""))
    return " · ".join(filter(None, parts))


async def _not_found(reply: AgentReply, plan: Plan, step: Step, data: Row) -> None:
    query = step.arguments["query"]
    if plan.intent == "unknown_product":
        text = _(
            "I found nothing about “{words}” among the store's products and information.",
            words=query,
        )
        if not await quote_answer(reply):
            admit_ignorance(reply, [_("What do you sell?")], text)
        return
    reply.context.missed = True
    described = [word for word in query.split() if word in plan.about.get("described", ())]
    known = " ".join(word for word in query.split() if word not in described)
    if described and query.split()[0] not in described:
        plainer = Step(step.tool, step.arguments | {"query": known}, [known])
        found = await call(reply, plainer.tool, plainer.arguments)
        if models := _exact(found.data["products"], known) if found else []:
            reply.say(_("I found no mention of “{words}”.", words=" ".join(described)))
            await _list(reply, Plan(plan.intent), plainer, models)
            return
    others = [*data["products"], *data.get("cheapest_without_the_filters", ())]
    if len(models := _exact(others, query)) == 1 and (value := _foreign_option(step, models[0])):
        plainer = Step(step.tool, {"query": query}, step.understood)
        await _list(reply, Plan(plan.intent, about={"asked": [value]}), plainer, models)
        return
    if data["products"] and (wish := " ".join(step.understood)):
        reply.say(_("No product has all of the words “{wish}”.", wish=wish))
    else:
        reply.say(_("I didn't find “{wish}” in the store.", wish=_wish(step)))
    if (
        not others
        and known not in ("", query)
        and (wider := await call(reply, step.tool, {"query": known}))
    ):
        others = wider.data["products"]
    # Only the same kind of thing is similar: no other "de couro" stands in for a wallet.
    similar = [model for model in others if set(_kind(model["name"])) <= set(terms(query))]
    if similar := _exact(similar, query) or similar:
        reply.say("\n".join([_("These are the nearest:"), *map(model_text, similar[:_SIMILAR])]))
    else:
        near = [model["name"] for model in others if set(terms(query)) & set(terms(model["name"]))]
        offer(reply, near[:_SIMILAR])


def _foreign_option(step: Step, model: Row) -> str | None:
    """The "37" asked of a sock that has no sizes, which its description may yet cover."""
    asked, own = step.arguments.get("options", {}), model["variants"][0].get("options", {})
    is_only_filter = len(asked) == 1 and step.arguments.keys() == {"query", "options"}
    is_one = len(model["variants"]) == 1 and not model.get("more_variants")
    return (
        next(iter(asked.values())) if is_only_filter and is_one and not asked.keys() & own else None
    )


async def _list(reply: AgentReply, plan: Plan, step: Step, models: Sequence[Row]) -> None:
    is_sorted = step.arguments.get("sort") in ("price_asc", "price_desc")
    models = sorted(models, key=lambda model: not in_stock(model))
    shown = models[: _SIMILAR if is_sorted else _LISTED]
    heading = (
        _("Here is what I found for {wish}:", wish=_wish(step))
        if _wish(step)
        else _("Here is what I found:")
    )
    if plan.about.get("only_options"):
        heading = _("No product is called “{wish}”. These have it as an option:", wish=_wish(step))
    asked, about = " ".join(plan.about.get("asked", ())), plan.about
    if unknown := _unrecorded_measure(about, models):
        await _describe(reply, unknown, models)
        asked = ""
    if (
        asked
        and not about.get("is_shopping")
        and (len(asked.split()) > 1 or len(models) <= _SIMILAR)
    ):
        await _describe(reply, asked, models)
        asked = ""
    elif (
        asked
        and step.arguments["query"]
        and not about.get("is_shopping")
        and await quote_answer(reply)
    ):
        return  # "Os brinquedos têm selo do Inmetro?" wants no list of toys.
    reply.say("\n".join([heading, *map(model_text, shown)]))
    if asked and len(models) <= _SIMILAR and "question" in about and "price" not in about:
        await _describe(reply, asked, models)
    elif len(models) == 1 and (description := models[0].get("description")):
        # The search also finds words in descriptions, so show where the shopper's word was.
        unnamed = set(terms(step.arguments["query"])) - set(terms(models[0]["name"]))
        sentences = _SENTENCE_END.split(description)
        reply.say(" ".join(each for each in sentences if unnamed.intersection(terms(each))))
    if len(models) == 1 and not in_stock(models[0]) and has_tool(reply, "stock.notify"):
        offer(reply, [_("Tell me when it is back")])


def _unrecorded_measure(about: Row, models: Sequence[Row]) -> str:
    """The measure that was asked for, if no name or option of these products has one."""
    names = (f"{m['name']} {option_text(variant)}" for m in models for variant in m["variants"])
    is_asked = about.keys() & {"how_many", "which"} and "price" not in about
    return about.get("measure", "") if is_asked and not re.search(r"\d", " ".join(names)) else ""


async def _describe(reply: AgentReply, asked: str, models: Sequence[Row]) -> None:
    sentences = _SENTENCE_END.split(models[0].get("description", ""))
    if len(models) <= _SIMILAR and (best := best_texts(asked, sentences, least=0)):
        reply.say(_("Its description says: {text}", text=" ".join(best[:2])))
    elif not await quote_answer(reply):
        reply.context.missed = True
        if len(models) == 1 and (description := models[0].get("description")):
            reply.say(_("All I know of it is its description: {text}", text=description))
        else:
            reply.say(_("I have no more details about “{words}”.", words=asked))


def _ask_which(reply: AgentReply, models: Sequence[Row], variants: Sequence[Row]) -> None:
    reply.say(_("Which one do you mean?"))
    names = [model["name"] for model in models]
    if len(models) == 1:
        names = [each.get("name") or f"{names[0]} {option_text(each)}" for each in variants]
    offer(reply, names[:_CHOICES])


async def _watch(reply: AgentReply, models: Sequence[Row]) -> None:
    sold_out = [v for model in models for v in model["variants"] if not v["in_stock"]]
    if not sold_out:
        reply.say("\n".join([_("It is in stock now:"), *map(model_text, models[:_SIMILAR])]))
    elif len(sold_out) > 1 or len(models) > 1:
        _ask_which(reply, models, sold_out)
    elif result := await call(reply, "stock.notify", {"sku": sold_out[0]["sku"]}):
        reply.say(result.text)
    else:
        reply.say("\n".join([_("I can't send you a notice from here."), model_text(models[0])]))


async def _quote(reply: AgentReply, plan: Plan, models: Sequence[Row]) -> bool:
    """False when there is nothing to add to a list of the products."""
    about, variants = plan.about, in_stock(models[0])
    if not (variants and has_tool(reply, "cart.quote")):
        return False
    if len(models) > 1 or len(variants) > 1:
        lines = map(model_text, models[:_LISTED])
        reply.say("\n".join([_("Here is what I found:"), *lines]))
        await _payment_terms(reply, about, {})
        _ask_which(reply, models[:_LISTED], variants)
        return True
    items = [{"sku": variants[0]["sku"], "quantity": about.get("quantity", 1)}]
    result = await call(reply, "cart.quote", {"items": items, "coupon": about.get("coupon")})
    if result:
        reply.say(result.text)
        await _payment_terms(reply, about, result.data)
    return result is not None


async def _payment_terms(reply: AgentReply, about: Row, quote: Row) -> None:
    """The documents may have the terms that the quote lacks."""
    if "instalments" in about and "R$" not in quote.get("instalments", ""):
        await quote_topics(reply, "parcelar juros instalments")
    elif about.keys() & {"pix", "upfront"} and "R$" not in quote.get("pix", ""):
        await quote_topics(reply, "pix")
