"""A connection as people read it."""

from balcao.connectors.interface import FailureCode, platforms
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.pulling import Run
from balcao.connectors.sync.schemas import ConnectionOut, Failure, LeftOutItem, Progress
from balcao.core.i18n import _, format_number
from balcao.core.models import now
from balcao.core.outbound import private_address_refused


def explain_failure(code: FailureCode, detail: str) -> str:
    return {
        "bad_keys": _("The store refused the keys. Check them, or create new ones."),
        "read_only": _("The keys can only read. Create keys that can read and write."),
        "no_api": _(
            "The platform's API does not answer at this address. Check the address, and that the "
            "API is switched on."
        ),
        "redirected": _("The store has moved to {detail}. Use that address.", detail=detail),
        "private_address": private_address_refused(),
        "rate_limited": _("The store asked for fewer requests."),
        "bad_reply": _(
            "The store answered with an error page (HTTP {detail}). It may be down, or a firewall "
            "may be blocking Balcão.",
            detail=detail,
        ),
        "timeout": _("The store took too long to answer."),
        "unreachable": _("The store cannot be reached. Check its address and its certificate."),
        "internal": _("Something went wrong on our side."),
    }[code]


def show_connection(connection: Connection) -> ConnectionOut:
    error, syncing = None, bool(connection.run) or connection.sync_due_at <= now()
    if connection.error:
        message = explain_failure(connection.error, connection.error_detail)
        error = Failure(code=connection.error, message=message, retry_at=connection.retry_at)
    reasons = {"no_price": _("It has no price."), "unreadable": _("Its data could not be read.")}
    return ConnectionOut(
        platform=connection.platform,
        title=platforms()[connection.platform].title,
        url=connection.url,
        status="failing" if error else "syncing" if syncing else "synced",
        progress=_progress(Run.model_validate(connection.run)) if connection.run else None,
        error=error,
        synced_at=connection.synced_at,
        next_sync_at=connection.sync_due_at,
        webhooks=connection.listening,
        left_out=[
            LeftOutItem.model_validate(each | {"reason": reasons[each["reason"]]})
            for each in connection.left_out
        ],
        created_at=connection.created_at,
    )


def _progress(run: Run) -> Progress:
    message = {
        "category": _("Reading categories"),
        "product": _("Reading products"),
        "coupon": _("Reading coupons"),
        "order": _("Reading orders"),
    }[run.kind]
    if run.total:
        done, total = format_number(run.done), format_number(run.total)
        message = _("{step}: {done} of {total}", step=message, done=done, total=total)
    return Progress(kind=run.kind, done=run.done, total=run.total, message=message)
