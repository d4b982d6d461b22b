"""One chat turn as text for a terminal, in the command's process or in a server's."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import StringConstraints, TypeAdapter, ValidationError
from rich import box
from rich.console import Console
from rich.table import Table as DrawnTable
from rich.text import Text

from balcao.accounts.access import Actor
from balcao.assistant.engine.blocks import FoundBlock, Table, split_blocks
from balcao.assistant.engine.plain_cells import as_table, cells
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.schemas import MAX_CONTENT_CHARS, MessageSend, TurnReply
from balcao.cli._ask_socket import Question
from balcao.core.errors import Invalid
from balcao.core.i18n import _, default_language

# A document or a model could otherwise send commands to the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TEXT = TypeAdapter[str](
    Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CONTENT_CHARS)
    ]
)


async def answer(actor: Actor, question: Question, show: Callable[[str], None]) -> None:
    try:
        request = MessageSend(content=_TEXT.validate_python(question.text))
    except ValidationError as invalid:
        raise Invalid(f"TEXT: {invalid.errors()[0]['msg']}") from invalid
    default_language(actor.store.language)
    async with actor.write() as db:
        session = await sessions.create_session(db, actor)
    running = await turns.send_message(actor, session.id, request, may_ask=False)
    try:
        async for name, data in running.events():
            if name == "token" and not data["delta"].lstrip("\n").startswith("```vi:"):
                show(_safe(data["delta"]))
    finally:
        show("\n")
        await running.finish_within(0)  # Ctrl-C does not wait for the model.
    show("".join(f"{line}\n" for line in _ending(actor, question, await running.result())))


def _safe(text: str) -> str:
    return _CONTROLS.sub("", text)


def _ending(actor: Actor, question: Question, reply: TurnReply) -> Iterator[str]:
    for part in split_blocks(reply.content):
        if isinstance(part, str):
            continue
        yield ""
        if table := as_table(part):
            yield _drawn(table, question)
        else:
            yield from map(_safe, _described(actor, part))
    if reply.citations:
        yield "\n" + _("Sources:")
    for citation in reply.citations:
        source = citation.source_name
        if citation.page:
            source = _("{source}, page {page}", source=source, page=citation.page)
        yield _safe(f"  [{citation.number}] {source}")


def _drawn(table: Table, question: Question) -> str:
    def text(value: str) -> Text:
        return Text(_safe(value))

    drawn = DrawnTable(title=text(table.title), title_justify="left", box=box.SIMPLE_HEAD)
    for column in table.columns:
        drawn.add_column(
            text(column.label),
            justify="left" if column.unit == "text" else "right",
            overflow="fold",
        )
    for row in cells(table):
        drawn.add_row(*map(text, row))
    console = Console(width=question.columns, force_terminal=question.for_terminal)
    with console.capture() as captured:
        console.print(drawn)
    return captured.get().removesuffix("\n")


def _described(actor: Actor, block: FoundBlock) -> Iterator[str]:
    if block.name == "choices":
        yield from (f"- {option}" for option in block.data["options"])
        return
    if summary := block.data.get("summary"):
        yield f"» {summary}"
    if block.data["status"] == "pending":
        address = actor.runtime.settings.url_for("/")
        yield "» " + _("Confirm it in the console, at {address}", address=address)
