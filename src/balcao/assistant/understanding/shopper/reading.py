"""From a shopper's message, and those before it, to a plan."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from balcao.assistant.understanding.certainty import doubt_about
from balcao.assistant.understanding.doubts import may_be_a_name
from balcao.assistant.understanding.fitting import Fit, Fitter
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence, mark_up
from balcao.assistant.understanding.names import StoreNames, store_names
from balcao.assistant.understanding.plans import Ask, Plan, Reading, Step
from balcao.assistant.understanding.products import VERB, is_kind, split_named
from balcao.assistant.understanding.resemblance import resembling
from balcao.assistant.understanding.shopper.follow_ups import ON_PRODUCTS, Talk
from balcao.assistant.understanding.shopper.product_plans import product_plan
from balcao.assistant.understanding.shopper.proofs import order_details
from balcao.assistant.understanding.shopper.searches import search
from balcao.assistant.understanding.shopper.stories import OF_THE_STORE, without_its_story
from balcao.assistant.understanding.shopper.wishes import (
    DETAILS,
    SHOPPING,
    option_of,
    readers,
)
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.assistant.understanding.wordings import leans
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.text.folding import fold

MAX_CHARS = 1000
EARLIER_MESSAGES = 5
_LIKE_AN_EXAMPLE = 0.55
_LIKE_A_STORY = 0.6
_NARROWED = ("garantia", "entrega", "envio", "frete", "cartao", "troca", "pagamento")
#: The time of delivery says nothing of a missed one, so no wider topic stands in for these.
_NARROW_TOPICS = ("absent", "lost", "care")
_BEFORE_A_PRODUCT = (
    "tem",
    "vende",
    "vendem",
    "procuro",
    "procurando",
    "have",
    "sell",
    "what",
    "any",
    "in",
)
_THE = ("o", "a", "do", "da", "no", "na")
_ARRIVED = re.compile(r"^(?:veio|vieram|chegou|chegaram|faltou|arrived)")
_CODE = re.compile(r"[a-z]{3,}\d{1,3}", re.I)
#: The second word of each is a shop's name.
_A_SELLER = re.compile(r"[ao] \w+ (?:vende|cobra|tem ess[ea] mesm[oa])\b")
_ELSEWHERE = re.compile(r"n[ao] \w+ (?:\w+ )?(?:tem|vende|ess[ea]|el[ea]|esta|custa|sai|quanto)\b")
_OF_A_COUPON = ("funciona", "vale", "pega", "nao", "entra")
_MINE = ("meu", "minha", "meus", "minhas", "my")


async def understand(tenant: Tenant, text: str, today: date, earlier: Sequence[str]) -> Plan | Ask:
    """`earlier` is what the shopper wrote before, oldest first."""
    reader = _Reader(await store_names(tenant), today)
    for message in earlier[-EARLIER_MESSAGES:]:
        reader.read(message[:MAX_CHARS])
    found = reader.read(text[:MAX_CHARS])
    if isinstance(found, Plan) and found.reading:
        found = replace(found, doubt=doubt_about("shopper", reader.sentence, found.reading))
    if isinstance(found, Plan) and not found.about.get("is_doubtful"):
        return found
    near = await resembling(tenant.runtime, vocabulary("shopper"), text[:MAX_CHARS])
    if near and near[0].intent.stories and not reader.asks and near[0].similarity >= _LIKE_A_STORY:
        return Plan(near[0].intent.name, [Step("handoff", {})])
    if isinstance(found, Plan) or found.question:
        return found
    alike = (each for each in near[:2] if each.similarity >= _LIKE_AN_EXAMPLE)
    return replace(found, choices=[n.example for n in alike if n.example not in n.intent.stories])


def intent_of(text: str) -> str | None:
    """What a message asks for, as far as can be told without the store's names."""
    found = _Reader(StoreNames(), now().date()).read(text[:MAX_CHARS])
    return found.intent if isinstance(found, Plan) else None


