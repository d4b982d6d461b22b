"""Running jobs in this process."""

from contextlib import AbstractAsyncContextManager

from balcao.core.runtime import Runtime


def working(runtime: Runtime) -> AbstractAsyncContextManager[None]:
    """Run jobs in the background. Those unfinished at the end go back to the queue."""
    if runtime.database.is_sqlite:
        from balcao.core.jobs import sqlite_worker

        return sqlite_worker.working(runtime)
    from balcao.core.jobs import postgres_worker

    return postgres_worker.working(runtime)
