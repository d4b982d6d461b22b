"""Reads which products a shopper means: their words, options, budget and quantity."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from balcao.assistant.understanding.fitting import Fit, Reader
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.products import describing, is_kind, option_named
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.catalog.words import words
from balcao.text.folding import fold

#: A bare number from here up, beside a product, is a size and no quantity.
_SMALLEST_SIZE = 20
#: In metres: "ela tem 1,25" gives no budget.
_TALLEST = 3
_SMALLEST_BUDGET = 10
#: The characters after a word that it may bear on.
_REACH = 14
SHOPPING = ("price", "have", "want", "buy", "cheapest", "dearest", "on_sale", "link", "notify")
DETAILS = ("property", "comes_with", "suits")
_COUNTED = (*PRODUCT_KINDS, "packaging", "product", "those")
_TAKING = tuple(
    "quero queria levar levando levo comprar pegar e os as se tem so sao separa take want".split()  # noqa: SIM905
)
_NEEDING = ("preciso", "precisando", "precisava", "gostaria", "pedido", "compra")
_NUMBERED = ("numero", "tamanho", "size", "number")
_ASKING_OF_IT = ("comes_with", "suits")
_LETTER_SIZE = re.compile(r"x{0,3}[pgls]|pp|m|x?gg+|e?xg|g\d")


def option_of(mark: Mark, names: StoreNames) -> str | None:
    """The option whose value the mark is, even a colour or a size that the store does not have."""
    if option := option_named(mark, names):
        return option
    if mark.kind == "amount":
        is_size = (
            not (mark.value.unit or mark.value.relation) and mark.value.value >= _SMALLEST_SIZE
        )
        return _called("size", names) if is_size or mark.before == "tamanho" else None
    if mark.kind != "unknown" or mark.before in ("estou", "meio", "fica", "ficam"):
        return None
    if _LETTER_SIZE.fullmatch(mark.value) or mark.before in ("tamanho", "size"):
        return _called("size", names)
    stem, adjectives = words(mark.value)[0], vocabulary("shopper").adjectives
    if stem.startswith(("feminin", "masculin")):
        return None
    is_colour = mark.before == "cor" or not adjectives.isdisjoint([stem, f"{stem[:-1]}o"])
    return _called("colour", names) if is_colour else None


def _called(cue: str, names: StoreNames) -> str:
    phrases = vocabulary("shopper").phrases
    own = (name for name in names.labels("option_name") if cue in phrases.get((*words(name),), ()))
    return next(own, cue)


def _read_products(fit: Fit, names: StoreNames) -> None:
    fit.use(_story(fit.left, names))
    fit.left = [_as_meant(mark, fit, names) for mark in fit.left]
    options: list[tuple[str, Mark]] = []
    for mark in list(fit.left):
        ends_range = mark.kind == "amount" and mark.before in ("e", "and") and _has_range(fit)
        if (option := option_of(mark, names)) and not ends_range:
            options.append((option, fit.use([mark])[0]))
    named = fit.take(*PRODUCT_KINDS)
    if fit.has("applies"):  # "As jaquetas estão com 15%, luva também entra?" is about the gloves.
        named = [mark for mark in named if _is_asked_about(mark, fit)] or named
        fit.take("on_sale")
        fit.arguments.pop("on_sale", None)
    chosen = [*named, *(mark for _option, mark in options)]
    refused = [*chosen, *(m for m in fit.left if m.kind == "unknown" and _is_refused(m, fit))]
    fit.use([m for m in fit.left if m.kind == "not" and not _bears_on(m, refused)])
    described = describing(chosen, fit.left)
    is_a_question = fit.has("question", "which", "how_many")
    is_a_question = is_a_question or any(mark.before == "como" for mark in described)
    if not fit.has(*SHOPPING) and (is_a_question or len(described) > 1):
        described = []  # "O sérum tira manchas?" asks about the product, and names no other.
    # The reply names each product that it prices, so other words cannot make it a wrong one.
    others = [mark for mark in fit.take("unknown") if mark not in described]
    if fit.has(*SHOPPING) and chosen:  # Another clause tells a story, as in "tem X? amei".
        others = [m for m in others if any(m.clause == each.clause for each in chosen)]
    fit.found["asked"] = [mark.text for mark in others]
    fit.found["named"] = sorted([*named, *described], key=lambda mark: mark.start)
    fit.found["options"] = options
    if between := fit.amount(
        lambda a: a.relation in ("between", "of") and a.may_be_money and a.value >= _SMALLEST_BUDGET
    ):
        top = fit.amount(lambda amount: amount.may_be_money and amount.value > between.value)
        fit.arguments |= {"min_price_cents": between.cents} if top else {}
        fit.arguments["max_price_cents"] = (top or between).cents
    while bound := fit.amount(lambda a: a.may_be_money and (a.is_floor or a.is_ceiling or a.unit)):
        fit.arguments[f"{'min' if bound.is_floor else 'max'}_price_cents"] = bound.bound(100)
    fit.use([m for m in fit.left if m.kind == "amount" and m.before == "em"])  # "Divide em 10".
    counts = [m for m in fit.left if m.kind == "amount" and m.value.is_count and m.value.value >= 1]
    fit.found["counts"] = [mark for mark in fit.use(counts) if _counts_them(mark, fit)]
    fit.amount(lambda amount: amount.unit in ("times", "percent"))
    for mark in fit.take("new_code")[:1]:
        fit.found["code"] = mark.text


def _counts_them(number: Mark, fit: Fit) -> bool:
    """A number counts what follows it. The "4" of "Sony A7 4" and the "18" of "pneu 90/90 18"
    are parts of names."""
    is_before = any(m.kind in _COUNTED and 0 < m.start - number.end < 5 for m in fit.marks)
    is_taken = number.before in _TAKING or number.start < 0 or not number.before
    is_said = number.value.unit or number.value.relation == "plus"
    if number.value.relation == "of" and number.before not in _NEEDING:
        return False  # "Os blocos de 100 peças".
    if number.before in ("e", ",") and any(
        m.kind == "word" and m.value.isdigit() for m in fit.marks
    ):
        return False  # "Os volumes 1, 2 e 3".
    return bool(is_said or is_before or is_taken) and number.before not in _NUMBERED


def _is_refused(mark: Mark, fit: Fit) -> bool:
    """As in "que não seja de porco"."""
    return any(m.kind == "not" and m.before == "que" and _bears_on(m, [mark]) for m in fit.marks)


def _is_asked_about(mark: Mark, fit: Fit) -> bool:
    cue = next(each for each in fit.marks if each.kind == "applies")
    is_followed = any(m.kind in PRODUCT_KINDS and m.start > cue.start for m in fit.marks)
    return mark.start > cue.start if is_followed else mark.clause == cue.clause


def _as_meant(mark: Mark, fit: Fit, names: StoreNames) -> Mark:
    """ "Posso gastar uns 60" names no size, and "que não passe de 50" is a ceiling."""
    if mark.kind in (*PRODUCT_KINDS, "amount") and _is_an_extra(mark, fit, names):
        return replace(mark, kind="unknown", value=fold(mark.text))
    if mark.kind == "packaging" and names.has(mark.value) and not fit.has(*PRODUCT_KINDS):
        return replace(mark, kind="word")  # "Algum kit de até 600".
    # "Calça de homem", "o mais suave" and "azeite em lata" each choose among products.
    is_telling = mark.kind == "chatter" and (
        mark.before == "mais" or _is_joined_to_a_product(mark, fit)
    )
    if is_telling or (mark.kind == "packaging" and mark.before == "em"):
        return replace(mark, kind="unknown")
    if mark.kind == "word" and mark.before == "sem":  # "Geleia sem açúcar".
        return as_a_detail(mark)
    if mark.kind != "amount" or not mark.value.may_be_money:
        return mark
    if mark.before in ("mede", "tem", "tenho") and mark.value.value < _TALLEST:
        return replace(mark, kind="unknown", value=mark.text)
    counted = (*PRODUCT_KINDS, "packaging")
    following = [m for m in fit.marks if m.kind in counted and m.start == mark.end + 1]
    is_of_it = any(m.kind in PRODUCT_KINDS and m.end + 1 == mark.start for m in fit.marks)
    if (
        is_of_it
        and mark.value.relation == "of"
        and not (mark.value.unit or following or _has_an_end(fit))
    ):
        return replace(mark, value=replace(mark.value, relation=""))  # "Pele de 20" is no budget.
    counts = following and mark.value.relation == "of"  # "Preciso de 20 tesouras".
    counts = counts or mark.before in ("preciso", "precisando", "precisava")
    counts = counts or (not mark.value.relation and any(is_kind(m, names) for m in following))
    if counts and mark.value.is_count:
        return replace(mark, value=replace(mark.value, relation="", unit="units"))
    near = {m.kind for m in fit.marks if _bears_on(m, [mark])}
    is_denied = "not" in near or any(
        m.kind == "not" and m.clause == mark.clause and m.start < mark.start for m in fit.marks
    )
    is_ceiling = is_denied and mark.value.is_floor
    is_ceiling = is_ceiling or (
        ("budget" in near or mark.before == "tenho") and not mark.value.relation
    )
    return replace(mark, value=replace(mark.value, relation="at_most")) if is_ceiling else mark


def as_a_detail(mark: Mark) -> Mark:
    """Another product's word, in a question about the one that was last named."""
    is_a_name = mark.kind in PRODUCT_KINDS
    return replace(mark, kind="unknown", value=fold(mark.text)) if is_a_name else mark


