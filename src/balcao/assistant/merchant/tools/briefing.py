"""The briefing, in the chat."""

from typing import Any

from pydantic.json_schema import SkipJsonSchema

from balcao.assistant.engine.blocks import Block, Column, Table
from balcao.assistant.engine.plain_cells import cell_text, plain
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.briefing.schemas import Briefing, Finding, Kind, PeriodFigures
from balcao.assistant.merchant.briefing.service import get_briefing
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.wording import for_model
from balcao.commerce.reports.wording import sentences, time_text
from balcao.core.i18n import _, format_money, ngettext

_ITEMS_FOR_MODEL = 3


class BriefingArguments(Arguments):
    #: One finding with its items. A model is given every finding, so its prompt is spared this.
    kind: SkipJsonSchema[Kind | None] = None


@tool
async def briefing(context: MerchantContext, args: BriefingArguments) -> ToolResult:
    """The summary ("resumo"): recent sales, and what needs attention, such as waiting shoppers."""
    whole = await get_briefing(context.actor, fresh=True)
    findings = [each for each in whole.findings if args.kind in (None, each.kind)]
    data: dict[str, Any] = {"count": len(findings), "not_checked": whole.missing or None}
    data["findings"] = [_for_model(context, each) for each in findings]
    notice = _age(context, whole)
    blocks: list[Block] = []
    if args.kind is None:
        data |= {name: _sales_for_model(each) for name, each in whole.figures.items()}
        parts = _summary(context, whole)
    elif findings:
        parts = [_line(context, findings[0]), plain(findings[0].basis)]
        blocks.append(_table(findings[0]))
    else:
        parts = [_("I found nothing of that kind."), plain(sentences(*whole.missing))]
    text = "\n\n".join(filter(None, [*parts, notice]))
    return ToolResult(for_model(data, context.store.zone), text, blocks, notice=notice)


def _age(context: MerchantContext, whole: Briefing) -> str:
    """Nothing when the briefing is of this very moment, and so are its orders."""
    until = whole.orders_until
    if until is None or until >= context.started_at:
        return ""
    when = time_text(until, context.store.zone)
    return _("The orders on record end at {when}. Later ones are not counted.", when=when)


def _for_model(context: MerchantContext, finding: Finding) -> dict[str, Any]:
    return finding.model_dump(include={"kind", "title", "basis"}) | {
        "impact": _impact(finding) or None,
        "first_items": finding.items[:_ITEMS_FOR_MODEL],
        "page": finding.page and context.actor.runtime.settings.url_for(finding.page),
    }


def _sales_for_model(figures: PeriodFigures | None) -> dict[str, Any] | str:
    if figures is None:
        return "no data"
    return figures.model_dump(mode="json", exclude={"series_cents", "earlier"})


def _summary(context: MerchantContext, whole: Briefing) -> list[str]:
    periods = (
        (_("Today"), whole.figures["today"]),
        (_("Last 7 days"), whole.figures["last_7_days"]),
    )
    parts = [f"**{name}:** {_sales(figures)}" for name, figures in periods if figures]
    if whole.findings:
        parts.append(f"**{_('What needs attention')}**")
        parts.append("\n".join(f"- {_line(context, each)}" for each in whole.findings))
    elif parts:
        parts.append(_("Nothing that was checked needs attention."))
    return [*parts, plain(sentences(*whole.missing))]


def _sales(figures: PeriodFigures) -> str:
    revenue = format_money(figures.revenue_cents)
    text = ngettext(
        "{revenue} in {n} order", "{revenue} in {n} orders", figures.orders, revenue=revenue
    )
    if (change := figures.revenue_change_pct) is not None:
        signed = ("+" if change > 0 else "") + cell_text(change, "percent")
        text += " " + _("({change} against the period before)", change=signed)
    if figures.gross_profit_cents is None:
        return text + "."
    text += ". " + _("Gross profit: {profit}.", profit=format_money(figures.gross_profit_cents))
    if unknown := figures.revenue_with_unknown_cost_cents:
        text += " " + _(
            "It leaves out {amount} sold at an unknown cost.", amount=format_money(unknown)
        )
    return text


def _impact(finding: Finding) -> str:
    cents = finding.impact_cents
    return f"{format_money(cents)} {finding.impact_label}" if cents else ""


def _line(context: MerchantContext, finding: Finding) -> str:
    title = f"**{plain(finding.title)}**"
    if finding.page:
        return (
            f"{title}. {finding.action}: <{context.actor.runtime.settings.url_for(finding.page)}>"
        )
    return ": ".join(filter(None, [title, _impact(finding)])) + "."


def _table(finding: Finding) -> Table:
    columns = [Column(label=_("Item")), Column(label=_("Details"))]
    if finding.impact_cents:
        columns.append(Column(label=_("Amount"), unit="money"))
    rows = [[item.name, item.note, item.impact_cents][: len(columns)] for item in finding.items]
    return Table(title=finding.title, columns=columns, rows=rows)
