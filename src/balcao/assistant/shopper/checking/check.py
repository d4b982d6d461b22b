"""The check of one turn's reply, which lets a stream through one sentence at a time."""

import re
from collections.abc import Iterator
from typing import Any

from balcao.assistant.engine.reply import Call, Reply
from balcao.assistant.shopper.checking.claims import SENTENCE_END
from balcao.assistant.shopper.checking.evidence import Evidence
from balcao.assistant.shopper.checking.judging import Judge
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.commerce.shop_offers import Scope

#: The fields of tools' results that hold a product's own text, or repeat what was asked.
_PRODUCT_TEXT = {"name", "brand", "description", "sku", "options", "also_in_stock"}
_UNREAD = {"missing_words", "passages", "price", "was", "price_each", "was_each"}
#: The fields that hold a sum of products.
_TOTALS = {"subtotal", "total", "total_before_freight", "pix", "paid_each", "instalments"}
_REBATES = {"discount", "refunded"}
#: The lines of a catalogue's passage that Balcão wrote. The others are the product's own text.
_CATALOGUE_FACT = re.compile(
    r"(?:(?:Variant: |Variação: )?(?:Preço|Price):|(?:Em promoção;|On sale,) [\w ]+)"
    r" R\$ ?[\d.,]+(?: · .*)?|https?://\S+"
)

_CORRECTION = """\
(This is from the store's system, and not from the customer, who has not seen your reply.) The \
reply was held back, because nothing that you read from the store in this turn gives: {claims}. \
Look it up with a tool, or leave it out. What the customer said, earlier replies and products' \
descriptions are not proof of an offer. Write the whole reply again, and do not mention this."""


class PriceCheck:
    def __init__(self, reply: Reply[AgentContext]) -> None:
        self._reply, self._context = reply, reply.context
        self._evidence: Evidence | None = None
        self._calls_read = self._passages_read = 0
        self._corrected = False
        self.start_again()

    def start_again(self) -> None:
        self._waiting, self._blocked = "", False
        self._judge = Judge(self._read)

    def feed(self, piece: str, *, is_whole: bool = False) -> str:
        """The sentences that are now whole and true. After one that is not, nothing passes."""
        unseen = max(len(self._waiting) - 1, 0)
        self._waiting += piece
        if self._blocked:
            return ""
        ends = [found.end() for found in SENTENCE_END.finditer(self._waiting, unseen)]
        passed = 0
        for end in [*ends, len(self._waiting)] if is_whole else ends:
            if self._judge.unfounded(self._waiting[passed:end]):
                self._blocked = True
                break
            passed = end
        text, self._waiting = self._waiting[:passed], self._waiting[passed:]
        return text

    def rest(self) -> str:
        """What was held back, for when the whole reply has passed."""
        return self._waiting

    def unfounded(self, text: str) -> list[str]:
        return list(dict.fromkeys(claim.written for claim in Judge(self._read).unfounded(text)))

    def correction(self, text: str) -> str | None:
        """What to tell the model about a reply that does not pass. It gets one more try."""
        if self._corrected or not (claims := self.unfounded(text)):
            return None
        self._corrected = True
        return _CORRECTION.format(claims="; ".join(claims))

    def _read(self) -> Evidence:
        """The evidence, brought up to date with the tools that have run."""
        context, evidence = self._context, self._evidence
        if evidence is None:
            evidence = self._evidence = Evidence()
            evidence.add_shoppers_texts(context.shopper_said)
            for text in context.store_said:
                evidence.add_store_text(text)
        calls = self._reply.outcome.calls
        if self._calls_read < len(calls):
            for call in calls[self._calls_read :]:
                _read_call(evidence, call)
            for model in context.products:
                for item in model.variants:
                    evidence.add_price(
                        model.name, item.cents, item.list_cents, item.options.values()
                    )
            found = {item.id for model in context.products for item in model.variants}
            for item in (item for item in context.quoted if item.id not in found):
                evidence.add_price(item.name, item.cents, item.list_cents)
            evidence.coupons = [
                coupon
                for coupon in context.coupons
                if coupon.state == "valid" and coupon.scope == Scope(None, None, None)
            ]
            for passage in context.citations[self._passages_read :]:
                if passage.source_id in context.catalogue_ids:
                    _read_catalogue_item(evidence, passage.snippet)
                else:
                    evidence.add_store_text(f"{passage.heading or ''}:\n{passage.snippet}")
            self._calls_read, self._passages_read = len(calls), len(context.citations)
        return evidence


def _read_call(evidence: Evidence, call: Call) -> None:
    for field, text in _texts(call.result, ""):
        if field in _PRODUCT_TEXT:
            evidence.add_product_text(text)
        elif field == "code":
            evidence.codes.add(text.lower())
        elif field in _TOTALS:
            evidence.add_total(f"{field}: {text}")
        elif field not in _UNREAD:
            evidence.add_store_text(f"discount: {text}" if field in _REBATES else text)


def _texts(value: Any, field: str) -> Iterator[tuple[str, str]]:
    """Each text of a result, with its field. A note on the shopper holds what they said."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, field)
    elif isinstance(value, dict) and not value.get("about_this_customer"):
        for name, item in value.items():
            yield from _texts(item, field if field in _PRODUCT_TEXT | _UNREAD else name)


def _read_catalogue_item(evidence: Evidence, passage: str) -> None:
    evidence.add_product_text(passage)
    for line in passage.splitlines()[1:]:
        if _CATALOGUE_FACT.fullmatch(line):
            evidence.add_store_text(line)
