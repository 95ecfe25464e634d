"""Opens the SQLite or PostgreSQL database that an address names."""

from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.store.database import Database
from kibitz.store.errors import StoreError
from kibitz.store.sqlite import SqliteDatabase

if TYPE_CHECKING:
    from kibitz.store.postgres import PostgresDatabase

_BAD_ADDRESS = Message("database-bad-address")


def expand_home(name: str) -> Path:
    """Expands a leading ~, since no shell does so within an address or a setting."""
    try:
        return Path(name).expanduser()
    except RuntimeError as error:
        raise StoreError(Message("database-unknown-home", name=name)) from error


def locate(address: str | Path) -> Path | sa.URL:
    """Returns the file of a SQLite database, or the URL of a PostgreSQL one."""
    if isinstance(address, Path):
        return address
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError(
            _BAD_ADDRESS
        ) from None  # The address may hold a password, so is not repeated.
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return expand_home(url.database)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError(_BAD_ADDRESS)
    return url


def open_database(address: str | Path) -> Database:
    place = locate(address)
    return SqliteDatabase(place) if isinstance(place, Path) else open_postgres(place)


def open_postgres(url: sa.URL, prepare: bool = True) -> "PostgresDatabase":
    try:
        from kibitz.store.postgres import PostgresDatabase
    except ImportError as error:
        from kibitz.store.driver_advice import install_command

        raise StoreError(Message("database-needs-driver", command=install_command())) from error
    return PostgresDatabase(url, prepare)
