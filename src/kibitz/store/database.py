"""The base class of the SQLite and PostgreSQL databases: transactions, checks and migration."""

import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.store import tables
from kibitz.store.errors import StoreError, damaged
from kibitz.store.tables import REVISION

LOCK_WAIT_SECONDS = 5.0
POLL_SECONDS = 0.1


class Database(ABC):
    """An open database. Nothing is written to it until it is known to be sound and Kibitz's own."""

    def __init__(self, engine: sa.Engine, name: str, prepare: bool = True) -> None:
        """Without `prepare`, the database is neither checked nor migrated."""
        self.name = name
        self.process_id = secrets.token_hex(4)
        """Tells this process's signals and heartbeats from those of others."""
        self._engine = engine
        try:
            if prepare:
                self._prepare()
        except StoreError:
            self.close()
            raise

    @abstractmethod
    def reading(self) -> AbstractContextManager[sa.Connection]:
        """Begins a transaction whose queries all see the same snapshot."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[sa.Connection]:
        """Begins a transaction that is committed to the disk when the block ends.

        Others may write at the same time. `kibitz.store.locks` says how to keep them out.
        """

    @abstractmethod
    def wake_listeners_after_commit(self, connection: sa.Connection) -> None:
        """Makes `wakeups` yield early in every process, if the database is able to."""

    def wakeups(self, stop: threading.Event) -> Iterator[None]:
        """Yields at once, and then whenever it is time to look for signals."""
        while not stop.is_set():
            yield
            stop.wait(POLL_SECONDS)

    @abstractmethod
    def wipe_deleted(self) -> None:
        """Wipes deleted rows from the disk, as far as the database allows."""

    def check_writable(self) -> None:
        """Raises StoreError unless a write could be stored now. Nothing is changed."""
        with self.writing() as connection:
            connection.execute(sa.delete(tables.signals).where(sa.false()))

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def _store_error(self, error: BaseException | None) -> StoreError:
        """Returns the error to raise in place of one from the driver."""

    @abstractmethod
    def _migrating(self) -> AbstractContextManager[sa.Connection]:
        """Begins a transaction that keeps every other writer out."""

    def _after_commit(self, connection: sa.Connection) -> None:  # noqa: B027
        """Is called after each commit, before the connection goes back to the pool."""

    @contextmanager
    def _transaction(self, *first_statements: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                with connection.begin():
                    for statement in first_statements:
                        connection.exec_driver_sql(statement).close()
                    yield connection
                self._after_commit(connection)
        except sa.exc.DBAPIError as error:
            raise self._store_error(error.orig) from error
        except sa.exc.TimeoutError as error:
            raise StoreError(Message("database-too-busy", name=self.name)) from error

    def _prepare(self) -> None:
        with self.reading() as connection:
            revision = revision_of(connection, self.name)
        if revision != REVISION:
            from kibitz.store import migrations  # Alembic is slow to import, and seldom needed.

            require_known_revision(revision, self.name)
            with self._migrating() as connection:
                migrations.upgrade(connection)


def revision_of(connection: sa.Connection, name: str) -> str | None:
    """Returns the Alembic revision of Kibitz's tables, or None if there is no table at all."""
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if not {"alembic_version", "installation"} <= set(names):
        raise StoreError(Message("database-foreign", name=name))
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is None:
        raise damaged(name)
    return str(revision)


def require_known_revision(revision: str | None, name: str) -> None:
    """Raises StoreError if a later release of Kibitz has migrated the database."""
    from kibitz.store import migrations

    if revision is not None and revision not in migrations.revisions():
        raise StoreError(Message("database-newer", name=name))
