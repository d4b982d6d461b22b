"""Turns over real sockets, a real proxy and real processes."""

import asyncio
import signal
from datetime import timedelta
from uuid import UUID

import httpx2
import pytest
from sqlalchemy import update

from balcao.assistant.engine import running
from balcao.assistant.engine.models import ThreadClaim
from balcao.core.models import now
from tests.support.app import Api
from tests.support.catalogue import product
from tests.support.chat import Chat, blocks_of, streamed_text
from tests.support.model_server import Reply
from tests.support.programs import eventually, find_program, free_port
from tests.support.programs import running as program_running

# Only what lets it run unprivileged. Buffering and everything else are nginx's defaults.
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  server { listen 127.0.0.1:%d; location / { proxy_pass %s; } }
}
"""


def client_at(port, api):
    return Api(base_url=f"http://127.0.0.1:{port}/api/v1", headers=api.headers, timeout=120)


@pytest.mark.live
@pytest.mark.only("sqlite")
async def test_the_first_token_and_the_end_never_wait_for_a_write(chat, model_server, monkeypatch):
    monkeypatch.setattr(running, "WRITE_SECONDS", 3600)
    model_server.script(held := Reply("Um dois três.", pause_after=1))

    async with chat.streaming("conte") as events:
        assert (await anext(events))[1]["delta"] == "Um"
        held.release()
        rest = [event async for event in events]

    assert (streamed_text(rest), rest[-1][0]) == (" dois três.", "done")


@pytest.mark.live
@pytest.mark.settings(model_input_usd_per_mtok=2, model_output_usd_per_mtok=10, usd_brl=5)
async def test_a_turn_outlives_its_client_and_is_saved_once(api, chat, model_server):
    model_server.script(slow := Reply("Um dois três.", pause_after=1, usage=(5000, 200)))
    async with chat.streaming("conte") as events:
        assert (await anext(events))[1]["delta"] == "Um"
    assert (await api.call("GET", chat.path))["busy"]

    slow.release()

    async def answered():
        return (await chat.messages())[1:]

    (saved,) = await eventually(answered)
    assert (saved["content"], saved["cost_centavos"]) == ("Um dois três.", 6)
    assert len(model_server.requests) == 1
    await chat.say("de novo")


@pytest.mark.live
async def test_tokens_pass_singly_through_nginx_with_keepalives_between(
    api, chat, model_server, settings, tmp_path, monkeypatch
):
    port, config = free_port(), tmp_path / "nginx.conf"
    config.write_text(NGINX % (port, settings.public_url))
    command = [find_program("nginx"), "-e", "stderr", "-p", tmp_path, "-c", config]
    model_server.script(
        slow := Reply("Um dois.", pause_after=1), silent := Reply("Oi.", pause_after=0)
    )

    with program_running(command, port=port, log=tmp_path / "nginx.log"):
        async with client_at(port, api) as proxied:
            async with Chat(proxied, chat.id).streaming("conte") as events:
                # The model sends no more until the first token has come all the way.
                assert await anext(events) == ("token", {"delta": "Um", "chunk": "Um"})
                slow.release()
                assert [name async for name, _ in events] == ["token", "done"]

            monkeypatch.setattr(running, "KEEPALIVE_SECONDS", 0.05)
            async with Chat(proxied, chat.id).streaming("oi") as events:
                assert await anext(events) == ("comment", ": keepalive")
                silent.release()
                assert streamed_text([event async for event in events]) == "Oi."


async def test_a_slow_turn_keeps_its_claim_and_a_stopped_one_hangs_up(
    api, chat, model_server, monkeypatch
):
    monkeypatch.setattr(running, "LEASE", timedelta(seconds=2))
    model_server.script(slow := Reply("Nunca chega.", pause_after=0))
    turn = asyncio.create_task(chat.say("demore", expect=409))
    await slow.paused.wait()

    async def claim():
        async with api.actor.read() as db:
            return (await db.get(ThreadClaim, (api.actor.store_id, UUID(chat.id)))).held_until

    first = await claim()

    async def renewed():
        return await claim() > first

    await eventually(renewed)
    await api.call("DELETE", chat.path)
    assert "interrompida" in (await turn)["error"]


@pytest.mark.no_worker
async def test_a_crash_frees_the_session_and_a_shutdown_finishes_the_stream(
    api, chat, shop, cli, model_server
):
    await shop.put("products", product("a"))
    cut = Reply(calls=[("propose_prices", {"select": {"all": True}, "percent": -10})])
    model_server.script(cut, "Confirme.", lost := Reply("Perdida.", pause_after=0))
    port = free_port()
    serve = ("serve", "--port", port)
    env = model_server.env | {"BALCAO_EMBEDDING": "byok"}

    async with client_at(port, api) as remote:
        there = Chat(remote, chat.id)
        async with cli.start(*serve, **env) as server:
            proposed = await there.say("baixa 10%")
            doomed = asyncio.create_task(there.say("e agora?"))
            await lost.paused.wait()
            await chat.say("de outra réplica", expect=409)
            server.kill()
            with pytest.raises(httpx2.TransportError):
                await doomed
        async with api.actor.write() as db:
            await db.execute(update(ThreadClaim).values(held_until=now()))  # The lease runs out.

        model_server.script(last := Reply("Até logo.", pause_after=1))
        async with cli.start(*serve, **env) as server, there.streaming("tchau") as events:
            await anext(events)
            server.send_signal(signal.SIGTERM)
            await eventually(lambda: refuses_connections(port))
            last.release()
            assert [name async for name, _ in events][-1] == "done"
            assert await server.wait() == 0

    contents = [message["content"] for message in await chat.messages()]
    assert contents[2:] == ["e agora?", "tchau", "Até logo."]
    change = await shop.read({"id": blocks_of(proposed, "confirm")[0]["change_id"]})
    assert change["status"] == "pending"
    await chat.truncate(proposed["message_id"])
    await shop.do("confirm", change, expect=409)


async def refuses_connections(port):
    try:
        _reader, writer = await asyncio.open_connection("127.0.0.1", port)
    except ConnectionError:
        return True
    writer.close()
    return False
