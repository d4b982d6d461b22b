"""Tells an outage, which passes and which the operator can mend, from a fault of ours."""

import errno
import logging
import os
import sqlite3

from obstore.exceptions import GenericError
from sqlalchemy import exc
from starlette.requests import ClientDisconnect

from balcao.core import metrics
from balcao.core.errors import AppError, Invalid, Unavailable
from balcao.core.i18n import _
from balcao.core.logs import describe

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
#: PostgreSQL's classes for a lost connection, a lack of resources, and a shutdown or start-up.
_SERVER_AWAY = ("08", "53", "57P")


class Outage(Unavailable):
    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code=code)
        self.headers["Retry-After"] = str(RETRY_SECONDS)


class DatabaseUnavailable(Outage):
    def __init__(self) -> None:
        message = _("The database is not answering. Try again in a moment.")
        super().__init__(message, "database_unavailable")


class StorageUnavailable(Outage):
    def __init__(self) -> None:
        message = _("The file storage is not answering. Try again in a moment.")
        super().__init__(message, "storage_unavailable")


class DiskFull(Outage):
    status = 507

    def __init__(self) -> None:
        message = _("The server's disk is full or cannot be written to. Make room and try again.")
        super().__init__(message, "disk_full")


def report(error: BaseException, event: str, **ids: object) -> AppError:
    """Log and count an error that nothing expected, and give what its caller may be told."""
    if isinstance(error, ClientDisconnect):  # No fault of ours, and nobody reads the answer.
        return Invalid("The request was cut off.")
    if isinstance(error, AppError):  # A job's, such as a provider's failure.
        told, detail = error, {"exception": describe(error)}
    elif outage := as_outage(error):
        told, detail = outage, {"cause": type(error).__name__}
    else:
        told = AppError(_("Something went wrong on our side."))
        detail = {"exception": describe(error)}
    metrics.FAILURES.labels(told.code).inc()
    log.error(event, extra={**ids, "code": told.code, **detail})
    return told


def as_outage(error: BaseException | None) -> AppError | None:
    match error:
        case None:
            return None
        case BaseExceptionGroup():
            return next(filter(None, map(as_outage, error.exceptions)), None)
        case OSError() if error.errno in _NO_ROOM:
            return DiskFull()
        case GenericError():  # It keeps only the text of the system's error.
            full = any(os.strerror(number) in str(error) for number in _NO_ROOM)
            return DiskFull() if full else StorageUnavailable()
        case sqlite3.OperationalError():
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                return DiskFull()
            return DatabaseUnavailable() if name.startswith("SQLITE_BUSY") else None
        case exc.TimeoutError() | exc.DBAPIError(connection_invalidated=True):
            return DatabaseUnavailable()
        case Exception() if hasattr(error, "sqlstate"):
            return _postgres_outage(error, error.sqlstate)
    return as_outage(error.__cause__)


def _postgres_outage(error: Exception, state: str | None) -> AppError | None:
    from psycopg import OperationalError  # Already loaded, and slow to import where it is not.

    if state == "53100":
        return DiskFull()
    unanswered = state is None or state.startswith(_SERVER_AWAY)
    return DatabaseUnavailable() if unanswered and isinstance(error, OperationalError) else None
