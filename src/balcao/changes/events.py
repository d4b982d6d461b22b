from collections.abc import Sequence

from balcao.changes.items import Item, Refusals
from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: A change is about to be previewed. A receiver refuses it by raising an `AppError`.
change_proposed: Signal[[TenantDb, Change]] = Signal()
#: A batch was checked against the rules. A receiver may add refusals of its own.
items_checked: Signal[[TenantDb, Change, Sequence[Item], Refusals]] = Signal()
#: A change is about to run. A receiver that will apply it sets `live`; any may raise.
change_confirmed: Signal[[TenantDb, Change]] = Signal()
