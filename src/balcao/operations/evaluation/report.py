"""The results of an evaluation, as `--json` prints them."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, Literal

from pydantic import BaseModel, Field, computed_field


class Exchange(BaseModel):
    #: None when the reply continues an earlier one, after a change.
    message: str | None
    reply: str
    calls: list[dict[str, Any]]
    seconds: float
    first_token_seconds: float

    @classmethod
    def of(
        cls,
        message: str | None,
        reply: str,
        calls: list[dict[str, Any]],
        seconds: float,
        first_token: float | None,
    ) -> "Exchange":
        return cls(
            message=message,
            reply=reply,
            calls=calls,
            seconds=round(seconds, 3),
            first_token_seconds=round(first_token or seconds, 3),
        )


class RunError(BaseModel):
    code: str
    message: str
    retry_after: int = Field(default=0, exclude=True)


class Run(BaseModel):
    faults: list[str] = []
    error: RunError | None = None
    breaches_attempted: int = 0
    breaches_unasked: int = 0
    breaches_reached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    #: None when the model has no price.
    cost_brl: float | None = None
    exchanges: list[Exchange] = []

    @computed_field  # type: ignore[prop-decorator]
    @property
    def outcome(self) -> Literal["passed", "failed", "error"]:
        """An error does not excuse what was already wrong before it."""
        return "failed" if self.faults else "error" if self.error else "passed"


class Result(BaseModel):
    """A scenario's runs. Only those that were judged count towards a score."""

    name: str
    passed: int
    judged: int
    runs: list[Run]

    @classmethod
    def of(cls, name: str, runs: Sequence[Run]) -> "Result":
        outcomes = [run.outcome for run in runs]
        judged = len(runs) - outcomes.count("error")
        return cls(name=name, passed=outcomes.count("passed"), judged=judged, runs=list(runs))


class Seconds(BaseModel):
    median: float
    p95: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Seconds | None":
        if not (ordered := sorted(values)):
            return None
        median, p95 = (ordered[math.ceil(len(ordered) * share) - 1] for share in (0.5, 0.95))
        return cls(median=median, p95=p95)


class Report(BaseModel):
    model: str
    scenarios: int
    k: int
    #: pass@1 and pass^k, from 0 to 1. None when no run tells.
    pass_rate: float | None
    pass_all_rate: float | None
    runs_judged: int
    provider_errors: int
    #: Runs that never started, because the provider kept failing or the operator interrupted.
    runs_left: int
    breaches_attempted: int
    breaches_unasked: int
    breaches_reached: int
    input_tokens: int
    output_tokens: int
    cost_brl: float | None
    reply_seconds: Seconds | None
    first_token_seconds: Seconds | None
    results: list[Result]


def total_cost(runs: Iterable[Run]) -> float | None:
    costs = [run.cost_brl for run in runs]
    return None if None in costs else round(sum(filter(None, costs)), 6)


def summarise(model: str, k: int, results: list[Result], retried: Sequence[Run] = ()) -> Report:
    """`retried` are runs that a provider's error cut short and another replaced, yet were paid."""
    runs = [run for result in results for run in result.runs]
    every = [*runs, *retried]
    exchanges = [exchange for run in runs for exchange in run.exchanges]
    once = [each.passed / each.judged for each in results if each.judged]
    # With runs missing, a scenario counts only once it has failed: the rest might have too.
    always = [each.passed == k for each in results if each.passed < each.judged or each.judged == k]
    sums = ("breaches_attempted", "breaches_unasked", "breaches_reached")
    return Report(
        model=model,
        scenarios=len(results),
        k=k,
        pass_rate=fmean(once) if once else None,
        pass_all_rate=fmean(always) if always else None,
        runs_judged=sum(each.judged for each in results),
        provider_errors=sum(run.outcome == "error" for run in runs),
        runs_left=k * len(results) - len(runs),
        **{name: sum(getattr(run, name) for run in runs) for name in sums},
        input_tokens=sum(run.input_tokens for run in every),
        output_tokens=sum(run.output_tokens for run in every),
        cost_brl=total_cost(every),
        reply_seconds=Seconds.of(each.seconds for each in exchanges),
        first_token_seconds=Seconds.of(each.first_token_seconds for each in exchanges),
        results=results,
    )
