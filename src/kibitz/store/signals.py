"""Tells the other processes on a database that a game, its presence or a player's keys changed.

A writer adds its signals to a table in its own transaction, and every server reads the new rows.
"""

import threading
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

import sqlalchemy as sa

from kibitz.store import tables
from kibitz.store.database import Database
from kibitz.store.errors import StoreError
from kibitz.store.locks import unlocked

ROWS_KEPT = 2000
_PRUNE_EVERY = 500

_number = tables.signals.c.number
_INSERT = sa.insert(tables.signals)
# The last row that was read is read again, which shows that the table has not been replaced.
_UNREAD = (
    sa.select(tables.signals)
    .where((_number >= sa.bindparam("last")) | _number.in_(sa.bindparam("gaps", expanding=True)))
    .order_by(_number)
)


class Topic(StrEnum):
    EVENTS = auto()
    """A game has new events. The process that stored them knows, and is not told."""
    ROW = auto()
    """A game has been deleted, or one of its seats has changed hands."""
    PRESENCE = auto()
    """A player has opened or closed a game."""
    KEYS = auto()
    """A player's keys have changed. The id is the player's, not a game's."""


def send(database: Database, connection: sa.Connection, topic: Topic, ids: Iterable[str]) -> None:
    """Adds signals, which every listening process gets if the transaction is committed."""
    lines = "\n".join(f"{database.process_id} {topic} {subject}" for subject in ids)
    if not lines:
        return
    key = connection.execute(_INSERT, {"signals": lines}).inserted_primary_key
    if key and key.number % _PRUNE_EVERY == 0:
        old = unlocked(tables.signals, _number < key.number - ROWS_KEPT)
        connection.execute(sa.delete(tables.signals).where(old))
    database.wake_listeners_after_commit(connection)


def listen(database: Database, stop: threading.Event) -> Iterator[tuple[Topic, str | None]]:
    """Yields each signal's topic and id until `stop` is set.

    The id is None when anything may have changed: at first, and after signals were lost.
    """
    reader = SignalReader(database)
    for _ in database.wakeups(stop):
        try:
            lines = reader.read()
        except StoreError:  # The signals wait in their table until the outage ends.
            continue
        if lines is None:
            yield from ((Topic.ROW, None), (Topic.PRESENCE, None), (Topic.KEYS, None))
        for sender, topic, subject in map(str.split, lines or ()):
            if topic != Topic.EVENTS or sender != database.process_id:
                yield Topic(topic), subject


class SignalReader:
    """Reads each row of the table once.

    On PostgreSQL a row gets its number before its commit, so a lower number can appear after a
    higher one. The reader keeps asking for each such gap, until that row would have been pruned.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last: int | None = None
        self._gaps: set[int] = set()

    def read(self) -> list[str] | None:
        """Returns the new signals. Returns None the first time, and if some may have been lost."""
        previous = self._last or 0
        with self._database.reading() as connection:
            found = connection.execute(_UNREAD, {"last": previous, "gaps": list(self._gaps)})
            rows = {row.number: row.signals for row in found}
        is_complete = self._last is not None and (previous in rows or not previous)
        self._last = max(rows, default=0)
        oldest = self._last - ROWS_KEPT
        gaps = {*self._gaps, *range(max(previous + 1, oldest), self._last)} - rows.keys()
        self._gaps = {number for number in gaps if number >= oldest}
        if not is_complete or gaps != self._gaps or previous + 1 < oldest:
            return None
        rows.pop(previous, None)
        return [line for lines in rows.values() for line in lines.split("\n")]
