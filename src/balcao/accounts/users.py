"""The people of a store, and their tokens."""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Select, delete, select

from balcao.accounts.access import Actor, digest, permissions_in
from balcao.accounts.models import Account, Membership, Password, Token, TokenKind, User
from balcao.accounts.permissions import Permission, Role
from balcao.accounts.schemas import NewToken, TokenCreate, UserOut
from balcao.core.db import Db, TenantDb
from balcao.core.errors import Conflict, Forbidden, Invalid, NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime

SIGN_IN_LINK_LIFE = timedelta(hours=24)
INVITATION_LIFE = timedelta(days=7)


async def list_users(db: TenantDb, actor: Actor) -> list[UserOut]:
    joined = (Membership.user_id == User.id) & (Membership.store_id == db.store_id)
    rows = await db.execute(
        select(User, Membership.role)
        .outerjoin(Membership, joined)
        .where(User.account_id == actor.store.account_id)
        .where(User.is_owner | Membership.role.is_not(None))
        .order_by(User.created_at)
    )
    return [UserOut.of(user, role) for user, role in rows]


async def find_user(db: TenantDb, actor: Actor, email: str | None) -> User:
    """The account's user with that e-mail, or with None its first owner."""
    wanted = User.email == email if email else User.is_owner
    query = select(User).where(User.account_id == actor.store.account_id, wanted)
    user = await db.scalar(query.order_by(User.created_at).limit(1))
    if user is None:
        raise NotFound(_("Nobody in this account has that e-mail."))
    return user


async def add_user(
    db: TenantDb, actor: Actor, email: str, role: Role, *, name: str | None = None
) -> tuple[User, Membership]:
    """Give the account's user with that e-mail, new or not, at least `role` in this store."""
    account = await db.require(Account, actor.store.account_id, lock=True)
    user = await db.scalar(select(User).filter_by(account_id=account.id, email=email))
    if user and await _has_left(db, user):
        # The address may be someone else's by now, who must get nothing of its former holder's.
        await _end_all_access(db, user)
        user.email, user = None, None
        await db.flush()
    user = user or await db.create(User(account_id=account.id, email=email, name=name or email))
    membership = await db.get(Membership, (db.store_id, user.id))
    if membership is None:
        membership = await db.create(Membership(store_id=db.store_id, user_id=user.id, role=role))
    elif role == "admin":
        membership.role = role
    return user, membership


async def set_role(db: TenantDb, actor: Actor, user_id: UUID, role: Role) -> UserOut:
    user, membership = await another_member(db, actor, user_id)
    membership.role = role
    if role != "admin":
        await _revoke_delegated(db, user)
    return UserOut.of(user, role)


async def remove_user(db: TenantDb, actor: Actor, user_id: UUID) -> None:
    """End the user's access to this store. What they did there keeps their name."""
    await db.require(Account, actor.store.account_id, lock=True)
    user, membership = await another_member(db, actor, user_id)
    await db.delete(membership)
    await db.flush()
    await _revoke_delegated(db, user)
    await db.execute(delete(Token).filter_by(user_id=user_id, store_id=db.store_id))
    await db.execute(delete(Password).filter_by(user_id=user_id, store_id=db.store_id))
    if await _has_left(db, user):
        await _end_all_access(db, user)


async def _has_left(db: Db, user: User) -> bool:
    """Whether the user reaches no store of the account."""
    stores = select(Membership.store_id).filter_by(user_id=user.id).limit(1)
    return not user.is_owner and await db.scalar(stores) is None


async def _end_all_access(db: Db, user: User) -> None:
    await db.execute(delete(Token).filter_by(user_id=user.id))
    await db.execute(delete(Password).filter_by(user_id=user.id))


async def _revoke_delegated(db: TenantDb, maker: User) -> None:
    """Someone who made a token or a link for a colleague could go on using it."""
    await db.execute(delete(Token).filter_by(delegated_by=maker.id, store_id=db.store_id))


async def another_member(db: TenantDb, actor: Actor, user_id: UUID) -> tuple[User, Membership]:
    membership = await db.get(Membership, (db.store_id, user_id))
    if membership is None:
        raise NotFound(_("Not found."))
    user = await db.require(User, user_id)
    if user.is_owner or user.id == actor.user.id:
        raise Conflict(_("You cannot change your own access, nor the account owner's."))
    return user, membership


