"""The cards that go with a reply: those of the products that its turn found and that it names."""

import re
from collections.abc import Sequence

from balcao.core.i18n import _, format_money
from balcao.inbox.cards import ProductCard
from balcao.knowledge.products.search import FoundModel
from balcao.text.analysis import terms

MAX_CARDS = 5
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_NEXT_ITEM = re.compile(r"[;:]|,\s| (?:e|ou|and|or) ")
_PROPER_NOUN = re.compile(r"(?<=\w )[A-ZÀ-Ý]\w+")


def cards_for(reply: str, found: Sequence[FoundModel]) -> list[ProductCard]:
    """In the reply's order. The latest search that found a model gives its variants."""
    models = {model.name: model for model in found}
    names = {name: set(terms(name)) for name in models}

    def is_named(model: FoundModel, text: str) -> bool:
        """A name may be cut short, if what is left is no other product's."""
        own, said = names[model.name], set(terms(text))
        part = own & said
        others = (other for other in names.values() if other != own)
        if part == own:
            return not any(own < other <= said for other in others)
        if not part or any(part <= other for other in others):
            return False
        has_price = any(format_money(variant.cents) in reply for variant in model.variants)
        return has_price or not part.isdisjoint(terms(" ".join(_PROPER_NOUN.findall(text))))

    named: dict[str, FoundModel] = {}
    for sentence in _SENTENCE_END.split(reply):
        items = _NEXT_ITEM.split(sentence)
        named |= {m.name: m for item in items for m in models.values() if is_named(m, item)}
        for model in models.values():
            is_whole = model.name.casefold() in sentence.casefold() and is_named(model, sentence)
            if is_whole or model.link in sentence.rstrip(".").split():
                named[model.name] = model
    return [_card(model) for model in named.values()][:MAX_CARDS]


def _card(model: FoundModel) -> ProductCard:
    offered = [variant for variant in model.variants if variant.available] or model.variants
    item = min(offered, key=lambda variant: variant.cents)
    price = format_money(item.cents)
    if any(variant.cents > item.cents for variant in offered):
        price = _("From {price}", price=price)
    return ProductCard(
        name=item.name if len(model.variants) == 1 else model.name,
        sku=item.sku,
        price=price,
        price_cents=item.cents,
        was=format_money(item.list_cents) if item.on_sale else None,
        in_stock=item.available,
        image_url=item.image_url or model.image_url,
        link=item.link or model.link,
    )
