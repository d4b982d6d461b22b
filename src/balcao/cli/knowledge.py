"""`balcao add`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

import typer

from balcao.cli._base import StoreOption, app, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor

POLL_SECONDS = 0.2


@app.command()
def add(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", show_default=False)],
    store: StoreOption = None,
) -> None:
    """Add documents to the knowledge base, and wait until they can be searched."""
    from balcao.core.errors import AppError
    from balcao.core.i18n import _, default_language
    from balcao.core.jobs.worker import working
    from balcao.knowledge.local_files import add_path

    async def work(actor: Actor) -> bool:
        default_language(actor.store.language)
        added, fine = [], True
        async with working(actor.runtime):
            for path in files:
                try:
                    added.append(await add_path(actor, path))
                except (AppError, OSError) as error:
                    cause = error.strerror if isinstance(error, OSError) else error
                    typer.echo(f"{typer.format_filename(path)}: {cause}", err=True)
                    fine = False
            if any(queued for _id, queued in added):
                typer.echo(_("Reading and indexing…"), err=True)
            for source_id, queued in added:
                fine &= await _report(actor, source_id, queued=queued)
        return fine

    if not run_in_store(store, work):
        raise typer.Exit(1)


async def _report(actor: Actor, source_id: UUID, *, queued: bool) -> bool:
    """Wait for the source, and say how it ended. False when it cannot be searched or reviewed."""
    import asyncio

    from balcao.core.i18n import _, ngettext
    from balcao.knowledge.errors import explain
    from balcao.knowledge.sources import get_source

    while True:
        async with actor.read() as db:
            source = await get_source(db, source_id)
        if source.last_error or source.status not in ("queued", "indexing"):
            break
        await asyncio.sleep(POLL_SECONDS)
    if source.status == "review":
        outcome = _("It has scanned pages. Review and approve their text in the console.")
    elif source.last_error:
        typer.echo(f"{source.name}: {explain(source.last_error)}", err=True)
        return False
    elif queued:
        outcome = ngettext(
            "Ready, with {n} passage.", "Ready, with {n} passages.", source.chunk_count
        )
    else:
        outcome = _("Already in the knowledge base.")
    typer.echo(f"{source.name}: {outcome}")
    return True
