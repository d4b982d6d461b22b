"""Reads a question on the store's offers, its shoppers' conversations or its past changes."""

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS
from balcao.assistant.understanding.merchant.questions.terms import for_today, take_past
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _

_OF_AN_OFFER = (*PRODUCT_KINDS, "buyer", "unknown", "order", "stacks", "once", "not", "light")


def read_offers(fit: Fit) -> None:
    if named := fit.take("coupon_code", "new_code", "promotion_name")[:1]:
        fit.arguments["text"] = named[0].value[0].label
        fit.arguments.pop("state", None)
        if fit.has("question", "which", "how_many"):  # The reply gives all of its terms.
            fit.take(*_OF_AN_OFFER)
    elif not fit.has("all", "ends_when"):
        fit.arguments.setdefault("state", "running")
    if not named and fit.has("the_promotion") and (fit.has("share", "product", "ends_when")):
        fit.take(*PRODUCT_KINDS, "unknown", "product")  # Each is listed by name, with its terms.
    if not named and (fit.has("promotion") == fit.has("coupon")):
        fit.take("coupon", "promotion")
        fit.arguments["kind"], fit.found["also"] = "promotion", {"kind": "coupon"}
    for_today(fit)


def read_shoppers(fit: Fit) -> None:
    if not fit.has("which", "how_many", "most", "agents", "list") or fit.has(
        "how_to"
    ):  # "Uma cliente perguntou..."
        fit.objections += fit.marks
    name = next((when.named or "" for when in take_past(fit)), "this_week")
    if name.endswith(("day", "_week", "_month")):
        fit.arguments["period"] = name
    else:
        fit.ask = Ask(
            _("Which period do you want?"), [_("Today"), _("This month"), _("Last month")]
        )


def read_history(fit: Fit) -> None:
    for when in take_past(fit)[:1]:
        assert when.past
        fit.arguments |= {"since": when.past[0].isoformat(), "until": when.past[1].isoformat()}
