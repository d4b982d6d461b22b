"""Runs a parser in a child process, so that a hang, crash or runaway costs only its own call."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any
from weakref import WeakKeyDictionary

from balcao.text.documents.errors import Unreadable
from balcao.text.documents.limits import MIB, Limits

_CHILDREN_AT_ONCE = 4
#: The child parses strangers' files, so it gets none of the server's secrets.
_PASSED_ON = ("PATH", "PYTHONPATH", "HOME", "TMPDIR", "TEMP", "LD_LIBRARY_PATH", "SYSTEMROOT")
_slots: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


class ParserInterrupted(Exception):
    """The child could not start, or was stopped from outside. The file may be sound."""


async def run_isolated(task: str, data: bytes, limits: Limits, **arguments: Any) -> Any:
    """The JSON result of `task`, a `module:function` that takes `data` and `arguments`."""
    request = json.dumps({"task": task, "limits": asdict(limits), "arguments": arguments})
    loop = asyncio.get_running_loop()
    async with _slots.setdefault(loop, asyncio.Semaphore(_CHILDREN_AT_ONCE)):
        status, output = await _run_child(request.encode() + b"\n", data, limits.seconds)
    if status != 0:
        raise _failure(status)
    reply = await asyncio.to_thread(json.loads, output)
    if "cause" in reply:
        raise Unreadable(reply["cause"])
    return reply["result"]


async def _run_child(request: bytes, data: bytes, seconds: float) -> tuple[int, bytes]:
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "balcao.text.documents.child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        # Parsers quote the file in their warnings.
        stderr=asyncio.subprocess.DEVNULL,
        env=environment | {"OPENBLAS_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"},
    )
    try:
        async with asyncio.timeout(seconds):
            await _send(child, request, data)
            output, _none = await child.communicate()
    except TimeoutError:
        raise Unreadable("document_too_complex") from None
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.kill()
        status = await child.wait()
    return status, output


async def _send(child: asyncio.subprocess.Process, request: bytes, data: bytes) -> None:
    """A piece at a time, since the pipe would keep a copy of all that it is given."""
    assert child.stdin
    with suppress(ConnectionError):  # The child's status tells why it stopped reading.
        child.stdin.write(request)
        for start in range(0, len(data), MIB):
            child.stdin.write(data[start : start + MIB])
            await child.stdin.drain()
    child.stdin.close()


def _failure(status: int) -> Exception:
    ended_by = signal.Signals(-status).name if status < 0 else None
    # Native parsers abort or trap when they are refused memory.
    if ended_by in ("SIGPROF", "SIGALRM", "SIGABRT", "SIGTRAP", "SIGILL"):
        return Unreadable("document_too_complex")
    if ended_by in ("SIGSEGV", "SIGBUS", "SIGFPE"):
        return Unreadable("corrupt_document")
    return ParserInterrupted(f"The parser's process ended with status {status}")
