"""The workbook behind a table in the chat."""

from typing import Annotated

from fastapi import Query, Response

from balcao.accounts.permissions import Permission
from balcao.assistant.merchant.downloads import DownloadQuery, download
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn

router = console_router("/download", Permission.USE_CHAT, Permission.MANAGE_SETTINGS)


@router.get("")
async def download_rows(visit: SignedIn, query: Annotated[DownloadQuery, Query()]) -> Response:
    return await download(visit.actor, query)
