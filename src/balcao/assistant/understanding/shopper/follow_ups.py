"""What a shopper's message means, given the product, offer or policy that came before it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from balcao.assistant.understanding.doubts import may_be_a_name
from balcao.assistant.understanding.fitting import Fit, Fitter, continued, with_cue
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Plan
from balcao.assistant.understanding.products import is_kind, options_varied
from balcao.assistant.understanding.shopper.wishes import (
    DETAILS,
    SHOPPING,
    as_a_detail,
    option_of,
)
from balcao.assistant.understanding.tokens import PAUSE
from balcao.text.folding import fold

ON_PRODUCTS = ("products", "quote", "notify")
#: With one of these and no product, a short message is about the product that was last named.
_ABOUT_THE_SAME = (
    "price",
    "link",
    "size",
    "colour",
    "buy",
    "notify",
    "cheapest",
    "dearest",
    "other_size",
)
_ABOUT_ITS_PRICE = ("pix", "instalments", "upfront")
_NEVER_OF_A_PRODUCT = ("coupon", "thanks", "greeting", "private", "haggling", "beyond")
_ON_THE_STORE = ("policy", "about_the_store", "to_a_place")
_IT = ("ele", "ela", "eles", "elas", "it")
#: These leave a scent or a colour as it was.
_SIZES = ("maior", "menor", "bigger", "larger", "smaller")
_LONGEST_SIZE = 3
_BOTH = re.compile(r"\b(?:os (?:dois|2)|as (?:duas|2)|amb[oa]s)(?: junt[oa]s\b|(?=\W*$))", re.I)
#: A question that opens with one of these verbs has the last product as its subject.
_OF_IT = ("vem", "rende", "precisa", "usa", "acompanha", "pede")
_OF_A_PART = ("a", "o", "e", "qual", "quantos", "quantas", "dura", *_OF_IT)
_AND = ("e", "and")
#: A message with more words than this stands by itself, unless it points back.
_SHORT = 7


@dataclass
class Talk:
    fitter: Fitter
    names: StoreNames
    last: Plan | None = None
    last_text: str = ""
    #: The marks of the last request about a product.
    product: Sequence[Mark] = ()
    #: The coupon that was last named. With none, "o cupom" is the one that the store offers.
    code: str = ""
    #: The words of the service that the last message asked about, such as "bordam".
    service: str = ""
    #: The last two products that were named, in the shopper's words.
    pair: Sequence[str] = ()

    @property
    def last_intent(self) -> str:
        return self.last.intent if self.last else ""

    def note_product(self, fit: Fit) -> None:
        self.product = [mark for mark in fit.marks if mark.text not in fit.found["asked"]]
        named = fit.found["named"]
        said = " ".join(mark.text for mark in [*named, *(m for _name, m in fit.found["options"])])
        is_new = any(mark.start >= 0 for mark in named)
        if named:
            self.pair = [*(self.pair[-1:] if is_new else self.pair[:-1]), said]

    def with_both_products(self, text: str) -> str:
        """After two products, "quanto dá os dois?" adds them up, and doubles neither."""
        is_a_pair = len(set(self.pair)) == 2 and self.last and len(self.last.steps) == 1
        return (
            _BOTH.sub(lambda _: f"{' e '.join(self.pair)} juntos", text, count=1)
            if is_a_pair
            else text
        )

    def lacks_one_of_two(self, text: str) -> bool:
        """Whether "os dois" has only one product to point to."""
        is_one = self.last is not None and len(self.last.steps) == 1 and len(set(self.pair)) == 1
        is_one = is_one and not any(mark.kind == "amount" for mark in self.product)
        return is_one and bool(_BOTH.search(text)) and "frete" not in text

    def with_its_offer(self, sentence: Sentence) -> Sentence:
        """ "Vale pra bota?" is about the coupon or the promotion that was just told."""
        if self.last_intent == "coupon" and sentence.has("applies", "buy"):
            return with_cue(sentence, "coupon") if sentence.has(*PRODUCT_KINDS) else sentence
        if self.last_intent == "offers" and sentence.has("those") and sentence.has("cheapest"):
            return with_cue(sentence, "on_sale")
        has_percent = any(m.kind == "amount" and m.value.unit == "percent" for m in sentence.marks)
        if has_percent and sentence.has(*PRODUCT_KINDS) and not sentence.has("applies", "haggling"):
            is_a_question = sentence.has("question") and "tambem" in sentence.words
            return with_cue(sentence, "on_sale") if is_a_question else sentence
        is_told = has_percent or sentence.has("on_sale", "coupon", "new_code")
        if is_told or self.last_intent == "offers":
            return sentence
        return replace(sentence, marks=[m for m in sentence.marks if m.kind != "applies"])

    def on_the_same_terms(self, sentence: Sentence, intent: str) -> Plan | None:
        """After a policy, "e vaso?" asks of it, and after a coupon so does "tem mínimo?"."""
        kinds = {mark.kind for mark in sentence.marks}
        if self.last_intent == "policy" and sentence.words[:1] == ["e"]:
            return self.last if kinds <= {*PRODUCT_KINDS, "question", "place"} else None
        is_on_terms = intent in ("", "policy") and sentence.has(
            "minimum", "order_minimum", "basket", "ends_when"
        )
        is_on_terms = is_on_terms and not sentence.has(*PRODUCT_KINDS)
        return self.last if self.last_intent == "coupon" and is_on_terms else None

    def earlier_question(self, sentence: Sentence) -> str:
        """After a question on returns, "o frete eu que pago?" is about the return's freight."""
        if self.last is None or self.last_intent != "policy":
            return ""
        is_on_a_return = not self.last.about.keys().isdisjoint(["exchange", "returning", "refund"])
        is_on_its_terms = (
            is_on_a_return and _is_short(sentence) and sentence.has("freight", "credit_card")
        )
        is_on_its_terms = is_on_its_terms and not sentence.has(
            "place", "price", "free_freight", "instalments"
        )
        return self.last_text if is_on_its_terms or sentence.first_word in (*_AND, "quem") else ""

    def about_the_same(self, sentence: Sentence, intent: str) -> Fit | None:
        is_with_coupon = intent == "coupon" and sentence.has("price", "applies", "those")
        is_with_coupon = is_with_coupon and not sentence.has("basket")
        if all(mark.kind != "word" for mark in self.product):  # A whole category has no one price.
            is_with_coupon = is_with_coupon and sentence.has("price", "those")
        if not self.product or (intent in _NEVER_OF_A_PRODUCT and not is_with_coupon):
            return None
        if sentence.has("not") and sentence.has("on_sale"):  # "E sem a promoção?"
            marks = [mark for mark in sentence.marks if mark.kind not in ("not", "on_sale")]
            sentence, intent = with_cue(replace(sentence, marks=marks), "price"), ""
        asked, sentence = sentence, self._with_its_extras(sentence)
        is_on_an_extra = asked.has(*PRODUCT_KINDS) and not sentence.has(*PRODUCT_KINDS)
        varied = self._options_varied(sentence)
        sentence = replace(sentence, marks=[m for m in sentence.marks if not _is_a_measure(m)])
        own = [mark for mark in sentence.marks if not option_of(mark, self.names)]
        if any(mark.kind in PRODUCT_KINDS for mark in own):
            return self._narrowed(sentence) or self._chosen(sentence, own)
        is_sure = is_with_coupon or is_on_an_extra
        is_sure = is_sure or self._leans(sentence, intent, own, is_varied=bool(varied))
        may_be_a_detail = not intent and self.last_intent in ON_PRODUCTS and sentence.has("unknown")
        if not (is_sure or (may_be_a_detail and not sentence.has(*SHOPPING, "catalogue"))):
            return None
        if intent in _ON_THE_STORE and not sentence.has(*_ABOUT_ITS_PRICE):
            marks = [m for m in sentence.marks if m.kind not in ("size_guide", "credit_card")]
            sentence = replace(sentence, marks=marks)
        is_answer = all(mark.kind == "question" for mark in own)
        kept = [m for m in self.product if self._stays(m, sentence, varied, is_answer=is_answer)]
        fit = self.fitter.best(continued(kept, sentence, ()))
        if fit and not is_sure:
            fit.found["only_if_described"] = True
            # "A alça sai?" is about the product, whatever words its description has.
            fit.found["is_of_a_part"] = sentence.first_word in _OF_A_PART and _is_short(sentence)
        return fit if fit and fit.intent.name in ON_PRODUCTS else None

    def _with_its_extras(self, sentence: Sentence) -> Sentence:
        """ "Vem com capa?" and "ele é mecânico?" name no other product."""
        own = [mark for mark in sentence.marks if not option_of(mark, self.names)]
        opens = any(mark.kind == "comes_with" or mark.value in _IT for mark in own[:1])
        opens = opens and not own[0].value.startswith("o que")  # "O que vem no kit?"
        opens = opens or (
            sentence.first_word in (*_IT, *_OF_IT) and self.last_intent in ON_PRODUCTS
        )
        suits = any(mark.kind == "suits" for mark in own[:1]) and _is_short(sentence)
        if not (opens or suits or sentence.has("comes_too")):
            return sentence
        return replace(sentence, marks=[as_a_detail(m) if m in own else m for m in sentence.marks])

    def _options_varied(self, sentence: Sentence) -> set[str | None]:
        said, names = sentence.marks, self.names
        varied = {option_of(mark, names) for mark in said} | options_varied(
            said, self.product, names
        )
        is_sized = any(fold(mark.text) in self.fitter.vocabulary.sizes for mark in said)
        if is_sized:  # "E o pequeno?" takes the place of "500ml".
            varied |= {option_of(m, names) for m in self.product if str(m.value)[0].isdigit()}
        if sentence.has("other_size") or any(map(_is_a_measure, said)):
            is_a_size = any(m.kind == "other_size" and m.value in _SIZES for m in said)
            worded = (m for m in self.product if isinstance(m.value, str) and m.value.isalpha())
            kept = [mark for mark in worded if is_a_size and len(mark.value) > _LONGEST_SIZE]
            varied |= {option_of(mark, names) for mark in self.product if mark not in kept}
        return varied - {None}

    def _leans(self, sentence: Sentence, intent: str, own: list[Mark], *, is_varied: bool) -> bool:
        is_just_told, goes_on = self.last_intent in ON_PRODUCTS, sentence.first_word in _AND
        pronouns = {mark.value for mark in sentence.marks if mark.kind == "those"}
        if not _is_short(sentence):
            pronouns -= {"it"}  # "Will it rain on Saturday?"
        points = bool(pronouns) or sentence.has("comes_with", "comes_too")
        if (
            intent in _ON_THE_STORE
            and is_just_told
            and sentence.has(*DETAILS)
            and _is_short(sentence)
        ):
            return True  # "Vem com cartão de memória?", "qual a medida?"
        if intent in _ON_THE_STORE:  # "Aceita Pix?" asks of the store, and "quanto no Pix?" of it.
            is_a_sum = points or goes_on or sentence.has("price", "how_many", "instalments")
            return is_just_told and is_a_sum and sentence.has(*_ABOUT_ITS_PRICE)
        opening = next((mark.kind for mark in own if mark.kind in (*DETAILS, "unknown")), "")
        if points or (is_just_told and opening in DETAILS):
            return True
        is_other = any(mark.kind == "unknown" and may_be_a_name(mark) for mark in own)
        is_other = is_other or (
            is_varied and any(m.kind == "unknown" and not m.before for m in own)
        )
        is_other = is_other or (sentence.has("buy") and self.last_intent in _ON_THE_STORE)
        is_open = sentence.has("anything", "catalogue") or sentence.first_word == "what"
        if is_other or (is_open and not goes_on) or (intent == "offers" and sentence.has("which")):
            return False
        is_bound = any(mark.kind == "amount" and mark.value.is_ceiling for mark in own)
        is_bare = sentence.has("how_many", "have") and not (intent or sentence.has("unknown"))
        is_part = is_varied or is_bound or is_bare or sentence.has(*_ABOUT_THE_SAME)
        is_part = is_part or (intent == "offers" and is_just_told and sentence.first_word != "tem")
        return is_part and (goes_on or _is_short(sentence) or not sentence.has("unknown"))

    def _stays(
        self, mark: Mark, sentence: Sentence, varied: set[str | None], *, is_answer: bool
    ) -> bool:
        if mark.kind == "brand" and sentence.has("other_brand"):
            return False
        if option := option_of(mark, self.names):
            return option not in varied
        is_a_budget = mark.kind == "amount" and mark.value.is_ceiling
        is_a_budget = is_a_budget and not sentence.has("amount", "other_size")
        is_first = mark.kind in ("cheapest", "dearest") and sentence.has("those")
        is_asked = is_answer and mark.kind != "unknown"
        if mark.kind == "amount" and _is_a_count(mark, self.names) and not sentence.has("amount"):
            is_asked = is_asked or sentence.has("coupon", "new_code", *_ABOUT_ITS_PRICE)
        return mark.kind in PRODUCT_KINDS or is_a_budget or is_first or is_asked

    def _narrowed(self, sentence: Sentence) -> Fit | None:
        """In "e o de morango?", a word that is no product takes the place of one like it."""
        said = [word for word in sentence.words if word not in (*_AND, "tem")]
        is_part = said[:2] in (["o", "de"], ["a", "de"]) or said[:1] == ["de"]
        is_no_kind = not any(is_kind(mark, self.names) for mark in sentence.marks)
        is_bare = all(
            mark.kind in (*PRODUCT_KINDS, *SHOPPING, "question") for mark in sentence.marks
        )
        if not (is_part or (is_no_kind and is_bare and sentence.first_word in (*_AND, "o", "a"))):
            return None
        kept = [mark for mark in self.product if mark.kind in PRODUCT_KINDS][:1]
        fit = self.fitter.best(continued(kept, sentence, ()))
        return fit if fit and fit.intent.name in ON_PRODUCTS else None

    def _chosen(self, sentence: Sentence, own: list[Mark]) -> Fit | None:
        """The answer to "Which one?" keeps what was asked of it."""
        asked = [
            m for m in self.product if m.kind in ("notify", "buy", "coupon", *_ABOUT_ITS_PRICE)
        ]
        asked += [m for m in self.product if m.kind == "amount" and _is_a_count(m, self.names)]
        is_answer = all(mark.kind in (*PRODUCT_KINDS, "question") for mark in own)
        is_answer = is_answer and self.last_intent in ("notify", "quote")
        return self.fitter.best(continued(asked, sentence, ())) if is_answer else None


def _is_a_count(mark: Mark, names: StoreNames) -> bool:
    return mark.value.is_count and not mark.value.is_ceiling and not option_of(mark, names)


def _is_short(sentence: Sentence) -> bool:
    return sum(word != PAUSE for word in sentence.words) <= _SHORT


def _is_a_measure(mark: Mark) -> bool:
    """In "e a de 5?", the store may have both "5m" and "5kg", and it is no budget."""
    is_bare = mark.kind == "amount" and mark.value.relation == "of" and not mark.value.unit
    return is_bare and mark.before in ("a", "o")
