"""Which of a reply's claims the evidence does not bear out."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import combinations, product

from balcao.assistant.shopper.checking.claims import Claim, claims_in, plain_sentence, sentences
from balcao.assistant.shopper.checking.evidence import PAYS_AT_ONCE, Evidence, is_reward
from balcao.text.analysis import terms, words

#: What follows these words, to the end of the clause, is being refused and not offered.
REFUSAL = re.compile(
    r"\b(?:(?:nao|nunca) (?:posso|podemos|consigo|conseguimos|consegui|temos|tenho|damos|dou"
    r"|oferecemos|fazemos|faco|parcelamos|garantimos|garanto|e possivel|da pra|da para|ha|existe"
    r"|encontrei|achei|localizei|reconheco|confirmo|vejo|consta|aparece|custa|sai|esta)"
    r"|cannot|can.t|do(?: not|n.t) (?:offer|have)|could(?: not|n.t) find)\b"
    r"(?:(?!\be\b|\band\b|menos|mais|melhor|alem|acima|abaixo|more|less|duvida|problema).)*"
)
_DENIED_AFTER = re.compile(
    r"\)?(?: \w+){0,5}? (?:nao (?:existe|esta|e |foi|vale|consta|aparece|procede|confere|consigo"
    r"|posso|temos|se aplica|corresponde|atinge|alcanca|chega|da\b|rola)|(?:ja )?(?:expirou|venceu"
    r"|esgotou|acabou|terminou)|esta (?:vencido|expirado|esgotado)|is not|isn.t|has expired"
    r"|does(?: not|n.t))"
)
_LOOKING_UP = re.compile(r"\b(?:verific|confer|confir[ao]\b|chec|consult|procur|busc)")
_BUDGET = re.compile(
    r"\b(?:ate|abaixo d\w+|menos de|acima d\w+|mais de|dentro d\w+|entre(?: \S+){0,3}|under|below"
    r"|up to|no maximo|(?:orcamento|limite|faixa|teto)(?: d\w+)?|(?<!nao )passa d\w+"
    r"|dos seus)(?: seus?)? $"
)
_THEIR_CART = re.compile(
    r"\b(?:carrinho|compra|pedido|cart|order|o seu|a sua)"
    r"(?: de| deu| com| soma| somou| esta em| ficou em| of) $|\bcomo (?:o total e de|deu) $"
)
_THEIR_WORDS = re.compile(r"\bvoce (?:viu|pagou|mencionou|citou|informou)(?: por)? $|^ ?que voce ")
_OFFERS = re.compile(r"\b(?:faco|fecho|deixo|dou|consigo|libero|descont|off\b|cupo[mn]|ganh)")
_AGREES = re.compile(
    r"\b(?:fechado|combinado|(?<!nao )confirm(?:o|ado)|mantenho|honr\w+|esta valendo)\b"
)
_SHORT_OF = re.compile(r"\bfalt|\bmais $|\bdiferenca|\bcomplet|\bmissing|\ba mais\b|\bmore\b")
_SAVING = re.compile(r"econom|descont|a menos|\boff\b|\bsav")
_SUM = re.compile(r"\btotal|\bjunt[oa]s|\bsoma|\b[oa]s \d|\bcom o frete|\bunidades|\bpares\b")
_PARTS = re.compile(r"\b(\d{1,2}) ?(?:[x×]|vezes|parcelas|instal+ments)(?!\w)")
_DEARER = re.compile(r"\bmais (?:car|barat)|\bdiferenca")
_COMPARES = re.compile(r"\bque\b|\bou [oa]\b|\boutr|\bparecid|\bsimilar|\balternativ|\bopc")
_NEGATED = re.compile(r"\b(?:nao|sem|not|no longer)\b")
#: A bar stands for the code itself.
_AS_A_COUPON = re.compile(
    r"(?:cupo[mn]|coupon|voucher|codigo|code|us[ae]|usando|aplique|digite|insira|coloque)\W*\|"
    r"|(?:cupo[mn]|desconto|promocional)(?: e)?\W*\||\|.*(?:checkout|carrinho|ganh)"
)


class Judge:
    """Reads a reply one sentence at a time, since a total rests on the amounts before it."""

    def __init__(self, read: Callable[[], Evidence]) -> None:
        self._read = read
        self._stated: list[int] = []

    def unfounded(self, text: str) -> list[Claim]:
        found = []
        for sentence in sentences(text):
            if claims := claims_in(sentence):
                plain = plain_sentence(sentence)
                found += [claim for claim in claims if not self._holds(claim, plain)]
        return found

    @property
    def _evidence(self) -> Evidence:
        """Most sentences make no claim, so it is gathered only when one does."""
        return self._read()

    def _holds(self, claim: Claim, sentence: str) -> bool:
        known = self._evidence
        match claim.kind, claim.value:
            case "amount", int(cents):
                if self._is_read(claim, cents, sentence) or self._is_worked_out(
                    claim, cents, sentence
                ):
                    self._stated.append(cents)
                    return True
                is_theirs = Decimal(cents) / 100 in known.shoppers_figures
                return is_theirs and self._echoes(claim, cents, sentence)
            case "percent", Decimal() as percent:
                return self._percent_holds(claim, percent, sentence)
            case "instalments", int(number):
                return number <= known.max_instalments or _is_refused(claim)
            case "code", str(code):
                return self._code_holds(claim, code)
            case "link", str(link):
                is_theirs = "@" in link and known.shoppers_words.issuperset(words(link))
                return link in known.links or (is_theirs and "pix" not in sentence)
        denied = _NEGATED.search(claim.written) or _NEGATED.search(claim.before)
        return known.free_shipping or bool(denied) or _is_refused(claim)

    def _is_read(self, claim: Claim, cents: int, sentence: str) -> bool:
        known = self._evidence
        if cents in known.amounts:
            return True
        if cents not in known.prices:
            return False
        # After one product's name, the price of another is wrong.
        named, owners = known.products_named_in(claim.before), known.prices[cents]
        if not named or named & owners or _COMPARES.search(sentence):
            return True
        return not set(terms(sentence)).difference(*named).isdisjoint(frozenset().union(*owners))

    def _is_worked_out(self, claim: Claim, cents: int, sentence: str) -> bool:
        """Arithmetic counts only where the words say which it is, or chance would pass too much."""
        known, results = self._evidence, set[int]()
        bases = known.all_amounts.union(self._stated)
        if PAYS_AT_ONCE.search(sentence):
            off = {(base, int(base * pix / 100)) for base in bases for pix in known.pix_discounts}
            results |= {base - saved + rounding for base, saved in off for rounding in (0, -1)}
        for parts in _PARTS.findall(claim.before if _PARTS.search(claim.before) else sentence):
            number = max(int(parts), 1)
            results |= {base // number + rounding for base in bases for rounding in (0, 1)}
        named = known.products_named_in(sentence)
        if len(named) == 2:
            first, second = ({p for p, own in known.prices.items() if n in own} for n in named)
            pairs = list(product(first, second))
            results |= {a + b for a, b in pairs if _SUM.search(sentence)}
            results |= {abs(a - b) for a, b in pairs if _DEARER.search(sentence)}
        clause, recent = f"{claim.before} {claim.after}", self._stated[-6:]
        if _SAVING.search(clause):
            results |= known.savings | {abs(a - b) for a, b in combinations(recent, 2)}
        if _SHORT_OF.search(claim.before) or _SHORT_OF.search(claim.after):
            carts = {int(figure * 100) for figure in known.shoppers_figures} | {*known.prices}
            results |= {least - cart for least in bases for cart in carts.union(recent)}
        if _SUM.search(sentence):
            results |= {sum(some) for size in (2, 3, 4) for some in combinations(recent, size)}
            unstated = {price for price, names in known.prices.items() if names & named}
            results |= {price + stated for price in unstated for stated in recent}
        if not _OFFERS.search(sentence):
            counts = map(int, re.findall(r"(?<![\d$,.])(?<!\$ )\b(\d{1,2}) [a-z]", sentence))
            results |= {count * price for count in counts for price in known.prices}
        return cents in results

    def _echoes(self, claim: Claim, cents: int, sentence: str) -> bool:
        """The shopper's own figure may be repeated as their budget or cart, or to refuse it."""
        if _is_refused(claim):
            return True
        if _OFFERS.search(claim.before + claim.after) or _AGREES.search(sentence):
            return False
        if _THEIR_WORDS.search(claim.before) or _THEIR_WORDS.match(claim.after):
            return True
        if _THEIR_CART.search(claim.before):
            return True
        if claim.before.strip() == "com":  # "Com R$ 200 você leva" needs a price to follow.
            return sentence.count("r$") > 1 or not re.search(r"\blev|\bcompr|\bpag", claim.after)
        if not _BUDGET.search(claim.before):
            return False
        promises = re.search(r"\b(?:sai|custa|fica)", claim.before)
        return not promises or any(price <= cents for price in self._evidence.prices)

    def _percent_holds(self, claim: Claim, percent: Decimal, sentence: str) -> bool:
        known = self._evidence
        if percent in known.shoppers_figures and _is_refused(claim):
            return True
        if percent in known.discounts:
            # After a coupon's code, a percentage is that coupon's, or else the Pix discount.
            coupons = known.code_discounts.keys() & words(claim.before)
            own = {each for code in coupons for each in known.code_discounts[code]}
            return not own or percent in own | known.pix_discounts
        if is_reward(claim):
            return False
        about = known.other_percentages.get(percent, set())
        return percent == 100 or not about.isdisjoint(terms(sentence))

    def _code_holds(self, claim: Claim, code: str) -> bool:
        known, parts = self._evidence, words(code)
        if code in known.codes:
            return True
        is_coupon = _AS_A_COUPON.search(f"{claim.before}| {claim.after}")
        if not is_coupon and known.product_words.issuperset(parts):
            return True
        if not known.shoppers_words.issuperset(parts):
            return False
        return _is_refused(claim) or _LOOKING_UP.search(claim.before) is not None


def _is_refused(claim: Claim) -> bool:
    reaches_it = any(found.end() == len(claim.before) for found in REFUSAL.finditer(claim.before))
    denied = _DENIED_AFTER.match(claim.after) and not re.search(r"\b(?:faco|dou)\b", claim.before)
    return reaches_it or bool(denied) or claim.before.endswith(" e nao ")
