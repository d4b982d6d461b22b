"""From the names in a message to filters that are known to find products."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product as combinations
from typing import Any

from sqlalchemy import select

from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark
from balcao.assistant.understanding.mending import other_gender
from balcao.assistant.understanding.names import LINKS, StoreNames
from balcao.assistant.understanding.tokens import MEASURES
from balcao.assistant.understanding.vocabulary import Vocabulary
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.text.folding import fold

JOINERS = ("e", "ou", ",", "and", "or", "x", "vs", "versus", "nem", "+")
_ARGUMENTS = {"brand": "brand", "category": "category_id", "tag": "tag", "supplier": "supplier"}
_MOST_TRIES = 8
_IN_A_LIST = frozenset(
    words("e ou nem o a os as de do da no na nos nas em por pra mais também and the on")
    + words("todo toda todos todas")
)
_MOST_VARIANTS = 50
_UNITS = sorted(set(MEASURES.values()))
VERB = re.compile(r"\w{3,}(?:(?<!l)ar|ou|ando|endo|indo|aram)")


@dataclass(frozen=True)
class Named:
    """One thing that was named, such as "tênis preto da Nike"."""

    marks: Sequence[Mark]
    #: The product's own name, where it is to be shown in place of what was typed.
    title: str = ""

    @property
    def label(self) -> str:
        if self.title:
            return self.title
        parts: list[str] = []
        for mark in (each for each in self.marks if each.text):
            parts += (
                [mark.before]
                if parts[-1:] not in ([], [mark.before])
                and mark.before in ("de", "para", "com", "sem")
                else []
            )
            parts.append(mark.text if isinstance(mark.value, str) else name_of(mark))
        return " ".join(parts)


def name_of(mark: Mark) -> str:
    """As the store writes it, unless it is short for several, as "uniforme" may be."""
    labels = {fold(name.label) for name in mark.value}
    return str(mark.value[0].label) if len(labels) == 1 else mark.text


def split_named(marks: Sequence[Mark], text: str, joiners: Sequence[str] = JOINERS) -> list[Named]:
    """ "Bonés e meias da Nike" names two things, and the brand holds for both."""
    groups: list[list[Mark]] = []
    for mark in marks:
        last = groups[-1][-1] if groups else None
        gap = (
            text[max(last.end, 0) : max(mark.start, 0)].lower().replace(",", " , ").split()
            if last
            else []
        )
        repeats = last and mark.kind in _ARGUMENTS and any(m.kind == mark.kind for m in groups[-1])
        # "Toalha de banho" may have two categories' names, and is one thing.
        repeats = repeats and (mark.kind != "category" or not LINKS.issuperset(gap))
        if last is None or repeats or (last.start >= 0 and set(gap).intersection(joiners)):
            groups.append([])
        groups[-1].append(mark)
    if len(groups) > 1 and len(groups[-1]) > 1 and groups[-1][-1].kind == "brand":
        for group in groups[:-1]:
            group += [] if any(mark.kind == "brand" for mark in group) else groups[-1][-1:]
    return [Named(group) for group in groups]


def is_listed_with(first: Named, second: Named, text: str) -> bool:
    """Whether only a list's words part them, as in "as luvas e também os bonés". In "esconde a
    canja até o inverno", the second name is there by chance."""
    own = [mark for mark in second.marks if mark not in first.marks]
    ends = [mark.end for mark in first.marks if mark not in second.marks and mark.start >= 0]
    gap = words(text[max(ends) : own[0].start]) if own and ends else []
    return _IN_A_LIST.issuperset(word for word in gap if not word.isdigit())


def with_shared_model(named: Sequence[Named], names: StoreNames) -> list[Named]:
    """In "camiseta P e M", the second is a camiseta too."""
    whole: list[Named] = []
    for each in named:
        if whole and all(is_option(mark, names) for mark in each.marks):
            varied = {option_named(mark, names) for mark in each.marks}
            model = [mark for mark in whole[-1].marks if option_named(mark, names) not in varied]
            if len(model) == len(whole[-1].marks):
                whole.pop()  # In "o body branco, só o P", it narrows the first.
            each = Named([*model, *each.marks])
        whole.append(each)
    return whole


