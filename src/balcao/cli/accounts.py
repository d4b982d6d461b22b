"""`balcao store`, `balcao token` and `balcao sign-in`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Literal
from uuid import UUID

import typer

from balcao.cli._base import JsonOption, StoreOption, app, checked, fail, run, run_in_store

if TYPE_CHECKING:
    from balcao.accounts.access import Actor
    from balcao.core.runtime import Runtime

store_app = typer.Typer(help="Manage stores.", no_args_is_help=True)
token_app = typer.Typer(help="Manage API tokens.", no_args_is_help=True)
app.add_typer(store_app, name="store")
app.add_typer(token_app, name="token")


def _show(fields: dict[str, object], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(fields, default=str))
    else:
        typer.echo("\n".join(f"{name}: {value}" for name, value in fields.items()))


@store_app.command("create")
def create_store(
    name: str,
    account: Annotated[UUID | None, typer.Option(help="Add it to this account.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Create a store, and print an administrator's token for it."""
    from balcao.accounts import stores, users
    from balcao.core.api_shapes import Name

    name = checked(Name, name, "NAME")

    async def work(runtime: Runtime) -> dict[str, object]:
        actor = await stores.create_store(runtime, name, account_id=account)
        async with actor.write() as db:
            _, secret = await users.issue_token(
                db, actor.user, actor.permissions, store_id=actor.store_id
            )
        return {"account_id": actor.user.account_id, "customer_id": actor.store_id, "token": secret}

    _show(run(work), as_json)


@token_app.command("create")
def create_token(
    user: Annotated[str, typer.Option(help="The user's e-mail. A new one adds a user.")],
    store: StoreOption = None,
    role: Annotated[Literal["admin", "member"], typer.Option()] = "member",
    whole_account: Annotated[
        bool,
        typer.Option(
            "--whole-account",
            help="Make the user an owner, with a token that reaches and creates every store.",
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Create an API token, pinned to a store."""
    from balcao.accounts import users
    from balcao.accounts.permissions import ROLE_PERMISSIONS
    from balcao.accounts.schemas import Email

    email = checked(Email, user, "--user")
    if whole_account and role != "admin":
        fail("--whole-account needs --role admin.")

    async def work(actor: Actor) -> dict[str, object]:
        async with actor.write() as db:
            person, _membership = await users.add_user(db, actor, email, role)
            person.is_owner |= whole_account
            pin = None if whole_account else actor.store_id
            _, secret = await users.issue_token(db, person, ROLE_PERMISSIONS[role], store_id=pin)
        return {"token": secret, "user_id": person.id}

    _show(run_in_store(store, work), as_json)


@app.command("sign-in")
def sign_in(
    store: StoreOption = None,
    user: Annotated[
        str | None, typer.Option(help="The user's e-mail. The account's owner when left out.")
    ] = None,
) -> None:
    """Print a link that signs in to the console, once."""
    from balcao.accounts import users
    from balcao.accounts.schemas import Email

    email = user and checked(Email, user, "--user")

    async def work(actor: Actor) -> str:
        async with actor.write() as db:
            person = await users.find_user(db, actor, email)
            return await users.issue_link(db, actor.runtime, person)

    typer.echo(run_in_store(store, work))
