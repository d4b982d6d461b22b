"""Reads rules and facts that the merchant wants remembered."""

import re
import unicodedata
from typing import Any

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import Mark, Sentence
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _
from balcao.text.folding import fold

_OPENING = re.compile(
    r"(?:(?:por favor|please|pode|ah|olh[ae]|ei|oi|s[oó] pra (?:voc[eê]|vc) saber|s[oó]),? )*"
    r"(?:(?:anot[ae]r?|memoriz[ae]r?|guard[ae]r?|grav[ae]r?|registr[ae]r?|salv(?:ar?|e(?!,)))"
    r"(?: a[ií]| isso| aqui| na mem[oó]ria| (?:essa|uma) regra| essa(?: info\w*)?| pra mim"
    r"| a informa[cç][aã]o de| como regra"
    r"| na (?:tua |sua )?cabe[cç]a| pra eu n[aã]o esquecer| para refer[eê]ncia(?: futura)?)*"
    r"(?: ?[:,-] ?| que | q )"
    r"|anot[ae] (?:a[ií] )?|adot[ae] como regra:? (?:que )?"
    r"|guard[ae] isso (?:a[ií] )?(?:na (?:sua |tua )?cabe[cç]a )?(?=(?:[oa]s?|eu|nunca|sempre) )|"
    r"keep in mind (?=we)|obs p(?:a?ra)? guardar: ?|remember (?!that |this\b|when |if |what |how )"
    r"|(?:le[mn]br[ae]r?(?:-se)?(?: disso| sempre| p(?:a?ra)? mim| a[ií])*"
    r"|n(?:[aã]o)? (?:se )?esque[cç][ae]|n[aã]o (?:me )?deix[ae] (?:eu )?esquecer"
    r"|(?:deix[ae]r?|fica) (?:anotado|registrado|gravado|salvo|estabelecido|combinado|definido)"
    r"(?: a[ií]| aqui)?|adot[ae] como padr[aã]o|tenha em mente|tom[ae] nota"
    r"|conste|marca a[ií] na sua cabe[cç]a"
    r"|lembrete fixo|pol[ií]tica interna)(?: ?: ?|(?: de)? (?:que|q) )"
    r"|p(?:a?ra)? (?:voc[eê]|vc|tu) (?:saber|ficar sabendo)(?:, | (?=[oa]s? |que |q ))(?:que |q )?"
    r"|(?:fi(?:ca|que) sabend?o|saiba|quero (?:que|q) (?:voc[eê]|vc) lembre) (?:que|q) "
    r"|(?:lembrete(?: pra (?:voc[eê]|vc)(?: guardar)?)?|nova regra"
    r"|regra(?: nova| da loja| da casa)?|new rule|rule|fyi|pra (?:voc[eê]|vc|tu) saber) ?[:,] ?"
    r"|(?:note|remember|keep in mind)(?: this)?(?: ?: ?| that ))(?P<note>.+)",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?P<note>(?:\S+ ){2,}?\S+?)(?:, (?:ok|t[aá]|blz|viu)\?)?[,.;]? (?:(?:pode|ent[aã]o|e) )?"
    r"(?:(?:anot|guard|memoriz|grav|lembr)[ae]r? (?:a[ií]|isso|disso|essa(?: regra)?)(?: a[ií])?"
    r"|anot[ae](?: pra n[aã]o esquecer)?|grava|memoriza|(?<=, )(?:salva|registra|decora)"
    r"|(?<=[,.] )guarda|guarda como regra"
    r"|deixa (?:salvo|anotado|gravado)|n[aã]o me deixa esquecer"
    r"|n[aã]o esque[cç][ae](?: disso)?|remember (?:that|this)|keep that in mind)"
    r"(?:,? (?:t[aá]|viu|ok|por favor|pra mim))?[.!]*",
    re.IGNORECASE,
)
_RULE = re.compile(
    r"(?:nunca|jamais|sempre|never|always|de agora em diante|a partir de (?:hoje|agora)"
    r"|daqui pra frente|from now on)\b"
)
_PREFERENCE = re.compile(r"(?:eu |i )?(?:prefiro|prefer)\b")
#: How a store speaks of itself: "nosso horário é...", "a gente não abre...", "não entregamos...".
_ABOUT_THE_STORE = re.compile(
    r"(?:(?:[oa]s? )?noss[oa]s? .+ (?:e|eh|sao|fica|chama|passa|vai|funciona|entrega) "
    r"|(?:a gente|a loja|nos) (?:nao |so |sempre |nunca )?(?:\w+[ae]|faz|tem|\w+mos) "
    r"|(?:a gente|a loja) (?:nao |so )?vai (?:fechar|abrir|ficar|estar|funcionar|entrar) "
    r"|(?:aqui |agora )?(?:nao |so )?(?!vamos|podemos|precisamos|queremos|temos|estamos|vendemos"
    r"|ultimos|proximos|mesmos)"
    r"\w{3,}mos |(?:eu )?(?:nao |so )?(?:trabalho|entrego|aceito|atendo|abro|despacho|posto) "
    r"|(?:\S+ ){0,3}(?:so|nao) (?:vou|vamos) (?:postar|enviar|despachar|abrir|atender|entregar) "
    r"|(?:\S+ ){0,4}(?:estaremos|estarei|ficaremos|(?:vou|vamos) (?:estar|ficar)|vamos fechar) "
    r"|our .+ (?:is|are) |we (?:only|never|always|do not|don.t) )"
)
#: A subject, and then a verb that tells how things usually are. An order opens with its verb.
_HABIT = re.compile(
    r"(?!(?:me|eu|tem|ser[aá]|quer\w+|preciso|pode|d[aá]|voc[eê]s?|vcs?|is|are|do|does|can)\b)"
    r"(?!\S+ (?:uma?|pr[ao]|para)\b)(?:(?!(?:que|q|se) )\S+ ){1,8}"
    r"(?<!\b[aoe] )(?:é|são|eh|fica|se chama|entrega|coleta|passa|fecha|abre|funciona"
    r"|demora|leva|atende|cuida"
    r"|cobra|aceita|despacha|termina|exige|vem|sai|sae|vai(?! \w+r\b)|tem que"
    r"|is|are|ships|closes|delivers)"
    r"m? (?!que\b)",
    re.IGNORECASE,
)
#: With no question mark, these still ask or order something.
_WANTS = re.compile(
    r"\b(?:quando|onde|quem|ne|nao e|certo|sera)(?: mesmo)?\W*$"
    r"|\b(?:que (?:dia|horas?|horario|data)(?! \d)|e que"
    r"|com que|quanto|quero|queria|me (?:manda|passa|diz|fala|mostra|avisa))\b"
)
#: A message that opens with one of these gives an order.
_NO_SUBJECT = ("create", "set", "coupon_code", "no_tool")
_ASKING_FIRST = ("quando", "quem", "qual", "quais")
_ASKING = frozenset(["onde", "como", "sera", "cade", "where", "when", "how", "who"])


