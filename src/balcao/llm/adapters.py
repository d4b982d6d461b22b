"""Each provider's pydantic-ai model. Keys and addresses are always given, never inherited."""

import ssl

import pydantic_ai
from pydantic_ai.models import Model
from pydantic_ai.settings import ModelSettings, merge_model_settings

from balcao.core.runtime import Runtime
from balcao.llm.targets import Target

pydantic_ai.BANNER_ENABLED = False  # The banner also asks a server for the latest version.

#: One request may last this many times the limit on silence, however steadily it streams.
DEADLINE_FACTOR = 10


def open_model(runtime: Runtime, target: Target, cache_key: str = "balcao") -> Model:
    """Requests that start alike should share a `cache_key`, by which OpenAI routes them."""
    silence = runtime.settings.model_timeout_seconds
    settings = ModelSettings(
        timeout=silence,
        request_timeout=silence * DEADLINE_FACTOR,
        # Turns and jobs have retries of their own. The SDKs would also wait out each timeout.
        max_retries=0,
        # Writing to a cache costs extra, so messages are written only where a turn marks them.
        cache={"messages": False},
    )
    if target.server.provider == "anthropic":
        return _anthropic(runtime, target, settings)
    if target.server.provider == "google":
        return _google(runtime, target, settings)
    if uses_chat_completions(target):
        return _chat_completions(runtime, target, settings)
    return _openai(runtime, target, settings, cache_key)


def uses_chat_completions(target: Target) -> bool:
    """A proxy for OpenAI may serve nothing else, but its newer models refuse tools there."""
    if target.server.provider != "openai" or target.server.base_url is None:
        return target.server.provider == "openai-compatible"
    from pydantic_ai.providers.openai import OpenAIProvider

    profile = OpenAIProvider.model_profile(target.model) or {}
    return not profile.get("openai_chat_function_tools_require_reasoning_off")


def _openai(runtime: Runtime, target: Target, settings: ModelSettings, cache_key: str) -> Model:
    from pydantic_ai.models.openai import OpenAIResponsesModel, OpenAIResponsesModelSettings
    from pydantic_ai.providers.openai import OpenAIProvider

    server = target.server
    provider = OpenAIProvider(server.url, server.key, http_client=server.client(runtime))
    if server.credential_id:  # The operator's OPENAI_ORG_ID would not match a store's key.
        provider.client.organization = provider.client.project = None
    own = OpenAIResponsesModelSettings(openai_store=False, openai_prompt_cache_key=cache_key)
    return OpenAIResponsesModel(
        target.model, provider=provider, settings=merge_model_settings(settings, own)
    )


def _chat_completions(runtime: Runtime, target: Target, settings: ModelSettings) -> Model:
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    server = target.server
    provider = OpenAICompatibleProvider(
        "openai-compatible",
        base_url=server.url,
        api_key=server.key,
        http_client=server.client(runtime),
        # Otherwise a stream that was cut short would pass for a whole answer.
        profile=OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True),
    )
    return OpenAIChatModel(target.model, provider=provider, settings=settings)


def _anthropic(runtime: Runtime, target: Target, settings: ModelSettings) -> Model:
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    server = target.server
    provider = AnthropicProvider(
        api_key=server.key, base_url=server.url, http_client=server.client(runtime)
    )
    return AnthropicModel(target.model, provider=provider, settings=settings)


def _google(runtime: Runtime, target: Target, settings: ModelSettings) -> Model:
    from google.genai import Client
    from google.genai.types import HttpOptions
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    server = target.server
    # For its blocking and WebSocket clients, which go unused, the SDK would read every root
    # certificate twice, on the event loop. This context trusts none.
    unused = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    options = HttpOptions(
        base_url=server.url,
        api_version="v1beta",
        timeout=round(runtime.settings.model_timeout_seconds * 1000),
        httpx_async_client=server.client(runtime),
        client_args={"verify": unused, "trust_env": False},
        async_client_args={"ssl": unused},
    )
    client = Client(vertexai=False, api_key=server.key, http_options=options)
    provider = GoogleProvider(client=client)
    return GoogleModel(target.model, provider=provider, settings=settings)
