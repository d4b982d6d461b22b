"""What the benchmarks of the knowledge base share."""

import asyncio

from sqlalchemy import select

from balcao.knowledge.models import Source


async def indexed(runtime, *conditions, pause=0.2):
    """Wait until no source, of those that meet the conditions, is queued or indexing."""
    busy = select(Source.id).where(Source.status.in_(("queued", "indexing")), *conditions).limit(1)
    while True:
        async with runtime.database.read_all() as db:
            if await db.scalar(busy) is None:
                return
        await asyncio.sleep(pause)