class _Reader:
    """Reads a conversation's messages in order, remembering what a later one may lean on."""

    def __init__(self, names: StoreNames, today: date) -> None:
        self._names, self._today = names, today
        self._fitter = Fitter(vocabulary("shopper"), readers(names), today)
        self._talk = Talk(self._fitter, names)
        self._order: dict[str, str] = {}
        self.sentence = Sentence("", (), (), ())

    @property
    def asks(self) -> bool:
        """Whether the last message asks about something, and so tells no story."""
        return self.sentence.has("which", "how_many", "price", "have", "service", *DETAILS)

    def read(self, text: str) -> Plan | Ask:
        text = self._talk.with_both_products(text)
        self.sentence = mark_up(text, vocabulary("shopper"), self._names, self._today)
        found = self._read(self.sentence)
        self._talk.last_text, self._talk.last = text, found if isinstance(found, Plan) else None
        return found

    def _read(self, sentence: Sentence) -> Plan | Ask:
        sentence = without_its_story(
            self._talk.with_its_offer(_with_strange_words(sentence)), self._names
        )
        if _is_of_another_seller(sentence):
            return Ask("")
        if self._talk.lacks_one_of_two(sentence.text) and not sentence.has(*PRODUCT_KINDS):
            return Ask(_("Which product do you mean?"))
        fit = self._fitter.best(sentence)
        intent = fit.intent.name if fit and not fit.left else ""
        is_handoff = bool(fit and fit.intent.tool == "handoff")
        details = order_details(sentence.text) or _spoken_number(sentence, self._talk.last_intent)
        is_shopping = sentence.has("budget") or any(is_kind(m, self._names) for m in sentence.marks)
        is_answer = details and self._talk.last_intent == "order" and not is_shopping
        is_answer = is_answer or "email" in details
        # An order's status lists its items, and so answers "o que tinha nele?" too.
        is_on_it = self._talk.last_intent == "order" and len(self._order) > 1 and not is_shopping
        is_answer = is_answer or (
            is_on_it and sentence.has("those", "bought") and intent != "policy"
        )
        is_answer = is_answer or (
            "number" in details and sentence.has("refund") and not sentence.has("period")
        )
        is_handoff = is_handoff or intent == "private"
        if intent == "for_the_team" and "email" in details and _asks_if_delivered(sentence):
            is_handoff = False
        if not is_handoff and (
            intent == "order" or (is_answer and not sentence.has("price", "notify", "freight"))
        ):
            if details.keys() - {"number"}:  # A new proof takes the place of one that failed.
                self._order = {name: it for name, it in self._order.items() if name == "number"}
            self._order |= details
            return Plan("order", [Step("orders.status", dict(self._order))])
        if "number" in details and intent not in ON_PRODUCTS:  # It may turn out to be an order's.
            self._order.setdefault("number", details["number"])
        needs = " ".join(mark.text for mark in sentence.marks if mark.kind == "service")
        service, self._talk.service = self._talk.service, needs
        if service and intent == "products" and _is_of_the_same_service(sentence):
            return Ask("", try_documents=True, needs=service)
        if intent == "service" or (intent == "about_the_store" and _is_anothers_time(sentence)):
            return Ask("", try_documents=not sentence.has("courier"), needs=needs)
        if self._talk.last_intent == "coupon" and (code := _bare_code(sentence)):
            return Plan("coupon", [Step("offers.check", {"code": code})])
        if not is_handoff and (again := self._talk.on_the_same_terms(sentence, intent)):
            return again
        if not is_handoff and (same := self._talk.about_the_same(sentence, intent)):
            fit = same
        if fit and fit.intent.name == "products" and (other := self._not_shopping(fit, sentence)):
            return other
        if fit and fit.intent.name == "products" and _ranks_some_others(fit, sentence):
            return Ask(_("Which product do you mean?"))
        if fit and fit.intent.name in ON_PRODUCTS and _names_another_thing(fit):
            return self._unplaced(sentence)
        if fit and not fit.left:
            return self._plan(fit, sentence)
        if fit and fit.intent.name in ON_PRODUCTS:
            if any(mark.kind in ("not", "except") for mark in fit.left):
                return Ask(
                    _("Tell me what you do want: the product, and its colour or size."),
                    try_documents=not fit.has(*SHOPPING),
                )
            if all(mark.kind == "amount" for mark in fit.left):
                return self._plan(fit, sentence)
        return self._unplaced(sentence)

    def _not_shopping(self, fit: Fit, sentence: Sentence) -> Plan | Ask | None:
        """A message may have a product's word and ask for no product."""
        is_asking = fit.has(*SHOPPING, *DETAILS, "question", "which", "how_many", "amount")
        if fit.has("thanks") and not (is_asking or any(is_kind(m, self._names) for m in fit.marks)):
            return Plan("thanks")
        if _is_of_another_price(fit):
            return Plan("beyond")
        if maker := _making(fit):
            return Ask("", try_documents=True, needs=maker)
        is_owned = any(m.before in _MINE for m in fit.marks if m.kind in PRODUCT_KINDS)
        if is_owned and fit.has("tracking") and not fit.has(*SHOPPING):
            return Plan("order", [Step("orders.status", dict(self._order))])
        is_told = fit.has("unknown", "chatter", "warranty", "owned")
        if (
            is_owned
            and is_told
            and not fit.has("price", "want", "buy", *DETAILS)
            and _is_all_theirs(fit)
        ):
            return Plan("after_sales", about={"is_doubtful": True})
        if fit.has(*SHOPPING, *DETAILS) or not fit.has("unknown", "not_working"):
            return None
        if fit.has("bought", "owned", "not_working") and not fit.has("question", "which"):
            return Plan("for_the_team", [Step("handoff", {})], {"is_doubtful": True})
        named = [m for m in fit.marks if m.kind in PRODUCT_KINDS and not option_of(m, self._names)]
        if any(is_kind(mark, self._names) for mark in named) or len(named) > 1 or fit.has("amount"):
            return None
        if named and sentence.first_word in ("o", "a") and named[0] is sentence.marks[0]:
            return None  # "A reborn pode molhar?"
        is_a_name = named and (named[0] is sentence.marks[0] or named[0].before in _THE)
        if is_a_name and not fit.left:
            plan = self._plan(fit, sentence)
            return replace(plan, about=plan.about | {"documents_first": True})
        return Ask("", try_documents=True)

    def _plan(self, fit: Fit, sentence: Sentence) -> Plan:
        intent = fit.intent
        if intent.name in ON_PRODUCTS:
            self._talk.note_product(fit)
            plan = product_plan(fit, sentence, self._names, self._talk.code)
            gives_prices = plan.intent != "notify"
            return replace(plan, reading=Reading(plan.intent, leans(fit))) if gives_prices else plan
        about = {mark.kind: mark.value for mark in fit.marks} | fit.found
        arguments = dict(fit.arguments)
        if intent.name == "coupon" and (code := _code_in(sentence)):
            arguments["code"] = self._talk.code = code
        if intent.tool == "offers.check":
            ends = [mark.end for mark in fit.marks if mark.kind in ("on_sale", "coupon")]
            named_for = (m for m in fit.marks if m.kind == "unknown" and m.before in ("de", "para"))
            about["for"] = [m.text for m in named_for if any(0 < m.start - at < 7 for at in ends)]
        if intent.name == "policy" and fit.has(*_NARROW_TOPICS):
            arguments["topics"] = arguments["topics"][:1]
        if intent.tool == "knowledge.search":
            about["particulars"], about["others"] = _particulars(fit.marks), _others(sentence)
            about["earlier"] = self._talk.earlier_question(sentence)
        if intent.name == "for_the_team":
            about["is_damaged"] = bool(_ARRIVED.search(about["for_the_team"]))
        steps = [Step(intent.tool, arguments)] if intent.tool else []
        named = split_named([m for m in fit.marks if m.kind in PRODUCT_KINDS], sentence.text)
        if named and any(
            m.kind == "freight" and m.before in ("com", "e", "with") for m in fit.marks
        ):
            steps.append(search(named[0], {}, self._names))  # "Quanto fica a mochila com frete?"
        if named and _only_topic(fit, "care"):
            about["else_described_by"] = search(named[0], {}, self._names)
        if named and fit.has("property", "measure") and _only_topic(fit, "size_guide"):
            # "Qual a medida do isolante?"
            about["described_by"] = search(named[0], {}, self._names)
        if named:
            self._talk.product = [m for m in fit.marks if m.kind in PRODUCT_KINDS]
        return Plan(intent.name, steps, about)

    def _unplaced(self, sentence: Sentence) -> Plan | Ask:
        """What follows "tem" or "quanto custa" may be a product that is known by another name."""
        unknown = [mark for mark in sentence.marks if mark.kind == "unknown"]
        if unknown and sentence.has("have", "want", "price", "buy", "catalogue", "anything"):
            query = " ".join(mark.text for mark in unknown)
            self._talk.product = [replace(mark, kind="word") for mark in unknown]
            amounts = (mark.value for mark in sentence.marks if mark.kind == "amount")
            cents = [amount.cents for amount in amounts if amount.unit == "money"]
            budget = {"max_price_cents": cents[0]} if cents else {}
            step = Step("catalog.products.search", {"query": query} | budget, [query])
            about: dict[str, Any] = {"is_doubtful": len(unknown) > 1, "wants_prices": True}
            about["without"] = [mark.value for mark in unknown if mark.before == "sem"]
            about["described"] = [
                word for word in query.split() if fold(word) not in about["without"]
            ]
            if self._talk.last and self._talk.last_intent in ON_PRODUCTS and sentence.has("have"):
                about["described_by"] = self._talk.last.steps[0]  # "Tem entrada de microfone?"
            return Plan("unknown_product", [step], about, reading=Reading("products"))
        if not unknown and sentence.has("price", "link", "buy", "notify", "size", "colour"):
            return Ask(_("Which product do you mean?"))
        if sentence.has("thanks") and not sentence.has("question", "which", "how_many", "not"):
            return Plan("thanks")
        if not sentence.marks and sentence.is_bare:
            return Plan("thanks" if self._talk.last_intent else "greeting")
        return Ask("", try_documents=True)


