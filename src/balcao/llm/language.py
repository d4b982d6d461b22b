"""The language model of each store and use. Importing this does not import pydantic-ai."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from uuid import UUID

from balcao.core.db import TenantDb
from balcao.core.runtime import Runtime, Tenant
from balcao.core.slow_imports import import_off_the_loop
from balcao.llm.cost import PRICE_LIST
from balcao.llm.errors import ProviderError
from balcao.llm.models import Use
from balcao.llm.targets import (
    Server,
    Target,
    active_credentials,
    active_targets,
    binding_for,
    installation_target,
)
from balcao.llm.usage import UsageTotals, check_budget

if TYPE_CHECKING:
    from pydantic_ai.messages import UserContent
    from pydantic_ai.models import Model


@dataclass(frozen=True)
class ModelChoice:
    """A model that an agent names for itself. With no credential, one of the store's is used."""

    provider: str
    model: str
    credential_id: UUID | None = None


class Builtin:
    """Marks the mode that answers with no language model."""

    provider = name = "builtin"


@dataclass
class ChatModel(UsageTotals):
    """A model for one turn or task, with what that has used so far.

    Every request through `model` checks the budget first and is recorded afterwards, even when
    it breaks off, so none may be made inside a write transaction.
    """

    model: Model = field(init=False, repr=False, compare=False)
    #: Whether its prompts should say where a provider's cache may end.
    marks_cache: bool = False

    @contextmanager
    def errors(self) -> Iterator[None]:
        """Turn the model's failures inside the block into `ProviderError`s."""
        from balcao.llm.failures import as_provider_error

        try:
            yield
        except Exception as error:
            if known := as_provider_error(error):
                raise known from error
            raise

    async def complete(self, instructions: str, prompt: str | Sequence[UserContent]) -> str:
        """One whole answer, with no tools."""
        from pydantic_ai.direct import model_request
        from pydantic_ai.messages import ModelRequest, UserPromptPart

        request = ModelRequest([UserPromptPart(prompt)], instructions=instructions)
        with self.errors():
            response = await model_request(self.model, [request])
        if response.finish_reason == "content_filter":
            raise ProviderError("provider_refused")
        if response.finish_reason == "length":
            raise ProviderError("context_too_long")
        return response.text or ""


async def targets_for(
    db: TenantDb, runtime: Runtime, use: Use, choice: ModelChoice | None = None
) -> list[Target]:
    """The models to try in order, or none for `builtin`. Raises if nothing can serve."""
    if choice:
        return [await _chosen(db, runtime, choice)]
    if binding := await binding_for(db, use):
        if targets := await active_targets(db, runtime.keys, binding):
            return targets
        raise ProviderError("provider_not_enabled")
    if runtime.settings.model == "none":
        raise ProviderError("no_provider")
    target = installation_target(runtime.settings)
    return [target] if target else []


async def _chosen(db: TenantDb, runtime: Runtime, choice: ModelChoice) -> Target:
    for credential in await active_credentials(db):
        if credential.provider == choice.provider and choice.credential_id in (None, credential.id):
            return Target(Server.of(credential, runtime.keys), choice.model)
    # The operator's key pays only for the model that the operator chose.
    same = runtime.settings.model == f"{choice.provider}:{choice.model}"
    if same and not choice.credential_id and (target := installation_target(runtime.settings)):
        return target
    raise ProviderError("provider_not_enabled")


async def chat_model(
    tenant: Tenant, use: Use = "chat", choice: ModelChoice | None = None
) -> ChatModel | Builtin:
    """The agent's choice, else the store's binding, else the installation's model.

    Raises a `ProviderError` when there is none, or when the budget is used up.
    """
    async with tenant.read() as db:
        targets = await affordable_targets(db, tenant.runtime, use, choice)
    return await open_chat_model(tenant, use, targets, is_cleared=True)


async def affordable_targets(
    db: TenantDb, runtime: Runtime, use: Use, choice: ModelChoice | None = None
) -> list[Target]:
    """The first half of `chat_model`, for a caller that is already reading the database."""
    if targets := await targets_for(db, runtime, use, choice):
        await check_budget(db, runtime.settings, targets[0])
    return targets


async def open_chat_model(
    tenant: Tenant, use: Use, targets: Sequence[Target], *, is_cleared: bool = False
) -> ChatModel | Builtin:
    """The second half of `chat_model`, which needs no transaction.

    With `is_cleared`, the check that `affordable_targets` has just made serves the first request.
    """
    if not targets:
        return Builtin()
    await load_libraries(targets)
    from balcao.llm.adapters import uses_chat_completions
    from balcao.llm.metered import metered_model

    chat = ChatModel(targets[0].server.provider, targets[0].model)
    chat.marks_cache = not uses_chat_completions(targets[0])
    chat.model = metered_model(tenant, use, targets, chat, is_cleared=is_cleared)
    return chat


async def load_libraries(targets: Sequence[Target]) -> None:
    """Import pydantic-ai and the SDKs off the event loop, as that takes seconds."""
    sdks = [f"pydantic_ai.models.{t.server.provider.removesuffix('-compatible')}" for t in targets]
    await import_off_the_loop("balcao.llm.metered", PRICE_LIST, *sdks)
