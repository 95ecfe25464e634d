"""What is saved of a player's learning."""

from contextlib import suppress

import pytest

from kibitz.app.games.service import MoveSubmission
from kibitz.app.services import Services
from kibitz.rules.errors import MoveError
from tests.course.samples import FORKS, install


@pytest.fixture
def services(tmp_path):
    with Services(tmp_path) as opened:
        yield opened


def status(services, lesson_id, player="ann"):
    return services.learning.overview(player).status(lesson_id)


def earn(services, lesson_id, stars, player="ann"):
    for index, count in enumerate(stars):
        services.learning.record(player, status(services, lesson_id, player), index, count)


def play_moves(services, moves, player="ann"):
    game = services.games.start(player)
    for move in moves.split():
        with suppress(MoveError):
            game = services.games.move(player, game.row.id, MoveSubmission(move, game.state.ply))


def test_a_lesson_keeps_the_best_result_and_a_test_the_first(services):
    for lesson_id in ("rook", "final-test"):
        earn(services, lesson_id, [0, 3])
        earn(services, lesson_id, [2, 1])
    assert status(services, "rook").stars[:3] == [2, 3, None]
    assert status(services, "final-test").stars[:3] == [0, 3, None]
    assert status(services, "final-test").to_revisit == ["board"]
    assert status(services, "rook", "bob").done == 0


def test_continue_goes_on_from_the_latest_lesson_and_then_to_what_was_skipped(services):
    def upcoming():
        found = services.learning.overview("ann").next
        return found.id, found.resume_at

    assert upcoming() == ("board", None)
    earn(services, "king", [3, 3])
    assert upcoming() == ("king", 2)
    earn(services, "king", [3] * len(status(services, "king").stars))
    assert upcoming() == ("capturing", None)
    last = list(services.learning.overview("ann").statuses)[-1]
    earn(services, last, [3] * len(status(services, last).stars))
    assert upcoming() == ("board", None)


def test_illegal_moves_in_games_are_offered_by_frequency_until_practised(services):
    play_moves(services, "Bc4 e2e5 a2a5 xyzzy e4 e5")
    assert list(services.learning.overview("ann").practice.items()) == [
        ("pawn-moves", 2),
        ("bishop", 1),
    ]
    earn(services, "pawn-moves", [1] * len(status(services, "pawn-moves").stars))
    assert services.learning.overview("ann").practice == {"bishop": 1}


def test_a_guests_learning_comes_along_when_they_become_the_owner(services):
    owner = services.players.owner
    for player, stars in (("ann", [1, 3, 2]), (owner, [2, 1])):
        earn(services, "rook", stars, player)
        play_moves(services, "Bc4", player)
    services.players.merge_into_owner("ann")
    assert status(services, "rook", owner).stars[:4] == [2, 3, 2, None]
    assert services.learning.overview(owner).practice == {"bishop": 2}
    assert status(services, "rook").done == 0


def test_progress_follows_an_exercise_that_is_reworded_and_moved(services, tmp_path):
    install(tmp_path)
    earn(services, "forks", [2])
    opening, first, second = FORKS.replace("Jump", "Hop").split("[[exercise]]")
    install(tmp_path, "[[exercise]]".join([opening, second, first]))
    assert status(services, "forks").stars == [None, 2]
