"""`balcao serve` and `balcao worker`."""

from __future__ import annotations

import logging
import os
import signal
import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import ADDRESS_FILE, app, fail, run
from balcao.core.open_files import allow_many_open_files

if TYPE_CHECKING:
    from balcao.core.runtime import Runtime

SHUTDOWN_SECONDS = 30
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

MetricsPort = Annotated[
    int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics on this port.")
]
MetricsHost = Annotated[str, typer.Option(help="The address that serves the metrics.")]


@app.command()
def serve(
    demo: Annotated[bool, typer.Option("--demo", help="Make the first store a demo.")] = False,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    stop_delay: Annotated[
        int, typer.Option(min=0, help="Seconds to keep serving after SIGTERM, with /readyz at 503.")
    ] = 0,
    metrics_port: MetricsPort = None,
    metrics_host: MetricsHost = "127.0.0.1",
) -> None:
    """Serve the API and the console, and run jobs."""
    allow_many_open_files()
    listener = _bind(host, port)
    shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"

    async def work(runtime: Runtime) -> None:
        from balcao.core.heap import loading_for_good

        with loading_for_good():
            import uvicorn

            from balcao.app import create_app
            from balcao.cli._ask_server import answering_commands
            from balcao.core.jobs.worker import working

            application = create_app(runtime, stopping=lambda: server.should_exit)
        config = uvicorn.Config(
            application,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_lame_duck=stop_delay,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        server: uvicorn.Server = uvicorn.Server(config)
        await _prepare(runtime, metrics_host, metrics_port)
        # Uvicorn raises the signal again once it has stopped, which would skip our own clean-up.
        for stop in STOP_SIGNALS:
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        listener.listen()
        with suppress(OSError):  # Replicas may have no data folder, and a full disk still serves.
            _note_address(runtime)
        await _welcome(runtime, demo=demo)
        async with working(runtime), answering_commands(runtime):
            await server.serve([listener])

    run(work, log_level=logging.INFO, public_url=address)


def _note_address(runtime: Runtime) -> None:
    partial = runtime.settings.data_dir / f"{ADDRESS_FILE}.new"
    partial.write_text(runtime.settings.public_url, "utf-8")
    partial.replace(partial.with_name(ADDRESS_FILE))


def _bind(host: str, port: int) -> socket.socket:
    """Until it listens it refuses connections, so a proxy passes over a starting replica."""
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    # On Windows this would let two servers share the port.
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
    # Accepted connections inherit this; without it each streamed token can wait for an ACK.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        bound.bind((host, port))
    except OSError as error:
        fail(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port.")
    return bound


async def _prepare(runtime: Runtime, metrics_host: str, metrics_port: int | None) -> None:
    from balcao.core.monitoring import serve_metrics
    from balcao.core.runtime import warm_up

    if metrics_port:
        serve_metrics(runtime, metrics_host, metrics_port)
    await warm_up(runtime)


async def _welcome(runtime: Runtime, *, demo: bool) -> None:
    from balcao.accounts.stores import create_first_store
    from balcao.accounts.users import sign_in_link
    from balcao.channels.widget.storefront import storefront_path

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
def worker(metrics_port: MetricsPort = None, metrics_host: MetricsHost = "127.0.0.1") -> None:
    """Run jobs only."""

    async def work(runtime: Runtime) -> None:
        import asyncio

        from balcao.core.jobs.worker import working

        await _prepare(runtime, metrics_host, metrics_port)
        stopped = asyncio.Event()
        for stop in STOP_SIGNALS:
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
        async with working(runtime):
            typer.echo("The worker is ready.")
            await stopped.wait()

    run(work, log_level=logging.INFO)
