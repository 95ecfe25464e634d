"""`kibitz backup` and `kibitz restore`."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from kibitz.app.backups import Backups
from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import DATABASE_NAME, Services
from kibitz.store.connecting import open_database, open_postgres
from kibitz.store.errors import StoreError
from tests import postgres
from tests.cli.terminal import UNIX_ONLY, terminal
from tests.conftest import KIBITZ, SERVE, environment, serving
from tests.server.friends import new_client
from tests.support import ROOT

RELEASED = ROOT / "tests/release/databases/0.1.0.db"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The data folder, which does not exist yet."""
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def saved(folder, tmp_path):
    """A backup of the data when it had one game. It has two by now."""
    play(folder)
    save(tmp_path / "saved.db")
    play(folder)
    return tmp_path / "saved.db"


def play(folder, database=None):
    with Services(folder, database=database) as home:
        home.games.move("ann", home.games.start("ann").row.id, MoveSubmission("e4", 0))


def save(path, database=None):
    path.touch()
    Backups(database).save(path)
    return path


def restore(path, database=None):
    return Backups(database).restore(path, lambda: None)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def games_in(path):
    return run_sql(path, "SELECT count(*) FROM games")[0][0]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def all_rows(address):
    with closing(open_database(address)) as database, database.reading() as connection:
        metadata = sa.MetaData()
        metadata.reflect(connection)
        return {
            name: sorted(repr(tuple(row)) for row in connection.execute(table.select()))
            for name, table in metadata.tables.items()
        }


def start_game(client):
    client.post("/api/games", json={"opponent": "same_screen"}).raise_for_status()


def test_the_data_and_lessons_come_back_and_what_they_replace_is_kept(
    kibitz_command, folder, tmp_path, database
):
    def run(*arguments):
        done = kibitz_command(*arguments, home=folder, KIBITZ_DATABASE=database or "")
        assert done.stderr == ""
        return done.stdout

    address, lessons = database or folder / DATABASE_NAME, folder / "lessons"
    play(folder, database)
    (lessons / "old").mkdir(parents=True)
    (lessons / "old/gabel-für-zwei.toml").write_text("first")
    earlier = all_rows(address), contents(lessons)
    run("backup", tmp_path / "saved.db")
    play(folder, database)
    (lessons / "pins.toml").write_text("second")
    later = all_rows(address), contents(lessons)
    kept = run("restore", tmp_path / "saved.db", "--yes").split()[-1]
    assert (all_rows(address), contents(lessons)) == earlier
    restore(folder / kept, database)
    assert (all_rows(address), contents(lessons)) == later != earlier
    play(folder, database)


def test_a_backup_is_whole_and_private_while_a_server_writes(kibitz_command, folder, tmp_path):
    path, stop = tmp_path / "saved.db", threading.Event()
    with serving(folder) as server, new_client(server.url) as client, ThreadPoolExecutor() as pool:

        def keep_writing():
            while not stop.wait(0.01):
                game = client.post("/api/games", json={"opponent": "same_screen"}).json()
                client.delete(f"/api/games/{game['id']}").raise_for_status()

        start_game(client)
        writing = pool.submit(keep_writing)
        statuses = [kibitz_command("backup", path, home=folder).returncode for _ in range(2)]
        stop.set()
        writing.result()
    assert (statuses, run_sql(path, "PRAGMA integrity_check")) == ([0, 0], [("ok",)])
    assert games_in(path) in (1, 2)
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600
    assert set(tmp_path.iterdir()) == {folder, path}


def test_without_data_nothing_is_saved_or_created(kibitz_command, folder, tmp_path, database):
    options = ("--database", database) if database else ()
    run = kibitz_command("backup", tmp_path / "saved.db", *options, home=folder)
    assert (run.returncode, "has no data" in run.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_backup_neither_migrates_nor_changes_the_data(folder, tmp_path):
    folder.mkdir()
    shutil.copyfile(RELEASED, folder / DATABASE_NAME)
    before = contents(folder)
    path = save(tmp_path / "saved.db")
    assert contents(folder) == before
    assert run_sql(path, "SELECT * FROM alembic_version") == [("0001",)]


def test_an_older_postgresql_database_is_saved_as_it_is(folder, tmp_path, cluster):
    from kibitz.store import migrations

    address = cluster()
    with closing(open_postgres(sa.make_url(address), prepare=False)) as database:
        with database.writing() as connection:
            migrations.upgrade(connection, "0001")
        path = save(tmp_path / "saved.db", address)
        with database.reading() as connection:
            assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("0001",)]
    assert run_sql(path, "SELECT * FROM alembic_version") == [("0001",)]


def test_the_first_releases_database_goes_through_postgresql_and_back(folder, tmp_path, cluster):
    address, plain = cluster(), shutil.copyfile(RELEASED, tmp_path / "plain.db")
    assert restore(plain, address) == []
    restore(save(tmp_path / "saved.db", address))
    assert plain.read_bytes() == RELEASED.read_bytes()
    assert games_in(folder / DATABASE_NAME) == games_in(plain) > 0
    assert all_rows(folder / DATABASE_NAME) == all_rows(address)
    queries = [f"SELECT * FROM {table}" for table in ("players", "events", "cards", "reviews")]
    # The upgrade replaces each exercise's key with its id.
    for query in [*queries, "SELECT player_id, lesson, stars, at FROM progress"]:
        old, new = run_sql(plain, query), run_sql(folder / DATABASE_NAME, query)
        assert {row[: len(old[0])] for row in new} == set(old)


