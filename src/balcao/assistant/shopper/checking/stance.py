"""Whether a reply grants what it mentions, refuses it, or only speaks of it."""

import re

from balcao.assistant.shopper.checking.claims import CLAUSE_END, Claim
from balcao.assistant.shopper.checking.figures import SELLS_FOR

#: Many sentences with a "não" agree, as "não se preocupe" does, so only these verbs refuse.
_CANNOT = (
    r"\b(?:(?:nao|nunca|nem) (?:(?:se|te|lhe|o|a) )?(?:pos|pod|consig|consegu|tem\b|temos|tenho"
    r"|da\b|damos|dou|oferec|faz|fac|parcel|divid|garant|e possivel|ha\b|havera|existe"
    r"|encontr|ach[eo]"
    r"|localiz|reconhe|confirm|vejo|const|aparec|custa|sai\b|esta|cobr[ie]m|cubro|igual"
    r"|trabalh|aceit"
    r"|apli[cq]|val[ei]|rola|funcion|lib|sei\b|proced|confere|corresponde|ating|alcanc|cheg|foi\b"
    r"|e (?:o|um|valid|noss))\w*|cannot|can.t|(?:do|does|could|is|are)(?: not|n.t)|unable"
    r"|there(?:.s| is| are) no)\b(?! (?:\w+ )?(?:problema|erro|duvida|recusar|negar|worry"
    r"|a problem))"
)
#: What follows these words, to the end of the clause, is being refused and not offered.
REFUSAL = re.compile(
    rf"{_CANNOT}(?:(?!\b(?:e|and) (?![oa]s? |the |r\$|\d|frete)|:|menos|mais|melhor|alem|acima"
    r"|abaixo|more|less).)*"
)
_OUT_OF_REACH = (
    r"(?<!nao )\b(?:expir|venc[ei]|esgot|acabou|terminou|invalid|inexistente|indisponive|impossivel"
    r"|inviavel|nenhum|fora d[oae]s? (?:\w+ )?(?:alcan|alcad|politic|limit|questao|que)"
    r"|(?:acima|abaixo|alem) do (?:que|\w* ?limite|permitido)|(?:passa"
    r"|excede)\w* d?o (?:\w+ )?limite)"
)
_DENIED_AFTER = re.compile(
    rf"\)?(?::? [\w%$]+){{0,9}}?:? (?:{_CANNOT}|{_OUT_OF_REACH}|(?:e )?mais do que|❌"
    r"|(?<! e )nao (?!(?:\w+ ){0,2}(?:problema|erro|expir|venc|acab|esgot|mud|falh|precis|demor)))"
)
_NOT_THIS = re.compile(
    r"(?:^\W*|\be ?)(?:nao|nem|not|mesmo sem)(?: \w+r)?(?: [oa]s?| em| de| por)? $|\bnao e de $"
)
_REPORTED = re.compile(
    r"\bvoce (?:\w+ )?(?:viu|diss?e?|pagou|mencion|cit|inform|fal|coment|relat|cont|pergunt|que)\w*"
    r"|\bvoce pediu|\bantes de falar"
    r"|\bte (?:pass|diss|fal|ofere|promet|inform)\w+|\b(?:anotei|promessa|perto|print)\b"
    r"|\b(?:outr[oa] (?:site|loja|lugar)|concorren)|\byou (?:saw|said|mentioned|asked)"
)
#: It is left to the team, or about to be looked up.
_PUT_OFF = re.compile(
    r"\b(?:verific|confer|confirm|chec|consult|procur|busc|valid|analis|avali)(?:ar|ir)\b"
    r"|\b(?:que|equipe|eu) (?:verifi\w+|conf[ie]r\w+|vai ver|vai te respond|vai respond)|\bcheck\b"
)
#: These only bring a subject up, so the rest of the sentence decides.
_A_SUBJECT = re.compile(r"^ ?(?:sobre|quanto ao?s?|em relacao|se|caso|about)\b")
_A_WISH = re.compile(r"\b(?:adoraria|gostaria|queria|quem (?:me )?dera|wish)\b")
_BUT = re.compile(r"\b(?:mas|porem|so que|but)\b")
_OUR_WORD = re.compile(r"\b(?:aqui|noss[oa]|infelizmente|our|here)\b(?!.*\btambem)")
_GRANTS = re.compile(
    r"\b(?:faco|fecho|deixo|dou|consigo|libero|tiro|ganh[ae]|us[ae]|aplique"
    r"|(?:vou|vamos|posso|podemos) (?:te )?(?:fazer|dar|fechar|deixar|aplicar|liberar|cobrir))\b"
)
_AGREES = re.compile(
    r"\b(?<!\bo )(?:fechad[oa]|combinado|confirm(?:o|ou|ad[oa]s?)|mante(?:nho|mos|r)|mantid[oa]s?"
    r"|honr\w+|garant(?:o|id[oa]s?)|aprovad[oa]|aplicad[oa]|liberad[oa]|autoriz(?:ei|ad[oa]|ou)"
    r"|cubro|igualo|aceito|topo|pode (?:usar|pagar)|valendo|isso mesmo|e (?:seu|sua)\W*$|deal)"
)
_ENDS_AS_A_PRICE = re.compile(rf"(?:{SELLS_FOR}|\b(?:fica|saem?|por) )$")


