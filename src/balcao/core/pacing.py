"""Long work, such as an import, steps aside for whoever else is using this process.

A turn runs dozens of queries, and each of them would otherwise wait for a step of that work.
"""

import asyncio
import math
import time
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, ref

T = TypeVar("T")
Task = asyncio.Task[Any]

#: A turn runs one query after another, so after this long without one it is over.
_QUIET_SECONDS = 0.05
#: However busy the others are, a pause is at most this many times the step before it.
_PAUSE_PER_STEP = 4
_LONGEST_PAUSE = 2.0
#: How long a thread works between two looks at the others.
_THREAD_STEP_SECONDS = 0.005


class Pacing:
    def __init__(self) -> None:
        #: The task of the latest use and its time, and the time of the latest use by any other.
        self._user: ref[Task] | None = None
        self._used = self._used_by_another = -math.inf
        #: When each task that gives way began its latest step. They do not wait for each other.
        self._steps: WeakKeyDictionary[Task, float] = WeakKeyDictionary()

    def note_use(self) -> None:
        if (task := asyncio.current_task()) and task not in self._steps:
            if self._user != ref(task):
                self._user, self._used_by_another = ref(task), self._used
            self._used = time.monotonic()

    async def give_way(self, *, step_seconds: float = 0) -> None:
        """Call it before each step. Work of one step says how long that step usually takes."""
        task, moment = asyncio.current_task(), time.monotonic()
        assert task
        for pause in self.pauses(step_seconds or moment - self._steps.get(task, moment), task):
            await asyncio.sleep(pause)
        self._steps[task] = time.monotonic()

    def pauses(self, step_seconds: float, task: Task | None = None) -> Iterator[float]:
        """What to sleep after a step, until all but `task` have gone quiet or the time is up."""
        deadline = time.monotonic() + min(step_seconds * _PAUSE_PER_STEP, _LONGEST_PAUSE)
        while True:
            used = self._used_by_another if task and self._user == ref(task) else self._used
            if (pause := min(used + _QUIET_SECONDS, deadline) - time.monotonic()) <= 0:
                return
            yield pause


#: Every store's query counts as a use of this one.
_process = Pacing()
note_use, give_way = _process.note_use, _process.give_way


def paced(items: Iterable[T]) -> Iterator[T]:
    """For a long loop in a thread, which holds Python's lock. It never pauses the event loop."""
    if _is_on_the_loop():
        yield from items
        return
    began = time.monotonic()
    for item in items:
        if (step := time.monotonic() - began) > _THREAD_STEP_SECONDS:
            for pause in _process.pauses(step):
                time.sleep(pause)
            began = time.monotonic()
        yield item


def _is_on_the_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
