import pytest

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import Services


class Time:
    """A clock that a test moves by hand."""

    def __init__(self):
        self.seconds = 1_800_000_000

    def __call__(self):
        return round(self.seconds * 1000)


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def home(tmp_path, time, database):
    """The services, opened on each kind of database in turn."""
    with Services(tmp_path, time, database) as opened:
        yield opened


@pytest.fixture
def play(home):
    """Returns a function that makes moves for the player "ann"."""

    def make(game, moves, **options):
        for move in moves.split():
            game = home.games.move(
                "ann", game.row.id, MoveSubmission(move, game.state.ply, **options)
            )
        return game

    return make
