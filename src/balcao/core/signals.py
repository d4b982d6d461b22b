"""How a feature tells the features above it that something happened, without importing them."""

from collections.abc import Awaitable, Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """Receivers live in a feature's `hooks` module and run in the sender's transaction."""

    def __init__(self) -> None:
        self._receivers: list[Callable[P, Awaitable[None]]] = []

    def connect(self, receiver: Callable[P, Awaitable[None]]) -> Callable[P, Awaitable[None]]:
        self._receivers.append(receiver)
        return receiver

    async def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for receiver in self._receivers:
            await receiver(*args, **kwargs)
