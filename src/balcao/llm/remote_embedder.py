"""Embeddings from a provider, with the store's key."""

import asyncio
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, Field

from balcao.core.runtime import Tenant
from balcao.llm.calls import call, note_accepted_key, note_rejected_key
from balcao.llm.cost import Tokens, clamp_tokens, estimate_tokens
from balcao.llm.embedder import Vectors, unit_length
from balcao.llm.errors import ProviderError, Waiting
from balcao.llm.targets import Target
from balcao.llm.usage import check_budget, record_usage

BATCH = 64
WINDOW_CHARACTERS = 2000

_TASK_PREFIXES = {
    "RETRIEVAL_QUERY": "task: search result | query: ",
    "RETRIEVAL_DOCUMENT": "title: none | text: ",
}

_Number = Annotated[float, Field(ge=-1e9, le=1e9)]
_Vector = Annotated[list[_Number], Field(min_length=1, max_length=8192)]


class _OpenAiItem(BaseModel):
    index: int = 0
    embedding: _Vector


class _OpenAiUsage(BaseModel):
    prompt_tokens: int = 0


class _OpenAiReply(BaseModel):
    data: list[_OpenAiItem]
    usage: _OpenAiUsage | None = None


class _GoogleItem(BaseModel):
    values: _Vector


class _GoogleReply(BaseModel):
    embeddings: list[_GoogleItem]


def _split(text: str) -> list[str]:
    if len(text) <= WINDOW_CHARACTERS:
        return [text]
    return textwrap.wrap(text, WINDOW_CHARACTERS, break_on_hyphens=False) or [""]


def _google_input(model: str, text: str, task: str) -> dict[str, Any]:
    """Gemini Embedding 2 is told its task in the text, and the earlier models in a field."""
    if model.startswith("models/gemini-embedding-2"):
        return {"content": {"parts": [{"text": _TASK_PREFIXES[task] + text}]}}
    return {"content": {"parts": [{"text": text}]}, "taskType": task}


@dataclass(frozen=True)
class RemoteEmbedder:
    tenant: Tenant
    model_id: str
    #: One model behind one or more keys, tried in order.
    targets: Sequence[Target]

    async def windows(self, texts: Sequence[str]) -> list[list[str]]:
        return await asyncio.to_thread(lambda: [_split(text) for text in texts])

    async def embed_passages(self, texts: Sequence[str]) -> Vectors:
        starts = range(0, len(texts), BATCH)
        parts = [await self._embed(texts[at : at + BATCH], "RETRIEVAL_DOCUMENT") for at in starts]
        if len({part.shape[1] for part in parts}) > 1:
            raise ProviderError("provider_bad_reply")
        return np.concatenate(parts) if parts else np.empty((0, 0), dtype=np.float32)

    async def embed_query(self, text: str) -> Vectors:
        return (await self._embed([text], "RETRIEVAL_QUERY")).ravel()

    async def _embed(self, texts: Sequence[str], task: str) -> Vectors:
        texts = [text[:WINDOW_CHARACTERS] or " " for text in texts]  # An empty text is refused.
        failures = []
        for target in self.targets:
            async with self.tenant.read() as db:
                await check_budget(db, self.tenant.runtime.settings, target)
            try:
                rows, counted = await self._request(target, texts, task)
            except ProviderError as error:
                if error.code == "provider_key_rejected":
                    await note_rejected_key(self.tenant, target.server)
                failures.append(error)
                continue
            await note_accepted_key(self.tenant, target.server)
            tokens = clamp_tokens(counted) or estimate_tokens(sum(map(len, texts)))
            await record_usage(self.tenant, "embedding", target, Tokens(tokens))
            if len(rows) != len(texts) or len(set(map(len, rows))) != 1:
                raise ProviderError("provider_bad_reply")
            return unit_length(np.array(rows, dtype=np.float32))
        if all(error.code == "provider_key_rejected" for error in failures):
            raise Waiting("embedding_key_rejected")
        raise next(error for error in failures if error.code != "provider_key_rejected")

    async def _request(
        self, target: Target, texts: Sequence[str], task: str
    ) -> tuple[list[list[float]], int]:
        runtime, server = self.tenant.runtime, target.server
        if server.provider == "google":
            model = f"models/{target.model}"
            requests = [{"model": model, **_google_input(model, text, task)} for text in texts]
            path = f"/v1beta/{model}:batchEmbedContents"
            batch = await call(runtime, server, path, _GoogleReply, {"requests": requests})
            return [item.values for item in batch.embeddings], 0
        body = {"model": target.model, "input": texts, "encoding_format": "float"}
        reply = await call(runtime, server, "/embeddings", _OpenAiReply, body)
        items = sorted(reply.data, key=lambda item: item.index)
        return [item.embedding for item in items], reply.usage.prompt_tokens if reply.usage else 0
