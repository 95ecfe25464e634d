"""Copies a PostgreSQL database into a backup's SQLite file, and back again."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from kibitz.store import backup_file, migrations
from kibitz.store.connecting import open_postgres
from kibitz.store.database import require_known_revision, revision_of
from kibitz.store.errors import no_data

_ROWS_AT_ONCE = 2000
_SEQUENCES = {"signals_number_seq": "signals", "player_numbers": "players"}


class PostgresBackups:
    """Backs up and restores one PostgreSQL database, with the same methods as for SQLite."""

    def __init__(self, url: sa.URL) -> None:
        self._database = open_postgres(url, prepare=False)
        self.name = self._database.name

    def files(self) -> list[Path]:
        """Returns the database's own files on this machine, of which PostgreSQL has none."""
        return []

    def installation(self) -> str | None:
        """Returns the id that tells this Kibitz's data from another's.

        Raises StoreError if there is no data.
        """
        with closing(self._database), self._database.reading() as connection:
            if revision_of(connection, self.name) is None:
                raise no_data(self.name)
            return connection.exec_driver_sql("SELECT id FROM installation").scalar()

    def copy_to(self, draft: Path) -> None:
        """Copies every table into the SQLite file `draft`, which is to become the backup."""
        with closing(self._database), self._database.reading() as connection:
            self._copy(connection, draft)

    @contextmanager
    def replacing(
        self, draft: Path, confirm: Callable[[], None], copy: Path, files: Path
    ) -> Iterator[bool]:
        """Replaces all the database's rows when the block ends, in one transaction.

        The new rows come from `draft`, a SQLite file. `confirm` is called before anything changes,
        and may raise to cancel. Yields whether there was any old data, which is first saved to the
        SQLite file `copy`. `files` is unused: only SQLite has damaged files to set aside.
        """
        with closing(self._database), self._database.restoring() as connection:
            has_data = revision_of(connection, self.name) is not None
            confirm()
            if has_data:
                self._copy(connection, copy)
            yield has_data
            migrations.upgrade(connection)
            with backup_file.transaction(draft) as source:
                tables = _tables(source)
                connection.exec_driver_sql(f"TRUNCATE {', '.join(_quoted(t) for t in tables)}")
                for table in tables:
                    _copy_rows(table, source, connection)
                _continue_sequences(connection)

    def _copy(self, connection: sa.Connection, draft: Path) -> None:
        """Copies the rows into a SQLite file of the same schema revision, migrating nothing."""
        revision = revision_of(connection, self.name)
        if revision is None:
            raise no_data(self.name)
        require_known_revision(revision, self.name)
        with backup_file.transaction(draft) as target:
            migrations.upgrade(target, revision)
            for table in _tables(target):
                target.execute(sa.delete(table))
                _copy_rows(table, connection, target)


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """Returns the tables, each after those that it refers to."""
    metadata = sa.MetaData()
    metadata.reflect(connection)
    return metadata.sorted_tables


def _copy_rows(table: sa.Table, source: sa.Connection, target: sa.Connection) -> None:
    """Copies one table's rows, in batches.

    JSON travels as text, since decoding it would turn JSON's null and SQL's NULL into one.
    """
    reads: list[Any] = []
    writes: dict[str, Any] = {}
    for column in table.columns:
        is_json = isinstance(column.type, sa.JSON)
        reads.append(sa.cast(column, sa.Text) if is_json else column)
        value = sa.bindparam(f"new_{column.name}", type_=sa.Text if is_json else column.type)
        needs_cast = is_json and target.dialect.name == "postgresql"
        writes[column.name] = sa.cast(value, sa.JSON) if needs_cast else value
    insert, keys = sa.insert(table).values(writes).inline(), [f"new_{name}" for name in writes]
    query = sa.select(*reads).execution_options(yield_per=_ROWS_AT_ONCE)
    for rows in source.execute(query).partitions():
        target.execute(insert, [dict(zip(keys, row, strict=True)) for row in rows])


def _continue_sequences(connection: sa.Connection) -> None:
    """Advances the sequences, so that no new row gets the number of a restored one."""
    for sequence, table in _SEQUENCES.items():
        next_number = f"(SELECT coalesce(max(number), 0) + 1 FROM {table})"
        connection.exec_driver_sql(f"SELECT setval('{sequence}', {next_number}, false)")


def _quoted(table: sa.Table) -> str:
    return '"' + table.name.replace('"', '""') + '"'
