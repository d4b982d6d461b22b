"""The embedder of each store."""

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.core.settings import Settings
from balcao.llm.embedder import Embedder
from balcao.llm.errors import Waiting
from balcao.llm.local import LOCAL_MODEL_ID, local_embedder
from balcao.llm.models import Credential
from balcao.llm.remote_embedder import RemoteEmbedder
from balcao.llm.targets import (
    Server,
    Target,
    active_credentials,
    active_targets,
    binding_for,
    vector_space,
)


async def embedding_model_id(db: TenantDb, settings: Settings) -> str | None:
    """The model that the store's new vectors should come from; None while it has to bind one."""
    if binding := await binding_for(db, "embedding"):
        return vector_space(await db.require(Credential, binding.credential_id), binding.model)
    return LOCAL_MODEL_ID if settings.embedding == "local" else None


async def embedder_for(tenant: Tenant, model_id: str | None = None) -> Embedder:
    """The store's current embedder, or the one whose vectors carry `model_id`.

    An earlier model can be used for as long as the store has an active key for its server.
    Raises `Waiting` when there is no key.
    """
    runtime = tenant.runtime
    if model_id == LOCAL_MODEL_ID:
        return await local_embedder(runtime.settings)
    targets = []
    async with tenant.read() as db:
        current = await embedding_model_id(db, runtime.settings)
        model_id = model_id or current
        if model_id == current and (binding := await binding_for(db, "embedding")):
            targets = await active_targets(db, runtime.keys, binding)
        elif model_id and model_id != current:
            model = model_id.partition(":")[2]
            targets = [
                Target(Server.of(credential, runtime.keys), model)
                for credential in await active_credentials(db)
                if vector_space(credential, model) == model_id
            ]
    if model_id == LOCAL_MODEL_ID:
        return await local_embedder(runtime.settings)
    if not model_id or not targets:
        raise Waiting("awaiting_embedding_key")
    return RemoteEmbedder(tenant, model_id, targets)
