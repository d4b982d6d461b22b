"""A check asks whether a message was understood. Its answer stands for that message."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from balcao.assistant.engine.prompts import Said
from balcao.text.folding import fold

_LONGEST_ANSWER = 40
_YES = re.compile(
    r"(?:(?:sim|s|ss|e|eh|isso|mesmo|msm|ai|exato|exatamente|claro|quero|pode|ser|ver|mostra|mostrar"
    r"|manda|ok|uhum|aham|por favor|pfv|yes|yep|yeah|sure|please|that is it|show me)\b\W*)+"
)
_NO = re.compile(r"(?:(?:nao(?: e isso| era isso)?|n|no|nope|e outra coisa|something else)\b\W*)+")


class Request(NamedTuple):
    text: str
    #: The places of the messages before it, without the answered checks and their answers.
    earlier: Sequence[int]
    #: What the writer answered, now or earlier in the conversation, when this text was checked.
    #: A button's text needs no check.
    was_understood: bool | None


def meant_by(
    text: str, history: Sequence[Said], buttons_of: Callable[[str], Sequence[str]], yes: str
) -> Request:
    """A reply is a check if `yes` is among its buttons."""
    earlier: list[int] = []

    def answer_to_a_check(message: str) -> bool | None:
        last = [history[place] for place in earlier[-2:]]
        follows_a_reply = [said.role for said in last] == ["user", "assistant"]
        answer = _answer_in(message) if follows_a_reply else None
        return answer if answer is not None and yes in buttons_of(last[-1].text) else None

    confirmed: set[str] = set()
    for place, said in enumerate(history):
        answer = answer_to_a_check(said.text) if said.role == "user" else None
        if answer is None:
            earlier.append(place)
        elif answer:
            del earlier[-1]
            confirmed.add(history[earlier[-1]].text)
        else:
            del earlier[-2:]
    if (answer := answer_to_a_check(text)) is not None:
        return Request(history[earlier[-2]].text, earlier[:-2], answer)
    if history and history[-1].role == "assistant":
        confirmed.update(buttons_of(history[-1].text))
    return Request(text, earlier, text in confirmed or None)


def _answer_in(message: str) -> bool | None:
    """None if it says neither yes nor no."""
    text = fold(message).strip()
    if "?" in text or len(text) > _LONGEST_ANSWER:
        return None
    return False if _NO.fullmatch(text) else True if _YES.fullmatch(text) else None
