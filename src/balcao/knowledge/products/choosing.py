"""Filters and ranks the models of an index. It never uses the database."""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, WithJsonSchema

from balcao.commerce.rules.amounts import Cents
from balcao.knowledge.products.index import WORDS_ALONE, ProductIndex
from balcao.knowledge.products.listings import kind_hash
from balcao.knowledge.products.options import agreeing, has_option, named_pairs, value_terms
from balcao.knowledge.ranking.encoding import TITLE_WEIGHT, term_hash
from balcao.knowledge.ranking.hybrid import Ranking
from balcao.knowledge.ranking.query import misspellings, parse_query
from balcao.knowledge.ranking.scanning import View, scan
from balcao.knowledge.schemas import THRESHOLD
from balcao.llm.embedder import Vectors
from balcao.text.analysis import terms_of

Mask = NDArray[np.bool_]
OptionText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
#: Models' servers do not all take the keywords that bound a mapping's names.
WantedOptions = Annotated[
    dict[OptionText, OptionText],
    Field(max_length=10),
    WithJsonSchema({"type": "object", "additionalProperties": {"type": "string"}}),
]


class ProductQuery(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, coerce_numbers_to_str=True)

    query: str = Field(default="", max_length=500)
    """What the product is: its kind, name, brand or SKU. Leave it out to list by the filters."""
    min_price_cents: Cents | None = None
    max_price_cents: Cents | None = None
    options: WantedOptions = {}
    """Such as {"Tamanho": "M", "Cor": "preto"}."""
    on_sale: bool = False
    in_stock: bool = False
    sort: Literal["relevance", "price_asc", "price_desc", "discount"] = "relevance"

    @property
    def is_filtered(self) -> bool:
        bounded = self.min_price_cents is not None or self.max_price_cents is not None
        return bounded or bool(self.options) or self.on_sale or self.in_stock


class Choice(NamedTuple):
    model_id: str
    #: Those that pass the filters and have the options that the query's words name.
    variant_ids: list[str]
    #: The query's words that the model does not have.
    missing_words: list[str]


