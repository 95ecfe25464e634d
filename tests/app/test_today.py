"""The plan for the day, and the player's progress over time."""

import random
import time as clock
from datetime import UTC, timedelta, timezone

import pytest

from kibitz import BLACK, WHITE
from kibitz.app.games.imports import import_games
from kibitz.app.today.items import GameItem, LessonItem, MistakesItem, PuzzlesItem, ReviewItem
from kibitz.app.today.progress import gone_for
from kibitz.coach.review.habits import Tally
from kibitz.store.player_merge import merge_player
from kibitz.store.player_removal import remove_player
from tests.app.scripted import LOSS, WIN, lost_to_a_fork, scripted_game

DAY = 24 * 3600


@pytest.fixture
def time(time):
    """Lessons are dated by the system's clock, so the test's own begins there."""
    time.seconds = clock.time()
    return time


@pytest.fixture
def zone(services):
    """A time zone in which it is about noon, so that no test runs into midnight."""
    return timezone(timedelta(hours=12 - services.games.utc_now().astimezone(UTC).hour))


@pytest.fixture
def plan(services, zone):
    return lambda player="ann": services.today.plan(player, zone)


def finish_lesson(services, lesson_id):
    status = services.learning.overview("ann").status(lesson_id)
    for index in range(len(status.lesson.exercises)):
        services.learning.record("ann", status, index, 3)


def solve(services, puzzle_id):
    puzzle = services.puzzles.resume("ann", puzzle_id).puzzle
    services.puzzles.answer("ann", puzzle_id, puzzle.solution[::2])


def review(services, game):
    services.reviews.complete("ann", game.row.id, lambda share: None)


def items(steps):
    return [step.item for step in steps]


def test_a_newcomer_has_no_plan_and_one_who_cannot_play_yet_gets_only_lessons(services, plan):
    services.games.start("ann")
    assert plan() is None
    first, *following = list(services.learning.overview("ann").statuses)[:4]
    finish_lesson(services, first)
    assert items(plan()) == [LessonItem(lesson_id) for lesson_id in following]
    assert plan("bo") is None


@pytest.mark.compiled
def test_a_fork_brings_its_lesson_and_puzzles_and_each_step_is_ticked_off(services, plan, time):
    game = lost_to_a_fork(services, "ann")
    review(services, game)
    steps = plan()
    mistakes, lesson, puzzles, _ = planned = items(steps)
    assert (lesson, puzzles) == (LessonItem("forks", "fork"), PuzzlesItem("fork", 3))
    assert [step.is_done for step in steps] == [False, False, False, True]

    for puzzle_id in mistakes.puzzle_ids:
        solve(services, puzzle_id)
    finish_lesson(services, "forks")
    for _ in range(2):
        solve(services, services.puzzles.choose("ann", "fork"))
    solve(services, services.puzzles.choose("ann", "mateIn1"))
    assert [step.total - step.done for step in plan()] == [0, 0, 1, 0]
    assert items(plan()) == planned

    time.seconds += DAY
    tomorrow = {type(step.item): step for step in plan()}
    assert tomorrow[LessonItem].item.lesson_id != "forks"
    assert not any(step.done for step in tomorrow.values())


@pytest.mark.compiled
def test_a_days_games_only_add_optional_steps_at_the_end(services, plan, time):
    solve(services, services.puzzles.choose("ann"))
    planned = items(plan())
    assert planned == [LessonItem("placement"), PuzzlesItem(None, 3), GameItem("chick")]
    game = lost_to_a_fork(services, "ann")
    assert items(plan()) == [*planned, ReviewItem(game.row.id, extra=True)]
    review(services, game)
    finish_lesson(services, "forks")
    time.seconds += 1
    scripted_game(services, "ann", WIN)
    steps = plan()
    assert items(steps[: len(planned)]) == planned
    extras = [(type(step.item), step.item.extra, step.is_done) for step in steps[len(planned) :]]
    assert extras == [
        (ReviewItem, True, True),
        (MistakesItem, True, False),
        (LessonItem, True, True),
        (PuzzlesItem, True, False),
    ]
    services.games.delete("ann", game.row.id)
    assert not {ReviewItem, MistakesItem} & set(map(type, items(plan())))


def test_a_game_that_was_left_is_offered_and_another_time_zone_changes_nothing(services, plan):
    solve(services, services.puzzles.choose("ann"))
    game = scripted_game(services, "ann", "e4 e5", character="ram")
    steps = plan()
    assert (steps[-1].item, steps[-1].game.id) == (GameItem("ram"), game.row.id)
    services.games.delete("ann", game.row.id)
    for hours in (-12, 14):
        assert items(services.today.plan("ann", timezone(timedelta(hours=hours)))) == items(steps)


def test_results_follow_a_merge_and_go_with_a_removal(services, plan):
    services.games.delete("ann", scripted_game(services, "ann", WIN).row.id)
    scripted_game(services, "ann", LOSS)
    assert plan()
    assert merge_player(services.database, "ann", "bo", services.games.utc_now())
    assert len(services.opponents.record("bo").results) == 2
    assert plan("bo")
    remove_player(services.database, "bo")
    assert (services.opponents.record("bo").results, plan("bo")) == ([], None)


def test_progress_has_only_results_whose_side_is_the_players(services, time):
    for moves, color in ((WIN, WHITE), (WIN, BLACK), (LOSS, BLACK)):
        time.seconds += 1
        scripted_game(services, "ann", moves, color=color)
    scripted_game(services, "ann", WIN, level=None)
    scripted_game(services, "bo", WIN)
    import_games(services.games, "ann", b"1. e4 e5 2. Nf3 Nc6 1/2-1/2")
    for _ in range(2):
        solve(services, services.puzzles.choose("ann"))
    progress = services.today.progress("ann")
    assert [result.score for result in progress.results] == [1, 0, 1]
    first, second = progress.puzzle_ratings
    assert first.rating < second.rating == services.puzzles.stats("ann").rating


def tallies(counts, moves=30):
    return [Tally(moves, {"fork": count}) for count in counts]


@pytest.mark.parametrize(
    ("history", "gone"),
    [
        (tallies([1] * 5 + [0] * 10), 10),
        (tallies([1] * 5 + [0] * 5), None),
        (tallies([9] + [0] * 30), None),
        (tallies([1] * 30 + [0] * 4), None),
        (tallies([1] * 5) + tallies([0] * 10, moves=4), None),
    ],
    ids=["long enough", "could be luck", "one bad game", "too few games", "very short games"],
)
def test_when_a_habit_has_gone(history, gone):
    assert gone_for("fork", history) == gone


def test_an_unchanged_habit_is_seldom_called_gone():
    dice = random.Random(1)
    players = [
        tallies([dice.random() < rate for _ in range(games)])
        for rate in (0.1, 0.3, 0.6)
        for games in (10, 20, 40)
        for _ in range(200)
    ]
    assert sum(gone_for("fork", history) is not None for history in players) < 0.02 * len(players)
