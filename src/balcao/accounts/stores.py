"""Creating and changing stores."""

import uuid
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor, Caller
from balcao.accounts.models import Account, Membership, Store, User
from balcao.accounts.permissions import ROLE_PERMISSIONS
from balcao.accounts.schemas import StoreChanges
from balcao.core.db import Db, TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _
from balcao.core.runtime import Runtime
from balcao.core.signals import Signal

#: Sent in the transaction that creates the store.
store_created: Signal[[TenantDb, Actor]] = Signal()


async def get_store(db: TenantDb) -> Store:
    return await db.require(Store, db.store_id)


async def create_store(
    runtime: Runtime,
    name: str,
    *,
    account_id: UUID | None = None,
    owner: User | None = None,
    external_customer_id: str | None = None,
    demo: bool = False,
) -> Actor:
    """Add a store, and act in it as its administrator."""
    async with runtime.database.write(uuid.uuid4()) as db:
        return await _create(runtime, db, name, account_id, owner, external_customer_id, demo)


async def create_first_store(runtime: Runtime, name: str, *, demo: bool) -> Actor | None:
    """Like `create_store`, but None when the installation has an account already."""
    async with runtime.database.write(uuid.uuid4()) as db:
        await Db.lock(db, "first store")
        if await db.scalar(select(Account.id).limit(1)):
            return None
        return await _create(runtime, db, name, None, None, None, demo)


async def _create(
    runtime: Runtime,
    db: TenantDb,
    name: str,
    account_id: UUID | None,
    user: User | None,
    external_id: str | None,
    demo: bool,
) -> Actor:
    if user:
        account_id = user.account_id
    if account_id:
        account = await db.require(Account, account_id, missing=_("Account not found."))
    else:
        account = await db.create(Account(name=name))
    await _claim_external_id(db, account.id, external_id)
    store = await db.create(
        Store(
            id=db.store_id,
            account_id=account.id,
            name=name,
            external_customer_id=external_id,
            demo=demo,
        )
    )
    if user is None:
        # In an account that exists, the new administrator must not reach the other stores.
        user = await db.create(User(account_id=account.id, name="Admin", is_owner=not account_id))
        db.add(Membership(store_id=store.id, user_id=user.id, role="admin"))
    actor = Actor(runtime, store.id, store, user, ROLE_PERMISSIONS["admin"])
    await store_created.send(db, actor)
    return actor


async def update_store(db: TenantDb, changes: StoreChanges) -> Store:
    store = await db.require(Store, db.store_id, lock=True)
    if "external_customer_id" in changes.model_fields_set:
        await _claim_external_id(db, store.account_id, changes.external_customer_id)
        store.external_customer_id = changes.external_customer_id
    for name, value in changes.model_dump(exclude_none=True).items():
        setattr(store, name, value)
    await db.flush()
    return store


async def _claim_external_id(db: TenantDb, account_id: UUID, external_id: str | None) -> None:
    if external_id is None:
        return
    await db.require(Account, account_id, lock=True)
    taken = select(Store.id).filter_by(account_id=account_id, external_customer_id=external_id)
    if await db.scalar(taken.where(Store.id != db.store_id)):
        raise Conflict(_("Another store of this account has that external_customer_id."))


async def act_as_operator(runtime: Runtime, store_id: UUID | None) -> Actor:
    """The first administrator of that store, or of the only one, for the command line."""
    async with runtime.database.read_all() as db:
        if store_id:
            store = await db.require(Store, store_id, missing=_("Store not found."))
        else:
            stores = (await db.scalars(select(Store).order_by(Store.created_at).limit(20))).all()
            if not stores:
                raise Invalid("There is no store yet. Run `balcao serve` or `balcao store create`.")
            if len(stores) > 1:
                listing = "".join(f"\n  {each.id}  {each.name}" for each in stores)
                raise Invalid(f"There are several stores. Name one with --store:{listing}")
            store = stores[0]
        admins = select(Membership.user_id).filter_by(store_id=store.id, role="admin")
        user = await db.scalar(
            select(User)
            .where(User.account_id == store.account_id, User.is_owner | User.id.in_(admins))
            .order_by(User.is_owner, User.created_at)
        )
    assert user, "every account keeps its owner"
    return Actor(runtime, store.id, store, user, ROLE_PERMISSIONS["admin"])


async def stores_within_reach(db: Db, caller: Caller) -> list[Store]:
    return list(await db.scalars(caller.stores()))
