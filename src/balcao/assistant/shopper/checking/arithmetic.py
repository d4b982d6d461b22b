"""The amounts that a sentence may have worked out from what its turn read.

Each step counts only where the sentence's words name it, or chance would pass too much.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import prod

from balcao.assistant.shopper.checking.claims import Claim
from balcao.assistant.shopper.checking.evidence import PAYS_AT_ONCE, Evidence, is_rebate
from balcao.assistant.shopper.checking.stance import is_a_price

_SUM = re.compile(
    r"\btotal|\bjunt[oa]s|\bsom[ao]|\b[oa]s \d|\bamb[oa]s|\btudo\b|\bde cada\b|\bcom [oa]\b|[+=]"
    r"|\bmais\b|\be (?:[oa]|uma?|\d)\b|\bin all\b|\bplus\b|\badds?\b|\bboth\b|\btogether\b"
)
_A_FEE = re.compile(r"frete|entreg|envio|shipping|deliver|\btotal\b|ao todo|\bfinal\b")
_GOODS_ALONE = re.compile(r"\b(?:em|pelos|dos|nos) (?:produtos|itens)|\bsem o frete")
_A_COUPON = re.compile(r"cupo[mn]|coupon|descont|\bele\b")
_COUNT = re.compile(
    r"(?<![\d$,.])(?<!\$ )\b([2-9]|[12]\d)(?: ?[x×])? (?!x\b|vezes|parc|dias|de \d)[a-z]"
    r"|\b(?:quiser|precisar de|levar|levando|comprar) ([2-9])\b"
)
_ANOTHER = re.compile(r"\b(?:mais uma?|outr[oa]|segund[oa]|terceir[oa]|another)\b")
_PARTS = re.compile(r"\b(\d{1,2}) ?(?:[x×]|vezes|parcelas|instal+ments|payments)(?!\w)")
_A_GAP = re.compile(
    r"\bfalt|\bsobr(?:a|am|ando|aria)\b|\bmais $|\bdiferenca|\bcomplet|\ba mais\b|\ba menos que"
    r"|\bmais (?:car|barat)|\bpassa $"
    r"|\b(?:acima|abaixo) d[oa]|\bmissing|\bmore\b|\bshort\b|\bleft\b|\bcheaper"
)
_A_SAVING = re.compile(r"econom|poup|descont|a menos|\btira\b|\boff\b|\bsav|\d [-−] r\$")
_BARGAINS = re.compile(r"\b(?:faco|fecho|deixo|dou|consigo|libero|ganh)")
_A_MINIMUM = re.compile(r"\b(?:orders?|compras?|pedidos?) (?:over|de mais de) $")
_FREE = re.compile(r"grat|de graca|free")
_ABOUT = re.compile(r"\b(?:cerca de|em torno de|perto de|uns|aproximadamente|quase|about|around) $")
_UNDER = re.compile(r"\b(?:menos de|abaixo de|under|less than) $")
_OVER = re.compile(r"\b(?:mais de|over|more than) $")
#: How far a rounded amount may be from the true one, and how far a bound such as "under".
_ROUNDING, _BOUND = 0.02, 0.15
#: Cents by which any price may be rounded up.
_ROUNDED_UP = 10
#: Among more baskets than this, one would come to any amount by chance.
_MOST_BASKETS = 200
_MOST_STATED, _FEW = 6, 3


class Sums:
    """Those of one sentence. `stated` holds the true amounts that the reply has given so far."""

    def __init__(self, known: Evidence, sentence: str, stated: Sequence[int]) -> None:
        self._known, self._sentence = known, sentence
        self._stated = list(stated[-_MOST_STATED:])
        self._named = [known.prices_of(name) for name in known.products_named_in(sentence)]
        is_one_of_few = len(known.product_names) <= _FEW
        prices = set[int]().union(*self._named) or set(known.prices if is_one_of_few else ())
        self._prices = {each for each in prices if not known.is_another_variants(each, sentence)}

    def give(self, claim: Claim, cents: int) -> bool:
        known, sentence = self._known, self._sentence
        if _BARGAINS.search(claim.before):  # A deal is no sum.
            return False
        goods = self._goods()
        paid = self._discounted(goods)
        totals = self._with_fees(goods | {after for _before, after in paid})
        results, carts = set[int](), set() if is_a_price(claim) else known.carts | known.totals
        if not is_rebate(claim):
            # What was read as it stands has been judged already, by whose price it is.
            results |= totals - known.prices.keys() - known.thresholds
            results |= {least - cart for least, cart in product(known.thresholds, carts)}
            results |= self._instalments(claim, (totals | known.prices.keys()) - known.pix_totals)
        if _A_SAVING.search(claim.clause) or (_A_SAVING.search(sentence) and not claim.after[2:]):
            results |= known.savings | {before - after for before, after in paid}
            results |= _gaps(self._stated, self._stated)
        if _A_GAP.search(claim.before) or _A_GAP.search(claim.after):
            ends = known.thresholds | known.shoppers_amounts | self._prices | {*self._stated}
            results |= _gaps(ends, totals | known.shoppers_amounts)
        if _A_MINIMUM.search(claim.before) and _FREE.search(sentence):
            return cents in results
        return cents in results or self._is_rounded(claim, cents, results | totals)

    def _goods(self) -> set[int]:
        """What some products cost, before any coupon, Pix discount or freight."""
        known, sentence = self._known, self._sentence
        counts = {1, *(int(a or b) for a, b in _COUNT.findall(sentence)[:_FEW])}
        counts.update([2] if "um par " in sentence else ())
        units = self._prices or (known.fees | known.totals if len(counts) > 1 else set())
        goods = {count * price for count in counts for price in units}
        goods |= known.totals | known.carts | {*self._stated}
        lines = [{n * price for n in counts for price in prices} for prices in self._named]
        if len(lines) > 1 and prod(map(len, lines)) <= _MOST_BASKETS:
            goods.update(map(sum, product(*lines)))
        if _GOODS_ALONE.search(sentence):
            goods |= _gaps(known.totals, known.fees)
        if _SUM.search(sentence):
            for size in (2, 3, 4):
                goods.update(map(sum, combinations(self._stated, size)))
            if len(units := self._prices or known.fees) <= _FEW:
                goods.update(map(sum, combinations(units, 2)))
            goods.update(map(sum, product(self._prices, self._stated)))
        if _ANOTHER.search(sentence):
            goods.update(map(sum, product(self._prices, known.totals)))
        return goods

    def _discounted(self, goods: set[int]) -> set[tuple[int, int]]:
        """Amounts before and after a coupon, the Pix discount or both, rounded either way."""
        known, sentence = self._known, self._sentence
        pairs = {(each, each) for each in goods}
        for coupon in known.coupons:
            if _A_COUPON.search(sentence) or coupon.code.lower() in sentence:
                reached = goods if coupon.stacks else goods - known.sale_prices
                for each in (each for each in reached if each >= (coupon.min_order_cents or 0)):
                    off = coupon.amount_cents or int(each * (coupon.discount_pct or 0) / 100)
                    pairs.add((each, each - off))
        if PAYS_AT_ONCE.search(sentence):
            pairs |= {(each, each) for each in known.prices}
            for (before, after), pix in product(list(pairs), known.pix_discounts):
                less = after - int(after * pix / 100)
                pairs |= {(before, less), (before, less - 1)}
        return pairs

    def _with_fees(self, goods: set[int]) -> set[int]:
        if not _A_FEE.search(self._sentence):
            return goods
        fees = self._known.fees.intersection(self._stated) or self._known.fees
        return goods.union(map(sum, product(goods, fees)))

    def _instalments(self, claim: Claim, totals: set[int]) -> set[int]:
        counts = map(int, (_PARTS.findall(claim.before) or _PARTS.findall(self._sentence))[:_FEW])
        return {total // max(n, 1) + up for n in counts for total in totals for up in (0, 1)}

    def _is_rounded(self, claim: Claim, cents: int, results: set[int]) -> bool:
        if any(0 < cents - each <= _ROUNDED_UP for each in self._known.prices):
            return True
        if _ABOUT.search(claim.before):
            return any(abs(cents - each) <= each * _ROUNDING for each in results)
        if _UNDER.search(claim.before):
            return any(0 <= cents - each <= each * _BOUND for each in results)
        is_over = _OVER.search(claim.before) is not None
        return is_over and any(0 <= each - cents <= each * _BOUND for each in results)


def _gaps(some: Iterable[int], others: Iterable[int]) -> set[int]:
    return {abs(a - b) for a, b in product(some, others)} - {0}
