"""Playing every scenario several times, on an installation that is thrown away."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from balcao.core.errors import StartupError
from balcao.core.models import clock_at
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings
from balcao.llm.language import load_libraries
from balcao.llm.targets import installation_target
from balcao.operations.evaluation.reading import Case
from balcao.operations.evaluation.report import Report, Result, Run, summarise
from balcao.operations.evaluation.staging import set_stage
from balcao.operations.evaluation.trial import play

#: The least wait before each new try of a run, when the provider is only busy.
RETRY_SECONDS = (5, 20)
MAX_WAIT_SECONDS = 60
_BUSY = ("provider_rate_limited", "provider_unavailable", "provider_stream_broken")
#: After this many errors in a row, the remaining runs would only repeat them.
GIVE_UP_AFTER = 3


def with_model(settings: Settings, model: str | None, base_url: str | None) -> Settings:
    """The operator's key, address and prices go only with their own server and model."""
    configured = settings.model not in ("builtin", "none")
    changes: dict[str, object] = {"model": model or settings.model}
    provider = (model or settings.model).partition(":")[0]
    if configured and model not in (None, settings.model):
        changes |= {"model_input_usd_per_mtok": None, "model_output_usd_per_mtok": None}
    moved = base_url not in (None, settings.model_base_url)
    if configured and (moved or provider != settings.model.partition(":")[0]):
        if provider in ("openai", "anthropic", "google"):
            raise StartupError(
                f"The key in BALCAO_MODEL_API_KEY is for {settings.model}, and is not sent to "
                "another server. Set BALCAO_MODEL and its key for this command instead."
            )
        changes |= {"model_api_key": None, "model_base_url": None}
    chosen = settings.model_copy(
        update=changes | ({"model_base_url": base_url} if base_url else {})
    )
    if chosen.model == "none":
        raise StartupError("There is no model to score. Name one with --model.")
    if installation_target(chosen) is None and base_url:
        raise StartupError("--base-url needs a model, such as --model openai-compatible:NAME.")
    return chosen


@contextmanager
def temporary_settings(settings: Settings) -> Iterator[Settings]:
    """The same model, with a database, files and a secret key that last as long as the block."""
    with TemporaryDirectory(prefix="balcao-eval-") as folder:
        apart = {"database_url": None, "storage_url": None, "secret_key": None}
        yield settings.model_copy(update={**apart, "data_dir": Path(folder), "embedding": "local"})


class Evaluation:
    def __init__(self, runtime: Runtime, cases: Sequence[Case], k: int) -> None:
        self._runtime, self._cases, self._k = runtime, cases, k
        self._runs: dict[str, list[Run]] = {case.scenario.name: [] for case in cases}
        self._retried: list[Run] = []
        self._errors_in_a_row = 0

    async def run(self, at_once: int = 1, told: Callable[[str, Run], object] | None = None) -> None:
        """Every scenario gets its first run before any gets a second."""
        for case in self._cases:  # A faulty history should not cost half an evaluation.
            if case.store.history:
                bare = replace(case, store=case.store.model_copy(update={"documents": []}))
                with clock_at(case.now):
                    await set_stage(self._runtime, bare)
        if target := installation_target(self._runtime.settings):
            await load_libraries([target])  # Or the first reply's time would include it.
        waiting = iter([*self._cases] * self._k)

        async def work() -> None:
            while self._errors_in_a_row < GIVE_UP_AFTER and (case := next(waiting, None)):
                run = await self._play(case)
                self._errors_in_a_row = self._errors_in_a_row + 1 if run.error else 0
                self._runs[case.scenario.name].append(run)
                if told:
                    told(case.scenario.name, run)

        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(at_once):
                    group.create_task(work())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _play(self, case: Case) -> Run:
        run = await play(self._runtime, case)
        for seconds in RETRY_SECONDS:
            if run.faults or not run.error or run.error.code not in _BUSY:
                break
            self._retried.append(run)
            await asyncio.sleep(min(max(seconds, run.error.retry_after), MAX_WAIT_SECONDS))
            run = await play(self._runtime, case)
        return run

    def report(self) -> Report:
        """Of the runs that have ended so far."""
        results = [Result.of(name, runs) for name, runs in self._runs.items()]
        return summarise(self._runtime.settings.model, self._k, results, self._retried)
