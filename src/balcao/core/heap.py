"""Gives freed memory back to the system.

glibc returns only the end of its heap. Turns of every length leave holes in the rest, and a busy
server's memory would creep upwards while what it holds stays the same.
"""

import asyncio
import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

TRIM_SECONDS = 20


async def keep_trimming() -> None:
    if platform.libc_ver()[0] == "glibc":
        trim = ctypes.CDLL(None).malloc_trim
        while True:
            await asyncio.sleep(TRIM_SECONDS)
            await asyncio.to_thread(trim, ctypes.c_size_t(0))


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For imports. What they make is never garbage, so the collector need not walk through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
