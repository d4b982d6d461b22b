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
