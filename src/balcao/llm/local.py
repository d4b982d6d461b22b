"""The embedding model that runs in this process, on CTranslate2."""

import asyncio
import logging
import math
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from balcao.core.errors import StartupError
from balcao.core.pacing import give_way, paced
from balcao.core.settings import Settings
from balcao.llm.embedder import Vectors, unit_length
from balcao.llm.errors import ProviderError

HUB_NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LOCAL_MODEL_ID = "local:paraphrase-multilingual-MiniLM-L12-v2"
DIMENSION = 384
#: The model was trained on 128 tokens, two of which mark the ends.
MAX_TOKENS = 128
WINDOW_TOKENS = 110
#: About 500 tokens, whose activations stay in a core's own cache. Larger batches are slower.
BATCH_CHARACTERS = 2200
TEXTS_PER_SPLIT = 256
BULK_THREADS = min(4, os.cpu_count() or 1)

log = logging.getLogger(__name__)


class LocalEmbedder:
    """Queries have a thread to themselves. Bulk callers take turns, one small batch at a time."""

    model_id = LOCAL_MODEL_ID

    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer, Truncation

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._truncation = Truncation(MAX_TOKENS)
        self._encoder = ctranslate2.Encoder(
            str(folder), intra_threads=1, inter_threads=BULK_THREADS + 1
        )
        self._queries = ThreadPoolExecutor(1, "embed-query")
        self._bulk = ThreadPoolExecutor(BULK_THREADS, "embed-bulk")

    async def windows(self, texts: Sequence[str]) -> list[list[str]]:
        found: list[list[str]] = []
        for start in range(0, len(texts), TEXTS_PER_SPLIT):
            some = texts[start : start + TEXTS_PER_SPLIT]
            found += await asyncio.to_thread(list, map(self._split, paced(some)))
        return found

    async def embed_passages(self, texts: Sequence[str]) -> Vectors:
        vectors = np.empty((len(texts), DIMENSION), dtype=np.float32)
        batches = _batches(texts)

        async def drain() -> None:
            for rows in batches:
                await give_way()
                work = self._bulk.submit(self._embed, [texts[row] for row in rows])
                vectors[rows] = await asyncio.wrap_future(work)

        await asyncio.gather(*(drain() for _ in range(BULK_THREADS)))
        return vectors

    async def embed_query(self, text: str) -> Vectors:
        return (await asyncio.wrap_future(self._queries.submit(self._embed, [text]))).ravel()

    def _embed(self, texts: list[str]) -> Vectors:
        tokens = [
            self._tokenizer.encode(text, padding=None, truncation=self._truncation).ids
            for text in texts
        ]
        states = np.asarray(self._encoder.forward_batch(tokens).last_hidden_state)
        means = [state[: len(ids)].mean(axis=0) for state, ids in zip(states, tokens, strict=True)]
        return unit_length(np.stack(means))

    def token_ids(self, text: str) -> list[int]:
        """With no marks for the start and the end."""
        encode = self._tokenizer.encode
        return list(encode(text, add_special_tokens=False, padding=None, truncation=None).ids)

    def _split(self, text: str) -> list[str]:
        """Windows of about equal size, cut between words."""
        total = len(self.token_ids(text))
        if total <= MAX_TOKENS - 2:
            return [text]
        target = total / math.ceil(total / WINDOW_TOKENS)
        windows: list[list[str]] = [[]]
        used = 0
        for word in text.split():
            size = len(self.token_ids(word))
            if used >= target or (used and used + size > MAX_TOKENS - 2):
                windows.append([])
                used = 0
            windows[-1].append(word)
            used += size
        return [" ".join(words) for words in windows]


def _batches(texts: Sequence[str]) -> Iterator[list[int]]:
    """The texts' places, in groups of like length, which need little padding."""
    order = sorted(range(len(texts)), key=lambda row: -len(texts[row]))
    start = 0
    while start < len(order):
        size = max(1, BATCH_CHARACTERS // max(len(texts[order[start]]), 20))
        yield order[start : start + size]
        start += size


_loaded: dict[Path, LocalEmbedder] = {}
_loading = threading.Lock()


def run_setup(module: str, name: str, folder: Path) -> str | None:
    """Download and convert a model in another process. Gives the cause of a failure."""
    done = subprocess.run(
        [sys.executable, "-m", f"balcao.llm.{module}", name, str(folder)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
    )
    if not done.returncode:
        return None
    return done.stdout.strip() or f"its set-up ended with status {done.returncode}"


def _install(folder: Path) -> None:
    if cause := run_setup("local_setup", HUB_NAME, folder):
        raise StartupError(
            f"Cannot install the search model {HUB_NAME}: {cause}\n"
            "It needs to reach huggingface.co once, with 2 GB of memory and 700 MB free in "
            f"{folder.parent}. To run without it, set BALCAO_EMBEDDING=byok."
        )


def _load(folder: Path) -> LocalEmbedder:
    with _loading:
        if folder not in _loaded:
            if not folder.exists():
                _install(folder)
            try:
                _loaded[folder] = LocalEmbedder(folder)
            except (OSError, RuntimeError, ValueError) as error:
                raise StartupError(
                    f"Cannot load the search model: {error}. Delete {folder} to download it again."
                ) from error
        return _loaded[folder]


def model_folder(settings: Settings) -> Path:
    return settings.cache_dir / "models" / f"{HUB_NAME.partition('/')[2]}-int8"


async def load_local_embedder(settings: Settings) -> LocalEmbedder:
    """This process's model, downloaded if need be. A failure is a `StartupError`."""
    folder = model_folder(settings)
    return _loaded.get(folder) or await asyncio.to_thread(_load, folder)


async def local_embedder(settings: Settings) -> LocalEmbedder:
    """The same for a request or a job, whose reader is not the operator."""
    try:
        return await load_local_embedder(settings)
    except StartupError as error:
        log.warning("%s", error)
        raise ProviderError("local_model_unavailable") from error
