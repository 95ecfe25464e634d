"""A SQLite file that is damaged, locked or another program's is refused and left as it is."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.store import tables
from kibitz.store.errors import StoreError
from kibitz.store.sqlite import SqliteDatabase
from tests.play.refusals import refused


@pytest.fixture
def path(tmp_path):
    """A database with one game of two moves."""
    with Services(tmp_path) as services:
        game = services.games.start(services.players.owner)
        for ply, move in enumerate(["e4", "e5"]):
            services.games.move(services.players.owner, game.row.id, MoveSubmission(move, ply))
    return tmp_path / DATABASE_NAME


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_refused_and_untouched(path, key):
    before = path.read_bytes()
    with refused(key, StoreError, name=str(path)):
        SqliteDatabase(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"My shopping list\n" * 100,
        lambda data: b"x",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
        lambda data: bytes(100) + data[100:],
    ],
    ids=["text", "one byte", "cut short", "last page", "header"],
)
def test_a_damaged_database_is_refused_and_untouched(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_and_untouched(path, "database-damaged")


def test_a_newer_database_is_refused_and_untouched(path):
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")
    assert_refused_and_untouched(path, "database-newer")


def test_another_programs_database_is_refused_and_untouched(tmp_path):
    run_sql(tmp_path / "other.db", "CREATE TABLE recipes (name TEXT)")
    assert_refused_and_untouched(tmp_path / "other.db", "database-foreign")


def test_a_locked_database_is_named_as_such_and_works_again_afterwards(path):
    with closing(SqliteDatabase(path, lock_wait=0.05)) as database:
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            with refused("database-locked", StoreError, name=str(path)), database.writing():
                pass
        with database.writing() as connection:
            assert len(connection.execute(tables.events.select()).all()) == 2


def test_a_folder_that_cannot_be_made_is_named(path):
    with pytest.raises(StoreError) as raised:
        Services(path / "inside-a-file")
    assert raised.value.message.key == "database-not-created"


@pytest.mark.parametrize(
    "statement",
    [
        """UPDATE events SET data = '{"uci": "e2e5"}'""",
        "UPDATE events SET data = 'not json'",
        "UPDATE events SET kind = 'teleported'",
        "DELETE FROM events WHERE version = 2",
    ],
)
def test_a_damaged_game_is_named_and_not_misread(path, statement):
    run_sql(path, statement)
    [(game_id,)] = run_sql(path, "SELECT id FROM games")
    with (
        Services(path.parent) as services,
        refused("database-game-damaged", StoreError, game=game_id, name=str(path)),
    ):
        services.games.get(game_id)


def test_an_awkward_folder_name_works(tmp_path):
    with Services(tmp_path / "Zoë's 100% #1 games") as services:
        assert services.games.page(services.players.owner) == ([], 0)


def test_an_address_may_begin_with_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    with Services(tmp_path, database="sqlite:///~/club.db"):
        assert (tmp_path / "club.db").exists()


def test_a_removed_player_leaves_no_trace_in_the_files(tmp_path):
    with Services(tmp_path) as services:
        services.players.rename("ann", "Annunziata")
        services.games.start("ann")
        services.players.remove("ann")
        stored = (tmp_path / f"{DATABASE_NAME}{ending}" for ending in ("", "-wal"))
        assert not any(b"Annunziata" in file.read_bytes() for file in stored)


def test_two_first_starts_at_once_agree_on_the_owner(tmp_path, kibitz_command):
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: kibitz_command("play", stdin="e4\n"), range(3)))
    assert [run.stderr for run in runs] == [""] * 3
    with Services(tmp_path) as services:
        assert services.games.page(services.players.owner)[1] == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Unix permissions")
def test_other_users_cannot_read_the_database(path):
    assert path.stat().st_mode & 0o077 == 0
