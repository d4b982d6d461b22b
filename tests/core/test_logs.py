import json
import logging
import sys

import pytest
from structlog.contextvars import bound_contextvars

from balcao.core.logs import formatter

SECRET = "a user's words"


def line(name, message, *arguments, for_terminal=False, **extra):
    try:
        raise ValueError(SECRET)
    except ValueError:
        record = logging.getLogger(name).makeRecord(
            name, logging.ERROR, "", 0, message, arguments, sys.exc_info(), extra=extra
        )
    with bound_contextvars(request_id="abc"):
        return formatter(for_terminal=for_terminal).format(record)


def test_a_record_is_one_line_of_json_with_its_request_and_frames():
    written = line("balcao.core", "request failed", status=500)
    event = json.loads(written)

    assert "\n" not in written and SECRET not in written
    assert (event["event"], event["level"], event["logger"]) == (
        "request failed",
        "error",
        "balcao.core",
    )
    assert (event["request_id"], event["status"]) == ("abc", 500)
    assert "test_logs.py" in event["exception"] and "ValueError" in event["exception"]


def test_a_terminal_gets_lines_to_read():
    first, *frames = line("balcao.core", "request failed", for_terminal=True).splitlines()
    assert "request failed" in first and "{" not in first
    assert frames[-1] == "ValueError"


@pytest.mark.parametrize("for_terminal", [False, True])
def test_a_library_cannot_quote_what_it_was_given(for_terminal):
    message = f"Bad header %s\nfuture: {SECRET}"
    written = line("asyncio", message, SECRET, for_terminal=for_terminal, body=SECRET)
    assert "Bad header" in written and SECRET not in written
