"""Marks a number as an amount, or as a size or measure that names a product."""

from dataclasses import replace
from string import ascii_lowercase

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.marking.draft import Draft
from balcao.assistant.understanding.tokens import MEASURES, PAUSE

_MOST_COUNTED = 30


def mark_amount(draft: Draft, places: range, amount: Amount) -> None:
    """A bare number is a size when it follows a product or a word such as "tamanho", and a
    long one that a product's name has, as "4060" is, names it."""
    place = places.stop - 1
    follows = draft.is_a_products(place - 1) or "size" in draft.cues(draft.word(place - 1))
    follows = follows or draft.word(place - 1) in ("no", "na", "do", "o")
    is_size = amount.digits in draft.names.options and follows
    is_gauge = amount.digits.startswith("0,") and draft.names.has(amount.digits)
    parts = draft.word(place).split(".")
    is_gauge |= len(parts) == 2 and all(part in draft.names.options for part in parts)
    is_named = len(amount.digits) > 3 or not place or draft.is_a_products(place + 1)
    is_a_model = len(amount.digits) > 2 and is_named and draft.names.has(amount.digits)
    is_size = is_size or (is_a_model and amount.digits.isdigit())
    if len(places) == 1 and (is_gauge or (is_size and not amount.unit)):  # "Linha 0,30".
        draft.add(places, "word", draft.word(place) if is_gauge else amount.digits)
    elif measure := _measure(draft, places, amount):
        draft.add(range(place, place + 1), "word", measure)
        draft.free[places.start] = "_"
    elif not amount.unit and "packaging" in draft.cues(draft.word(places.stop)):
        draft.add(places, "amount", replace(amount, unit="units"))  # "25 pacotes".
    else:
        draft.add(places, "amount", amount)


def _measure(draft: Draft, places: range, amount: Amount) -> str | None:
    """The store's "12kg", for the "de 12" of "a areia de 12" or "e a de 12?"."""
    before, names = draft.word(places.start - 1), draft.names
    is_of_one = before in ("a", "o", "da", "do") or "packaging" in draft.cues(before)
    follows_name = names.has(before) and (
        before not in draft.vocabulary.known or draft.free[places.start - 1] == "_"
    )
    follows_name |= before in ("e", "ou") and _is_measure_at(draft, places.start - 2)
    is_of_one = is_of_one or follows_name
    opens_range = draft.word(places.stop) in ("a", "ate")
    opens_range |= draft.word(places.stop) == "para" and "discount" in draft.all_cues()
    if not amount.relation:  # "Estoque da frigideira 24" sets no stock.
        is_last = draft.word(places.stop) in ("", PAUSE) or amount.value > _MOST_COUNTED
        is_of_one = is_last and follows_name
    found = {amount.digits + unit for unit in MEASURES.values()}
    # With no "R$", the "3,60" of a rod that is "3,60m" long is no price.
    if "," in amount.digits and draft.word(places.stop - 1) == amount.digits:
        is_bare = amount.relation in ("of", "") and "$" not in draft.word(places.stop - 2)
        is_bare = is_bare and (is_of_one or amount.value < 1) and not opens_range
        in_cm = f"{amount.value * 100:.0f}cm"
        return next(filter(names.has, [*sorted(found), in_cm]), None) if is_bare else None
    if amount.unit or amount.relation not in ("of", "") or not is_of_one or opens_range:
        return None
    found &= names.words
    found = set() if draft.word(places.stop) in MEASURES else found
    is_a_model = len(amount.digits) > 3 and names.has(amount.digits)  # "O ar de 12000".
    if not found and (is_a_model or amount.digits in names.options):
        return amount.digits
    found = found or {
        each for each in names.options if each.rstrip(ascii_lowercase) == amount.digits
    }
    # The product will tell whether "de 18" is "18l" or "18kg".
    return found.pop() if len(found) == 1 else amount.digits if found else None


def _is_measure_at(draft: Draft, place: int) -> bool:
    """As the "127" of "chaleira 127 e 220" is."""
    start = draft.tokens[place].start if draft.word(place).isdigit() else None
    return any(mark.kind == "word" and mark.start == start for mark in draft.marks)
