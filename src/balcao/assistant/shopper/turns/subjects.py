"""What a shopper's message is about, and whether it asks for what only the team can do."""

import re
from collections.abc import Collection

from balcao.assistant.shopper.models import Subject
from balcao.assistant.shopper.turns.wording import is_small_talk, wants_person
from balcao.inbox.models import HandoffReason
from balcao.text.analysis import words
from balcao.text.folding import fold

_MAX_CHARS = 2000
_ADDRESS = r"\b(?:enderec\w+|address)\b"
_CHANGE = r"\b(?:mud\w+|alter\w+|troc\w+|corrig\w+|atualiz\w+|errei|errad\w|change|wrong)\b"
_RETURN = r"(?:troc(?:ar|a|o|as|am|aria)|devolv\w+|devoluc\w+|reembols\w+|estorn\w+|refund)"
_FAULTY = r"(?:defeito|quebrad\w+|rasgad\w+|danificad\w+|manchad\w+|furad\w+|broken|damaged)"
_COMPLAINT = (
    r"\b(?:procon|reclame ?aqui|consumidor gov|advogad\w+|pequenas causas|na justica|palhacada"
    r"|descaso|vou (?:\w+ )?(?:processar|denunciar)|fazer uma reclamacao|quero reclamar"
    r"|fui (?:enganad|roubad|lesad)\w|lawyer|sue you)\b"
)
#: The first that matches is the topic.
_TOPICS: dict[Subject, str] = {
    "complaint": _COMPLAINT,
    "address": rf"{_ADDRESS}.*{_CHANGE}|{_CHANGE}.*{_ADDRESS}",
    "cancel": r"\b(?:cancel|desist)",
    "exchange": rf"\b(?:{_RETURN}|{_FAULTY}|garantia|arrepend\w+|exchange|returns?)\b",
    "order": r"\b(?:(?:meu|o|do|my) (?:pedido|order)|pedido \d|minha (?:compra|encomenda)|rastre"
    r"|nota fiscal|nao (?:chegou|recebi)|tracking)",
    "offers": r"\b(?:cupo[mn]|descont|promo|oferta|black ?friday|liquidac|coupon|discount)",
    "payment": r"\b(?:pix|boleto|cartao|parcel|pagar|pagament|juros|pay)",
    "shipping": r"\b(?:frete|entreg|envi[ao]|cep|correios|sedex|shipping|deliver)",
    "sizes": r"\b(?:medidas?|qual (?:o )?(?:tamanho|numero)|busto|cintura|quadril|numeracao)\b",
    "store": r"\b(?:horario|abert[oa]s?|abrem?|fecham?|loja fisica|retir\w+|cnpj|endereco)\b",
    "products": r"\b(?:preco|custa|quanto (?:ta|esta|e|sai|fica)|estoque|tamanho|cor(?:es)?)\b",
}
_TOOL_TOPICS: dict[str, Subject] = {
    "orders_status": "order",
    "offers_check": "offers",
    "cart_quote": "products",
    "stock_notify": "products",
    "catalog_products_search": "products",
}
_WISH = r"\b(?:quero|queria|preciso|gostaria de|vou|solicit\w+|want to|need to)(?: \w+){0,3}"
_BOUGHT = re.compile(
    r"\b(?:comprei|recebi|chegou|veio|ficou|serviu|errei|fiz (?:o|um|uma)|pra mim|pedido \d+"
    r"|meu pedido|minha compra|my order|i bought)\b"
)
#: A supposition, a refusal or a question about the policy asks for nothing to be done.
_NOT_A_REQUEST = re.compile(
    r"\b(?:se|caso|if) (?!puder|possivel)|\b(?:prazo|politica|saber|quantos dias|policy)\b"
    r"|\b(?:carrinho|senha|uma ideia)\b|(?<!nao )\brecebi o (?:estorno|reembolso)\b"
    r"|\b(?:nao|n) (?:(?:quero|preciso|precisa|vou) (?:mais )?)?(?:cancel|troc|devolv|mud)\w+"
)
_ACTIONS: dict[HandoffReason, str] = {
    "address": _TOPICS["address"],
    "cancel": r"\b(?:cancel(?:ar|a|e|em|o|amento)?|desist(?:ir|i|o))\b",
    "exchange": rf"\b(?:{_RETURN}|{_FAULTY}|dinheiro de volta|exchange|return)\b",
}
_ORDER_NUMBER = re.compile(
    r"\b(?:pedido|compra|order)\W{0,3}(?:(?:n|no|num|numero|e|o|eh)\W{1,3}){0,3}(\d{3,12})\b"
)


def _plain(message: str) -> str:
    return " ".join(words(message[:_MAX_CHARS]))


def topic_of(message: str, tools_called: Collection[str] = ()) -> Subject:
    """By the message's words, or else by what the agent looked up to answer it."""
    text = _plain(message)
    if text and is_small_talk(text):
        return "greeting"
    said = (topic for topic, pattern in _TOPICS.items() if re.search(pattern, text))
    looked_up = (topic for tool, topic in _TOOL_TOPICS.items() if tool in tools_called)
    return next(said, None) or ("person" if wants_person(text) else next(looked_up, "other"))


def request_in(message: str) -> HandoffReason | None:
    """A complaint, or a request to cancel or exchange a purchase or to change its address."""
    text = _plain(message)
    if re.search(_COMPLAINT, text):
        return "complaint"
    if _NOT_A_REQUEST.search(text):
        return None
    for request, action in _ACTIONS.items():
        meant = _BOUGHT.search(text) or re.search(rf"{_WISH} (?:{action})", text)
        if meant and re.search(action, text):
            return request
    return None


def order_number_in(message: str) -> str | None:
    found = _ORDER_NUMBER.search(fold(message[:_MAX_CHARS]))
    return found[1] if found else None
