"""People's names: those that are known, those that someone states, and common full names."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

from balcao.text.redaction.message import TAKEN, Message, Span, clean, plain
from balcao.text.redaction.vocabulary import ALSO_WORDS, FIRST_NAMES, NOT_NAMES, PARTICLES, SURNAMES

MAX_WORDS = 7
_WORD = re.compile(r"(?<![\w-])[a-z]{1,30}(?:['-][a-z]{1,30})?(?!\w|-\w)")
_COMMON = FIRST_NAMES | SURNAMES
_ONLY_NAMES = FIRST_NAMES - ALSO_WORDS
_ONLY_SURNAMES = SURNAMES - ALSO_WORDS
_GIVEN_OR_PARTICLE = FIRST_NAMES | PARTICLES

# Whatever follows these is a name.
_STATED = re.compile(
    r"\b(?:(?:meu nome(?: completo)? eh?|me chamo|my name is|nome del[ae] eh?)[ :]+"
    r"|(?:nome(?: completo)?|destinatari[oa]|titular|favorecid[oa]) ?[:-]\s{0,3})"
)
# What follows these is a name if it has a capital or is a common one.
_LIKELY = re.compile(
    r"\b(?:(?:aqui eh?(?! (?:salvador|recife|fortaleza|natal|belem|manaus|curitiba|brasilia|sao)\b)"
    r"|sou(?: eu)?|quem fala eh?|fal(?:ar|ei|ando) com|atendid[oa] pel[oa])(?: [ao])?"
    r"|(?:em|no) nome d[aeo]|(?:aos cuidados|a/c)(?: d[aeo])?|(?:recebid|assinad)[oa] por"
    r"|tal de|(?:se|el[ae]) chama|chamo|chamar de|chamad[oa]|(?:sobre)?nome(?: eh?)?"
    r"|quem \w+(?: \w+)? (?:foi|eh?) [ao]|retirad[oa] por|procur[ae]r? (?:por|[ao])|autorizo"
    r"|(?:comprador|recebedor|pagador|portador|zelador)a?|destinatari[oa]|favorecid[oa]|titular"
    r"|sindic[oa]|aniversariante(?: eh? [ao])?|(?:nome|etiqueta|boleto|cadastro) (?:es)?ta como"
    r"|cliente(?=:)|responsavel|remetente|cordialmente|bjs?|beijos?|bordar|gravar"
    r"|(?:titular|destinatari[oa]|receber|retirar|buscar) (?:eh?|sera)(?: [ao])?"
    r"|sra?|srta|dra?|senhora?|dona|att|atenciosamente|ass|abs|abracos?"
    r"|(?:minha|meu) (?:mae|pai|filh[oa]|esposa|esposo|marido|mulher|irmao?|vizinh[oa]|sogr[oa]"
    r"|ti[oa]|avo|namorad[oa]|amig[oa]|prim[oa]|net[oa]|cunhad[oa]|sobrinh[oa]|soci[oa]"
    r"|noiv[oa]|genro|nora)(?:,? [ao]| eh?)?|porteiro|atendente|vendedora?"
    r"|gerente|pastora?|(?:montador|motorista|entregador)(?: eh? o)?"
    r")\b[\s.,:]{1,3}"
)
_GREETING = r"oi+|ola|bom dia|boa tarde|boa noite|obrigad[oa]|grat[oa]|prezad[oa]|prazer|valeu"
# A lone word after these is a name if it has a capital.
_GREETED = re.compile(
    rf"\b(?:(?:{_GREETING})(?: gente)?,? (?:eh? [ao] )?)(?=[a-z]+(?:[,.!?]|$| de novo| que ))"
)
# What follows these is a name if it is a common first name.
_ADDRESSED = re.compile(
    rf"\b(?:{_GREETING}|car[oa]|seu|certo|perfeito|desculpe|com [ao]|pr[ao]|para(?: [ao])?|ti[oa])"
    r"\b[ ,!]{1,3}"
)
# The same, but only with a capital.
_MENTIONED = re.compile(r"\b(?:[aoe]|(?<!livro )(?<!marca )d[aeo]|pel[ao]|por|como?|ser) ")
_INTRODUCED = re.compile(r"(?:(?:oi|ola)[ ,!]{1,3})?([a-z]{3,30}) (?:aqui|falando)(?:[,.!]|$)")
_ASKED = re.compile(
    r"\b(?:seu nome|nome completo|nome(?: e|,) (?:o )?(?:rg|cpf|sobrenome|telefone|endereco)"
    r"|nome (?:de quem|do titular|do destinatario|pra|para)|(?:qual|em que) (?:o )?nome(?=\?)"
    r"|com quem (?:eu )?(?:falo|estou)|se chama|te chamar)\b"
)
#: How many characters may part a name from the identifier before it.
_BESIDE = 4
_IDENTIFIER_NEXT = re.compile(r"\W{0,3}(?:(?:cpf|rg|tel|cel|fone|zap)\W{0,3})?\0")
_ANSWER_START = re.compile(r"\W{0,5}(?:(?:oi|ola|claro|sim|eh?|com|[ao])\b[ ,!.]{1,3}){0,3}")


class _Word(NamedTuple):
    start: int
    end: int
    plain: str
    capital: bool


def _word(message: Message, match: re.Match[str]) -> _Word:
    return _Word(*match.span(), match[0], message.text[match.start()].isupper())


def _words_from(message: Message, at: int) -> Iterator[_Word]:
    """The words that run on from `at`, with only a space between them."""
    while (match := _WORD.match(message.plain, at)) and match[0] not in NOT_NAMES:
        yield _word(message, match)
        gap = ". " if len(match[0]) == 1 else " "  # An initial.
        if not message.plain.startswith((" ", gap), match.end()):
            return
        at = message.plain.index(" ", match.end()) + 1


def _is_common(word: _Word) -> bool:
    return word.plain in _COMMON and (word.capital or word.plain not in ALSO_WORDS)


def _name_at(message: Message, at: int, *, stated: bool = False) -> Iterator[Span]:
    """The name that starts at `at`. One stated in lower case runs to the end of its phrase."""
    words = list(islice(_words_from(message, at), MAX_WORDS))
    if not words or words[0].plain in PARTICLES:
        return
    first = last = words[0]
    previous = first
    has_surname = any(word.plain in _ONLY_SURNAMES for word in words[1:2])
    if not (stated or first.capital or _is_common(first) or has_surname):
        return
    for word in words[1:]:
        joined, previous = previous.plain in PARTICLES, word
        if word.plain in PARTICLES:
            continue
        by_case = word.capital or (not first.capital and (stated or joined))
        if not (by_case or word.plain in _COMMON):
            break
        last = word
    yield Span(first.start, last.end, "name")


def _stated_names(message: Message) -> Iterator[Span]:
    for cue in _STATED.finditer(message.plain):
        yield from _name_at(message, cue.end(), stated=True)
    if _ASKED.search(message.question) and (start := _ANSWER_START.match(message.plain)):
        yield from _name_at(message, start.end(), stated=True)
    for cue in _LIKELY.finditer(message.plain):
        yield from _name_at(message, cue.end())
    for cue in _GREETED.finditer(message.plain):
        if not message.text.isupper():
            yield from _name_at(message, cue.end())
    for cue in _ADDRESSED.finditer(message.plain):
        word = next(_words_from(message, cue.end()), None)
        if word and word.plain in FIRST_NAMES:
            yield from _name_at(message, word.start)
    if introduced := _INTRODUCED.match(message.plain):
        yield from _name_at(message, introduced.start(1))
    for cue in _MENTIONED.finditer(message.plain):
        word = next(_words_from(message, cue.end()), None)
        if word and word.capital and word.plain in _ONLY_NAMES:
            yield from _name_at(message, word.start)


def _is_middle_name(word: _Word) -> bool:
    return word.plain in _GIVEN_OR_PARTICLE or (word.capital and word.plain not in SURNAMES)


def _common_names(message: Message) -> Iterator[Span]:
    """Products have first names too, so one counts only with a surname or beside an identifier."""
    for match in _WORD.finditer(message.plain):
        if match[0] in FIRST_NAMES and _is_common(_word(message, match)):
            rest = islice(_words_from(message, match.start()), 1, 5)
            family = dropwhile(_is_middle_name, rest)
            has_surname = (word := next(family, None)) and word.plain in SURNAMES
            for name in _name_at(message, match.start()):
                before = message.plain[max(0, name.start - _BESIDE) : name.start]
                if (
                    has_surname
                    or TAKEN in before
                    or _IDENTIFIER_NEXT.match(message.plain, name.end)
                ):
                    yield name


def find_stated_names(message: Message) -> list[str]:
    found = [*_stated_names(message), *_common_names(message)]
    spans = sorted(found, key=lambda span: (span.start, -span.end))
    message.take(spans)
    return [message.text[span.start : span.end] for span in spans]


def name_parts(names: Iterable[str]) -> frozenset[str]:
    words = {word for name in names for word in _WORD.findall(plain(clean(name)))}
    return frozenset(word for word in words if len(word) > 1) - PARTICLES - NOT_NAMES


def find_known_names(message: Message, parts: frozenset[str]) -> None:
    """Any run of the words in `parts`, wherever it stands."""
    runs: list[list[_Word]] = []
    for match in _WORD.finditer(message.plain):
        if match[0] in parts:
            gap = message.plain[runs[-1][-1].end : match.start()] if runs else ""
            if not (gap == " " or gap.strip(" ") in PARTICLES):
                runs.append([])
            runs[-1].append(_word(message, match))
    message.take(
        [
            Span(run[0].start, run[-1].end, "name")
            for run in runs
            if len(run) > 1 or run[0].capital or run[0].plain not in ALSO_WORDS
        ]
    )
