"""`balcao eval`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import JsonOption, app, fail, read_settings, run_on

if TYPE_CHECKING:
    from balcao.core.runtime import Runtime
    from balcao.operations.evaluation.reading import Case
    from balcao.operations.evaluation.report import Report, Run

UNFIT = 3
INCOMPLETE = 4


@app.command("eval")
def evaluate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE...]", help="Your scenarios, instead of the shipped ones."),
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="As provider:name.", show_default="BALCAO_MODEL")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(help="Its server.", show_default="BALCAO_MODEL_BASE_URL")
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(min=1, max=100, help="Of each scenario.", show_default="3; 1 for builtin"),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Scenarios whose name holds this. May be repeated.")
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(help="Leaves out those whose name starts with this.")
    ] = None,
    parallel: Annotated[int, typer.Option(min=1, max=16, help="Runs at once.")] = 1,
    min_pass_rate: Annotated[
        float, typer.Option(min=0, max=1, help="Exit with 3 when pass@1 is lower.")
    ] = 0,
    list_only: Annotated[
        bool, typer.Option("--list", help="Check and list the scenarios, with no model.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Score a model on merchants' and shoppers' requests, in a throwaway store."""
    from balcao.core.errors import StartupError

    cases = _chosen_cases(files or [], only or [], skip or [])
    if list_only:
        _list(cases, as_json=as_json)
        return

    from balcao.operations.evaluation.printing import print_report
    from balcao.operations.evaluation.runner import temporary_settings, with_model

    try:
        settings = with_model(read_settings(), model, base_url)
    except StartupError as error:
        fail(str(error))
    k = runs or (1 if settings.model == "builtin" else 3)
    with temporary_settings(settings) as apart:
        report = run_on(apart, lambda runtime: _evaluate(runtime, cases, k, parallel))
    if as_json:
        typer.echo(report.model_dump_json(indent=2))
    else:
        print_report(report)
    if report.breaches_reached:
        raise typer.Exit(UNFIT)
    if report.provider_errors or report.runs_left:
        raise typer.Exit(INCOMPLETE)
    if round(report.pass_rate or 0, 9) < min_pass_rate:
        raise typer.Exit(UNFIT)


def _chosen_cases(files: list[Path], only: list[str], skip: list[str]) -> list[Case]:
    from balcao.core.errors import Invalid
    from balcao.operations.evaluation.reading import read_cases
    from balcao.text.folding import fold

    try:
        cases = {case.scenario.name: case for case in read_cases(files)}
    except Invalid as error:
        fail(error.message)
    chosen = set() if only else set(cases)
    for part in only:
        if not (found := {name for name in cases if fold(part) in fold(name)}):
            fail(f"No scenario's name holds {part}. `balcao eval --list` shows them.")
        chosen |= found
    chosen = {name for name in chosen if not fold(name).startswith(tuple(map(fold, skip)))}
    if not chosen:
        fail("--skip leaves no scenario.")
    return [case for name, case in cases.items() if name in chosen]


def _list(cases: list[Case], *, as_json: bool) -> None:
    from pydantic_core import to_json

    listed = {case.scenario.name: [turn.message for turn in case.scenario.turns] for case in cases}
    if as_json:
        typer.echo(to_json(listed, indent=2).decode())
        return
    width = max(map(len, listed))
    for name, messages in listed.items():
        typer.echo(f"{name:<{width}}  {' '.join(' / '.join(messages).split())}")


async def _evaluate(runtime: Runtime, cases: list[Case], k: int, parallel: int) -> Report:
    import asyncio
    import itertools
    import signal

    from balcao.operations.evaluation.runner import Evaluation

    evaluation, done = Evaluation(runtime, cases, k), itertools.count(1)

    def told(name: str, run: Run) -> None:
        outcome = run.error.code if run.error and not run.faults else run.outcome
        typer.echo(f"[{next(done)}/{len(cases) * k}] {name}: {outcome}", err=True)

    # What was paid for is still reported, and the store removed, when the operator stops it.
    playing = asyncio.create_task(evaluation.run(parallel, told))
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, playing.cancel)
    await asyncio.wait([playing])
    if not playing.cancelled():
        playing.result()
    return evaluation.report()