def _spoken_number(sentence: Sentence, last_intent: str) -> dict[str, str]:
    """As in "meu pedido é o mil trezentos e doze", which a voice note gives."""
    spoken = [m for m in sentence.marks if m.kind == "amount" and m.text.lower().startswith("mil ")]
    is_of_an_order = sentence.has("mine", "order") or last_intent == "order"
    is_a_number = is_of_an_order and spoken and not spoken[0].value.unit
    return {"number": spoken[0].value.digits} if is_a_number else {}


def _asks_if_delivered(sentence: Sentence) -> bool:
    """ "Consta como entregue?" asks, where "consta como entregue e não chegou" complains."""
    told = [mark.value for mark in sentence.marks if mark.kind == "for_the_team"]
    return all(each.endswith("entregue") for each in told) and not sentence.has("not", "tracking")


def _is_of_the_same_service(sentence: Sentence) -> bool:
    """After "vocês bordam nome?", "na mochila também?" asks for no backpack's price."""
    is_a_name = all(mark.kind in (*PRODUCT_KINDS, "question") for mark in sentence.marks)
    return is_a_name and (
        sentence.first_word in ("e", "na", "no", "em") or "tambem" in sentence.words
    )


def _is_anothers_time(sentence: Sentence) -> bool:
    """ "Meu voo está no horário?" does not ask when the store opens."""
    clauses = {mark.clause for mark in sentence.marks if mark.kind == "hours"}
    return any(
        mark.kind in ("unknown", "courier", "property") and mark.clause in clauses
        for mark in sentence.marks
    )


