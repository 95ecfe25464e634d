"""What can go wrong with the database, each with its remedy."""

import sqlite3

_DAMAGED = (
    "The database {path} is damaged, and Kibitz has left it as it is. "
    "Restore it from a backup, or move it away to start afresh."
)
_LOCKED = "The database {path} is locked by another program. Close that program and try again."
_UNWRITABLE = (
    "The database {path} cannot be opened for writing. "
    "Check its permissions, or set KIBITZ_HOME to another folder."
)
_FULL = "The disk that holds {path} is full, so nothing more can be saved. Free some space."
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
    """The database cannot be used. The message gives the cause and the remedy."""


def damaged(path: str) -> StoreError:
    return StoreError(_DAMAGED.format(path=path))


def explained(error: BaseException | None, path: str) -> StoreError:
    # The low byte is the primary code; the rest only refines it.
    sentence = _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if sentence is None:
        return StoreError(f"The database {path} cannot be used: {error}.")
    return StoreError(sentence.format(path=path))
