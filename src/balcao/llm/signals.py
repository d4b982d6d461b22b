from balcao.core.db import TenantDb
from balcao.core.signals import Signal

#: A binding, a key or the budget changed, so work that waited for one may now run.
providers_changed: Signal[[TenantDb]] = Signal()
