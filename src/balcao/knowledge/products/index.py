"""Each process's copy of a store's products, in the form that search ranks and filters.

Every search first catches up with the log of edits, so a new price or stock counts at once. A
model is ranked by its words alone until a job has embedded it.
"""

import asyncio
import math
from collections import OrderedDict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from uuid import UUID
from weakref import WeakValueDictionary

import numpy as np
from sqlalchemy import select

from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.catalog.attributes import MODEL_ID
from balcao.commerce.models import Product
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant
from balcao.knowledge.chunks import vector_hash
from balcao.knowledge.models import ProductVectors, Space
from balcao.knowledge.products.edits import edited_between, latest_edit
from balcao.knowledge.products.listings import Listing, Options, Variant, read_listings
from balcao.knowledge.ranking.block import Passage, build_block
from balcao.knowledge.ranking.calibration import Scale
from balcao.knowledge.ranking.passage_set import PassageSet
from balcao.llm.embedding import embedding_model_id

#: Stands for the embedding model of the products that have no vectors yet.
WORDS_ALONE = ""
_NO_VECTOR = b"\1"
_MODELS_AT_ONCE = 2000
_BYTES_PER_VARIANT = 800


class Model(NamedTuple):
    #: Its passage's key. A model gets a new one whenever its words or vectors change.
    key: int
    wording_hash: int
    tokens: bytes
    embedded: bool
    variants: tuple[Variant, ...]


class Columns:
    """Every variant as one row of a few arrays, in the order of their models' keys."""

    def __init__(self, models: Mapping[str, Model]) -> None:
        models = dict(sorted(models.items(), key=lambda item: item[1].key))
        self.variants = [variant for model in models.values() for variant in model.variants]
        self.model_ids = {model.key: id for id, model in models.items()}
        sizes = [len(model.variants) for model in models.values()]
        self.keys = np.array(list(self.model_ids), np.intp).repeat(sizes)
        self.cents = np.array([each.cents for each in self.variants], np.int64)
        self.list_cents = np.array([each.list_cents for each in self.variants], np.int64)
        self.available = np.array([each.available for each in self.variants], np.bool_)
        places: dict[Options, int] = {}
        codes = [places.setdefault(each.options, len(places)) for each in self.variants]
        #: Each distinct set of options, and which of them each variant has.
        self.option_sets, self.option_codes = list(places), np.array(codes, np.intp)

    def rows_of(self, key: int) -> range:
        return range(self.keys.searchsorted(key), self.keys.searchsorted(key, "right"))


@dataclass(frozen=True)
class ProductIndex:
    #: The store's embedding model, and its scale and dimension once it has embedded anything.
    embedding: str | None
    scale: Scale | None = None
    dimension: int = 0
    #: The last edit that it has read. None when it has read nothing.
    edit: int | None = None
    models: Mapping[str, Model] = field(default_factory=dict)
    #: Each variant's model.
    model_of: Mapping[str, str] = field(default_factory=dict)
    passages: PassageSet = field(default_factory=PassageSet)
    next_key: int = 0
    #: No promotion starts or ends before this timestamp.
    changes_at: float = math.inf

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.models)

    @cached_property
    def unembedded(self) -> list[str]:
        return [id for id, model in self.models.items() if not model.embedded]

    @property
    def nbytes(self) -> int:
        return self.passages.nbytes + _BYTES_PER_VARIANT * len(self.model_of)


class ProductCache:
    """Drops the stores that were searched longest ago, to stay within its budget."""

    def __init__(self, runtime: Runtime) -> None:
        self._settings = runtime.settings
        self._stores: OrderedDict[UUID, ProductIndex] = OrderedDict()
        self._locks: WeakValueDictionary[UUID, asyncio.Lock] = WeakValueDictionary()

    async def current(self, tenant: Tenant) -> ProductIndex:
        lock = self._locks.setdefault(tenant.store_id, asyncio.Lock())
        async with lock, tenant.read() as db:
            embedding = await embedding_model_id(db, self._settings)
            held = self._stores.get(tenant.store_id)
            known = held if held and held.embedding == embedding else ProductIndex(embedding)
            index = self._stores[tenant.store_id] = await _caught_up(db, known)
        self._stores.move_to_end(tenant.store_id)
        if index is not held:
            self._make_room()
        return index

    def _make_room(self) -> None:
        used = sum(index.nbytes for index in self._stores.values())
        while used > self._settings.search_cache_mb * 2**20 and len(self._stores) > 1:
            used -= self._stores.popitem(last=False)[1].nbytes


