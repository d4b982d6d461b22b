"""The processes of one installation, with its database, storage, proxy and scripted provider."""

import asyncio
import json
import logging
import os
import subprocess
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx2
import obstore
from obstore.store import S3Store
from sqlalchemy import NullPool, create_engine

from tests.support.app import Api, serving
from tests.support.cluster.processes import Node, Process
from tests.support.graph import running_graph
from tests.support.model_server import ModelServer
from tests.support.postgres import running_postgres
from tests.support.programs import find_program, free_port, running
from tests.support.s3 import running_s3

_SITE = Path(__file__).parents[3] / "deploy/nginx.conf"
_NGINX = """
daemon off; master_process off; pid nginx.pid;
events { worker_connections 2048; }
http {
  client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  %s
}
"""


def nginx_command(folder, site):
    (config := folder / "nginx.conf").write_text(_NGINX % site, "utf-8")
    return [find_program("nginx"), "-e", "stderr", "-p", folder, "-c", config]


class Cluster:
    def __init__(self, folder, env, model, graph, postgres, closing):
        self.graph = graph
        self.folder, self.env, self.model, self.postgres = folder, env, model, postgres
        self.replicas, self.workers = [], []
        self._closing = closing
        address = env.get("BALCAO_DATABASE_URL") or f"sqlite:///{folder}/data/balcao.db"
        self._engine = create_engine(
            address.replace("postgresql:", "postgresql+psycopg:"),
            poolclass=NullPool,
            connect_args={} if postgres else {"timeout": 60},
        )

    @property
    def nodes(self):
        return [*self.replicas, *self.workers]

    @property
    def url(self):
        return self.env["BALCAO_PUBLIC_URL"]

    def add(self, command, *options):
        """A node that is not started yet. Each has a data folder of its own, unless on SQLite."""
        name = f"{command}-{len(self.nodes)}"
        own = {"BALCAO_DATA_DIR": str(self.folder / name)} if self.postgres else {}
        node = Node(command, self.env | own, self.folder / f"{name}.log", *options)
        (self.replicas if command == "serve" else self.workers).append(node)
        self._closing.push_async_callback(node.kill)
        return node

    async def start(self):
        """Start, at the same moment, every node that is not running."""
        await asyncio.gather(*(node.start() for node in self.nodes))

    async def command(self, *arguments):
        process = Process(arguments, self.env, self.folder / f"{uuid.uuid4().hex}.out")
        process.launch()
        assert await process.exit_code() == 0, process.log.read_text()
        return process.log.read_text()

    def client(self, token, url):
        api = Api(
            base_url=f"{url}/api/v1",
            headers={"Authorization": f"Bearer {token}"},
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=0),
            timeout=180,
            trust_env=False,
        )
        api.token = token
        self._closing.push_async_callback(api.aclose)
        return api

    async def new_store(self, name="Loja"):
        """An administrator's client, by the front door. The store embeds at `model`."""
        made = json.loads(await self.command("store", "create", name, "--json"))
        api = self.client(made["token"], self.url)
        api.actor = SimpleNamespace(store_id=uuid.UUID(made["customer_id"]))
        await self.model.give_key(api, "embedding")
        return api

    def at(self, replica, api):
        """`api`'s client, straight to one replica."""
        direct = self.client(api.token, replica.url)
        direct.actor = api.actor
        return direct

    def execute(self, statement):
        """Run a statement on the database, past the product, and give any rows."""
        with self._engine.begin() as connection:
            result = connection.execute(statement)
            return result.all() if result.returns_rows else None

    def stored_bytes(self):
        """All that the installation keeps, by place."""
        kept = {log.name: log.read_bytes() for log in self.folder.glob("*.log")}
        for path in self.folder.glob("*/**/*"):
            if path.is_file():
                kept[str(path.relative_to(self.folder))] = path.read_bytes()
        if self.postgres:
            dump = [find_program("pg_dump"), self.env["BALCAO_DATABASE_URL"]]
            kept["pg_dump"] = subprocess.run(dump, capture_output=True, check=True).stdout
            bucket = self._bucket()
            for entry in obstore.list(bucket).collect():
                kept[entry["path"]] = bytes(obstore.get(bucket, entry["path"]).bytes())
        return kept

    def _bucket(self):
        names = ("endpoint", "region", "access_key_id", "secret_access_key")
        config = {name: self.env[f"AWS_{name.upper()}"] for name in names}
        return S3Store.from_url(
            self.env["BALCAO_STORAGE_URL"], config=config, client_options={"allow_http": True}
        )


@asynccontextmanager
async def _provided(folder, settings, postgres=None):
    async with AsyncExitStack() as closing:
        model = ModelServer()
        model.url = await closing.enter_async_context(serving(model.app)) + "/v1"
        closing.callback(model.release_all)
        graph = await closing.enter_async_context(running_graph())
        env = {name: text for name, text in os.environ.items() if not name.startswith("BALCAO_")}
        env |= {
            "BALCAO_DATA_DIR": str(folder / "data"),
            "BALCAO_MODEL": "openai-compatible:scripted",
            "BALCAO_MODEL_BASE_URL": model.url,
            "BALCAO_WHATSAPP_API_URL": graph.url,
            "BALCAO_BURST_SECONDS": "0.5",
            "BALCAO_EMBEDDING": "byok",
            "BALCAO_ALLOW_PRIVATE_URLS": "true",
            "BALCAO_JOB_LEASE_SECONDS": "4",
        }
        yield Cluster(folder, env | settings, model, graph, postgres, closing)


@asynccontextmanager
async def one_machine(folder, *, workers=1, **settings):
    """A server and its workers on SQLite and a folder. Call `start()`."""
    async with _provided(folder, settings) as cluster:
        server = cluster.add("serve")
        cluster.env["BALCAO_PUBLIC_URL"] = server.url
        for _ in range(workers):
            cluster.add("worker")
        yield cluster


@asynccontextmanager
async def several_machines(folder, s3, *, serve_options=(), **settings):
    """Two replicas and two workers on an empty PostgreSQL and S3, behind `deploy/nginx.conf`."""
    port = free_port()
    with running_postgres() as postgres:
        settings |= s3 | {
            "BALCAO_DATABASE_URL": f"{postgres.url}/postgres",
            "BALCAO_STORAGE_URL": f"s3://balcao/{uuid.uuid4().hex}",
            "BALCAO_SECRET_KEY": uuid.uuid4().hex,
            "BALCAO_PUBLIC_URL": f"http://127.0.0.1:{port}",
        }
        async with _provided(folder, settings, postgres) as cluster:
            site = _SITE.read_text("utf-8").replace("listen 80;", f"listen 127.0.0.1:{port};")
            for name in ("api1", "api2"):
                replica = cluster.add("serve", *serve_options)
                site = site.replace(f"{name}:8000", f"127.0.0.1:{replica.port}")
                cluster.add("worker")
            with running(nginx_command(folder, site), port=port, log=folder / "nginx.log"):
                yield cluster


@asynccontextmanager
async def scratch_cluster(database, *, workers=1, **settings):
    """Either kind, started, in a folder that is removed afterwards. `workers` is for SQLite."""
    logging.getLogger("uvicorn").setLevel(logging.CRITICAL)  # The provider's callers get killed.
    async with AsyncExitStack() as closing:
        folder, files = (Path(closing.enter_context(TemporaryDirectory())) for _ in range(2))
        if database == "sqlite":
            opening = one_machine(folder, workers=workers, **settings)
        else:
            opening = several_machines(folder, closing.enter_context(running_s3(files)), **settings)
        cluster = await closing.enter_async_context(opening)
        await cluster.start()
        yield cluster
