"""Lists products, and answers what else was asked of them from their descriptions."""

from collections.abc import Sequence
from itertools import takewhile

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.shopper.builtin.checking import checks_first
from balcao.assistant.shopper.builtin.documents import quote_answer, quote_nearest
from balcao.assistant.shopper.builtin.listing import Row, in_stock, mentions, model_text, wish_text
from balcao.assistant.shopper.builtin.speaking import AgentReply, admit_ignorance, has_tool, offer
from balcao.assistant.understanding.passages import best_texts, sentences_of, unnamed
from balcao.assistant.understanding.plans import Plan, Step
from balcao.assistant.understanding.shopper.wishes import DETAILS
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.core.i18n import _
from balcao.text.analysis import terms

LISTED = 6
#: So few are shown with their descriptions.
FEW = 3
_DESCRIPTION_CHARS = 240
#: A description that lacks so many of the question's words does not answer it.
_UNTOLD = 2


async def list_models(reply: AgentReply, plan: Plan, step: Step, models: Sequence[Row]) -> None:
    about, asked = plan.about, " ".join(plan.about.get("asked", ()))
    models = models[:1] if about.get("is_first") else models  # "Ele", after "o mais barato".
    if about.get("says_more") and "price" not in about and _is_only_for(about, step, models):
        # The "igreja" of "nossa igreja pode faturar?" is only a word of some product's name.
        if not await quote_answer(reply):
            admit_ignorance(reply, [model["name"] for model in models[:FEW]])
        return
    telling = [model for model in models if _telling(model, asked)]
    is_unanswered = bool(asked) and not telling
    is_shopping = about.get("is_shopping") or "price" in about
    is_shopping = is_shopping or "max_price_cents" in step.arguments or "budget" in about
    # A description that says "tecido" does not tell how to get a stain out of it.
    told = " ".join(model.get("description", "") for model in telling)
    is_unanswered |= not is_shopping and len(unnamed(about.get("asked", ()), told)) >= _UNTOLD
    # A product's own name, which the warranty also has, says nothing of its weight.
    is_a_figure = bool(about.keys() & {"property", "measure", "how_many"})
    needs = asked if is_a_figure or is_shopping or "suits" in about else ""
    may_quote = is_unanswered or (len(telling) > FEW and not is_shopping)
    if may_quote and "price" not in about and await quote_answer(reply, needs=needs):
        if not is_shopping:
            return  # "Os brinquedos têm selo do Inmetro?" wants no list of toys.
        is_unanswered = False
    models = sorted(telling or models, key=lambda model: not in_stock(model))
    is_sorted = step.arguments.get("sort") in ("price_asc", "price_desc")
    shown = models[: FEW if is_sorted else LISTED]
    is_of_a_part = about.get("is_of_a_part") and len(models) == 1
    if is_unanswered and about.get("only_if_described") and not is_of_a_part:
        admit_ignorance(reply)
        return
    if is_unanswered and not is_shopping:
        await _without_an_answer(reply, step, shown, asked, may_be_there=is_a_figure)
        return
    if not about.get("wants_prices", True):
        await _describe(reply, plan, step, shown)
        return
    if checks_first(reply, plan, shown):
        return
    heading = _heading(about, step, shown)
    if is_unanswered and (len(shown) > 1 or about.get("is_lacking")):
        reply.say(_("I found no mention of “{words}”.", words=asked))
        if not about.keys() & {"budget", "applies"}:
            heading = _("These are the nearest:")
            shown = shown if "price" in about else shown[:FEW]
    is_described = len(shown) == 1 or telling or (len(shown) <= FEW and (asked or _compares(about)))
    lines = [
        "\n".join(
            filter(None, [model_text(m), _description(m, asked, step) if is_described else ""])
        )
        for m in shown
    ]
    reply.say("\n".join([heading, *lines]))
    if len(models) == 1 and not in_stock(models[0]) and has_tool(reply, "stock.notify"):
        offer(reply, [_("Tell me when it is back")])


async def _describe(reply: AgentReply, plan: Plan, step: Step, models: Sequence[Row]) -> None:
    """Answers a question that asked for no price. What the descriptions leave out of it may be in
    the documents."""
    asked = plan.about.get("asked", ())
    told = " ".join(model.get("description", "") for model in models)
    if (untold := unnamed(asked, told)) and await quote_answer(reply, needs=" ".join(untold)):
        return
    if not (asked or plan.about.keys() & {*DETAILS, "how_many"}) or not told:
        if not await quote_answer(reply):
            await _without_an_answer(reply, step, models, "", may_be_there=False)
        return
    lines = (f"• {m['name']}: {_description(m, ' '.join(asked), step)}" for m in models)
    reply.say("\n".join([_("The store's description says:"), *lines]))


