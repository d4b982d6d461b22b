"""The stand-in's two addresses: one that grants tokens, and the GraphQL API."""

import secrets
import time
from datetime import timedelta
from inspect import isawaitable

import graphql
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from balcao.core.models import now
from tests.support.shopify.mutations import SCOPES, Mutations, UserError
from tests.support.shopify.queries import query_root
from tests.support.shopify.schema import VERSION, by_logarithm, checked, points, schema

MOST_POINTS = 1000
TOKEN_SECONDS = 86399


class Server:
    def __init__(self, store):
        self.store, self.mutations = store, Mutations(store)
        #: By token, when it expires.
        self.tokens = {}
        self.bucket, self.restore_rate, self.weigh = 1_000_000.0, 1_000_000.0, by_logarithm
        #: The points that all requests have cost, and the next requests to throttle regardless.
        self.spent = self.to_throttle = 0
        #: For each request that had mutations, their names.
        self.mutated = []
        self._used, self._at = 0, time.monotonic()
        self.app = Starlette(
            routes=[
                Route("/admin/oauth/access_token", self._grant, methods=["POST"]),
                Route(f"/admin/api/{VERSION}/graphql.json", self._graphql, methods=["POST"]),
            ]
        )

    async def _grant(self, request):
        store, given = self.store, dict(await request.form())
        if given != store.keys | {"grant_type": "client_credentials"}:
            return HTMLResponse("<title>400 - Oauth error invalid_request</title>", 400)
        if not store.installed:
            return HTMLResponse("<title>400 - Oauth error app_not_installed</title>", 400)
        token = f"shpat_{secrets.token_hex(16)}"
        self.tokens[token] = now() + timedelta(seconds=TOKEN_SECONDS)
        scope = ",".join(store.granted())
        return JSONResponse({"access_token": token, "scope": scope, "expires_in": TOKEN_SECONDS})

    def _available(self):
        moment = time.monotonic()
        self._used = max(0, self._used - (moment - self._at) * self.restore_rate)
        self._at = moment
        return int(self.bucket - self._used)

    def _reply(self, body, requested, actual=None):
        status = {
            "maximumAvailable": self.bucket,
            "currentlyAvailable": self._available(),
            "restoreRate": self.restore_rate,
        }
        cost = {
            "requestedQueryCost": requested,
            "actualQueryCost": actual,
            "throttleStatus": status,
        }
        return JSONResponse(body | {"extensions": {"cost": cost}})

    async def _graphql(self, request):
        expires_at = self.tokens.get(request.headers.get("x-shopify-access-token"))
        if not expires_at or expires_at <= now():
            return JSONResponse({"errors": "[API] Invalid API key or access token"}, 401)
        if self.store.unpaid:
            return JSONResponse({"errors": "Unavailable Shop"}, 402)
        sent = await request.json()
        (document, errors), variables = checked(sent["query"]), sent.get("variables") or {}
        assert not errors, errors
        requested = points(document, variables, self.weigh)
        if requested > MOST_POINTS:
            details = {"code": "MAX_COST_EXCEEDED", "cost": requested, "maxCost": MOST_POINTS}
            return JSONResponse({"errors": [{"message": "Too dear", "extensions": details}]})
        if self.to_throttle or requested > self._available():
            self.to_throttle = max(0, self.to_throttle - 1)
            self.store.throttled += 1
            error = {"message": "Throttled", "extensions": {"code": "THROTTLED"}}
            return self._reply({"errors": [error]}, requested)
        if document.definitions[0].operation == graphql.OperationType.MUTATION:
            self.mutated.append([])
            root = _Run(self, request)
        else:
            root = query_root(self.store)
        result = graphql.execute(schema(), document, root, variable_values=variables)
        result = await result if isawaitable(result) else result
        actual = points(document, variables, self.weigh, result.data or {})
        self._available()
        self._used, self.spent = self._used + actual, self.spent + actual
        return getattr(root, "instead", None) or self._reply(result.formatted, requested, actual)


class _Run:
    """One request's mutations. The hooks run around each, so a request can fail half way."""

    def __init__(self, server, request):
        self._server, self._request, self.instead = server, request, None

    def __getattr__(self, name):
        store, mutate = self._server.store, getattr(self._server.mutations, name)

        async def run(hook):
            if hook and name in SCOPES:
                self.instead = await hook()
                if await self._request.is_disconnected():
                    self.instead = Response(status_code=499)

        async def resolve(info, **arguments):
            if name in SCOPES:
                store.require(name, SCOPES[name])
            if not self.instead:
                await run(store.before_write)
            if self.instead:
                return None
            self._server.mutated[-1].append(name)
            try:
                payload = mutate(info, **arguments) | {"userErrors": []}
            except UserError as error:
                payload = error.payload
            await run(store.after_write)
            return payload

        return resolve
