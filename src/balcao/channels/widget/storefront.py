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


@cache
def _template() -> Template:
    loader = PackageLoader("balcao.channels.widget")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return environment.get_template("storefront.html", globals={"_": _, "money": format_money})


async def render_storefront(site: Site) -> str:
    if not site.store.demo:
        raise NotFound(_("Not found."))
    async with site.read() as db:
        on_sale = select(Product).where(Product.active).order_by(Product.id).limit(_CANDIDATES)
        models = list({p.group_id or p.id: p for p in await db.scalars(on_sale)}.values())
        products = models[:: max(len(models) // PRODUCTS_SHOWN, 1)][:PRODUCTS_SHOWN]
        prices = await paid_prices(db, products)
    return _template().render(
        language=language(), store=site.store, key=site.key.key, products=products, prices=prices
    )
