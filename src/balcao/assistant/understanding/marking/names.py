"""Marks the store's own names: brands, categories, suppliers, codes and products' words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from balcao.assistant.understanding.marking.draft import Draft
from balcao.assistant.understanding.marking.marks import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.marking.phrases import is_product
from balcao.assistant.understanding.names import LINKS, Name
from balcao.assistant.understanding.tokens import PAUSE
from balcao.commerce.catalog.words import words as catalogue_words

_PLAINLY_A_CODE = re.compile(r"[A-Z]{4,}\d{1,3}")
_AGES = ("ano", "anos", "meses")
_BEFORE_A_BRAND = ("a", "da", "na", "de", "marca")
#: The cue of the word that may announce each kind of name, as in "marca Nike".
_ANNOUNCERS = {f"{kind}_word": kind for kind in ("brand", "category", "tag", "supplier")}


def mark_names(draft: Draft, *, longer_than: int) -> None:
    vocabulary = draft.vocabulary
    for places in draft.runs(longer_than + 1):
        said = tuple(draft.words[places.start : places.stop])
        key = tuple(" ".join(draft.stems[places.start : places.stop]).split())
        is_of_words = draft.stems[places.start] and draft.words[places.stop - 1] != "+"
        named = draft.names.named(key) if is_of_words else []
        found = [name for name in named if name.kind != "supplier" or vocabulary.is_merchants]
        # The "prata" of "relógio prata" is not short for the supplier Pratas Guaporé.
        is_plain = len(said) == 1 and said[0] in vocabulary.everyday
        is_plain = is_plain and draft.word(places.start - 1) not in ("da", "do", "na")
        if key not in draft.names.names and (is_plain or draft.is_a_products(places.start - 1)):
            found = [name for name in found if name.kind == "category"]
        found += [draft.offers[key]] if key in draft.offers else []
        announced = draft.cues(draft.word(places.start - 1))
        is_announced = any(cue in (*_ANNOUNCERS, "promotion", "coupon") for cue in announced)
        if not is_announced and all(word in vocabulary.known for word in said):
            # A category called "Mais vendidos" or a brand called "Quero" must be announced.
            is_common = said in vocabulary.phrases or said[0] in vocabulary.grammar
            is_common = is_common or (len(said) == 1 and not draft.is_capitalised(places.start))
            is_common = is_common and not (
                draft.stems[places.start] in draft.names.kinds and is_product(draft, places.start)
            )
            found = [n for n in found if n.kind == "option_name" or not is_common]
        if found:
            meant = _likeliest(found, announced)
            draft.add(places, meant[0].kind, meant)


def mark_names_like_cues(draft: Draft) -> None:
    """A brand called "Giro" is meant by "tudo da Giro", and a category "Vidros" by "nos
    vidros", though both words are cues."""
    for place, word in enumerate(draft.free):
        named = draft.names.names.get((draft.stems[place],), ()) if word != "_" else ()
        if not named:
            continue
        cues, before = draft.cues(word), draft.word(place - 1)
        is_a_brand = before in _BEFORE_A_BRAND or draft.is_capitalised(place)
        is_a_brand = is_a_brand and draft.word(place - 2) not in (
            "que",
            "com",
        )  # "Que a passada".
        is_a_category = cues in (("packaging",), ("figures",)) and word.endswith("s")
        is_a_category = is_a_category and draft.word(place + 1) not in LINKS
        is_counted = (
            before.startswith("quant")
            or before == "de"
            or (before.isdigit() and draft.word(place + 1) != "que")
        )
        is_a_category = is_a_category or ("units" in cues and not is_counted)  # "Peças".
        is_a_category = is_a_category or (bool(cues) and "ou" in (before, draft.word(place + 1)))
        kinds = {
            "brand": is_a_brand and word in draft.vocabulary.known,
            "category": is_a_category,
        }
        found = [name for name in named if kinds.get(name.kind)]
        if found and word not in draft.vocabulary.grammar and not draft.names.follows(before, word):
            draft.add(range(place, place + 1), found[0].kind, found)


