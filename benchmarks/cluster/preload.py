"""What the fork server imports once, so that no process has to spend seconds on it again."""

import gc
import pkgutil
from importlib import import_module

import balcao.cli
from balcao.core.features import feature_modules, load_features

load_features()
feature_modules("routes")
for name in (
    *(f"balcao.cli.{module.name}" for module in pkgutil.iter_modules(balcao.cli.__path__)),
    "balcao.app",
    "balcao.assistant.dialogue",
    "balcao.providers.metered",
    "pydantic_ai.models.openai",
    "openai.resources",
    "psycopg",
    "uvicorn",
):
    import_module(name)
gc.freeze()
