"""Trying the language model that a store's key serves. The store pays for the one request."""

from uuid import UUID

from balcao.core.runtime import Tenant
from balcao.llm.language import ChatModel, open_chat_model
from balcao.llm.models import Binding, Credential
from balcao.llm.suggested import SUGGESTED
from balcao.llm.targets import Server, Target, binding_for


async def try_key(tenant: Tenant, credential_id: UUID) -> str | None:
    """What a real tool call showed, or None when it is not known which model to call."""
    async with tenant.read() as db:
        credential = await db.require(Credential, credential_id)
        name = _model_of(credential, await binding_for(db, "chat"))
    if name is None:
        return None
    target = Target(Server.of(credential, tenant.runtime.keys), name)
    chat = await open_chat_model(tenant, "chat", [target])
    assert isinstance(chat, ChatModel)
    from balcao.llm.trial_call import try_model  # Imports pydantic-ai.

    return f"{name}: {(await try_model(tenant.runtime, target, chat.model)).text}"


def _model_of(credential: Credential, chat: Binding | None) -> str | None:
    """The one that it serves in the chat, or else the one that the merchant is likely to choose."""
    if chat and chat.credential_id == credential.id:
        return chat.model
    if chat and chat.fallback_credential_id == credential.id:
        return chat.fallback_model
    suggested = SUGGESTED.get(credential.provider)
    return suggested if suggested in credential.models else None
