"""What the fork server imports once, so that no process has to spend seconds on it again."""

import gc
import pkgutil
from importlib import import_module

import balcao.cli
from balcao.features import load_features, route_modules

load_features()
route_modules()
for name in (
    *(f"balcao.cli.{module.name}" for module in pkgutil.iter_modules(balcao.cli.__path__)),
    "balcao.app",
    "balcao.assistant.engine.dialogue",
    "balcao.llm.metered",
    "pydantic_ai.models.openai",
    "openai.resources",
    "psycopg",
    "uvicorn",
):
    import_module(name)
gc.freeze()
