from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: A change is about to be previewed. A receiver refuses it by raising an `AppError`.
change_proposed: Signal[[TenantDb, Change]] = Signal()