def note_in(message: str) -> str | None:
    """What follows an opening such as "anota aí:", or comes before "guarda isso"."""
    text = " ".join(unicodedata.normalize("NFC", message).split())
    found = _OPENING.fullmatch(text) or _CLOSING.fullmatch(text)
    is_question = "?" in message and "lembr" in fold(message[:30])  # "Lembra que dia foi?"
    return found["note"] if found and not is_question else None


def is_statement(sentence: Sentence) -> bool:
    """Whether a message that fits no request tells something lasting about the store."""
    if (
        sentence.has("question", "how_many", "which", "should", "wondering", "how_to")
        or len(sentence.words) < 4
    ):
        return False
    if sentence.words[1] == "quando" or " ou nao " in f" {' '.join(sentence.words)} ":
        return False
    text = fold(sentence.text)
    if _WANTS.search(" ".join(sentence.words)):
        return False
    forms = (_RULE, _PREFERENCE, _ABOUT_THE_STORE)
    if any(form.match(text) for form in forms):
        return True
    asks = _ASKING.intersection(sentence.words) or sentence.first_word in _ASKING_FIRST
    is_other = sentence.has("order_number", "forecast", "writing", "raise", "lower", "how_goes")
    is_other = is_other or any(m.kind in _NO_SUBJECT and not m.before for m in sentence.marks)
    is_other = is_other or sentence.has("hide_verb", "stock") or "ou" in sentence.words
    is_other = is_other or (sentence.has("policy") and sentence.has("site", "in_documents"))
    is_other = is_other or (sentence.has("amount") and sentence.has("set", "light"))
    is_other = is_other or (sentence.has("word") and sentence.has("amount"))
    is_other = is_other or sentence.has("tell", "list", "help", "thanks")
    # "Batom matte passa pra 25" changes the price of something that the store does not sell.
    is_other = is_other or all(
        m.kind in ("unknown", "becomes") or _is_new_value(m) for m in sentence.marks
    )
    return bool(_HABIT.match(sentence.text)) and not (asks or is_other)


def _is_new_value(mark: Mark) -> bool:
    return mark.kind == "amount" and mark.value.relation == "to"


def tells_a_custom(sentence: Sentence) -> bool:
    """Whether it is like "não despachamos no sábado", which has a question's words and is none."""
    first, second = [*sentence.words, "", ""][:2]
    is_personal = "para mim" in " ".join(sentence.words) and sentence.has("amount", "period")
    is_a_definition = (
        first in ("considera", "considere")
        or (" ".join(sentence.words).startswith("estoque minimo e") and sentence.has("amount"))
        or (is_personal and sentence.has("low_stock", "idle", "late") and "e" in sentence.words)
        or (sentence.has("always") and sentence.words[-1] == "sempre")
    )
    if is_a_definition and not sentence.has("how_many", "which"):
        return True  # "Estoque baixo é menos de 10, considera assim sempre."
    return first in ("nao", "so") and second.endswith("mos") and is_statement(sentence)


