"""A PostgreSQL server of the tests' own, on a socket in a temporary folder, and PgBouncer."""

import itertools
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import sqlalchemy as sa

from tests.support import require

# Both programs refuse to run as root.
_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Cluster:
    """A running PostgreSQL server. Calling it makes an empty database, and returns its address."""

    def __init__(self, programs, folder):
        self._programs, self.folder = programs, folder
        self._names = (f"test_{number}" for number in itertools.count())
        self._created = []
        self._run("initdb", "-D", "data", "-U", "kibitz", "-A", "trust", "-E", "UTF8", "--no-sync")

    def __call__(self):
        self._run("createdb", "-h", self.folder, "-U", "kibitz", name := next(self._names))
        self._created.append(name)
        return f"postgresql://kibitz@/{name}?host={self.folder}"

    def drop_databases(self):
        """Drops the databases early, since their files are quicker to delete before a sync."""
        while self._created:
            self._run("dropdb", "-h", self.folder, "-U", "kibitz", "--force", self._created.pop())

    def start(self):
        options = f"-k {self.folder} -c listen_addresses='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=_USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running():
    installed = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    programs = Path(require(installed[0], "PostgreSQL")).resolve().parent
    require(find_spec("psycopg"), "psycopg")
    with _folder() as folder:
        cluster = Cluster(programs, folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def pooled(address, sessions=3):
    """Yields the database's address behind PgBouncer in transaction mode, and its process."""
    program = require(shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"), "PgBouncer")
    url = sa.make_url(address)
    with _folder() as folder:
        Path(folder, "users").write_text('"kibitz" ""\n')
        Path(folder, "settings").write_text(
            f"[databases]\n* = host={url.query['host']}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = 5432\n"
            "auth_type = trust\nauth_file = users\nlog_connections = 0\nlog_disconnections = 0\n"
            f"pool_mode = transaction\ndefault_pool_size = {sessions}\nserver_round_robin = 1\n"
        )
        options = {"user": _USER, "cwd": folder, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([program, "settings"], **options) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                yield f"postgresql://kibitz@/{url.database}?host={folder}", process
            finally:
                process.kill()


@contextmanager
def _folder():
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        yield folder
