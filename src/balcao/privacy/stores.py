"""Deleting a store, with the people and the account that existed only for it."""

from collections import Counter
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Delete, delete, exists, select

from balcao.accounts.access import Actor
from balcao.accounts.models import Account, Store, Token, User
from balcao.accounts.permissions import Permission
from balcao.core.db import TenantDb
from balcao.core.jobs import job
from balcao.core.models import QueuedJob, now
from balcao.core.runtime import Tenant
from balcao.erasure.jobs import clear_disk
from balcao.erasure.models import Receipt
from balcao.erasure.scan import store_tables
from balcao.erasure.service import Erasure, erasure_transaction, lock_erasures, new_erasure
from balcao.erasure.stores import close_store, count_rows, empty_store, remove_store

#: If the request has not finished the deletion by then, a job does.
_TAKE_OVER = timedelta(minutes=2)


async def start_deletion(actor: Actor) -> Erasure:
    """Close the store. It goes from here on, even if this process dies."""
    actor.require(Permission.ADMIN)
    async with erasure_transaction(actor) as db:
        erasure = new_erasure(db, "store", db.store_id)
        await close_store(erasure)
        await finish_deletion.enqueue(db, db.store_id, delay=_TAKE_OVER)
    return erasure


async def delete_store(actor: Actor) -> Receipt:
    """Nothing of the store is kept, so the receipt that this returns is the only copy."""
    erasure = await start_deletion(actor)
    receipt, held = erasure.receipt, await _rows_held(actor)
    gone = await _remove(actor, actor.store.account_id)
    receipt.cleaned = dict(erasure.counts + Counter(held) + Counter(gone), stores=1)
    receipt.files = [""]
    await clear_disk(actor, receipt)
    receipt.remaining = await _rows_held(actor)
    return receipt


@job("privacy.delete_store", attempts=1000)
async def finish_deletion(tenant: Tenant, store_id: UUID) -> None:
    async with tenant.read() as db:
        account_id = await db.scalar(select(Store.account_id).filter_by(id=store_id))
    if account_id:
        await _remove(tenant, account_id)


async def _rows_held(tenant: Tenant) -> dict[str, int]:
    """Without the jobs that finish the deletion."""
    async with tenant.read() as db:
        return {t: n for t, n in (await count_rows(db)).items() if t != QueuedJob.__tablename__}


async def _remove(tenant: Tenant, account_id: UUID) -> dict[str, int]:
    """Remove a closed store, and count the users and accounts that go with it."""
    await empty_store(tenant)
    async with tenant.write() as db:
        await lock_erasures(db, shared=False)
        account = await db.scalar(
            select(Account).filter_by(id=account_id).with_for_update(key_share=True)
        )
        await remove_store(db)
        others = select(Store.name).filter_by(account_id=account_id).order_by(Store.created_at)
        next_name = await db.scalar(others.limit(1))
        if account and (next_name or await _owner_can_return(db, account_id)):
            account.name = next_name or ""  # An account is named after its first store.
            return {"users": await _delete(db, _users_of_no_store(account_id))}
        return {
            "users": await _delete(db, delete(User).filter_by(account_id=account_id)),
            "accounts": await _delete(db, delete(Account).filter_by(id=account_id)),
        }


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
