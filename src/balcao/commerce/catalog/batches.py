"""Going through a large catalogue a part at a time."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Sequence
from typing import TypeVar

from balcao.commerce.schemas import MAX_BATCH

T = TypeVar("T")

#: Checking holds no lock, so it can spread each batch's dozen queries over more products.
CHECK_BATCH = 10_000


def in_batches(values: Sequence[T], size: int = MAX_BATCH) -> Iterator[Sequence[T]]:
    return (values[start : start + size] for start in range(0, len(values), size))


async def prefetched(parts: AsyncGenerator[T]) -> AsyncGenerator[T]:
    """Get the next part while the caller saves this one. Use it under `aclosing`."""

    async def fetch() -> T | None:
        return await anext(parts, None)

    coming = asyncio.create_task(fetch())
    try:
        while (part := await coming) is not None:
            coming = asyncio.create_task(fetch())
            yield part
    finally:
        coming.cancel()
        await asyncio.gather(coming, return_exceptions=True)
        await parts.aclose()
