"""`balcao ask` beside a running server."""

import asyncio
import stat

import pytest
from sqlalchemy import select

from balcao.assistant.engine.models import ThreadClaim
from balcao.cli._ask_server import answering_commands
from balcao.cli._ask_socket import SOCKET_FILE, Question, ask_server
from tests.support.catalogue import product
from tests.support.model_server import Reply
from tests.support.programs import eventually

pytestmark = pytest.mark.only("sqlite")


async def test_the_server_answers_only_a_command_with_its_own_settings(
    cli, data_dir, shop, model_server
):
    await shop.put("products", product("a", 129_990, name="Cadeira"))
    model_server.script(Reply(calls=[("find_products", {})]), "É esta.", Reply(status=401))
    env = model_server.env | {"PYTHONPROFILEIMPORTTIME": "1"}

    async with cli.start("serve", "--port", 0, **model_server.env) as server:
        answered = await cli.run("ask", "o que tenho?", **env)
        refused = await cli.run("ask", "oi", expect=1, **env)
        with_no_model = await cli.run("ask", "quanto vendi hoje?", BALCAO_MODEL="builtin")
        server.terminate()
        await server.wait()

    assert answered.stdout.startswith("É esta.\n") and "R$ 1.299,90" in answered.stdout
    assert "chave" in refused.stderr
    assert "balcao.core.settings" in answered.stderr and "sqlalchemy" not in answered.stderr
    assert "modo básico" in with_no_model.stdout and len(model_server.requests) == 3
    assert not (data_dir / SOCKET_FILE).exists()


async def test_a_command_that_goes_away_ends_its_turn(api, runtime, model_server):
    def interrupt(_text):
        raise InterruptedError

    model_server.script(Reply("Uma resposta longa.", pause_after=1))
    question = Question("oi", None, 80, False)
    async with answering_commands(runtime):
        mode = (runtime.settings.data_dir / SOCKET_FILE).stat().st_mode
        with pytest.raises(InterruptedError):
            await asyncio.to_thread(ask_server, runtime.settings, question, interrupt)

        async def is_over():
            async with api.actor.read() as db:
                return await db.scalar(select(ThreadClaim.token)) is None

        await eventually(is_over, patience=30)

    assert stat.S_IMODE(mode) == 0o600
    assert not await asyncio.to_thread(ask_server, runtime.settings, question, interrupt)
