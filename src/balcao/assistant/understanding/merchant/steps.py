"""Turns a request that fits into tool calls."""

from dataclasses import dataclass

from balcao.accounts.stores import get_store
from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.merchant.choosing import MOST_IDLE_DAYS
from balcao.assistant.understanding.merchant.labels import labels_of, with_exceptions
from balcao.assistant.understanding.merchant.lookups import Filters, Lookup, Unclear
from balcao.assistant.understanding.merchant.offers import (
    promotions_meant,
    replacement,
    the_running_one,
    which_promotion,
)
from balcao.assistant.understanding.merchant.places import PLACES, place_filters, place_of
from balcao.assistant.understanding.merchant.questions.terms import MOST_ROWS, dates_of
from balcao.assistant.understanding.merchant.reach import change_step
from balcao.assistant.understanding.merchant.undoing import undo_step
from balcao.assistant.understanding.period_forms import EVER_SINCE, When
from balcao.assistant.understanding.plans import Ask, Plan, Step
from balcao.assistant.understanding.products import Named
from balcao.assistant.understanding.wordings import reading_of
from balcao.commerce.models import Product
from balcao.commerce.reports.coverage import first_order_at
from balcao.core.i18n import _

_MOST_STEPS = 4


@dataclass(frozen=True)
class StepWriter:
    store: Lookup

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
        about["subject"] = with_exceptions(Named(fit.found.get("named", ())).label, fit)
        reading = reading_of(fit) if fit.intent.tool and not fit.intent.any_words else None
        try:
            steps = await self._steps(fit) if fit.intent.tool else []
        except Unclear as unclear:
            return unclear.ask
        return Plan(fit.intent.name, steps, about, fit.found.get("choices", ()), reading=reading)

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
        named = await self.store.resolve(fit.found.get("named", ()))
        if fit.found.get("must_be_one"):
            named = [await self.store.the_one_model(named)]
        exceptions = await self.store.exceptions(fit)
        if fit.intent.name == "undo":
            ids = await self.store.values(Product.id, named) if named else None
            if step := await undo_step(self.store.db, fit, ids, self.store.text):
                return [step]
            raise Unclear(Ask(_("I found no such change that can still be undone.")))
        if other := fit.found.get("priced_like"):
            fit.arguments["price_cents"] = await self.store.price_of(other, named[0][0])
        if "named" in fit.found and fit.intent.is_change:
            return [await change_step(self.store, fit, named, exceptions)]
        if (places := await place_filters(self.store.db, fit)) is None:
            question = _("I found no sales channel called “{name}”.", name=fit.found["channel"])
            raise Unclear(Ask(question, [_("Sales by channel")]))
        arguments |= places
        if arguments.get("unsold_days") == MOST_IDLE_DAYS:  # "Nunca vendeu", since the first order.
            ever = await self._from_the_first_order(When((EVER_SINCE, fit.today)))
            days = (fit.today - ever.past[0]).days if ever.past else 0
            arguments["unsold_days"] = min(max(days, 1), MOST_IDLE_DAYS)
        if fit.found.get("may_be_one_model") and len(await self.store.models(named)) == 1:
            arguments["group_by"] = "variant"  # A ranking of one model would have one row.
        if mark := fit.found.get("option"):
            arguments["option"] = await self.store.option_among(self.store.option(mark), named)
        subjects = [
            (each.label, filters)
            for each, found in named
            for filters in await self.store.as_one(found)
        ]
        if fit.found.get("those"):
            if not self.store.listed:
                raise Unclear(Ask(_("Which product do you mean?")))
            subjects = [
                (await self.store.listed_name(), {"ids": list(self.store.listed[:MOST_ROWS])})
            ]
        if fit.has("same_supplier"):
            suppliers = await self.store.values(Product.supplier, named)
            subjects = [(name, {"supplier": name}) for name in suppliers] or subjects
        subjects += [("", {})] if fit.found.get("of_the_whole") else []
        groupings: list[Filters] = [{}, *filter(None, [fit.found.get("also")])]
        periods, steps = fit.found.get("periods", ()), []
        periods = [await self._from_the_first_order(when) for when in periods]
        for label, filters in subjects or [("", {})]:
            for dates in [dates_of(when) for when in periods] or [{}]:
                for grouping in groupings:
                    whole = arguments | exceptions | filters | dates | grouping
                    steps.append(
                        Step(tool, whole, labels_of(tool, whole, with_exceptions(label, fit)))
                    )
        if len(steps) > _MOST_STEPS:
            raise Unclear(Ask(_("That is many things at once. Which do you want first?")))
        return steps

    async def _from_the_first_order(self, when: When) -> When:
        """ "Desde sempre" starts when the store first sold."""
        if not when.past or when.past[0] != EVER_SINCE:
            return when
        first, today = await first_order_at(self.store.db), when.past[1]
        zone = (await get_store(self.store.db)).zone
        return When((min(first.astimezone(zone).date(), today) if first else today, today))

    async def _on_a_promotion(self, fit: Fit) -> Step:
        chosen = await promotions_meant(self.store.db, self.store.names, fit.arguments["select"])
        if fit.found.get("the_only_one"):
            only = await the_running_one(self.store.db)
            if isinstance(only, Ask):
                raise Unclear(only)
            chosen |= {"ids": [only]}
        if fit.intent.name == "new_terms":
            found = await replacement(self.store.db, fit, chosen)
        else:
            step = Step(str(fit.intent.tool), fit.arguments | {"select": chosen})
            found = await which_promotion(self.store.db, chosen) or step
        if isinstance(found, Ask):
            raise Unclear(found)
        return found
