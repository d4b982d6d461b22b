"""The Pix discount, instalments and other terms that agents quote."""

from fastapi import Response

from balcao.accounts.permissions import Permission
from balcao.commerce.terms import SellingTerms, save_selling_terms, selling_terms
from balcao.console.number_fields import as_typed, cents_as_typed, read_cents, read_number
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _

router = console_router("/settings/selling", Permission.MANAGE_SETTINGS)


@router.get("")
async def show_terms(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        terms = await selling_terms(db)
    pix, least = terms.pix_discount_pct, terms.min_instalment_cents
    typed = {
        "pix_discount_pct": pix and as_typed(pix),
        "min_instalment_cents": least and cents_as_typed(least),
    }
    return visit.render("settings/selling.html", saved=terms.model_dump() | typed)


@router.post("")
async def save_terms(visit: SignedIn) -> Response:
    with visit.form as form:
        terms = form.parse(
            SellingTerms,
            pix_discount_pct=form.read("pix_discount_pct", read_number),
            min_instalment_cents=form.read("min_instalment_cents", read_cents),
        )
        async with visit.actor.write() as db:
            await save_selling_terms(db, terms)
        return visit.redirect("/settings/selling", _("Saved."))
    return await show_terms(visit)
