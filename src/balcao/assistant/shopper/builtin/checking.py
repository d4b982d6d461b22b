"""Asks a shopper before giving prices for a message that may mean something else."""

from collections.abc import Sequence

from babel.lists import format_list

from balcao.assistant.shopper.builtin.listing import Row
from balcao.assistant.shopper.builtin.speaking import (
    CHOICE_MARK,
    AgentReply,
    offer,
    person_choice,
)
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.understanding.certainty import is_too_much
from balcao.assistant.understanding.checks import Request, meant_by
from balcao.assistant.understanding.plans import Plan
from balcao.core.i18n import _, locale

_NAMED = 3


def checks_first(reply: AgentReply, plan: Plan, models: Sequence[Row]) -> bool:
    """Whether it asked, in place of showing these."""
    if not is_too_much(plan.doubt, len(models)):
        return False
    names = [model["name"] for model in models[:_NAMED]]
    names += [_("others")] if len(models) > _NAMED else []
    listed = format_list(names, locale=locale())
    reply.say(_("I am not sure that I understood. Shall I show you {names}?", names=listed))
    reply.context.products.clear()  # Their cards would show the prices.
    offer(reply, [_("Yes, show me"), *person_choice(reply)])
    return True


def request_of(context: AgentContext) -> Request:
    return meant_by(context.question, context.history, _buttons_of, _("Yes, show me"))


def _buttons_of(reply: str) -> list[str]:
    lines = reply.splitlines()
    return [line.removeprefix(CHOICE_MARK) for line in lines if line.startswith(CHOICE_MARK)]
