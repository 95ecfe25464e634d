"""What SQLite and PostgreSQL have in common: careful opening, transactions and signals."""

import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.store import tables
from kibitz.store.errors import StoreError, damaged
from kibitz.store.tables import REVISION

LOCK_WAIT_SECONDS = 5.0
POLL_SECONDS = 0.1
_SIGNALS_KEPT = 2000

_number = tables.signals.c.number
_LAST = sa.select(sa.func.coalesce(sa.func.max(_number), 0)).scalar_subquery()
# Writers take turns, so these numbers have no gaps. Those of a PostgreSQL sequence would.
_SEND = sa.insert(tables.signals).values(number=_LAST + 1).inline()
_FORGET = sa.delete(tables.signals).where(_number < _LAST - _SIGNALS_KEPT)
_SINCE = sa.select(tables.signals).where(_number >= sa.bindparam("seen")).order_by(_number)


class Database(ABC):
    """Nothing is written until the database is known to be sound and our own.

    Writers take turns, so a transaction may read and then write without being overtaken.
    """

    def __init__(self, engine: sa.Engine, name: str, prepare: bool = True) -> None:
        """Without `prepare`, the database is neither checked nor migrated."""
        self.name = name
        self.origin = secrets.token_hex(4)
        """Tells this process's signals from those of others."""
        self._engine = engine
        self._sent = 0
        try:
            if prepare:
                self._prepare()
        except StoreError:
            self.close()
            raise

    @abstractmethod
    def reading(self) -> AbstractContextManager[sa.Connection]:
        """All its queries see the same moment."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[sa.Connection]:
        """Leaving the block puts the changes on the disk."""

    def send(self, connection: sa.Connection, signals: Sequence[str]) -> None:
        """Every listening process gets these, if the transaction is committed."""
        if signals:
            connection.execute(_SEND, {"signals": "\n".join(signals)})
        if self._sent % _SIGNALS_KEPT == 0:
            connection.execute(_FORGET)
        self._sent += 1

    def listen(self, stop: threading.Event) -> Iterator[str | None]:
        """Yields None first, and again whenever signals may have been missed."""
        seen = None
        for _ in self._wakings(stop):
            with suppress(StoreError):  # The signals wait in their table until the outage ends.
                with self.reading() as connection:
                    rows = list(connection.execute(_SINCE, {"seen": seen or 0}))
                # The last row that was seen is read again, to show that none has been lost.
                is_whole = (rows[0].number == (seen or 1)) if rows else not seen
                if seen is not None and is_whole:
                    unseen = rows[1:] if seen else rows
                    yield from (signal for row in unseen for signal in row.signals.split("\n"))
                else:
                    yield None
                seen = rows[-1].number if rows else 0

    @abstractmethod
    def forget_deleted(self) -> None:
        """Wipes what has been deleted from the disk, as far as the database lets us."""

    def check(self) -> None:
        """Raises StoreError unless a write could be stored now. Nothing is changed."""
        with self.writing() as connection:
            connection.execute(sa.delete(tables.signals).where(sa.false()))

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def _explain(self, error: BaseException | None) -> StoreError: ...

    def _wakings(self, stop: threading.Event) -> Iterator[None]:
        """Yields at once, and then whenever it is time to look for signals."""
        while not stop.is_set():
            yield
            stop.wait(POLL_SECONDS)

    def _migrating(self) -> AbstractContextManager[sa.Connection]:
        return self.writing()

    @contextmanager
    def _transaction(self, *first_statements: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                for statement in first_statements:
                    connection.exec_driver_sql(statement).close()
                yield connection
        except sa.exc.DBAPIError as error:
            raise self._explain(error.orig) from error
        except sa.exc.TimeoutError as error:
            raise StoreError(Message("database-too-busy", name=self.name)) from error

    def _prepare(self) -> None:
        with self.reading() as connection:
            revision = revision_of(connection, self.name)
        if revision != REVISION:
            from kibitz.store import migrations  # Alembic is slow to import, and seldom needed.

            require_known(revision, self.name)
            with self._migrating() as connection:
                migrations.upgrade(connection)


def revision_of(connection: sa.Connection, name: str) -> str | None:
    """The revision of Kibitz's tables, or None for a database without any table."""
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if not {"alembic_version", "installation"} <= set(names):
        raise StoreError(Message("database-foreign", name=name))
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is None:
        raise damaged(name)
    return str(revision)


def require_known(revision: str | None, name: str) -> None:
    from kibitz.store import migrations

    if revision is not None and revision not in migrations.revisions():
        raise StoreError(Message("database-newer", name=name))
