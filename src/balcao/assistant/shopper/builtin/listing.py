"""A product as lines of a reply: its price, and which variants are in stock."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from rapidfuzz import fuzz, process

from balcao.assistant.understanding.plans import Step
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.core.i18n import _, format_money
from balcao.text.analysis import words

Row = Mapping[str, Any]
#: How alike two words must be, out of 100, for one to be a slip for the other.
_A_SLIP = 82
_SIZES = {size: at for at, size in enumerate(["PP", "P", "S", "M", "G", "L", "GG", "XL", "XG"], 1)}


def in_stock(model: Row) -> list[Row]:
    return [variant for variant in model["variants"] if variant["in_stock"]]


def option_text(variant: Row) -> str:
    return " ".join(map(str, variant.get("options", {}).values()))


def mentions(model: Row, query: str) -> bool:
    """Whether it has one of the words, give or take a slip. A stem is too little: "picanha" has
    that of "picante"."""
    options = (option_text(variant) for variant in model["variants"])
    own = catalogue_words(" ".join([model["name"], model.get("description", ""), *options]))
    return any(
        process.extractOne(word, own, scorer=fuzz.ratio, score_cutoff=_A_SLIP)
        for word in catalogue_words(query)
    )


def model_text(model: Row) -> str:
    """Variants come with those in stock first, and then by price."""
    variants = in_stock(model) or model["variants"]
    first, is_one = variants[0], len(model["variants"]) == 1
    is_unsaid = is_one and not set(words(option_text(first))) <= set(words(model["name"]))
    name = f"{model['name']} {option_text(first)}" if is_unsaid else model["name"]
    name = first.get("name", name) if is_one else name
    is_uniform = all(each["price"] == first["price"] for each in variants)
    price = first["price"] if is_uniform else _("from {price}", price=first["price"])
    lines = [f"• {name}: {price}"]
    if not first["in_stock"]:
        lines[0] += " " + _("(sold out)")
    elif "was" in first:
        lines[0] += " " + _("(was {price})", price=first["was"])
    if first["in_stock"] and not is_one and (options := _all_options(variants)):
        options = options if is_uniform else _by_price(variants)
        options += "…" if model.get("more_variants") and variants == model["variants"] else ""
        lines.append(_("In stock: {options}", options=options))
        if gone := _all_options([each for each in model["variants"] if not each["in_stock"]]):
            lines.append(_("Sold out: {options}", options=gone))
    elif not first["in_stock"] and (others := model.get("also_in_stock")):
        lines.append(_("In stock: {options}", options=_joined(others)))
    return "\n".join([*lines, *filter(None, [model.get("link")])])


def _all_options(variants: Sequence[Row]) -> str:
    found = dict.fromkeys(filter(None, map(option_text, variants)))
    return ", ".join(sorted(found, key=lambda each: [(_SIZES.get(w, 0), w) for w in each.split()]))


def _by_price(variants: Sequence[Row]) -> str:
    alike = groupby(variants, key=lambda variant: variant["price"])
    return "; ".join(f"{_all_options(list(same))} ({price})" for price, same in alike)


def _joined(options: Mapping[str, Sequence[str]]) -> str:
    return "; ".join(f"{name} {', '.join(values)}" for name, values in options.items())


def wish_text(step: Step) -> str:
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
