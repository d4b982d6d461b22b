import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from balcao.text.redaction.addresses import find_addresses
from balcao.text.redaction.identifiers import find_identifiers
from balcao.text.redaction.message import Label, Message, Span, clean, plain
from balcao.text.redaction.names import find_known_names, find_stated_names, name_parts
from balcao.text.redaction.particulars import find_cued_particulars, find_other_particulars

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
    "birth_date": "[NASCIMENTO]",
    "bank_account": "[CONTA]",
    "plate": "[PLACA]",
    "handle": "[PERFIL]",
    "number": "[NÚMEROS]",
    "hidden": "[OCULTO]",
}
_QUESTION_LENGTH = 80
#: A reply after which the answer is still to come.
_STALLING = re.compile(
    r"(?:(?:sim|ok|claro|certo|isso|ta|blz|beleza|pera|perai|segue|anota ai|ja (?:te )?(?:mando"
    r"|passo)|(?:so )?(?:um|1) (?:minuto|min|momento|instante|segundo))\b\W*){1,4}"
)
_REPEATED_SPACE = re.compile(r"(?<=[ \xa0])[ \xa0]")


@dataclass(frozen=True)
class Redacted:
    messages: list[str]
    #: How many replacements there were, by label.
    counts: dict[str, int]


class Found(NamedTuple):
    text: str
    #: In order, and not overlapping.
    spans: list[Span]


def _with_its_spaces(text: str, message: Message) -> Found:
    """The message's spans as places in `text`, which still has its repeated spaces."""
    dropped = {match.start() for match in _REPEATED_SPACE.finditer(text)}
    places = [at for at in range(len(text)) if at not in dropped]
    spans = [Span(places[start], places[end - 1] + 1, label) for start, end, label in message.spans]
    return Found(text, sorted(spans))


def find_personal_data(texts: Sequence[str], known_names: Iterable[str] = ()) -> list[Found]:
    """The messages of one conversation, each with the spans that were found in it."""
    messages: list[Message] = []
    names, question = list(known_names), ""
    cleaned = [clean(text) for text in texts]
    for text in (_REPEATED_SPACE.sub("", text) for text in cleaned):
        recent = {span.label for earlier in messages[-2:] for span in earlier.spans}
        message = Message(text, plain(text), question, "address" in recent, [])
        find_cued_particulars(message)
        find_identifiers(message)
        find_other_particulars(message)
        find_addresses(message)
        names += find_stated_names(message)
        messages.append(message)
        if not _STALLING.fullmatch(message.plain):
            question = message.plain[-_QUESTION_LENGTH:]
    parts = name_parts(names)
    for message in messages:
        find_known_names(message, parts)
    return list(map(_with_its_spaces, cleaned, messages))


def replaced(message: Found) -> str:
    """The message with a label in place of each span."""
    pieces, at = [], 0
    for span in message.spans:
        pieces += [message.text[at : span.start], PLACEHOLDERS[span.label]]
        at = span.end
    return "".join(pieces) + message.text[at:]


def redact_conversation(texts: Sequence[str], known_names: Iterable[str] = ()) -> Redacted:
    """A question tells what its answer holds, and a name stated once is replaced everywhere."""
    return as_redacted(find_personal_data(texts, known_names))


def as_redacted(messages: Sequence[Found]) -> Redacted:
    counts = Counter[str](span.label for message in messages for span in message.spans)
    return Redacted([replaced(message) for message in messages], dict(sorted(counts.items())))


def redact(text: str, known_names: Iterable[str] = ()) -> str:
    return redact_conversation([text], known_names).messages[0]
