"""The store's own names: its products' words, brands, categories, tags, suppliers and offers."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import dropwhile, pairwise
from typing import Any, NamedTuple
from uuid import UUID
from weakref import WeakValueDictionary

from sqlalchemy import select

from balcao.assistant.understanding.spelling import Speller
from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.core.db import TenantDb
from balcao.core.runtime import Runtime, Tenant
from balcao.knowledge.products.edits import edited_between, latest_edit

#: Words that join those of a name, as in "Bota de Trilha".
LINKS = frozenset(["de", "da", "do", "para", "com", "e", "em", "a", "o"])
_KINDS_OF_FIRM = frozenset(
    words(
        "atacado atacadista distribuidora importadora indústria fábrica comércio comercial "
        "confecções malharia têxtil editora ltda me eireli casa loja armarinhos"
    )
)
_STORES_KEPT = 50
_PAGE = 5000
_COLUMNS = (
    *(Product.id, Product.name, Product.group_name, Product.search_text, Product.brand),
    *(Product.supplier, Product.options, Product.tags),
)


class Name(NamedTuple):
    #: `brand`, `category`, `tag`, `supplier`, `option_name`, `coupon_code` or `promotion_name`.
    kind: str
    #: What a tool takes: the name itself, or an id.
    value: str
    label: str


@dataclass
class StoreNames:
    """Words are in the form that `commerce.catalog.words` gives. They are only ever added, which
    is safe because the products that a message names are then looked for in the database."""

    words: set[str] = field(default_factory=set)
    #: The first word of each product's name, which says what it is.
    kinds: set[str] = field(default_factory=set)
    #: The other words of those names.
    later_words: set[str] = field(default_factory=set)
    #: The hashes of the words that stand side by side in some product's name or option.
    pairs: set[int] = field(default_factory=set)
    #: Each word of an option's value, with the option's name.
    options: dict[str, str] = field(default_factory=dict)
    names: dict[tuple[str, ...], list[Name]] = field(default_factory=dict)
    #: The words of brands' and suppliers' names, none of which is a typing slip.
    name_words: set[str] = field(default_factory=set)
    #: What people call a supplier: "Três Rios" for "Importadora Três Rios".
    short_names: dict[tuple[str, ...], list[Name]] = field(default_factory=dict)
    speller: Speller = field(default_factory=partial(Speller, is_lenient=True))
    #: The last edit of the catalogue that it has read.
    edit: int | None = None

    def add_name(self, kind: str, label: str, value: str | None = None) -> None:
        if key := tuple(words(label)):
            known, name = self.names.setdefault(key, []), Name(kind, value or label, label)
            if not any(each == name or (each.kind == kind and not value) for each in known):
                known.append(name)
                self.speller.add(key)
                self.name_words.update(key if kind in ("brand", "supplier") else ())
                if kind == "brand" and len(key) > 1:  # "Daddario" for "D'Addario".
                    self.short_names.setdefault(("".join(key),), []).append(name)
                if kind == "category" and key[1:2] not in ((), ("e",)) and key[0] not in LINKS:
                    # "Jogos" for "Jogos de Tabuleiro".
                    self.short_names.setdefault(key[:1], []).append(name)
                if kind == "supplier":
                    self._add_short_names(key, name)

    def _add_short_names(self, key: tuple[str, ...], supplier: Name) -> None:
        own = tuple(word for word in key if word not in _KINDS_OF_FIRM and not word.isdigit())
        own = tuple(dropwhile(LINKS.__contains__, own))
        untitled = key[1:] if len(key) > 2 and LINKS.isdisjoint(key) else ()  # Any trade's name.
        unsuffixed = key[:-1] if key[-1] in _KINDS_OF_FIRM else ()
        for short in {own, own[:1], own[-1:], untitled, unsuffixed} - {key, ()}:
            if not LINKS.issuperset(short):  # "Para" is not short for "Polpas do Pará".
                self.short_names.setdefault(short, []).append(supplier)

    def named(self, key: tuple[str, ...]) -> list[Name]:
        """A short name must be for one name or for categories, and be in no product's name."""
        short = self.short_names.get(key, [])
        is_clear = len(short) == 1 or all(name.kind == "category" for name in short)
        is_clear = is_clear and not self.words.issuperset(key)
        return self.names.get(key) or (short if is_clear else [])

    def add_products(self, rows: Iterable[Sequence[Any]]) -> None:
        titles, named, options, found = set(), set(), set(), set()
        for _id, name, group_name, search_text, brand, supplier, own, tags in rows:
            titles.add(group_name or name)
            found.update(search_text.split())
            named.update([("brand", brand), ("supplier", supplier), *(("tag", t) for t in tags)])
            options.update(own.items())
        for title in titles:
            title_words = [word for word in words(title) if word not in LINKS]
            self.kinds.update(title_words[:1])
            self.later_words.update(title_words[1:])
            self.pairs.update(map(hash, pairwise(title_words)))
        for option, value in sorted(options):
            named.add(("option_name", option))
            self.options.update(dict.fromkeys(words(str(value)), option))
            self.pairs.update(map(hash, pairwise(filter(str.isalpha, words(str(value))))))
        for kind, label in sorted(pair for pair in named if pair[1]):
            self.add_name(kind, label)
        self.speller.add(found - self.words)
        self.words |= found

    def has(self, text: str) -> bool:
        parts = words(text)
        return tuple(parts) in self.names or (bool(parts) and self.words.issuperset(parts))

    def follows(self, first: str, second: str) -> bool:
        return hash((*words(first)[-1:], *words(second)[:1])) in self.pairs

    def labels(self, *kinds: str) -> list[str]:
        return [name.label for each in self.names.values() for name in each if name.kind in kinds]


class NameCache:
    """Keeps the names of the stores that wrote last, and catches up with each edit."""

    def __init__(self, runtime: Runtime) -> None:
        self._stores: OrderedDict[UUID, StoreNames] = OrderedDict()
        self._locks: WeakValueDictionary[UUID, asyncio.Lock] = WeakValueDictionary()

    async def current(self, tenant: Tenant) -> StoreNames:
        lock = self._locks.setdefault(tenant.store_id, asyncio.Lock())
        async with lock, tenant.read() as db:
            names, latest = self._stores.get(tenant.store_id), await latest_edit(db)
            edited = None
            if names and names.edit is not None:
                edited = await edited_between(db, names.edit, latest)
            if names is None or edited is None:
                names = StoreNames()
                for id, name in (await category_tree(db)).names.items():
                    names.add_name("category", name, id)
            if edited is None or edited:
                await _read_products(db, names, edited)
            names.edit = latest
            self._stores[tenant.store_id] = names
            self._stores.move_to_end(tenant.store_id)
        while len(self._stores) > _STORES_KEPT:
            self._stores.popitem(last=False)
        return names


async def _read_products(db: TenantDb, names: StoreNames, ids: Collection[str] | None) -> None:
    if ids is None:
        ids = [id for (id,) in await fetch_rows(db, [Product.id])]
    ordered = sorted(ids)
    for start in range(0, len(ordered), _PAGE):
        chosen = one_of(db, Product.id, ordered[start : start + _PAGE])
        rows = (await db.execute(select(*_COLUMNS).where(chosen))).all()
        await asyncio.to_thread(names.add_products, rows)


async def store_names(tenant: Tenant) -> StoreNames:
    """Call it outside any transaction."""
    return await tenant.runtime.shared(NameCache).current(tenant)
