"""`balcao backup`, `balcao restore` and `balcao doctor`."""

from pathlib import Path
from typing import Annotated

import typer

from balcao.cli._base import app, fail, run


@app.command()
def backup(
    file: Annotated[
        Path | None, typer.Argument(help="The zip to write.", show_default="balcao-DATE-TIME.zip")
    ] = None,
) -> None:
    """Save the database, stored files and secret key. The server may keep running."""
    from balcao.core.models import now
    from balcao.operations.backup import back_up

    target = file or Path(f"balcao-{now():%Y%m%d-%H%M%S}.zip")
    try:
        saved = run(lambda runtime: back_up(runtime, target))
    except OSError as error:
        fail(f"Cannot write {target}: {error.strerror}")
    typer.echo(f"Saved {target} (stores: {saved.stores}, files: {saved.files}).")
    typer.echo("It holds the secret key and the stores' data: keep it private.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Load a backup into an empty installation, on SQLite or PostgreSQL."""
    from balcao.operations import backup

    loaded = run(lambda runtime: backup.restore(runtime, file))
    typer.echo(f"Restored {file} (stores: {loaded.stores}, files: {loaded.files}).")


@app.command()
def doctor() -> None:
    """Check the database, storage, jobs and models. Exits with 1 when there is a problem."""
    from balcao.core.runtime import Runtime
    from balcao.operations.doctor import examine

    colours = {"ok": "green", "warning": "yellow", "problem": "red"}

    async def report(runtime: Runtime) -> bool:
        healthy = True
        async for name, (level, text) in examine(runtime):
            typer.echo(f"{typer.style(f'{level:8}', fg=colours[level])} {name}: {text}")
            healthy &= level != "problem"
        return healthy

    if not run(report):
        raise typer.Exit(1)
