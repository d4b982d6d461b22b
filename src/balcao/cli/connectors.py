"""`balcao connect`, `sync`, `status` and `disconnect`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import JsonOption, StoreOption, app, checked, fail, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor
    from balcao.connectors.sync.schemas import ConnectionOut

POLL_SECONDS = 0.5
#: Failures in a row after which a command stops waiting. A server goes on trying.
PATIENCE = 3


@app.command()
def connect(
    url: Annotated[str, typer.Argument(help="The store's address, if its platform needs it.")] = "",
    platform: Annotated[str, typer.Option(help="The connector's name.")] = "woocommerce",
    way: Annotated[str, typer.Option(help="Which keys to ask for. Nuvemshop has `code`.")] = "keys",
    store: StoreOption = None,
) -> None:
    """Connect a live store and sync it. Asks for the keys, or reads one a line from a pipe."""
    from balcao.connectors.interface import Addresses
    from balcao.connectors.sync import service
    from balcao.connectors.sync.schemas import ConnectionIn
    from balcao.core.errors import Invalid

    try:
        connector = service.platform_named(platform)
    except Invalid as error:
        fail(str(error))
    ways = {form.name: form.keys for form in connector.forms(Addresses("", ""))}
    if way not in ways:
        fail(f"--way must be one of: {', '.join(ways)}.")
    if not (url or connector.api_url):
        fail(f"Give the store's address, such as {connector.example_url}.")
    keys = {
        name: typer.prompt(label, None if required else "", secret, show_default=False)
        if sys.stdin.isatty()
        else sys.stdin.readline()
        for name, label, secret, required in ways[way]
    }
    new = checked(ConnectionIn, {"platform": platform, "url": url, "keys": keys}, "connect")

    async def work(actor: Actor) -> ConnectionOut:
        await service.connect(actor, new)
        return await _watch(actor)

    _report(run_in_store(store, work))


@app.command()
def sync(
    full: Annotated[bool, typer.Option("--full", help="Read the whole catalogue again.")] = False,
    store: StoreOption = None,
) -> None:
    """Pull what changed on the connected store, and wait for it."""
    from balcao.connectors.sync.service import request_sync

    async def work(actor: Actor) -> ConnectionOut:
        async with actor.write() as db:
            await request_sync(db, full=full)
        return await _watch(actor)

    _report(run_in_store(store, work))


@app.command()
def status(store: StoreOption = None, as_json: JsonOption = False) -> None:
    """Show the store's connection. Exits with 1 while it is failing."""
    from balcao.connectors.sync.service import require_connection
    from balcao.connectors.sync.views import show_connection

    async def work(actor: Actor) -> ConnectionOut:
        async with actor.read() as db:
            return show_connection(await require_connection(db))

    _report(run_in_store(store, work), as_json=as_json)


@app.command()
def disconnect(store: StoreOption = None) -> None:
    """Forget the platform's keys. The data that was synced stays."""
    from balcao.connectors.sync import service

    run_in_store(store, service.disconnect)
    typer.echo("Disconnected.")


async def _watch(actor: Actor) -> ConnectionOut:
    import asyncio

    from balcao.connectors.sync.service import require_connection
    from balcao.connectors.sync.views import show_connection
    from balcao.core.jobs.worker import working

    last = ""
    async with working(actor.runtime):
        while True:
            async with actor.read() as db:
                connection = await require_connection(db)
            shown = show_connection(connection)
            if shown.status == "synced" or connection.failures >= PATIENCE:
                return shown
            if (news := shown.error or shown.progress) and news.message != last:
                typer.echo(last := news.message, err=True)
            await asyncio.sleep(POLL_SECONDS)


def _report(shown: ConnectionOut, *, as_json: bool = False) -> None:
    lines = [f"{shown.title} at {shown.url}: {shown.status}"]
    lines += [f"  {news.message}" for news in (shown.progress, shown.error) if news]
    if shown.synced_at:
        lines.append(f"  Last sync: {shown.synced_at.astimezone():%Y-%m-%d %H:%M %Z}")
    lines.append(f"  Webhooks: {'on' if shown.webhooks else 'off'}")
    lines += [f"  Left out {e.kind} {e.id} ({e.name}): {e.reason}" for e in shown.left_out]
    if sales := shown.sales:
        if sales.next_at:
            due = f"{sales.next_at.astimezone():%Y-%m-%d %H:%M %Z}{' (late)' if sales.late else ''}"
            lines.append(f"  Next start or end of a sale: {due}")
        lines += [f"  Sale {e.promotion} ({e.count}): {e.message}" for e in sales.problems]
    typer.echo(shown.model_dump_json() if as_json else "\n".join(lines))
    if shown.error:
        raise typer.Exit(1)
