"""What is saved of a player's learning."""

from contextlib import suppress

import pytest

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import Services
from kibitz.rules.errors import MoveError
from tests.course import solver
from tests.course.samples import FORKS, install


@pytest.fixture
def home(tmp_path):
    with Services(tmp_path) as opened:
        yield opened


def standing(home, lesson_id, player="ann"):
    return home.learning.overview(player).standing(lesson_id)


def earn(home, lesson_id, stars, player="ann"):
    for index, count in enumerate(stars):
        home.learning.record(player, standing(home, lesson_id, player), index, count)


def slip(home, moves, player="ann"):
    game = home.games.start(player)
    for move in moves.split():
        with suppress(MoveError):
            game = home.games.move(player, game.row.id, MoveSubmission(move, game.state.ply))


def test_a_lesson_keeps_the_best_result_and_a_test_the_first(home):
    for lesson_id in ("rook", "final-test"):
        earn(home, lesson_id, [0, 3])
        earn(home, lesson_id, [2, 1])
    assert standing(home, "rook").stars[:3] == [2, 3, None]
    assert standing(home, "final-test").stars[:3] == [0, 3, None]
    assert standing(home, "final-test").to_revisit == ["board"]
    assert standing(home, "rook", "bob").done == 0


def test_continue_goes_on_from_the_latest_lesson_and_then_to_what_was_skipped(home):
    def upcoming():
        found = home.learning.overview("ann").next
        return found.id, found.resume_at

    assert upcoming() == ("board", None)
    earn(home, "king", [3, 3])
    assert upcoming() == ("king", 2)
    earn(home, "king", [3] * len(standing(home, "king").stars))
    assert upcoming() == ("capturing", None)
    earn(home, "final-test", [3] * len(standing(home, "final-test").stars))
    assert upcoming() == ("board", None)


def test_slips_in_games_are_offered_by_frequency_until_practised(home):
    slip(home, "Bc4 e2e5 a2a5 xyzzy e4 e5")
    assert list(home.learning.overview("ann").practice.items()) == [
        ("pawn-moves", 2),
        ("bishop", 1),
    ]
    earn(home, "pawn-moves", [1] * len(standing(home, "pawn-moves").stars))
    assert home.learning.overview("ann").practice == {"bishop": 1}


def test_a_guests_learning_comes_along_when_they_become_the_owner(home):
    owner = home.players.owner
    for player, stars in (("ann", [1, 3, 2]), (owner, [2, 1])):
        earn(home, "rook", stars, player)
        slip(home, "Bc4", player)
    assert home.players.admit("ann", home.players.owner_key)
    assert standing(home, "rook", owner).stars[:4] == [2, 3, 2, None]
    assert home.learning.overview(owner).practice == {"bishop": 2}
    assert standing(home, "rook").done == 0


def test_progress_follows_an_exercise_that_is_reworded_and_moved(home, tmp_path):
    install(tmp_path)
    earn(home, "forks", [2])
    opening, first, second = FORKS.replace("Jump", "Hop").split("[[exercise]]")
    install(tmp_path, "[[exercise]]".join([opening, second, first]))
    assert standing(home, "forks").stars == [None, 2]


def test_the_keys_under_which_progress_is_saved_never_change():
    """One exercise of each kind. A change to a field's name or form would lose every result."""
    released = {
        "board-1": "869885e2e2a13538",
        "board-2": "2fb4420bb468e221",
        "square-names-1": "11e3f17be4259acd",
        "rook-1": "2d2068df268caacb",
        "rook-5": "c50027ccc254ddf6",
        "rook-8": "ff80df05356e6497",
        "capturing-1": "0dd012ffd6a7a559",
        "promotion-5": "008eeb92fbc3bbbe",
        "giving-check-3": "473949c276fda3c2",
        "castling-3": "fc143fa1f6ce959f",
        "setting-up-2": "b22361277edd4009",
        "notation-1": "063cfea77cd9ad96",
        "writing-moves-1": "f4ff9d3c1a08bd91",
        "two-rook-mate-3": "a4967385141b986f",
    }
    exercises = solver.exercises()
    assert {name: exercises[name].key for name in released} == released
