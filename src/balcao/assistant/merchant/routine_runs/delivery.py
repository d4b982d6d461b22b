"""Takes a run's answer beyond the console: to the store's webhooks, and to its person's e-mail."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import select, update

from balcao.accounts.access import permissions_in
from balcao.accounts.models import User
from balcao.accounts.stores import get_store
from balcao.assistant.engine.prompts import shorten
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.merchant.routine_runs.letter import as_html, as_markdown
from balcao.assistant.merchant.routines.models import EmailStatus, Routine, RoutineRun
from balcao.core.db import TenantDb
from balcao.core.i18n import _, use_language
from balcao.core.jobs import job
from balcao.core.mail import Mail, send_mail
from balcao.core.runtime import Tenant
from balcao.webhooks.service import emit

_SUBJECT_CHARS = 120


def _address(tenant: Tenant, run: RoutineRun) -> str:
    page = f"/chat/{run.session_id}" if run.status == "delivered" else "/today/routines"
    return tenant.runtime.settings.url_for(f"{page}?_store={tenant.store_id}")


async def announce(
    tenant: Tenant, db: TenantDb, routine: Routine, run: RoutineRun, content: str | None
) -> None:
    event = {
        "routine_id": routine.id,
        "run_id": run.id,
        "user_id": routine.user_id,
        "request": routine.request,
        "due_at": run.due_at,
        "status": run.status,
        "session_id": run.session_id,
        "content": content and as_markdown(content),
        "error": run.error,
        "url": _address(tenant, run),
    }
    await emit(db, "routine.ran", event)
    user = await db.require(User, routine.user_id)
    if routine.email and user.email and tenant.runtime.settings.smtp_url:
        run.email = "pending"
        await email_run.enqueue(db, run.id)


@job("routines.email", backoff=timedelta(seconds=30))
async def email_run(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        if (run := await db.scalar(select(RoutineRun).filter_by(id=id, email="pending"))) is None:
            return
        store, routine = await get_store(db), await db.require(Routine, run.routine_id)
        user = await db.require(User, routine.user_id)
        may_read = await permissions_in(db, store.id, user)
        replies = select(ChatMessage.content).filter_by(session_id=run.session_id, role="assistant")
        content = await db.scalar(replies.order_by(ChatMessage.position).limit(1)) or run.error
    if not (content and may_read and user.email and tenant.runtime.settings.smtp_url):
        await _record(tenant, id, "failed")
        return
    with use_language(store.language):
        footer = _(
            "Open it in Balcão, where you can also stop this routine: <{url}>",
            url=_address(tenant, run),
        )
        text = f"{as_markdown(content)}\n\n{footer}\n"
    subject = shorten(" ".join(f"{store.name}: {routine.request}".split()), _SUBJECT_CHARS)
    await send_mail(tenant.runtime.settings, Mail(id, user.email, subject, text, as_html(text)))
    await _record(tenant, id, "sent")


@email_run.on_give_up
async def give_up(tenant: Tenant, id: UUID) -> None:
    await _record(tenant, id, "failed")


async def _record(tenant: Tenant, id: UUID, status: EmailStatus) -> None:
    async with tenant.write() as db:
        await db.execute(update(RoutineRun).filter_by(id=id).values(email=status))
