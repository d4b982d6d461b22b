"""From a token to what its bearer may do in a store."""

import hashlib
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import Select, bindparam, select

from balcao.accounts.models import Membership, Store, Token, TokenKind, User
from balcao.accounts.permissions import ROLE_PERMISSIONS, Permission
from balcao.core.db import Db
from balcao.core.errors import Forbidden, Invalid, NotFound, Unauthenticated
from balcao.core.i18n import _, default_language
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant

_BEARER = (
    select(Token, User)
    .join(User)
    .where(Token.digest == bindparam("digest"), Token.kind == bindparam("kind"))
)


def _require(held: frozenset[Permission], wanted: tuple[Permission, ...]) -> None:
    if held.isdisjoint(wanted):
        code = "admin_required" if wanted == (Permission.ADMIN,) else None
        raise Forbidden("insufficient privileges", code=code, privilege_required_any=list(wanted))


@dataclass(frozen=True)
class Actor(Tenant):
    """A user at work in one store."""

    store: Store
    user: User
    permissions: frozenset[Permission]
    #: The API token in use. A person at the console or the command line has none.
    token_id: UUID | None = None
    #: Whether this is an owner whose token, if any, is not pinned to the store.
    whole_account: bool = False
    #: Who made the token in use, when that was not its user.
    delegated_by: UUID | None = None
    #: Whether the user administers the store, whatever the token allows.
    administers: bool = False

    @property
    def delegated(self) -> bool:
        """A delegated token sees only the chats and personal memories that such tokens made."""
        return self.delegated_by is not None

    def can(self, permission: Permission) -> bool:
        return permission in self.permissions

    def require(self, *any_of: Permission) -> None:
        _require(self.permissions, any_of)

    def require_reviewer(self) -> None:
        """BotoZap lets `agents:write` decide what agents learn, on an administrator's key."""
        if not (self.administers and self.can(Permission.AGENTS_WRITE)):
            self.require(Permission.ADMIN)


@dataclass(frozen=True)
class Caller:
    """The bearer of a valid token, before a store is chosen."""

    runtime: Runtime
    token: Token
    user: User
    #: The route needs one of these in whichever store it acts.
    needs: tuple[Permission, ...] = tuple(Permission)

    @property
    def permissions(self) -> frozenset[Permission]:
        return frozenset(map(Permission, self.token.permissions))

    @property
    def whole_account(self) -> bool:
        unpinned_owner = self.user.is_owner and self.token.store_id is None
        return unpinned_owner and Permission.ADMIN in self.permissions

    def needing(self, *any_of: Permission) -> "Caller":
        _require(self.permissions, any_of)
        return Caller(self.runtime, self.token, self.user, any_of)

    def require_owner(self) -> None:
        """Refuse all but an administrator of the whole account."""
        if not self.whole_account:
            raise Forbidden(
                _("This needs an account owner's token that is not pinned to a store."),
                code="admin_required",
            )

    def stores(self) -> Select[Store]:
        """The stores within this caller's reach, oldest first."""
        query = select(Store).filter_by(account_id=self.user.account_id, closed_at=None)
        if self.token.store_id:
            query = query.where(Store.id == self.token.store_id)
        if not self.user.is_owner:
            joined = select(Membership.store_id).where(Membership.user_id == self.user.id)
            query = query.where(Store.id.in_(joined))
        return query.order_by(Store.created_at, Store.id)

    async def at(self, store_id: UUID | None) -> Actor:
        """Act in that store, or with None in the only one within reach."""
        query = self.stores().where(Store.id == store_id) if store_id else self.stores().limit(2)
        async with self.runtime.database.read_all() as db:
            stores = (await db.scalars(query)).all()
            if not stores:
                raise NotFound(_("Store not found."))
            if len(stores) > 1:
                raise Invalid(_("This token reaches several stores. Name one in X-Balcao-Store."))
            store = stores[0]
            allowed = await permissions_in(db, store.id, self.user)
        default_language(store.language)
        token_id = self.token.id if self.token.kind == "api" else None
        actor = Actor(
            self.runtime,
            store.id,
            store,
            self.user,
            self.permissions & allowed,
            token_id,
            self.whole_account,
            self.token.delegated_by,
            Permission.ADMIN in allowed,
        )
        actor.require(*self.needs)
        return actor


async def permissions_in(db: Db, store_id: UUID, user: User) -> frozenset[Permission]:
    """The most that any token of this user can do in the store."""
    if user.is_owner:
        return ROLE_PERMISSIONS["admin"]
    membership = await db.get(Membership, (store_id, user.id))
    return ROLE_PERMISSIONS[membership.role] if membership else frozenset()


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


async def authenticate(runtime: Runtime, secret: str, kind: TokenKind = "api") -> Caller:
    async with runtime.database.read_all() as db:
        for token, user in await db.execute(_BEARER, {"digest": digest(secret), "kind": kind}):
            if token.expires_at is None or token.expires_at > now():
                return Caller(runtime, token, user)
    raise Unauthenticated("invalid or expired token")
