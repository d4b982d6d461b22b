"""`balcao ask`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Annotated

import typer

from balcao.cli._base import StoreOption, app, checked, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor
    from balcao.assistant.engine.blocks import FoundBlock
    from balcao.assistant.merchant.schemas import MessageSend, TurnReply

# A document or a model could otherwise send commands to the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@app.command()
def ask(
    text: Annotated[str, typer.Argument(help="A question or a request.")], store: StoreOption = None
) -> None:
    """Ask the assistant, and stream its reply."""
    from pydantic import StringConstraints

    from balcao.assistant.merchant.schemas import MAX_CONTENT_CHARS, MessageSend

    bounds = StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CONTENT_CHARS)
    request = MessageSend(content=checked(Annotated[str, bounds], text, "TEXT"))

    run_in_store(store, lambda actor: _ask(actor, request))


async def _ask(actor: Actor, request: MessageSend) -> None:
    from balcao.assistant.merchant import sessions, turns
    from balcao.core.i18n import default_language

    default_language(actor.store.language)
    async with actor.write() as db:
        session = await sessions.create_session(db, actor)
    running = await turns.send_message(actor, session.id, request)
    try:
        async for name, data in running.events():
            if name == "token" and not data["delta"].lstrip("\n").startswith("```vi:"):
                _print(data["delta"], end="")
    finally:
        _print()
        await running.finish_within(0)  # Ctrl-C does not wait for the model.
    _finish(actor, await running.result())


def _print(text: str = "", end: str = "\n") -> None:
    print(_CONTROLS.sub("", text), end=end, flush=True)


def _finish(actor: Actor, reply: TurnReply) -> None:
    from balcao.assistant.engine.blocks import split_blocks
    from balcao.core.i18n import _

    for part in split_blocks(reply.content):
        if not isinstance(part, str):
            _print()
            _print_block(actor, part)
    if reply.citations:
        _print("\n" + _("Sources:"))
    for citation in reply.citations:
        source = citation.source_name
        if citation.page:
            source = _("{source}, page {page}", source=source, page=citation.page)
        _print(f"  [{citation.number}] {source}")


def _print_block(actor: Actor, block: FoundBlock) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from balcao.assistant.engine.plain_cells import as_table, cells
    from balcao.core.i18n import _

    def text(value: str) -> Text:
        return Text(_CONTROLS.sub("", value))

    if table := as_table(block):
        drawn = Table(title=text(table.title), title_justify="left", box=box.SIMPLE_HEAD)
        for column in table.columns:
            drawn.add_column(
                text(column.label),
                justify="left" if column.unit == "text" else "right",
                overflow="fold",
            )
        for row in cells(table):
            drawn.add_row(*map(text, row))
        Console().print(drawn)
        return
    if block.name == "choices":
        _print("\n".join(f"- {option}" for option in block.data["options"]))
        return
    if summary := block.data.get("summary"):
        _print(f"» {summary}")
    if block.data["status"] == "pending":
        address = actor.runtime.settings.url_for("/")
        _print("» " + _("Confirm it in the console, at {address}", address=address))
