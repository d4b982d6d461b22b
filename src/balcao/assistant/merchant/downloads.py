"""All the rows of a table in the chat, as a workbook."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, aclosing
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, Any, Literal

from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from balcao.accounts.access import Actor
from balcao.assistant.engine.tools import Tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store import offers, orders, products, sales
from balcao.assistant.merchant.tools.store.listing import Listed
from balcao.commerce.reports.wording import time_text
from balcao.core.api_shapes import Instant
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.workbooks import XLSX, Workbook

Report = Literal["sales_report", "find_orders", "find_products", "find_offers"]
_Lister = Callable[[TenantDb, MerchantContext, Any], Awaitable[Listed[Any]]]

_REPORTS: dict[Report, tuple[Tool[MerchantContext], _Lister]] = {
    "sales_report": (sales.sales_report, sales.listed_sales),
    "find_orders": (orders.find_orders, orders.listed_orders),
    "find_products": (products.find_products, products.listed_products),
    "find_offers": (offers.find_offers, offers.listed_offers),
}
_OBJECT = TypeAdapter(dict[str, JsonValue])
_CHUNK_BYTES = 256 * 1024


class DownloadQuery(BaseModel):
    report: Report = Field(description="The tool whose rows to give.")
    arguments: str = Field(default="{}", max_length=20_000, description="The tool's, as JSON.")
    at: Instant | None = Field(default=None, description="Named periods count from this time.")


async def download(actor: Actor, query: DownloadQuery) -> StreamingResponse:
    """The rows pass through a temporary file, so a slow client holds no transaction open."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        await write_report(actor, query, file)
        on_failure.pop_all()
    name = f"balcao-{now().astimezone(actor.store.zone):%Y-%m-%d-%H%M}.xlsx"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(_chunks(file), media_type=XLSX, headers=headers)


async def write_report(actor: Actor, query: DownloadQuery, file: IO[bytes]) -> None:
    tool, lister = _REPORTS[query.report]
    context = replace(MerchantContext.of(actor), started_at=min(query.at or now(), now()))
    async with actor.read() as db:
        listed = await lister(db, context, _arguments(tool, query.arguments))
        with Workbook(file, [(each.label, each.unit) for each in listed.columns]) as book:

            def add(rows: list[Any]) -> None:
                book.add_rows([[column.of(row) for column in listed.columns] for row in rows])

            async with aclosing(listed.rows.batches()) as batches:
                async for batch in batches:
                    await asyncio.to_thread(add, batch)
            made = _("Downloaded on {when}.", when=time_text(now(), actor.store.zone))
            await asyncio.to_thread(
                book.finish, [actor.store.name, listed.title, made, listed.notice]
            )


def _arguments(tool: Tool[MerchantContext], text: str) -> BaseModel:
    try:
        arguments = _OBJECT.validate_json(text)
    except ValidationError as error:
        raise Invalid(_("The arguments are not a JSON object.")) from error
    return tool.check(arguments)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
