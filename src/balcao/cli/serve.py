"""`balcao serve` and `balcao worker`."""

from __future__ import annotations

import logging
import signal
import socket
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import app, fail, run

if TYPE_CHECKING:
    from balcao.core.runtime import Runtime

SHUTDOWN_SECONDS = 30


@app.command()
def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Make the first store a demo.")] = False,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
) -> None:
    """Serve the API and the console, and run jobs."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        fail(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port.")
    # Accepted connections inherit this; without it each streamed token can wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"

    async def work(runtime: Runtime) -> None:
        import uvicorn

        from balcao.app import create_app
        from balcao.core.runtime import warm_up
        from balcao.core.worker import working

        config = uvicorn.Config(
            create_app(runtime),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        await warm_up(runtime)
        await _welcome(runtime, demo=demo)
        # Uvicorn raises the signal again once it has stopped, which would skip our own clean-up.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)
        async with working(runtime):
            await uvicorn.Server(config).serve([listener])

    run(work, log_level=logging.INFO, public_url=address)


async def _welcome(runtime: Runtime, *, demo: bool) -> None:
    from balcao.identity.stores import create_first_store
    from balcao.identity.users import sign_in_link
    from balcao.widget.storefront import storefront_path

    name = "Loja Demo" if demo else "Minha loja"
    actor = await create_first_store(runtime, name, demo=demo)
    typer.echo(f"Balcão is ready at {runtime.settings.url_for('/')}")
    if actor:
        async with actor.write() as db:
            link = await sign_in_link(db, actor)
            storefront = await storefront_path(db)
        typer.echo(f"Sign in with this link, which works once:\n\n  {link}\n")
        if storefront:
            typer.echo(f"Chat as a shopper at {runtime.settings.url_for(storefront)}\n")
    else:
        typer.echo("Sign in there, or run `balcao sign-in` for a new link.")


@app.command()
def worker() -> None:
    """Run jobs only."""

    async def work(runtime: Runtime) -> None:
        import asyncio

        from balcao.core.runtime import warm_up
        from balcao.core.worker import working

        await warm_up(runtime)
        stopped = asyncio.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
        async with working(runtime):
            typer.echo("The worker is ready.")
            await stopped.wait()

    run(work, log_level=logging.INFO)
