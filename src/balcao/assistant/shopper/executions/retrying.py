"""Trying a shopper's turn again when the provider's failure may pass."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable

from balcao.assistant.engine.reply import Emit, Outcome
from balcao.llm.errors import ProviderError

#: The seconds before each further try, unless the provider asks for more.
WAITS = (1.0, 3.0, 8.0)
#: No try starts later than this after the first. By then the shopper is better served by a person.
PATIENCE_SECONDS = 30.0


async def with_retries(attempt: Callable[[], Awaitable[Outcome]], emit: Emit) -> Outcome:
    deadline = time.monotonic() + PATIENCE_SECONDS
    outcome = await attempt()
    for wait in WAITS:
        error = outcome.error
        if not (isinstance(error, ProviderError) and error.transient):
            break
        # Turns that failed together must not all come back together.
        wait = max(wait, int(error.headers.get("Retry-After", 0))) * random.uniform(1, 1.5)
        if time.monotonic() + wait > deadline:
            break
        emit("restart", {})
        await asyncio.sleep(wait)
        outcome = await attempt()
    return outcome
