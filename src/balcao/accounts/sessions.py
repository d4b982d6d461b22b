"""Console sessions. Each is a token in a cookie, with the reach of what opened it."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, delete, select

from balcao.accounts.access import Caller, digest
from balcao.accounts.models import Token, User
from balcao.accounts.permissions import Permission
from balcao.accounts.users import issue_token
from balcao.core.db import Db
from balcao.core.errors import Forbidden, Unauthenticated
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime

SESSION_LIFE = timedelta(days=30)


async def open_session(db: Db, user: User, store_id: UUID | None, device: str) -> str:
    """The secret of a new session. The user's role in each store decides what it may do."""
    spent = (Token.user_id == user.id) & (Token.kind != "api") & (Token.expires_at < now())
    await db.execute(delete(Token).where(spent))
    _token, secret = await issue_token(
        db,
        user,
        Permission,
        store_id=store_id,
        kind="session",
        label=device,
        expires_at=now() + SESSION_LIFE,
    )
    return secret


async def redeem_link(runtime: Runtime, secret: str, device: str) -> str:
    """Use up a sign-in link, and give the secret of its session."""
    async with runtime.database.write_all() as db:
        link = await db.scalar(
            delete(Token)
            .where(
                Token.digest == digest(secret), Token.kind == "sign_in", Token.expires_at > now()
            )
            .returning(Token)
        )
        if link is None:
            raise Unauthenticated("invalid or expired token")
        return await open_session(db, await db.require(User, link.user_id), link.store_id, device)


def _within_reach(caller: Caller) -> ColumnElement[bool]:
    own = Token.user_id == caller.user.id
    return own & (Token.store_id == caller.token.store_id) if caller.token.store_id else own


async def list_sessions(db: Db, caller: Caller, *, limit: int = 50) -> list[Token]:
    """The user's open sessions, newest first."""
    live = (Token.kind == "session") & (Token.expires_at > now())
    query = select(Token).where(_within_reach(caller), live).order_by(Token.created_at.desc())
    return list(await db.scalars(query.limit(limit)))


async def end_session(db: Db, caller: Caller, session_id: UUID) -> None:
    await db.execute(
        delete(Token).where(_within_reach(caller)).filter_by(id=session_id, kind="session")
    )


async def end_other_sessions(db: Db, caller: Caller) -> None:
    """Sign the user out everywhere else, and void their unused links."""
    others = (Token.kind != "api") & (Token.id != caller.token.id)
    await db.execute(delete(Token).where(_within_reach(caller), others))


def csrf_token(caller: Caller) -> str:
    return caller.runtime.keys.sign("csrf", caller.token.digest)


def check_csrf(caller: Caller, token: str) -> None:
    if not caller.runtime.keys.verify("csrf", caller.token.digest, token):
        raise Forbidden(
            _("This page is from an earlier session. Reload it and try again."), code="csrf_failed"
        )
