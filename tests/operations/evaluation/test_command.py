import asyncio
import json
import sys

import pytest

from tests.support.commands import Commands
from tests.support.model_server import Reply
from tests.support.programs import eventually

ONE = "store: {now: 2026-04-23}\nscenarios: [{name: a, turns: {message: quanto, says: 6}}]"


@pytest.fixture
def cli(tmp_path):
    """An operator whose database cannot be opened, and whose folders the test can look into."""
    (tmp_path / "temp").mkdir()
    commands = Commands(tmp_path / "data", f"sqlite:///{tmp_path}/absent/balcao.db", tmp_path)
    commands.env |= {"TMPDIR": str(tmp_path / "temp"), "BALCAO_EMBEDDING": "byok"}
    yield commands
    assert not (tmp_path / "data").exists() and list((tmp_path / "temp").iterdir()) == []


def options(server):
    return "--model", "openai-compatible:scripted", "--base-url", server.url


async def test_builtin_is_scored_with_no_setup(cli):
    only = ("--only", "anotar-fato", "--only", "precos-pedido", "--only", "markup")
    done = await cli.run("eval", "--json", *only, "--skip", "moda-")

    report = json.loads(done.stdout)
    assert (report["model"], report["scenarios"], report["k"]) == ("builtin", 2, 1)
    assert report["results"][1]["passed"] == 1


async def test_a_score_under_the_bar_fails_the_command(cli, provider_server, write):
    provider_server.script("6", "6", "5")

    done = await cli.run(
        "eval", write(ONE), *options(provider_server), "--min-pass-rate", 0.9, expect=3
    )

    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert {"pass@1 66.7%", "pass^3 0.0%", "the reply does not say 6"} <= set(lines)


async def test_the_report_is_printed_whatever_the_locale(cli, provider_server, write):
    path = write(ONE.replace("name: a", "name: preço ✅"))

    done = await cli.run(
        "eval", path, *options(provider_server), "--runs", 1, PYTHONIOENCODING="ascii"
    )

    assert "preço ✅" in done.stdout


async def test_stopping_it_reports_the_runs_made_so_far(cli, provider_server, write):
    provider_server.script("6", hanging := Reply("6", pause_after=0))
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "balcao", "eval", "--json", write(ONE), *options(provider_server)),
        env=cli.env,
        stdout=asyncio.subprocess.PIPE,
    )

    await eventually(lambda: hanging.paused.is_set() or process.returncode is not None)
    process.terminate()
    report = json.loads((await process.communicate())[0])

    assert (process.returncode, report["runs_judged"], report["runs_left"]) == (4, 1, 2)
