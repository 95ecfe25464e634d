"""Migrations, signals and odd input, on SQLite and on PostgreSQL."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import psycopg
import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from kibitz.app.games.imports import import_games
from kibitz.app.games.search import parse_search
from kibitz.app.games.service import MoveSubmission, Search
from kibitz.app.services import DATABASE_NAME, Services, Topic
from kibitz.store import migrations, tables
from kibitz.store.connecting import open_database, open_postgres
from kibitz.store.errors import StoreError
from tests.play.refusals import refused


def layout(connection):
    """Returns all that the database tells of its tables. Alembic's comparison misses much."""
    inspector = sa.inspect(connection)
    parts = "columns pk_constraint foreign_keys indexes unique_constraints table_options"
    return {
        (table, part): repr(getattr(inspector, f"get_{part}")(table))
        for table in set(inspector.get_table_names()) - {"alembic_version"}
        for part in parts.split()
    }


def test_the_migrations_build_exactly_the_tables(address):
    with closing(open_database(address)) as database, database.writing() as connection:
        migrated = layout(connection)
        tables.metadata.drop_all(connection)
        assert layout(connection) == {}
        tables.metadata.create_all(connection)
        assert layout(connection) == migrated
    assert migrations.revisions()[0] == tables.REVISION


def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_depend_on_it(tmp_path, monkeypatch):
    def upgrade(connection):
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("games", recreate="always") as games:
            games.add_column(sa.Column("rated", sa.Boolean))

    with Services(tmp_path) as services:
        game_id = services.games.move(
            "ann", services.games.start("ann").row.id, MoveSubmission("e4", 0)
        ).row.id
    monkeypatch.setattr("kibitz.store.database.REVISION", "next")
    monkeypatch.setattr(migrations, "upgrade", upgrade)
    with Services(tmp_path) as services:
        assert services.games.get(game_id).state.ply == 1
        services.games.delete("ann", game_id)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as connection:
        assert connection.execute("SELECT count(rated) FROM games").fetchall() == [(0,)]
        assert connection.execute("SELECT * FROM events").fetchall() == []


def test_numbers_go_on_from_those_that_postgresql_held_before_it_had_sequences(cluster, tmp_path):
    address = cluster()
    with closing(open_postgres(sa.make_url(address), prepare=False)) as old, old.writing() as rows:
        migrations.upgrade(rows, "0005")
        rows.execute(sa.insert(tables.signals), {"number": 1, "signals": "gone row game"})
        player = {"id": "ann", "number": 7, "created_at": datetime.now(UTC)}
        rows.execute(sa.insert(tables.players), player)
    with Services(tmp_path, database=address) as services:
        services.games.move("bob", services.games.start("bob").row.id, MoveSubmission("e4", 0))
        assert services.players.find(["bob"])["bob"].number == 8


def test_a_file_with_a_nul_in_its_text_is_imported_and_found(address, tmp_path):
    text = b'[White "A\0nn"]\n[Event "Caf\xc3\xa9\0"]\n\n1. e4 {a\0b} e5 *'
    with Services(tmp_path, database=address) as services:
        [game_id] = import_games(services.games, "ann", b"\n" * 100_000 + text).added
        rows, _ = services.games.page("ann", Search(parse_search("cafe\0")))
        assert ([row.id for row in rows], services.games.get(game_id).state.ply) == ([game_id], 2)


def test_postgresql_works_whatever_its_encoding_and_isolation(cluster, tmp_path):
    url = sa.make_url(cluster())
    with psycopg.connect(url.render_as_string(), autocommit=True) as admin:
        admin.execute("CREATE DATABASE odd ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
        admin.execute("ALTER DATABASE odd SET default_transaction_isolation = serializable")
    address = url.set(database="odd").render_as_string()
    with Services(tmp_path, database=address) as services, ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: services.players.rename("ann", "Zoë"), range(40)))
        assert services.players.names(["ann"]) == {"ann": "Zoë"}


@pytest.mark.parametrize(
    ("statement", "key"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "database-newer"),
        ("DROP TABLE alembic_version", "database-foreign"),
    ],
)
def test_a_database_that_is_not_this_releases_is_refused(address, statement, key):
    with closing(open_database(address)) as database, database.writing() as connection:
        connection.exec_driver_sql(statement)
    with refused(key, StoreError, name=database.name):
        open_database(address)


def test_a_process_hears_of_anothers_moves_but_not_of_its_own(address, tmp_path):
    with (
        Services(tmp_path, database=address) as here,
        Services(tmp_path, database=address) as there,
    ):
        own, other = (here.games.start("ann").row.id for _ in range(2))
        with closing(here.listen(threading.Event())) as signals:
            for topic in (Topic.ROW, Topic.PRESENCE):
                assert next(signals) == (topic, None)
            here.games.move("ann", own, MoveSubmission("e4", 0))
            there.games.move("ann", other, MoveSubmission("e4", 0))
            assert next(signals) == (Topic.EVENTS, other)
        assert here.games.move("ann", other, MoveSubmission("e5", 1)).state.ply == 2


def test_moves_that_share_a_transaction_are_all_kept(address, tmp_path):
    with Services(tmp_path, database=address) as services, ThreadPoolExecutor(12) as pool:
        ids = [services.games.start("ann").row.id for _ in range(12)]

        def play(game_id):
            for ply, move in enumerate(["f3", "e5", "g4", "Qh4"]):
                services.games.move("ann", game_id, MoveSubmission(move, ply))

        list(pool.map(play, ids))
    with Services(tmp_path, database=address) as later:
        assert {later.games.get(game_id).state.ended.kind for game_id in ids} == {"checkmate"}


@pytest.mark.parametrize(
    "address", ["mysql://me:secret@host/db", "secret", "postgresql://me:secret@/db?host=/nowhere"]
)
def test_a_wrong_address_is_explained_without_its_password(address):
    with pytest.raises(StoreError) as raised:
        open_database(address)
    assert "secret" not in str(raised.value)