def _is_of_another_seller(sentence: Sentence) -> bool:
    """As in "a Sephora vende esse perfume?" and "no Paraguai essa câmera custa quanto?"."""
    if sentence.has("rival") and sentence.has("price") and not sentence.has("amount", "coupon"):
        return True
    first = sentence.marks[0] if sentence.marks else None
    if not first or first.kind != "unknown" or sentence.words[1:2] != [first.value]:
        return False
    line = " ".join(sentence.words)
    return bool(_A_SELLER.match(line) or (_ELSEWHERE.match(line) and sentence.has("price", "have")))


def _is_all_theirs(fit: Fit) -> bool:
    """ "Minha chuteira descolou, tem o que fazer?" names only what the shopper already has."""
    named = fit.found["named"]
    theirs = {mark.clause for mark in named if mark.before in _MINE}
    is_shopping = any(mark.kind == "have" and mark.clause in theirs for mark in fit.marks)
    return all(mark.clause in theirs for mark in named) and not is_shopping


def _is_of_another_price(fit: Fit) -> bool:
    """ "Vai ficar mais barato em março?" does not ask for the cheapest."""
    compared = (mark for mark in fit.marks if mark.kind in ("cheapest", "dearest"))
    is_told = any(mark.before in ("fica", "ficar", "esta", "e", "sai", "be") for mark in compared)
    return is_told and fit.has("period", "unknown", "place") and not fit.has("which")