def test_a_backup_replaces_only_a_backup_of_the_same_data(kibitz_command, saved, folder, tmp_path):
    before, live = saved.read_bytes(), folder / DATABASE_NAME
    play(tmp_path / "fresh")
    assert "--force" in kibitz_command("backup", saved, home=tmp_path / "fresh").stderr
    assert saved.read_bytes() == before
    copy = shutil.copyfile(live, tmp_path / "copy.db")
    assert "--force" in kibitz_command("backup", copy, home=folder).stderr
    assert "data itself" in kibitz_command("backup", live, "--force", home=folder).stderr


def test_a_damaged_database_gives_no_backup(saved, folder, tmp_path):
    live = folder / DATABASE_NAME
    live.write_bytes(live.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(StoreError, match=r"is damaged.* kibitz restore"):
        save(tmp_path / "other.db")


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def statement(text):
    return lambda path: run_sql(path, text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (rewrite(lambda data: b""), "not a backup"),
        (rewrite(lambda data: b"1. e4 e5 *\n" * 100), "not a backup"),
        (rewrite(lambda data: data[: len(data) // 2]), "cut short"),
        (rewrite(lambda data: data.replace(b"e2e4", b"e2e3")), "damaged"),
        (rewrite(lambda _: RELEASED.read_bytes()[:-1]), "cut short"),
        (rewrite(lambda _: RELEASED.read_bytes()[:-8192]), "cut short"),
        (rewrite(lambda _: RELEASED.read_bytes()[:50]), "cut short"),
        (statement("DROP TABLE installation"), "not a backup"),
        (statement("DROP TABLE slips"), "damaged"),
        (statement("DELETE FROM games"), "damaged"),
        (statement("UPDATE alembic_version SET version_num = '9999'"), "newer Kibitz"),
        (statement("INSERT INTO backup_lessons VALUES ('../kibitz.db', '')"), "outside"),
        (lambda path: path.unlink(), "no backup at"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(saved, folder, spoil, cause):
    spoil(saved)
    before = contents(folder)
    with pytest.raises(StoreError, match=cause):
        restore(saved)
    assert contents(folder) == before


def test_the_live_database_is_no_backup(saved, folder):
    for path in (folder, folder / DATABASE_NAME):
        with pytest.raises(StoreError, match="Name a backup of it"):
            restore(path)


def test_restore_asks_first(kibitz_command, saved, folder):
    before = contents(folder)
    run = kibitz_command("restore", saved, home=folder)
    assert (run.returncode, "--yes" in run.stderr, contents(folder)) == (2, True, before)


@UNIX_ONLY
def test_restore_takes_a_yes_at_a_terminal(saved, folder):
    with terminal(folder, "restore", saved) as screen:
        screen.answer("(yes/no)", "yes")
        assert screen.process.wait(60) == 0
    assert games_in(folder / DATABASE_NAME) == 1


def test_restore_waits_for_no_killed_server_and_keeps_its_last_commits(saved, folder, database):
    with serving(folder, KIBITZ_DATABASE=database or "") as server:
        with new_client(server.url) as client:
            start_game(client)
            with pytest.raises(StoreError, match="is in use"):
                restore(saved, database)
            start_game(client)
        server.process.kill()
        server.process.wait()
        log = None if database else (folder / "kibitz.db-wal").read_bytes()
        kept, *files = restore(saved, database)
    assert games_in(kept) == (2 if database else 4)
    assert [(it / "kibitz.db-wal").read_bytes() for it in files] == ([log] if log else [])
    assert list(folder.glob("kibitz.db-*")) == []
    assert len(all_rows(database or folder / DATABASE_NAME)["games"]) == 1


def test_restore_is_refused_while_a_command_waits_for_input(saved, folder, database):
    variables = environment(folder, KIBITZ_DATABASE=database or "")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*KIBITZ, "learn"], env=variables, **pipes) as lesson:
        lesson.stdout.readline()
        with pytest.raises(StoreError, match="is in use"):
            restore(saved, database)


def test_restore_notices_a_server_behind_pgbouncer(saved, folder, cluster, tmp_path):
    with postgres.pooled(cluster()) as (address, _):
        with serving(folder, (*SERVE, "--database", address)) as server:
            with new_client(server.url) as client:
                start_game(client)
            with pytest.raises(StoreError, match="is in use"):
                restore(saved, address)
            server.process.kill()
        restore(saved, address)
        assert games_in(save(tmp_path / "again.db", address)) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda data: bytes(100) + data[100:], lambda data: data[:-4096] + b"\xff" * 4096],
    ids=["header", "last page"],
)
@pytest.mark.parametrize("log", [b"", b"damaged" * 999], ids=["no log", "damaged log"])
def test_damaged_data_is_replaced_and_kept_byte_for_byte(saved, folder, damage, log):
    live = folder / DATABASE_NAME
    live.write_bytes(damage(live.read_bytes()))
    (folder / "lessons").mkdir()
    (folder / "lessons/pins.toml").write_text("mine")
    if log:
        (folder / "kibitz.db-wal").write_bytes(log)
    before = {path.relative_to(folder): data for path, data in contents(folder).items()}
    [kept] = restore(saved)
    assert {path.relative_to(kept): data for path, data in contents(kept).items()} == before
    assert (games_in(live), list(folder.glob("kibitz.db-*"))) == (1, [])
