"""Connecting a store's number, checking it, and saying how it is doing."""

import secrets
from uuid import UUID

from pydantic import BaseModel
from sqlalchemy import delete, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.channels.whatsapp import costs, simulator
from balcao.channels.whatsapp.downloads import fetch_again
from balcao.channels.whatsapp.faults import IN_DOUBT, PASSING, PAUSING, explain
from balcao.channels.whatsapp.graph import Anything, Graph, GraphError
from balcao.channels.whatsapp.health import health_of
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.schemas import NumberFacts, NumberOut, NumberSave
from balcao.channels.whatsapp.sending import release_waiting
from balcao.channels.whatsapp.webhook import verify_token
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid, NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant

WEBHOOK_PATH = "/channels/whatsapp/{id}"


class _Names(BaseModel):
    display_phone_number: str | None = None
    verified_name: str | None = None


async def find_number(db: TenantDb) -> Number | None:
    return await db.scalar(select(Number))


async def require_number(db: TenantDb) -> Number:
    if number := await find_number(db):
        return number
    raise NotFound(explain("not_connected"), code="not_connected")


async def describe(runtime: Runtime, db: TenantDb, number: Number) -> NumberOut:
    return NumberOut(
        **dict(NumberFacts.model_validate(number)),
        webhook_url=runtime.settings.url_for(WEBHOOK_PATH.format(id=number.id)),
        verify_token=verify_token(runtime, number),
        health=health_of(runtime.settings, number, await require_agent(db, number.agent_id)),
        month=await costs.this_month(db),
    )


async def connect(actor: Actor, fields: NumberSave, *, simulated: bool = False) -> NumberOut:
    """Save the number once Meta accepts it. The webhook's address stays as it was."""
    actor.require(Permission.ADMIN)
    async with actor.read() as db:
        await require_agent(db, fields.agent_id)
        saved = await find_number(db)
    kept = saved if saved and saved.simulated == simulated else Number()
    values = {
        "agent_id": fields.agent_id,
        "phone_number_id": fields.phone_number_id,
        "business_account_id": fields.business_account_id,
        "simulated": simulated,
        "encrypted_token": _secret(actor, fields, "access_token", kept.encrypted_token),
        "encrypted_secret": _secret(actor, fields, "app_secret", kept.encrypted_secret),
    }
    names, fault = await _check(actor, Number(**values))
    if fields.pin:
        await _register(actor, Number(**values), fields.pin)
    async with actor.write() as db:
        await db.lock("whatsapp number")
        number = await find_number(db) or Number()
        if number.phone_number_id != fields.phone_number_id:
            number.heard_at = number.verified_at = number.test_status = number.test_error = None
        if number.business_account_id != fields.business_account_id:
            number.notice_template = None
        if fields.app_secret:
            number.bad_signature_at = None
        for name, value in (values | names.model_dump(exclude_none=True)).items():
            setattr(number, name, value)
        number.fault, number.fault_at = fault, now() if fault else None
        await db.create(number)
        await release_waiting(db)
        await fetch_again(db)
        return await describe(actor.runtime, db, number)


def _secret(actor: Actor, fields: NumberSave, name: str, saved: str | None) -> str:
    if given := getattr(fields, name):
        return actor.runtime.keys.encrypt(given)
    if saved is None:
        raise Invalid(_("Give the access token and the app secret."), field=name)
    return saved


async def _check(tenant: Tenant, number: Number) -> tuple[_Names, str | None]:
    """Read the number and subscribe the app. An outage at Meta is noted, and refuses nothing."""
    graph, names = Graph.of(tenant, number), _Names()
    try:
        names = await graph.call("GET", number.phone_number_id, _Names)
    except GraphError as error:
        _refuse_unless_outage(error, "phone_number_id")
    try:
        await graph.call("POST", f"{number.business_account_id}/subscribed_apps", Anything)
    except GraphError as error:
        _refuse_unless_outage(error, "business_account_id")
        return names, "not_subscribed"
    return names, None


async def _register(tenant: Tenant, number: Number, pin: str) -> None:
    """A new number needs this once, and Meta's own screens may not offer it."""
    path, body = f"{number.phone_number_id}/register", {"messaging_product": "whatsapp", "pin": pin}
    try:
        await Graph.of(tenant, number).call("POST", path, Anything, json=body)
    except GraphError as error:
        code = "meta_unavailable" if error.code in IN_DOUBT else error.code
        raise Invalid(explain(code), code=code, field="pin") from error


def _refuse_unless_outage(error: GraphError, field: str) -> None:
    if error.code in PAUSING:
        raise Invalid(explain(error.code), code=error.code, field="access_token") from error
    if error.code not in PASSING + IN_DOUBT:
        unknown = _("Meta does not know this id, or the token has no access to it.")
        raise Invalid(unknown, code="unknown_id", field=field) from error


async def check_again(actor: Actor) -> NumberOut:
    async with actor.read() as db:
        number = await require_number(db)
    saved = NumberSave(
        customer_id=actor.store_id,
        agent_id=number.agent_id,
        phone_number_id=number.phone_number_id,
        business_account_id=number.business_account_id,
    )
    return await connect(actor, saved, simulated=number.simulated)


async def connect_simulator(actor: Actor, agent_id: UUID) -> NumberOut:
    if not actor.store.demo:
        raise NotFound(_("Not found."))
    made_up = NumberSave(
        customer_id=actor.store_id,
        agent_id=agent_id,
        phone_number_id=simulator.PHONE_NUMBER_ID,
        business_account_id=simulator.ACCOUNT_ID,
        access_token=secrets.token_hex(),
        app_secret=secrets.token_hex(),
    )
    return await connect(actor, made_up, simulated=True)


async def disconnect(actor: Actor) -> None:
    """The conversations stay. Replies that were still waiting fail."""
    actor.require(Permission.ADMIN)
    async with actor.write() as db:
        await db.execute(delete(Number))
        await release_waiting(db)
