"""How a merchant gets a token for their store."""

from collections.abc import Mapping

import httpx2

from balcao.connectors.interface import Addresses, Connector, Key, KeyForm, PlatformError
from balcao.connectors.interface.values import json_of
from balcao.core.i18n import _

#: Tokens do not come from the API's own host.
_TOKEN_HOST = "https://www.tiendanube.com"


def code_form(addresses: Addresses) -> KeyForm:
    return KeyForm(
        "code",
        _("With an app of your own"),
        [
            Key("client_id", _("App id"), secret=False),
            Key("client_secret", _("App secret")),
            Key("code", _("Authorisation code"), secret=False),
        ],
        [
            _(
                "At partners.nuvemshop.com.br, open a free account and create an app “para os seus "
                "clientes”."
            ),
            _("Let it read and edit products and coupons, and read orders."),
            _(
                "Give it the redirect address below, and the privacy address in all three "
                "LGPD fields."
            ),
            _(
                "Signed in to your store, open www.nuvemshop.com.br/apps/APP-ID/authorize, and "
                "accept."
            ),
            _("You come back here with the code filled in. Connect within five minutes."),
        ],
        {_("Redirect address"): addresses.redirect, _("Privacy address"): addresses.privacy},
    )


def token_keys() -> list[Key]:
    return [
        Key("store_id", _("Store id"), secret=False),
        Key("access_token", _("Access token")),
        Key("client_secret", _("App secret"), required=False),
    ]


def token_guide() -> list[str]:
    return [
        _("If your plan has it, open “Aplicativos sob medida” in Nuvemshop's admin, and add one."),
        _("Let it read and edit products and coupons, and read orders."),
        _("Copy its token and your store's id into this form."),
        _("With the app's secret, edits arrive at once. Without it, within 15 minutes."),
    ]


async def exchange_code(store: Connector, headers: Mapping[str, str]) -> dict[str, str]:
    """The lasting keys for the code, which may be pasted with the whole address around it."""
    keys, code = store.keys, store.keys["code"]
    code = httpx2.QueryParams(code.partition("?")[2]).get("code") or code
    host = _TOKEN_HOST if store.url == store.api_url else store.url
    asked = {name: keys[name] for name in ("client_id", "client_secret")}
    reply = await store.request(
        "POST",
        f"{host}/apps/authorize/token",
        json=asked | {"grant_type": "authorization_code", "code": code},
        headers=headers,
    )
    granted = json_of(reply.content)
    if reply.is_server_error or not isinstance(granted, dict):
        raise PlatformError("bad_reply", str(reply.status_code))
    # A refusal comes with status 200 too.
    store_id = granted.get("user_id") or granted.get("store_id")
    if not (store_id and granted.get("access_token")):
        raise PlatformError("bad_code")
    lasting = {"store_id": str(store_id), "access_token": str(granted["access_token"])}
    return lasting | {"client_secret": keys["client_secret"]}
