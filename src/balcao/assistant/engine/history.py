"""A thread's earlier messages as a model is sent them, for merchants and shoppers alike."""

from collections.abc import Sequence

from balcao.assistant.engine.prompts import Said, shorten

#: The most of a thread's own messages that a prompt holds. A checkpoint stands for the rest.
HISTORY_MESSAGES = 60
HISTORY_CHARS = 60_000

_NO_REPLY = Said("assistant", "(This message got no reply.)")


def prompt_history(thread: Sequence[Said]) -> list[Said]:
    """The latest messages that fit a prompt. The user speaks first, and the assistant last.

    Many open models insist that the roles take turns. So replies in a row are joined, and a
    message that got no reply is followed by a note that says so.
    """
    history: list[Said] = []
    for said in _latest(thread):
        if said.role == "user":
            history += [said, _NO_REPLY]
        elif history and history[-1] is _NO_REPLY:
            history[-1] = said
        elif history:
            history[-1] = Said("assistant", f"{history[-1].text}\n\n{said.text}")
    return history


def _latest(thread: Sequence[Said]) -> list[Said]:
    kept: list[Said] = []
    room = HISTORY_CHARS
    for said in reversed(thread[-HISTORY_MESSAGES:]):
        text = shorten(said.text, HISTORY_CHARS // 2)
        room -= len(text)
        if room < 0:
            break
        if text:
            kept.append(Said(said.role, text))
    return kept[::-1]
