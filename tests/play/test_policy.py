"""Each kind of game allows exactly what its policy says."""

import pytest

from kibitz import BLACK, WHITE
from kibitz.play.decisions import decide
from kibitz.play.events import AskedTakeback, GameSettings, Joined, Moved, TookBack
from kibitz.play.policy import PLAYED_HERE, POLICIES
from kibitz.play.requests import Action, NotAllowedError, PlayerRequest
from kibitz.play.state import GameState


def timed_game(opponent, moves):
    computer = BLACK if opponent == "computer" else None
    settings = GameSettings(opponent, computer=computer, white_time=1000, black_time=1000)
    return GameState.start(settings).after([Joined(), *map(Moved, moves.split())])


def is_allowed(state, action):
    try:
        decide(state, PlayerRequest(action, WHITE), 0)
    except NotAllowedError:
        return False
    return True


@pytest.mark.parametrize(
    ("opponent", "pause", "abort"),
    [("same_screen", True, False), ("computer", True, False), ("friend", False, True)],
)
def test_pausing_and_aborting(opponent, pause, abort):
    assert (POLICIES[opponent].pause, POLICIES[opponent].abort) == (pause, abort)
    assert is_allowed(timed_game(opponent, "e2e4 e7e5"), Action.PAUSE) == pause
    assert is_allowed(timed_game(opponent, "e2e4"), Action.ABORT) == abort


@pytest.mark.parametrize(
    ("opponent", "event"),
    [("same_screen", TookBack(1)), ("computer", TookBack(2)), ("friend", AskedTakeback(WHITE))],
)
def test_what_a_takeback_does(opponent, event):
    state = timed_game(opponent, "e2e4 e7e5")
    assert decide(state, PlayerRequest(Action.TAKE_BACK, WHITE), 0) == [event]


def test_an_imported_game_allows_nothing():
    assert "imported" not in PLAYED_HERE
    assert not any(vars(POLICIES["imported"]).values())
