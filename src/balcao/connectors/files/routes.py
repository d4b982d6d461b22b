"""Files in and out, under `/api/v1/admin/store`."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import Form, Query, Response, UploadFile

from balcao.accounts.auth import Manager
from balcao.connectors.files import service
from balcao.connectors.files.change_files import change_file, patched_export
from balcao.connectors.files.layouts import Platform
from balcao.connectors.files.schemas import ImportReport
from balcao.connectors.files.writing import Download
from balcao.core.api_shapes import Name
from balcao.core.errors import Forbidden
from balcao.core.i18n import _
from balcao.core.routing import MIB, venddor_router
from balcao.text.documents import MAX_BYTES

router = venddor_router("/store", tag="Imports")

_MAPPING = "JSON with the sheet's `kind`, `columns` and `words`. It is kept for the next file."
_DRY_RUN = "Report what would change, and save nothing."


@router.post("/imports", max_body_size=MAX_BYTES + MIB)
async def import_file(
    actor: Manager,
    file: UploadFile,
    new_store: Annotated[
        Name | None, Form(description="Import into a new store of this name.")
    ] = None,
    mapping: Annotated[str | None, Form(description=_MAPPING)] = None,
    dry_run: Annotated[bool, Form(description=_DRY_RUN)] = False,
    dry_run_in_query: Annotated[bool, Query(alias="dry_run", description=_DRY_RUN)] = False,
) -> ImportReport:
    """Load a product or order export. An unclear file answers 400, and a demo store 409."""
    if new_store and not actor.whole_account:
        raise Forbidden(_("This needs an account owner's token that is not pinned to a store."))
    choices = service.parse_mapping(mapping)
    export = await service.open_export(actor, await file.read(), file.filename or "", choices)
    if dry_run or dry_run_in_query:
        return await service.preview_export(actor, export, in_new_store=bool(new_store))
    target = await service.add_store(actor, new_store) if new_store else actor
    return await service.import_export(target, export)


_Reverse = Annotated[bool, Query(description="Give the file that reverses the change.")]
_A_FILE: dict[int | str, dict[str, Any]] = {
    200: {"description": "A CSV file or a workbook", "content": {"application/octet-stream": {}}}
}


@router.get("/change-files/{id}", response_class=Response, responses=_A_FILE)
async def download_change(
    actor: Manager, id: UUID, platform: Platform, reverse: _Reverse = False
) -> Response:
    """An applied change, as a file that the platform imports."""
    return attachment(await change_file(actor, id, platform, reverse=reverse), id, reverse)


@router.post(
    "/change-files/{id}", response_class=Response, responses=_A_FILE, max_body_size=MAX_BYTES + MIB
)
async def patch_export(
    actor: Manager, id: UUID, file: UploadFile, reverse: _Reverse = False
) -> Response:
    """An applied change, written into the rows of a fresh product export. It is not imported."""
    export = await service.open_export(actor, await file.read(), file.filename or "")
    return attachment(await patched_export(actor, id, export, reverse=reverse), id, reverse)


def attachment(file: Download, id: UUID, reverse: bool) -> Response:
    ending = f"{id.hex[:8]}.{file.extension}"
    name = _("undo-{ending}", ending=ending) if reverse else _("change-{ending}", ending=ending)
    # The type is given whole, since the text of a CSV is not always UTF-8.
    headers = {
        "Content-Type": file.media_type,
        "Content-Disposition": f'attachment; filename="{name}"',
    }
    return Response(file.content, headers=headers)
