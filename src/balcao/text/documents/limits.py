"""What one file may cost."""

import signal
import sys
from dataclasses import dataclass

MIB = 1024 * 1024
MAX_BYTES = 20 * MIB
MAX_UNPACKED_BYTES = 256 * MIB
MAX_CHARACTERS = 30_000_000
MAX_CELLS = 10_000_000
#: Of a file that is imported. Blank ones do not count.
MAX_ROWS = 300_000
MAX_PAGES = 2_000


@dataclass(frozen=True)
class Limits:
    """The caps on one child process."""

    memory: int = 1024 * MIB
    #: Processor time for one page, or for a whole file that has no pages.
    step_seconds: float = 30
    seconds: float = 300


def apply_limits(limits: Limits) -> None:
    """Have the kernel end this process when it passes `limits`, even if its parent has died."""
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (limits.memory, limits.memory))
    signal.setitimer(signal.ITIMER_REAL, limits.seconds)
    signal.setitimer(signal.ITIMER_PROF, limits.step_seconds, limits.step_seconds)


def next_step() -> None:
    """Start the allowance of processor time afresh. It does nothing outside a child process."""
    if sys.platform != "win32":
        _left, allowance = signal.getitimer(signal.ITIMER_PROF)
        signal.setitimer(signal.ITIMER_PROF, allowance, allowance)
