"""One line that says whether the number works and, if it does not, why."""

from balcao.assistant.shopper.models import Agent
from balcao.channels.whatsapp.faults import explain
from balcao.channels.whatsapp.models import Number
from balcao.channels.whatsapp.schemas import Health
from balcao.core.i18n import _
from balcao.core.settings import Settings


def health_of(settings: Settings, number: Number, agent: Agent) -> Health:
    if found := _failure(settings, number):
        return Health(status="failing", code=found[0], message=found[1])
    if found := _missing_step(number, agent):
        return Health(status="waiting", code=found[0], message=found[1])
    return Health(status="ok", code="ok", message=_("Messages are arriving, and being answered."))


def _failure(settings: Settings, number: Number) -> tuple[str, str] | None:
    heard, refused = number.heard_at, number.bad_signature_at
    if number.fault and number.fault != "not_subscribed":
        return number.fault, explain(number.fault) + " " + _("Replies wait until this is solved.")
    if refused and (heard is None or refused > heard):
        return "bad_signature", _(
            "Events are arriving with a signature that does not match. Check the app secret."
        )
    if heard or number.simulated:
        return None
    if number.fault:
        return number.fault, _(
            "Meta could not be reached to subscribe the app to this account. Check again."
        )
    is_direct = settings.whatsapp_api_url is None and number.verified_at is None
    if is_direct and not settings.public_url.startswith("https://"):
        return "address_not_public", _(
            "Meta calls only https:// addresses. Ask whoever runs this server to set "
            "BALCAO_PUBLIC_URL to one."
        )
    return None


def _missing_step(number: Number, agent: Agent) -> tuple[str, str] | None:
    if agent.published_version_id is None:
        return "agent_not_published", _(
            "The agent is not published, so messages wait for your team."
        )
    if agent.paused:
        return "agent_paused", _("The agent is paused, so messages wait for your team.")
    if number.heard_at or number.simulated:
        return None
    if number.verified_at is None:
        return "webhook_not_verified", _(
            "Meta has not checked the webhook yet. Give it the address and the verify token."
        )
    return "no_message_yet", _(
        "No message has arrived yet. Subscribe the webhook to the field “messages”, "
        "publish the app at Meta, then write to the number."
    )
