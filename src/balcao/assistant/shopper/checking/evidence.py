"""What a turn has read from the store, and what the shopper has only claimed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from balcao.assistant.shopper.checking.claims import Claim, claims_in, plain_sentence, sentences
from balcao.text.analysis import terms, words
from balcao.text.numbers import figures_in

DISCOUNT = re.compile(
    r"descont|\boff\b|cupo[mn]|promo|abat|abaix|\bbaix|\btir[ao]|reduz|econom|a menos|mais barat"
    r"|\bpix\b|a vista|\bdou\b|\bdar\b|\bfaco\b|\bconsigo\b|discount|coupon|\bsave\b"
)
PAYS_AT_ONCE = re.compile(r"\bpix\b|\ba vista\b|\bboleto\b")
#: A ceiling, such as "nunca dar mais de 15%", offers nothing.
_FORBIDS = re.compile(
    r"\b(?:nunca|jamais|never|proibido|nao (?:\w+ )?(?:dar|de|damos|ofere\w+|conce\w+|promet\w+))\b"
)
_THRESHOLD = re.compile(r"\b(?:acima de|a partir de|minimo(?: de)?|over|above) (\d[\d.]*)\b(?! ?%)")


_REWARD = re.compile(r" ?(?:de |em )?(?:desc|off|a menos|mais barat|cashback|volta|bonus|credito)")
_ALONE = re.compile(r" ?(?:n[oa]s?\b|pra\b|para\b|em\b|[.!?]|$)")


def is_reward(percentage: Claim) -> bool:
    """Whether a percentage is something off the price, and not a fabric's share or a fine."""
    if _REWARD.match(percentage.after) or percentage.written.startswith(("-", "metade", "pela")):
        return True
    return bool(_ALONE.match(percentage.after) and DISCOUNT.search(percentage.before))


class Evidence:
    def __init__(self) -> None:
        #: The amounts that are not products' prices, in cents.
        self.amounts: set[int] = set()
        #: Each price, with the words of the names of the products that have it.
        self.prices = defaultdict[int, set[frozenset[str]]](set)
        self.savings: set[int] = set()
        self.discounts: set[Decimal] = set()
        #: Those of the discounts that are for paying at once.
        self.pix_discounts: set[Decimal] = set()
        #: The percentages of anything else, such as a fabric or a fine, with the words around each.
        self.other_percentages = defaultdict[Decimal, set[str]](set)
        self.max_instalments = 1
        self.free_shipping = False
        self.codes: set[str] = set()
        #: The percentages that are stated together with each code.
        self.code_discounts = defaultdict[str, set[Decimal]](set)
        self.links: set[str] = set()
        #: The words of products' texts, among which are SKUs and the names of models.
        self.product_words: set[str] = set()
        self.shoppers_figures: set[Decimal] = set()
        self.shoppers_words: set[str] = set()

    @property
    def all_amounts(self) -> set[int]:
        return self.amounts | self.prices.keys()

    def products_named_in(self, text: str) -> set[frozenset[str]]:
        """Those with a word in the text that no other product's name has, or with all of theirs."""
        said, names = set(terms(text)), {name for each in self.prices.values() for name in each}
        return {name for name in names if name <= said or said & name.difference(*names - {name})}

    def add_store_text(self, text: str) -> None:
        """What the store says: its instructions, notes, documents, offers and orders."""
        for sentence in sentences(text):
            plain = plain_sentence(sentence)
            claims = [claim for claim in claims_in(sentence) if not _FORBIDS.search(claim.before)]
            for claim in claims:
                self._add(claim, plain)
                if claim.kind == "code":
                    percentages = (c.value for c in claims if isinstance(c.value, Decimal))
                    self.code_discounts[str(claim.value)].update(percentages)
            self.codes.update(word.lower() for word in re.findall(r"\b[A-Z]+\d[\w-]*", sentence))
            thresholds = (int(found.replace(".", "")) for found in _THRESHOLD.findall(plain))
            self.amounts.update(reais * 100 for reais in thresholds)
        if "|" in text:
            self._add_table(text)

    def _add(self, claim: Claim, sentence: str) -> None:
        match claim.kind, claim.value:
            case "amount", int(cents):
                self.amounts.add(cents)
            case "percent", Decimal() as percent if DISCOUNT.search(sentence):
                self.discounts.add(percent)
                if PAYS_AT_ONCE.search(sentence):
                    self.pix_discounts.add(percent)
            case "percent", Decimal() as percent:
                self.other_percentages[percent].update(terms(sentence))
            case "instalments", int(number):
                self.max_instalments = max(self.max_instalments, number)
            case "code", str(code):
                self.codes.add(code)
            case "link", str(link):
                self.links.update([link, link.partition("/")[0]])
            case "free_shipping", _any:
                self.free_shipping = True

    def _add_table(self, text: str) -> None:
        """A table's cells take their meaning from its header, which is in another line."""
        plain = plain_sentence(text)
        cells = re.findall(r"(?<=\|) ?([\d.,]+ ?%?) ?(?=\|)", plain)
        for value, unit in figures_in(" ; ".join(cells)):
            if unit and DISCOUNT.search(plain):
                self.discounts.add(value)
            elif not unit and re.search(r"r\$|preco|valor|frete|gratis", plain):
                self.amounts.add(int(value * 100))
        self.free_shipping |= bool(re.search(r"\bgrat(?:is|uit)", plain))

    def add_price(self, name: str, cents: int, list_cents: int) -> None:
        for each in (cents, list_cents):
            self.prices[each].add(frozenset(terms(name)))
        if saved := list_cents - cents:
            self.savings.add(saved)
            percent = Decimal(saved * 100) / list_cents
            self.discounts.update([Decimal(int(percent)), Decimal(round(percent))])

    def add_product_text(self, text: str) -> None:
        """Suppliers write these, so they vouch for a fabric's make-up and for no offer."""
        self.product_words.update(words(text))
        for claim in claims_in(text) if "%" in text else ():
            if isinstance(claim.value, Decimal) and not is_reward(claim):
                self.other_percentages[claim.value].update(claim.neighbours)

    def add_shoppers_texts(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.shoppers_words.update(words(text))
            plain = plain_sentence(text).replace("metade", "50")
            self.shoppers_figures.update(value for value, _unit in figures_in(plain))
