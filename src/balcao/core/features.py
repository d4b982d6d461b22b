"""Finds the parts of each feature by their file names, and loads slow libraries when needed."""

import asyncio
from importlib import import_module
from pathlib import Path
from types import ModuleType

_ROOT = Path(__file__).parents[1]
_imported: set[str] = set()


def feature_modules(name: str) -> list[ModuleType]:
    """Import `balcao.<feature>.<name>` from every feature that has it."""
    paths = [*_ROOT.glob(f"*/{name}.py"), *_ROOT.glob(f"*/{name}/__init__.py")]
    features = sorted(path.relative_to(_ROOT).parts[0] for path in paths)
    return [import_module(f"balcao.{feature}.{name}") for feature in features]


def load_features() -> None:
    """Register every table, job and signal receiver."""
    for name in ("models", "jobs", "hooks"):
        feature_modules(name)


async def import_off_the_loop(*names: str) -> None:
    for name in names:
        if name not in _imported:
            await asyncio.to_thread(import_module, name)
            _imported.add(name)
