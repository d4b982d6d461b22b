"""The console's areas. Each one's `templates` and `static` files are reached as `<area>/<file>`."""

from dataclasses import dataclass
from pathlib import Path

from balcao.core.i18n import _

AREAS = ("account", "agents", "chat", "knowledge", "memory", "settings", "store", "today")


@dataclass(frozen=True)
class MenuItem:
    path: str
    label: str
    icon: str
    #: Whether `<path>/waiting` gives a count to show beside the label.
    counts: bool = False
    #: Whether someone is waiting on that count, so that it is kept fresh and shown in the title.
    urgent: bool = False


def area_folders() -> list[Path]:
    return [Path(__file__).with_name(name) for name in AREAS]


def navigation() -> list[MenuItem]:
    return [
        MenuItem("/today", _("Today"), "sun"),
        MenuItem("/chat", _("Assistant"), "chat"),
        MenuItem("/memory", _("Memory"), "memory", counts=True),
        MenuItem("/knowledge", _("Knowledge"), "book"),
        MenuItem("/store", _("Store"), "store"),
        MenuItem("/agents", _("Agents"), "agent", counts=True, urgent=True),
        MenuItem("/settings", _("Settings"), "settings"),
    ]
