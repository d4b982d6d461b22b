"""Long work, such as an import, steps aside for whoever else is using this process.

A turn runs dozens of queries, and each of them would otherwise wait for a step of that work.
"""

import asyncio
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, ref

T = TypeVar("T")

#: A turn runs one query after another, so after this long without one it is over.
_QUIET_SECONDS = 0.05
#: However busy the others are, a pause is at most this many times the step before it.
_PAUSE_PER_STEP = 4
_LONGEST_PAUSE = 2.0
#: How long a thread works between two looks at the others.
_THREAD_STEP_SECONDS = 0.005


@dataclass
class _Use:
    """When a task last used the database, which task, and when any other task last did."""

    latest: float = 0.0
    by: ref[asyncio.Task[Any]] | None = None
    by_another: float = 0.0


_use = _Use()
#: When each task that gives way began its latest step. Such tasks do not wait for each other.
_steps: WeakKeyDictionary[asyncio.Task[Any], float] = WeakKeyDictionary()


def note_use() -> None:
    if (task := asyncio.current_task()) and task not in _steps:
        if _use.by != ref(task):
            _use.by, _use.by_another = ref(task), _use.latest
        _use.latest = time.monotonic()


def _pauses(seconds: float, task: asyncio.Task[Any] | None = None) -> Iterator[float]:
    """What to sleep, until all but `task` have gone quiet or the seconds are up."""
    deadline = time.monotonic() + min(seconds, _LONGEST_PAUSE)
    while True:
        used = _use.by_another if task and _use.by == ref(task) else _use.latest
        if (pause := min(used + _QUIET_SECONDS, deadline) - time.monotonic()) <= 0:
            return
        yield pause


async def give_way(*, step_seconds: float = 0) -> None:
    """Call it before each step. Work of one step alone says how long that step usually takes."""
    task, moment = asyncio.current_task(), time.monotonic()
    assert task
    step = step_seconds or moment - _steps.get(task, moment)
    for pause in _pauses(step * _PAUSE_PER_STEP, task):
        await asyncio.sleep(pause)
    _steps[task] = time.monotonic()


def paced(items: Iterable[T]) -> Iterator[T]:
    """For a long loop in a thread, which holds Python's lock. It never pauses the event loop."""
    if _is_on_the_loop():
        yield from items
        return
    began = time.monotonic()
    for item in items:
        if (step := time.monotonic() - began) > _THREAD_STEP_SECONDS:
            for pause in _pauses(step * _PAUSE_PER_STEP):
                time.sleep(pause)
            began = time.monotonic()
        yield item


def _is_on_the_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
