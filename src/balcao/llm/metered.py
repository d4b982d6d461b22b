"""A pydantic-ai model whose every request is checked against the budget and recorded."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import anyio
from pydantic_ai import RunContext
from pydantic_ai.exceptions import ModelAuthenticationError
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from balcao.core.runtime import Tenant
from balcao.llm.adapters import open_model, uses_chat_completions
from balcao.llm.calls import note_accepted_key, note_rejected_key
from balcao.llm.cost import Tokens, clamp_tokens
from balcao.llm.errors import ProviderError
from balcao.llm.estimates import estimate_usage, was_cut
from balcao.llm.failures import is_forbidden
from balcao.llm.models import Use
from balcao.llm.targets import Target
from balcao.llm.usage import UsageTotals, check_budget, record_usage


class _Metered(WrapperModel):
    def __init__(self, tenant: Tenant, use: Use, target: Target, total: UsageTotals) -> None:
        super().__init__(open_model(tenant.runtime, target, f"{use}:{tenant.store_id}"))
        self._tenant, self._use, self._target, self._total = tenant, use, target, total
        #: Whether the budget was checked for the next request already.
        self.is_cleared = False

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        async with self._permitted():
            response = await super().request(messages, model_settings, model_request_parameters)
        await self._record(messages, model_request_parameters, response)
        self._refuse_if_cut(messages, model_request_parameters, response)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        opening = super().request_stream(
            messages, model_settings, model_request_parameters, run_context
        )
        async with self._permitted(), opening as stream:
            try:
                yield stream
            finally:
                await self._record(messages, model_request_parameters, stream.get())
        # pydantic-ai only marks a stream that stopped short, and would pass its text on as whole.
        if stream.state == "incomplete" and stream.finish_reason is None:
            raise ProviderError("provider_stream_broken")
        self._refuse_if_cut(messages, model_request_parameters, stream.get())

    def _refuse_if_cut(
        self, messages: list[ModelMessage], parameters: ModelRequestParameters, reply: ModelResponse
    ) -> None:
        """An answer that was written without the instructions must not be used."""
        counted = clamp_tokens(reply.usage.input_tokens)
        if uses_chat_completions(self._target) and was_cut(messages, parameters, counted):
            raise ProviderError("context_too_small")

    @asynccontextmanager
    async def _permitted(self) -> AsyncGenerator[None]:
        if not self.is_cleared:
            async with self._tenant.read() as db:
                await check_budget(db, self._tenant.runtime.settings, self._target)
        self.is_cleared = False
        try:
            yield
        except ModelAuthenticationError as error:
            if not is_forbidden(error):
                await note_rejected_key(self._tenant, self._target.server)
            raise
        await note_accepted_key(self._tenant, self._target.server)

    async def _record(
        self, messages: list[ModelMessage], parameters: ModelRequestParameters, reply: ModelResponse
    ) -> None:
        usage, total = reply.usage, self._total
        estimate = partial(estimate_usage, messages, parameters, reply)
        tokens = Tokens(
            clamp_tokens(usage.input_tokens) or estimate().input,
            clamp_tokens(usage.output_tokens) or estimate().output,
            clamp_tokens(usage.cache_read_tokens),
            clamp_tokens(usage.cache_write_tokens),
        )
        total.provider, total.name = self._target.server.provider, self._target.model
        total.measured &= usage.input_tokens > 0
        total.input_tokens += tokens.input
        total.output_tokens += tokens.output
        with anyio.CancelScope(shield=True):  # A cancelled request was still paid for.
            micros = await record_usage(self._tenant, self._use, self._target, tokens)
        if micros is not None:
            total.cost_micros = (total.cost_micros or 0) + micros


def metered_model(
    tenant: Tenant, use: Use, targets: Sequence[Target], total: UsageTotals, *, is_cleared: bool
) -> Model:
    first, *fallbacks = (_Metered(tenant, use, target, total) for target in targets)
    first.is_cleared = is_cleared
    return FallbackModel(first, *fallbacks) if fallbacks else first
