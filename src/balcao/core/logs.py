"""Logging that keeps users' text and secrets out."""

import logging
import traceback


def configure_logging(level: int) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("balcao").setLevel(level)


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
