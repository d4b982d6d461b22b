"""The second stage of search, which a search does without whenever it would have to wait."""

import asyncio
import logging
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from balcao.core.runtime import Runtime
from balcao.core.settings import Settings
from balcao.llm.cross_encoder import CrossEncoder
from balcao.llm.errors import ProviderError
from balcao.llm.local import local_embedder, run_setup

HUB_NAME = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
#: The most tokens that are read for one search, which bounds the time that it adds.
TOKENS_A_SEARCH = 1600
THREADS = min(2, os.cpu_count() or 1)
#: One search is served while another waits. A third shows that the process is under load.
_MAX_SEARCHES = 2
#: After that, the cores are left to requests for this long.
_REST_SECONDS = 2.0

log = logging.getLogger(__name__)


def is_wanted(settings: Settings) -> bool:
    """It needs the local embedding model's tokenizer, since the two share a vocabulary."""
    return settings.reranker == "local" and settings.embedding == "local"


def reranker_folder(settings: Settings) -> Path:
    return settings.cache_dir / "models" / f"{HUB_NAME.partition('/')[2]}-int8"


def install_reranker(settings: Settings) -> None:
    """Download the model unless it is there. It blocks, and a failure is only logged."""
    folder = reranker_folder(settings)
    if not folder.exists() and (cause := run_setup("reranker_setup", HUB_NAME, folder)):
        log.warning("Cannot install %s, so search goes on without it: %s", HUB_NAME, cause)


def install_in_background(settings: Settings) -> None:
    """Neither the start nor the end of the process waits for it."""
    threading.Thread(target=install_reranker, args=[settings], daemon=True).start()


class Reranker:
    def __init__(self, runtime: Runtime) -> None:
        self._settings = runtime.settings
        self._model: CrossEncoder | None = None
        self._is_broken = False
        self._threads = ThreadPoolExecutor(THREADS, "rerank")
        runtime.closing.callback(self._threads.shutdown, cancel_futures=True)
        self._turn = asyncio.Lock()
        self._searches = 0
        self._rests_until = 0.0

    async def judge(self, query: str, passages: Sequence[str]) -> list[float]:
        """A logit for each of the first passages. For none if it is off, absent or under load."""
        if not is_wanted(self._settings) or self._is_broken:
            return []
        if self._searches >= _MAX_SEARCHES:
            self._rests_until = time.monotonic() + _REST_SECONDS
        if time.monotonic() < self._rests_until:
            return []
        self._searches += 1
        try:
            async with self._turn:
                self._model = self._model or await self._load()
                return await self._logits(self._model, query, passages) if self._model else []
        finally:
            self._searches -= 1

    async def _logits(
        self, model: CrossEncoder, query: str, passages: Sequence[str]
    ) -> list[float]:
        run = asyncio.get_running_loop().run_in_executor
        pairs = await run(self._threads, model.pairs, query, passages, TOKENS_A_SEARCH)
        return await asyncio.gather(*(run(self._threads, model.logit, pair) for pair in pairs))

    async def _load(self) -> CrossEncoder | None:
        folder = reranker_folder(self._settings)
        if not folder.exists():
            return None
        try:
            embedder = await local_embedder(self._settings)
            return await asyncio.to_thread(CrossEncoder, folder, embedder.token_ids, THREADS)
        except (ProviderError, OSError, RuntimeError, ValueError):
            self._is_broken = True
            log.warning("Cannot load the reranking model. Delete %s to download it again.", folder)
            return None
