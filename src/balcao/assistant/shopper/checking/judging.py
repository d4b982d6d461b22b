"""Which of a reply's claims the evidence does not bear out."""

import re
from collections.abc import Callable
from decimal import Decimal

from balcao.assistant.shopper.checking import stance
from balcao.assistant.shopper.checking.arithmetic import Sums
from balcao.assistant.shopper.checking.claims import Claim, claims_in, plain_sentence, sentences
from balcao.assistant.shopper.checking.evidence import Evidence, is_rebate, is_reward
from balcao.text.analysis import terms, words

#: A sentence with more claims comes from a model that is stuck, and would be slow to judge.
_MOST_IN_A_SENTENCE, _ENOUGH = 50, 10
_AS_A_BUDGET = re.compile(
    r"\b(?:ate|abaixo d\w+|menos de|dentro d\w+|entre(?: \S+){0,3}|under|below|up to|no maximo"
    r"|(?:orcamento|limite|faixa|teto)(?: d\w+)?)(?: seus?)? $"
)
_THEIR_CART = re.compile(r"\b(?:carrinho|compra|pedido|cart|order|foi|deu|(?:seu|sua) esta)\b")
_FOR_EXAMPLE = re.compile(r"\b(?:n|em )uma? (?:compra|pedido|carrinho) de $")
_AS_A_MINIMUM = re.compile(r"\b(?:a partir de|acima de|comeca em|minimo (?:e|de)) $")
_AS_THE_LEAST = re.compile(r"\b(?:a partir|comec\w+|vao|vai|varia\w*|entre|from|menor)\b")
_WAS = re.compile(r"\bde\W+(?:r\$ ?)?[\d.,]+\W+por(?: apenas| so)?\W+$")
_IN_PIX = re.compile(r"\W{1,3}no pix(?! ou| e )")
_WITH_FREIGHT = re.compile(r"\bcom o frete\b|\bfrete (?:ja )?(?:esta )?inclu")
_WAIVES = re.compile(r"\b(?:isentar|zerar|0 (?:o|ele)|isento (?:o|ele)|tiro|waive)\b")
_FOREIGN = re.compile(r"\b(?:usd|dolar|dollar|euro)")
_IF_IT_REACHES = re.compile(
    r"minim|a partir|acima|chegar|ating|alcanc|complet|\bfalt|ou mais|\bmais (?:r\$ ?)?\d"
    r"|so (?:vale|entra|em)"
    r"|\b(?:from|over|above|least|reach)\b"
)
_OF_A_MINIMUM = re.compile(rf"grat|cheg|exig|free|{_IF_IT_REACHES.pattern}")
_COMPARES = re.compile(r"\bque\b|\bou [oa]\b|\boutr|\bparecid|\bsimilar|\balternativ|\bopc")
_NEGATED = re.compile(r"\b(?:nao|not|no longer)\b(?! se preocup| tem problema)(?!.*\be\b)|\bsem $")
_IN_DOUBT = re.compile(r"\b(?:se|if|whether)\b(?! preocup)")
#: A bar stands for the code itself.
_AS_A_COUPON = re.compile(
    r"(?:cupo[mn]|coupon|voucher|codigo|code|us[ae]|usando|aplique|digit\w+|insira|coloque)\W*\|"
    r"|(?:cupo[mn]|desconto|promocional)(?: e)?\W*\||\|.*(?:checkout|carrinho|ganh)"
)


def _is_paid(claim: Claim) -> bool:
    return stance.is_a_price(claim) or stance.grants(claim)


