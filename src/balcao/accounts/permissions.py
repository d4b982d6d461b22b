from enum import StrEnum
from typing import Literal

Role = Literal["admin", "member"]


class Permission(StrEnum):
    USE_CHAT = "intelligence_use_chat"
    MANAGE_SETTINGS = "manage_settings"
    AGENTS_READ = "agents:read"
    AGENTS_WRITE = "agents:write"
    ADMIN = "admin"


ROLE_PERMISSIONS: dict[Role, frozenset[Permission]] = {
    "admin": frozenset(Permission),
    "member": frozenset({Permission.USE_CHAT, Permission.AGENTS_READ, Permission.AGENTS_WRITE}),
}
