"""A running installation, and API clients for its stores."""

import asyncio
import logging
import socket
from contextlib import asynccontextmanager, nullcontext

import httpx2
import pytest
import uvicorn

from balcao.accounts import stores, users
from balcao.accounts.access import authenticate
from balcao.accounts.permissions import ROLE_PERMISSIONS
from balcao.app import create_app
from balcao.core.jobs.worker import working
from balcao.core.logs import formatter
from balcao.core.settings import Settings
from balcao.startup import open_runtime
from tests.support.jobs import bringing_forward, owed_jobs
from tests.support.programs import eventually


def pytest_configure(config):
    config.addinivalue_line("markers", "settings(**values): override the installation's settings")
    config.addinivalue_line("markers", "no_worker: jobs wait until the test runs `working(...)`")
    config.addinivalue_line("markers", "logs_errors: the test makes a job or request fail")
    config.addinivalue_line("markers", "live: serve on a real socket, for streams and browsers")


class Api(httpx2.AsyncClient):
    """A client with one token. Paths are relative to `/api/v1`."""

    actor = None
    token = None

    @property
    def store_id(self):
        return str(self.actor.store_id)

    async def call(self, method, path, *, expect=None, **options):
        """The reply's JSON, after checking that its status is `expect`, or any success."""
        reply = await self.request(method, path, **options)
        wanted = reply.status_code == expect if expect else reply.is_success
        assert wanted, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    async def ai(self, method, path, *, expect=None, **fields):
        """Call a BotoZap `/ai` route for this store, and unwrap its `data` or `error`."""
        fields = {"customer_id": self.store_id, **fields}
        where = "params" if method == "GET" else "json"
        body = await self.call(method, f"/ai{path}", expect=expect, **{where: fields})
        return body and body.get("data", body.get("error"))


class Installation:
    def __init__(self, runtime, transport=None):
        self.runtime = runtime
        self._transport = transport

    def client(self, token=None):
        api = Api(
            base_url=self.runtime.settings.url_for("/api/v1"),
            headers={"Authorization": f"Bearer {token}"} if token else {},
            transport=self._transport,
            timeout=120,
        )
        api.token = token
        self.runtime.closing.push_async_callback(api.aclose)
        return api

    async def _sign_in(self, actor, user, permissions):
        async with actor.write() as db:
            _, token = await users.issue_token(db, user, permissions, store_id=actor.store_id)
        api = self.client(token)
        caller = await authenticate(self.runtime, token)
        # In a task of its own, so that the store's language does not become the test's.
        api.actor = await asyncio.create_task(caller.at(None))
        return api

    async def new_store(self, name="Loja", **options):
        """An administrator's client for a new store, in a new account unless one is named."""
        actor = await stores.create_store(self.runtime, name, **options)
        return await self._sign_in(actor, actor.user, actor.permissions)

    async def new_user(self, api, role="member", *, email="colega@example.com", permissions=None):
        """A client for another user of `api`'s store."""
        async with api.actor.write() as db:
            user, _ = await users.add_user(db, api.actor, email, role)
        return await self._sign_in(api.actor, user, permissions or ROLE_PERMISSIONS[role])

    async def settle(self):
        """Wait until no job is running or due."""

        async def idle():
            async with self.runtime.database.read_all() as db:
                return await db.scalar(owed_jobs(db.is_sqlite).limit(1)) is None

        await eventually(idle)

    async def run_delayed_jobs(self, name):
        """Run the waiting jobs called `name` as though their time had come."""
        await self.settle()  # One that is running may be about to wait.
        async with self.runtime.database.write_all() as db:
            await db.execute(bringing_forward(db.is_sqlite, name))
        self.runtime.database.jobs_queued.set()
        await self.settle()


@pytest.fixture
def settings(request, data_dir, database_url):
    """Change it with `@pytest.mark.settings(...)`, or by assignment for what is read at use."""
    overrides = {}
    for marker in reversed(list(request.node.iter_markers("settings"))):
        overrides |= marker.kwargs
    return Settings(data_dir=data_dir, database_url=database_url, **overrides)


@pytest.fixture
async def runtime(request, settings):
    errors = _Errors(logging.ERROR)
    logging.getLogger("balcao").addHandler(errors)
    async with open_runtime(settings) as opened:
        if request.node.get_closest_marker("no_worker"):
            yield opened
        else:
            async with working(opened):
                yield opened
    logging.getLogger("balcao").removeHandler(errors)
    assert not errors.seen or request.node.get_closest_marker("logs_errors"), errors.seen[0]


@pytest.fixture
def caplog(caplog):
    """`caplog.text` is what a server would write: a line of JSON for each record."""
    caplog.handler.setFormatter(formatter(for_terminal=False))
    return caplog


class _Errors(logging.Handler):
    def __init__(self, level):
        super().__init__(level)
        self.seen = []

    def emit(self, record):
        self.seen.append(formatter(for_terminal=True).format(record))


@asynccontextmanager
async def serving(app):
    """Serve an ASGI application on a loopback port, and give its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    server.capture_signals = nullcontext
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        await task


@pytest.fixture
async def balcao(request, runtime):
    """The installation. Calls reach it in process, or through a socket in a `live` test."""
    app = create_app(runtime)
    if request.node.get_closest_marker("live"):
        async with serving(app) as address:
            runtime.settings.public_url = address
            yield Installation(runtime)
    else:
        yield Installation(runtime, httpx2.ASGITransport(app))


@pytest.fixture
async def api(balcao):
    """An administrator of one store."""
    return await balcao.new_store("Loja A")


@pytest.fixture
async def stranger(balcao):
    """An administrator of another account's store."""
    return await balcao.new_store("Loja B")


@pytest.fixture
async def member(balcao, api):
    """A member of `api`'s store, who is no administrator and lacks `manage_settings`."""
    return await balcao.new_user(api)
