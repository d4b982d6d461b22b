"""The dependencies with which a route says who may call it."""

from collections.abc import Awaitable, Callable
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from balcao.accounts.access import Actor, Caller, authenticate
from balcao.accounts.permissions import Permission
from balcao.accounts.sessions import check_csrf
from balcao.core.errors import Unauthenticated
from balcao.core.routing import CurrentRuntime
from balcao.core.runtime import Runtime
from balcao.core.throttle import throttle

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]

CSRF_HEADER = "x-csrf-token"


def is_https(runtime: Runtime) -> bool:
    return runtime.settings.public_url.startswith("https://")


def session_cookie(runtime: Runtime) -> str:
    """The cookie's name. Browsers keep other subdomains from setting one with this prefix."""
    return "__Host-balcao_session" if is_https(runtime) else "balcao_session"


async def session_of(request: Request, runtime: Runtime) -> Caller:
    return await authenticate(runtime, request.cookies.get(session_cookie(runtime), ""), "session")


async def _caller(request: Request, runtime: CurrentRuntime, bearer: _Bearer) -> Caller:
    if "authorization" in request.headers:
        caller = await authenticate(runtime, bearer.credentials if bearer else "")
    elif CSRF_HEADER in request.headers:  # A script of the console.
        caller = await session_of(request, runtime)
        check_csrf(caller, request.headers[CSRF_HEADER])
    else:
        raise Unauthenticated("missing authorization header")
    if limit := runtime.settings.rate_limit:
        await throttle(runtime, f"token:{caller.token.id}", limit)
    return caller


AnyCaller = Annotated[Caller, Depends(_caller)]


def _in_token_store(*any_of: Permission) -> Callable[..., Awaitable[Actor]]:
    async def actor(
        caller: AnyCaller,
        x_balcao_store: Annotated[
            UUID | None, Header(description="The store, for a token that reaches several.")
        ] = None,
    ) -> Actor:
        return await caller.needing(*any_of).at(x_balcao_store)

    return actor


def _needing(permission: Permission) -> Callable[..., Awaitable[Caller]]:
    async def check(caller: AnyCaller) -> Caller:
        return caller.needing(permission)

    return check


# The Venddor API acts in the token's store.
ChatUser = Annotated[
    Actor, Depends(_in_token_store(Permission.USE_CHAT, Permission.MANAGE_SETTINGS))
]
Manager = Annotated[Actor, Depends(_in_token_store(Permission.MANAGE_SETTINGS))]
StoreAdmin = Annotated[Actor, Depends(_in_token_store(Permission.ADMIN))]

# The BotoZap API names its store: `actor = await caller.at(customer_id)`.
Reader = Annotated[Caller, Depends(_needing(Permission.AGENTS_READ))]
Writer = Annotated[Caller, Depends(_needing(Permission.AGENTS_WRITE))]
Admin = Annotated[Caller, Depends(_needing(Permission.ADMIN))]
