"""Marks the cues, unless a word of one is the name of something that the store sells."""

from balcao.assistant.understanding.marking.draft import ARTICLES, Draft
from balcao.assistant.understanding.names import LINKS
from balcao.assistant.understanding.tokens import MEASURES

_ALARMS = frozenset(["anger", "harm"])
#: After one of these, a word that is both a verb and a product, as "bota" is, is the verb.
_OBJECTS = frozenset(["o", "a", "os", "as", "um", "uma", "tudo", "todos", "todas", "ai", "mais"])


def mark_phrases(draft: Draft, *, with_digits: bool) -> None:
    """In a phrase, `0` stands for any number."""
    for places in draft.runs(1):
        said = draft.words[places.start : places.stop]
        numbers = [int(word) for word in said if word.isdecimal() and len(word) < 13]
        key = tuple("0" if word.isdecimal() else word for word in said)
        cues = draft.vocabulary.phrases.get(key, ()) if bool(numbers) == with_digits else ()
        if len(said) == 1 and draft.word(places.start - 1) in ARTICLES:
            cues = tuple(cue for cue in cues if cue not in draft.vocabulary.verbs)
        _word, start, end = draft.tokens[places.start]
        if "state" in cues and end - start == 2 and not draft.text[start:end].isascii():
            continue  # A "pé" is not Pernambuco.
        if "channel_name" in cues and said == ["ml"] and draft.word(places.start - 1).isdigit():
            continue  # "400 ml" is not Mercado Livre.
        if "order_number" in cues and "floor" in draft.cues(draft.word(places.start - 1)):
            continue  # "Minimum order 150".
        following = draft.word(places.stop)
        is_sum = numbers and (following in ("%", "reais") or following in MEASURES)
        is_sum = is_sum and following != "unidades"
        if cues and not is_sum and not (len(said) == 1 and is_product(draft, places.start)):
            for cue in cues:
                draft.add(places, cue, " ".join(said), next(iter(numbers), None))


def is_product(draft: Draft, place: int) -> bool:
    word = draft.words[place]
    if word.endswith("s") and "product" in draft.cues(word):
        return False  # "Produtos" means all, even where each is called "Produto 1" and so on.
    if "credit_card" in draft.cues(word) and not {"pix", "boleto"}.isdisjoint(draft.words):
        return False
    if word in draft.vocabulary.sizes and draft.is_a_products(place - 1):
        return True  # A "travessa média" asks for no average.
    if "occasion" in draft.cues(word) and draft.names.has(word):
        is_linked = draft.word(place - 1) == "de" and draft.is_a_products(place - 2)
        return is_linked or draft.is_a_products(place - 1)  # "A bandana de Natal".
    following = draft.word(place + 1)
    stem, names = draft.stems[place], draft.names
    if "packaging" in draft.cues(word) and names.named((stem,)):  # "Um jogo de até 100".
        return not names.has(draft.word(place + 2)) or draft.word(place + 2)[0].isdigit()
    if stem in names.words and not _ALARMS.isdisjoint(draft.cues(word)):
        return True  # A "Fantasia de Palhaço" insults nobody.
    if stem in names.options and stem not in names.kinds:
        return _is_option(draft, place)
    if "packaging" in draft.cues(word) and following == "com" and draft.word(place + 2).isdigit():
        return False  # "Uma caixa com 12".
    is_verb = following in _OBJECTS or draft.word(place + 2) in ("%", "reais")
    is_verb = is_verb and draft.word(place - 1) not in (*LINKS, "na", "nas", "das", "as")
    return stem in names.kinds and not is_verb


def _is_option(draft: Draft, place: int) -> bool:
    """The "RN" of "body branco RN" is no state, and "ipa em lata" names a variant."""
    cues, before = draft.cues(draft.word(place)), draft.word(place - 1)
    if "packaging" in cues:
        return draft.word(place + 1) not in ("de", "do", "da", "mais")
    return "state" in cues and (draft.is_a_products(place - 1) or "size" in draft.cues(before))
