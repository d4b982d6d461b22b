"""The CPU time of a server's warm start, and of `balcao ask` beside that server.

    python -m benchmarks.start_up [--beside FOLDER]

With --beside, the version in that source folder takes turns with this one. An `ask` is charged
for what the server spends meanwhile, too. It needs Linux.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx2

from tests.support.programs import free_port, running

COMMAND = [sys.executable, "-m", "balcao"]
SALES, DOCUMENTS = "quanto vendi ontem?", "qual é o prazo de troca?"


def cpu_seconds_of(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def ready_server(env):
    port, log = free_port(), f"{env['BALCAO_DATA_DIR']}.log"
    command = [*COMMAND, "serve", "--demo", "--port", str(port)]
    with running(command, port=port, log=log, env=env) as server:
        httpx2.get(f"http://127.0.0.1:{port}/readyz", timeout=300).raise_for_status()
        yield server


def ask(env, question):
    return subprocess.check_output([*COMMAND, "ask", question], env=env, text=True)


def install(env):
    with ready_server(env):
        while "[1]" not in ask(env, DOCUMENTS):  # Until the demo's documents are indexed.
            time.sleep(2)


def measure(env):
    with ready_server(env) as server:

        def cost_of(question):
            def spent():
                commands = resource.getrusage(resource.RUSAGE_CHILDREN)
                return commands.ru_utime + commands.ru_stime + cpu_seconds_of(server)

            before = spent()
            ask(env, question)
            return spent() - before

        yield "a warm start, until ready", cpu_seconds_of(server)
        yield "the server's first ask, of documents", cost_of(DOCUMENTS)
        yield "an ask of documents", cost_of(DOCUMENTS)
        yield "an ask of sales", cost_of(SALES)


def main(sources, runs, folder):
    versions = [
        os.environ | {"PYTHONPATH": source, "BALCAO_DATA_DIR": f"{folder}/{number}"}
        for number, source in enumerate(sources)
    ]
    for env in versions:
        install(env)
    times = defaultdict(lambda: defaultdict(list))
    for _run in range(runs):
        for number, env in enumerate(versions):
            for name, seconds in measure(env):
                times[name][number].append(seconds)
    for name, taken in times.items():
        ours, *others = map(median, taken.values())
        beside = (f"beside {other:.2f}, a ratio of {ours / other:.2f}" for other in others)
        print(f"{name:38}{ours:6.2f} CPU s", *beside)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", nargs="*", default=[], metavar="FOLDER")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main([str(Path(__file__).parents[1] / "src"), *options.beside], options.runs, scratch)
