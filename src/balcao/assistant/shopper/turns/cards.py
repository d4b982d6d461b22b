"""The cards that go with a reply: those of the products that its turn found and that it names."""

from collections.abc import Sequence

from balcao.core.i18n import _, format_money
from balcao.inbox.cards import ProductCard
from balcao.knowledge.products.search import FoundModel
from balcao.text.analysis import terms

MAX_CARDS = 5


def cards_for(reply: str, found: Sequence[FoundModel]) -> list[ProductCard]:
    """In the order of the search. The latest search that found a model gives its variants."""
    models, said = {model.name: model for model in found}, set(terms(reply))
    names = {name: set(terms(name)) for name in models}

    def is_named(model: FoundModel) -> bool:
        """A name may be cut short beside its price, if what is left is no other product's."""
        own = names[model.name]
        if own <= said or (model.link and model.link in reply.split()):
            return not any(own < other <= said for other in names.values())
        telling = own.difference(*(other for other in names.values() if other != own))
        return bool(telling & said) and any(format_money(v.cents) in reply for v in model.variants)

    return [_card(model) for model in models.values() if is_named(model)][:MAX_CARDS]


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
