from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts import stores, users
from balcao.accounts.auth import Admin, AnyCaller, Reader
from balcao.accounts.permissions import Permission
from balcao.accounts.schemas import (
    Me,
    NewToken,
    RoleChange,
    StoreChanges,
    StoreOut,
    TokenCreate,
    TokenOut,
    UserCreate,
    UserOut,
)
from balcao.core.api_shapes import Data, ForCustomer, Page, PageQuery
from balcao.core.routing import botozap_router

router = botozap_router("", tag="Accounts")


@router.get("/me")
async def get_me(caller: AnyCaller) -> Data[Me]:
    pin = caller.token.store_id
    held = (await caller.at(pin)).permissions if pin else caller.permissions
    me = Me(
        account_id=caller.user.account_id,
        scopes=sorted(held),
        user_id=caller.user.id,
        customer_id=caller.token.store_id,
    )
    return Data(data=me)


@router.get("/customers")
async def list_customers(caller: Reader, at: Annotated[PageQuery, Query()]) -> Page[StoreOut]:
    """The stores that this token reaches."""
    async with caller.runtime.database.read_all() as db:
        return await Page[StoreOut].fetch(db, caller.stores(), at)


@router.get("/customers/{id}")
async def get_customer(caller: Reader, id: UUID) -> Data[StoreOut]:
    return Data(data=StoreOut.model_validate((await caller.at(id)).store))


@router.patch("/customers/{id}")
async def update_customer(caller: AnyCaller, id: UUID, body: StoreChanges) -> Data[StoreOut]:
    """Rename a store, or set its time zone, language or chat switch."""
    actor = await caller.needing(Permission.MANAGE_SETTINGS).at(id)
    async with actor.write() as db:
        return Data(data=StoreOut.model_validate(await stores.update_store(db, body)))


@router.get("/users")
async def list_users(caller: Admin, customer_id: UUID) -> Data[list[UserOut]]:
    actor = await caller.at(customer_id)
    async with actor.read() as db:
        return Data(data=await users.list_users(db, actor))


@router.post("/users", status_code=201)
async def add_user(caller: Admin, body: UserCreate) -> Data[UserOut]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        user, membership = await users.add_user(db, actor, body.email, body.role, name=body.name)
    return Data(data=UserOut.of(user, membership.role))


@router.patch("/users/{id}")
async def set_role(caller: Admin, id: UUID, body: RoleChange) -> Data[UserOut]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        return Data(data=await users.set_role(db, actor, id, body.role))


@router.delete("/users/{id}", status_code=204)
async def remove_user(caller: Admin, id: UUID, body: ForCustomer) -> None:
    """End a user's access to the store."""
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        await users.remove_user(db, actor, id)


@router.get("/tokens")
async def list_tokens(caller: Admin, customer_id: UUID) -> Data[list[TokenOut]]:
    actor = await caller.at(customer_id)
    async with actor.read() as db:
        tokens = await db.scalars(users.tokens_of(actor))
        return Data(data=[TokenOut.model_validate(token) for token in tokens])


@router.post("/tokens", status_code=201)
async def create_token(caller: Admin, body: TokenCreate) -> Data[NewToken]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        return Data(data=await users.create_token(db, actor, body))


@router.delete("/tokens/{id}", status_code=204)
async def revoke_token(caller: Admin, id: UUID, body: ForCustomer) -> None:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        await users.revoke_token(db, actor, id)
