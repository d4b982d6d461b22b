from pathlib import PurePath

from fastapi import APIRouter, Response

from balcao.console.assets import MEDIA_TYPES, assets, assets_version
from balcao.core.errors import NotFound
from balcao.core.i18n import _

router = APIRouter(include_in_schema=False)


@router.get("/static/{version}/{name:path}")
async def get_asset(version: str, name: str) -> Response:
    if name not in assets():
        raise NotFound(_("Not found."))
    # During an upgrade, a replica may be asked for another's version.
    caching = "public, max-age=31536000, immutable" if version == assets_version() else "no-store"
    kind = MEDIA_TYPES[PurePath(name).suffix]
    return Response(assets()[name], media_type=kind, headers={"Cache-Control": caching})
