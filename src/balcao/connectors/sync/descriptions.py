"""Descriptions, which a platform keeps as HTML, one for all the variants of a product."""

from collections.abc import Mapping, Sequence

from sqlalchemy import bindparam, select, update

from balcao.changes.items import of_change
from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.descriptions import plain_description
from balcao.connectors.interface import Edit
from balcao.core.db import TenantDb


def is_described(edit: Edit, descriptions: Mapping[str, str]) -> bool:
    """Whether the platform has the text that the edit asks for. It may rewrite the tags."""
    if edit.description is None:
        return True
    shown = descriptions.get(edit.group_id or edit.id)
    return shown is not None and plain_description(shown) == plain_description(edit.description)


async def keep_formatting(
    db: TenantDb, change: Change, edits: Sequence[Edit], descriptions: Mapping[str, str]
) -> None:
    """Save the HTML that these edits replace, and give an undo's edits the HTML that was saved."""
    if not (described := {edit.id: edit for edit in edits if edit.description is not None}):
        return
    saved = select(ChangeItem.id, ChangeItem.replaced_html).where(
        ChangeItem.change_id == change.undo_of, one_of(db, ChangeItem.id, described)
    )
    for id, html in await db.execute(saved) if change.undo_of else ():
        if html is not None:
            described[id].description = html
    rows = [
        {"item": id, "replaced_html": descriptions[edit.group_id or id].replace("\0", "")}
        for id, edit in described.items()
        if (edit.group_id or id) in descriptions
    ]
    # A second attempt may find the text that the first one wrote.
    first = of_change(change) & ChangeItem.replaced_html.is_(None)
    if rows:
        one = update(ChangeItem).where(first, ChangeItem.id == bindparam("item"))
        await (await db.connection()).execute(one, rows)
