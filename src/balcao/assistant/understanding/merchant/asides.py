"""Sets a request apart from the story around it, in a message with no punctuation."""

import re
from collections.abc import Iterator

from balcao.assistant.understanding.fitting import NARROWING
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Sentence
from balcao.assistant.understanding.tokens import PAUSE, matches, whole_words

_SHORTEST_STORY = 2
_MOST_OPENINGS = 2
#: With one of these, what comes first may change the request.
_BEARING = (
    *("should", "wondering", "except", "only", "how_many", "which"),
    *("forecast", "writing", "no_tool"),
)
#: Why the merchant asks, up to the end of the clause.
_REASON = whole_words(
    r"(?<!saber )(?<!entender )(?:porque|pois|ja que|senao|because|so that|so i|para eu"
    r"|que (?:eu )?(?:vou|preciso|quero|estou|tenho que))(?: [^ ,]+)+"
)
#: What an order is for, or how it came about. It would narrow a question: "pedidos pra enviar".
_PURPOSE = whole_words(
    r"(?:enquanto|(?:para|ate) (?:nao |a gente |eu )?\w{2,}[aei]r|\w{3,}[aei]ndo|que [oa]s?)"
    r"(?: [^ ,]+)*"
)
#: After one product, this tells why, and chooses among none: "sobe o balde que tá dando nada".
_ABOUT_IT = whole_words(r"que(?: [^ ,]+)+")
_ONE = ("o", "a", "do", "da", "no", "na")
#: The other answer that a question has in mind: "vendi algo hoje ou tá tudo parado?".
_OR_ELSE = whole_words(r"ou (?:esta|estou|estamos|e|foi|ja|da|so|ainda|acaba|nem)(?: [^ ,]+)+")
#: A warning that what follows is only a question.
_HANDS_OFF = whole_words(
    r"^(?:nao (?:e para )?(?:mex|mud|alter)\w+|do not change)(?: [^ ,]+){0,3}(?: ,)?"
    r"(?= (?:so|apenas|just) (?:me|quero|queria|tell|show) )"
)
#: What opens a request, unless the word before shows that it goes on.
_OPENING = whole_words(
    r"entao|dai|quant[oa]s?|qua(?:l|is)|o que|cade|how (?:many|much)|what|which"
    r"|(?:quero|queria|quer|preciso|precisava|gostaria de) (?:saber|ver)"
    r"|(?:preciso|precisava) d[oa]s?|i need"
    r"|me (?:diz|fala|mostra|passa|manda|da|ve|lista)|ve (?:ai|se|para mim)|can you"
)
_GOES_ON = whole_words(
    r"d[eoa]s?|em|n[oa]s?|para|por|com|a|o|os|as|ate|tudo|nao|nunca|se|que|vai|vou|of|on|for|by"
)
#: These alone are no request, as at the end of "ontem deu quanto".
_ASKING = ("how_many", "which", "question", "chatter", "aside", "tell", "money", "total", "thanks")
_ORDERS = tuple("raise lower set create add remove zero switch_off undo hide_verb".split())  # noqa: SIM905
#: A verb that tells what happened or is so, which a story has and a mere subject has not.
_TELLING = re.compile(
    r"\w{2,}(?:ou|iu|eu|ei|aram|ando|endo)|esta|estao|estou|to|tava|estava|foi|fiz|veio|vi|vou|vai|ficou"
)
_DENIED_ORDER = re.compile(
    r"\b(?:nao|nunca|nem|not|never)\b(?! (?:tenho|consigo|aguento|da (?:para|mais)|tem como|vend))"
)
_IRREGULAR = ("trouxe", "trouxeram", "traz", "deu", "deram", "da", "fez", "faz", "tem", "teve")


