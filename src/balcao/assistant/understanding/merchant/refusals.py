"""Says why a request is beyond the tools."""

from balcao.assistant.understanding.doubts import is_to_come
from balcao.assistant.understanding.marking import Sentence
from balcao.assistant.understanding.merchant import notes
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _


def changed_nothing() -> Ask:
    return Ask(_("I changed nothing. If you want a change, tell me only what to do."))


def beyond_the_tools(sentence: Sentence) -> Ask | None:
    if sentence.has("in_documents") and not any(m.kind == "writing" for m in sentence.marks[:1]):
        return Ask("", try_documents=True, is_on_documents=True)
    asks = sentence.has("question", "which", "how_many", "how_to")
    if sentence.has("forecast") or (asks and any(map(is_to_come, sentence.marks))):
        refusal = _("I cannot forecast. I can show what has been sold so far.")
    elif sentence.has("writing"):
        refusal = _("Writing texts takes an AI model, which you can add in Settings → AI models.")
    elif sentence.has("email") or (
        sentence.has("personal") and sentence.has("buyer", "bought", "order_number")
    ):
        refusal = _("I keep no buyers' names or contacts. They are in your store's platform.")
    elif _gives_a_cost(sentence):
        refusal = _("I cannot change a cost. Import a sheet with the SKU and its new cost.")
    elif sentence.has("no_data"):
        refusal = _("I have no data on that. I know the store's orders, products and offers.")
    elif sentence.has("no_tool") or (
        sentence.has("order_number") and sentence.has("switch_off", "set")
    ):
        refusal = _("I cannot do that. I can change prices, stock, promotions and coupons.")
    elif sentence.has("should", "wondering") and not sentence.has("policy"):
        refusal = _("Advice and explanations take an AI model. I can show you the figures.")
    else:
        return None
    asks = (asks or sentence.first_word == "como") and not sentence.has("order_number")
    needs = " ".join(m.text for m in sentence.marks if m.kind in ("no_data", "no_tool", "writing"))
    return None if notes.is_statement(sentence) else Ask(refusal, try_documents=asks, needs=needs)


def _gives_a_cost(sentence: Sentence) -> bool:
    """ "2x o custo" gives a price."""
    amounts = [mark.value for mark in sentence.marks if mark.kind == "amount"]
    is_a_multiple = any(amount.unit == "times" for amount in amounts)
    is_asked = sentence.has("how_many", "which")
    return sentence.has("cost") and bool(amounts) and not (is_a_multiple or is_asked)
