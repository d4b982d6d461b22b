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
#: The code points of the emoji that stand in for photos.
PICTURES = range(0x2600, 0x1FB00)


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


def picture_path(emoji: str) -> str:
    return f"/storefront/pictures/{ord(emoji)}.svg"


def picture(code: int) -> str:
    if code not in PICTURES or not chr(code).isprintable():
        raise NotFound(_("Not found."))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 90">'
        '<rect width="120" height="90" fill="#e9eee8"/>'
        f'<text x="60" y="60" font-size="42" text-anchor="middle">{chr(code)}</text></svg>'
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
