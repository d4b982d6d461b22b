"""A connection as people read it."""

from datetime import timedelta

from balcao.connectors.interface import FailureCode, platforms
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.pulling import Run
from balcao.connectors.sync.sale_problems import Problem, recent_problems
from balcao.connectors.sync.schemas import (
    ConnectionOut,
    Failure,
    LeftOutItem,
    Progress,
    SaleProblem,
    Sales,
)
from balcao.core.i18n import _, format_number
from balcao.core.models import now
from balcao.core.outbound import private_address_refused

LATE = timedelta(minutes=1)


def explain_failure(code: FailureCode, detail: str) -> str:
    return {
        "bad_keys": _("The store refused the keys. Check them, or create new ones."),
        "bad_code": _(
            "The platform refused the authorisation code. It works once, for five minutes. Check "
            "the app's id and secret, and install the app again for a new code."
        ),
        "not_installed": _(
            "The app is not installed in this store. Create it in the store's own organisation, "
            "install it there, and connect again."
        ),
        "no_permission": _(
            "The keys lack a permission: {detail}. Give it to the app, and connect again.",
            detail=detail,
        ),
        "unpaid": _(
            "The platform has suspended this store's access until its plan is paid. Syncing "
            "resumes by itself after that."
        ),
        "foreign_currency": _(
            "This store sells in {detail}, and Balcão works only in reais.", detail=detail
        ),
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
    reasons = {
        "no_price": _("It has no price."),
        "unreadable": _("Its data could not be read."),
        "foreign_currency": _("It is not in reais."),
    }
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
        sales=None if connection.capabilities.dated_sales else show_sales(connection),
        created_at=connection.created_at,
    )


def show_sales(connection: Connection) -> Sales:
    due_at = connection.sale_due_at
    problems = [
        SaleProblem(**problem.model_dump(), message=_explain_problem(problem))
        for problem in recent_problems(connection)
    ]
    return Sales(next_at=due_at, late=bool(due_at and due_at < now() - LATE), problems=problems)


def _explain_problem(problem: Problem) -> str:
    answer = problem.detail or _("it answered with another price")
    return {
        "rule": _("It did not start, because of this rule: {rule}", rule=problem.detail),
        "not_lower": _("It did not start, because the sale price was not below the list price."),
        "edited": _("Someone edited the price during the sale, and it was left as they set it."),
        "missed": _("It did not run, because Balcão or the platform was down until after its end."),
        "not_started": _("The platform would not start it: {detail}", detail=answer),
        "not_ended": _(
            "The platform would not end it on time, and Balcão tries again every 15 minutes. "
            "Check the price there: {detail}",
            detail=answer,
        ),
    }[problem.cause]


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
