"""Finds the products that a shopper asked for, or says what comes nearest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from balcao.assistant.shopper.builtin.buying import payment_terms, quote, watch
from balcao.assistant.shopper.builtin.checking import checks_first
from balcao.assistant.shopper.builtin.details import FEW, list_models
from balcao.assistant.shopper.builtin.documents import MAX_QUERY_CHARS, quote_answer, quote_nearest
from balcao.assistant.shopper.builtin.listing import Row, mentions, model_text, wish_text
from balcao.assistant.shopper.builtin.matching import exact, kind_of, meant, of_the_kind, only_one
from balcao.assistant.shopper.builtin.speaking import AgentReply, admit_ignorance, call, offer
from balcao.assistant.understanding.passages import unnamed
from balcao.assistant.understanding.plans import NO_DOUBT, Plan, Step
from balcao.core.i18n import _
from balcao.text.analysis import terms

_RANGE = re.compile(r"(\d\d) ?(?:-|/|a|ao) ?(\d\d)")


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
        models = await meant(reply, plan, step, result.data["products"])
        if plan.intent == "unknown_product":
            models = [model for model in models if mentions(model, step.arguments["query"])]
        if not models and (only := only_one(result.data["products"], step, plan)):
            models = [only]
        if len(models) > FEW and plan.about.get("asked"):
            models = await _nearest_first(reply, step, models, " ".join(plan.about["asked"]))
        if models:
            found.append((step, models))
        else:
            await _not_found(reply, plan, step, result.data)
    is_whole = plan.intent == "quote" and len(found) == len(plan.steps)
    if is_whole or len(found) > 1:  # One question covers every product.
        if checks_first(reply, plan, [model for _step, models in found for model in models]):
            return
        plan = replace(plan, doubt=NO_DOUBT)
    if is_whole and await quote(reply, plan, [models for _step, models in found]):
        return
    for step, models in found:
        if plan.intent == "notify":
            await watch(reply, models)
        else:
            await list_models(reply, plan, step, models)
    if plan.intent == "quote" and found:
        await payment_terms(reply, plan.about, {})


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
        if models := await meant(reply, plan, plainer, found.data["products"] if found else []):
            about = plan.about | {"asked": described, "is_lacking": True}
            if len(models) > FEW:
                models = await _nearest_first(reply, plainer, models, " ".join(described))
            await list_models(reply, replace(plan, about=about), plainer, models)
            return
    near_misses = of_the_kind(plan, step, data["products"])
    others = [*near_misses, *data.get("cheapest_without_the_filters", ())]
    if again := _with_fewer_filters(plan, step, exact(others, query)):
        reply.context.missed = False
        await tell_of_products(reply, again)
        return
    is_unfiltered = "max_price_cents" not in step.arguments
    if (
        any("missing_words" in model for model in near_misses)
        and is_unfiltered
        and (wish := " ".join(step.understood))
    ):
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
    similar = [model for model in others if set(kind_of(model["name"])) <= set(terms(query))]
    if similar := exact(similar, query) or similar:
        reply.say("\n".join([_("These are the nearest:"), *map(model_text, similar[:FEW])]))
    else:
        near = [model["name"] for model in others if set(terms(query)) & set(terms(model["name"]))]
        offer(reply, near[:FEW])
    if described:
        await quote_nearest(reply, needs=" ".join(described))


async def _is_described(reply: AgentReply, step: Step, asked: str) -> bool:
    """Tells of the product that came before, if its description has what was asked for."""
    found = await call(reply, step.tool, step.arguments)
    models = exact(found.data["products"], step.arguments["query"]) if found else []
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
    intent = "products" if plan.intent == "quote" else plan.intent
    return replace(plan, intent=intent, steps=steps, about=plan.about | about)
