"""The `balcao` command, run as its own process on the test's database."""

import asyncio
import os
import subprocess
import sys
import uuid
from contextlib import asynccontextmanager

import pytest

from tests.support.programs import eventually


class Commands:
    def __init__(self, data_dir, database_url, logs):
        self.env = os.environ | {"BALCAO_DATA_DIR": str(data_dir)}
        self.env["BALCAO_DATABASE_URL"] = database_url or ""
        self._logs = logs

    async def run(self, *arguments, expect=0, typed=None, **env):
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "balcao", *map(str, arguments)],
            env=self.env | env,
            input=typed,
            capture_output=True,
            text=True,
        )
        assert done.returncode == expect, done.stdout + done.stderr
        return done

    @asynccontextmanager
    async def start(self, *arguments, **env):
        """Run `serve` or `worker` until the block ends. `process.log` is the path of its output."""
        log = self._logs / f"{uuid.uuid4().hex}.log"
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "balcao", *map(str, arguments)),
                env=self.env | env,
                stdout=output,
                stderr=output,
            )
        process.log = log
        try:
            await eventually(
                lambda: "is ready" in log.read_text() or process.returncode is not None
            )
            assert process.returncode is None, log.read_text()
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


@pytest.fixture
def cli(data_dir, database_url, tmp_path):
    return Commands(data_dir, database_url, tmp_path)
