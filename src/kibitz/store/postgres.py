"""The database on a PostgreSQL server, which several Kibitz servers can share.

A pooler such as PgBouncer may give each transaction another session. So every setting is local to
its transaction, and what needs a lasting session is done only on a direct connection.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from kibitz.store.database import LOCK_WAIT_SECONDS, POLL_SECONDS, Database
from kibitz.store.errors import StoreError, in_use, unusable

_CHANNEL = "kibitz"
# Every writer shares this lock, so that a migration or a restore can keep them all out.
_MIGRATION_LOCK = int.from_bytes(b"kibitz")
_OPEN_LOCK = _MIGRATION_LOCK + 1  # Every direct connection shares it, for as long as it lives.
_HAS_SIGNALS = "has signals"
_WAKE_SECONDS = 0.25
_RECONNECT_SECONDS = 0.5
_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "25000",
}
_LOCK_WAIT_MS = round(LOCK_WAIT_SECONDS * 1000)
# A server that freezes in mid-write must not hold its locks for good.
_SET_TIMEOUTS = (
    f"SET LOCAL lock_timeout = {_LOCK_WAIT_MS}; "
    f"SET LOCAL idle_in_transaction_session_timeout = {2 * _LOCK_WAIT_MS}"
)
_IS_ANYONE_WAITING = (
    "SELECT count(*) FROM pg_locks "
    "WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
)


class PostgresDatabase(Database):
    def __init__(self, url: sa.URL, prepare: bool = True) -> None:
        # Without the encoding, a database in SQL_ASCII would answer in bytes.
        options = {**_OPTIONS, **url.query, "client_encoding": "utf8"}
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg", query=options),
            # Whatever the server's default, a writer must see what was stored while it waited
            # for a lock.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
        )
        self._is_pooled = False
        sa.event.listen(engine, "connect", self._configure, insert=True)
        super().__init__(engine, url.set(query={}).render_as_string(hide_password=True), prepare)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        return self._transaction(f"{snapshot}; {_SET_TIMEOUTS}")

    def writing(self) -> AbstractContextManager[sa.Connection]:
        shared_lock = f"SELECT pg_advisory_xact_lock_shared({_MIGRATION_LOCK})"
        return self._transaction(f"{_SET_TIMEOUTS}; {shared_lock}")

    @contextmanager
    def restoring(self) -> Iterator[sa.Connection]:
        """Begins a restore's transaction. Raises StoreError if the database is open elsewhere."""
        with self._migrating() as connection:
            run = connection.exec_driver_sql
            run("SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL lock_timeout = 500")
            try:
                run(f"SELECT pg_advisory_xact_lock({_OPEN_LOCK})")
                # A process behind a pooler holds no lock between its transactions. But it polls
                # these tables, so it is soon seen waiting for them.
                if {"signals", "installation"} <= set(sa.inspect(connection).get_table_names()):
                    run("LOCK TABLE signals, installation")
                    time.sleep(6 * POLL_SECONDS)
            except sa.exc.OperationalError as error:
                if isinstance(error.orig, psycopg.errors.LockNotAvailable):
                    raise in_use(self.name) from error
                raise
            if run(_IS_ANYONE_WAITING).scalar():
                raise in_use(self.name)
            run(f"SET LOCAL lock_timeout = {_LOCK_WAIT_MS}")
            yield connection

    def wake_listeners_after_commit(self, connection: sa.Connection) -> None:
        connection.info[_HAS_SIGNALS] = True

    def wipe_deleted(self) -> None:
        """Does nothing, since that is left to the server's own vacuum."""

    def wakeups(self, stop: threading.Event) -> Iterator[None]:
        """A notification only ends the wait early, so no signal depends on its arrival."""
        while not (stop.is_set() or self._is_pooled):
            with suppress(psycopg.Error, sa.exc.SQLAlchemyError):
                yield from self._notifications(stop)
            yield
            stop.wait(_RECONNECT_SECONDS)
        yield from super().wakeups(stop)

    def _migrating(self) -> AbstractContextManager[sa.Connection]:
        exclusive_lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        return self._transaction(f"{_SET_TIMEOUTS}; {exclusive_lock}")

    def _after_commit(self, connection: sa.Connection) -> None:
        """Sends NOTIFY separately, since transactions that notify are committed one at a time."""
        if connection.info.pop(_HAS_SIGNALS, False):
            with suppress(sa.exc.DBAPIError):  # The write is stored, and listeners also poll.
                connection.execution_options(isolation_level="AUTOCOMMIT")
                connection.exec_driver_sql(f"NOTIFY {_CHANNEL}")

    def _notifications(self, stop: threading.Event) -> Iterator[None]:
        borrowed = self._engine.raw_connection()
        connection: Any = borrowed.driver_connection
        borrowed.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            while not stop.is_set():
                yield
                list(connection.notifies(timeout=_WAKE_SECONDS, stop_after=1))

    def _configure(self, connection: Any, _record: object) -> None:
        # A pooler greets its client before it has chosen a session, so it makes up a process id.
        [session] = connection.execute("SELECT pg_backend_pid()").fetchone()
        self._is_pooled = session != connection.info.backend_pid
        if self._is_pooled:
            connection.prepare_threshold = None
        else:
            connection.execute(f"{_SET_TIMEOUTS}; SELECT pg_advisory_lock_shared({_OPEN_LOCK})")
        connection.commit()

    def _store_error(self, error: BaseException | None) -> StoreError:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        return unusable(self.name, cause)
