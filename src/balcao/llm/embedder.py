"""What search needs from an embedding model."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    """Vectors have length 1. Call it outside any transaction; failures are `ProviderError`s."""

    @property
    def model_id(self) -> str:
        """Names the vector space: only vectors with the same id can be compared."""

    async def windows(self, texts: Sequence[str]) -> list[list[str]]:
        """Each text as one or more pieces that the model reads to their end."""

    async def embed_passages(self, texts: Sequence[str]) -> Vectors:
        """One row for each text, in order."""

    async def embed_query(self, text: str) -> Vectors:
        """One vector. It does not wait for passages that are being embedded."""


def unit_length(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


def quantize(vectors: Vectors) -> NDArray[np.int8]:
    """One byte for each dimension. Only a vector's direction is kept."""
    peak = np.abs(vectors).max(axis=-1, keepdims=True)
    scaled: Vectors = vectors * (127 / np.maximum(peak, 1e-12))
    return np.rint(scaled).astype(np.int8)