async def _caught_up(db: TenantDb, index: ProductIndex) -> ProductIndex:
    latest, moment = await latest_edit(db), now().timestamp()
    if latest == index.edit and moment < index.changes_at:
        return index
    edited = None if index.edit is None else await edited_between(db, index.edit, latest)
    if edited is not None and moment >= index.changes_at:
        edited.update(each.id for each in index.columns.variants if each.changes_at <= moment)
        index = replace(index, changes_at=_next_change(index.columns.variants, after=moment))
    if space := await db.scalar(select(Space).filter_by(model=index.embedding)):
        scale = Scale(space.unrelated, space.related)
        index = replace(index, scale=scale, dimension=space.dimension)
    if edited is None:
        index = replace(index, changes_at=math.inf)
        stale = {*index.models, *(id for (id,) in await fetch_rows(db, [MODEL_ID]))}
    else:
        stale = {index.model_of[id] for id in edited if id in index.model_of}
        stale.update(await db.scalars(select(MODEL_ID).where(one_of(db, Product.id, edited))))
    return await _reread(db, replace(index, edit=latest), sorted(stale))


def _next_change(variants: Collection[Variant], *, after: float = -math.inf) -> float:
    return min((each.changes_at for each in variants if each.changes_at > after), default=math.inf)


async def _reread(db: TenantDb, index: ProductIndex, ids: list[str]) -> ProductIndex:
    update = _Update(index)
    for start in range(0, len(ids), _MODELS_AT_ONCE):
        some = set(ids[start : start + _MODELS_AT_ONCE])
        listings = await read_listings(db, some)
        unsettled = await asyncio.to_thread(update.take_variants, some, listings)
        own = [variant.id for listing in unsettled.values() for variant in listing.variants]
        query = select(ProductVectors.vector_hash, ProductVectors.vectors)
        stored = await db.execute(query.where(one_of(db, ProductVectors.product_id, own)))
        await asyncio.to_thread(update.take_words, unsettled, dict(stored.all()))
    return update.index()


class _Update:
    """The next state of an index, as it is being built."""

    def __init__(self, old: ProductIndex) -> None:
        self._old, self._passages = old, old.passages
        self._models, self._model_of = dict(old.models), dict(old.model_of)
        self._next_key, self._changes_at = old.next_key, old.changes_at

    def take_variants(self, asked: set[str], listings: Mapping[str, Listing]) -> dict[str, Listing]:
        """Record prices and stock. Gives the models whose words are new or lack vectors."""
        unsettled, gone = {}, []
        for id in asked:
            old, listing = self._models.get(id), listings.get(id)
            for variant in old.variants if old else ():
                if self._model_of.get(variant.id) == id:
                    del self._model_of[variant.id]
            if listing is None:
                gone += [self._models.pop(id).key] if old else []
                continue
            self._model_of.update((variant.id, id) for variant in listing.variants)
            self._changes_at = min(self._changes_at, _next_change(listing.variants))
            if old:
                self._models[id] = old._replace(variants=listing.variants)
            if not old or not old.embedded or old.wording_hash != hash(listing.wording):
                unsettled[id] = listing
        self._drop(gone)
        return unsettled

    def take_words(self, listings: Mapping[str, Listing], stored: Mapping[int, bytes]) -> None:
        embedding = self._old.embedding or WORDS_ALONE
        embedded: list[Passage] = []
        plain: list[Passage] = []
        replaced = []
        for id, (wording, variants) in sorted(listings.items()):
            vectors = stored.get(vector_hash(embedding, wording.gist)) if stored else None
            old = self._models.get(id)
            same = old if old and old.wording_hash == hash(wording) else None
            if same and not vectors:
                continue
            replaced += [old.key] if old else []
            key, tokens = self._next_key, same.tokens if same else wording.tokens()
            self._next_key += 1
            self._models[id] = Model(key, hash(wording), tokens, bool(vectors), variants)
            (embedded if vectors else plain).append(Passage(0, key, tokens, vectors or _NO_VECTOR))
        self._drop(replaced)
        kinds = (embedding, self._old.dimension, embedded), (WORDS_ALONE, len(_NO_VECTOR), plain)
        if blocks := [build_block(model, size, rows) for model, size, rows in kinds if rows]:
            self._passages = self._passages.plus(blocks)

    def _drop(self, keys: list[int]) -> None:
        if keys:
            self._passages = self._passages.without_keys(0, np.array(keys, np.int64))

    def index(self) -> ProductIndex:
        return replace(
            self._old,
            models=self._models,
            model_of=self._model_of,
            passages=self._passages,
            next_key=self._next_key,
            changes_at=self._changes_at,
        )
