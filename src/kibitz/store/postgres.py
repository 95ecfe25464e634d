"""The database on a PostgreSQL server, which several Kibitz servers can share.

A pooler such as PgBouncer may give each transaction another session. So every setting is local to
its transaction, and what needs a lasting session is done only on a direct connection.
"""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from kibitz.store.database import LOCK_WAIT_SECONDS, POLL_SECONDS, Database
from kibitz.store.errors import StoreError, in_use, unusable

_CHANNEL = "kibitz"
_WRITERS_LOCK = int.from_bytes(b"kibitz")
_OPEN_LOCK = _WRITERS_LOCK + 1  # Every direct connection shares it, for as long as it lives.
_WAKE_SECONDS = 0.25
_RECONNECT_SECONDS = 0.5
_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "25000",
}
_WAIT = round(LOCK_WAIT_SECONDS * 1000)
# A server that freezes in mid-write must not hold up the others for good.
_LIMITS = (
    f"SET LOCAL lock_timeout = {_WAIT}; SET LOCAL idle_in_transaction_session_timeout = {2 * _WAIT}"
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
            # Whatever the server's default, a writer must see what was stored while it waited.
            isolation_level="READ COMMITTED",
            pool_pre_ping=True,
        )
        self._is_pooled = False
        sa.event.listen(engine, "connect", self._configure, insert=True)
        super().__init__(engine, url.set(query={}).render_as_string(hide_password=True), prepare)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        return self._transaction(f"{snapshot}; {_LIMITS}")

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(f"{_LIMITS}; SELECT pg_advisory_xact_lock({_WRITERS_LOCK})")

    @contextmanager
    def writing_alone(self) -> Iterator[sa.Connection]:
        """As `writing`, but raises StoreError if another process has the database open."""
        with self.writing() as connection:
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
            run(f"SET LOCAL lock_timeout = {_WAIT}")
            yield connection

    def send(self, connection: sa.Connection, signals: Sequence[str]) -> None:
        super().send(connection, signals)
        connection.exec_driver_sql(f"NOTIFY {_CHANNEL}")

    def forget_deleted(self) -> None:
        """That is left to the server's own vacuum."""

    def _wakings(self, stop: threading.Event) -> Iterator[None]:
        """A notification only ends the wait early, so no signal depends on its arrival."""
        while not (stop.is_set() or self._is_pooled):
            with suppress(psycopg.Error, sa.exc.SQLAlchemyError):
                yield from self._notifications(stop)
            yield
            stop.wait(_RECONNECT_SECONDS)
        yield from super()._wakings(stop)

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
            connection.execute(f"{_LIMITS}; SELECT pg_advisory_lock_shared({_OPEN_LOCK})")
        connection.commit()

    def _explain(self, error: BaseException | None) -> StoreError:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        return unusable(self.name, cause)
