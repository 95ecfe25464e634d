"""The store's errors, with the messages for the usual reasons why a database cannot be used."""

import sqlite3

from kibitz.messages import Message, MessageError, MessageKey

_UNAVAILABLE = Message("database-unavailable-for-players")

# Each pair is what the owner is told, and then what a player is told.
_DAMAGED = MessageKey("database-damaged"), Message("database-damaged-for-players")
_LOCKED = MessageKey("database-locked"), Message("database-locked-for-players")
_UNWRITABLE = MessageKey("database-unwritable"), _UNAVAILABLE
_FULL = MessageKey("database-disk-full"), Message("database-disk-full-for-players")
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_FULL: _FULL,
}


class StoreError(MessageError):
    """The database cannot be used.

    The message gives the cause and the remedy. It may hold the database's path or address, so it
    belongs in the terminal and the log, and the server answers with `for_players` instead.
    """

    def __init__(self, message: Message, for_players: Message = _UNAVAILABLE) -> None:
        super().__init__(message)
        self.for_players = for_players


class NoSuchGameError(MessageError, LookupError):
    def __init__(self) -> None:
        super().__init__(Message("request-no-such-game"))


class NoSuchPlayerError(MessageError, LookupError):
    def __init__(self) -> None:
        super().__init__(Message("player-not-found"))


def damaged(name: str) -> StoreError:
    for_owner, for_players = _DAMAGED
    return StoreError(for_owner(name=name), for_players)


def no_data(name: str) -> StoreError:
    return StoreError(Message("backup-no-data", name=name))


def in_use(name: str) -> StoreError:
    return StoreError(Message("restore-database-in-use", name=name))


def unusable(name: str, cause: str) -> StoreError:
    """Returns the error for a failure that only the database's own words describe."""
    return StoreError(Message("database-unusable", name=name, cause=cause))


def from_sqlite_error(error: BaseException | None, name: str) -> StoreError:
    if sqlite_code(error) not in _BY_SQLITE_CODE:
        return unusable(name, str(error))
    for_owner, for_players = _BY_SQLITE_CODE[sqlite_code(error)]
    return StoreError(for_owner(name=name), for_players)


def sqlite_code(error: BaseException | None) -> int:
    """Returns SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
