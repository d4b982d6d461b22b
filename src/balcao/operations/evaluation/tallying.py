"""What every run records: its errors, its timings and what its model used."""

import time
from typing import Any

from sqlalchemy import select

from balcao.assistant.engine.running import Running
from balcao.core.errors import AppError
from balcao.core.runtime import Tenant
from balcao.llm.errors import explain
from balcao.llm.models import DailyUsage
from balcao.operations.evaluation.report import Run, RunError

#: A turn that ends so is the model's failure. Any other error says nothing about the model.
_MODEL_FAULTS = {
    "max_steps": "the model kept calling tools and never answered",
    "provider_bad_reply": "the model's answer was empty, endless or malformed",
    "provider_refused": "the model declined to answer",
}


def note_error(run: Run, error: AppError) -> None:
    if error.code in _MODEL_FAULTS:
        run.faults.append(_MODEL_FAULTS[error.code])
    else:
        run.error = RunError(
            code=error.code,
            message=explain(error.code) or error.message,
            retry_after=int(error.headers.get("Retry-After", 0)),
        )


async def first_token_time(running: Running[Any], started: float) -> float | None:
    """Waits for the turn to end. Gives the seconds from `started` to its first words."""
    first_token = None
    try:
        async for name, _data in running.events():
            if name == "token" and first_token is None:
                first_token = time.perf_counter() - started
    finally:
        await running.finish_within(0)
    return first_token


async def count_usage(run: Run, tenant: Tenant, purpose: str) -> None:
    async with tenant.read() as db:
        usage = (await db.scalars(select(DailyUsage).filter_by(purpose=purpose))).all()
    run.input_tokens = sum(day.input_tokens for day in usage)
    run.output_tokens = sum(day.output_tokens for day in usage)
    if not any(day.unpriced_tokens for day in usage):
        run.cost_brl = sum(day.cost_micros for day in usage) / 1_000_000
