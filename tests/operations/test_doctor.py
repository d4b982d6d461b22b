import uuid
from datetime import timedelta

import pytest

from balcao.operations.demo.jobs import keep_selling
from balcao.operations.doctor import examine
from tests.support.model_server import reporting_code

pytestmark = [pytest.mark.no_worker, pytest.mark.settings(embedding="byok")]


async def concerns(runtime):
    found = {name: finding async for name, finding in examine(runtime)}
    del found["Disk"]  # The test machine's own.
    return {name: finding.level for name, finding in found.items() if finding.level != "ok"}


async def test_each_fault_is_found_and_a_healthy_installation_has_none(api, runtime, model_server):
    model_server.default = reporting_code
    assert await concerns(runtime) == {}

    model_server.rejected_keys.add("operator-key")
    runtime.settings.public_url = "http://loja.example"
    (runtime.settings.data_dir / "files").rename(runtime.settings.data_dir / "moved")
    (runtime.settings.data_dir / "files").write_text("not a folder")
    async with api.actor.write() as db:
        await keep_selling.enqueue(db, uuid.uuid4(), delay=-timedelta(hours=1))

    assert await concerns(runtime) == {
        "File storage": "problem",
        "Jobs": "warning",
        "Language model": "problem",
        "Public address": "warning",
    }


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BALCAO_PUBLIC_URL", "loja.example"),
        ("BALCAO_DATABASE_URL", "postgresql://balcao:zqx@127.0.0.1:zqx/balcao"),
    ],
)
async def test_a_mistyped_address_is_named_and_not_quoted(cli, name, value):
    refused = await cli.run("doctor", expect=1, **{name: value})
    assert refused.stderr.startswith(f"Error: {name}") and "zqx" not in refused.stderr


@pytest.mark.only("sqlite")
async def test_the_command_fails_on_a_problem(cli):
    done = await cli.run("doctor", expect=1, BALCAO_MODEL="gpt", BALCAO_EMBEDDING="byok")
    assert "problem  Language model: BALCAO_MODEL must be" in done.stdout
    assert "ok       Database" in done.stdout
