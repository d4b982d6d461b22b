"""Keeps, of what a search by words found, the products that are the thing that was asked for."""

import re
from collections.abc import Sequence

from balcao.assistant.shopper.builtin.listing import Row
from balcao.assistant.shopper.builtin.speaking import AgentReply
from balcao.assistant.understanding.names import LINKS
from balcao.assistant.understanding.plans import Plan, Step
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.commerce.models import Product
from balcao.commerce.schemas import Selection
from balcao.text.analysis import terms
from balcao.text.folding import fold

#: These open a name without saying what the product is.
_SETS = terms("jogo kit conjunto par")
_LACKS = re.compile(
    r"\b(?:sem|zero|livre de|isent[oa] de|nao (?:contem|tem|possui|serve|funciona|vai)) ([^.,;]+)"
)


async def meant(reply: AgentReply, plan: Plan, step: Step, models: Sequence[Row]) -> list[Row]:
    """The search goes by words, so it takes a "Luminária Plantado" for one of the Plantas. Those
    that are called as the category are preferred, unless all are ranked by price."""
    models = [model for model in models if _suits(model, plan.about, step)]
    if not (categories := plan.about.get("categories", {}).get(step.arguments["query"])):
        return exact(of_the_kind(plan, step, models), step.arguments["query"])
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
        alike = [model for model in models if said & {*catalogue_words(model["name"])}]
        return exact(alike, step.arguments["query"])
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


def of_the_kind(plan: Plan, step: Step, models: Sequence[Row]) -> Sequence[Row]:
    """When a budget or a colour leaves no knife, a board that is "para facas" is not one."""
    is_narrowed = "max_price_cents" in step.arguments or step.arguments.get("options")
    kinds = set(terms(" ".join(plan.about.get("kinds", ())))) & set(terms(step.arguments["query"]))
    return [m for m in models if kinds & {*terms(m["name"])}] if kinds and is_narrowed else models


def exact(models: Sequence[Row], query: str) -> list[Row]:
    """Those with every word, and of those the ones that are the thing: no "Meia para tênis"."""
    whole, asked = [model for model in models if "missing_words" not in model], set(terms(query))
    typed = catalogue_words(query)
    said = set(typed)  # "Calça" has the stem of "calçado", and is another thing.
    if typed and not terms(typed[-1]):  # The search leaves out the "Pará" of a "castanha".
        whole = [model for model in whole if typed[-1] in catalogue_words(model["name"])] or whole
    alike = [m for m in whole if asked.intersection(terms(m["name"])[:1])]
    others = [m for m in alike if said.isdisjoint(catalogue_words(m["name"])[:1])]
    whole = [model for model in whole if model not in others] or whole
    named = [model for model in whole if asked <= set(terms(model["name"]))] or whole
    return [model for model in named if asked.intersection(terms(model["name"])[:1])] or named


def only_one(models: Sequence[Row], step: Step, plan: Plan) -> Row | None:
    """The one product whose name has all the store's words that were said, if they say more
    than its kind. The others then only describe it, as in "boneco do Goku"."""
    described = set(terms(" ".join(plan.about.get("described", ()))))
    known = set(terms(step.arguments["query"])) - described
    named = [model for model in models if known <= set(terms(model["name"]))]
    is_its_own = len(named) == 1 and (len(known) > 1 or known.isdisjoint(kind_of(named[0]["name"])))
    return named[0] if described and known and is_its_own else None


def kind_of(name: str) -> list[str]:
    return [term for term in terms(name) if term not in _SETS][:1]
