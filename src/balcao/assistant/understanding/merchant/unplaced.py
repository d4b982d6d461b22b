"""What to ask a merchant whose message fits no request."""

from collections.abc import Callable
from dataclasses import replace

from balcao.assistant.understanding import doubts
from balcao.assistant.understanding.fitting import Fit, Fitter
from balcao.assistant.understanding.marking import Sentence
from balcao.assistant.understanding.merchant.refusals import changed_nothing
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _


def question_about(
    sentence: Sentence,
    fit: Fit | None,
    fitter: Fitter,
    names: StoreNames,
    marked: Callable[[str], Sentence],
) -> Ask:
    """`fit` is the nearest that was found, and `marked` marks up another text."""
    text, left = sentence.text, [m for m in fit.left if m.start >= 0] if fit else []
    may_quote = not doubts.wants_no_passage(sentence)
    if sentence.has("policy"):
        return Ask("", try_documents=True, is_on_documents=True)
    if fit is None and (fit := _with_a_strange_product(sentence, fitter)):
        left = [mark for mark in sentence.marks if mark.kind == "unknown"]
    if fit is None or not left or not fit.intent.tool:
        return Ask("", try_documents=may_quote)
    if fit.intent.is_change and any(mark.kind in ("not", "never") for mark in left):
        return changed_nothing()
    start, end = doubts.first_phrase(left, text)
    first, words = min(left, key=lambda each: each.start), text[start:end]
    choices = doubts.with_near_names(text, start, end, names)
    is_sought = fit.intent.name == "products" and fit.has("stock", "have", "price")
    if first.kind == "unknown" and (doubts.may_be_a_name(first) or is_sought):
        question = _not_found(words)
    else:
        question = _("I could not tell what “{words}” means here. What did you mean?", words=words)
    shorter = doubts.without(text, start, end)
    rest = fitter.best(marked(shorter))
    is_reversed = any(mark.kind in ("not", "never", "except") for mark in left)
    if rest and rest.intent.tool and not (rest.left or rest.ask or is_reversed):
        choices.append(shorter)
    if fit.intent.is_change:
        asks = sentence.has("question", "policy")
        return Ask(f"{_('Nothing was changed.')} {question}", choices, asks)
    is_on_figures = sentence.has("period", "stock") and len(left) <= 2
    is_on_figures = is_on_figures and sentence.first_word not in ("quando", "como")
    needs = words if first.kind == "unknown" and not (is_sought or fit.has("freight")) else ""
    return Ask(question, choices, try_documents=may_quote and not is_on_figures, needs=needs)


def _with_a_strange_product(sentence: Sentence, fitter: Fitter) -> Fit | None:
    """The request that it would be, if the store sold what it names."""
    marks = [replace(m, kind="word") if m.kind == "unknown" else m for m in sentence.marks]
    fit = fitter.best(replace(sentence, marks=marks))
    is_on_stock = fit and fit.intent.name == "products" and fit.has("stock", "have", "product")
    is_on_products = fit and (fit.intent.is_change or is_on_stock)
    return fit if fit and is_on_products and not fit.left else None


def _not_found(words: str) -> str:
    return _(
        "I found no product, brand or category called “{words}”. What did you mean?", words=words
    )


def about_a_strange_sequel(sentence: Sentence) -> Ask | None:
    """For the "azul" of "e azul?", in a store that has nothing in blue."""
    marks = [mark for mark in sentence.marks if mark.kind != "question"]
    is_one = len(marks) == 1 and marks[0].kind == "unknown" and sentence.first_word == "e"
    return Ask(_not_found(marks[0].text)) if is_one else None
