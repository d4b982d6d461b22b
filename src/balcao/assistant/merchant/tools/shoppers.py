"""The tool that says what shoppers asked the agents, and how that went."""

from typing import Literal

from balcao.assistant.engine.blocks import Column, Table
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.shopper.outcomes import Outcomes, outcomes
from balcao.commerce.reports.periods import Period
from balcao.core.i18n import _, format_money, ngettext
from balcao.llm.cost import to_centavos

_COUNTS = {"conversations", "resolved", "handed_over", "unanswered"}


class ShopperPeriod(Arguments):
    period: Literal["today", "yesterday", "this_week", "last_week", "this_month", "last_month"]


@tool
async def shopper_report(context: MerchantContext, args: ShopperPeriod) -> ToolResult:
    """What shoppers asked the agents, and how many chats these resolved."""
    period = Period.named(args.period, context.local_now.date())
    async with context.actor.read() as db:
        found = await outcomes(db, *period.bounds(context.store.zone))
    data = {
        "days": [period.first, period.last],
        **found.model_dump(include=_COUNTS | {"waiting_now", "thumbs_up", "thumbs_down"}),
        "cost": format_money(to_centavos(found.cost_micros)),
        "unpriced_turns": found.unpriced_turns,
        "conversations_by_topic": {topic.label: topic.conversations for topic in found.topics},
    }
    return ToolResult(data, _text(found), [_table(found)] if found.topics else [])


def _text(found: Outcomes) -> str:
    if not found.conversations:
        return _("No shopper asked the agents anything in this period.")
    total = ngettext("**{n} conversation**", "**{n} conversations**", found.conversations)
    return _(
        "Shoppers had {total}. Resolved with no person: **{resolved}**. "
        "Handed over: **{handed_over}**. Left unanswered: **{unanswered}**.",
        total=total,
        **found.model_dump(include=_COUNTS),
    )


def _table(found: Outcomes) -> Table:
    labels = (_("Conversations"), _("Resolved"), _("Handed over"), _("Left unanswered"))
    return Table(
        title=_("What shoppers asked"),
        columns=[Column(label=_("Subject")), *(Column(label=n, unit="number") for n in labels)],
        rows=[
            [each.label, each.conversations, each.resolved, each.handed_over, each.unanswered]
            for each in found.topics
        ],
    )