async def issue_token(
    db: Db,
    user: User,
    permissions: Iterable[Permission],
    *,
    store_id: UUID | None,
    kind: TokenKind = "api",
    label: str = "",
    expires_at: datetime | None = None,
    delegated_by: UUID | None = None,
) -> tuple[Token, str]:
    """A new token and its secret, which is not kept."""
    # BotoZap's clients know a live key by this prefix.
    secret = ("bz_live_" if kind == "api" else "") + secrets.token_urlsafe(32)
    token = Token(
        user_id=user.id,
        store_id=store_id,
        kind=kind,
        label=label,
        digest=digest(secret),
        last4=secret[-4:],
        permissions=sorted(permissions),
        expires_at=expires_at,
        delegated_by=delegated_by,
    )
    return await db.create(token), secret


async def create_token(db: TenantDb, actor: Actor, request: TokenCreate) -> NewToken:
    """An API token that can do no more than its user and the actor, nor outlive the actor's."""
    user = await db.require(User, request.user_id or actor.user.id)
    allowed = await permissions_in(db, db.store_id, user)
    if user.account_id != actor.store.account_id or not allowed:
        raise NotFound(_("Not found."))
    if not request.pinned and not (actor.whole_account and user.id == actor.user.id):
        raise Forbidden(
            _("Only an account owner can make an unpinned token, for their own use."),
            code="admin_required",
        )
    allowed &= actor.permissions
    if excess := set(request.permissions or ()) - allowed:
        names = ", ".join(sorted(excess))
        raise Invalid(_("The user or the caller lacks these permissions: {names}", names=names))
    makers_end = await db.scalar(select(Token.expires_at).where(Token.id == actor.token_id))
    token, secret = await issue_token(
        db,
        user,
        set(request.permissions or allowed),
        store_id=db.store_id if request.pinned else None,
        label=request.label or "",
        expires_at=min(filter(None, (request.expires_at, makers_end)), default=None),
        delegated_by=actor.delegated_by or (None if user.id == actor.user.id else actor.user.id),
    )
    return NewToken.model_validate(token).model_copy(update={"token": secret})


def tokens_of(actor: Actor) -> Select[Token]:
    """The API tokens that are pinned to this store, and the actor's own unpinned ones."""
    visible = Token.store_id == actor.store_id
    if actor.whole_account:
        visible |= Token.store_id.is_(None) & (Token.user_id == actor.user.id)
    return select(Token).where(Token.kind == "api", visible).order_by(Token.created_at.desc())


def tokens_with_owners(actor: Actor) -> Select[Token, str]:
    """`tokens_of`, each with its user's name."""
    return tokens_of(actor).join(User).add_columns(User.name)


async def revoke_token(db: TenantDb, actor: Actor, token_id: UUID) -> None:
    token = await db.scalar(tokens_of(actor).where(Token.id == token_id))
    if token is None:
        raise NotFound(_("Not found."))
    await db.delete(token)


async def sign_in_link(db: Db, actor: Actor) -> str:
    """An address that signs the actor in to the console, once."""
    return await issue_link(db, actor.runtime, actor.user)


async def invitation_link(db: TenantDb, actor: Actor, user_id: UUID) -> str:
    """A sign-in link for another user of the store. It replaces their earlier ones.

    Whoever makes a link can use it, so it reaches other stores only when the actor does.
    """
    actor.require(Permission.ADMIN)
    user, _membership = await another_member(db, actor, user_id)
    reach = None if actor.whole_account else db.store_id
    await db.execute(delete(Token).filter_by(user_id=user.id, store_id=reach, kind="sign_in"))
    return await issue_link(
        db, actor.runtime, user, store_id=reach, life=INVITATION_LIFE, delegated_by=actor.user.id
    )


async def issue_link(
    db: Db,
    runtime: Runtime,
    user: User,
    *,
    store_id: UUID | None = None,
    life: timedelta = SIGN_IN_LINK_LIFE,
    delegated_by: UUID | None = None,
) -> str:
    _token, secret = await issue_token(
        db,
        user,
        Permission,
        store_id=store_id,
        kind="sign_in",
        expires_at=now() + life,
        delegated_by=delegated_by,
    )
    return runtime.settings.url_for(f"/sign-in?token={secret}")


async def user_names(db: TenantDb, ids: Iterable[UUID | None]) -> dict[UUID, str]:
    return dict((await db.execute(select(User.id, User.name).where(User.id.in_(set(ids))))).all())


async def rename_user(db: TenantDb, user_id: UUID, name: str) -> None:
    (await db.require(User, user_id)).name = name