def _is_an_extra(mark: Mark, fit: Fit, names: StoreNames) -> bool:
    """ "O fogareiro vem com gás?" and "a jaqueta aguenta chuva?" name one product each."""
    cues = [m for m in fit.marks if m.kind in _ASKING_OF_IT and m.clause == mark.clause]
    if not cues or cues[0].start > mark.start or option_named(mark, names):
        return False
    if mark.kind == "amount" and mark.value.unit:
        return False
    return any(m.kind in PRODUCT_KINDS and m.end < cues[0].start for m in fit.marks)


def _story(marks: Sequence[Mark], names: StoreNames) -> list[Mark]:
    """What comes before a whole request, as in "adotei um gato, quanto custa a areia?"."""
    for at, mark in reversed(list(enumerate(marks))):
        if mark.kind in ("price", "have", "want") and any(
            is_kind(later, names) for later in marks[at:]
        ):
            story = [m for m in marks[:at] if m.kind in ("unknown", "word", "not") and m.start >= 0]
            # In "paninho de limpar, quanto custa?", it is what they ask for.
            is_story = any(m.kind == "unknown" and (m.before or m.after != "de") for m in story)
            return story if is_story and not any(is_kind(m, names) for m in story) else []
    return []


def _is_joined_to_a_product(word: Mark, fit: Fit) -> bool:
    products = [mark for mark in fit.marks if mark.kind in PRODUCT_KINDS]
    follows = word.before == "de" and any(m.end + len(" de ") == word.start for m in products)
    leads = word.after in ("do", "da") and any(word.end + len(" do ") == m.start for m in products)
    return follows or (leads and word.value not in vocabulary("shopper").chatter_verbs)


def _has_an_end(fit: Fit) -> bool:
    """As "de 20 a 50" has."""
    ends = (m.value for m in fit.marks if m.kind == "amount" and m.value.may_be_money)
    return any(amount.relation in ("to", "at_most") for amount in ends) and not fit.has(
        "difference"
    )


def _has_range(fit: Fit) -> bool:
    return any(mark.kind == "amount" and mark.value.relation == "between" for mark in fit.marks)


def _bears_on(word: Mark, chosen: Sequence[Mark]) -> bool:
    """Whether it bears on a product or an option, as in "que não seja preto"."""
    following = (mark for mark in chosen if mark.clause == word.clause)
    return any(0 < mark.start - word.end < _REACH for mark in following)


def readers(names: StoreNames) -> dict[str, Reader]:
    return dict.fromkeys(("products", "quote", "notify"), partial(_read_products, names=names))
