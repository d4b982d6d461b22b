"""Sets a request apart from the story around it, in a message with no punctuation."""

import re

from balcao.assistant.understanding.marking import Sentence
from balcao.assistant.understanding.tokens import PAUSE, matches, whole_words

_SHORTEST_STORY = 2
#: Why the merchant asks, up to the end of the clause.
_REASON = whole_words(
    r"(?<!saber )(?<!entender )(?:porque|pois|ja que|senao|because|so that|so i|para eu"
    r"|que (?:eu )?(?:vou|preciso|quero|estou|tenho que))(?: [^ ,]+)+"
)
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
_ORDERS = ("raise", "lower", "set", "create", "add", "remove", "zero", "switch_off", "undo")
#: A verb that tells what happened or is so, which a story has and a mere subject has not.
_TELLING = re.compile(r"\w{2,}(?:ou|iu|eu|ei|aram|ando|endo)|esta|estao|estou|foi|fiz|veio|errei")


def set_apart(sentence: Sentence) -> str:
    """The message without its reasons, and with a comma where a request follows a story."""
    text, tokens, words = sentence.text, sentence.tokens, sentence.words
    edits = [(0, tokens[places.stop - 1].end) for places, _found in matches(_HANDS_OFF, words)]
    for places, _found in matches(_REASON, words):
        start, end = tokens[places.start].start, tokens[places.stop - 1].end
        if places.start >= _SHORTEST_STORY and not _narrows(sentence, start, end):
            edits.append((start, end))
    ordering = {mark.start for mark in sentence.marks if mark.kind in _ORDERS}
    openings = {places.start for places, _found in matches(_OPENING, words)}
    for at, token in enumerate(tokens[_SHORTEST_STORY:], _SHORTEST_STORY):
        is_order = token.start in ordering and not token.text.endswith("r")
        is_order = is_order and any(map(_TELLING.fullmatch, words[:at]))
        is_open = words[at - 1] != PAUSE and not _GOES_ON.fullmatch(words[at - 1])
        is_cut = any(start <= token.start < end for start, end in edits)
        rest = (m for m in sentence.marks if m.start >= token.start and m.kind not in _ASKING)
        if (at in openings or is_order) and is_open and not is_cut and any(rest):
            edits.append((token.start, token.start))
            break
    for start, end in sorted(edits, reverse=True):
        text = f"{text[:start].rstrip()}, {text[end:]}"
    return text


def _narrows(sentence: Sentence, start: int, end: int) -> bool:
    """Whether what follows a reason goes back to the request, as "até domingo" does."""
    return any(
        mark.kind in ("except", "only") or (mark.kind == "period" and mark.value.edge)
        for mark in sentence.marks
        if start <= mark.start < end
    )
