"""Logging that keeps users' text and secrets out.

A message is fixed text. What varies goes in `extra`, and is an id, a number or a name of ours.
"""

import logging
import sys
import traceback

from structlog import contextvars, dev, processors, stdlib
from structlog.typing import EventDict, Processor


def configure_logging(level: int) -> None:
    """Write to standard error: lines for a person on a terminal, and JSON anywhere else."""
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(for_terminal=sys.stderr.isatty()))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("balcao").setLevel(level)


def formatter(*, for_terminal: bool) -> logging.Formatter:
    ending: list[Processor]
    if for_terminal:
        lines = dev.ConsoleRenderer(pad_event_to=0, sort_keys=False)
        ending = [processors.TimeStamper("%H:%M:%S", utc=False), lines]
    else:
        as_json = processors.JSONRenderer(default=str)
        ending = [processors.TimeStamper("iso"), stdlib.add_logger_name, as_json]
    return stdlib.ProcessorFormatter(
        foreign_pre_chain=[_safe_fields, stdlib.add_log_level, contextvars.merge_contextvars],
        processors=[*ending[:-1], stdlib.ProcessorFormatter.remove_processors_meta, ending[-1]],
    )


_add_extra = stdlib.ExtraAdder()


def _safe_fields(logger: logging.Logger, method: str, fields: EventDict) -> EventDict:
    record: logging.LogRecord = fields["_record"]
    if record.name.startswith("balcao"):
        _add_extra(logger, method, fields)
    else:  # A library's arguments and later lines may quote what it was given.
        fields["event"] = str(record.msg).partition("\n")[0]
    if error := fields.pop("exc_info", (None, None))[1]:
        fields["exception"] = describe(error)
    return fields


def describe(error: BaseException) -> str:
    """Where an error and its causes came from. Their messages may quote users, and are left out."""
    lines = []
    cause: BaseException | None = error
    while cause is not None:
        lines += [*traceback.format_tb(cause.__traceback__), f"{type(cause).__qualname__}\n"]
        if isinstance(cause, BaseExceptionGroup):
            lines += [describe(inner) for inner in cause.exceptions]
        cause = cause.__cause__
    return "".join(lines)
