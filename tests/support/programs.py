"""Finding and running the real programs that some tests need."""

import asyncio
import atexit
import inspect
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

# Below the ports that Linux, macOS and Windows give to outgoing connections and to `bind(0)`.
_PORTS = iter(range(20_000, 32_768))


def find_program(name):
    """The program's path. Skips the test when it is not installed."""
    elsewhere = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    path = os.pathsep.join([os.environ["PATH"], *map(str, elsewhere)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


def free_port():
    """A TCP port that stays free until its server starts, and while that server restarts.

    This process holds the UDP port of the same number, which keeps parallel test runs off it.
    """
    for port in _PORTS:
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            claim.close()
        else:
            atexit.register(claim.close)
            return port
    raise RuntimeError("No port is free.")


@contextmanager
def running(command, *, port, log, **options):
    """Run a server for the length of the block, which starts once `port` takes connections."""
    with open(log, "wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, **options)
    try:
        deadline = time.monotonic() + 120
        while not _listening(port):
            assert process.poll() is None and time.monotonic() < deadline, Path(log).read_text()
            time.sleep(0.05)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def eventually(check, *, patience=120):
    """The first true value that `check`, plain or async, returns."""
    async with asyncio.timeout(patience):
        while True:
            value = check()
            if value := (await value if inspect.isawaitable(value) else value):
                return value
            await asyncio.sleep(0.02)
