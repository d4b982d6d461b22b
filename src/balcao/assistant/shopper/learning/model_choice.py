from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.core.runtime import Tenant
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ChatModel, chat_model
from balcao.llm.models import Use


async def model_for(tenant: Tenant, use: Use, config: AgentConfig) -> ChatModel | Builtin:
    """The store's model for this work or, when the store has none, the agent's own."""
    try:
        model = await chat_model(tenant, use)
    except ProviderError as error:
        if error.code != "no_provider":
            raise
        model = Builtin()
    if isinstance(model, Builtin) and config.model_choice:
        return await chat_model(tenant, use, config.model_choice)
    return model
