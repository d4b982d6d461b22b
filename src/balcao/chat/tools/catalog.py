"""Every tool and shortcut of a merchant's turn."""

from balcao.assistant.tools import Tool
from balcao.chat.schemas import ShortcutOut
from balcao.chat.tools.context import MerchantContext
from balcao.chat.tools.shortcut import Shortcut

TOOLS: list[Tool[MerchantContext]] = []
SHORTCUTS: list[Shortcut] = []


def list_shortcuts() -> list[ShortcutOut]:
    return [ShortcutOut(id=shortcut.id, text=shortcut.text()) for shortcut in SHORTCUTS]
