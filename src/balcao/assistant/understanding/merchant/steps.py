"""Turns a request that fits into tool calls, looking up in the store what it names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from sqlalchemy import func, or_, select

from balcao.accounts.stores import get_store
from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.assistant.understanding.merchant.choosing import MOST_IDLE_DAYS
from balcao.assistant.understanding.merchant.follow_ups import points_to_one
from balcao.assistant.understanding.merchant.labels import labels_of
from balcao.assistant.understanding.merchant.offers import (
    promotions_meant,
    replacement,
    the_running_one,
    which_promotion,
)
from balcao.assistant.understanding.merchant.places import PLACES, place_filters, place_of
from balcao.assistant.understanding.merchant.questions.terms import MOST_ROWS, dates_of
from balcao.assistant.understanding.merchant.undoing import undo_step
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.periods import EVER_SINCE, When
from balcao.assistant.understanding.plans import Ask, Plan, Step
from balcao.assistant.understanding.products import (
    JOINERS,
    Named,
    exists,
    find_filters,
    is_listed_with,
    is_option,
    option_named,
    split_named,
    with_shared_model,
    with_units,
)
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.commerce.reports.coverage import first_order_at
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.i18n import _

Filters = dict[str, Any]
#: What was named, with the filters that together give it.
Resolved = tuple[Named, list[Filters]]
_MOST_STEPS = 4
_SAMPLE = 1000
#: The most characters that join two words of one name, as " para a " does.
_LINK = 8
_CHOICES = 6
#: "Piercing vende mais que tattoo" names two things, though some product has both words.
_JOINERS = (*JOINERS, "vende", "vendeu", "vendendo")
_SIZES = words("tamanho número numeração peso volume capacidade medida comprimento aro size length")


class Unclear(Exception):
    def __init__(self, ask: Ask) -> None:
        self.ask = ask


@dataclass(frozen=True)
class StepWriter:
    db: TenantDb
    names: StoreNames
    text: str
    #: The products or models that the last reply listed, which "nesses" points to.
    listed: Sequence[str]

    async def plan(self, fit: Fit) -> Plan | Ask:
        about = {mark.kind: mark.value for mark in fit.marks}
        about["places"] = [
            place_of(m) for m in fit.marks if m.kind in PLACES or m.value == "do site"
        ]
        if fit.found.keys() & {"channel", "region"}:
            about["places"] = []
        about |= {
            name: it for name, it in fit.found.items() if name in ("supposed", "margin_above")
        }
        try:
            steps = await self._steps(fit) if fit.intent.tool else []
        except Unclear as unclear:
            return unclear.ask
        return Plan(fit.intent.name, steps, about, fit.found.get("choices", ()))

    async def _steps(self, fit: Fit) -> list[Step]:
        tool, arguments = str(fit.intent.tool), dict(fit.arguments)
        if fit.intent.name == "forget":
            cues = ("forget", "delete", "remove", "switch_off", "rule_word", "memory_word", "not")
            said = dict.fromkeys(mark.text for mark in fit.marks if mark.kind not in cues)
            return [Step(tool, {"subject": " ".join(said)})]
        if fit.intent.name == "new_terms" or (
            fit.intent.name == "switch_offers" and arguments.get("kind") == "promotion"
        ):
            return [await self._on_a_promotion(fit)]
        named = await self._resolve(fit.found.get("named", ()))
        if fit.found.get("must_be_one"):
            named = [await self._the_one_model(named)]
        exceptions = await self._exceptions(fit)
        if fit.intent.name == "undo":
            ids = await self._values(Product.id, named) if named else None
            if step := await undo_step(self.db, fit, ids, self.text):
                return [step]
            raise Unclear(Ask(_("I found no such change that can still be undone.")))
        if other := fit.found.get("priced_like"):
            fit.arguments["price_cents"] = await self._price_of(other, named[0][0])
        if "named" in fit.found and fit.intent.is_change:
            return [await self._change(fit, named, exceptions)]
        if (places := await place_filters(self.db, fit)) is None:
            question = _("I found no sales channel called “{name}”.", name=fit.found["channel"])
            raise Unclear(Ask(question, [_("Sales by channel")]))
        arguments |= places
        if arguments.get("unsold_days") == MOST_IDLE_DAYS:  # "Nunca vendeu", since the first order.
            ever = await self._from_the_first_order(When((EVER_SINCE, fit.today)))
            days = (fit.today - ever.past[0]).days if ever.past else 0
            arguments["unsold_days"] = min(max(days, 1), MOST_IDLE_DAYS)
        if fit.found.get("may_be_one_model") and len(await self._models(named)) == 1:
            arguments["group_by"] = "variant"  # A ranking of one model would have one row.
        if mark := fit.found.get("option"):
            arguments["option"] = await self._option_among(self._option(mark), named)
        subjects = [
            (each.label, filters) for each, found in named for filters in await self._one(found)
        ]
        if fit.found.get("those"):
            if not self.listed:
                raise Unclear(Ask(_("Which product do you mean?")))
            subjects = [(await self._listed_name(), {"ids": list(self.listed[:MOST_ROWS])})]
        if fit.has("same_supplier"):
            suppliers = await self._values(Product.supplier, named)
            subjects = [(name, {"supplier": name}) for name in suppliers] or subjects
        subjects += [("", {})] if fit.found.get("of_the_whole") else []
        groupings: list[Filters] = [{}, *filter(None, [fit.found.get("also")])]
        periods, steps = fit.found.get("periods", ()), []
        periods = [await self._from_the_first_order(when) for when in periods]
        for label, filters in subjects or [("", {})]:
            for dates in [dates_of(when) for when in periods] or [{}]:
                for grouping in groupings:
                    whole = arguments | exceptions | filters | dates | grouping
                    steps.append(Step(tool, whole, labels_of(tool, whole, _but(label, fit))))
        if len(steps) > _MOST_STEPS:
            raise Unclear(Ask(_("That is many things at once. Which do you want first?")))
        return steps

    async def _listed_name(self) -> str:
        """The name of what a pronoun points to, if it is one product or model."""
        if len(self.listed) > 1:
            return _("those just listed")
        is_it = or_(Product.id == self.listed[0], Product.group_id == self.listed[0])
        rows = (
            await self.db.execute(select(Product.name, Product.group_name).where(is_it).limit(2))
        ).all()
        return str(rows[0].group_name if len(rows) > 1 else rows[0].name) if rows else ""

    async def _from_the_first_order(self, when: When) -> When:
        """ "Desde sempre" starts when the store first sold."""
        if not when.past or when.past[0] != EVER_SINCE:
            return when
        first, today = await first_order_at(self.db), when.past[1]
        zone = (await get_store(self.db)).zone
        return When((min(first.astimezone(zone).date(), today) if first else today, today))

    async def _on_a_promotion(self, fit: Fit) -> Step:
        chosen = await promotions_meant(self.db, self.names, fit.arguments["select"])
        if fit.found.get("the_only_one"):
            only = await the_running_one(self.db)
            if isinstance(only, Ask):
                raise Unclear(only)
            chosen |= {"ids": [only]}
        if fit.intent.name == "new_terms":
            found = await replacement(self.db, fit, chosen)
        else:
            step = Step(str(fit.intent.tool), fit.arguments | {"select": chosen})
            found = await which_promotion(self.db, chosen) or step
        if isinstance(found, Ask):
            raise Unclear(found)
        return found

    async def _resolve(self, marks: Sequence[Mark]) -> list[Resolved]:
        resolved = []
        for named in with_shared_model(split_named(marks, self.text, _JOINERS), self.names):
            for each in await self._told_apart(named):
                if not (found := await self._filters(each)):
                    text = _("I found no product that is “{name}”. Which one?", name=named.label)
                    raise Unclear(Ask(text))
                resolved.append((each, found))
        return resolved

    async def _the_one_model(self, named: Sequence[Resolved]) -> Resolved:
        models = await self._models(named)
        if len(named) != 1 or len(models) != 1:
            raise Unclear(Ask(_("Several products have that name. Which one?"), models[:_CHOICES]))
        return replace(named[0][0], title=models[0]), named[0][1]

    async def _models(self, named: Sequence[Resolved]) -> list[str]:
        return await self._values(func.coalesce(Product.group_name, Product.name), named)

    async def _filters(self, named: Named) -> list[Filters]:
        return await find_filters(self.db, named, self.names, vocabulary("merchant"))

    async def _told_apart(self, named: Named) -> list[Named]:
        """Words that no product has together may name two: "luva vende mais que bota"."""
        marks = named.marks
        gaps = [at for at in range(1, len(marks)) if marks[at].start - marks[at - 1].end > _LINK]
        gaps = gaps or [at for at in range(1, len(marks)) if marks[at - 1].after in ("ou", "e")]
        if len(gaps) != 1 or await self._filters(named):
            return [named]
        return with_shared_model([Named(marks[: gaps[0]]), Named(marks[gaps[0] :])], self.names)

    async def _values(self, column: Any, named: Sequence[Resolved]) -> list[str]:
        values: set[str] = set()
        for filters in (filters for _named, found in named for filters in found):
            conditions = await product_conditions(self.db, Selection(**filters))
            values.update(await fetch_values(self.db, column, *conditions))
        return sorted(filter(None, values))

    async def _one(self, found: list[Filters]) -> list[Filters]:
        """Several filters as one list of SKUs, if a report takes that many."""
        if len(found) == 1:
            return found
        skus = await self._values(Product.sku, [(Named(()), found)])
        return [{"skus": skus}] if len(skus) <= MOST_ROWS else found

    async def _exceptions(self, fit: Fit) -> dict[str, list[str]]:
        exceptions: dict[str, list[str]] = {}
        chosen = {option_named(mark, self.names) for mark in fit.found.get("named", ())} - {None}
        # "Só a vermelha, a preta não mexe" has already left the black one out.
        spared = [
            m for m in fit.found.get("excepted", ()) if option_named(m, self.names) not in chosen
        ]
        for named, found in await self._resolve(spared):
            if fit.intent.name in ("sales", "undo"):
                raise Unclear(Ask(_("I cannot leave products out of that. Which do you want?")))
            for filters in found:
                if filters.keys() in ({"brand"}, {"category_id"}):
                    [(name, value)] = filters.items()
                    exceptions.setdefault(f"except_{name}s", []).append(value)
                else:
                    skus = await self._values(Product.sku, [(named, [filters])])
                    exceptions.setdefault("except_skus", []).extend(skus)
        return exceptions

    async def _change(self, fit: Fit, named: Sequence[Resolved], exceptions: Filters) -> Step:
        for first, second in pairwise(named):
            await self._check_listed(first, second)
        arguments, filters = dict(fit.arguments), [each for _n, found in named for each in found]
        if len(filters) > 1 or any("supplier" in each for each in filters):
            filters = [{"ids": await self._values(Product.id, named)}]
        elif fit.found.get("those"):
            if not self.listed:
                raise Unclear(Ask(_("On which products? Name a product, a brand or a category.")))
            filters = [{"ids": list(self.listed)}]
        if filters and (old := fit.found.get("old_price")):
            filters = [await self._priced(filters[0], old)]
        if not (fit.has("all", "each") or _points_to_several(fit)):
            await self._check_breadth(fit, (filters or [{}])[0], named)
        arguments["select"] = arguments["select"] | exceptions | (filters or [{"all": True}])[0]
        subject = ", ".join(each.label for each, _found in named)
        if fit.intent.name == "new_promotion":
            name = (
                _("Store sale") if arguments["select"] == {"all": True} else _("Selection on sale")
            )
            name = _("Sale on {name}", name=subject) if subject else name
            arguments["name"] = (self.text[it] if (it := fit.found.get("title")) else name)[:100]
        tool = str(fit.intent.tool)
        return Step(tool, arguments, labels_of(tool, arguments, _but(subject, fit)))

    async def _price_of(self, marks: Sequence[Mark], beside: Named) -> int:
        """In "a dourada no preço da branca", the white one is of the same model."""
        other = with_shared_model([beside, Named(marks)], self.names)[-1]
        prices = await self._values(Product.price_cents, [(other, await self._filters(other))])
        if len(prices) != 1:
            raise Unclear(Ask(_("What should the new price be?")))
        return int(prices[0])

    async def _check_listed(self, first: Resolved, second: Resolved) -> None:
        if is_listed_with(first[0], second[0], self.text):
            return
        if await self._values(Product.id, [first]) != await self._values(Product.id, [second]):
            question = _("I am not sure which products you mean. Which one?")
            raise Unclear(Ask(question, [first[0].label, second[0].label]))

    async def _priced(self, filters: Filters, old: Amount) -> Filters:
        """The "de 127" of "põe a de 127 a 279" is their price, or else a size that they have."""
        for size in filter(self.names.has, with_units(old.digits)):
            sized = filters | {"text": f"{filters.get('text', '')} {size}"}
            if not old.unit and await exists(self.db, sized):
                return sized
        conditions = await product_conditions(self.db, Selection(**filters))
        if ids := await fetch_values(
            self.db, Product.id, Product.price_cents == old.cents, *conditions
        ):
            return {"ids": ids}
        if old.unit:
            return filters  # It may be a sale price, and the preview shows the list price.
        raise Unclear(Ask(_("I found no product that is “{name}”. Which one?", name=old.digits)))

    async def _check_breadth(self, fit: Fit, filters: Filters, named: Sequence[Resolved]) -> None:
        """Units that arrived belong to one variant. A price in the singular belongs to one model,
        and to variants that cost the same."""
        is_count = fit.arguments.get("stock") or fit.arguments.get("stock_delta")
        is_price = "price_cents" in fit.arguments
        is_by_word = all(mark.kind == "word" for each, _found in named for mark in each.marks)
        # "Zera o M" is one product's size, and not every M in the store.
        is_unnamed = all(is_option(mark, self.names) for each, _it in named for mark in each.marks)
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
        conditions = await product_conditions(self.db, Selection(**filters))
        conditions += [Product.stock <= 0] if fit.arguments["select"].get("max_stock") == 0 else []
        models = select(model).where(*conditions).distinct().order_by(model).limit(_CHOICES)
        choices = list(await self.db.scalars(models))
        if is_count or (is_price and len(choices) == 1):
            columns = (Product.name, Product.options, Product.price_cents)
            query = select(*columns).where(*conditions).order_by(Product.name).limit(_SAMPLE)
            rows = (await self.db.execute(query)).all()
            if is_count or len({price for _name, _options, price in rows}) > 1:
                choices = [_full_name(name, options) for name, options, _price in rows[:_CHOICES]]
        if len(choices) > 1:
            choices += [_("Each of them")]
            raise Unclear(Ask(_("Several products have that name. Which one?"), choices))

    async def _option_among(self, option: str, named: Sequence[Resolved]) -> str:
        """A store may call a hook's size "Número", and a boot's "Tamanho"."""
        for each, found in named:
            conditions = await product_conditions(self.db, Selection(**found[0]))
            rows = await self.db.scalars(select(Product.options).where(*conditions).limit(_SAMPLE))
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

    def _option(self, mark: Mark) -> str:
        if mark.kind == "option_name":
            return str(mark.value[0].value)
        phrases = vocabulary("merchant").phrases
        for name in self.names.labels("option_name"):
            if mark.kind in phrases.get(tuple(words(name)), ()):
                return name
        return mark.text


def _but(label: str, fit: Fit) -> str:
    """What was named, with its exceptions."""
    spared = " ".join(mark.text for mark in fit.found.get("excepted", ()))
    return " · ".join(filter(None, [label, spared and _("except {names}", names=spared)]))


def _is_plural(mark: Mark) -> bool:
    """ "O tênis" is one, though it ends like many."""
    return mark.text.endswith("s") and mark.before not in ("o", "do", "no")


def _points_to_several(fit: Fit) -> bool:
    return fit.has("those") and not points_to_one(fit)


def _is_a_size(option: str) -> bool:
    return words(option)[0] in _SIZES


def _full_name(name: str, options: dict[str, str] | None = None) -> str:
    unsaid = [
        value for value in (options or {}).values() if not set(words(value)) <= {*words(name)}
    ]
    return " ".join([name, *unsaid])
