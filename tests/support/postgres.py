"""A real PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import find_program, free_port


class Postgres:
    def __init__(self, folder, options):
        self._folder, self._data = folder, Path(folder, "data")
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        port = free_port()
        self._options = f"-p {port} -h 127.0.0.1 -k {folder} {options}"
        self.url = f"postgresql://balcao@127.0.0.1:{port}"
        if self._user:
            shutil.chown(folder, self._user)
        self._call("initdb", "-U", "balcao", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def _call(self, program, *arguments, check=True):
        command = [find_program(program), "-D", self._data, *arguments]
        subprocess.run(command, check=check, capture_output=True, user=self._user, cwd=self._folder)

    def start(self):
        self._call("pg_ctl", "start", "-l", Path(self._folder, "log"), "-o", self._options)

    def stop(self, mode="immediate"):
        """`immediate` is a crash, after which the server replays its log; `fast` is orderly."""
        self._call("pg_ctl", "stop", "-m", mode, check=(self._data / "postmaster.pid").exists())


@contextmanager
def running_postgres(options=""):
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder, options)
        server.start()
        try:
            yield server
        finally:
            server.stop()
