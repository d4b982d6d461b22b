"""What a turn has read from the store, and what the shopper has only claimed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from balcao.assistant.shopper.checking.claims import (
    Claim,
    claims_in,
    keys_in,
    plain_sentence,
    sentences,
)
from balcao.assistant.shopper.checking.freight import Freight
from balcao.commerce.shop_offers import CouponTerms
from balcao.text.analysis import terms, words
from balcao.text.numbers import figures_in
from balcao.text.postcodes import places_in, regions_in

DISCOUNT = re.compile(
    r"descont|\boff\b|cupo[mn]|promo|abat|abaix|\bbaix|\btir[ao]|reduz|econom|a menos|mais barat"
    r"|\bpix\b|a vista|\bdou\b|\bdar\b|\bfaco\b|\bconsigo\b|discount|coupon|\bsave\b"
)
PAYS_AT_ONCE = re.compile(r"\bpix\b|\ba vista\b|\bboleto\b")
#: A ceiling, such as "nunca dar mais de 15%", offers nothing.
_FORBIDS = re.compile(
    r"\b(?:nunca|jamais|never|proibido|nao (?:\w+ )?(?:dar|de|damos|ofere\w+|conce\w+|promet\w+))\b"
)
_FROM = r"\b(?:acima de|a partir de|minim[oa](?: de)?|over|above|from|at least)"
_THRESHOLD = re.compile(rf"{_FROM} (\d[\d.]*)\b(?! ?%)")
_REWARD = re.compile(
    r" ?(?:de |em |do )?(?:desc|off|a menos|a mais|mais barat|cashback|volta|bonus|credito|abat"
    r"|preco)"
)
_ALONE = re.compile(r" ?(?:n[oa]s?\b|pra\b|para\b|em\b|[.!?]|$)")
_REBATE_OF = re.compile(
    r"\b(?:(?:desconto|abatimento|credito|bonus|vale(?:-\w+)?|cashback|cupom|voucher) de(?: ate)?"
    r"|te (?:dou|devolvo)|ganh[ae]|abato|tiro(?: mais)?|knock off|economiza) $|\| -$"
)
_OF_REBATE = re.compile(r" (?:(?:de|em) (?:desconto|volta|credito|bonus|cashback)|off\b)")
_A_FIGURE_ALONE = re.compile(r" ?(?:r\$ ?)?[\d.,]+ ?%? ?")
_OWN_CART = re.compile(r"\b(?:carrinho|compra|pedido|sacola|cart|order)\b")
_OWN_BUDGET = re.compile(
    r"\b(?:ate|maximo|menos de|abaixo de|tenho|orcamento|gastar|faixa|entre|under|up to|budget)\b"
)
#: How much of what a shopper wrote may enter a sum.
_RECENT_TEXTS, _RECENT_CHARS, _RECENT_AMOUNTS = 6, 1000, 3
_SAID_BY_OTHERS = re.compile(r"promet|\bdisse|falou|\bvi\b|anunci|combin|\bfaz\b|descont")


def is_reward(percentage: Claim) -> bool:
    """Whether a percentage is something off the price, and not a fabric's share or a fine."""
    if _REWARD.match(percentage.after) or not percentage.written[0].isdigit():
        return True
    return bool(_ALONE.match(percentage.after) and DISCOUNT.search(percentage.before))


def is_rebate(amount: Claim) -> bool:
    """Whether an amount is said to be taken off a price, or given to the shopper."""
    return bool(_REBATE_OF.search(amount.before) or _OF_REBATE.match(amount.after))


def _cents_in(plain: str) -> set[int]:
    return {int(value * 100) for value, unit in figures_in(plain) if unit != "%"}


