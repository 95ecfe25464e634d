"""What follows a restore. The commands themselves are tested in tests/cli."""

import pytest

from kibitz.app.backups import Backups
from kibitz.app.errors import StoreError
from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import LESSONS_NAME, Services


@pytest.fixture
def backup(tmp_path, monkeypatch):
    """A backup of Ann, her game and a lesson. KIBITZ_HOME then names an empty folder."""
    (lessons := tmp_path / "old" / LESSONS_NAME).mkdir(parents=True)
    (lessons / "notes.txt").write_text("Rooks")
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path / "old"))
    with Services() as services:
        play(services, "ann")
    Backups().save(file := tmp_path / "backup.db")
    (tmp_path / "new").mkdir()
    monkeypatch.setenv("KIBITZ_HOME", str(tmp_path / "new"))
    return file


def play(services, player):
    services.games.move(player, services.games.start(player).row.id, MoveSubmission("e4", 0))


def test_new_players_and_moves_are_numbered_after_the_restored_ones(backup, database):
    Backups(database).restore(backup, lambda: None)
    with Services(database=database) as services:
        play(services, "bob")
        assert [row.number for row in services.players.page(0, 9)[0]] == [1, 2]


def test_a_restore_that_fails_at_the_lessons_says_that_the_database_is_back(backup, tmp_path):
    (tmp_path / "new" / LESSONS_NAME).write_text("A file where the folder should be")
    with pytest.raises(StoreError) as raised:
        Backups().restore(backup, lambda: None)
    assert raised.value.message.key == "restore-lessons-failed"
    (tmp_path / "new" / LESSONS_NAME).unlink()
    with Services() as services:
        assert services.games.page("ann")[1] == 1
