"""Reads "anota aí: ..." with no language model. What would take a guess is refused."""

import re
import unicodedata
from typing import Any

from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.catalog.selection import brands
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.folding import fold


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_OPENING = _pattern(
    r"(?:(?:anot[ae]|memoriz[ae])(?: a[ií]| isso| aqui)?(?: ?[:,-] ?| que )"
    r"|anot[ae] a[ií] |lembre(?:-se)?(?: ?: ?|(?: de)? que )|lembra ?: ?"
    r"|(?:note|remember)(?: this)?(?: ?: ?| that ))(?P<note>.+)"
)
_PERCENT = r"(?P<value>\d{1,3}(?:[.,]\d{1,2})?) ?(?:%|por cento)"
_NEVER = r"(?:nunca|jamais|n[aã]o|never)(?: dar| d[eêaá]| damos| conceder| oferecer| give)?"
_OFF = r"(?: de desconto| off| discount)?"
_WHERE = r"(?: (?:n[oa]s?|em|para|pr[oa]s?|d[oa]s?|on|for) (?P<where>.+))?"
_FORMS = [
    (field, operator, _pattern(form + _WHERE))
    for field, operator, form in [
        (
            "discount_pct",
            "max",
            rf"(?:{_NEVER}(?: desconto)? "
            r"(?:mais d[eo]|mais (?:do )?que|acima de|maior que|more than)"
            rf"|(?:o )?desconto m[aá]ximo(?: [eé])?(?: de)?|(?:no )?m[aá]ximo(?: de)?|at most) "
            rf"{_PERCENT}{_OFF}",
        ),
        ("discount_pct", "never", rf"{_NEVER} (?:descontos?|discounts?)"),
        (
            "margin_pct",
            "min",
            rf"(?:(?:a )?margem m[ií]nima(?: [eé])?(?: de)?|minimum margin(?: of)?"
            rf"|{_NEVER} margem (?:abaixo de|menor que)) {_PERCENT}",
        ),
    ]
]
# Only before the start of another rule, since "Cama e Mesa" is one category.
_AND = _pattern(r"(?:[,;.]? (?:e|and)|[,;.]) (?=nunca|jamais|never|(?:a )?margem|minimum|desconto)")
_LIMIT = _pattern(r"\b(?:nunca|jamais|n[aã]o|never|m[aá]xim|m[ií]nim|limit|teto|at (?:most|least))")
_PRICING = _pattern(r"%|desconto|margem|pre[cç]o|custo|discount|margin|price")
_RULE = _pattern(r"(?:nunca|jamais|sempre|never|always)\b")
_PREFERENCE = _pattern(r"(?:eu |i )?(?:prefiro|prefer)\b")

_EVERYTHING = {"tudo", "nada", "loja", "toda a loja", "loja toda", "todos os produtos", "anything"}
_ENTITIES = {"promocao": "promotion", "promocoes": "promotion", "promotions": "promotion"}
_ENTITIES |= {"cupom": "coupon", "cupons": "coupon", "coupons": "coupon"}
_NAMED = _pattern(
    r"(?:produtos d[aeo] )?(?:(?P<brand>marca|brand) |(?P<category>categoria|category) )?"
    r"(?P<name>.+)"
)


def note_in(message: str) -> str | None:
    """What the merchant asks to have noted, if that is what the message is."""
    found = _OPENING.fullmatch(" ".join(unicodedata.normalize("NFC", message).split()))
    return found["note"] if found else None


async def read_note(db: TenantDb, note: str) -> list[dict[str, Any]]:
    """The arguments of `propose_memory` for each memory in the note."""
    clauses = [clause.rstrip(".! ") for clause in _AND.split(note)]
    rules = [await _rule(db, clause) for clause in clauses[:5]]
    if len(clauses) == len(rules) and all(rules):
        return [
            {"content": _sentence(clause), "kind": "rule", "structured": rule, "asked": True}
            for clause, rule in zip(clauses, rules, strict=True)
        ]
    if _LIMIT.search(note) and _PRICING.search(note):
        # As plain text it would look like a guard on prices, and guard nothing.
        raise Invalid(
            _(
                'I cannot read this as a price rule without guessing. Write it like "never more '
                'than 15% off on brand Nike" or "minimum margin of 25%", or use the rule builder '
                "in the console."
            )
        )
    kind = "rule" if _RULE.match(note) else "preference" if _PREFERENCE.match(note) else "fact"
    personal = kind == "preference"
    return [{"content": _sentence(note), "kind": kind, "personal": personal, "asked": True}]


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


async def _rule(db: TenantDb, clause: str) -> dict[str, Any] | None:
    for field, operator, form in _FORMS:
        if found := form.fullmatch(clause):
            rule: dict[str, Any] = {"entity": "product", "field": field, "operator": operator}
            if operator != "never":
                rule["value"] = float(found["value"].replace(",", "."))
            where = found["where"] or "tudo"
            if fold(where) in _EVERYTHING:
                return rule
            if entity := _ENTITIES.get(fold(where)):
                return rule | {"entity": entity}
            target = await _target(db, where)
            return target and rule | {"target": target}
    return None


async def _target(db: TenantDb, where: str) -> dict[str, str] | None:
    """The one brand or category of that name."""
    named = _NAMED.fullmatch(where)
    assert named
    name = fold(named["name"])
    targets = []
    if not named["category"]:
        if brand := (await brands(db)).get(name):
            targets.append({"brand": brand})
        elif named["brand"] and " " not in name:  # Called a brand, though not sold yet.
            targets.append({"brand": named["name"]})
    if not named["brand"]:
        categories = (await category_tree(db)).names
        targets += [{"category_id": id} for id, it in categories.items() if fold(it) == name]
    return targets[0] if len(targets) == 1 else None
