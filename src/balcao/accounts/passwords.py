"""Signing in with an e-mail and a password."""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.access import Caller
from balcao.accounts.models import Account, Password, User
from balcao.accounts.schemas import SignInDetails
from balcao.accounts.sessions import end_other_sessions, open_session
from balcao.core.db import Db
from balcao.core.errors import Conflict, Forbidden, Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime
from balcao.core.throttle import throttle

ATTEMPT_WINDOW = timedelta(minutes=15)
ATTEMPTS_BY_ADDRESS = 60
ATTEMPTS_BY_ADDRESS_AND_EMAIL = 10
#: Higher than the last, so that one address cannot lock a user out.
ATTEMPTS_BY_EMAIL = 50
#: For this long after signing in, a user can choose a password without knowing the old one.
FRESH_SESSION = timedelta(minutes=30)


def _hashing_slots(runtime: Runtime) -> asyncio.Semaphore:
    return asyncio.Semaphore(2)  # Each hash takes 32 MiB.


async def _hash(runtime: Runtime, password: str, salt: bytes) -> bytes:
    typed = unicodedata.normalize("NFKC", password).encode()
    async with runtime.shared(_hashing_slots):
        return await asyncio.to_thread(
            hashlib.scrypt, typed, salt=salt, n=2**15, r=8, p=3, maxmem=2**26
        )


async def _matches(runtime: Runtime, password: str, saved: Password) -> bool:
    return hmac.compare_digest(await _hash(runtime, password, saved.salt), saved.digest)


async def sign_in(runtime: Runtime, email: str, password: str, *, address: str, device: str) -> str:
    """The secret of a new session. `address` is the client's, for throttling."""
    for key, limit in (
        (address, ATTEMPTS_BY_ADDRESS),
        (f"{address} {email}", ATTEMPTS_BY_ADDRESS_AND_EMAIL),
        (email, ATTEMPTS_BY_EMAIL),
    ):
        await throttle(runtime, f"sign-in:{key}", limit, ATTEMPT_WINDOW)
    query = select(Password, User).join(User).where(User.email == email)
    widest_first = query.order_by(Password.store_id.is_not(None), Password.created_at.desc())
    async with runtime.database.read_all() as db:
        candidates = (await db.execute(widest_first)).all()
    if not candidates:
        await _hash(runtime, password, b"")  # The wait must not tell which e-mails exist.
    for saved, user in candidates:
        if await _matches(runtime, password, saved):
            async with runtime.database.write_all() as db:
                # The password may have been replaced while it was being checked.
                if await db.get(Password, saved.id, with_for_update=True):
                    return await open_session(db, user, saved.store_id, device)
    raise Invalid(_("The e-mail or the password is wrong."))


async def password_of(caller: Caller) -> Password | None:
    query = select(Password).filter_by(user_id=caller.user.id, store_id=caller.token.store_id)
    async with caller.runtime.database.read_all() as db:
        return await db.scalar(query)


def is_fresh(caller: Caller) -> bool:
    return now() - caller.token.created_at < FRESH_SESSION


async def set_sign_in_details(caller: Caller, details: SignInDetails) -> None:
    """Choose the e-mail and password to sign in with, and end the user's other sessions."""
    runtime, reach = caller.runtime, caller.token.store_id
    if reach and details.email != caller.user.email:
        raise Forbidden(_("This session cannot change your e-mail."), field="email")
    if not is_fresh(caller) and (current := await password_of(caller)):
        key = f"password:{caller.user.id}"
        await throttle(runtime, key, ATTEMPTS_BY_ADDRESS_AND_EMAIL, ATTEMPT_WINDOW)
        if not await _matches(runtime, details.current_password, current):
            raise Invalid(_("That is not your current password."), field="current_password")
    salt = secrets.token_bytes(16)
    hashed = await _hash(runtime, details.password, salt)
    async with runtime.database.write_all() as db:
        account = await db.require(Account, caller.user.account_id, lock=True)
        holder = select(User.id).filter_by(account_id=account.id, email=details.email)
        if await db.scalar(holder.where(User.id != caller.user.id)):
            raise Conflict(_("Another user has that e-mail."), field="email")
        user = await db.require(User, caller.user.id)
        user.email = details.email
        replaced = delete(Password).filter_by(user_id=user.id)
        await db.execute(replaced.filter_by(store_id=reach) if reach else replaced)
        db.add(Password(user_id=user.id, store_id=reach, salt=salt, digest=hashed))
        await end_other_sessions(db, caller)


async def has_password(db: Db, user_id: UUID) -> bool:
    return await db.scalar(select(Password.id).filter_by(user_id=user_id).limit(1)) is not None
