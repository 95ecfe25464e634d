from contextlib import contextmanager

import pytest

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import Services
from kibitz.messages import current_language
from kibitz.messages.languages import language_folders

# A few messages in a second language, for tests of what must not depend on the reader's.
_DUTCH = """
side-white = Wit
side-black = Zwart
game-length = { $moves } zetten
label-to-move = { $side } aan zet
label-same-screen = Aan één scherm
label-against = Tegen { $name }
label-level = { $name } (niveau { $level })
record-closing-comment = Einde.
record-cut-at-bad-move = Deze partij is afgebroken.
today-at = Vandaag, { $time }
"""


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
def services(tmp_path, time, database):
    """The services, opened on each kind of database in turn."""
    with Services(tmp_path, time, database) as opened:
        yield opened


@pytest.fixture
def play(services):
    """Returns a function that makes moves for the player "ann"."""

    def make(game, moves, **options):
        for move in moves.split():
            game = services.games.move(
                "ann", game.row.id, MoveSubmission(move, game.state.ply, **options)
            )
        return game

    return make


@pytest.fixture
def in_dutch(tmp_path, monkeypatch):
    """Returns a context manager within which the reader's language is Dutch."""
    folder = tmp_path / "locales/nl"
    folder.mkdir(parents=True)
    (folder / "some.ftl").write_text(_DUTCH, encoding="utf-8")
    monkeypatch.setenv("KIBITZ_LOCALES", str(folder.parent))
    language_folders.cache_clear()

    @contextmanager
    def reading():
        token = current_language.set("nl")
        try:
            yield
        finally:
            current_language.reset(token)

    yield reading
    language_folders.cache_clear()
