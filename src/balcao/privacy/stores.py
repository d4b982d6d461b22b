"""Deleting a store, with the people and the account that existed only for it."""

from uuid import UUID

from sqlalchemy import Delete, delete, exists, select

from balcao.accounts.access import Actor
from balcao.accounts.models import Account, Store, Token, User
from balcao.accounts.permissions import Permission
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.erasure.models import Receipt
from balcao.erasure.scan import store_tables
from balcao.erasure.service import erase, erasure_transaction


async def delete_store(actor: Actor) -> Receipt:
    """Nothing of the store is kept, so the receipt that this returns is the only copy."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        account = await db.require(Account, actor.store.account_id, lock=True)
        receipt = await erase(db, "store", db.store_id)
        others = select(Store.name).filter_by(account_id=account.id).order_by(Store.created_at)
        next_name = await db.scalar(others.limit(1))
        if next_name or await _owner_can_return(db, account.id):
            account.name = next_name or ""  # An account is named after its first store.
            gone = {"users": await _delete(db, _users_of_no_store(account.id))}
        else:
            gone = {"users": await _delete(db, delete(User).filter_by(account_id=account.id))}
            gone["accounts"] = await _delete(db, delete(Account).filter_by(id=account.id))
        receipt.cleaned |= {place: count for place, count in gone.items() if count}
    return receipt


async def _owner_can_return(db: TenantDb, account_id: UUID) -> bool:
    """Whether an owner holds a token with which to add a store to the empty account."""
    tokens = select(Token).join(User).where(User.account_id == account_id, User.is_owner)
    return any(
        Permission.ADMIN in token.permissions
        and not (token.expires_at and token.expires_at < now())
        for token in await db.scalars(tokens.where(Token.kind == "api", Token.store_id.is_(None)))
    )


def _users_of_no_store(account_id: UUID) -> Delete:
    """Owners stay, and so does anyone who works in another store or is named in its history."""
    mentions = [
        exists().where(key.parent == User.id, table.c.store_id.is_not(None))
        for table in store_tables()
        for key in table.foreign_keys
        if key.column.table is User.__table__
    ]
    strangers = delete(User).where(User.account_id == account_id, ~User.is_owner)
    return strangers.where(*(~mention for mention in mentions))


async def _delete(db: TenantDb, statement: Delete) -> int:
    """Runs outside the store filter, since these rows belong to the account."""
    return (await (await db.connection()).execute(statement)).rowcount
