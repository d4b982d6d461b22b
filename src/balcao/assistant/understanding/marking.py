"""Gives every word of a message a part: a cue, a name, a period, an amount, or unknown."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate, pairwise
from string import ascii_lowercase
from typing import Any

from balcao.assistant.understanding.amounts import Amount, find_amounts
from balcao.assistant.understanding.mending import mended_tokens
from balcao.assistant.understanding.names import LINKS, Name, StoreNames
from balcao.assistant.understanding.periods import find_periods
from balcao.assistant.understanding.tokens import MEASURES, PAUSE, Token
from balcao.assistant.understanding.vocabulary import Vocabulary
from balcao.commerce.catalog.words import words as catalogue_words

#: The marks that choose products.
PRODUCT_KINDS = ("word", "brand", "category", "tag", "supplier")

_LONGEST_PHRASE = 9
_MOST_COUNTED = 30
_MANY_IDLE_WORDS = 3
_PLAINLY_A_CODE = re.compile(r"[A-Z]{4,}\d{1,3}")
_ENDING = re.compile(r"[,.]\d\d")
_AGES = ("ano", "anos", "meses")
_ALARMS = frozenset(["anger", "harm"])
#: After one of these, a word that is both a verb and a product, as "bota" is, is the verb.
_OBJECTS = frozenset(["o", "a", "os", "as", "um", "uma", "tudo", "todos", "todas", "ai", "mais"])
_ARTICLES = frozenset(["a", "da", "na", "uma", "essa", "dessa", "o", "do", "no", "um", "de"])
_BEFORE_A_NOUN = _ARTICLES | {"os", "as", "dos", "das", "nas", "quantos", "quantas", "tem"}
#: With no accent, "lã" is spelt like "lá", and the note "dó" like "do".
_ALSO_NOUNS = ("la", "do")
_BEFORE_A_BRAND = ("a", "da", "na", "de", "marca")
_BEFORE_WARES = ("qual", "quais", "algum", "alguma", "meus", "minhas", "cada", "which")
_BEFORE_ONE = _ARTICLES | {"em"}
#: The cue of the word that may announce each kind of name, as in "marca Nike".
_ANNOUNCERS = {f"{kind}_word": kind for kind in ("brand", "category", "tag", "supplier")}


@dataclass(frozen=True, eq=False)
class Mark:
    kind: str
    value: Any
    #: As it was typed, and where.
    text: str
    start: int
    end: int
    clause: int
    #: The words on either side.
    before: str = ""
    after: str = ""
    #: The number within a cue, such as the 5 of "top 5".
    number: int | None = None


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: Sequence[Token]
    marks: Sequence[Mark]
    #: The words of each clause.
    clauses: Sequence[Sequence[str]]

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    @property
    def first_word(self) -> str:
        """Empty in a message with no words, such as an emoji."""
        return self.tokens[0].text if self.tokens else ""

    def has(self, *kinds: str) -> bool:
        return any(mark.kind in kinds for mark in self.marks)

    @property
    def is_bare(self) -> bool:
        """Whether it has little besides its marks. A name among many idle words may be a part of
        any question, as in "em que prateleira está a luva?"."""
        idle = (t for t in self.tokens if not any(m.start <= t.start < m.end for m in self.marks))
        return sum(token.text not in (PAUSE, *LINKS) for token in idle) < _MANY_IDLE_WORDS


def mark_up(
    text: str, vocabulary: Vocabulary, names: StoreNames, today: date, offers: Iterable[Name] = ()
) -> Sentence:
    return _Marker(unicodedata.normalize("NFC", text), vocabulary, names, offers).run(today)


class _Marker:
    def __init__(
        self, text: str, vocabulary: Vocabulary, names: StoreNames, offers: Iterable[Name]
    ) -> None:
        self._text, self._vocabulary, self._names = text, vocabulary, names
        self._offers = {tuple(catalogue_words(offer.label)): offer for offer in offers}
        self._tokens = mended_tokens(
            text, vocabulary, names, {w for key in self._offers for w in key}
        )
        self._words = [token.text for token in self._tokens]
        self._stems = [" ".join(catalogue_words(word)) for word in self._words]
        self._clauses = list(accumulate(int(word == PAUSE) for word in self._words))
        #: The words, with `_` for each that has been given its part.
        self._free = list(self._words)
        self._marks: list[Mark] = []

    def run(self, today: date) -> Sentence:
        self._mark_names(longer_than=1)
        self._mark_codes()
        self._mark_neighbours()
        self._mark_ages()
        for place, word in enumerate(self._free):  # A "maiô" is no month.
            is_sold = self._stems[place] in self._names.kinds
            if word == "maio" and is_sold and self._word(place - 1) not in ("em", "de", "ate"):
                self._add(range(place, place + 1), "word", word)
        for places, when in find_periods(self._free, today):
            self._add(places, "period", when)
        self._mark_names_like_cues()
        self._mark_phrases(with_digits=True)
        for places, amount in find_amounts(self._free):
            self._mark_amount(places, amount)
        self._mark_phrases(with_digits=False)
        self._mark_names(longer_than=0)
        for place, word in enumerate(self._free):
            if word not in ("_", PAUSE):
                self._mark_word(place, word)
        clauses: list[list[str]] = [[]]
        for place, (word, start, end) in enumerate(self._tokens):
            if word != PAUSE:
                clauses[-1].append(word)
                continue
            clauses.append([])
            if "?" in self._text[start:end]:
                self._add(range(place, place + 1), "question")
        marks = _without_announcers(sorted(self._marks, key=lambda mark: mark.start))
        return Sentence(self._text, self._tokens, marks, clauses)

    def _add(self, places: range, kind: str, value: Any = None, number: int | None = None) -> None:
        start, end = self._tokens[places.start].start, self._tokens[places.stop - 1].end
        before, after = self._word(places.start - 1), self._word(places.stop)
        clause = self._clauses[places.start]
        text = self._text[start:end]
        self._marks.append(Mark(kind, value, text, start, end, clause, before, after, number))
        self._free[places.start : places.stop] = "_" * len(places)

    def _word(self, place: int) -> str:
        return self._words[place] if 0 <= place < len(self._words) else ""

    def _runs(self, shortest: int) -> Iterable[range]:
        """Every run of free words, the longest first."""
        for size in range(_LONGEST_PHRASE, shortest - 1, -1):
            for start in range(len(self._words) - size + 1):
                if not {"_", PAUSE}.intersection(self._free[start : start + size]):
                    yield range(start, start + size)

    def _mark_names(self, *, longer_than: int) -> None:
        vocabulary = self._vocabulary
        for places in self._runs(longer_than + 1):
            said = tuple(self._words[places.start : places.stop])
            key = tuple(" ".join(self._stems[places.start : places.stop]).split())
            is_of_words = self._stems[places.start] and self._words[places.stop - 1] != "+"
            named = self._names.named(key) if is_of_words else []
            found = [name for name in named if name.kind != "supplier" or vocabulary.has_suppliers]
            # The "prata" of "relógio prata" is not short for the supplier Pratas Guaporé.
            is_plain = len(said) == 1 and said[0] in vocabulary.everyday
            is_plain = is_plain and self._word(places.start - 1) not in ("da", "do", "na")
            if key not in self._names.names and (is_plain or self._is_a_products(places.start - 1)):
                found = [name for name in found if name.kind == "category"]
            found += [self._offers[key]] if key in self._offers else []
            announced = self._cues(self._word(places.start - 1))
            is_announced = any(cue in (*_ANNOUNCERS, "promotion", "coupon") for cue in announced)
            if not is_announced and all(word in vocabulary.known for word in said):
                # A category called "Mais vendidos" or a brand called "Quero" must be announced.
                is_common = said in vocabulary.phrases or said[0] in vocabulary.grammar
                is_common = is_common or (len(said) == 1 and not self._is_capitalised(places.start))
                is_common = is_common and not (
                    self._stems[places.start] in self._names.kinds
                    and self._is_product(places.start)
                )
                found = [n for n in found if n.kind == "option_name" or not is_common]
            if found:
                meant = _likeliest(found, announced)
                self._add(places, meant[0].kind, meant)

    def _mark_names_like_cues(self) -> None:
        """A brand called "Giro" is meant by "tudo da Giro", and a category "Vidros" by "nos
        vidros", though both words are cues."""
        for place, word in enumerate(self._free):
            named = self._names.names.get((self._stems[place],), ()) if word != "_" else ()
            if not named:
                continue
            cues, before = self._cues(word), self._word(place - 1)
            is_a_brand = before in _BEFORE_A_BRAND or self._is_capitalised(place)
            is_a_brand = is_a_brand and self._word(place - 2) not in (
                "que",
                "com",
            )  # "Que a passada".
            is_a_category = cues in (("packaging",), ("figures",)) and word.endswith("s")
            is_a_category = is_a_category and self._word(place + 1) not in LINKS
            is_counted = (
                before.startswith("quant")
                or before == "de"
                or (before.isdigit() and self._word(place + 1) != "que")
            )
            is_a_category = is_a_category or ("units" in cues and not is_counted)  # "Peças".
            is_a_category = is_a_category or (
                bool(cues) and "ou" in (before, self._word(place + 1))
            )
            kinds = {
                "brand": is_a_brand and word in self._vocabulary.known,
                "category": is_a_category,
            }
            found = [name for name in named if kinds.get(name.kind)]
            if (
                found
                and word not in self._vocabulary.grammar
                and not self._names.follows(before, word)
            ):
                self._add(range(place, place + 1), found[0].kind, found)

    def _is_a_products(self, place: int) -> bool:
        word = self._word(place)
        return bool(word) and word not in self._vocabulary.grammar and self._names.has(word)

    def _mark_codes(self) -> None:
        """What follows "cupom" in capitals, or with letters and digits, is a coupon's code."""
        for place, (_word, start, end) in enumerate(self._tokens):
            typed, lead = self._text[start:end], self._words[max(place - 3, 0) : place]
            is_mixed = re.fullmatch(r"[A-Za-z][\w-]*\d[\w-]*|\d+[A-Za-z]{3,}", typed)
            is_shouted = typed.isupper() and len(typed) > 3 and not self._text.isupper()
            is_announced = any("coupon" in self._cues(word) for word in lead)
            is_announced = is_announced or lead[-1:] in (["codigo"], ["code"], ["chamado"])
            is_announced = is_announced or (
                lead[-1:] in (["nome"], ["called"], ["named"]) and "coupon" in self._all_cues()
            )
            offer = self._offers.get(tuple(catalogue_words(typed)))
            is_code = (
                is_announced and (is_mixed or is_shouted) and "coupon" not in self._cues(_word)
            )
            is_code |= bool(_PLAINLY_A_CODE.fullmatch(typed)) and not self._names.has(typed)
            is_a_sku = not offer and self._names.has(typed) and "coupon" not in self._all_cues()
            if (
                is_code
                and not is_a_sku
                and self._free[place] != "_"
                and _word not in ("pix", "off")
            ):
                name = offer or Name("new_code", typed.upper(), typed.upper())
                self._add(range(place, place + 1), name.kind, [name])

    def _cues(self, word: str) -> tuple[str, ...]:
        return self._vocabulary.phrases.get((word,), ())

    def _all_cues(self) -> set[str]:
        return {cue for word in self._words for cue in self._cues(word)}

    def _is_capitalised(self, place: int) -> bool:
        return place > 0 and self._text[self._tokens[place].start].isupper()

    def _mark_neighbours(self) -> None:
        """Words that are neighbours in a product's name are the product's: "cintura baixa"."""
        known, grammar = self._vocabulary.known, self._vocabulary.grammar
        places = [at for at, word in enumerate(self._free) if word not in LINKS]
        chosen: set[int] = set()
        for first, second in pairwise(places):
            pair = self._free[first], self._free[second]
            is_own = self._stems[first] in self._names.kinds or not known.issuperset(pair)
            is_amount = pair[1][0].isdigit() and (
                second > first + 1 or self._word(second + 1) in ("%", "reais", "unidades", "dias")
            )
            is_free = ({"_", PAUSE} | grammar).isdisjoint(pair)
            if is_own and is_free and not is_amount and self._names.follows(*pair):
                chosen.update((first, second))
        for place in sorted(chosen):
            self._add(range(place, place + 1), "word", self._words[place])

    def _mark_ages(self) -> None:
        """The "8 anos" of a child's size and the "2020" of a wine are options, and no periods."""
        options = self._names.options
        for place, word in enumerate(self._free):
            is_in_a_name = len(word) == 4 and self._is_a_products(place - 1)  # "Agenda 2027".
            if not (
                word.isdigit() and (word in options or (is_in_a_name and self._names.has(word)))
            ):
                continue
            unit = self._word(place + 1)
            is_an_age = unit in _AGES and self._stems[place + 1] in options
            lead = place - (2 if self._word(place - 1) in ("de", "ou", "e") else 1)
            is_a_year = len(word) == 4 and lead == place - 1 - (self._word(place - 1) == "ou")
            if (is_an_age or is_a_year) and self._is_a_products(lead):
                for each in range(place, place + 1 + is_an_age):
                    self._add(range(each, each + 1), "word", self._words[each])

    def _mark_phrases(self, *, with_digits: bool) -> None:
        """In a phrase, `0` stands for any number."""
        for places in self._runs(1):
            said = self._words[places.start : places.stop]
            numbers = [int(word) for word in said if word.isdecimal() and len(word) < 13]
            key = tuple("0" if word.isdecimal() else word for word in said)
            cues = self._vocabulary.phrases.get(key, ()) if bool(numbers) == with_digits else ()
            if len(said) == 1 and self._word(places.start - 1) in _ARTICLES:
                cues = tuple(cue for cue in cues if cue not in self._vocabulary.verbs)
            _word, start, end = self._tokens[places.start]
            if "state" in cues and end - start == 2 and not self._text[start:end].isascii():
                continue  # A "pé" is not Pernambuco.
            if "channel_name" in cues and said == ["ml"] and self._word(places.start - 1).isdigit():
                continue  # "400 ml" is not Mercado Livre.
            if "order_number" in cues and "floor" in self._cues(self._word(places.start - 1)):
                continue  # "Minimum order 150".
            following = self._word(places.stop)
            is_sum = numbers and (following in ("%", "reais") or following in MEASURES)
            is_sum = is_sum and following != "unidades"
            if cues and not is_sum and not (len(said) == 1 and self._is_product(places.start)):
                for cue in cues:
                    self._add(places, cue, " ".join(said), next(iter(numbers), None))

    def _is_product(self, place: int) -> bool:
        word = self._words[place]
        if word.endswith("s") and "product" in self._cues(word):
            return False  # "Produtos" means all, even where each is called "Produto 1" and so on.
        if "credit_card" in self._cues(word) and not {"pix", "boleto"}.isdisjoint(self._words):
            return False
        if word in self._vocabulary.sizes and self._is_a_products(place - 1):
            return True  # A "travessa média" asks for no average.
        if "occasion" in self._cues(word) and self._names.has(word):
            is_linked = self._word(place - 1) == "de" and self._is_a_products(place - 2)
            return is_linked or self._is_a_products(place - 1)  # "A bandana de Natal".
        following = self._word(place + 1)
        stem, names = self._stems[place], self._names
        if "packaging" in self._cues(word) and names.named((stem,)):  # "Um jogo de até 100".
            return not names.has(self._word(place + 2)) or self._word(place + 2)[0].isdigit()
        if stem in names.words and not _ALARMS.isdisjoint(self._cues(word)):
            return True  # A "Fantasia de Palhaço" insults nobody.
        if stem in names.options and stem not in names.kinds:
            return self._is_option(place)
        if (
            "packaging" in self._cues(word)
            and following == "com"
            and self._word(place + 2).isdigit()
        ):
            return False  # "Uma caixa com 12".
        is_verb = following in _OBJECTS or self._word(place + 2) in ("%", "reais")
        is_verb = is_verb and self._word(place - 1) not in (*LINKS, "na", "nas", "das", "as")
        return stem in names.kinds and not is_verb

    def _is_option(self, place: int) -> bool:
        """The "RN" of "body branco RN" is no state, and "ipa em lata" names a variant."""
        cues, before = self._cues(self._word(place)), self._word(place - 1)
        if "packaging" in cues:
            return self._word(place + 1) not in ("de", "do", "da", "mais")
        return "state" in cues and (self._is_a_products(place - 1) or "size" in self._cues(before))

    def _mark_amount(self, places: range, amount: Amount) -> None:
        """A bare number is a size when it follows a product or a word such as "tamanho", and a
        long one that a product's name has, as "4060" is, names it."""
        place = places.stop - 1
        follows = self._is_a_products(place - 1) or "size" in self._cues(self._word(place - 1))
        follows = follows or self._word(place - 1) in ("no", "na", "do", "o")
        is_size = amount.digits in self._names.options and follows
        is_gauge = amount.digits.startswith("0,") and self._names.has(amount.digits)
        parts = self._word(place).split(".")
        is_gauge |= len(parts) == 2 and all(part in self._names.options for part in parts)
        is_named = len(amount.digits) > 3 or not place or self._is_a_products(place + 1)
        is_a_model = len(amount.digits) > 2 and is_named and self._names.has(amount.digits)
        is_size = is_size or (is_a_model and amount.digits.isdigit())
        if len(places) == 1 and (is_gauge or (is_size and not amount.unit)):  # "Linha 0,30".
            self._add(places, "word", self._word(place) if is_gauge else amount.digits)
        elif measure := self._measure(places, amount):
            self._add(range(place, place + 1), "word", measure)
            self._free[places.start] = "_"
        elif not amount.unit and "packaging" in self._cues(self._word(places.stop)):
            self._add(places, "amount", replace(amount, unit="units"))  # "25 pacotes".
        else:
            self._add(places, "amount", amount)

    def _measure(self, places: range, amount: Amount) -> str | None:
        """The store's "12kg", for the "de 12" of "a areia de 12" or "e a de 12?"."""
        before, names = self._word(places.start - 1), self._names
        is_of_one = before in ("a", "o", "da", "do") or "packaging" in self._cues(before)
        follows_name = names.has(before) and (
            before not in self._vocabulary.known or self._free[places.start - 1] == "_"
        )
        follows_name |= before in ("e", "ou") and self._is_measure_at(places.start - 2)
        is_of_one = is_of_one or follows_name
        opens_range = self._word(places.stop) in ("a", "ate")
        opens_range |= self._word(places.stop) == "para" and "discount" in self._all_cues()
        if not amount.relation:  # "Estoque da frigideira 24" sets no stock.
            is_last = self._word(places.stop) in ("", PAUSE) or amount.value > _MOST_COUNTED
            is_of_one = is_last and follows_name
        found = {amount.digits + unit for unit in MEASURES.values()}
        # With no "R$", the "3,60" of a rod that is "3,60m" long is no price.
        if "," in amount.digits and self._word(places.stop - 1) == amount.digits:
            is_bare = amount.relation in ("of", "") and "$" not in self._word(places.stop - 2)
            is_bare = is_bare and (is_of_one or amount.value < 1) and not opens_range
            in_cm = f"{amount.value * 100:.0f}cm"
            return next(filter(names.has, [*sorted(found), in_cm]), None) if is_bare else None
        if amount.unit or amount.relation not in ("of", "") or not is_of_one or opens_range:
            return None
        found &= names.words
        found = set() if self._word(places.stop) in MEASURES else found
        is_a_model = len(amount.digits) > 3 and names.has(amount.digits)  # "O ar de 12000".
        if not found and (is_a_model or amount.digits in names.options):
            return amount.digits
        found = found or {
            each for each in names.options if each.rstrip(ascii_lowercase) == amount.digits
        }
        # The product will tell whether "de 18" is "18l" or "18kg".
        return found.pop() if len(found) == 1 else amount.digits if found else None

    def _is_measure_at(self, place: int) -> bool:
        """As the "127" of "chaleira 127 e 220" is."""
        start = self._tokens[place].start if self._word(place).isdigit() else None
        return any(mark.kind == "word" and mark.start == start for mark in self._marks)

    def _is_any(self, place: int) -> bool:
        """As in "minhas joias", and not in "vendi de joia" or "qual joia de ouro"."""
        return self._word(place - 1) in _BEFORE_WARES and self._word(place + 1) not in LINKS

    def _mark_word(self, place: int, word: str) -> None:
        vocabulary, names, stem = self._vocabulary, self._names, self._stems[place]
        here, is_sold = range(place, place + 1), stem in names.kinds or stem in names.options
        is_filler = word in vocabulary.filler and self._word(place - 1) != "sem"  # "Sem cheiro".
        if "@" in word:
            self._add(here, "email", word)
        elif _ENDING.fullmatch(word):
            self._add(here, "ending", word, int(word[1:]))
        elif is_sold and word in _ALSO_NOUNS and self._word(place - 1) in _BEFORE_ONE:
            self._add(here, "word", word)
        elif (self._word(place - 1), word) == ("do", "para") and names.has(word):
            self._add(here, "word", word)  # "Castanha do Pará".
        elif word in vocabulary.grammar or not stem or (is_filler and not is_sold):
            return
        elif word in vocabulary.wares and not is_sold and self._is_any(place):
            self._add(here, "product", word)
        elif names.has(word) and (word != "ano" or self._word(place - 1).isdigit()):
            self._add(here, "word", word)
        elif size := next(
            (each for each in vocabulary.sizes.get(word, ()) if each in names.options), None
        ):
            self._add(here, "word", size)
        elif word in vocabulary.sizes and vocabulary.has_suppliers:
            self._add(here, "word", vocabulary.sizes[word][-1])
        else:
            is_idle = word in vocabulary.chatter or word.endswith("amente")
            if word in vocabulary.chatter_verbs and self._word(place - 1) in _BEFORE_A_NOUN:
                is_idle = False
            self._add(here, "chatter" if is_idle else "unknown", word)


def _likeliest(found: Sequence[Name], announced: Sequence[str]) -> list[Name]:
    """Two categories may have the same name, and so may a brand and a category."""
    order = ["coupon_code", "brand", "category", "option_name", "supplier", "tag", "promotion_name"]
    wanted = [_ANNOUNCERS[cue] for cue in announced if cue in _ANNOUNCERS]
    wanted += ["promotion_name"] if "promotion" in announced else []
    kind = min((name.kind for name in found), key=[*wanted, *order].index)
    kinds = {kind, "category"} if kind == "brand" and not wanted else {kind}
    return sorted((name for name in found if name.kind in kinds), key=lambda n: n.kind != kind)


def _without_announcers(marks: Sequence[Mark]) -> list[Mark]:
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
