from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from balcao.accounts.auth import Admin, Reader, Writer
from balcao.core.api_shapes import Data
from balcao.core.routing import botozap_router
from balcao.inbox import contacts, conversations, hours, media, stages
from balcao.inbox.erasing import delete_contact
from balcao.inbox.models import Contact, Conversation, Message, Stage
from balcao.inbox.paging import CursorPage
from balcao.inbox.schemas import (
    ContactChanges,
    ContactCreate,
    ContactOut,
    ContactQuery,
    ConversationChanges,
    ConversationOut,
    ConversationQuery,
    MessageOut,
    MessageQuery,
    PersonReply,
    ReplyRating,
    StageChanges,
    StageCreate,
    StageOut,
)
from balcao.inbox.store_lookup import in_store, in_store_of

router = botozap_router("", tag="Contacts")


@router.get("/contacts")
async def list_contacts(
    caller: Reader, where: Annotated[ContactQuery, Query()]
) -> CursorPage[ContactOut]:
    async with (await in_store(caller, where.customer_id)).read() as db:
        return await CursorPage[ContactOut].fetch(db, contacts.contacts(where), where)


@router.post("/contacts", status_code=201)
async def create_contact(caller: Writer, body: ContactCreate) -> Data[ContactOut]:
    async with (await in_store(caller, body.customer_id)).write() as db:
        return Data(data=ContactOut.model_validate(await contacts.create_contact(db, body)))


@router.get("/contacts/{id}")
async def get_contact(caller: Reader, id: UUID) -> Data[ContactOut]:
    async with (await in_store_of(caller, Contact, id)).read() as db:
        return Data(data=ContactOut.model_validate(await contacts.require_contact(db, id)))


@router.patch("/contacts/{id}")
async def update_contact(caller: Writer, id: UUID, body: ContactChanges) -> Data[ContactOut]:
    async with (await in_store_of(caller, Contact, id)).write() as db:
        return Data(data=ContactOut.model_validate(await contacts.update_contact(db, id, body)))


@router.delete("/contacts/{id}", status_code=204)
async def erase_contact(caller: Admin, id: UUID) -> None:
    """Erase the contact, all that they said and all that was drawn from it, with a receipt."""
    await delete_contact(await in_store_of(caller, Contact, id), id)


@router.get("/conversations")
async def list_conversations(
    caller: Reader, where: Annotated[ConversationQuery, Query()]
) -> CursorPage[ConversationOut]:
    async with (await in_store(caller, where.customer_id)).read() as db:
        query = conversations.conversations(where)
        return await CursorPage[ConversationOut].fetch(db, query, where)


@router.get("/conversations/{id}")
async def get_conversation(caller: Reader, id: UUID) -> Data[ConversationOut]:
    async with (await in_store_of(caller, Conversation, id)).read() as db:
        conversation = await conversations.require_conversation(db, id)
        return Data(data=ConversationOut.model_validate(conversation))


@router.patch("/conversations/{id}")
async def update_conversation(
    caller: Writer, id: UUID, body: ConversationChanges
) -> Data[ConversationOut]:
    """End or reopen a conversation, take it from the agent, or give it back."""
    async with (await in_store_of(caller, Conversation, id)).write() as db:
        conversation = await conversations.update_conversation(db, id, body)
        return Data(data=ConversationOut.model_validate(conversation))


@router.post("/conversations/{id}/messages", status_code=201)
async def reply_as_person(caller: Writer, id: UUID, body: PersonReply) -> Data[MessageOut]:
    """Answer the contact. The agent then stays silent until the conversation is given back."""
    async with (await in_store_of(caller, Conversation, id)).write() as db:
        message = await conversations.reply_as_person(
            db, id, body.content, user_id=caller.user.id, operation_key=body.operation_key
        )
    return Data(data=MessageOut.model_validate(message))


@router.put("/conversations/{id}/rating", status_code=204)
async def rate_reply(caller: Writer, id: UUID, body: ReplyRating) -> None:
    """Pass on the contact's thumb on one of the agent's replies."""
    async with (await in_store_of(caller, Conversation, id)).write() as db:
        contact_id = (await conversations.require_conversation(db, id)).contact_id
        await conversations.rate_reply(db, contact_id, body.message_id, body.rating)


@router.get("/ai/hours")
async def get_hours(caller: Reader, customer_id: UUID) -> Data[hours.Hours]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await hours.service_hours(db))


@router.put("/ai/hours")
async def set_hours(caller: Writer, body: hours.HoursChange) -> Data[hours.Hours]:
    """Say when the team answers. With no days, agents promise no time."""
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=await hours.set_service_hours(db, body))


@router.get("/messages")
async def list_messages(
    caller: Reader, where: Annotated[MessageQuery, Query()]
) -> CursorPage[MessageOut]:
    if where.conversation_id and not where.customer_id:
        actor = await in_store_of(caller, Conversation, where.conversation_id)
    else:
        actor = await in_store(caller, where.customer_id)
    async with actor.read() as db:
        if where.conversation_id:
            await conversations.require_conversation(db, where.conversation_id)
        return await CursorPage[MessageOut].fetch(db, conversations.messages(where), where)


@router.get("/messages/{id}")
async def get_message(caller: Reader, id: UUID) -> Data[MessageOut]:
    async with (await in_store_of(caller, Message, id)).read() as db:
        return Data(data=MessageOut.model_validate(await conversations.require_message(db, id)))


@router.get("/messages/{id}/media", response_class=Response)
async def get_media(caller: Reader, id: UUID) -> Response:
    """The voice note, photo or other file that came with the message."""
    return await media.file_response(await in_store_of(caller, Message, id), id)


@router.get("/contact-stages")
async def list_stages(caller: Reader, customer_id: UUID | None = None) -> Data[list[StageOut]]:
    async with (await in_store(caller, customer_id)).read() as db:
        return Data(data=[StageOut.model_validate(row) for row in await stages.list_stages(db)])


@router.post("/contact-stages", status_code=201)
async def create_stage(caller: Writer, body: StageCreate) -> Data[StageOut]:
    async with (await in_store(caller, body.customer_id)).write() as db:
        return Data(data=StageOut.model_validate(await stages.create_stage(db, body)))


@router.patch("/contact-stages/{id}")
async def update_stage(caller: Writer, id: UUID, body: StageChanges) -> Data[StageOut]:
    async with (await in_store_of(caller, Stage, id)).write() as db:
        return Data(data=StageOut.model_validate(await stages.update_stage(db, id, body)))


@router.delete("/contact-stages/{id}", status_code=204)
async def delete_stage(caller: Writer, id: UUID) -> None:
    """Remove a stage. Its contacts are left with none."""
    async with (await in_store_of(caller, Stage, id)).write() as db:
        await stages.delete_stage(db, id)
