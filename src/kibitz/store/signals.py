"""How processes tell each other that there is something to read again."""

import threading
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

import sqlalchemy as sa

from kibitz.store.database import Database


class Topic(StrEnum):
    EVENTS = auto()
    """A game has new events. The process that stored them knows, and is not told."""
    ROW = auto()
    """A game is gone, or one of its players has left it."""
    PRESENCE = auto()
    KEYS = auto()
    """A player's keys have changed. The id is the player's, not a game's."""


def send(database: Database, connection: sa.Connection, topic: Topic, ids: Iterable[str]) -> None:
    database.send(connection, [f"{database.origin} {topic} {game_id}" for game_id in ids])


def listen(database: Database, stop: threading.Event) -> Iterator[tuple[Topic, str | None]]:
    """Each topic with its game's id, or with None where it may concern any game."""
    for signal in database.listen(stop):
        if signal is None:
            yield from ((Topic.ROW, None), (Topic.PRESENCE, None), (Topic.KEYS, None))
            continue
        origin, topic, game_id = signal.split()
        if topic != Topic.EVENTS or origin != database.origin:
            yield Topic(topic), game_id
