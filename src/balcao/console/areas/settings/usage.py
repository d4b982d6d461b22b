"""What the store spends on models, its budget and its quota."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Annotated

from babel.dates import format_date
from fastapi import Query, Response

from balcao.accounts.permissions import Permission
from balcao.assistant.engine.blocks import Chart, Series, Unit
from balcao.assistant.shopper.editing.usages import chosen_targets
from balcao.console.forms import Submission
from balcao.console.number_fields import cents_as_typed, read_cents, read_number
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import Invalid
from balcao.core.i18n import _, locale
from balcao.core.models import now
from balcao.llm import limits, prices, usage
from balcao.llm.cost import to_centavos
from balcao.llm.models import DailyUsage
from balcao.llm.schemas import BudgetOut, BudgetPut, Price

router = console_router("/settings/usage", Permission.ADMIN)


def _chart(rows: Sequence[DailyUsage], last: date) -> Chart:
    """Cost by day, or tokens when the models cost too little to show."""
    micros: Counter[int] = Counter()
    tokens: Counter[int] = Counter()
    for row in rows:
        micros[row.day.day] += row.cost_micros
        tokens[row.day.day] += row.input_tokens + row.output_tokens
    days = range(1, last.day + 1)
    costs = [to_centavos(micros[day]) for day in days]
    name = _("Cost by day") if any(costs) else _("Tokens by day")
    series = Series(name=name, values=[*costs] if any(costs) else [tokens[day] for day in days])
    unit: Unit = "money" if any(costs) else "number"
    return Chart(title=name, unit=unit, labels=list(map(str, days)), series=[series])


def _by_model(rows: Sequence[DailyUsage]) -> dict[tuple[str, str], Counter[str]]:
    totals: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        totals[row.purpose, row.model].update(
            requests=row.requests,
            tokens=row.input_tokens + row.output_tokens,
            micros=row.cost_micros,
        )
    return totals


async def _budget(visit: SignedIn) -> BudgetOut:
    async with visit.actor.read() as db:
        also = await chosen_targets(db, visit.runtime)
        return await prices.describe_limits(db, visit.runtime, await usage.this_month(db), also)


def _read_prices(form: Submission, budget: BudgetOut, *, required: bool) -> dict[str, Price]:
    """A price that is given for one direction alone holds for both."""
    found = {}
    for model in [*budget.missing_prices, *budget.prices]:
        reading, writing = (form.read(f"{way}:{model}", read_cents) for way in ("input", "output"))
        if given := [cents for cents in (reading, writing) if cents is not None]:
            found[model] = Price(input_centavos=given[0], output_centavos=given[-1])
            if earlier := budget.prices.get(model):
                found[model].cached_input_centavos = earlier.cached_input_centavos
        elif required:
            message = _(
                "A limit in reais needs the price of {model}. Write 0 if it is free.", model=model
            )
            raise Invalid(message, field=f"input:{model}")
    return found


async def _read_limits(visit: SignedIn) -> BudgetPut:
    form = visit.form
    wanted = BudgetPut.model_validate(
        {
            "customer_id": visit.actor.store_id,
            "monthly_centavos": form.read("monthly_centavos", read_cents),
            "monthly_tokens": form.read("monthly_tokens", partial(read_number, whole=True)),
        }
    )
    only_reais = wanted.monthly_centavos is not None and wanted.monthly_tokens is None
    wanted.prices = _read_prices(form, await _budget(visit), required=only_reais)
    return wanted


def _as_typed(month: BudgetOut | usage.Month, stated: dict[str, Price]) -> dict[str, object]:
    limit = month.monthly_centavos
    return {
        "monthly_centavos": None if limit is None else cents_as_typed(limit),
        "monthly_tokens": month.monthly_tokens,
        **{
            f"{way}:{model}": cents_as_typed(cents)
            for model, price in stated.items()
            for way, cents in (("input", price.input_centavos), ("output", price.output_centavos))
        },
    }


@router.get("")
async def show_usage(
    visit: SignedIn, months_ago: Annotated[int, Query(ge=0, le=120)] = 0
) -> Response:
    today = now().astimezone(visit.actor.store.zone).date()
    year, month = divmod(today.year * 12 + today.month - 1 - months_ago, 12)
    last = date(year, month + 1, calendar.monthrange(year, month + 1)[1])
    async with visit.actor.read() as db:
        rows = await usage.daily_usage(db, until=last)
        quota = await usage.this_month_under_quota(db)
    budget = await _budget(visit)
    return visit.render(
        "settings/usage.html",
        budget=budget,
        quota=quota,
        saved=_as_typed(budget, budget.prices),
        saved_quota=_as_typed(quota, budget.prices),
        months_ago=months_ago,
        month_name=format_date(last, _("MMMM y"), locale()).capitalize(),
        chart=_chart(rows, last),
        totals=_by_model(rows),
        to_centavos=to_centavos,
    )


@router.post("")
async def save_budget(visit: SignedIn) -> Response:
    with visit.form:
        wanted = await _read_limits(visit)
        async with visit.actor.write() as db:
            await limits.save_budget(db, visit.actor, wanted)
        return visit.redirect("/settings/usage", _("Saved."))
    return await show_usage(visit)


@router.post("/quota")
async def save_quota(visit: SignedIn) -> Response:
    visit.caller.require_owner()
    with visit.form:
        wanted = await _read_limits(visit)
        async with visit.actor.write() as db:
            await limits.save_quota(db, wanted)
        return visit.redirect("/settings/usage", _("Saved."))
    return await show_usage(visit)