def limits_prices(sentence: Sentence) -> bool:
    """Saved as plain text, such a note would look like a guard on prices, and guard nothing."""
    amounts = [mark.value for mark in sentence.marks if mark.kind == "amount"]
    if sentence.has("locked"):
        return True
    is_limit = sentence.has("never", "ceiling", "floor", "minimum_order")
    is_limit = is_limit or any(amount.relation == "capped" for amount in amounts)
    is_bound = any(amount.is_floor or amount.is_ceiling for amount in amounts)
    is_limit = is_limit or (is_bound and sentence.has("not"))
    is_pricing = sentence.has(
        "discount", "margin", "price", "cost", "below_cost", "promotion", "on_sale"
    )
    return is_limit and (is_pricing or any(amount.unit == "percent" for amount in amounts))


def unreadable_rule() -> Ask:
    return Ask(
        _(
            'I cannot read this as a price rule without guessing. Write it like "never more '
            'than 15% off on brand Nike" or "minimum margin of 25%", or use the rule builder '
            "in the console."
        )
    )


def as_sentence(text: str) -> str:
    text = text.strip(" ,;")
    return text[:1].upper() + text[1:]


def plain_note(sentence: Sentence) -> dict[str, Any]:
    """The arguments of `propose_memory`."""
    text, content = fold(sentence.text), sentence.text
    kind = "rule" if _RULE.match(text) else "preference" if _PREFERENCE.match(text) else "fact"
    for_agents = [mark for mark in sentence.marks if mark.kind == "tell_agents"]
    if for_agents and for_agents[0].start:
        content = content[: for_agents[0].start].removesuffix(" e ")
    return {
        "content": as_sentence(content),
        "kind": kind,
        "personal": kind == "preference",
        "for_shoppers": bool(for_agents),
        "asked": True,
    }


def read_rule(fit: Fit) -> None:
    rule: dict[str, Any] = {"entity": "product"}
    is_forbidden = fit.has("never", "not")
    amount = fit.amount(lambda each: True)
    if fit.take("below_cost"):
        rule |= {"field": "margin_pct", "operator": "min", "value": 0}
    elif amount is None and fit.has("locked"):
        rule |= {"field": "price_cents", "operator": "never"}
    elif amount is None:
        rule |= {"field": "discount_pct", "operator": "never"}
    else:
        field = "discount_pct" if amount.unit == "percent" or fit.has("discount") else "price_cents"
        field = "margin_pct" if fit.has("margin") else field
        # "Never under 20%" is a floor, and so is "always over 20%".
        is_floor = (
            amount.is_ceiling if is_forbidden and amount.relation != "capped" else amount.is_floor
        )
        is_floor = is_floor or fit.has("floor")
        value = amount.cents if field == "price_cents" else float(amount.value)
        rule |= {"field": field, "operator": "min" if is_floor else "max", "value": value}
        is_bound = amount.is_floor or amount.is_ceiling or fit.has("floor", "ceiling")
        is_usual = is_floor == (field != "discount_pct")
        if not (is_bound and is_usual) or (field == "price_cents") != (amount.unit == "money"):
            fit.ask = unreadable_rule()
    first = min((mark.clause for mark in fit.marks if mark.kind == "amount"), default=0)
    offers = [m for m in fit.left if m.kind in ("coupon", "promotion") and m.clause <= first]
    is_one_of_two = any(mark.after in ("nem", "ou") for mark in offers) and fit.has("discount")
    if len({mark.kind for mark in fit.use(offers)}) == 1 and not is_one_of_two:
        rule["entity"] = offers[0].kind
    fit.use([m for m in fit.left if m.kind == "period" and m.value.edge == "since"])
    fit.arguments |= {"kind": "rule", "structured": rule | _target(fit), "asked": True}
    if fit.take("word"):
        fit.ask = Ask(
            _(
                "A rule guards a brand, a category or the whole store, and not one product. Put"
                " the product in a category of its own, and give me the rule for that."
            )
        )


def _target(fit: Fit) -> dict[str, Any]:
    """A rule guards one brand, one category or both. A brand may be one that is not sold yet."""
    target = {}
    for mark in fit.left:
        if mark.kind == "unknown" and mark.before in ("marca", "brand"):
            name, value = "brand", mark.text
        elif mark.kind in ("brand", "category") and len(mark.value) == 1:
            name, value = "brand" if mark.kind == "brand" else "category_id", mark.value[0].value
        else:
            continue
        if name not in target:
            target[name] = value
            fit.use([mark])
    return {"target": target} if target else {}
