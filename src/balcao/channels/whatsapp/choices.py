"""The answers that a reply offers, as WhatsApp's buttons or list."""

import re
from typing import Any

from balcao.assistant.shopper.builtin.speaking import CHOICE_MARK
from balcao.channels.whatsapp.formatting import beginning, length
from balcao.core.i18n import _

MAX_BODY = 1024
MAX_BUTTONS, MAX_BUTTON_TITLE = 3, 20
MAX_ROWS, MAX_ROW_TITLE, MAX_ROW_DESCRIPTION, MAX_ID = 10, 24, 72, 200

_CHOICE = re.compile(rf"\n*^{CHOICE_MARK}(.+)$", re.MULTILINE)


def without_choices(text: str) -> tuple[str, list[str]]:
    """The rest of the text, and its choices. Those that WhatsApp could not show stay in it."""
    body, choices = _CHOICE.sub("", text).strip(), list(dict.fromkeys(_CHOICE.findall(text)))
    ids_fit = all(length(CHOICE_MARK + choice) <= MAX_ID for choice in choices)
    if 0 < len(choices) <= MAX_ROWS and 0 < length(body) <= MAX_BODY and ids_fit:
        return body, choices
    return text, []


def interactive(body: str, choices: list[str]) -> dict[str, Any]:
    """A title may have to be cut, so each id holds its whole choice, and a tap brings that back."""
    if len(choices) <= MAX_BUTTONS and max(map(length, choices)) <= MAX_BUTTON_TITLE:
        replies = [{"id": CHOICE_MARK + choice, "title": choice} for choice in choices]
        buttons = [{"type": "reply", "reply": reply} for reply in replies]
        return {"type": "button", "body": {"text": body}, "action": {"buttons": buttons}}
    section = {"title": _("Options"), "rows": [_row(choice) for choice in choices]}
    action = {"button": _("See the options"), "sections": [section]}
    return {"type": "list", "body": {"text": body}, "action": action}


def _row(choice: str) -> dict[str, str]:
    row = {"id": CHOICE_MARK + choice, "title": _cut(choice, MAX_ROW_TITLE)}
    if row["title"] != choice:
        row["description"] = _cut(choice, MAX_ROW_DESCRIPTION)
    return row


def _cut(text: str, limit: int) -> str:
    return text if length(text) <= limit else beginning(text, limit - 1).rstrip() + "…"


def choice_tapped(id: str) -> str | None:
    return id.removeprefix(CHOICE_MARK) if id.startswith(CHOICE_MARK) else None
