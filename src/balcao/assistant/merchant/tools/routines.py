"""The tool that puts a routine forward. None runs until its person confirms it."""

from balcao.assistant.engine.blocks import ProposedRoutine
from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.routines.schemas import Cron, Request, RoutineCreate
from balcao.assistant.merchant.routines.service import draft_routine, same_routine
from balcao.assistant.merchant.routines.timing import describe_schedule
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.core.i18n import _


class NewRoutine(Arguments):
    request: Request
    """What to ask each time."""
    schedule: Cron
    """Cron, local time."""
    only_if_found: bool = False


@tool
async def propose_routine(context: MerchantContext, args: NewRoutine) -> ToolResult:
    """Propose a repeating request. "Me avisa quando" is only_if_found, daily at 8."""
    actor, new = context.actor, RoutineCreate(**args.model_dump())
    async with actor.write() as db:
        if await same_routine(db, actor, new):
            return ToolResult({"status": "already_active"}, _("You already have this routine."))
        routine = await draft_routine(db, actor, new, context.session_id, context.message_id)
    by_email = actor.runtime.settings.smtp_url and actor.user.email
    where = (
        _("It arrives in the console and by e-mail.")
        if by_email
        else _("It arrives in the console, on the Today page.")
    )
    when, request = describe_schedule(routine.schedule), routine.request
    told = _(
        "Once confirmed: **{when}**, I will answer “{request}”.",
        when=plain(when),
        request=plain(request),
    )
    only = _("You hear from me only when I find something.") if routine.only_if_found else ""
    return ToolResult(
        {"id": routine.id, "status": "awaiting_confirmation", "when": when, "delivery": where},
        text=" ".join(filter(None, [told, only, where])),
        blocks=[
            ProposedRoutine(routine_id=routine.id, summary=f"{when}: {request}", status="pending")
        ],
    )
