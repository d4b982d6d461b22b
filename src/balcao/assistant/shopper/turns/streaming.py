"""What a contact sees of a reply while it is being written: only text that has been checked."""

from typing import Any

from balcao.assistant.engine.reply import Emit, Reply
from balcao.assistant.shopper.checking.check import PriceCheck
from balcao.assistant.shopper.turns import limits
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.markers import MarkerRemover, without_markers

#: The fault of a reply that states an offer which its turn did not read from the store.
UNFOUNDED = "unfounded_offer"


class CheckedStream:
    """Code writes the replies of the `builtin` mode, so only a model's are checked for prices."""

    def __init__(self, context: AgentContext, emit: Emit, opening: str, *, by_model: bool) -> None:
        self._context, self._emit, self._opening = context, emit, opening
        self._safety, self._by_model = context.config.safety, by_model
        self.reply = Reply(context, self._relay)
        self._check = PriceCheck(self.reply)
        self._remover, self._has_spoken = MarkerRemover(context.citations), False
        if opening:
            emit("token", {"delta": opening})

    def _say(self, text: str) -> None:
        if text:
            self._has_spoken = True
            self._emit("token", {"delta": text})

    def _relay(self, name: str, data: dict[str, Any]) -> None:
        if limits.is_checked(self._safety):  # Those limits are judged on the whole reply.
            return
        if name == "token":
            text = self._remover.feed(data["delta"])
            self._say(self._check.feed(text) if self._by_model else text)
        elif name == "tool_call":
            self._say(self._check.feed("", is_whole=True))

    def _start_again(self) -> None:
        if self._has_spoken:
            self._emit("restart", {})
            self._say(self._opening)
        self._remover, self._has_spoken = MarkerRemover(self._context.citations), False
        self._check.start_again()

    def review(self, written: str) -> str | None:
        text = without_markers(written, self._context.citations)
        if limits.broken_limit(self._safety, text):
            return None
        if correction := self._check.correction(text):
            self._start_again()
        return correction

    def fault(self, text: str) -> str | None:
        """The name of what keeps the finished reply from being sent."""
        if broken := limits.broken_limit(self._safety, text):
            return broken
        return UNFOUNDED if self._by_model and self._check.unfounded(text) else None

    def finish(self, text: str) -> None:
        held_whole = limits.is_checked(self._safety)
        self._say(text if held_whole else self._check.rest() + self._remover.held)

    def replace(self, text: str) -> None:
        self._start_again()
        self._say(text)
