from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from balcao.assistant.engine.tools import Tool
from balcao.assistant.merchant.tools.context import MerchantContext


@dataclass(frozen=True)
class Shortcut:
    """A saved request. With no model, its tool runs and the result's `text` is the reply."""

    id: str
    #: The request in the current language, as a button shows it: `lambda: _("...")`.
    text: Callable[[], str]
    tool: Tool[MerchantContext]
    arguments: Mapping[str, Any] = field(default_factory=dict)
    #: Other wordings that mean exactly the same. Case, accents and punctuation do not count.
    also: tuple[str, ...] = ()
