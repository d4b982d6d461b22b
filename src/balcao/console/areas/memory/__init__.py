"""Rules, facts, the agents' memory, what awaits approval, and receipts of erasure."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/memory", lambda: _("Memory"), "memory", position=20, counts=True)