async def _without_an_answer(
    reply: AgentReply, step: Step, models: Sequence[Row], asked: str, *, may_be_there: bool
) -> None:
    """No price is given, since none was asked. A description may yet answer in other words, as
    "2,6 kg" does for "quanto pesa?"."""
    texts = {m["name"]: _description(m, asked, step) for m in models} if len(models) <= FEW else {}
    lines = [f"• {name}: {text}" for name, text in texts.items() if text]
    reply.context.missed = not (may_be_there and any(map(str.isdigit, "".join(texts.values()))))
    if lines:
        reply.say("\n".join([_("All that I know is what the store's description says:"), *lines]))
    if reply.context.missed and not await quote_nearest(reply, needs=asked) and not lines:
        text = (
            "" if " " in asked or not asked else _("I found no mention of “{words}”.", words=asked)
        )
        admit_ignorance(reply, [model["name"] for model in models[:FEW]], text)
    elif reply.context.missed and has_tool(reply, "handoff"):
        offer(reply, [_("Talk to a person")])


def _compares(about: Row) -> bool:
    return bool(about.keys() & {"difference", "how_many", "property", "measure"}) and (
        "price" not in about
    )


def _heading(about: Row, step: Step, models: Sequence[Row]) -> str:
    wish = wish_text(step)
    if about.get("only_options"):
        return _("No product is called “{wish}”. These have it as an option:", wish=wish)
    if about.get("sought") and not any(mentions(model, about["sought"]) for model in models):
        return _("No product is called “{wish}”. These come near:", wish=about["sought"])
    named = {term for model in models for term in terms(model["name"])}
    strange = [word for word in about.get("described", ()) if named.isdisjoint(terms(word))]
    said = step.arguments["query"].split()
    if set(strange).intersection(said[:1]) or _is_only_for(about, step, models, links=("para",)):
        return _("No product is called “{wish}”. These come near:", wish=wish)
    told = " ".join(model.get("description", "") for model in models)
    if lacking := [word for word in unnamed(strange, told) if word in said]:
        unsaid = _("I found no mention of “{words}”.", words=" ".join(lacking))
        return f"{unsaid} {_('These are the nearest:')}"
    if "applies" in about:
        on_sale = ["was" in variant for model in models for variant in model["variants"]]
        if all(on_sale):
            return _("It is on sale now:")
        return _("Only some are on sale now:") if any(on_sale) else _("It is not on sale now:")
    if any(step.understood):
        return _("Here is what I found for {wish}:", wish=wish)
    return _("Here is what I found ({wish}):", wish=wish) if wish else _("Here is what I found:")


def _is_only_for(
    about: Row, step: Step, models: Sequence[Row], links: Sequence[str] = ("para", "de", "da")
) -> bool:
    """Whoever asks for "bolo" has not asked for a "Caixa para Bolo"."""
    asked = set(catalogue_words(step.arguments["query"]))
    names = (model["name"].lower().split() for model in models)
    kinds = (" ".join(takewhile(lambda word: word not in links, name)) for name in names)
    is_other = len(asked) == 1 and all(asked.isdisjoint(catalogue_words(kind)) for kind in kinds)
    is_named = about.get("is_for") or about.get("categories") or about.get("brands")
    return is_other and not is_named


def _sentences(model: Row) -> list[str]:
    """A price in a description may be long out of date."""
    return [each for each in sentences_of(model.get("description", "")) if "R$" not in each]


def _telling(model: Row, asked: str) -> list[str]:
    return best_texts(asked, _sentences(model), least=0) if asked else []


def _description(model: Row, asked: str, step: Step) -> str:
    """A long one starts at the sentence that has the shopper's words."""
    sentences = _sentences(model)
    extra = [w for w in step.arguments["query"].split() if {*terms(w)} - {*terms(model["name"])}]
    best = _telling(model, " ".join([asked, *extra]).strip())
    if best and len(" ".join(sentences)) > _DESCRIPTION_CHARS:
        sentences = sentences[sentences.index(best[0]) :]
    return shorten(" ".join(sentences), _DESCRIPTION_CHARS)
