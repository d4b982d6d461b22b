"""What the features above the knowledge base add to it. Each runs in the request's transaction."""

from typing import Any
from uuid import UUID

from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: (db, source id, usages): receivers append what uses the source.
collect_usages: Signal[[TenantDb, UUID, list[dict[str, Any]]]] = Signal()

#: (db, source id): a person is deleting the source. A receiver may refuse with `in_use`.
source_deleting: Signal[[TenantDb, UUID]] = Signal()

#: (db, conversation id): a source made from it is being switched on. A receiver may refuse.
conversation_reused: Signal[[TenantDb, UUID]] = Signal()

#: (db, conversation id, permission revision, preview hash, texts): the receiver checks that the
#: conversation is still as it was reviewed, and appends its anonymised text.
conversation_text: Signal[[TenantDb, UUID, int, str, list[str]]] = Signal()
