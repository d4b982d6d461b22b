from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from balcao.redaction.addresses import find_addresses
from balcao.redaction.identifiers import find_identifiers
from balcao.redaction.message import Label, Message, clean, plain
from balcao.redaction.names import find_known_names, find_stated_names, name_parts

PLACEHOLDERS: dict[Label, str] = {
    "cpf": "[CPF]",
    "cnpj": "[CNPJ]",
    "rg": "[RG]",
    "phone": "[TELEFONE]",
    "email": "[EMAIL]",
    "cep": "[CEP]",
    "address": "[ENDEREÇO]",
    "pix": "[PIX]",
    "card": "[CARTÃO]",
    "name": "[NOME]",
}
_QUESTION_LENGTH = 80


@dataclass(frozen=True)
class Redacted:
    messages: list[str]
    #: How many replacements there were, by label.
    counts: dict[str, int]


def find_personal_data(texts: Sequence[str], known_names: Iterable[str] = ()) -> list[Message]:
    """The messages of one conversation, each with the spans that were found in it."""
    messages, names, question = [], list(known_names), ""
    for text in map(clean, texts):
        message = Message(text, plain(text), question, [])
        find_identifiers(message)
        find_addresses(message)
        names += find_stated_names(message)
        messages.append(message)
        question = message.plain[-_QUESTION_LENGTH:]
    parts = name_parts(names)
    for message in messages:
        find_known_names(message, parts)
    return messages


def _replaced(message: Message) -> str:
    pieces, at = [], 0
    for span in sorted(message.spans):
        pieces += [message.text[at : span.start], PLACEHOLDERS[span.label]]
        at = max(at, span.end)
    return "".join(pieces) + message.text[at:]


def redact_conversation(texts: Sequence[str], known_names: Iterable[str] = ()) -> Redacted:
    """A question tells what its answer holds, and a name stated once is replaced everywhere."""
    messages = find_personal_data(texts, known_names)
    counts = Counter[str](span.label for message in messages for span in message.spans)
    return Redacted([_replaced(message) for message in messages], dict(sorted(counts.items())))


def redact(text: str, known_names: Iterable[str] = ()) -> str:
    return redact_conversation([text], known_names).messages[0]
