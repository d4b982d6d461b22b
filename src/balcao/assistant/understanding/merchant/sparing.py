"""A follow-up that names what a change must spare. Joined to it, it would do the opposite."""

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Sentence
from balcao.assistant.understanding.merchant.refusals import changed_nothing
from balcao.assistant.understanding.tokens import PAUSE


def spares_some(sentence: Sentence, last: Fit) -> bool:
    """As in "deixa a branca aparecendo" and "o caramelo deixa"."""
    ends_in_it = [word for word in sentence.words if word != PAUSE][-1:] == ["deixa"]
    is_reversed = last.intent.name == "visibility" and sentence.has("visible")
    is_reversed = is_reversed and not sentence.has("which", "how_many", "question")
    names_some = sentence.has(*PRODUCT_KINDS, "amount")
    return last.intent.is_change and (ends_in_it or is_reversed) and names_some


def refused(sentence: Sentence, last: Fit) -> Fit:
    ask = changed_nothing()
    fit = Fit(last.intent, sentence.marks, last.today, found={"is_refused": True}, ask=ask)
    fit.use(sentence.marks)
    return fit