class Chooser:
    """One search. A mask over keys has a place for every key that the index has given out."""

    def __init__(self, index: ProductIndex, asked: ProductQuery, vector: Vectors | None) -> None:
        self._index, self._columns, self._asked = index, index.columns, asked
        self._views, self._vector = index.passages.views(), vector
        self._query = parse_query(asked.query)
        self._terms = {term: word for word in self._query.own for term in terms_of(word)}
        self._holders = {term: self._holding_word(term, word) for term, word in self._terms.items()}
        self._matched = sum(self._holders.values(), np.zeros(index.next_key, np.int16))
        self._named = named_pairs(self._columns.option_sets, self._terms.keys())

    def choose(self, limit: int) -> list[Choice]:
        passing = self._passing()
        wanted = self._models_of(passing)
        if self._terms and (self._asked.is_filtered or self._asked.sort != "relevance"):
            wanted &= self._on_topic()
        if not wanted.any():
            return []
        if not self._terms:
            keys = self._sorted(passing, limit)
        elif self._asked.sort == "relevance" and self._named:
            # A model may have 37 and black, and yet no black 37. Those that do come first.
            choices = [self._choice(key, passing) for key in self._ranked(wanted, 2 * limit)]
            return sorted(choices, key=lambda choice: bool(choice.missing_words))[:limit]
        elif self._asked.sort == "relevance":
            keys = self._ranked(wanted, limit)
        else:
            keys = self._sorted(self._closest_variants(passing, wanted, limit), limit)
        return [self._choice(key, passing) for key in keys]

    def _holding(self, hashes: NDArray[np.uint32], *, weight: int = 1) -> Mask:
        found = np.zeros(self._index.next_key, np.bool_)
        for view in self._views:
            postings = view.postings(hashes)
            found[view.keys[postings.rows[postings.counts >= weight]]] = True
        return found

    def _holding_word(self, term: str, word: str) -> Mask:
        exact = self._holding(np.array([term_hash(term)], np.uint32))
        return exact if exact.any() else self._holding(misspellings(word))

    def _models_of(self, variants: Mask) -> Mask:
        found = np.zeros(self._index.next_key, np.bool_)
        found[self._columns.keys[variants]] = True
        return found

    def _passing(self) -> Mask:
        asked, columns = self._asked, self._columns
        passing = columns.cents >= (asked.min_price_cents or 0)
        if asked.max_price_cents is not None:
            passing &= columns.cents <= asked.max_price_cents
        if asked.on_sale:
            passing &= columns.cents < columns.list_cents
        if asked.in_stock:
            passing &= columns.available
        for name, value in asked.options.items():
            answers = [has_option(each, name, value) for each in columns.option_sets]
            has = np.array([answer is True for answer in answers])[columns.option_codes]
            in_name = np.array([answer is None for answer in answers])[columns.option_codes]
            for term in value_terms(value):
                hashes = np.array([term_hash(term)], np.uint32)
                in_name &= self._holding(hashes, weight=TITLE_WEIGHT)[columns.keys]
            passing &= has | in_name
        return passing

    def _of_the_kind(self) -> Mask:
        """The models that are what the query asks for, as a dress is and a box for one is not."""
        masks = (self._holding(np.array([kind_hash(term)], np.uint32)) for term in self._terms)
        return next((mask for mask in masks if mask.any()), np.zeros(len(self._matched), np.bool_))

    def _on_topic(self) -> Mask:
        """Judged before the filters, so that finding no dress at a price does not give blouses."""
        best: Mask = self._matched == self._matched.max(initial=0)
        return best | self._of_the_kind()

    def _closest_variants(self, passing: Mask, wanted: Mask, limit: int) -> Mask:
        """A list by price holds only the best matches, since the order hides how good each is."""
        columns = self._columns
        if most := self._matched[wanted].max():
            wanted = wanted & (self._matched == most)
            wanted = _narrowed(wanted, self._of_the_kind())
        else:
            wanted = np.isin(np.arange(len(wanted)), self._ranked(wanted, limit))
        agree = np.array(agreeing(columns.option_sets, self._named))[columns.option_codes]
        return _narrowed(passing & wanted[columns.keys], agree)

    def _sorted(self, variants: Mask, limit: int) -> list[int]:
        """Each model is placed by its best variant, and those that are sold out come last."""
        columns, rows = self._columns, variants.nonzero()[0]
        cents = columns.cents[rows]
        by_price = {"price_asc": cents, "price_desc": -cents}
        measure = by_price.get(self._asked.sort, cents / columns.list_cents[rows])
        order = np.lexsort((measure, ~columns.available[rows]))
        keys: dict[int, None] = {}
        for key in columns.keys[rows[order]]:
            keys[int(key)] = None
            if len(keys) == limit:
                break
        return list(keys)

    def _ranked(self, wanted: Mask, limit: int) -> list[int]:
        index, views = self._index, self._views
        if self._asked.is_filtered:
            chosen = ((view.block, wanted[view.block.keys]) for view in views)
            views = [View(block, rows) for block, rows in chosen if rows.any()]
        model = index.embedding or WORDS_ALONE
        scans = scan(views, self._query, {model: self._vector, WORDS_ALONE: None})
        ranking = Ranking(self._query, scans, {model: index.scale} if index.scale else {})
        # Among models that were chosen for their words, a word that all have still counts.
        threshold = 0 if self._asked.is_filtered and self._matched.any() else THRESHOLD
        if not (shortlist := ranking.shortlist(limit, threshold)):
            return []
        tokens = [index.models[self._columns.model_ids[each.key]].tokens for each in shortlist]
        return [each.key for each in ranking.rerank(shortlist, tokens)[:limit]]

    def _choice(self, key: int, passing: Mask) -> Choice:
        columns = self._columns
        rows = columns.rows_of(key)
        # Judged by its own values, so that a `Vestido Rosa` in blue is still found by its name.
        pairs = named_pairs((columns.variants[row].options for row in rows), self._terms.keys())
        own = [columns.variants[row] for row in rows if passing[row]]
        agree = agreeing((variant.options for variant in own), pairs)
        named = [variant for variant, agrees in zip(own, agree, strict=True) if agrees]
        unmet = () if named else {term for _name, value in pairs for term in value_terms(value)}
        missing = [
            word
            for term, word in self._terms.items()
            if term in unmet or not self._holders[term][key]
        ]
        return Choice(columns.model_ids[key], [variant.id for variant in named or own], missing)


def _narrowed(mask: Mask, preferred: Mask) -> Mask:
    both = mask & preferred
    return both if both.any() else mask
