"""The installation's secret key, and what is encrypted or signed with it."""

import base64
import hmac
import os
import secrets
from pathlib import Path

from cryptography.fernet import Fernet

from balcao.core.db import Database
from balcao.core.errors import StartupError
from balcao.core.models import Installation
from balcao.core.settings import Settings

KEY_FILE = "secret.key"


class Keys:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        self._fernet = Fernet(base64.urlsafe_b64encode(self._derive("encryption")))
        self.fingerprint = self._derive("fingerprint").hex()

    def _derive(self, purpose: str) -> bytes:
        return hmac.digest(self.secret.encode(), purpose.encode(), "sha256")

    def encrypt(self, text: str) -> str:
        return self._fernet.encrypt(text.encode()).decode()

    def decrypt(self, token: str) -> str:
        return self._fernet.decrypt(token).decode()

    def sign(self, purpose: str, message: str) -> str:
        return hmac.digest(self._derive(f"sign:{purpose}"), message.encode(), "sha256").hex()

    def verify(self, purpose: str, message: str, signature: str) -> bool:
        return hmac.compare_digest(self.sign(purpose, message).encode(), signature.encode())


async def load_keys(settings: Settings, database: Database) -> Keys:
    """The configured or stored key, generated on the first start and checked on later ones."""
    path = settings.data_dir / KEY_FILE
    async with database.write_all() as db:
        await db.lock("secret key")
        known = await db.get(Installation, "key_fingerprint")
        if settings.secret_key:
            keys = Keys(settings.secret_key.get_secret_value())
        elif path.exists():
            keys = Keys(path.read_text().strip())
        elif known is None:
            keys = Keys(save_secret(path, secrets.token_urlsafe(32)))
        else:
            keys = None
        if keys is None or (known and known.value != keys.fingerprint):
            raise StartupError(
                "This database was set up with another secret key, and its credentials cannot be "
                f"read without it. Set BALCAO_SECRET_KEY to that key, or put it back in {path}."
            )
        if known is None:
            db.add(Installation(name="key_fingerprint", value=keys.fingerprint))
    database.sign_with(keys.sign)
    return keys


def save_secret(path: Path, secret: str) -> str:
    draft = path.with_suffix(".new")
    with open(draft, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(secret + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    return secret
