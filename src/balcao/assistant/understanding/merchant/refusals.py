"""Says why a request is beyond the tools."""

from balcao.assistant.understanding.marking import Sentence
from balcao.assistant.understanding.merchant import notes
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _


def beyond_the_tools(sentence: Sentence) -> Ask | None:
    if sentence.has("forecast"):
        refusal = _("I cannot forecast. I can show what has been sold so far.")
    elif sentence.has("writing"):
        refusal = _("Writing texts takes an AI model, which you can add in Settings → AI models.")
    elif sentence.has("email") or (
        sentence.has("personal") and sentence.has("buyer", "bought", "order_number")
    ):
        refusal = _("I keep no buyers' names or contacts. They are in your store's platform.")
    elif sentence.has("cost") and sentence.has("amount") and not sentence.has("how_many", "which"):
        refusal = _("I cannot change a cost. Import a sheet with the SKU and its new cost.")
    elif _edits_an_offer(sentence):
        refusal = _("I cannot edit an offer's terms. I can switch it off and create another.")
    elif sentence.has("no_data"):
        refusal = _("I have no data on that. I know the store's orders, products and offers.")
    elif sentence.has("no_tool") or (
        sentence.has("order_number") and sentence.has("switch_off", "set")
    ):
        refusal = _("I cannot do that. I can change prices, stock, promotions and coupons.")
    elif sentence.has("should") and not sentence.has("policy"):
        refusal = _("Advice and explanations take an AI model. I can show you the figures.")
    else:
        return None
    asks = sentence.has("question", "which", "how_many", "how_to")
    asks = asks and not sentence.has("order_number")
    return None if notes.is_statement(sentence) else Ask(refusal, try_documents=asks)


def _edits_an_offer(sentence: Sentence) -> bool:
    """As in "muda o desconto de 15 pra 20"."""
    has_target = any(m.kind == "amount" and m.value.relation == "to" for m in sentence.marks)
    is_offer = sentence.has("discount", "coupon_code", "promotion_name")
    return has_target and is_offer and not sentence.has("question", "create", "should")
