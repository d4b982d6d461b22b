"""The server's end of the socket that `_ask_socket` describes."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from balcao.accounts.stores import act_as_operator
from balcao.cli._ask_socket import SOCKET_FILE, Question, digest_of
from balcao.core.api_errors import in_api_words
from balcao.core.errors import AppError
from balcao.core.failures import report
from balcao.core.routing import MAX_BODY_BYTES
from balcao.core.runtime import Runtime


@asynccontextmanager
async def answering_commands(runtime: Runtime) -> AsyncIterator[None]:
    """Where no socket can be made, the command goes on answering by itself."""
    path = runtime.settings.data_dir / SOCKET_FILE
    async with AsyncExitStack() as closing:
        if hasattr(socket, "AF_UNIX"):
            with suppress(OSError):
                server = await asyncio.start_unix_server(
                    partial(_serve, runtime), path, limit=MAX_BODY_BYTES, start_serving=False
                )
                closing.callback(server.close)
                closing.callback(_remove, path, path.stat().st_ino)
                path.chmod(0o600)
                await server.start_serving()
        yield


def _remove(path: Path, inode: int) -> None:
    """Unless a later server has put its own socket there."""
    with suppress(OSError):
        if path.stat().st_ino == inode:
            path.unlink()


async def _serve(
    runtime: Runtime, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    def send(**message: str) -> None:
        if not writer.is_closing():
            writer.write(json.dumps(message).encode() + b"\n")

    try:
        writer.write(f"{digest_of(runtime.settings)}\n".encode())
        with suppress(ConnectionError):
            if line := await reader.readline():
                replying = asyncio.create_task(_reply(runtime, line, send))
                replying.add_done_callback(lambda _task: writer.close())
                try:
                    await reader.read(1)  # It ends with the reply, or sooner on Ctrl-C.
                finally:
                    replying.cancel()
                    await asyncio.wait([replying])
    finally:
        writer.close()


async def _reply(runtime: Runtime, line: bytes, send: Callable[..., None]) -> None:
    from balcao.cli._answering import answer

    try:
        question = TypeAdapter(Question).validate_python(json.loads(line))
        actor = await act_as_operator(runtime, question.store_id)
        await answer(actor, question, lambda text: send(text=text))
    except Exception as error:
        told = in_api_words(error) if isinstance(error, AppError) else report(error, "ask failed")
        send(error=told.message)
    else:
        send()
