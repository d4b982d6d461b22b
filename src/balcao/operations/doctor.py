"""Checks of an installation, each with what to do when it fails."""

import asyncio
import shutil
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from obstore.exceptions import BaseError
from sqlalchemy import func, select, text

from balcao.accounts.models import Store
from balcao.core.errors import StartupError
from balcao.core.files import Files
from balcao.core.i18n import use_language
from balcao.core.jobs.queue import records
from balcao.core.models import now
from balcao.core.runtime import Runtime
from balcao.llm.local import load_local_embedder, model_folder
from balcao.llm.models import Binding, Credential
from balcao.llm.reranker import is_wanted, reranker_folder
from balcao.llm.targets import Server, Target, installation_target
from balcao.text.documents.reading import ocr_available

GIB = 1024**3
LATE = timedelta(minutes=5)
STORAGE_SECONDS = 20


class Finding(NamedTuple):
    level: Literal["ok", "warning", "problem"]
    text: str


async def _database(runtime: Runtime) -> Finding:
    async with runtime.database.read_all() as db:
        stores = await db.scalar(select(func.count(Store.id)))
        if db.is_sqlite and (verdict := await db.scalar(text("PRAGMA quick_check(1)"))) != "ok":
            return Finding("problem", f"The file is damaged ({verdict}). Restore a backup.")
    kind = f"SQLite in {runtime.database.url.database}" if db.is_sqlite else "PostgreSQL"
    return Finding("ok", f"{kind}, up to date, with the right secret key. Stores: {stores}.")


async def _disk(runtime: Runtime) -> Finding:
    free = shutil.disk_usage(runtime.settings.data_dir).free
    said = f"{free / GIB:.1f} GiB free in {runtime.settings.data_dir}."
    return Finding("ok", said) if free >= GIB else Finding("warning", f"{said} Make room.")


async def _storage(runtime: Runtime) -> Finding:
    files = Files(runtime.storage, uuid.uuid4())
    try:
        async with asyncio.timeout(STORAGE_SECONDS):
            await files.put("check", b"check")
            await files.get("check")
            await files.delete("check")
    except (BaseError, OSError) as error:
        cause = str(error).partition("\n")[0] or "no answer"
        return Finding("problem", f"{cause}. Check BALCAO_STORAGE_URL and the AWS_* variables.")
    return Finding("ok", "A file was written, read and deleted.")


async def _jobs(runtime: Runtime) -> Finding:
    late = records(on_sqlite=runtime.database.is_sqlite).c.due_at < now() - LATE
    async with runtime.database.read_all() as db:
        count = await db.scalar(select(func.count()).where(late))
    if count:
        advice = "Is `balcao serve` or `balcao worker` running?"
        return Finding("warning", f"Jobs over five minutes late: {count}. {advice}")
    return Finding("ok", "None is late.")


async def _language_model(runtime: Runtime) -> Finding:
    name, target = runtime.settings.model, installation_target(runtime.settings)
    if target is None:
        return Finding("ok", f"{name}. Set BALCAO_MODEL, or bind a store's key, to use one.")
    from balcao.llm.adapters import open_model
    from balcao.llm.trial_call import try_model

    with use_language("en"):
        remark = await try_model(runtime, target, open_model(runtime, target))
    return Finding(remark.level, f"{name}. {remark.text}")


async def _stores_models(runtime: Runtime) -> Finding:
    """It sends nothing, since the keys are the stores' own."""
    async with runtime.database.read_all() as db:
        chosen = select(Credential.provider, Binding.model).distinct()
        rows = (await db.execute(chosen.where(Credential.id == Binding.credential_id))).all()
    if not rows:
        return Finding("ok", "No store has chosen its own.")
    from balcao.llm.trial_call import retirement

    with use_language("en"):
        notices = [
            f"{provider}:{model}. {remark.text}"
            for provider, model in rows
            if (remark := retirement(runtime, Target(Server(provider, None, "unused"), model)))
        ]
    return Finding("warning", " ".join(notices)) if notices else Finding("ok", "None is retired.")


async def _search_model(runtime: Runtime) -> Finding:
    if runtime.settings.embedding == "byok":
        return Finding("ok", "Each store binds its own.")
    if not model_folder(runtime.settings).exists():
        return Finding("warning", "Not downloaded yet. `balcao serve` does that as it starts.")
    await load_local_embedder(runtime.settings)
    return Finding("ok", "The local model loads.")


async def _reranker(runtime: Runtime) -> Finding:
    if not is_wanted(runtime.settings):
        return Finding("ok", "Off.")
    if not reranker_folder(runtime.settings).exists():
        return Finding("warning", "Not downloaded yet. `balcao serve` does that in the background.")
    return Finding("ok", "It is installed.")


async def _scans(runtime: Runtime) -> Finding:
    if ocr_available():
        return Finding("ok", "Local OCR is installed.")
    return Finding("ok", "Read by a store's vision model. The `ocr` extra reads them locally.")


async def _address(runtime: Runtime) -> Finding:
    url = runtime.settings.public_url
    parts = urlsplit(url)
    if parts.scheme == "https" or parts.hostname in ("127.0.0.1", "localhost", "::1"):
        return Finding("ok", url)
    return Finding("warning", f"{url} sends passwords and tokens in the clear. Serve it over TLS.")


CHECKS: dict[str, Callable[[Runtime], Awaitable[Finding]]] = {
    "Database": _database,
    "Disk": _disk,
    "File storage": _storage,
    "Jobs": _jobs,
    "Language model": _language_model,
    "Stores' models": _stores_models,
    "Search model": _search_model,
    "Reranker": _reranker,
    "Scans": _scans,
    "Public address": _address,
}


async def examine(runtime: Runtime) -> AsyncIterator[tuple[str, Finding]]:
    for name, check in CHECKS.items():
        try:
            yield name, await check(runtime)
        except StartupError as error:
            yield name, Finding("problem", str(error))
