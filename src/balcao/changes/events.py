from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from balcao.changes.items import Item, Refusals
from balcao.changes.models import ActionName, Change
from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: A change is about to be previewed. A receiver refuses it by raising an `AppError`.
change_proposed: Signal[[TenantDb, Change]] = Signal()
#: All of a change's items are saved. A receiver may block more of them, and count those.
change_previewed: Signal[[TenantDb, Change]] = Signal()
#: A change is about to run. A receiver that will apply it sets `live`; any may raise.
change_confirmed: Signal[[TenantDb, Change]] = Signal()

#: Each is given the items that passed the rules, and returns those that the store's platform
#: cannot take. They are listed here, and not passed to `propose`, so that no caller can skip them.
PLATFORM_CHECKS: list[Callable[[TenantDb, Change, Sequence[Item]], Awaitable[Refusals]]] = []
#: Each gives the parameters of an action whose default is another on the store's platform.
PLATFORM_DEFAULTS: list[Callable[[TenantDb, ActionName], Awaitable[dict[str, Any]]]] = []
