"""Long work, such as an import, steps aside for whoever else is using the database."""

import asyncio
import time
from typing import Any
from weakref import WeakKeyDictionary

#: A turn opens one transaction after another, so after this long without one it is over.
_QUIET_SECONDS = 0.05
#: However busy the others are, a pause is at most this many times the step before it.
_PAUSE_PER_STEP = 4
_LONGEST_PAUSE = 2.0


class Pacing:
    def __init__(self) -> None:
        self._last_use = 0.0
        #: When each task that gives way began its latest step.
        self._steps: WeakKeyDictionary[asyncio.Task[Any], float] = WeakKeyDictionary()

    def note_use(self) -> None:
        if asyncio.current_task() not in self._steps:
            self._last_use = time.monotonic()

    async def give_way(self) -> None:
        """Call it before each step. Otherwise every query of a turn would wait for a step."""
        task, moment = asyncio.current_task(), time.monotonic()
        assert task
        step = moment - self._steps.get(task, moment)
        deadline = moment + min(step * _PAUSE_PER_STEP, _LONGEST_PAUSE)
        while (until := min(self._last_use + _QUIET_SECONDS, deadline)) > moment:
            await asyncio.sleep(until - moment)
            moment = time.monotonic()
        self._steps[task] = moment
