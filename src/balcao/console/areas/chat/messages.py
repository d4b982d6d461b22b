"""Stored messages, made ready for the page."""

import asyncio
from dataclasses import dataclass, field
from uuid import UUID

from markupsafe import Markup

from balcao.assistant.engine.blocks import Chart, FoundBlock, Table, split_blocks
from balcao.assistant.engine.tools import Citation
from balcao.assistant.merchant.schemas import MessageOut
from balcao.console.areas.chat.cards import change_card, memory_card, routine_card
from balcao.console.markdown import CITATION, render_markdown
from balcao.console.visit import Visit
from balcao.core.i18n import _


@dataclass(frozen=True)
class ShownMessage:
    message: MessageOut
    parts: list[Markup] = field(default_factory=list)
    #: The passages that the text refers to.
    cited: list[Citation] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


def describe_step(tool: str) -> str:
    steps = {
        "knowledge": _("Searching the documents"),
        "memor": _("Working on the memory"),
        "forget": _("Working on the memory"),
        "routine": _("Preparing the routine"),
        "propose": _("Preparing the change and checking the rules"),
        "change": _("Looking at the changes"),
        "sales": _("Adding up the sales"),
        "order": _("Looking at the orders"),
        "product": _("Looking at the products"),
        "offer": _("Looking at the promotions and coupons"),
    }
    default = _("Looking at the store's data")
    return next((label for word, label in steps.items() if word in tool), default)


async def _block(visit: Visit, block: FoundBlock) -> Markup:
    match block.name:
        case "confirm":
            return await change_card(visit, UUID(block.data["change_id"]))
        case "memory":
            return await memory_card(visit, UUID(block.data["suggestion_id"]))
        case "routine":
            return await routine_card(visit, UUID(block.data["routine_id"]))
        case "choices":
            return Markup(visit.html("chat/choices.html", options=block.data["options"]))
        case "table" | "chart":
            figures = (Table if block.name == "table" else Chart).model_validate(block.data)
            return Markup(visit.html("chat/figures.html", block=figures))
    return Markup()


def _with_prose_rendered(content: str, marks: dict[int, Markup]) -> list[Markup | FoundBlock]:
    return [
        Markup('<div class="prose">{}</div>').format(render_markdown(part, marks))
        if isinstance(part, str)
        else part
        for part in split_blocks(content)
    ]


async def show_message(visit: Visit, message: MessageOut) -> ShownMessage:
    if message.role == "user":
        return ShownMessage(message)
    citations = [Citation(**found) for found in message.metadata.get("citations", [])]
    marks = {
        citation.number: Markup(visit.html("chat/mark.html", message=message, citation=citation))
        for citation in citations
    }
    parts = [
        part if isinstance(part, Markup) else await _block(visit, part)
        for part in await asyncio.to_thread(_with_prose_rendered, message.content, marks)
    ]
    mentioned = {int(n) for group in CITATION.findall(message.content) for n in group.split(",")}
    steps = (describe_step(call["name"]) for call in message.metadata.get("tool_calls", []))
    cited = [citation for citation in citations if citation.number in mentioned]
    return ShownMessage(message, parts, cited, list(dict.fromkeys(steps)))
