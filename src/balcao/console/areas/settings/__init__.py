"""The store's settings, people, keys and connections."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/settings", lambda: _("Settings"), "settings", position=90)
