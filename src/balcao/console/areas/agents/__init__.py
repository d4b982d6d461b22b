"""The agents that talk to shoppers, and their conversations."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/agents", lambda: _("Agents"), "agent", position=50, counts=True)
