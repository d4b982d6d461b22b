"""Finds the products that a shopper asked for, or says what comes nearest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from balcao.assistant.shopper.builtin.buying import payment_terms, quote, watch
from balcao.assistant.shopper.builtin.details import FEW, list_models
from balcao.assistant.shopper.builtin.documents import MAX_QUERY_CHARS, quote_answer, quote_nearest
from balcao.assistant.shopper.builtin.listing import Row, mentions, model_text, wish_text
from balcao.assistant.shopper.builtin.speaking import AgentReply, admit_ignorance, call, offer
from balcao.assistant.understanding.names import LINKS
from balcao.assistant.understanding.passages import unnamed
from balcao.assistant.understanding.plans import Plan, Step
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.commerce.models import Product
from balcao.commerce.schemas import Selection
from balcao.core.i18n import _
from balcao.text.analysis import terms
from balcao.text.folding import fold

#: These open a name without saying what the product is.
_SETS = terms("jogo kit conjunto par")
_RANGE = re.compile(r"(\d\d) ?(?:-|/|a|ao) ?(\d\d)")
_LACKS = re.compile(r"\b(?:sem|zero|nao (?:contem|tem|possui)|livre de|isent[oa] de) ([^.,;]+)")


async def tell_of_products(reply: AgentReply, plan: Plan) -> None:
    if plan.about.get("documents_first") and await quote_answer(reply):
        return
    found = []
    for step in plan.steps:
        result = await call(reply, step.tool, step.arguments)
        if result is None:
            if not await quote_answer(reply):
                admit_ignorance(reply)
            return
        models = await _meant(reply, plan, step, result.data["products"])
        if plan.intent == "unknown_product":
            models = [model for model in models if mentions(model, step.arguments["query"])]
        if not models and (only := _only_one(result.data["products"], step, plan)):
            models = [only]
        if len(models) > FEW and plan.about.get("asked"):
            models = await _nearest_first(reply, step, models, " ".join(plan.about["asked"]))
        if models:
            found.append((step, models))
        else:
            await _not_found(reply, plan, step, result.data)
    is_whole = plan.intent == "quote" and len(found) == len(plan.steps)
    if is_whole and await quote(reply, plan, [models for _step, models in found]):
        return
    for step, models in found:
        if plan.intent == "notify":
            await watch(reply, models)
        else:
            await list_models(reply, plan, step, models)
    if plan.intent == "quote" and found:
        await payment_terms(reply, plan.about, {})


async def _meant(reply: AgentReply, plan: Plan, step: Step, models: Sequence[Row]) -> list[Row]:
    """The search goes by words, so it takes a "Luminária Plantado" for one of the Plantas. Those
    that are called as the category are preferred, unless all are ranked by price."""
    models = [model for model in models if _suits(model, plan.about, step)]
    if not (categories := plan.about.get("categories", {}).get(step.arguments["query"])):
        return _exact(_of_the_kind(plan, step, models), step.arguments["query"])
    skus = [model["variants"][0]["sku"] for model in models]
    inside: set[str] = set()
    async with reply.context.tenant.read() as db:
        for id in categories:
            conditions = await product_conditions(db, Selection(category_id=id))
            inside.update(await fetch_values(db, Product.sku, Product.sku.in_(skus), *conditions))
    said = set(catalogue_words(step.arguments["query"]))
    # A "Placa-mãe" opens like the Placas de Vídeo, and is not one of them.
    own = said - LINKS if said & LINKS - {"e"} else set()
    named = [
        model
        for model, sku in zip(models, skus, strict=True)
        if said.intersection((called := catalogue_words(model["name"]))[:1])
        and (sku in inside or own <= {*called})
    ]
    others = [m for m, sku in zip(models, skus, strict=True) if sku in inside and m not in named]
    wants_all = plan.about.get("is_plural") or "max_price_cents" in step.arguments
    if not (named or others):
        return _exact(models, step.arguments["query"])
    if "sort" in step.arguments:
        return [model for model in models if model in named or model in others]
    return [*named, *others] if wants_all or not named else named


def _suits(model: Row, about: Row, step: Step) -> bool:
    """Whether it is of the brand that was named, and has or lacks what it was asked to: a top that
    is "sem bojo" has the word, and not the thing."""
    said = set(terms(step.arguments["query"]))
    brands = [fold(brand) for brand in about.get("brands", ()) if said >= {*terms(brand)}]
    if brands and not any(each in fold(f"{model.get('brand')} {model['name']}") for each in brands):
        return False
    text = fold(f"{model['name']}. {model.get('description', '')}")
    lacks = set(terms(" ".join(_LACKS.findall(text))))
    has, has_not = ({*terms(" ".join(about.get(it, ())))} & said for it in ("with", "without"))
    return has.isdisjoint(lacks) and has_not <= lacks


def _of_the_kind(plan: Plan, step: Step, models: Sequence[Row]) -> Sequence[Row]:
    """When a budget or a colour leaves no knife, a board that is "para facas" is not one."""
    is_narrowed = "max_price_cents" in step.arguments or step.arguments.get("options")
    kinds = set(terms(" ".join(plan.about.get("kinds", ())))) & set(terms(step.arguments["query"]))
    return [m for m in models if kinds & {*terms(m["name"])}] if kinds and is_narrowed else models


async def _nearest_first(reply: AgentReply, step: Step, models: list[Row], asked: str) -> list[Row]:
    """Of many glasses, those for cycling come first for "óculos pra pedalar"."""
    query = f"{step.arguments['query']} {asked}"[:MAX_QUERY_CHARS]
    result = await call(reply, step.tool, step.arguments | {"query": query})
    if result is None or "sort" in step.arguments:
        return models
    own = set(terms(step.arguments["query"]))
    near = [
        m
        for m in result.data["products"]
        if own.isdisjoint(terms(" ".join(m.get("missing_words", ()))))
    ]
    names = {model["name"] for model in models}
    return [
        model for model in near if model["name"] in names or "missing_words" not in model
    ] or models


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
    """The one product whose name has all the store's words that were said, if they say more
    than its kind. The others then only describe it, as in "boneco do Goku"."""
    described = set(terms(" ".join(plan.about.get("described", ()))))
    known = set(terms(step.arguments["query"])) - described
    named = [model for model in models if known <= set(terms(model["name"]))]
    is_its_own = len(named) == 1 and (len(known) > 1 or known.isdisjoint(_kind(named[0]["name"])))
    return named[0] if described and known and is_its_own else None


def _kind(name: str) -> list[str]:
    return [term for term in terms(name) if term not in _SETS][:1]


async def _not_found(reply: AgentReply, plan: Plan, step: Step, data: Row) -> None:
    query = step.arguments["query"]
    if plan.about.get("only_if_described"):
        if not await quote_answer(reply):
            admit_ignorance(reply)
        return
    if plan.intent == "unknown_product":
        if (last := plan.about.get("described_by")) and await _is_described(reply, last, query):
            return
        text = _(
            "I found nothing about “{words}” among the store's products and information.",
            words=query,
        )
        if not await quote_answer(reply):
            admit_ignorance(reply, [_("What do you sell?")], text)
        return
    described = [word for word in query.split() if word in plan.about.get("described", ())]
    if described and await quote_answer(reply, needs=" ".join(described)):
        return  # "Tem laudo da creatina?"
    reply.context.missed = True
    known = " ".join(word for word in query.split() if word not in described)
    if described and query.split()[0] not in described and not plan.about.get("without"):
        plainer = Step(step.tool, step.arguments | {"query": known}, [known])
        found = await call(reply, plainer.tool, plainer.arguments)
        if models := await _meant(reply, plan, plainer, found.data["products"] if found else []):
            about = plan.about | {"asked": described, "is_lacking": True}
            if len(models) > FEW:
                models = await _nearest_first(reply, plainer, models, " ".join(described))
            await list_models(reply, replace(plan, about=about), plainer, models)
            return
    near_misses = _of_the_kind(plan, step, data["products"])
    others = [*near_misses, *data.get("cheapest_without_the_filters", ())]
    if again := _with_fewer_filters(plan, step, _exact(others, query)):
        reply.context.missed = False
        await tell_of_products(reply, again)
        return
    if near_misses and (wish := " ".join(step.understood)):
        reply.say(_("No product has all of the words “{wish}”.", wish=wish))
    else:
        reply.say(_("I didn't find “{wish}” in the store.", wish=wish_text(step)))
    if (
        not others
        and (known not in ("", query) or (known and data["products"]))
        and (wider := await call(reply, step.tool, {"query": known}))
    ):
        others = wider.data["products"]
    # Only the same kind of thing is similar: no other "de couro" stands in for a wallet.
    similar = [model for model in others if set(_kind(model["name"])) <= set(terms(query))]
    if similar := _exact(similar, query) or similar:
        reply.say("\n".join([_("These are the nearest:"), *map(model_text, similar[:FEW])]))
    else:
        near = [model["name"] for model in others if set(terms(query)) & set(terms(model["name"]))]
        offer(reply, near[:FEW])
    if described:
        await quote_nearest(reply, needs=" ".join(described))


async def _is_described(reply: AgentReply, step: Step, asked: str) -> bool:
    """Tells of the product that came before, if its description has what was asked for."""
    found = await call(reply, step.tool, step.arguments)
    models = _exact(found.data["products"], step.arguments["query"]) if found else []
    if models := [m for m in models if not unnamed(asked.split()[:1], m.get("description", ""))]:
        await list_models(
            reply, Plan("products", [step], {"asked": asked.split()[:1]}), step, models
        )
    return bool(models)


def _in_ranges(options: Row, models: Sequence[Row]) -> Row | None:
    """The options with the "39-43" of a sock in the place of "41", if some size is such a range."""
    numbers = {name: int(value) for name, value in options.items() if value.isdecimal()}
    variants = (variant for model in models for variant in model["variants"])
    for name, value in (each for it in variants for each in it.get("options", {}).items()):
        ends = _RANGE.fullmatch(value)
        if ends and any(int(ends[1]) <= number <= int(ends[2]) for number in numbers.values()):
            return {option: it for option, it in options.items() if option not in numbers} | {
                name: value
            }
    return None


def _with_fewer_filters(plan: Plan, step: Step, unfiltered: Sequence[Row]) -> Plan | None:
    """Another search, where a filter that found nothing was no filter after all."""
    query, options = step.arguments["query"], step.arguments.get("options", {})
    own = {name for model in unfiltered for name in model["variants"][0].get("options", {})}
    changed: dict[str, Any]
    about: dict[str, Any] = {}
    if any(" " in value for value in options.values()):
        # "Infantil" is a size of shin guards, and in "kit infantil 8 anos" a part of the name.
        changed = {"query": " ".join([query, *options.values()])[:MAX_QUERY_CHARS], "options": {}}
        step = step._replace(understood=[*step.understood, *options.values()])
    elif ranged := _in_ranges(options, unfiltered):
        changed = {"options": ranged}
    elif sized := [o for o, it in options.items() if it in plan.about.get("sizes", ())]:
        # "O pequeno" may be the one of 250 g, so every size is shown.
        changed = {"options": {name: it for name, it in options.items() if name not in sized}}
    elif unfiltered and step.arguments.get("on_sale"):  # The answer is that it is not on sale.
        changed, about = {"on_sale": False}, {"applies": ""}
    elif unfiltered and len(options) == 1 and own.isdisjoint(options):
        # A description may have the "37" of a sock with no sizes, or a coffee's "clara" roast.
        changed, about = {"options": {}}, {"asked": list(options.values())}
    else:
        return None
    steps = [step._replace(arguments=step.arguments | changed)]
    return Plan("products" if plan.intent == "quote" else plan.intent, steps, plan.about | about)
