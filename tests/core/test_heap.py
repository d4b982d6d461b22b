import asyncio
import platform

import psutil
import pytest

from balcao.core import heap
from tests.support.programs import eventually

MIB = 2**20


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators need no help")
async def test_holes_in_the_heap_go_back_to_the_system(monkeypatch):
    monkeypatch.setattr(heap, "TRIM_SECONDS", 0.01)
    process = psutil.Process()
    blocks = [b"x" * (MIB // 16) for _ in range(16 * 200)]
    full = process.memory_info().rss
    blocks = blocks[15::16]

    async def shrunk():
        return process.memory_info().rss < full - 100 * MIB

    trimming = asyncio.create_task(heap.keep_trimming())
    await eventually(shrunk)
    trimming.cancel()
