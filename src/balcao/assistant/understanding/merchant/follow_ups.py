"""What a message means, given the requests before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from balcao.assistant.understanding.fitting import Fit, Fitter, continued, kinds_of, with_cue
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.merchant.answers import as_an_answer, with_its_size
from balcao.assistant.understanding.merchant.changes.terms import ORDERS
from balcao.assistant.understanding.merchant.joining import (
    FAMILIES,
    joined,
    may_say_which,
    of_kinds,
)
from balcao.assistant.understanding.merchant.leaning import (
    ASKING_MORE,
    MERE_COUNTING,
    OPENERS,
    corrects,
    counts_nothing,
    goes_on,
    may_be_a_sequel,
    only_counts,
    points_to_one,
)
from balcao.assistant.understanding.merchant.places import PLACES
from balcao.assistant.understanding.merchant.sparing import refused, spares_some
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.products import option_named
from balcao.assistant.understanding.tokens import PAUSE

_SUBJECTS = (*PRODUCT_KINDS, "except", "promotion", "coupon", "coupon_code", "order_number")
_COMPARED = ("period", *PRODUCT_KINDS, *PLACES)
_CLOSERS = frozenset(["so", "tambem", "too", "only"])
_MEASURES = ("sold", "order", "profit", "average")
_EARNINGS = ("margin", "profit", "left_over", "below_cost")
_OF_MANY = (
    "most",
    "least",
    "low_margin",
    "high_margin",
    "below_cost",
    "mean",
    "total",
    "amount",
    "brand_word",
    "category_word",
    "stock",
)
_THIS = ("esse", "essa", "desse", "dessa", "nesse", "nessa", "this", "that")
_IT_SOLD = ("vendeu", "venderam", "saiu", "sairam")
_ITS_VERBS = (*_IT_SOLD, "deu", "deram", "rendeu", "renderam", "faturou", "lucrou")
_SELLS = frozenset(["vende", "vendem", "vendo", "sai", "saem"])
_SAYING_NOTHING = ("question", "aside", "chatter", "greeting", "thanks")
_SUPERLATIVES = ("cheapest", "dearest", "most_stock", "low_margin", "high_margin")
_SHORT = 3


def _has_a_leader(fit: Fit) -> bool:
    """Whether its reply put one product first."""
    is_ranking = fit.intent.name == "sales" and fit.arguments.get("group_by") == "product"
    return is_ranking or (fit.intent.name == "products" and fit.has(*_SUPERLATIVES))


def _changes_another_thing(fit: Fit, last: Fit, sentence: Sentence) -> bool:
    """After an order to hide or a question, "só a 220" and "e a 43" name sizes, and no price."""
    is_bare = not any(m.kind == "amount" and m.value.unit for m in sentence.marks)
    is_unsaid = not sentence.has(*ORDERS, "price", "stock", "discount")
    goes_on_asking = fit.intent.name == "reprice" and not last.intent.is_change
    goes_on_asking = goes_on_asking and " ".join(sentence.words[:2]) in ("e a", "e o")
    is_other = fit.intent != last.intent and (last.intent.name == "visibility" or goes_on_asking)
    return is_other and is_bare and is_unsaid


def _is_whole(fit: Fit | None) -> bool:
    return fit is not None and not fit.left and not fit.ask


@dataclass(frozen=True)
class Thread:
    """The last two requests of a conversation."""

    fitter: Fitter
    names: StoreNames
    last: Fit | None = None
    before: Fit | None = None

    def after(self, fit: Fit | None) -> "Thread":
        """Small talk leaves it as it was. What was refused or not understood ends it."""
        if fit is None or fit.left or fit.found.get("is_refused"):
            return replace(self, last=None, before=None)
        return replace(self, last=fit, before=self.last) if fit.intent.tool else self

    def read(self, sentence: Sentence) -> Fit | None:
        last = self.last
        if last and self._leaves_out_its_product(sentence, last):
            sentence = with_cue(sentence, "those")
        if last and last.has(*PRODUCT_KINDS) and not last.intent.is_change:
            sentence = with_its_size(sentence, self.names)
        alone = self.fitter.best(sentence)
        if last and spares_some(sentence, last) and not (alone and alone.intent == last.intent):
            return refused(sentence, last)
        if last and last.intent.name not in ("rule", "undo", "forget"):
            found = (
                self._between_the_two(sentence, last)
                or self._of_the_same_order(sentence, last)
                or self._of_the_same_promotion(sentence, last)
                or self._of_its_stock(sentence, last)
                or self._between_supposing_and_doing(sentence, last)
                or self._of_the_leader(sentence, last, alone)
                or self._of_the_same_product(sentence, last, alone)
                or self._as_a_sequel(sentence, last, alone)
                or (alone and self._in_the_same_period(sentence, last, alone))
            )
            if found:
                return found
        subjects = (m for m in sentence.marks if m.kind in PRODUCT_KINDS)
        # With these it goes on from something that was not understood, or asks for more.
        is_sequel = sentence.has("only", "those", "buyer", "summary", "chatter")
        if (
            alone is None
            and not is_sequel
            and ASKING_MORE.isdisjoint(sentence.words)
            and sentence.is_bare
            and not sentence.has("light", "create", "set")
            and any(not option_named(mark, self.names) for mark in subjects)
        ):
            return self._fitting([], with_cue(sentence, "list"))
        return alone

    def _fitting(self, kept: Sequence[Mark], sentence: Sentence) -> Fit | None:
        fit = self.fitter.best(continued(kept, sentence, ()))
        return fit if fit and not fit.left else None

    def _leaves_out_its_product(self, sentence: Sentence, last: Fit) -> bool:
        """After a product's stock, "quanto vendeu ontem?" is about it, and "quanto vendi" not."""
        if not (last.has(*PRODUCT_KINDS) or _has_a_leader(last)):
            return False
        is_of_it = any(m.kind == "sold" and m.value in _IT_SOLD for m in sentence.marks)
        is_of_it = is_of_it and last.intent.name == "products" and last.has("word", *_SUPERLATIVES)
        has_subject = "loja" in sentence.words or "vendas" in sentence.words
        has_subject = has_subject or sentence.has("which", "most", "those", *PRODUCT_KINDS)
        return not has_subject and (is_of_it or counts_nothing(sentence))

    def _between_the_two(self, sentence: Sentence, last: Fit) -> Fit | None:
        """After two months' sales, "qual dos dois deu mais lucro?" or "subiu ou caiu?"."""
        reports = [fit for fit in (self.before, last) if fit and fit.intent.tool == "sales_report"]
        if len(reports) < 2 or not sentence.has("among", "compare") or sentence.has(*_COMPARED):
            return None
        kept = {mark.text for mark in last.marks}
        other = [mark for mark in of_kinds(reports[0], *_COMPARED) if mark.text not in kept]
        both = with_cue(with_cue(continued(last.marks, sentence, FAMILIES), "among"), "compare")
        return self._fitting(other, both) if other and not sentence.has("previous") else None

    def _of_the_same_order(self, sentence: Sentence, last: Fit) -> Fit | None:
        """After one order, "vai pra qual estado?" asks for no ranking of states."""
        is_wider = sentence.has("period", "order_number", "most", "amount", *PRODUCT_KINDS)
        is_wider |= any(m.kind == "order" and m.before not in _THIS for m in sentence.marks)
        # "Quais cupons tenho?", "tem boleto sem pagar?"
        is_wider |= sentence.has("have") and sentence.has("coupon", "pix", "boleto")
        if last.intent.name != "order" or is_wider or sentence.has("sold", "unknown", "thanks"):
            return None
        if sentence.has("have") and all(
            m.kind in ("have", "which", "question") for m in sentence.marks
        ):
            return None  # "Ele trabalha com o quê?"
        fit = self._fitting(of_kinds(last, "order_number"), sentence)
        says_something = any(mark.kind != "aside" for mark in sentence.marks)
        return fit if fit and fit.intent == last.intent and says_something else None

    def _of_the_same_promotion(self, sentence: Sentence, last: Fit) -> Fit | None:
        """After a question on a promotion, "baixa pra 10" gives it new terms, and no price."""
        is_on_one = (
            last.has("promotion", "promotion_name", "discount") and not last.intent.is_change
        )
        named = of_kinds(last, "promotion_name", "brand", "category")
        if is_on_one and sentence.has("switch_off") and not sentence.has(*_SUBJECTS):
            return self._fitting(named, with_cue(sentence, "promotion"))  # "Pode encerrar essa".
        is_new_size = any(m.kind == "amount" and m.value.relation == "to" for m in sentence.marks)
        if not (is_on_one and is_new_size) or sentence.has(*PRODUCT_KINDS, "price", "coupon_code"):
            return None
        return self._fitting(named, with_cue(with_cue(sentence, "promotion"), "the_promotion"))

    def _of_its_stock(self, sentence: Sentence, last: Fit) -> Fit | None:
        """After a question on stock, the number in "põe 10 no vinho" is a count, and no price."""
        is_on_stock = last.has("stock", "units", "remaining", "have", "sold_out")
        is_on_stock = is_on_stock and last.intent.name == "products" and not last.has("price")
        is_on_stock = is_on_stock or last.intent.name == "stock_change"
        amounts = [mark.value for mark in sentence.marks if mark.kind == "amount"]
        is_a_count = len(amounts) == 1 and amounts[0].is_count and sentence.has("set")
        if not (is_on_stock and is_a_count) or sentence.has("price", "value", "stock", "discount"):
            return None
        if any(
            m.value is amounts[0] and m.text.lower().startswith(("a ", "por "))
            for m in sentence.marks
        ):
            return None
        return self.read(with_cue(sentence, "stock"))

    def _between_supposing_and_doing(self, sentence: Sentence, last: Fit) -> Fit | None:
        """After a new price, "e a margem fica como?", and after "se eu der 20%...?", "faz isso"."""
        if last.intent.name == "what_if" and sentence.has("amount") and sentence.has("set"):
            return self._fitting(of_kinds(last, *PRODUCT_KINDS), sentence)
        if sentence.has(*PRODUCT_KINDS, "amount"):
            return None
        terms = of_kinds(last, *PRODUCT_KINDS, "amount", "raise", "lower", "discount")
        if last.intent.name in ("reprice", "new_promotion") and sentence.has(*_EARNINGS):
            if step := last.arguments.get("amount_cents") or last.arguments.get("percent"):
                is_up = step > 0 and last.intent.name == "reprice"
                sentence = with_cue(sentence, "raise" if is_up else "lower")
            return self._fitting(terms, with_cue(sentence, "supposing"))
        if last.intent.name == "what_if" and sentence.has(
            "create", "set", "agree", "lower", "raise"
        ):
            is_a_discount = not last.has("raise", "lower") and "amount.percent" in kinds_of(terms)
            return self._fitting(terms, with_cue(sentence, "discount" if is_a_discount else "set"))
        return None

    def _of_the_leader(self, sentence: Sentence, last: Fit, alone: Fit | None) -> Fit | None:
        """After the best seller, "tem quantas dela?" is about the product that came first."""
        if not (_has_a_leader(last) and sentence.has("those")) or sentence.has(*PRODUCT_KINDS):
            return None
        is_of_it = points_to_one(sentence) or last.intent.name == "products"
        if alone and alone.intent.name == "sales" and not alone.left and is_of_it:
            alone.found["those"] = alone.found["is_first"] = True
            return alone
        is_dated = sentence.has("period") and not (alone and alone.intent.is_change)
        if is_dated or sentence.has(*_MEASURES, "all"):
            return None
        if alone and alone.found.get("those") and not alone.left:
            return alone
        is_on_stock = sentence.has("have", "supposing", "remaining")
        return self._fitting([], with_cue(sentence, "stock")) if is_on_stock else None

    def _of_the_same_product(self, sentence: Sentence, last: Fit, alone: Fit | None) -> Fit | None:
        """A whole request that leaves out its product: "quantos restam?", "chegaram 6 da GG"."""
        model = of_kinds(last, *PRODUCT_KINDS)
        varied = {option_named(m, self.names) for m in sentence.marks if m.kind in PRODUCT_KINDS}
        if len(model) > 1 and sentence.has("among") and last.intent.name == "products":
            return self._fitting(model, sentence)  # "E qual das duas vendeu mais?"
        if not model or None in varied or sentence.has("all", "product", "period"):
            return None
        if (
            alone
            and alone.intent.name == "stock_change"
            and sentence.has("sold_out")
            and not varied
        ):
            return self._fitting(model, sentence)  # "A que está zerada chegou 15".
        kept = [mark for mark in model if option_named(mark, self.names) not in varied]
        if (
            last.has("supplied_by")
            and sentence.has("those")
            and sentence.has("most", "list")
            and not sentence.has("unknown")
        ):
            return self._fitting(model, with_cue(replace(sentence, marks=[]), "same_supplier"))
        is_its_own = sentence.has("margin", "cost") or (
            sentence.has(*_EARNINGS) and sentence.has("per_unit")
        )
        if (
            is_its_own
            and last.intent.name == "products"
            and not (varied or sentence.has(*_OF_MANY))
        ):
            return self._fitting(kept, sentence)  # "Então qual a margem?"
        if last.intent.name == "stock_change" and sentence.has("those") and sentence.has("set"):
            return self._fitting(kept, sentence)  # "Aproveita e põe ela a 99".
        if sentence.has("remaining"):
            return self._fitting(kept, with_cue(sentence, "stock"))
        is_the_same = alone and alone.intent == last.intent and not alone.intent.is_change
        is_a_sequel = sentence.first_word in OPENERS and (is_the_same or sentence.has("list"))
        if varied and _is_whole(alone) and not is_a_sequel:
            is_on_sales = is_the_same and last.intent.name == "sales"
            return self._fitting(
                [*kept, *of_kinds(last, "period" if is_on_sales else "")], sentence
            )
        return None

    def _in_the_same_period(self, sentence: Sentence, last: Fit, alone: Fit) -> Fit | None:
        """After November's sales, "qual foi o ticket médio?" is still about November."""
        kinds = ["period"]
        is_of_it = "option" in alone.found or sentence.first_word in _ITS_VERBS
        if is_of_it and not sentence.has(*PRODUCT_KINDS, "all"):
            kinds += PRODUCT_KINDS  # "Qual cor saiu mais?" and "deu quanto de lucro?" are about it.
        kept = of_kinds(last, *kinds)
        is_undated = alone.intent.tool == "sales_report" and "choices" in alone.found
        is_undated |= alone.intent.name == "order_list" and not sentence.has("period", "list")
        if not (kept and is_undated and last.intent.tool == "sales_report"):
            return None
        is_a_habit = "option" not in alone.found and not _SELLS.isdisjoint(sentence.words)
        if alone.left or is_a_habit or sentence.has("by_month", "by_year"):
            return None
        fit = self._fitting(kept, sentence)
        return fit if fit and fit.intent == alone.intent else None

    def _as_a_sequel(self, sentence: Sentence, last: Fit, alone: Fit | None) -> Fit | None:
        leans = goes_on(sentence)
        leans |= sentence.has("those", "previous", "spared", "likewise") or corrects(sentence)
        leans |= sentence.has("compare") and sum(m.kind == "period" for m in sentence.marks) < 2
        leans |= not _CLOSERS.isdisjoint([w for w in sentence.words if w != PAUSE][-1:])
        leans |= sentence.has("least_sold") and last.has("most")
        # "Quantos pedidos?" is too short to be about other days than the last question.
        leans |= len(sentence.words) <= _SHORT and bool(
            alone and alone.intent == last.intent and not alone.intent.is_change
        )
        if alone and alone.intent.name == "takings" and leans and not last.intent.is_change:
            alone = None  # "E em outubro deu quanto?" has no subject of its own.
        if (
            alone
            and alone.found.get("those")
            and last.intent.name == "sales"
            and alone.has("margin")
        ):
            alone = None  # After a month's profit, "isso dá qual margem?" is the month's.
        if (
            last.intent.tool == "find_orders"
            and sentence.has("most")
            and not sentence.has("sold", "product")
        ):
            alone = None  # "Qual foi o mais alto?" ranks those orders, and no products.
        if leans and last.intent.name == "sales" and only_counts(sentence):
            alone = None  # After the reels that were sold, "e vara, quantas?" asks for no stock.
        stands = sentence.has("period") and (sentence.first_word != "e" or sentence.has(*_MEASURES))
        is_a_bare_comparison = sentence.has("compare") and not sentence.has(*_MEASURES)
        stands = stands and sentence.marks[0].kind != "compare" and not is_a_bare_comparison
        stands = (stands or sentence.has(*PRODUCT_KINDS)) and not sentence.has("those")
        stands = stands and sentence.first_word not in ("so", "somente", "apenas", "only")
        is_answer = last.ask and not sentence.has("question", "how_many", "which", "thanks")
        is_answer = is_answer and (len(sentence.words) <= _SHORT or sentence.has("new_code"))
        if _is_whole(alone) and not is_answer and (stands or not leans):
            return None
        if not (leans or last.ask or may_be_a_sequel(sentence)):
            return None
        sentence = as_an_answer(sentence, last)
        if all(mark.kind in _SAYING_NOTHING for mark in sentence.marks):
            return None
        leans = leans or sentence.has("wait")
        if sentence.has("wait"):  # In "10 é muito, faz 5%", the last amount is the new one.
            amounts = [m for m in sentence.marks if m.kind == "amount" and m.before != "vez"]
            sentence = replace(sentence, marks=[m for m in sentence.marks if m not in amounts[:-1]])
        return self._amended(sentence, last, alone, leans=leans) or self._on_the_same_subject(
            sentence, last, alone, leans=leans
        )

    def _amended(
        self, sentence: Sentence, last: Fit, alone: Fit | None, *, leans: bool
    ) -> Fit | None:
        """A change is proposed again only for an answer to its question, or a clear sequel."""
        may_repeat = leans or last.ask or sentence.has("amount", "except", "public", "unlisted")
        may_repeat = may_repeat or any(m.kind == "period" and m.value.edge for m in sentence.marks)
        may_repeat = may_repeat and (sentence.has("amount") or not _asks(sentence))
        if last.intent.is_change and not (may_repeat or may_say_which(sentence, last)):
            return None
        if not last.intent.is_change and sentence.has("create") and not leans:
            return None
        whole = self.fitter.best(joined(last, sentence, self.names))
        if not whole or whole.left or whole.intent.is_change != last.intent.is_change:
            return None
        if _changes_another_thing(whole, last, sentence):
            return None
        is_new = alone and not alone.left and alone.intent != whole.intent
        is_new = is_new and not (leans and alone and alone.ask and not alone.intent.is_change)
        is_new = is_new and not (sentence.has("least_sold") and last.has("most"))
        is_new = is_new and not all(mark.kind in MERE_COUNTING for mark in sentence.marks)
        is_answer = last.ask and (len(sentence.words) <= _SHORT or not sentence.has("create"))
        # "Quem faz ela?" adds nothing that was understood, and the same reply would be wrong.
        is_same = (whole.intent, whole.arguments) == (last.intent, last.arguments)
        if is_same and sentence.has("buyer") and not last.has("buyer"):
            return None
        return whole if is_answer or not is_new else None

    def _on_the_same_subject(
        self, sentence: Sentence, last: Fit, alone: Fit | None, *, leans: bool
    ) -> Fit | None:
        if sentence.has(*PRODUCT_KINDS, "all") or (_is_whole(alone) and not leans):
            return None
        if (
            alone
            and alone.found.get("those")
            and not last.has("coupon_code", "promotion_name")
            and (last.has("idle", "sold_out", "low_stock") or not last.has(*PRODUCT_KINDS))
        ):
            return None  # It points to what the last reply listed.
        is_on_stock = last.has("stock", "units", "remaining") and sentence.has("add", "remove")
        if is_on_stock and all(m.value.is_count for m in sentence.marks if m.kind == "amount"):
            sentence = with_cue(sentence, "stock")
        same = self._fitting(of_kinds(last, *_SUBJECTS), sentence)
        is_order = leans or sentence.has("raise", "lower", "set", "add", "zero", "amount")
        if same and same.intent.is_change:
            return same if is_order and not _changes_another_thing(same, last, sentence) else None
        return same


def _asks(sentence: Sentence) -> bool:
    return sentence.has("how_many", "which") or "quanto" in sentence.words
