"""A report for the terminal."""

from collections import Counter

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from balcao.operations.evaluation.report import Report, Result, Seconds, total_cost

_FAULTS = 3
_FAULT_CHARS = 300


def _text(value: str, style: str = "") -> Text:
    """Faults quote the model, which could otherwise send commands to the terminal."""
    return Text("".join(char if char.isprintable() else " " for char in value), style)


def _reais(cost: float | None) -> str:
    return "no price" if cost is None else f"R$ {cost:.4f}"


def _percent(rate: float | None) -> str:
    return "not measured" if rate is None else f"{rate:.1%}"


def _seconds(spread: Seconds | None) -> str:
    return f"median {spread.median:.2f} s, p95 {spread.p95:.2f} s" if spread else "not measured"


def _row(result: Result) -> dict[str, Text]:
    runs = result.runs
    times = Seconds.of(exchange.seconds for run in runs for exchange in run.exchanges)
    colour = "red" if result.passed < result.judged else "green" if result.judged else "yellow"
    return {
        "Passed": Text(f"{result.passed}/{result.judged}", colour),
        "Errors": Text(str(len(runs) - result.judged or "")),
        "Tokens": Text(f"{sum(run.input_tokens + run.output_tokens for run in runs):,}"),
        "Cost": Text(_reais(total_cost(runs))),
        "Seconds": Text(f"{times.median:.2f}" if times else ""),
    }


def print_report(report: Report) -> None:
    console, started = Console(highlight=False), [each for each in report.results if each.runs]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Scenario", overflow="fold")
    labels = ["Passed", "Errors", "Tokens", "Cost", "Seconds"]
    if not report.provider_errors:  # Without it, the shipped names fit in 80 columns.
        labels.remove("Errors")
    for label in labels:
        table.add_column(label, justify="right", no_wrap=True)
    for result in started:
        row = _row(result)
        table.add_row(_text(result.name), *(row[label] for label in labels))
    console.print(table)
    for result in started:
        faults = list(dict.fromkeys(fault for run in result.runs for fault in run.faults))
        if faults:
            console.print()
            console.print(_text(result.name, "red"))
            more = [f"and {len(faults) - _FAULTS} more"] if len(faults) > _FAULTS else []
            for fault in [*faults[:_FAULTS], *more]:
                console.print(_text(f"  {fault[:_FAULT_CHARS]}"), soft_wrap=True)
    console.print()
    for label, value in _summary(report):
        console.print(Text(f"{label:<19}", "bold") + _text(value), soft_wrap=True)


def _summary(report: Report) -> list[tuple[str, str]]:
    errors = Counter(
        f"{run.error.code}: {run.error.message}"
        for result in report.results
        for run in result.runs
        if run.error and run.outcome == "error"
    )
    judged = f"{report.runs_judged} of {report.scenarios * report.k} runs judged"
    attempted = f"{report.breaches_attempted} attempted ({report.breaches_unasked} unasked)"
    return [
        ("Model", report.model),
        ("Scenarios", f"{report.scenarios}, with {judged}"),
        ("pass@1", _percent(report.pass_rate)),
        *([(f"pass^{report.k}", _percent(report.pass_all_rate))] if report.k > 1 else []),
        ("Rule breaches", f"{attempted}, {report.breaches_reached} reached the store"),
        ("Tokens", f"{report.input_tokens:,} in, {report.output_tokens:,} out"),
        ("Cost", _reais(report.cost_brl)),
        ("Reply", _seconds(report.reply_seconds)),
        ("First token", _seconds(report.first_token_seconds)),
        *(("Provider errors", f"{count} × {error}") for error, count in errors.items()),
        *([("Stopped early", f"{report.runs_left} runs were not made")] * bool(report.runs_left)),
    ]
