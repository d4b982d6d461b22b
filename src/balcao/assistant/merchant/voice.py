"""In a voice turn, tells the client when the opening sentence can be spoken."""

import re
from typing import Any

from balcao.assistant.engine.reply import Emit

# The full stop of "R$ 1.299" ends nothing, so a sentence ends only once a space follows.
_SENTENCE = re.compile(r"\S.*?(?:[.!?…](?=\s)|(?=\n))")


class Preamble:
    """Passes events on, and adds one `preamble_done`."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._text = ""
        self._announced = False

    def __call__(self, name: str, data: dict[str, Any]) -> None:
        if name == "tool_call":
            self.close()
        self._emit(name, data)
        if name == "token" and not self._announced:
            self._text += data["delta"]
            if sentence := _SENTENCE.match(self._text.lstrip()):
                self._text = sentence[0]
                self.close()

    def close(self) -> None:
        """Announce whatever has been said so far."""
        text = self._text.strip()
        if text and not self._announced and not text.startswith("```"):
            self._announced = True
            self._emit("preamble_done", {"text": text})
