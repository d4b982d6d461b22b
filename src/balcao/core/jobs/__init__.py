"""Durable jobs: declared with `@job`, and queued in the transaction that needs them.

They run on Procrastinate when the database is PostgreSQL, and on a small runner of our own when
it is SQLite. `policy` holds what the two have in common.
"""

from balcao.core.jobs.declaring import JOBS, Job, Lane, RunAgain, job

__all__ = ["JOBS", "Job", "Lane", "RunAgain", "job"]