def plainer_forms(sentence: Sentence) -> Iterator[str]:
    """The message without its reasons, with a comma where a request follows a story, and at last
    without the story."""
    text, tokens, words = sentence.text, sentence.tokens, sentence.words
    cuts = [(0, tokens[places.stop - 1].end) for places, _found in matches(_HANDS_OFF, words)]
    is_an_order = sentence.has(*_ORDERS, "write_off", "arrived", "amount")
    is_an_order = is_an_order and not sentence.has(*_ASKING[:3])
    reasons = [*matches(_REASON, words), *(matches(_PURPOSE, words) if is_an_order else ())]
    if is_an_order and any(m.before in _ONE for m in sentence.marks if m.kind in PRODUCT_KINDS):
        reasons += matches(_ABOUT_IT, words)
    if not is_an_order:
        subjects = [m.start for m in sentence.marks if m.kind in (*PRODUCT_KINDS, "period")]
        last = max(subjects, default=0)
        reasons += (it for it in matches(_OR_ELSE, words) if tokens[it[0].start].start > last)
    for places, _found in sorted(reasons, key=lambda each: each[0].start):
        start, end = tokens[places.start].start, tokens[places.stop - 1].end
        is_inside = any(a <= start < b for a, b in cuts)
        if places.start >= _SHORTEST_STORY and not (is_inside or _narrows(sentence, start, end)):
            cuts.append((start, end))
    last_reason = [t.start for t in tokens[_SHORTEST_STORY:] if t.text in ("porque", "pois")][-1:]
    last_reason = [at for at in last_reason if not _narrows(sentence, at, len(text))]
    starts = [at for at in _openings(sentence) if not any(a <= at < b for a, b in cuts)]
    starts = starts[:_MOST_OPENINGS]
    edits = [[*cuts, (at, at)] for at in starts] or [cuts]
    edits += [[(0, at), *(c for c in cuts if c[0] > at)] for at in starts if _is_idle(sentence, at)]
    edits += [[(start, len(text))] for start in last_reason]
    forms = (_without(text, each) for each in edits)
    return (form for form in dict.fromkeys(forms) if form != text)


def _without(text: str, cuts: list[tuple[int, int]]) -> str:
    for start, end in sorted(cuts, reverse=True):
        text = f"{text[:start].rstrip(' ,')}, {text[end:]}"
    return text.lstrip(", ")


def _openings(sentence: Sentence) -> Iterator[int]:
    """Each place in the text where a request may begin."""
    words = sentence.words
    ordering = {mark.start for mark in sentence.marks if mark.kind in _ORDERS}
    openings = {places.start for places, _found in matches(_OPENING, words)}
    for at, token in enumerate(sentence.tokens[_SHORTEST_STORY:], _SHORTEST_STORY):
        is_order = token.start in ordering and not token.text.endswith("r")
        is_order = is_order and (words[at - 1] == PAUSE or any(map(_TELLING.fullmatch, words[:at])))
        # In "o anúncio trouxe quantas vendas?", what comes first is the question's subject.
        goes_on = token.text.startswith("quant") and _ends_in_a_verb(words[:at])
        goes_on = goes_on or bool(_GOES_ON.fullmatch(words[at - 1]))
        rest = (m for m in sentence.marks if m.start >= token.start and m.kind not in _ASKING)
        if (at in openings or is_order) and not goes_on and any(rest):
            yield token.start


def _is_idle(sentence: Sentence, at: int) -> bool:
    """Whether what comes before is a story of which the request needs nothing."""
    told = [token.text for token in sentence.tokens if token.start < at]
    story = {mark.kind for mark in sentence.marks if mark.start < at}
    request = {mark.kind for mark in sentence.marks if mark.start >= at}
    has_products = not request.isdisjoint([*PRODUCT_KINDS, "all"])
    if told[0] in NARROWING or not any(map(_TELLING.fullmatch, told)) or "those" in request:
        return False
    if request.isdisjoint(_ORDERS):
        is_whole = has_products or ("period" in request and story.isdisjoint(PRODUCT_KINDS))
    else:
        is_whole = has_products or "new_code" in request
        # "Não tenho como segurar, sobe 6%" denies no order, and "então" ends any story.
        denies = _DENIED_ORDER.search(" ".join(told)) and not sentence.text[at:].startswith("ent")
        is_whole = is_whole and not denies and story.isdisjoint(["amount", "period"])
    return (
        is_whole and story.isdisjoint(_BEARING) and ("period" in request or "period" not in story)
    )


def _ends_in_a_verb(words: list[str]) -> bool:
    is_asking = words[-1].startswith(("pergunt", "pedi", "quer", "esquec"))
    return not is_asking and bool(_TELLING.fullmatch(words[-1]) or words[-1] in _IRREGULAR)


def _narrows(sentence: Sentence, start: int, end: int) -> bool:
    """Whether what follows a reason goes back to the request, as "até domingo" does."""
    return any(
        mark.kind in ("except", "only", "amount") or (mark.kind == "period" and mark.value.edge)
        for mark in sentence.marks
        if start <= mark.start < end
    )
