"""Streaks of puzzles, and how the shipped puzzles reach a database. This runs on both databases."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from kibitz.app.errors import NotAllowedError
from kibitz.app.services import Services
from kibitz.coach.puzzles.files import starter_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.rules.errors import MoveError
from kibitz.store.player_merge import merge_player

MATE = Puzzle("m", "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1", "h8g8", ("a1a8",), ("mateIn1",), 400)
FEW = tuple(replace(MATE, id=f"m{number}", rating=400 + 5 * number) for number in range(120))


@pytest.fixture
def services(tmp_path, database, monkeypatch):
    monkeypatch.setattr("kibitz.app.coach.puzzles.starter_puzzles", lambda: FEW)
    with Services(tmp_path, database=database) as opened:
        yield opened


def answer(services, player, move):
    puzzle = services.streaks.start(player).puzzle.puzzle
    return services.streaks.answer(player, puzzle.id, [move])


def test_a_streak_climbs_until_the_first_miss_and_keeps_the_best(services):
    solved = [answer(services, "ann", "Ra8").puzzle.puzzle for _ in range(12)]
    assert len({puzzle.id for puzzle in solved}) == 12
    assert solved[-1].rating > solved[0].rating
    with pytest.raises(MoveError):
        answer(services, "ann", "Rh8")
    assert services.streaks.current("ann")[:3] == (12, 12, True)
    missed = answer(services, "ann", "Kd1")
    assert (missed[:3], missed.puzzle.feedback.good) == ((12, 12, False), False)
    with pytest.raises(NotAllowedError):
        services.streaks.answer("ann", missed.puzzle.puzzle.id, ["Ra8"])
    assert answer(services, "ann", "Ra8")[:3] == (1, 12, True)
    assert services.streaks.current("bob") == (0, 0, False, None)
    assert services.puzzles.stats("ann").tried == 0


def test_a_repeated_request_counts_once_and_a_merge_keeps_the_better_best(services):
    first = answer(services, "guest", "Ra8").puzzle.puzzle
    with pytest.raises(NotAllowedError):
        services.streaks.answer("guest", first.id, ["Ra8"])
    assert services.streaks.start("guest") == services.streaks.start("guest")
    answer(services, "ann", "Kd1")
    assert merge_player(services.database, "guest", "ann", datetime.now(UTC))
    assert services.streaks.current("ann").best == 1


def test_an_earlier_database_gains_the_new_puzzles_and_the_mended_themes(services):
    store, imported = services.puzzles.store, replace(starter_puzzles()[0], id="m1")
    store.add([replace(FEW[0], themes=("fork",)), imported])
    store.add_try("ann", "m0", True, lambda _: 650, datetime.now(UTC))
    assert services.puzzles.choose("ann", "fork") is None
    assert [store.shared(name) for name in ("m0", "m1", "m119")] == [FEW[0], imported, FEW[119]]
    assert store.nearest("mateIn1", 400, "bob", untried=True) == "m0"
    assert services.puzzles.stats("ann")[:3] == (650, 1, 1)
