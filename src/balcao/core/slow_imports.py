"""Loads slow libraries when they are first needed, without stalling the event loop."""

import asyncio
from importlib import import_module

_imported: set[str] = set()


async def import_off_the_loop(*names: str) -> None:
    for name in names:
        if name not in _imported:
            await asyncio.to_thread(import_module, name)
            _imported.add(name)
