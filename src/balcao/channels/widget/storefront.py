"""A small shop page on which a demo store shows its widget."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.assistant.shopper.models import Agent
from balcao.channels.widget.keys import create_key, list_keys
from balcao.channels.widget.schemas import KeyCreate
from balcao.channels.widget.visits import Site
from balcao.commerce.models import Product
from balcao.commerce.pricing import paid_prices
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _, format_money, language

PRODUCTS_SHOWN = 12
_CANDIDATES = 500
#: The order that visitors are invited to ask about, and its buyer.
SAMPLE_ORDER, SAMPLE_BUYER = "1001", "ana@example.com"
#: Drawings that stand in for photos: a background colour and an SVG path.
PICTURES = {
    "shoe": ("#e3ebe4", "M34 32h8q6 8 14 0l10 12 16 4q6 2 6 8v4H34zM34 54h54M58 42l4-3M62 46l4-2"),
    "shirt": ("#f1e4d6", "M51 26q9 9 18 0l17 8-5 11-7-3v24H46V42l-7 3-5-11z"),
    "pan": ("#e2e6f0", "M40 42h40v14q0 8-8 8H48q-8 0-8-8zM40 47h-7M80 47h7M44 36h32M60 36v-5"),
    "desk": ("#ece6ef", "M34 46h52M38 46v20M82 46v20M68 46v11h14M48 46v-8M42 38l3-11h6l3 11z"),
    "bag": ("#efeadb", "M44 38h32l3 28H41zM52 44V33q0-8 8-8t8 8v11"),
}


async def storefront_path(db: TenantDb) -> str | None:
    """Where a demo store shows its first published agent. Makes the key when there is none."""
    published = select(Agent.id).where(Agent.published_version_id.is_not(None))
    agent_id = await db.scalar(published.order_by(Agent.created_at).limit(1))
    if agent_id is None or not (await get_store(db)).demo:
        return None
    keys = await list_keys(db, agent_id) or [
        await create_key(db, KeyCreate(customer_id=db.store_id, agent_id=agent_id, origins=[]))
    ]
    return f"/storefront/{keys[0].key}"


def picture_path(name: str) -> str:
    return f"/storefront/pictures/{name}.svg"


def picture(name: str) -> str:
    if name not in PICTURES:
        raise NotFound(_("Not found."))
    colour, path = PICTURES[name]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 90">'
        f'<rect width="120" height="90" fill="{colour}"/><path d="{path}" fill="none" '
        'stroke="#44544d" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )


def _questions() -> list[str]:
    return [
        _("Where is my order {id}? My e-mail is {email}", id=SAMPLE_ORDER, email=SAMPLE_BUYER),
        _("Do you have sneakers in size 40 under R$ 300?"),
        _("How much is the backpack with Pix?"),
        _("Is there a coupon?"),
    ]


@cache
def _template() -> Template:
    loader = PackageLoader("balcao.channels.widget")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template("storefront.html", globals={"_": _, "money": format_money})


async def render_storefront(site: Site, first: str = "") -> str:
    """`first` is the id of a model to show before the others."""
    if not site.store.demo:
        raise NotFound(_("Not found."))
    async with site.read() as db:
        on_sale = select(Product).where(Product.active).order_by(Product.id).limit(_CANDIDATES)
        models = {p.group_id or p.id: p for p in await db.scalars(on_sale)}
        products = [models.pop(first)] if first in models else []
        products += list(models.values())[:: max(len(models) // PRODUCTS_SHOWN, 1)]
        products = products[:PRODUCTS_SHOWN]
        prices = await paid_prices(db, products)
    return _template().render(
        language=language(),
        store=site.store,
        key=site.key.key,
        products=products,
        prices=prices,
        questions=_questions(),
    )
