"""`balcao mcp`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from balcao.cli._base import StoreOption, app, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor


@app.command("mcp")
def serve_mcp(store: StoreOption = None) -> None:
    """Offer the store's tools to an MCP client, on standard input and output."""

    async def work(actor: Actor) -> None:
        from mcp.server.stdio import stdio_server

        from balcao.mcp.server import server_for

        server = server_for(actor)
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    run_in_store(store, work)
