"""The `balcao` command.

Each public module here adds its commands to `app`. Commands import what they need when they
run, so that `--help` answers at once.
"""

import io
import pkgutil
import sys
from importlib import import_module

from balcao.cli._base import app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows, or an old locale, is not.
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            import_module(f"{__name__}.{module.name}")
    app(prog_name="balcao")
