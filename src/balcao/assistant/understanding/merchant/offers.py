"""Finds the promotion or coupon that a request points to, and plans a change to its terms."""

from sqlalchemy import select

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.merchant.lookups import Filters
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Ask, Step
from balcao.commerce.bulk_sql import fetch_values
from balcao.commerce.catalog.selection import offer_conditions
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Promotion, PromotionProduct
from balcao.commerce.offer_coverage import is_live
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.models import now

_CHOICES = 4
_MOST_ALIKE = 50


async def _matching(db: TenantDb, chosen: Filters) -> list[Promotion]:
    conditions = await offer_conditions(db, Promotion, Selection(**chosen))
    query = select(Promotion).where(*conditions).order_by(Promotion.updated_at.desc())
    return list(await db.scalars(query.limit(_MOST_ALIKE)))


async def promotions_meant(db: TenantDb, names: StoreNames, chosen: Filters) -> Filters:
    """ "A promo dos pijamas" may have another name, and be the one on that category."""
    found, said = await _matching(db, chosen), words(chosen.get("text", ""))
    if len(found) > 1 and (same := [each.id for each in found if words(each.name) == said]):
        return {"active": chosen["active"], "ids": same}  # "Verão" does not end "Verão v2".
    known = (name for key, each in names.names.items() if {*said} <= {*key} for name in each)
    categories = [name.value for name in known if name.kind == "category"] if said else []
    if found or len(categories) != 1:
        return chosen
    return {"active": chosen["active"], "category_id": categories[0]}


async def _running(db: TenantDb) -> list[Promotion]:
    query = select(Promotion).where(is_live(Promotion, now())).limit(_CHOICES)
    return list(await db.scalars(query))


async def the_running_one(db: TenantDb) -> str | Ask:
    """The id of what "encerra a promoção" means, when only one runs."""
    running = await _running(db)
    if len(running) == 1:
        return running[0].id
    return Ask(_("Which one? Give its name or code."), [each.name for each in running])


async def which_promotion(db: TenantDb, chosen: Filters) -> Ask | None:
    """The question to ask when the promotion to switch off is none of those that run."""
    if not chosen["active"] or "expired" in chosen or await _matching(db, chosen):
        return None
    choices = [_("End the promotion {name}", name=each.name) for each in await _running(db)]
    return Ask(_("No promotion goes by that name. Which one?"), choices) if choices else None


async def replacement(db: TenantDb, fit: Fit, chosen: Filters) -> Step | Ask:
    """An offer's terms are never edited. So a promotion with the new terms is proposed, and once
    that is confirmed, the end of the old one."""
    found = await _matching(db, chosen)
    if len(found) != 1:
        return Ask(_("Which one? Give its name or code."), [it.name for it in found[:_CHOICES]])
    [old], terms = found, {name: it for name, it in fit.arguments.items() if name != "select"}
    if "discount_pct" not in terms:
        if old.discount_pct is None:
            return Ask(_("I cannot edit an offer's terms. I can switch it off and create another."))
        terms["discount_pct"] = float(old.discount_pct)
    for name, moment in (("starts_at", old.starts_at), ("ends_at", old.ends_at)):
        if moment and moment > now():
            terms.setdefault(name, moment.isoformat())
    reach: Filters = {"brand": old.brand, "category_id": old.category_id}
    if old.listed:
        listed = PromotionProduct.offer_id == old.id
        reach["ids"] = await fetch_values(db, PromotionProduct.product_id, listed)
    terms["select"] = {name: it for name, it in reach.items() if it is not None} or {"all": True}
    terms["name"] = _next_name(old.name)
    terms["follow_up"] = _("End the promotion {name}", name=old.name)
    understood = _("Replaces {name}, whose end I will propose next", name=old.name)
    return Step("propose_promotion", terms, [understood])


def _next_name(name: str) -> str:
    """The two run side by side for a moment, and must be told apart."""
    stem, _space, last = name.rpartition(" v")
    return f"{stem} v{int(last) + 1}" if stem and last.isdecimal() else f"{name[:90]} v2"
