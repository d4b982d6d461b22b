"""A change's sales before and after, in words, for a reply that no model writes."""

from zoneinfo import ZoneInfo

from balcao.assistant.engine.plain_cells import plain
from balcao.changes.schemas import ChangeResults, PeriodResults
from balcao.commerce.reports.wording import time_text
from balcao.core.i18n import _, format_money, format_number


def results_text(summary: str, results: ChangeResults, zone: ZoneInfo) -> str:
    """With figures, the note is left for the reply's notice."""
    periods = ((_("Before"), results.before), (_("After"), results.after))
    lines = [f"- **{label}** {_figures(period, zone)}" for label, period in periods if period]
    return f"**{plain(summary)}**\n\n" + ("\n".join(lines) or results.note)


def _figures(period: PeriodResults, zone: ZoneInfo) -> str:
    profit, uncosted = period.gross_profit_cents, period.revenue_with_unknown_cost_cents
    text = _(
        "({start} to {end}): units {units}, revenue {revenue}, gross profit {profit}",
        start=time_text(period.start, zone),
        end=time_text(period.end, zone),
        units=format_number(period.units),
        revenue=format_money(period.revenue_cents),
        profit="—" if profit is None else format_money(profit),
    )
    if uncosted:
        return f"{text}, " + _(
            "leaving out {amount} with no known cost", amount=format_money(uncosted)
        )
    return text
