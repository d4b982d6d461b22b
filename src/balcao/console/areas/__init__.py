"""The console's areas, found by folder.

Every module of an area may have a `router`. Its `templates` and `static` folders are reached as
`<area>/<file>`, and its `__init__` may put it in the navigation with an `AREA`.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from fastapi import APIRouter


@dataclass(frozen=True)
class Area:
    path: str
    #: Called for each page, so that it is translated then.
    label: Callable[[], str]
    icon: str
    position: int
    #: Whether `<path>/waiting` gives a count to show beside the label.
    counts: bool = False


def area_folders() -> list[Path]:
    return sorted(path.parent for path in Path(__file__).parent.glob("*/__init__.py"))


@cache
def navigation() -> list[Area]:
    packages = [import_module(f"{__name__}.{folder.name}") for folder in area_folders()]
    areas = [package.AREA for package in packages if hasattr(package, "AREA")]
    return sorted(areas, key=lambda area: area.position)


def area_routers() -> list[APIRouter]:
    modules = [import_module(info.name) for info in pkgutil.walk_packages(__path__, f"{__name__}.")]
    return [module.router for module in modules if hasattr(module, "router")]