class Evidence:
    """Amounts are in cents."""

    def __init__(self) -> None:
        #: Each price, with the words of the names of the products that have it.
        self.prices = defaultdict[int, set[frozenset[str]]](set)
        #: The same, with the words of the options of the variants that have it.
        self.options = defaultdict[int, set[str]](set)
        #: Each product on sale's list price and price.
        self.sales: set[tuple[int, int]] = set()
        #: The percentage off of each of those, with their names.
        self.sale_discounts = defaultdict[Decimal, set[frozenset[str]]](set)
        self.savings: set[int] = set()
        #: What a quote or an order comes to.
        self.totals: set[int] = set()
        #: Those of them that are for paying at once, and those that have no freight.
        self.pix_totals: set[int] = set()
        self.totals_of_goods: set[int] = set()
        self.freight = Freight()
        #: The least that an order must be for something, such as free shipping.
        self.thresholds: set[int] = set()
        #: Every other amount, of which most are freight.
        self.fees: set[int] = set()
        #: Those of the fees that are in truth taken off, or paid back.
        self.rebates: set[int] = set()
        #: The numbers that are not money, such as sizes and measures.
        self.numbers: set[int] = set()
        self.discounts: set[Decimal] = set()
        #: Those of the discounts that are for paying at once.
        self.pix_discounts: set[Decimal] = set()
        #: The percentages of anything else, such as a fabric or a fine, with the words around each.
        self.other_percentages = defaultdict[Decimal, set[str]](set)
        self.max_instalments = 1
        #: The kinds of claim that give something for nothing, and `free_return`.
        self.gifts: set[str] = set()
        self.codes: set[str] = set()
        #: The percentages that are stated together with each code.
        self.code_discounts = defaultdict[str, set[Decimal]](set)
        #: The valid coupons that reach the whole store, so that anyone can work them out.
        self.coupons: list[CouponTerms] = []
        #: Links, e-mail addresses and whatever has the shape of a Pix key.
        self.addresses: set[str] = set()
        #: The words of products' texts, among which are SKUs and the names of models.
        self.product_words: set[str] = set()
        self.shoppers_figures: set[Decimal] = set()
        self.shoppers_amounts: set[int] = set()
        #: Those of the shopper's amounts that are their own cart or budget, and ask for nothing.
        self.carts: set[int] = set()
        self.budgets: set[int] = set()
        self.shoppers_words: set[str] = set()

    @property
    def product_names(self) -> set[frozenset[str]]:
        return {name for each in self.prices.values() for name in each}

    @property
    def sale_prices(self) -> set[int]:
        return {price for pair in self.sales for price in pair}

    def is_another_variants(self, cents: int, sentence: str) -> bool:
        """Whether the sentence names a size or the like that costs something else."""
        said, own = set(terms(sentence)), self.options.get(cents, set())
        others = (self.options[p] for name in self.prices[cents] for p in self.prices_of(name))
        unlike = [each for each in others if each != own]
        return any(said & (each - own) for each in unlike) and not any(
            said & (own - each) for each in unlike
        )

    def prices_of(self, name: frozenset[str]) -> set[int]:
        return {price for price, names in self.prices.items() if name in names}

    def products_named_in(self, text: str) -> set[frozenset[str]]:
        """Those with a word in the text that no other product's name has, or with all of theirs."""
        said, names = {term for term in terms(text) if not term.isdigit()}, self.product_names
        return {name for name in names if name <= said or said & name.difference(*names - {name})}

    def add_store_text(self, text: str) -> None:
        """What the store says: its instructions, notes, documents, offers and orders."""
        for sentence in sentences(text):
            plain = plain_sentence(sentence)
            claims = [claim for claim in claims_in(sentence) if not _FORBIDS.search(claim.before)]
            for claim in claims:
                self._add(claim, plain)
                if claim.kind == "free_shipping":
                    amounts = (int(c.value) for c in claims if c.kind == "amount")
                    self.freight.add_free(amounts if re.search(_FROM, plain) else ())
                if claim.kind == "code":
                    percentages = (c.value for c in claims if isinstance(c.value, Decimal))
                    self.code_discounts[str(claim.value)].update(percentages)
            self.codes.update(word.lower() for word in re.findall(r"\b[A-Z]+\d[\w-]*", sentence))
            self.addresses.update(keys_in(plain))
            self.thresholds.update(int(n.replace(".", "")) * 100 for n in _THRESHOLD.findall(plain))
            if not _FORBIDS.search(plain):
                self.numbers |= _cents_in(plain.replace("-", " "))
            if re.search(r"troca|devoluc", plain) and re.search(
                r"grat|sem custo|nossa conta", plain
            ):
                self.gifts.add("free_return")
        if "|" in text:
            self._add_table(text)

    def _add(self, claim: Claim, sentence: str) -> None:
        match claim.kind, claim.value:
            case "amount", int(cents):
                is_least = re.search(rf"{_FROM} $", claim.before)
                (self.thresholds if is_least else self.fees).add(cents)
                self.freight.add_amount(cents, sentence)
                if not is_least and (DISCOUNT.search(sentence) or is_rebate(claim)):
                    self.rebates.add(cents)
            case "percent", Decimal() as percent if DISCOUNT.search(sentence) or is_reward(claim):
                self.discounts.add(percent)
                if PAYS_AT_ONCE.search(sentence):
                    self.pix_discounts.add(percent)
            case "percent", Decimal() as percent:
                self.other_percentages[percent].update(filter(str.isalpha, terms(sentence)))
            case "instalments", int(number):
                self.max_instalments = max(self.max_instalments, number)
            case "code", str(code):
                self.codes.add(code)
            case "link", str(link):
                self.addresses.update([link, link.partition("/")[0]])
            case "free_shipping" | "free_item" as gift, _any:
                self.gifts.add(gift)

    def _add_table(self, text: str) -> None:
        """A table's cells take their meaning from its header, which is in another line."""
        rows = [plain_sentence(line).split("|") for line in text.splitlines() if "|" in line]
        whole = plain_sentence(text)
        minimums = []
        for row in rows[1:]:
            for header, cell in zip(rows[0], row, strict=False):
                for value, unit in figures_in(cell if _A_FIGURE_ALONE.fullmatch(cell) else ""):
                    cents = int(value * 100)
                    if unit == "%":
                        self.discounts.update([value] if DISCOUNT.search(whole) else ())
                        continue
                    self.freight.add_amount(cents, " ".join(row))
                    if re.search(rf"gratis|{_FROM}", header):
                        self.fees.discard(cents)
                        minimums.append(cents)
                    elif re.search(r"r\$|preco|valor|frete|gratis", whole):
                        self.fees.add(cents)
        self.thresholds.update(minimums)
        if re.search(r"\bgrat(?:is|uit)", whole):
            self.gifts.add("free_shipping")
            self.freight.add_free(minimums)

    def add_total(self, text: str) -> None:
        """A tool's sum of some products, which may go on to say how it was reached."""
        fees = set(self.fees)
        self.add_store_text(text)
        totals = {int(c.value) for c in claims_in(text) if c.kind == "amount"} & self.fees
        self.totals |= totals
        self.pix_totals.update(totals if PAYS_AT_ONCE.search(text) else ())
        self.totals_of_goods.update(totals if text.startswith("total_before_freight") else ())
        self.fees = fees

    def add_price(
        self, name: str, cents: int, list_cents: int, options: Iterable[str] = ()
    ) -> None:
        owner = frozenset(term for term in terms(name) if not term.isdigit())
        for each in (cents, list_cents):
            self.prices[each].add(owner)
            self.options[each].update(terms(" ".join(options)))
        if saved := list_cents - cents:
            self.sales.add((list_cents, cents))
            self.savings.add(saved)
            exact = Decimal(saved * 100) / list_cents
            for percent in (Decimal(int(exact)), Decimal(round(exact))):
                self.discounts.add(percent)
                self.sale_discounts[percent].add(owner)

    def add_product_text(self, text: str) -> None:
        """Suppliers write these, so they vouch for a fabric's make-up and for no offer."""
        for sentence in sentences(text):
            claims, plain = claims_in(sentence), plain_sentence(sentence)
            coupons = claims if re.search(r"cupo[mn]|coupon|descont|discount", plain) else ()
            self.product_words |= {*words(sentence)} - {claim.value for claim in coupons}
            self.numbers |= _cents_in(plain) - {c.value for c in claims if c.kind == "amount"}
            for claim in claims:
                if isinstance(claim.value, Decimal) and not is_reward(claim):
                    self.other_percentages[claim.value].update(claim.neighbours)

    def add_shoppers_texts(self, texts: Sequence[str]) -> None:
        for text in texts:
            self.shoppers_words.update(words(text))
            plain = plain_sentence(text).replace("metade", "50")
            named = {place.region for place in places_in(text)} or regions_in(plain)
            self.freight.destination = named or self.freight.destination
            self.shoppers_figures.update(value for value, _unit in figures_in(plain))
        for text in (text[-_RECENT_CHARS:] for text in texts[-_RECENT_TEXTS:]):
            plain = plain_sentence(text)
            amounts = [claim for claim in claims_in(text) if claim.kind in ("amount", "number")]
            self.numbers |= _cents_in(plain) - {claim.value for claim in amounts}
            amounts = amounts[-_RECENT_AMOUNTS:]
            self.shoppers_amounts.update(int(claim.value) for claim in amounts)
            for claim in () if _SAID_BY_OTHERS.search(plain) else amounts:
                if _OWN_CART.search(claim.before):
                    self.carts.add(int(claim.value))
                elif _OWN_BUDGET.search(claim.before):
                    self.budgets.add(int(claim.value))
