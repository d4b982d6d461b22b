"""Asks a merchant whether a message was understood, before anything runs."""

from collections.abc import Sequence

from balcao.assistant.engine.blocks import Choices, split_blocks
from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.prompts import Said
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.understanding.checks import Request, meant_by
from balcao.assistant.understanding.merchant.labels import intention
from balcao.assistant.understanding.plans import Plan
from balcao.core.i18n import _


def understood_line(labels: Sequence[str]) -> str:
    return "_" + plain(" · ".join(labels)) + "_"


def check_text(plan: Plan) -> str:
    lines = []
    part: Plan | None = plan
    while part:
        lines += [understood_line(intention(part, step)) for step in part.steps]
        part = part.then
    question = _("I am not sure that I understood. Is that what you want?")
    return "\n\n".join([*dict.fromkeys(lines), question])


def check_choices() -> list[str]:
    return [_("Yes, that is it"), _("No, something else")]


def request_after(earlier: Sequence[ChatMessage], text: str) -> Request:
    history = [Said(message.role, message.content) for message in earlier]
    return meant_by(text, history, _buttons_of, check_choices()[0])


def _buttons_of(reply: str) -> list[str]:
    blocks = (part for part in split_blocks(reply) if not isinstance(part, str))
    return [each for it in blocks if it.name == Choices.name for each in it.data["options"]]
