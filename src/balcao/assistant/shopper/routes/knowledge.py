"""The two routes of the knowledge base that need agents or their conversations."""

from typing import Annotated
from uuid import UUID

from fastapi import Body, Response

from balcao.accounts.auth import Reader, Writer
from balcao.assistant.shopper.editing.usages import source_usages
from balcao.assistant.shopper.learning.importing import reviewed_text
from balcao.core.api_shapes import Data
from balcao.core.routing import botozap_router
from balcao.knowledge import importing, sources
from balcao.knowledge.catalog.schemas import Import
from balcao.knowledge.lookup import source_from_conversation
from balcao.knowledge.routes import CATALOG_BODY, SOURCE_UPDATED
from balcao.knowledge.schemas import SourceDetail, SourceOut

router = botozap_router("/ai/knowledge", tag="Knowledge")


@router.post("/import", status_code=201, responses=SOURCE_UPDATED, max_body_size=CATALOG_BODY)
async def import_source(
    caller: Writer, body: Annotated[Import, Body(discriminator="kind")], reply: Response
) -> Data[SourceOut]:
    """Create a catalogue or conversation source, or with `source_id` update one.

    Importing a conversation again updates its source.
    """
    async with (await caller.at(body.customer_id)).write() as db:
        updates = bool(body.source_id)
        if body.kind == "conversation":
            updates = updates or bool(await source_from_conversation(db, body.conversation_id))
            source = await importing.import_conversation(db, body, reviewed_text)
        else:
            source = await importing.import_source(db, body)
    reply.status_code = 200 if updates else 201
    return Data(data=SourceOut.model_validate(source))


@router.get("/{id}")
async def get_source(caller: Reader, id: UUID, customer_id: UUID) -> Data[SourceDetail]:
    async with (await caller.at(customer_id)).read() as db:
        usages = [usage.model_dump(mode="json") for usage in await source_usages(db, id)]
        return Data(data=await sources.describe_source(db, id, usages))