def mark_codes(draft: Draft) -> None:
    """What follows "cupom" in capitals, or with letters and digits, is a coupon's code."""
    for place, (_word, start, end) in enumerate(draft.tokens):
        typed, lead = draft.text[start:end], draft.words[max(place - 3, 0) : place]
        is_mixed = re.fullmatch(r"[A-Za-z][\w-]*\d[\w-]*|\d+[A-Za-z]{3,}", typed)
        is_shouted = typed.isupper() and len(typed) > 3 and not draft.text.isupper()
        is_announced = any("coupon" in draft.cues(word) for word in lead)
        is_announced = is_announced or lead[-1:] in (["codigo"], ["code"], ["chamado"])
        is_announced = is_announced or (
            lead[-1:] in (["nome"], ["called"], ["named"]) and "coupon" in draft.all_cues()
        )
        offer = draft.offers.get(tuple(catalogue_words(typed)))
        is_code = is_announced and (is_mixed or is_shouted) and "coupon" not in draft.cues(_word)
        is_code |= bool(_PLAINLY_A_CODE.fullmatch(typed)) and not draft.names.has(typed)
        is_a_sku = not offer and draft.names.has(typed) and "coupon" not in draft.all_cues()
        if is_code and not is_a_sku and draft.free[place] != "_" and _word not in ("pix", "off"):
            name = offer or Name("new_code", typed.upper(), typed.upper())
            draft.add(range(place, place + 1), name.kind, [name])


def mark_neighbours(draft: Draft) -> None:
    """Words that are neighbours in a product's name are the product's: "cintura baixa"."""
    known, grammar = draft.vocabulary.known, draft.vocabulary.grammar
    places = [at for at, word in enumerate(draft.free) if word not in LINKS]
    chosen: set[int] = set()
    for first, second in pairwise(places):
        pair = draft.free[first], draft.free[second]
        is_own = draft.stems[first] in draft.names.kinds or not known.issuperset(pair)
        is_amount = pair[1][0].isdigit() and (
            second > first + 1 or draft.word(second + 1) in ("%", "reais", "unidades", "dias")
        )
        is_free = ({"_", PAUSE} | grammar).isdisjoint(pair)
        if is_own and is_free and not is_amount and draft.names.follows(*pair):
            chosen.update((first, second))
    for place in sorted(chosen):
        draft.add(range(place, place + 1), "word", draft.words[place])


def mark_ages(draft: Draft) -> None:
    """The "8 anos" of a child's size and the "2020" of a wine are options, and no periods."""
    options = draft.names.options
    for place, word in enumerate(draft.free):
        is_in_a_name = len(word) == 4 and draft.is_a_products(place - 1)  # "Agenda 2027".
        if not (word.isdigit() and (word in options or (is_in_a_name and draft.names.has(word)))):
            continue
        unit = draft.word(place + 1)
        is_an_age = unit in _AGES and draft.stems[place + 1] in options
        lead = place - (2 if draft.word(place - 1) in ("de", "ou", "e") else 1)
        is_a_year = len(word) == 4 and lead == place - 1 - (draft.word(place - 1) == "ou")
        if (is_an_age or is_a_year) and draft.is_a_products(lead):
            for each in range(place, place + 1 + is_an_age):
                draft.add(range(each, each + 1), "word", draft.words[each])


def _likeliest(found: Sequence[Name], announced: Sequence[str]) -> list[Name]:
    """Two categories may have the same name, and so may a brand and a category."""
    order = ["coupon_code", "brand", "category", "option_name", "supplier", "tag", "promotion_name"]
    wanted = [_ANNOUNCERS[cue] for cue in announced if cue in _ANNOUNCERS]
    wanted += ["promotion_name"] if "promotion" in announced else []
    kind = min((name.kind for name in found), key=[*wanted, *order].index)
    kinds = {kind, "category"} if kind == "brand" and not wanted else {kind}
    return sorted((name for name in found if name.kind in kinds), key=lambda n: n.kind != kind)


def without_announcers(marks: Sequence[Mark]) -> list[Mark]:
    """Drops the "marca" of "marca Nike" and the "tamanho" of "tamanho M"."""
    kept: list[Mark] = []
    for mark in marks:
        following = next((each for each in marks if each.start >= mark.end), None)
        is_next = following and following.clause == mark.clause and following.start - mark.end < 5
        if following and is_next:
            # "Um fornecedor de boné" is no supplier called Boné.
            named = (
                ("supplier",)
                if mark.kind == "supplier_word" and mark.after == "de"
                else PRODUCT_KINDS
            )
            if mark.kind in _ANNOUNCERS and following.kind in (*named, "unknown"):
                continue
            is_option = mark.kind in ("size", "colour", "option_name")
            if is_option and following.kind == "word" and following.start - mark.end < 2:
                continue
        if kept and _ANNOUNCERS.get(mark.kind) == kept[-1].kind and mark.start - kept[-1].end == 1:
            continue  # "The Nike brand".
        kept.append(mark)
    return kept
