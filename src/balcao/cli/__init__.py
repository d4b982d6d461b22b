"""The `balcao` command.

Each public module here adds its commands to `app`. Commands import what they need when they
run, so that `--help` answers at once.
"""

import pkgutil
from importlib import import_module

from balcao.cli._base import app


def main() -> None:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    app(prog_name="balcao")