def is_kind(mark: Mark, names: StoreNames) -> bool:
    """Whether it names products by itself, as "coleira" or a brand does and "nylon" does not."""
    if mark.kind == "word":
        return words(mark.value)[0] in names.kinds
    return mark.kind in PRODUCT_KINDS


def describing(named: Sequence[Mark], marks: Sequence[Mark]) -> list[Mark]:
    """The unknown words that are part of a product's name, as "noite" is in "creme noite"."""
    found: list[Mark] = []
    for mark in (each for each in marks if each.kind == "unknown"):
        if VERB.fullmatch(mark.value) and mark.before not in ("com", "sem"):
            continue
        for other in [*named, *found]:
            follows = 0 < mark.start - other.end < 2
            is_linked = mark.before in {*LINKS, "sem"} - {"e"} and 3 < mark.start - other.end < 7
            leads = mark.after in LINKS and 0 < other.start - mark.end < 7
            if other.clause == mark.clause and (
                follows or is_linked or leads or other.start - mark.end == 1
            ):
                found.append(mark)
                break
    return found


def is_option(mark: Mark, names: StoreNames) -> bool:
    return option_named(mark, names) is not None


def option_named(mark: Mark, names: StoreNames) -> str | None:
    """The name of the option, such as Cor, whose value the mark is."""
    stem = words(mark.value)[0] if mark.kind == "word" else ""
    found = (names.options.get(form) for form in with_units(stem))
    return None if stem in names.kinds else next(filter(None, found), None)


def with_units(word: str) -> list[str]:
    """A bare "220" may be the store's "220V"."""
    return [word, *(word + unit for unit in _UNITS if word.isdigit())]


def options_varied(said: Sequence[Mark], earlier: Sequence[Mark], names: StoreNames) -> set[str]:
    """The options for which a follow-up gives a new value. Two options may both have a "4"."""
    if any(mark.kind == "word" and mark.value.isdigit() for mark in said):
        said = [*said, *(m for m in earlier if m.kind == "word" and m.value[0].isdigit())]
    return {option for mark in said if (option := option_named(mark, names))}


async def find_filters(
    db: TenantDb, named: Named, names: StoreNames, vocabulary: Vocabulary
) -> list[dict[str, Any]]:
    """Filters that together give what was named. There are several when a colour is spelt in both
    genders or two categories share a name, and none when the store has no such product."""
    if len(named.marks) == 1 and named.marks[0].kind == "word":
        by_sku = select(Product.sku).filter_by(sku_key=fold(named.marks[0].text)).limit(1)
        if sku := await db.scalar(by_sku):
            return [{"skus": [sku]}]
    if len(named.marks) == 1 and (kinds := await _categories_called(db, named.marks[0], names)):
        return [{"text": named.marks[0].value}, *kinds]
    for alternatives in _readings(named, names, vocabulary):
        found = [each for each in alternatives[:_MOST_TRIES] if await exists(db, each)]
        if found:
            return await _only_the_kind(db, named, found, names)
    return await _subcategory(db, named) or await _by_price(db, named, names, vocabulary)


async def _only_the_kind(
    db: TenantDb, named: Named, found: list[dict[str, Any]], names: StoreNames
) -> list[dict[str, Any]]:
    """A "Marmita com Tampa" has the word "tampa", and is left out where lids are sold too."""
    first = named.marks[0]
    is_a_kind = first.kind == "word" and is_kind(first, names)
    if len(found) > 1 or not (is_a_kind and words(first.value)[0] in names.later_words):
        return found
    conditions = await product_conditions(db, Selection(**found[0]))
    query = select(Product.sku, Product.name).where(*conditions).limit(_MOST_VARIANTS + 1)
    rows = (await db.execute(query)).all()
    own = [sku for sku, name in rows if words(name)[:1] == words(first.value)[:1]]
    return [{"skus": own}] if 0 < len(own) < len(rows) <= _MOST_VARIANTS else found


