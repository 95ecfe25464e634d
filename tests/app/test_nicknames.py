"""No two players can be mistaken for each other."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from kibitz.app.errors import BadNameError
from kibitz.app.games.setup import make_settings
from kibitz.app.services import DATABASE_NAME, Services
from tests.play.refusals import refused
from tools.write_release_database import FOLDER


@pytest.mark.parametrize("name", ["Zoë Ann", "zoe ann", "ZOEANN", "Zoe\u200d Ann", "Zoë \u0410nn"])
def test_another_players_nickname_is_refused_however_it_is_spelled(services, name):
    services.players.rename("first", "Zoë Ann")
    with refused("nickname-taken", BadNameError, name=name):
        services.players.rename("second", name)
    services.players.rename("first", name)
    assert services.players.names(["first", "second"]) == {"first": name}


@pytest.mark.parametrize(
    "name", ["The owner", "the  0wner!", "Owner", "Ann, the owner", "A guest", "Guest 7", "Ann #2"]
)
def test_a_nickname_cannot_imitate_a_label(services, name):
    with refused("nickname-imitates-label", BadNameError, name=" ".join(name.split())):
        services.players.rename("pupil", name)


@pytest.fixture
def upgraded(tmp_path):
    """The first release's data, with a second Ann, a pupil called "The owner" and a guest."""
    shutil.copyfile(FOLDER / "0.1.0.db", tmp_path / DATABASE_NAME)
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as database, database:
        insert = "INSERT INTO players (id, name, created_at) VALUES (?, ?, '2099-01-01 00:00:00')"
        database.executemany(insert, [("a", "ann"), ("b", "The owner"), ("c", None)])
    with Services(tmp_path) as services:
        yield services


def test_players_whom_the_first_release_let_look_alike_get_numbers(upgraded):
    rows = upgraded.players.page(0, 10)[0]
    assert {it.name for it in rows if not upgraded.players.needs_number(it)} == {"Owner", "Bø"}
    assert sorted(it.number for it in rows) == [1, 2, 3, 4, 5, 6]


def test_an_opponent_sees_those_numbers_too(upgraded):
    def seated(host, guest):
        game_id = upgraded.games.start(host, make_settings(friend=True)).row.id
        upgraded.friends.join(guest, game_id)
        return list(upgraded.games.get(game_id).row.nicknames.values())

    assert seated("b", "a") == ["The owner #5", "ann #4"]
    assert seated(upgraded.players.owner, "c") == ["Owner", None]
