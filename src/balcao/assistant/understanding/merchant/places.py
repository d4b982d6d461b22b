"""Reads the sales channel and the state that a question keeps to."""

from collections.abc import Sequence

from sqlalchemy import select

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark
from balcao.commerce.models import Order
from balcao.core.db import TenantDb
from balcao.text.folding import fold
from balcao.text.postcodes import state_code

#: The marks that name a state or a sales channel.
PLACES = ("state", "channel_name", "site")
#: These name a channel in some stores, and the whole store in the others.
THE_SHOP = ("site", "ecommerce", "loja virtual", "vitrine", "website")
_OTHER_NAMES = {"ml": "mercado livre", "magazine luiza": "magalu", "presencial": "loja fisica"}


def place_of(mark: Mark) -> str:
    name = str(mark.value).removeprefix("pelo ").removeprefix("do ")
    return _OTHER_NAMES.get(name, name)


def _channels(marks: Sequence[Mark]) -> list[Mark]:
    return [
        mark
        for mark in marks
        if mark.kind in ("channel_name", "site") or (mark.kind, mark.value) == ("hide", "do site")
    ]


def _excepts(cue: Mark, place: Mark) -> bool:
    return cue.kind == "except" and 0 < place.start - cue.end < len(" o ") + 1


def take_places(fit: Fit, *, may_group: bool) -> None:
    """One channel or state narrows the report. Several are set side by side."""
    spared = [m for m in _channels(fit.marks) if any(_excepts(it, m) for it in fit.marks)]
    if spared and len(_channels(fit.marks)) > len(spared):  # "No site, sem contar Mercado Livre".
        fit.use([*spared, *(mark for mark in fit.left if mark.kind == "except")])
        fit.marks = [mark for mark in fit.marks if mark not in spared]
    states = [mark for mark in fit.marks if mark.kind == "state"]
    for by, marks in (("channel", _channels(fit.marks)), ("region", states)):
        is_among_others = len(marks) > 1 or fit.has("share") or fit.arguments.get("group_by") == by
        if marks and not is_among_others:
            fit.found[by] = place_of(fit.use(marks)[0])
        elif marks and may_group and fit.arguments.setdefault("group_by", by) == by:
            fit.use(marks)


async def place_filters(db: TenantDb, fit: Fit) -> dict[str, str] | None:
    """In the store's own spelling. None if no one channel of its orders has that name."""
    filters = {}
    if state := fit.found.get("region"):
        filters["region"] = (state_code(state) or state).upper()
    if said := fit.found.get("channel"):
        channels = await db.scalars(select(Order.channel).distinct())
        own = {name: fold(name) for name in channels if name}
        wanted = THE_SHOP if said in THE_SHOP else [said]
        found = [name for name, folded in own.items() if folded in wanted]
        found = found or [name for name, folded in own.items() if said in folded]
        if len(found) == 1:
            filters["channel"] = found[0]
        elif said not in THE_SHOP:
            return None
    return filters
