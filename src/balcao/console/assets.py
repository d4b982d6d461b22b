"""Styles, scripts and icons, under an address that changes whenever any of them does."""

import hashlib
from functools import cache
from pathlib import Path

from balcao.console.areas import area_folders

MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def assets() -> dict[str, bytes]:
    folders = {"": Path(__file__).parent} | {f"{area.name}/": area for area in area_folders()}
    return {
        prefix + path.name: path.read_bytes()
        for prefix, folder in folders.items()
        for path in sorted(folder.glob("static/*"))
        if path.suffix in MEDIA_TYPES
    }


@cache
def assets_version() -> str:
    return hashlib.sha256(b"".join(assets().values())).hexdigest()[:12]


def asset_url(name: str) -> str:
    return f"/static/{assets_version()}/{name}"
