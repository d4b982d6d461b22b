"""What a new store has yet to set up."""

from typing import NamedTuple

from balcao.accounts.access import Actor
from balcao.assistant.shopper.editing.versions import agents
from balcao.commerce.browsing import has_more_products_than, search_orders
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.knowledge.lookup import sources_named
from balcao.memory.audience import memories_for_merchant


class Step(NamedTuple):
    title: str
    text: str
    done: bool
    #: The words and address of each button.
    links: list[tuple[str, str]]


async def first_steps(db: TenantDb, actor: Actor) -> list[Step]:
    """The first two bring the store's data."""
    connect = (_("Connect a platform"), "/store/connection")
    upload = (_("Import files"), "/store/import")
    return [
        Step(
            _("Bring your products"),
            _("Connect your platform, or import its export. With costs, you also see your profit."),
            await has_more_products_than(db, 0),
            [connect, upload],
        ),
        Step(
            _("Bring your orders"),
            _("They show your sales, what is about to run out and what is late."),
            bool((await search_orders("").page(db, None, 1)).rows),
            [upload],
        ),
        Step(
            _("Set your limits"),
            _("A rule such as a minimum margin is checked in every change."),
            bool(await memories_for_merchant(db, actor)),
            [(_("Create a rule"), "/memory/rules/new")],
        ),
        Step(
            _("Add your policies"),
            _("Answers about returns and delivery then come from your own documents."),
            await db.scalar(sources_named("").limit(1)) is not None,
            [(_("Add documents"), "/knowledge")],
        ),
        Step(
            _("Answer your shoppers"),
            _("An agent answers them with what your store knows."),
            await db.scalar(agents().limit(1)) is not None,
            [(_("Create an agent"), "/agents")],
        ),
    ]
