"""What the features above the knowledge base may refuse, in the request's transaction."""

from uuid import UUID

from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: (db, source id): a person is deleting the source. A receiver may refuse with `in_use`.
source_deleting: Signal[[TenantDb, UUID]] = Signal()

#: (db, conversation id): a source made from it is being switched on. A receiver may refuse.
conversation_reused: Signal[[TenantDb, UUID]] = Signal()
