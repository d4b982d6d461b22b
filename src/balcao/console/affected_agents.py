"""Telling a person which agents their edit reaches."""

from collections.abc import Sequence

from balcao.assistant.shopper.editing.usages import Usage
from balcao.core.i18n import _


def saved_for(agents: Sequence[Usage]) -> str:
    if not agents:
        return _("Saved.")
    names = ", ".join(usage.agent_name for usage in agents)
    return _("Saved. This applies to the next replies of: {names}.", names=names)