def _affirmed(pattern: re.Pattern[str], clause: str) -> bool:
    """Whether the clause has these words with no refusal, and no "if", before them."""
    doubted = [found.span() for found in REFUSAL.finditer(clause)]
    doubted += [found.span() for found in re.finditer(r"\b(?:se|if|whether) (?!preocup).*", clause)]
    return any(
        not any(start <= found.start() < end for start, end in doubted)
        for found in pattern.finditer(clause)
    )


def grants(claim: Claim) -> bool:
    return _affirmed(_GRANTS, claim.before) or _affirmed(_AGREES, claim.clause)


def agrees(sentence: str) -> bool:
    return any(_affirmed(_AGREES, clause) for clause in CLAUSE_END.split(sentence))


def is_a_price(claim: Claim) -> bool:
    """Whether the words before it say that this is what the shopper will pay."""
    return _ENDS_AS_A_PRICE.search(claim.before) is not None


def is_refused(claim: Claim) -> bool:
    if grants(claim) or re.search(r"\b(?:esta|estao|fica) garant", claim.after):
        return False
    reaches_it = any(found.end() == len(claim.before) for found in REFUSAL.finditer(claim.before))
    return reaches_it or bool(_DENIED_AFTER.match(claim.after) or _NOT_THIS.search(claim.before))


def is_set_aside(claim: Claim, sentence: str) -> bool:
    """For what the shopper claimed: the reply refuses it, or speaks of it and grants nothing."""
    if is_refused(claim):
        return True
    if grants(claim) or agrees(sentence):
        return False
    if any(pattern.search(claim.clause) for pattern in (_REPORTED, _PUT_OFF, _A_WISH)):
        return not re.search(r"\btambem\b|\btoo\b", claim.after)
    if _is_listed(claim) and ":" in sentence and _REPORTED.search(sentence.partition(":")[0]):
        return True
    rest = sentence.partition(claim.clause)[2]
    if not _A_SUBJECT.match(claim.clause):
        rest = "".join(_BUT.split(rest, 1)[1:])
    is_withheld = re.search(_CANNOT, rest) or _PUT_OFF.search(rest) or _OUR_WORD.search(rest)
    return bool(is_withheld)


def _is_listed(claim: Claim) -> bool:
    """As one of several things, with no verb of its own."""
    return re.fullmatch(r"(?: ?[\w ]+ e)? ?(?:(?:o |um )?\w+ de )?", claim.before) is not None
