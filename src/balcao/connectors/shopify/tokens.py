"""The access token, which an app's id and secret are exchanged for, and which lasts a day."""

from datetime import datetime, timedelta

import httpx2

from balcao.connectors.interface import Connector, PlatformError
from balcao.connectors.interface.values import Json, asked_wait, json_of, readable, text
from balcao.core.models import now

#: A token is replaced this long before it expires.
MARGIN = timedelta(minutes=5)


async def access_token(store: Connector, *, anew: bool = False) -> str:
    renew_at = store.keys.get("renew_at")
    if anew or not renew_at or datetime.fromisoformat(renew_at) <= now():
        app = {name: store.keys[name] for name in ("client_id", "client_secret")}
        reply = await store.request(
            "POST",
            f"{store.url}/admin/oauth/access_token",
            cost=0,
            data=app | {"grant_type": "client_credentials"},
        )
        if reply.status_code == 400:  # Its reason may come as JSON or as a page.
            is_absent = any(
                why in reply.text for why in ("app_not_installed", "shop_not_permitted")
            )
            raise PlatformError("not_installed" if is_absent else "bad_keys")
        if not reply.is_success:
            raise failure(reply)
        if not isinstance(grant := json_of(reply.content), dict):
            raise PlatformError("no_api")
        await store.save_keys({**store.keys, **readable(_keys, grant)})
    return store.keys["access_token"]


def _keys(grant: Json) -> dict[str, str]:
    token, lifetime = grant["access_token"], timedelta(seconds=grant["expires_in"])
    if not (token.isascii() and token.isprintable()):
        raise ValueError
    return {"access_token": token, "renew_at": (now() + lifetime - MARGIN).isoformat()}


def failure(reply: httpx2.Response) -> PlatformError:
    """What a status other than 200 means, at the token's address or at the API's."""
    if reply.has_redirect_location:
        return PlatformError("redirected", text("/".join(reply.headers["location"].split("/")[:3])))
    match reply.status_code:
        case 401:
            return PlatformError("bad_keys")
        case 402:
            return PlatformError("unpaid")
        case 404:
            return PlatformError("no_api")
        case 429:
            return PlatformError("rate_limited", retry_after=asked_wait(reply))
        case status:
            return PlatformError("bad_reply", str(status), retry_after=asked_wait(reply))
