"""What can go wrong with the database, each with its remedy."""

import sqlite3

_UNAVAILABLE = "The server cannot use its database just now. Try again soon, or tell the owner."

# Each pair is what the owner is told, and then what a player is told.
_DAMAGED = (
    "The database {path} is damaged, and Kibitz has left it as it is. "
    "Put a backup in its place with kibitz restore FILE, or move it away to start afresh.",
    "The server's database is damaged. The owner can put a backup back with kibitz restore.",
)
_LOCKED = (
    "The database {path} is locked by another program. Close that program and try again.",
    "The server's database is locked by another program. Try again soon, or tell the owner.",
)
_UNWRITABLE = (
    "The database {path} cannot be opened for writing. "
    "Check its permissions, or set KIBITZ_HOME to another folder.",
    _UNAVAILABLE,
)
_FULL = (
    "The disk that holds {path} is full, so nothing more can be saved. Free some space.",
    "The server's disk is full, so nothing more can be saved. The owner can free some space.",
)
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


class StoreError(Exception):
    """The database cannot be used.

    The message gives the cause and the remedy. It may hold the database's path or address, so it
    belongs in the terminal and the log, and the server answers with `for_players` instead.
    """

    def __init__(self, message: str, for_players: str = _UNAVAILABLE) -> None:
        super().__init__(message)
        self.for_players = for_players


def damaged(path: str) -> StoreError:
    return _error(_DAMAGED, path)


def no_data(name: str) -> StoreError:
    return StoreError(
        f"Kibitz has no data in {name}, so no backup was made. If it is kept elsewhere, set "
        "KIBITZ_HOME or --database, or run this as the user who runs Kibitz."
    )


def in_use(name: str) -> StoreError:
    return StoreError(
        f"The database {name} is in use, so nothing was restored. "
        "Stop every Kibitz server and command that is running, and try again."
    )


def explained(error: BaseException | None, path: str) -> StoreError:
    sentences = _BY_SQLITE_CODE.get(sqlite_code(error))
    if sentences is None:
        return StoreError(f"The database {path} cannot be used: {error}.")
    return _error(sentences, path)


def sqlite_code(error: BaseException | None) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _error(sentences: tuple[str, str], path: str) -> StoreError:
    for_owner, for_players = sentences
    return StoreError(for_owner.format(path=path), for_players)
