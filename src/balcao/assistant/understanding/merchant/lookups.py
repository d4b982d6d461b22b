"""Looks up in the store the products and options that a request names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import func, select

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.merchant.questions.terms import MOST_ROWS
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Ask
from balcao.assistant.understanding.products import (
    JOINERS,
    Named,
    find_filters,
    option_named,
    split_named,
    with_shared_model,
)
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.attributes import variant_ids
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.i18n import _

Filters = dict[str, Any]
#: What was named, with the filters that together give it.
Resolved = tuple[Named, list[Filters]]
SAMPLE = 1000
#: The most characters that join two words of one name, as " para a " does.
_LINK = 8
CHOICES = 6
#: "Piercing vende mais que tattoo" names two things, though some product has both words.
_JOINERS = (*JOINERS, "vende", "vendeu", "vendendo")
_SIZES = words("tamanho número numeração peso volume capacidade medida comprimento aro size length")


class Unclear(Exception):
    def __init__(self, ask: Ask) -> None:
        self.ask = ask


@dataclass(frozen=True)
class Lookup:
    db: TenantDb
    names: StoreNames
    text: str
    #: The products or models that the last reply listed, which "nesses" points to.
    listed: Sequence[str]

    async def resolve(self, marks: Sequence[Mark]) -> list[Resolved]:
        resolved = []
        for named in with_shared_model(split_named(marks, self.text, _JOINERS), self.names):
            for each in await self._told_apart(named):
                if not (found := await self.filters_of(each)):
                    text = _("I found no product that is “{name}”. Which one?", name=named.label)
                    raise Unclear(Ask(text))
                resolved.append((each, found))
        return resolved

    async def the_one_model(self, named: Sequence[Resolved]) -> Resolved:
        models = await self.models(named)
        if len(named) != 1 or len(models) != 1:
            raise Unclear(Ask(_("Several products have that name. Which one?"), models))
        return replace(named[0][0], title=models[0]), named[0][1]

    async def models(self, named: Sequence[Resolved]) -> list[str]:
        """The names of a few of them."""
        model = func.coalesce(Product.group_name, Product.name)
        models: set[str] = set()
        for filters in (filters for _named, found in named for filters in found):
            conditions = await product_conditions(self.db, Selection(**filters))
            query = select(model).where(*conditions).distinct().limit(CHOICES)
            models.update(await self.db.scalars(query))
        return sorted(models)[:CHOICES]

    async def filters_of(self, named: Named) -> list[Filters]:
        return await find_filters(self.db, named, self.names, vocabulary("merchant"))

    async def _told_apart(self, named: Named) -> list[Named]:
        """Words that no product has together may name two: "luva vende mais que bota"."""
        marks = named.marks
        gaps = [at for at in range(1, len(marks)) if marks[at].start - marks[at - 1].end > _LINK]
        gaps = gaps or [at for at in range(1, len(marks)) if marks[at - 1].after in ("ou", "e")]
        if len(gaps) != 1 or await self.filters_of(named):
            return [named]
        return with_shared_model([Named(marks[: gaps[0]]), Named(marks[gaps[0] :])], self.names)

    async def values(self, column: Any, named: Sequence[Resolved]) -> list[str]:
        values: set[str] = set()
        for filters in (filters for _named, found in named for filters in found):
            conditions = await product_conditions(self.db, Selection(**filters))
            values.update(await fetch_values(self.db, column, *conditions))
        return sorted(filter(None, values))

    async def as_one(self, found: list[Filters]) -> list[Filters]:
        """Several filters as one list of SKUs, if a report takes that many."""
        if len(found) == 1:
            return found
        skus = await self.values(Product.sku, [(Named(()), found)])
        return [{"skus": skus}] if len(skus) <= MOST_ROWS else found

    async def exceptions(self, fit: Fit) -> dict[str, list[str]]:
        exceptions: dict[str, list[str]] = {}
        chosen = {option_named(mark, self.names) for mark in fit.found.get("named", ())} - {None}
        # "Só a vermelha, a preta não mexe" has already left the black one out.
        spared = [
            m for m in fit.found.get("excepted", ()) if option_named(m, self.names) not in chosen
        ]
        for named, found in await self.resolve(spared):
            if fit.intent.name in ("sales", "undo"):
                raise Unclear(Ask(_("I cannot leave products out of that. Which do you want?")))
            for filters in found:
                if filters.keys() in ({"brand"}, {"category_id"}):
                    [(name, value)] = filters.items()
                    exceptions.setdefault(f"except_{name}s", []).append(value)
                else:
                    skus = await self.values(Product.sku, [(named, [filters])])
                    exceptions.setdefault("except_skus", []).extend(skus)
        return exceptions

    async def price_of(self, marks: Sequence[Mark], beside: Named) -> int:
        """In "a dourada no preço da branca", the white one is of the same model."""
        other = with_shared_model([beside, Named(marks)], self.names)[-1]
        prices = await self.values(Product.price_cents, [(other, await self.filters_of(other))])
        if len(prices) != 1:
            raise Unclear(Ask(_("What should the new price be?")))
        return int(prices[0])

    async def listed_name(self) -> str:
        """The name of what a pronoun points to, if it is one product or model."""
        if len(self.listed) > 1:
            return _("those just listed")
        found = [(Named(()), [{"ids": await variant_ids(self.db, self.listed)}])]
        names = await self.values(Product.name, found)
        return "".join(names if len(names) == 1 else await self.models(found))

    async def option_among(self, option: str, named: Sequence[Resolved]) -> str:
        """A store may call a hook's size "Número", and a boot's "Tamanho"."""
        for each, found in named:
            conditions = await product_conditions(self.db, Selection(**found[0]))
            rows = await self.db.scalars(select(Product.options).where(*conditions).limit(SAMPLE))
            own = sorted({name for options in rows for name in options})
            if own and words(option) not in map(words, own):
                if said := [name for name in own if set(words(name)) & set(words(self.text))]:
                    return str(said[0])  # "Tom" is a colour of make-up, and a key of a harmonica.
                sizes = [name for name in own if _is_a_size(name)]
                if len(sizes) == 1 and _is_a_size(option):
                    return str(sizes[0])
                question = _("“{name}” has no option “{option}”.", name=each.label, option=option)
                raise Unclear(Ask(question, [_("By {option}", option=name) for name in own]))
        return option

    def option(self, mark: Mark) -> str:
        if mark.kind == "option_name":
            return str(mark.value[0].value)
        phrases = vocabulary("merchant").phrases
        for name in self.names.labels("option_name"):
            if mark.kind in phrases.get(tuple(words(name)), ()):
                return name
        return mark.text


def _is_a_size(option: str) -> bool:
    return words(option)[0] in _SIZES