def _making(fit: Fit) -> str:
    """What the store is asked whether it makes, as in "vocês fazem bolo?"."""
    made = [
        mark for mark in fit.marks if mark.kind in PRODUCT_KINDS and mark.before in ("faz", "fazem")
    ]
    made = [mark for mark in made if not fit.has("amount", "price")]
    return " ".join(mark.text for mark in fit.marks if made and mark.start >= made[0].start)


def _only_topic(fit: Fit, cue: str) -> bool:
    return fit.has(cue) and len(fit.arguments.get("topics", ())) == 1


def _with_strange_words(sentence: Sentence) -> Sentence:
    """A coupon's code may have no digit, as in "com o PRIMEIRACOMPRA fica quanto?". What the
    store is asked whether it does, as in "vocês revelam filme?", is a service."""

    def read(mark: Mark) -> Mark:
        if mark.kind == "unknown" and mark.before == "voces" and mark.value.endswith("am"):
            return replace(mark, kind="service")
        is_odd = mark.text.isupper() and len(mark.text) > 5 and mark.before in ("o", "cupom")
        is_on_terms = sentence.has("not_working", "minimum", "basket", "applies", "staffed")
        is_a_subject = not mark.before and mark.after in _OF_A_COUPON
        is_odd = is_odd or bool(_CODE.fullmatch(mark.text) and (is_on_terms or is_a_subject))
        is_odd = is_odd or (is_a_subject and sentence.has("basket"))
        is_odd = is_odd or bool(_CODE.fullmatch(mark.text) and mark.before == "o")
        return replace(mark, kind="new_code") if is_odd and mark.kind == "unknown" else mark

    marks = sentence.marks if sentence.text.isupper() else [*map(read, sentence.marks)]
    return replace(sentence, marks=marks)


def _ranks_some_others(fit: Fit, sentence: Sentence) -> bool:
    """With nothing to point to, "qual o mais barato desses?" is not the whole store's cheapest."""
    points = sentence.has("those") or "one" in sentence.words
    is_open = not (fit.found["named"] or fit.found["options"] or fit.arguments.get("on_sale"))
    return points and is_open and "sort" in fit.arguments and "max_price_cents" not in fit.arguments


def _names_another_thing(fit: Fit) -> bool:
    """ "Tem fralda tamanho G?" does not ask for all that the store has in G."""
    unknown = [mark for mark in fit.marks if mark.text in fit.found["asked"]]
    is_sought = any(mark.before in _BEFORE_A_PRODUCT for mark in unknown)
    is_narrowed = fit.found["options"] or "sort" in fit.arguments
    return not fit.found["named"] and bool(is_sought or (unknown and is_narrowed))


def _others(sentence: Sentence) -> list[str]:
    """The nouns of a question on a policy that no cue explains, as "greve" is of the post."""
    asking = {mark.clause for mark in sentence.marks if mark.kind in OF_THE_STORE}
    own = [mark for mark in sentence.marks if mark.kind == "unknown" and mark.clause in asking]
    return [m.text for m in own if may_be_a_name(m) and not VERB.fullmatch(m.value)]


def _particulars(marks: Sequence[Mark]) -> list[str]:
    """What narrows a question on a policy, as in "garantia estendida" or "aceita bitcoin"."""
    ends = {mark.end + 1 for mark in marks if mark.value in _NARROWED}
    return [
        mark.text
        for mark in marks
        if mark.kind == "rare_payment"
        or (
            mark.kind == "unknown"
            and len(mark.value) > 3
            and not VERB.fullmatch(mark.value)
            and (mark.start in ends or mark.before in ("aceita", "aceitam", "accept"))
        )
    ]


def _code_in(sentence: Sentence) -> str | None:
    for mark in sentence.marks:
        is_named = mark.kind == "unknown" and mark.before in ("cupom", "coupon", "codigo", "code")
        is_mixed = mark.kind == "unknown" and mark.text.isalnum() and mark.text[-1].isdigit()
        if (
            mark.kind == "new_code"
            or is_mixed
            or (is_named and mark.after in ("", ",", "nao", "esta", "ainda"))
        ):
            return mark.text
    return None


def _bare_code(sentence: Sentence) -> str | None:
    marks = [mark for mark in sentence.marks if mark.kind != "question"]
    is_code = len(marks) == 1 and marks[0].kind == "unknown"
    return marks[0].text if is_code and marks[0].text.isupper() else _code_in(sentence)
