"""Settles which products a change reaches, and asks where that may be more than was meant."""

from collections.abc import Sequence
from itertools import pairwise

from sqlalchemy import func, select

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.merchant.labels import labels_of, with_exceptions
from balcao.assistant.understanding.merchant.leaning import points_to_one
from balcao.assistant.understanding.merchant.lookups import (
    CHOICES,
    SAMPLE,
    Filters,
    Lookup,
    Resolved,
    Unclear,
)
from balcao.assistant.understanding.plans import Ask, Step
from balcao.assistant.understanding.products import (
    exists,
    is_listed_with,
    is_option,
    with_units,
)
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.attributes import variant_ids
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.commerce.schemas import Selection
from balcao.core.i18n import _
from balcao.text.folding import fold


async def change_step(
    store: Lookup, fit: Fit, named: Sequence[Resolved], exceptions: Filters
) -> Step:
    for first, second in pairwise(named):
        await _check_listed(store, first, second)
    arguments, filters = dict(fit.arguments), [each for _n, found in named for each in found]
    if len(filters) > 1 or any("supplier" in each for each in filters):
        filters = [{"ids": await store.values(Product.id, named)}]
    elif fit.found.get("those"):
        if not store.listed:
            raise Unclear(Ask(_("On which products? Name a product, a brand or a category.")))
        filters = [{"ids": await variant_ids(store.db, list(store.listed))}]
    if filters and (old := fit.found.get("old_price")):
        filters = [await _priced(store, filters[0], old)]
    if not (fit.has("all", "each") or _points_to_several(fit)):
        await _check_breadth(store, fit, (filters or [{}])[0], named)
    arguments["select"] = arguments["select"] | exceptions | (filters or [{"all": True}])[0]
    subject = ", ".join(each.label for each, _found in named)
    if fit.intent.name == "new_promotion":
        name = _("Store sale") if arguments["select"] == {"all": True} else _("Selection on sale")
        name = _("Sale on {name}", name=subject) if subject else name
        arguments["name"] = (_as_typed(fit.found.get("title", ()), store.text) or name)[:100]
    tool = str(fit.intent.tool)
    return Step(tool, arguments, labels_of(tool, arguments, with_exceptions(subject, fit)))


async def _check_listed(store: Lookup, first: Resolved, second: Resolved) -> None:
    if is_listed_with(first[0], second[0], store.text):
        return
    if await store.values(Product.id, [first]) != await store.values(Product.id, [second]):
        question = _("I am not sure which products you mean. Which one?")
        raise Unclear(Ask(question, [first[0].label, second[0].label]))


async def _priced(store: Lookup, filters: Filters, old: Amount) -> Filters:
    """The "de 127" of "põe a de 127 a 279" is their price, or else a size that they have."""
    for size in filter(store.names.has, with_units(old.digits)):
        sized = filters | {"text": f"{filters.get('text', '')} {size}"}
        if not old.unit and await exists(store.db, sized):
            return sized
    conditions = await product_conditions(store.db, Selection(**filters))
    if ids := await fetch_values(
        store.db, Product.id, Product.price_cents == old.cents, *conditions
    ):
        return {"ids": ids}
    if old.unit:
        return filters  # It may be a sale price, and the preview shows the list price.
    raise Unclear(Ask(_("I found no product that is “{name}”. Which one?", name=old.digits)))


async def _check_breadth(
    store: Lookup, fit: Fit, filters: Filters, named: Sequence[Resolved]
) -> None:
    """Units that arrived belong to one variant. A price in the singular belongs to one model,
    and to variants that cost the same."""
    is_count = fit.arguments.get("stock") or fit.arguments.get("stock_delta")
    is_price = "price_cents" in fit.arguments
    marks = [mark for each, _found in named for mark in each.marks]
    is_by_word = all(mark.kind == "word" for mark in marks)
    # "Zera o M" is one product's size, and not every M in the store.
    is_unnamed = all(is_option(mark, store.names) for mark in marks)
    if marks and all(fold(mark.text) in vocabulary("merchant").sizes for mark in marks):
        raise Unclear(Ask(_("On which products? Name a product, a brand or a category.")))
    is_for_one = (
        is_price
        or (is_unnamed and not fit.has("product"))
        or (is_by_word and "percent" in fit.arguments)
    )
    if len(named) > 1 or not (is_count or (is_for_one and named)):
        return
    if not is_count and any(_is_plural(mark) for mark in named[0][0].marks[:1]):
        return
    model = func.coalesce(Product.group_name, Product.name)
    conditions = await product_conditions(store.db, Selection(**filters))
    conditions += [Product.stock <= 0] if fit.arguments["select"].get("max_stock") == 0 else []
    models = select(model).where(*conditions).distinct().order_by(model).limit(CHOICES)
    choices = list(await store.db.scalars(models))
    if is_count or (is_price and len(choices) == 1):
        columns = (Product.name, Product.options, Product.price_cents)
        query = select(*columns).where(*conditions).order_by(Product.name).limit(SAMPLE)
        rows = (await store.db.execute(query)).all()
        if is_count or len({price for _name, _options, price in rows}) > 1:
            choices = [_full_name(name, options) for name, options, _price in rows[:CHOICES]]
    if len(choices) > 1:
        choices += [_("Each of them")]
        raise Unclear(Ask(_("Several products have that name. Which one?"), choices))


def _as_typed(marks: Sequence[Mark], text: str) -> str:
    """Those of an earlier message are no longer in the text."""
    if marks and marks[0].start >= 0:
        return text[marks[0].start : marks[-1].end]
    return " ".join({mark.start: mark.text for mark in marks if mark.start < 0}.values())


def _is_plural(mark: Mark) -> bool:
    """ "O tênis" is one, though it ends like many."""
    return mark.text.endswith("s") and mark.before not in ("o", "do", "no")


def _points_to_several(fit: Fit) -> bool:
    return fit.has("those") and not points_to_one(fit)


def _full_name(name: str, options: dict[str, str] | None = None) -> str:
    unsaid = [
        value for value in (options or {}).values() if not set(words(value)) <= {*words(name)}
    ]
    return " ".join([name, *unsaid])
