"""`balcao ask`."""

import shutil
import sys
from typing import Annotated

import typer

from balcao.cli._base import StoreOption, app, run_in_store, settings_beside_server


@app.command()
def ask(
    text: Annotated[str, typer.Argument(help="A question or a request.")], store: StoreOption = None
) -> None:
    """Ask the assistant, and stream its reply."""
    from balcao.cli._ask_socket import Question, ask_server

    question = Question(text, store, shutil.get_terminal_size().columns, sys.stdout.isatty())
    if not ask_server(settings_beside_server(), question, _show):
        from balcao.cli._answering import answer

        run_in_store(store, lambda actor: answer(actor, question, _show))


def _show(text: str) -> None:
    print(text, end="", flush=True)
