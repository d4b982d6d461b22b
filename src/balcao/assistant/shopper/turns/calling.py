"""An agent's call for the team: when it is made, what the team gets, and what is promised."""

from dataclasses import dataclass

from balcao.assistant.engine.reply import Emit, Outcome
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.orders import orders_status
from balcao.assistant.shopper.turns.subjects import order_number_in, request_in
from balcao.assistant.shopper.turns.tools import handoff, tools_for
from balcao.assistant.shopper.turns.wording import wants_person
from balcao.core.i18n import _
from balcao.inbox.hours import away_notice, service_hours
from balcao.inbox.models import Conversation, HandoffReason

_MAX_NUMBER_CHARS = 50

ALREADY_CALLED = (
    "The team has been called to this chat, and has not written yet. Keep helping with all that "
    "you can. Call handoff again only to give them new facts."
)


@dataclass(frozen=True)
class Handoff:
    reason: HandoffReason
    note: str | None = None


async def settle_handoff(context: AgentContext, outcome: Outcome, emit: Emit) -> Handoff | None:
    """The turn's call for the team, if it makes one. The reply gains what the shopper must know.

    A request that only the team can meet calls them, even if the model did not.
    """

    def add(text: str) -> None:
        if outcome.content and not outcome.error:
            outcome.content += f"\n\n{text}"
            emit("token", {"delta": f"\n\n{text}"})

    request = request_in(context.question)
    if not context.handoff:
        if request is None or "handoff" not in tools_for(context.config):
            return None
        add(_("Someone from our team will answer you here."))
    async with context.tenant.read() as db:
        hours = await service_hours(db)
    if away := await away_notice(hours, context.local_now):
        add(away)
    calls = [call.args for call in outcome.calls if call.name == handoff.name and not call.error]
    given = calls[-1] if calls else {}
    reason = given.get("request") or request or _plain_reason(context, outcome, called=bool(calls))
    return Handoff(reason, given.get("reason") or None)


def _plain_reason(context: AgentContext, outcome: Outcome, *, called: bool) -> HandoffReason:
    if wants_person(context.question):
        return "asked"
    if any(call.name == orders_status.name for call in outcome.calls):
        return "order"
    return "other" if called else "unconfirmed"


def note_order(conversation: Conversation, question: str, outcome: Outcome | None) -> None:
    """Keep the order that the turn was about. Only the look-up can say that it is theirs."""
    number, proved = order_number_in(question), False
    for call in outcome.calls if outcome else ():
        if call.name == orders_status.name and (found := (call.result or {}).get("orders")):
            number, proved = found[0]["number"], True
        elif call.name in (orders_status.name, handoff.name) and not (proved or call.error):
            number = call.args.get("number") or call.args.get("order_number") or number
    number = str(number or "").strip().lstrip("#").upper()[:_MAX_NUMBER_CHARS]
    if number and (proved or number != conversation.order_number):
        conversation.order_number, conversation.order_proved = number, proved
