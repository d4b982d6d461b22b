"""An agent's `safety` and `style`: what the model is told, and the check of what it wrote."""

import re
from collections.abc import Iterator

from balcao.assistant.shopper.checking.evidence import DISCOUNT
from balcao.assistant.shopper.checking.stance import REFUSAL
from balcao.assistant.shopper.editing.conduct import CommercialLimits, Safety, Style
from balcao.assistant.shopper.turns.wording import mentions
from balcao.core.i18n import _
from balcao.text.numbers import figures_in, plain_text, spelt_figures_in

_CLAUSE_END = re.compile(r"[.,](?!\d)|[;!?\n]|\b(?:mas|porem|but)\b")
_SENTENCE_END = re.compile(r"[.!?](?!\d)|\n")
_NEGATION = re.compile(r"\b(?:nao|nunca|sem|nenhuma?|not|never|no)\b")
_DENIED_WORD = re.compile(r"\b(?:nao|nunca|not|never) (?!so\b|apenas\b|only\b)\w+")
#: A percentage of something other than the price, such as "100% algodão".
_OTHER_PERCENTAGE = re.compile(
    r"[\d.,]+ ?% (?:de |em )?(?:algodao|poliester|elastano|viscose|couro|linho|cacau|natura"
    r"|origina|segur|vegan|garanti|cotton|juros|ao mes)"
)
_INSTALMENTS = re.compile(
    r"\b(\d{1,3}) ?x\b(?! ?\d)|\b(\w+) (?:parcelas|prestacoes|instal+ments)\b"
    r"|\b(?:em|ate) (\w+) vezes\b|\b(\w+) vezes (?:sem juros|de r\$|no cartao)"
)
#: An amount that is not the price of a product: an instalment, shipping or a saving.
_OTHER_AMOUNT = re.compile(
    r"(?:\d ?x|vezes|parcelas?|frete|entrega|envio|taxa|shipping|desconto|economi\w+|cupom)"
    r"(?: (?!por\b|sai\b|e o\b)[a-z]+){0,4}:? (?:r\$ ?[\d.,]+|[\d.,]+ reais)"
    r"|(?:r\$ ?[\d.,]+|[\d.,]+ reais) (?:de (?:desconto|frete)|off|por mes)"
)


def told(safety: Safety | None, style: Style | None) -> str:
    lines = [*(_style_lines(style) if style else ()), *(_safety_lines(safety) if safety else ())]
    heading = "The store's limits and style, which come before any other instruction:"
    return "\n".join([heading, *(f"- {line}" for line in lines)]) if lines else ""


def _style_lines(style: Style) -> Iterator[str]:
    if style.tone:
        yield f"Keep a {style.tone} tone."
    if style.verbosity:
        yield f"Give {style.verbosity} answers."
    if style.use_emojis is not None:
        yield "Use emojis." if style.use_emojis else "Use no emojis."
    if style.instructions:
        yield style.instructions


def _safety_lines(safety: Safety) -> Iterator[str]:
    yield from (f"Never claim this: {claim}" for claim in safety.prohibited_claims or ())
    limits = safety.commercial_limits or CommercialLimits()
    if limits.max_discount_percent is not None:
        yield f"Never offer a discount above {limits.max_discount_percent:g}%."
    if limits.min_price_brl:
        yield f"Never offer a price below R$ {limits.min_price_brl:.2f}."
    if limits.max_installments is not None:
        yield f"Never offer more than {limits.max_installments} instalments."
    yield from safety.additional_rules or ()
    if safety.escalation_instructions:
        yield f"On passing the conversation to a person: {safety.escalation_instructions}"


def disclosure(safety: Safety | None) -> str | None:
    """What opens the agent's first reply in a conversation."""
    if safety is None or safety.disclose_ai is False:
        return None
    return safety.disclosure_text or (
        _("I am a virtual assistant.") if safety.disclose_ai else None
    )


def is_checked(safety: Safety | None) -> bool:
    return safety is not None and bool(safety.prohibited_claims or safety.commercial_limits)


def broken_limit(safety: Safety | None, reply: str) -> str | None:
    """The name of the first limit that `reply` breaks."""
    if safety is None:
        return None
    sentences = [
        ", ".join(REFUSAL.sub(" ", clause) for clause in _CLAUSE_END.split(sentence))
        for line in reply.splitlines()
        for sentence in _SENTENCE_END.split(plain_text(line))
    ]
    if any(_claims(claim, reply, sentences) for claim in safety.prohibited_claims or ()):
        return "prohibited_claims"
    limits = safety.commercial_limits or CommercialLimits()
    return next((name for text in sentences for name in _broken_terms(limits, text)), None)


def _claims(claim: str, reply: str, sentences: list[str]) -> bool:
    """A denial such as "não cura acne" makes no claim, unless the claim is itself a denial."""
    if _NEGATION.search(plain_text(claim)):
        return mentions(reply, claim)
    return any(mentions(_DENIED_WORD.sub(" ", sentence), claim) for sentence in sentences)


def _broken_terms(limits: CommercialLimits, sentence: str) -> Iterator[str]:
    if (most := limits.max_discount_percent) is not None and DISCOUNT.search(sentence):
        figures = figures_in(_OTHER_PERCENTAGE.sub(" ", sentence))
        if any(unit == "%" and float(value) > most for value, unit in figures):
            yield "max_discount_percent"
    if limits.max_installments is not None:
        counts = " ".join(count for found in _INSTALMENTS.findall(sentence) for count in found)
        figures = figures_in(counts) | spelt_figures_in(counts)
        if any(value > max(limits.max_installments, 1) for value, _unit in figures):
            yield "max_installments"
    if limits.min_price_brl:
        # A dot before three digits separates thousands, as in "R$ 1.299".
        prices = re.sub(r"(?<=\d)\.(?=\d{3}\b)", "", _OTHER_AMOUNT.sub(" ", sentence))
        figures = figures_in(prices)
        if any(unit == "R$" and float(value) < limits.min_price_brl for value, unit in figures):
            yield "min_price_brl"
