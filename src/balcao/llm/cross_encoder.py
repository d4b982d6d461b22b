"""A model that reads a question beside a passage and says how well the passage answers it."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

#: The most tokens that are read of a question, and of a question and a passage together.
QUERY_TOKENS, PAIR_TOKENS = 48, 160
#: A longer text is cut before it is tokenized. No chunk of prose is this long.
_MAX_CHARACTERS = 2400
#: The model's ids for the start of a pair, and for the end of each of its halves.
_START, _END = 0, 2
_WINDOW_STEP = 16


class CrossEncoder:
    """Its calls block, and may be made from several threads at once."""

    def __init__(self, folder: Path, token_ids: Callable[[str], list[int]], threads: int) -> None:
        import ctranslate2

        self._token_ids = token_ids
        self._encoder = ctranslate2.Encoder(str(folder), intra_threads=1, inter_threads=threads)
        with np.load(folder / "head.npz") as head:
            self._weight, self._bias = head["weight"][0], head["bias"][0]

    def pairs(self, query: str, passages: Sequence[str], budget: int) -> list[list[int]]:
        """The model's input for as many of the first passages as fit in `budget` tokens."""
        asked = self._tokens(query)[:QUERY_TOKENS]
        opening = [_START, *asked, _END, _END]
        pairs = []
        for passage in passages:
            part = _best_window(self._tokens(passage), set(asked), PAIR_TOKENS - len(opening) - 1)
            pair = [*opening, *part, _END]
            budget -= len(pair)
            if budget < 0:
                break
            pairs.append(pair)
        return pairs

    def logit(self, pair: list[int]) -> float:
        """From about -10 for an unrelated passage to 10 for a plain answer."""
        pooled = np.asarray(self._encoder.forward_batch([pair]).pooler_output)[0]
        return float(pooled @ self._weight + self._bias)

    def _tokens(self, text: str) -> list[int]:
        return self._token_ids(text[:_MAX_CHARACTERS])


def _best_window(tokens: list[int], asked: set[int], size: int) -> list[int]:
    """The earliest run of `size` tokens that has the most of the question's."""
    last = max(len(tokens) - size, 0)
    windows = (tokens[start : start + size] for start in [*range(0, last, _WINDOW_STEP), last])
    return max(windows, key=lambda window: len(asked.intersection(window)))