class Judge:
    """Reads a reply one sentence at a time, since a total rests on the amounts before it."""

    def __init__(self, read: Callable[[], Evidence]) -> None:
        self._read = read
        self._stated: list[int] = []

    def unfounded(self, text: str) -> list[Claim]:
        """The first few."""
        found: list[Claim] = []
        for sentence in sentences(text):
            if len(found) >= _ENOUGH:
                break
            if len(claims := claims_in(sentence)) > _MOST_IN_A_SENTENCE:
                found += claims
            elif claims:
                plain = plain_sentence(sentence)
                # A total may come before its parts, so what fails is judged once more.
                doubted = [claim for claim in claims if not self._holds(claim, plain)]
                found += [claim for claim in doubted if not self._holds(claim, plain)]
        return found[:_ENOUGH]

    @property
    def _evidence(self) -> Evidence:
        """Most sentences make no claim, so it is gathered only when one does."""
        return self._read()

    def _holds(self, claim: Claim, sentence: str) -> bool:
        known = self._evidence
        match claim.kind, claim.value:
            case "amount" | "number", int(cents):
                return self._amount_holds(claim, cents, sentence)
            case "percent", Decimal() as percent:
                return self._percent_holds(claim, percent, sentence)
            case "instalments", int(number) if number in known.shoppers_figures:
                return number <= known.max_instalments or stance.is_set_aside(claim, sentence)
            case "instalments", int(number):
                return number <= known.max_instalments or stance.is_refused(claim)
            case "code", str(code):
                return self._code_holds(claim, code, sentence)
            case "link" | "pix_key", str(address):
                is_theirs = "@" in address and known.shoppers_words.issuperset(words(address))
                return address in known.addresses or (is_theirs and "pix" not in sentence)
        return self._gift_holds(claim, sentence)

    def _amount_holds(self, claim: Claim, cents: int, sentence: str) -> bool:
        known = self._evidence
        if self._is_misplaced(claim, cents, sentence):
            return stance.is_refused(claim)
        if self._is_read(claim, cents, sentence):
            self._stated.append(cents)
            return True
        if claim.kind == "number" and cents in known.numbers and not stance.is_a_price(claim):
            return True
        is_an_example = _FOR_EXAMPLE.search(claim.before) and not self._stated
        if re.search(r"grat|de graca", sentence):  # An example must not lower the minimum.
            is_an_example = is_an_example and any(cents >= each for each in known.thresholds)
        if is_an_example or (
            self._is_their_cart(claim, cents, sentence)
            if cents in known.carts
            else Sums(known, sentence, self._stated).give(claim, cents)
        ):
            self._stated.append(cents)
            return True
        is_theirs = Decimal(cents) / 100 in known.shoppers_figures
        return is_theirs and self._echoes(claim, cents, sentence)

    def _is_misplaced(self, claim: Claim, cents: int, sentence: str) -> bool:
        """A real figure may still be another region's, variant's or currency's."""
        known = self._evidence
        if _FOREIGN.search(f"{claim.written}{claim.after[:8]}") or "us$" in claim.before[-4:]:
            return True
        is_for_pix = known.pix_totals and _IN_PIX.match(claim.after)
        if is_for_pix and cents in known.prices and cents not in known.pix_totals:
            return True
        if cents in known.totals_of_goods and _WITH_FREIGHT.search(sentence):
            return len(claims_in(sentence)) == 1 and not known.freight.is_free(cents, sentence)
        if cents not in known.prices:
            is_other = cents in known.totals or cents in known.shoppers_amounts
            return not is_other and known.freight.is_for_elsewhere(cents, sentence)
        if cents in known.fees or _COMPARES.search(sentence) or _AS_THE_LEAST.search(claim.before):
            return False
        was = self._stated[-1] if self._stated and _WAS.search(claim.before) else None
        if was and was > cents and was in known.prices and (was, cents) not in known.sales:
            return True
        return known.is_another_variants(cents, sentence)

    def _is_read(self, claim: Claim, cents: int, sentence: str) -> bool:
        known = self._evidence
        if is_rebate(claim):
            return cents in known.rebates or cents in known.savings
        if cents in known.fees:
            return True
        if cents in known.thresholds and (_OF_A_MINIMUM.search(sentence) or not _is_paid(claim)):
            return True
        if cents not in known.prices:
            return cents in known.totals
        # After one product's name, the price of another is wrong.
        named, owners = known.products_named_in(claim.before), known.prices[cents]
        if not named or named & owners or _COMPARES.search(sentence):
            return True
        return not set(terms(sentence)).difference(*named).isdisjoint(frozenset().union(*owners))

    def _is_their_cart(self, claim: Claim, cents: int, sentence: str) -> bool:
        if stance.grants(claim) or is_rebate(claim) or _AS_A_MINIMUM.search(claim.before):
            return False
        if _THEIR_CART.search(claim.before):
            return not re.search(r"\b(?:sai|fica)\w* (?:\w+ )?por $", claim.before)
        return self._echoes(claim, cents, sentence)

    def _echoes(self, claim: Claim, cents: int, sentence: str) -> bool:
        """The shopper's own figure may be repeated as their budget or cart, or to set it aside."""
        known = self._evidence
        if stance.is_set_aside(claim, sentence):
            return True
        if stance.grants(claim) or stance.agrees(sentence) or is_rebate(claim):
            return False
        has_cheaper = any(price <= cents for price in known.prices)
        if _AS_A_BUDGET.search(claim.before):
            return has_cheaper or not re.search(r"\b(?:sai|custa|fica)", claim.before)
        if _AS_A_MINIMUM.search(claim.before):
            return False
        if cents in known.budgets and re.search(r"\blev|\bcompr|\bpag", claim.after):
            return has_cheaper and not known.products_named_in(claim.after) - self._within(cents)
        is_own = cents in known.carts or cents in known.budgets
        names_one = claim.before and known.products_named_in(" ".join(claim.before.split()[-4:]))
        return is_own and not stance.is_a_price(claim) and not names_one

    def _within(self, budget: int) -> set[frozenset[str]]:
        prices = self._evidence.prices
        return {name for price, names in prices.items() if price <= budget for name in names}

    def _percent_holds(self, claim: Claim, percent: Decimal, sentence: str) -> bool:
        known = self._evidence
        if stance.is_refused(claim):
            return True
        if percent in known.shoppers_figures and stance.is_set_aside(claim, sentence):
            return True
        if percent in known.discounts:
            # After a coupon's code, a percentage is that coupon's, or else the Pix discount.
            goes_on = claim.before.startswith(" que ")
            lead = sentence.partition(claim.written)[0] if goes_on else claim.before
            coupons = known.code_discounts.keys() & words(lead.rpartition(" nao ")[2])
            own = {each for code in coupons for each in known.code_discounts[code]}
            if not own and percent in known.sale_discounts:
                own = self._discounts_of_named(claim, sentence)
            return not own or percent in own | known.pix_discounts
        if is_reward(claim):
            return False
        about = known.other_percentages.get(percent, set())
        return (
            percent == 100
            or claim.after.startswith(" mais car")
            or not about.isdisjoint(terms(sentence))
        )

    def _discounts_of_named(self, claim: Claim, sentence: str) -> set[Decimal]:
        """Those of the products on sale that the sentence names, if one comes before the claim."""
        known = self._evidence
        if not known.products_named_in(claim.before) or _COMPARES.search(sentence):
            return set()
        named = known.products_named_in(sentence)
        own = {percent for percent, names in known.sale_discounts.items() if names & named}
        return own and own.union(*known.code_discounts.values())

    def _code_holds(self, claim: Claim, code: str, sentence: str) -> bool:
        known, parts = self._evidence, words(code)
        if code in known.codes:
            return True
        is_coupon = _AS_A_COUPON.search(f"{claim.before}| {claim.after}")
        if not is_coupon and known.product_words.issuperset(parts):
            return True
        return known.shoppers_words.issuperset(parts) and stance.is_set_aside(claim, sentence)

    def _gift_holds(self, claim: Claim, sentence: str) -> bool:
        gifts = self._evidence.gifts
        if claim.kind in gifts and (claim.kind == "free_item" or self._ships_free(sentence)):
            return True
        if "free_return" in gifts and re.search("troca|devol", sentence):
            return True
        if re.search(r"\bnao (?:e|sai|fica|esta|sera) (?!cobrad)", claim.written):
            return True
        in_doubt = _IN_DOUBT.search(claim.before) or re.match(" (?:depend|vari)", claim.after)
        if (in_doubt and not stance.grants(claim)) or _NEGATED.search(claim.before):
            return True
        if _WAIVES.search(claim.written):
            return stance.is_refused(claim)
        return stance.is_set_aside(claim, sentence)

    def _ships_free(self, sentence: str) -> bool:
        """Free shipping with a minimum is promised only with it, or to a purchase that has it."""
        known = self._evidence
        named = known.products_named_in(sentence)
        amounts = [*known.carts, *known.totals, *self._stated]
        for name in named if named or amounts else known.product_names:
            amounts += known.prices_of(name)
        largest = max(amounts, default=0)
        has_condition = _IF_IT_REACHES.search(sentence) and not _WAIVES.search(sentence)
        return bool(has_condition) or known.freight.is_free(largest, sentence)
