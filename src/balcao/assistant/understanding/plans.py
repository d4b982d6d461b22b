"""What understanding gives: tool calls with the words for what they are, or one question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

NO_DOUBT = float("-inf")


class Reading(NamedTuple):
    """How the rules read a message, in terms that hold for any store."""

    #: The intent and its arguments' names, such as `sales group_by=brand paid_only`.
    text: str
    #: Whether it takes something from an earlier message.
    leans: bool = False


class Step(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    #: What it was understood to be about, such as `["Sales", "December", "Pix only"]`.
    understood: Sequence[str] = ()


@dataclass(frozen=True)
class Plan:
    intent: str
    #: Empty for a message that needs no tool, such as a greeting.
    steps: Sequence[Step] = ()
    #: The message's cues and their values, so that the reply can lead with what was asked.
    about: dict[str, Any] = field(default_factory=dict)
    #: Messages that may come next, for buttons.
    choices: Sequence[str] = ()
    #: The second request of a message that has two.
    then: "Plan | None" = None
    #: None where nothing had to be inferred, as after "anota aí".
    reading: Reading | None = None
    #: The log-odds that the reading is wrong.
    doubt: float = NO_DOUBT


@dataclass(frozen=True)
class Ask:
    question: str
    #: Each is a message that answers the question.
    choices: Sequence[str] = ()
    #: Whether the message may be a question for the documents, which then get the first try.
    try_documents: bool = False
    #: Whether it says that it is one, as "o que a política diz...?" does.
    is_on_documents: bool = False
    #: The earlier message without which this one is no whole question.
    goes_on_from: str = ""
    #: The words that a passage must have, as "salário" is in "qual o salário do motoboy?".
    needs: str = ""
