"""The names behind the ids on a page."""

from balcao.commerce.catalog.categories import category_tree
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.llm.models import Credential
from balcao.llm.schemas import CredentialOut


def key_name(key: Credential | CredentialOut) -> str:
    """Two keys may share a label, such as a mistyped one and its second try."""
    rejected = _("Rejected key") if key.validation_status == "invalid" else None
    return " · ".join(filter(None, (key.label, key.last4 and f"…{key.last4}", rejected)))


async def category_options(db: TenantDb, chosen: str | None = None) -> dict[str, str]:
    """`chosen` stays on offer even if it has since gone: leaving it out would widen a rule."""
    tree = await category_tree(db)
    paths = sorted((tree.path(id), id) for id in {*tree.names, *filter(None, [chosen])})
    return {"": _("All categories")} | {id: path for path, id in paths}
