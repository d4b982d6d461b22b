from uuid import UUID

from pydantic import BaseModel

from balcao.core.db import TenantDb
from balcao.core.signals import Signal


class CredentialUsage(BaseModel):
    """Something that needs a credential, such as a binding or a published agent."""

    kind: str
    name: str
    id: UUID | None = None


#: A binding, a key or the budget changed, so work that waited for one may now run.
providers_changed: Signal[[TenantDb]] = Signal()

#: Receivers append, under each credential's id, what uses it. A used credential is not deleted.
listing_credential_usages: Signal[[TenantDb, dict[UUID, list[CredentialUsage]]]] = Signal()
