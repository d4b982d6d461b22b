"""Speech to text in this process: Whisper on CTranslate2. It needs the `voice` extra."""

import asyncio
import io
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from balcao.core.settings import Settings
from balcao.llm.errors import ProviderError
from balcao.llm.local import run_setup

Samples = NDArray[np.float32]

RATE = 16_000
MAX_SECONDS = 300
#: Whisper hears 30 seconds at a time, as frames of 25 ms that start every 10 ms.
_WINDOW, _FRAME, _HOP = 30 * RATE, 400, 160
#: Above this, what the model writes is more likely made up than heard.
_NO_SPEECH = 0.6
#: Naming them keeps out playlists, for which FFmpeg would open other files and addresses.
_CONTAINERS = "ogg,mp3,mov,aac,amr,wav,matroska"

log = logging.getLogger(__name__)
_thread = ThreadPoolExecutor(1, "whisper")


def is_available(settings: Settings) -> bool:
    return settings.voice_model != "none" and find_spec("av") is not None


async def transcribe(settings: Settings, audio: bytes, language: str) -> str:
    """Empty when it is damaged, too long or holds no speech. Notes are heard one at a time."""
    name = settings.voice_model
    folder = settings.cache_dir / "models" / f"{name.replace('/', '--')}-int8"

    def work() -> str:
        samples = _decode(audio)
        if not samples.any():
            return ""
        model = _load(name, folder)
        return " ".join(model.hear(window, language) for window in _windows(samples)).strip()

    return await asyncio.wrap_future(_thread.submit(work))


def _decode(audio: bytes) -> Samples:
    import av

    nothing = np.zeros(0, np.float32)
    resampler = av.AudioResampler(format="flt", layout="mono", rate=RATE)
    parts, count = [nothing], 0
    try:
        options = {"format_whitelist": _CONTAINERS}
        with av.open(io.BytesIO(audio), "r", container_options=options) as file:
            for frame in file.decode(audio=0):
                for resampled in resampler.resample(frame):
                    parts.append(resampled.to_ndarray().ravel().astype(np.float32))
                    count += resampled.samples
                if count > MAX_SECONDS * RATE:
                    return nothing
    except (av.FFmpegError, IndexError, ValueError):  # An IndexError means that it has no sound.
        return nothing
    return np.concatenate(parts)


def _windows(samples: Samples) -> Iterator[Samples]:
    """Each is cut at the quietest tenth of a second among its last five seconds."""
    while len(samples) > _WINDOW:
        start, step = _WINDOW - 5 * RATE, RATE // 10
        loudness = np.abs(samples[start:_WINDOW]).reshape(-1, step).sum(axis=1)
        end = start + int(loudness.argmin()) * step + step // 2
        yield samples[:end]
        samples = samples[end:]
    yield samples


class _Model:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        self._whisper = ctranslate2.models.Whisper(str(folder))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._filters: Samples = np.load(folder / "mel_filters.npy")

    def hear(self, samples: Samples, language: str) -> str:
        import ctranslate2

        features = ctranslate2.StorageView.from_array(self._spectrogram(samples))
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        [heard] = self._whisper.generate(features, [prompt], return_no_speech_prob=True)
        if heard.no_speech_prob > _NO_SPEECH:
            return ""
        return str(self._tokenizer.decode(heard.sequences_ids[0])).strip()

    def _spectrogram(self, samples: Samples) -> Samples:
        """The log-mel spectrogram on which Whisper was trained, as a batch of one."""
        padded = np.pad(np.pad(samples, (0, _WINDOW - len(samples))), _FRAME // 2, mode="reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1])) ** 2
        decibels = np.log10(np.maximum(self._filters @ power.T, 1e-10))
        scaled = (np.maximum(decibels, decibels.max() - 8) + 4) / 4
        return np.ascontiguousarray(scaled[np.newaxis], dtype=np.float32)


@cache
def _load(name: str, folder: Path) -> _Model:
    try:
        if not folder.exists() and (cause := run_setup("whisper_setup", name, folder)):
            raise OSError(cause)
        return _Model(folder)
    except (OSError, RuntimeError, ValueError) as error:
        log.warning("Cannot load the voice model %s into %s: %s", name, folder, error)
        raise ProviderError("local_model_unavailable") from error
