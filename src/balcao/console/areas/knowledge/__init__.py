"""The documents that answers come from."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/knowledge", lambda: _("Knowledge"), "book", position=30)
