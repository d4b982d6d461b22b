"""One `balcao` command as a process of its own, which can be killed and started again."""

import json
import multiprocessing
import os
import signal
import sys

import httpx2
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.programs import eventually, free_port

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, f"{__package__}.preload"])


def _run(arguments, env, log, fresh):
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    if fresh:
        os.execve(sys.executable, [sys.executable, "-m", "balcao", *arguments], env)
    from balcao.cli import main

    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    main()


class Process:
    """Forked with Balcão's modules loaded and nothing opened, or with `fresh` a new interpreter."""

    def __init__(self, arguments, env, log, *, fresh=False):
        self.arguments, self.env, self.log, self.fresh = arguments, env, log, fresh
        self._process = None
        log.touch()

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process is not None and self._process.is_alive()

    def launch(self):
        arguments = list(map(str, self.arguments))
        self._process = _forks.Process(
            target=_run, args=(arguments, self.env, self.log, self.fresh)
        )
        self._process.start()

    def calls_from(self, port):
        return any(each.laddr.port == port for each in psutil.Process(self.pid).net_connections())

    def send(self, number):
        if self.alive:
            os.kill(self.pid, number)

    async def exit_code(self):
        await eventually(lambda: not self.alive)
        return self._process and self._process.exitcode

    async def stop(self, number=signal.SIGTERM):
        self.send(number)
        return await self.exit_code()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    def events(self):
        """The JSON lines of every run so far."""
        lines = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if line.startswith("{")]


class Node(Process):
    """`balcao serve`, which has a `url`, or `balcao worker`."""

    def __init__(self, command, env, log, *options):
        self._metrics_port, self.port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        where = ["--port", self.port] if command == "serve" else []
        super().__init__(
            [command, *where, "--metrics-port", self._metrics_port, *options], env, log
        )

    async def start(self):
        if self.alive:
            return
        before = self.log.stat().st_size
        self.launch()

        def said():
            with self.log.open("rb") as output:
                output.seek(before)
                return output.read().decode()

        await eventually(lambda: "is ready" in said() or not self.alive, patience=240)
        assert self.alive, said()

    async def scrape(self):
        async with httpx2.AsyncClient(timeout=60, trust_env=False, verify=False) as client:
            return (await client.get(f"http://127.0.0.1:{self._metrics_port}/metrics")).text

    async def metric(self, sample_name, **labels):
        """The sum of the samples that have these labels."""
        return sum(
            sample.value
            for family in text_string_to_metric_families(await self.scrape())
            for sample in family.samples
            if sample.name == sample_name and labels.items() <= sample.labels.items()
        )
