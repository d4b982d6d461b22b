"""The hidden folders in which a backup or a restore keeps its copy of the database.

A killed process cannot remove its own. Each folder therefore holds a lock that dies with its
process, and is noted in the data folder, so that the next backup or start finds and removes it.
"""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from filelock import FileLock

_PREFIX = ".backup-"
#: The prefix and eight random characters, as every release has named these folders.
_NAMES = _PREFIX + "[a-z0-9_]" * 8
_NOTES = "work-folders"
_IN_USE = "in-use.lock"


@contextmanager
def work_folder(data_dir: Path, *, inside: Path | None = None) -> Iterator[Path]:
    """A private folder, by default in the data folder, which is removed when the block ends."""
    parent = (inside or data_dir).resolve()
    remove_abandoned(data_dir, also_in=parent)
    folder = parent / f"{_PREFIX}{token_hex(4)}"
    note = data_dir / _NOTES / folder.name
    with ExitStack() as undo:
        with _notes_lock(data_dir):
            note.write_text(str(folder), encoding="utf-8")
            undo.callback(note.unlink, missing_ok=True)
            folder.mkdir(mode=0o700)
            undo.callback(shutil.rmtree, folder, ignore_errors=True)
            undo.enter_context(FileLock(folder / _IN_USE))
        yield folder


def remove_abandoned(data_dir: Path, *, also_in: Path | None = None) -> None:
    """Remove each noted folder whose process is gone, and any such folder in `also_in`."""
    if not (also_in or (data_dir / _NOTES).exists()):
        return
    with _notes_lock(data_dir):
        for note in (data_dir / _NOTES).glob(_NAMES):
            folder = Path(note.read_text(encoding="utf-8"))
            # The note of a folder on a disk that is not mounted now is kept for later.
            if folder.name != note.name or (folder.parent.exists() and _remove(folder)):
                note.unlink(missing_ok=True)
        for folder in also_in.glob(_NAMES) if also_in else ():
            if (folder / "backup.zip").exists():
                _remove(folder)


def _notes_lock(data_dir: Path) -> FileLock:
    """Keeps a new folder from being taken for abandoned before its own lock is held."""
    (data_dir / _NOTES).mkdir(parents=True, exist_ok=True)
    return FileLock(data_dir / _NOTES / "notes.lock")


def _remove(folder: Path) -> bool:
    """Whether the folder is gone. It stays while it is in use, or if it is another user's."""
    with suppress(OSError):  # A lock's `Timeout` is one too.
        if folder.exists():
            with FileLock(folder / _IN_USE, blocking=False):
                pass
            shutil.rmtree(folder)
        return True
    return False
