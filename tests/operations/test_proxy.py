"""What `deploy/nginx.conf` tells Balcão of a visitor who comes through a TLS proxy."""

from pathlib import Path

import httpx2
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from tests.support.app import serving
from tests.support.cluster.installation import nginx_command
from tests.support.programs import free_port, running


async def test_each_visitor_keeps_their_own_address_and_cannot_choose_another(tmp_path):
    def echo(request):
        return PlainTextResponse(request.headers["x-forwarded-for"])

    port, site = free_port(), (Path(__file__).parents[2] / "deploy/nginx.conf").read_text("utf-8")
    async with serving(Starlette(routes=[Route("/", echo)])) as address:
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
        for replica in ("api1:8000", "api2:8000"):
            site = site.replace(replica, address.removeprefix("http://"))
        with running(nginx_command(tmp_path, site), port=port, log=tmp_path / "nginx.log"):
            async with httpx2.AsyncClient() as proxy:
                claimed_then_seen = {"X-Forwarded-For": "192.0.2.1, 203.0.113.7"}
                reply = await proxy.get(f"http://127.0.0.1:{port}/", headers=claimed_then_seen)

    assert reply.text == "203.0.113.7"
