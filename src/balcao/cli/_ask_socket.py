"""Lets a running server answer `balcao ask`, which then loads neither the features nor a model.

The socket is in the data folder and opens only for the server's own user, who can already read
everything there. The server opens with the digest of its settings. The command then sends its
question as a line of JSON, and reads lines with `text`, until one with an `error` or an empty one.
"""

import hashlib
import json
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from pydantic import SecretStr
from pydantic_core import to_json

from balcao.cli._base import fail
from balcao.core.settings import Settings

SOCKET_FILE = "ask.sock"
_GREETING_SECONDS = 10


@dataclass(frozen=True)
class Question:
    text: str
    store_id: UUID | None
    #: Tables are drawn to this width, and with styles only for a terminal.
    columns: int
    for_terminal: bool


def digest_of(settings: Settings) -> str:
    """A server answers only when the command would have run with the very same settings."""
    values = {
        name: value.get_secret_value() if isinstance(value, SecretStr) else value
        for name, value in settings
        if name != "data_dir"
    }
    return hashlib.sha256(to_json(values)).hexdigest()


def ask_server(settings: Settings, question: Question, show: Callable[[str], None]) -> bool:
    """False when no server took the question, in which case nothing was saved."""
    if not hasattr(socket, "AF_UNIX"):
        return False
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as lines:
        try:
            connection.settimeout(_GREETING_SECONDS)
            connection.connect(str(settings.data_dir / SOCKET_FILE))
            if lines.readline().decode().strip() != digest_of(settings):
                return False
            connection.settimeout(None)
            connection.sendall(json.dumps(vars(question), default=str).encode() + b"\n")
        except OSError:
            return False
        if error := _read_reply(lines, show):
            fail(error)
    return True


def _read_reply(lines: Iterable[bytes], show: Callable[[str], None]) -> str | None:
    """Gives the error that ended it, if one did."""
    with suppress(ConnectionResetError, json.JSONDecodeError):
        for line in lines:
            message: dict[str, str] = json.loads(line)
            if "text" not in message:
                return message.get("error")
            show(message["text"])
    return "The server stopped before the reply was finished."
