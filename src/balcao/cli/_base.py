"""What the commands share."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar
from uuid import UUID

import typer

if TYPE_CHECKING:
    from balcao.accounts.access import Actor
    from balcao.core.runtime import Runtime
    from balcao.core.settings import Settings

T = TypeVar("T")

#: Where the server notes its address in the data folder, for the links that commands give.
ADDRESS_FILE = "address"

app = typer.Typer(
    help="Balcão: a self-hosted AI assistant for online stores.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

StoreOption = Annotated[
    UUID | None, typer.Option("--store", help="The store's id. Optional while there is one store.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)


def read_settings(**defaults: Any) -> Settings:
    """The operator's settings. `defaults` fill those that were left out."""
    from pydantic import ValidationError

    from balcao.core.settings import Settings

    try:
        settings = Settings()
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        fail(f"BALCAO_{str(problem['loc'][0]).upper()}: {cause}")
    unset = {name: defaults[name] for name in defaults.keys() - settings.model_fields_set}
    return settings.model_copy(update=unset)


def settings_beside_server() -> Settings:
    """The operator's settings, whose links lead to the server that last ran on this data."""
    settings = read_settings()
    noted = settings.data_dir / ADDRESS_FILE
    return read_settings(public_url=noted.read_text("utf-8")) if noted.is_file() else settings


def run(
    work: Callable[[Runtime], Awaitable[T]], *, log_level: int = logging.WARNING, **defaults: Any
) -> T:
    """Open the installation and do `work`. `defaults` fill settings that the operator left out."""
    return run_on(read_settings(**defaults), work, log_level=log_level)


def run_on(
    settings: Settings, work: Callable[[Runtime], Awaitable[T]], *, log_level: int = logging.WARNING
) -> T:
    import asyncio

    from balcao.core.heap import loading_for_good

    with loading_for_good():
        from balcao.core.api_errors import in_api_words
        from balcao.core.errors import AppError, StartupError
        from balcao.core.failures import as_outage
        from balcao.core.logs import configure_logging
        from balcao.features import load_features
        from balcao.startup import open_runtime

        load_features()
    configure_logging(log_level)

    async def opened() -> T:
        async with open_runtime(settings) as runtime:
            return await work(runtime)

    try:
        return asyncio.run(opened())
    except AppError as error:
        fail(in_api_words(error).message)
    except StartupError as error:
        fail(str(error))
    except Exception as error:
        if outage := as_outage(error):
            fail(outage.message)
        raise


def run_in_store(store_id: UUID | None, work: Callable[[Actor], Awaitable[T]]) -> T:
    """Do `work` as an administrator of that store, or of the only one."""
    from balcao.accounts.stores import act_as_operator

    async def acting(runtime: Runtime) -> T:
        return await work(await act_as_operator(runtime, store_id))

    return run_on(settings_beside_server(), acting)


def checked(kind: Any, value: object, name: str) -> Any:
    """`value` as the API would accept it for a field of type `kind`."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as invalid:
        fail(f"{name}: {invalid.errors()[0]['msg']}")
