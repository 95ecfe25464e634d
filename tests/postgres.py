"""A PostgreSQL server of the tests' own, on a socket in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.support import require


@contextmanager
def running():
    """Yields a function that makes an empty database and returns its address."""
    installed = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    programs = Path(require(installed[0], "PostgreSQL")).resolve().parent
    require(find_spec("psycopg"), "psycopg")
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-D", "data", "-U", "kibitz", "-A", "trust", "-E", "UTF8", "--no-sync")
        options = f"-k {folder} -c listen_addresses='' -c fsync=off"
        run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)
        names = (f"test_{number}" for number in itertools.count())

        def new_database():
            run("createdb", "-h", folder, "-U", "kibitz", name := next(names))
            return f"postgresql://kibitz@/{name}?host={folder}"

        try:
            yield new_database
        finally:
            run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")