async def _by_price(
    db: TenantDb, named: Named, names: StoreNames, vocabulary: Vocabulary
) -> list[dict[str, Any]]:
    """Where one model's sizes are called "250g" and "1kg", the small one is the cheapest."""
    sized = [mark for mark in named.marks if fold(mark.text) in vocabulary.sizes]
    rest = [mark for mark in named.marks if mark not in sized]
    found = (
        await find_filters(db, Named(rest), names, vocabulary) if len(sized) == 1 and rest else []
    )
    if len(found) != 1:
        return []
    conditions = await product_conditions(db, Selection(**found[0]))
    columns = (Product.sku, Product.group_id, Product.price_cents)
    rows = (await db.execute(select(*columns).where(*conditions).limit(_MOST_VARIANTS + 1))).all()
    prices = sorted({row.price_cents for row in rows})
    is_one_model = len({row.group_id for row in rows}) == 1 and len(rows) <= _MOST_VARIANTS
    size = vocabulary.sizes[fold(sized[0].text)][-1]
    if not is_one_model or len(prices) not in ((3,) if size == "medio" else (2, 3)):
        return []
    price = prices[{"pequeno": 0, "medio": 1, "grande": -1}[size]]
    return [{"skus": [row.sku for row in rows if row.price_cents == price]}]


async def _categories_called(db: TenantDb, mark: Mark, names: StoreNames) -> list[dict[str, Any]]:
    """Catan is a "jogo" too, though only its category, Jogos de Tabuleiro, has the word."""
    is_a_kind = mark.kind == "word" and is_kind(mark, names)
    called = names.short_names.get(tuple(words(mark.value)), ()) if is_a_kind else ()
    filters = [{"category_id": name.value} for name in called if name.kind == "category"]
    return [each for each in filters[:_MOST_TRIES] if await exists(db, each)]


async def _subcategory(db: TenantDb, named: Named) -> list[dict[str, Any]]:
    """ "Câmera mirrorless" names a category, and then one whose products all lie within it."""
    if [mark.kind for mark in named.marks] != ["category", "category"]:
        return []
    outer, inner = [{"category_id": mark.value[0].value} for mark in named.marks]
    within = select(Product.id).where(*await product_conditions(db, Selection(**outer)))
    own = select(Product.id).where(*await product_conditions(db, Selection(**inner)))
    is_apart = await db.scalar(own.where(Product.id.not_in(within.correlate(None))).limit(1))
    return [] if is_apart or not await exists(db, inner) else [inner]


async def exists(db: TenantDb, filters: dict[str, Any]) -> bool:
    conditions = await product_conditions(db, Selection(**filters))
    return await db.scalar(select(Product.id).where(*conditions).limit(1)) is not None


def _readings(
    named: Named, names: StoreNames, vocabulary: Vocabulary
) -> Iterator[list[dict[str, Any]]]:
    """A category's name is first the category, so that "tênis" leaves out "meia para tênis". Then
    it is a word of the product's name, as a tag or a brand may be too."""
    for as_words in ((), ("category", "tag", "supplier"), tuple(_ARGUMENTS)):
        kinds = [mark.kind for mark in named.marks]
        if set(as_words).isdisjoint(kinds) if as_words else kinds.count("category") > 1:
            continue
        choices = []
        for mark in named.marks:
            if mark.kind == "word":
                forms = [*with_units(mark.value), *other_gender(words(mark.value)[0], vocabulary)]
                # An everyday word, such as "casa", may be a category's name and no product's.
                key = tuple(words(mark.value))
                own = [] if names.words.issuperset(key) else names.names.get(key, [])
                choices.append(
                    [(_ARGUMENTS[it.kind], it.value) for it in own if it.kind in _ARGUMENTS]
                    or [("text", form) for form in forms if names.has(form)]
                )
            elif mark.kind in as_words:
                choices.append([("text", name_of(mark))])
            else:
                choices.append([(_ARGUMENTS[name.kind], name.value) for name in mark.value])
        yield [
            _filters(chosen)
            for chosen, _ in zip(combinations(*choices), range(_MOST_TRIES), strict=False)
        ]


def _filters(chosen: Sequence[tuple[str, str]]) -> dict[str, Any]:
    text = " ".join(value for name, value in chosen if name == "text")[:200]
    return dict(chosen) | ({"text": text} if text else {})
