"""The merchant's chat with the assistant."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/chat", lambda: _("Assistant"), "chat", position=10)
