"""The system's limit on a process's open files, which counts every connection."""

import sys
from functools import cache

#: macOS refuses more than this, whatever its hard limit says.
_MOST = 10_240 if sys.platform == "darwin" else 65_536


@cache
def allow_many_open_files() -> int:
    """Raise the limit as far as the system allows, and give it. It often starts at 1,024."""
    if sys.platform == "win32":
        return _MOST
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST if hard == resource.RLIM_INFINITY else min(hard, _MOST)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted
