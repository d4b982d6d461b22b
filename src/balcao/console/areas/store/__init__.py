"""The store's products, offers and orders, and the changes made to them."""

from balcao.console.areas import Area
from balcao.core.i18n import _

AREA = Area("/store", lambda: _("Store"), "store", position=40)
