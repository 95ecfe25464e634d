"""Reviews and puzzles, with the real database and an engine in its own process."""

import io
import sqlite3
from time import monotonic, sleep

import pytest
import sqlalchemy as sa

from kibitz import BLACK, WHITE
from kibitz.app.coach import puzzle_imports
from kibitz.app.coach.analysis import board_after
from kibitz.app.coach.puzzles import FIRST_RATING
from kibitz.app.errors import NoSuchPuzzleError, NotYourSeatError
from kibitz.app.games.imports import import_games
from kibitz.app.services import Services
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.puzzles.puzzle import Puzzle
from kibitz.coach.review.analyser import analyse_game
from kibitz.engine import Engine
from kibitz.messages import Message
from kibitz.store.reviews import ReviewStore
from tests.play.refusals import refused

pytestmark = pytest.mark.compiled

# White can mate on the back rank, and is mated there instead.
GAME = b'[FEN "r5k1/5ppp/8/8/8/8/1Q3PPP/R5K1 w - - 0 1"]\n\n1. Qb7 Rxa1+ 2. Qb1 Rxb1# 0-1'
DAY = 24 * 3600


@pytest.fixture(autouse=True)
def _built_in_engine(monkeypatch):
    monkeypatch.setenv("KIBITZ_ENGINE", "builtin")


@pytest.fixture
def game_id(services):
    return import_games(services.games, "ann", GAME).added[0]


def finished(services, game_id):
    status, deadline = services.reviews.start("ann", game_id), monotonic() + 300
    while status.progress is not None and monotonic() < deadline:
        sleep(0.05)
        status = services.reviews.status("ann", game_id)
    return status


def test_a_mistake_is_kept_retried_scheduled_and_deleted_with_its_game(
    services, game_id, time, tmp_path, database
):
    review = finished(services, game_id).review
    assert review.moves[0].judgment == "blunder"
    with Services(tmp_path, time, database) as reopened:
        assert reopened.reviews.status("ann", game_id).review == review
    assert services.reviews.retry("ann", game_id, 0, "Rxa8")[1].good
    assert not services.reviews.retry("ann", game_id, 0, "Qb7")[1].good

    assert services.puzzles.choose("ann", "mine") is None  # An imported game may be anybody's.
    services.reviews.choose_sides("ann", game_id, [WHITE])
    assert [habit.times for habit in services.reviews.habits("ann")[0]] == [1]
    puzzle = services.puzzles.choose("ann")
    with pytest.raises(NoSuchPuzzleError):
        services.puzzles.answer("bob", puzzle)

    assert not services.puzzles.answer("ann", puzzle, ["h3"]).feedback.good
    assert services.puzzles.answer("ann", puzzle, ["Rxa8"]).progress.solved
    waits = []
    for _ in range(3):
        assert services.puzzles.choose("ann", "mine") is None
        waits.append(services.puzzles.stats("ann").next_due.timestamp() - time.seconds)
        time.seconds += waits[-1]
        assert services.puzzles.choose("ann", "mine") == puzzle
        services.puzzles.answer("ann", puzzle, ["Rxa8"])
    assert waits[0] < DAY <= waits[1] < waits[2]

    services.reviews.choose_sides("ann", game_id, [WHITE, BLACK])
    assert services.puzzles.stats("ann").due == 0
    services.players.merge_into_owner("ann")
    assert services.puzzles.stats(services.players.owner).own == 1
    services.games.delete(services.players.owner, game_id)
    assert services.puzzles.stats(services.players.owner).own == 0


def test_a_first_look_at_a_review_does_not_undo_a_choice_of_sides(services, game_id, monkeypatch):
    game = services.games.get(game_id)
    services.reviews.save(
        "ann", game, analyse_game(game.state.board, EngineEvaluator(Engine()), 20_000)
    )
    services.reviews.choose_sides("ann", game_id, [WHITE])
    # As a request sees it that began just before the choice.
    monkeypatch.setattr(ReviewStore, "sides", lambda *_: None)
    assert services.reviews.status("ann", game_id).sides == [WHITE]
    assert services.puzzles.stats("ann").own == 1


def test_a_cancelled_review_leaves_nothing(services, game_id):
    assert services.reviews.start("ann", game_id).progress is not None
    services.reviews.cancel("ann", game_id)
    services.workers.reviews.close(wait=True)
    status = services.reviews.status("ann", game_id)
    assert (status.review, status.progress, status.problem) == (None, None, None)


def test_an_engine_that_is_missing_is_reported_and_only_the_log_has_its_path(
    services, game_id, monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("KIBITZ_ENGINE", str(tmp_path / "nowhere"))
    problem = finished(services, game_id).problem
    assert problem == Message("evaluator-failed")
    assert f"Cannot start {tmp_path / 'nowhere'}" in caplog.text
    game = services.games.get(game_id)
    services.reviews.save(
        "ann", game, analyse_game(game.state.board, EngineEvaluator(Engine()), 1000)
    )
    with refused("evaluator-failed"):
        services.reviews.retry("ann", game_id, 0, "Rxa8")


def test_only_its_players_may_review_a_game(services, game_id):
    with pytest.raises(NotYourSeatError):
        services.reviews.start("bob", game_id)


def test_the_engine_stays_out_of_a_game_in_play_but_not_out_of_its_opening(services, play):
    opening, later = "e4 e5", "Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O"
    game = play(services.games.start("ann"), opening)
    with refused("review-game-not-over"):
        services.reviews.start("ann", game.row.id)
    assert len(services.analysis.lines("ann", board_after(None, False, opening.split()))) == 3

    play(game, later)
    for tried in ("", "h3 h6"):
        board = board_after(None, False, f"{opening} {later} {tried}".split())
        with refused("fair-play-no-lines"):
            services.analysis.lines("ann", board)
    assert len(services.analysis.lines("bob", board)) == 3


def test_skipping_goes_through_ones_own_puzzles_and_on_to_others(services, time):
    fork = b'[FEN "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1"]\n\n1. h3 0-1\n\n'
    for game_id in import_games(services.games, "ann", fork + GAME).added:
        game = services.games.get(game_id)
        services.reviews.save(
            "ann", game, analyse_game(game.state.board, EngineEvaluator(Engine()), 20_000)
        )
        services.reviews.choose_sides("ann", game_id, [WHITE])
    first = services.puzzles.choose("ann")
    second = services.puzzles.choose("ann", skip=first)
    assert services.puzzles.answer("ann", second).puzzle.rating is None
    assert services.puzzles.choose("ann", skip=second).startswith("kibitz")
    assert services.puzzles.choose("ann", "mine", skip=second) is None
    assert services.puzzles.choose("ann", "mine") == first

    seen = [services.puzzles.choose("ann")]
    for _ in range(12):
        seen.append(services.puzzles.choose("ann", skip=seen[-1]))
    assert len(set(seen)) == len(seen)
    time.seconds += DAY
    assert services.puzzles.choose("ann", skip=seen[-1]) == first


def test_the_rating_follows_first_tries_and_no_puzzle_is_set_twice(services):
    seen = set()
    for _ in range(10):
        puzzle = services.puzzles.answer("ann", services.puzzles.choose("ann", "fork")).puzzle
        assert "fork" in puzzle.themes
        assert puzzle.id not in seen
        seen.add(puzzle.id)
        assert services.puzzles.answer("ann", puzzle.id, puzzle.solution[::2]).progress.solved
    before = services.puzzles.stats("ann")
    assert (before.solved, before.rating > FIRST_RATING) == (10, True)
    services.puzzles.hints("ann", puzzle.id, [])
    assert services.puzzles.stats("ann") == before
    services.puzzles.hints("ann", services.puzzles.choose("ann"), [])
    assert services.puzzles.stats("ann").rating < before.rating


def test_an_import_goes_in_batches_and_adds_only_what_is_new(services, monkeypatch):
    monkeypatch.setattr(puzzle_imports, "BATCH_SIZE", 4)
    row = "p{0},r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1,d8e8 d5c7,{0}00,1,1,1,pin\n"
    for rows, counts in ((range(10, 20), (10, 0)), (range(15, 22), (2, 5))):
        report, text = puzzle_imports.PuzzleImportReport(), "".join(map(row.format, rows))
        puzzle_imports.import_puzzles(services.puzzles.store, io.BytesIO(text.encode()), report)
        assert (report.added, report.known) == counts
    assert services.puzzles.store.nearest("pin", 1720, "ann", untried=True) == "p17"


def test_a_batch_of_puzzles_fits_an_old_sqlite(tmp_path):
    def limit(connection, _record):
        connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)

    batch = [Puzzle(f"p{number}", "", "", (), (), 1000) for number in range(2000)]
    sa.event.listen(sa.Pool, "connect", limit)
    try:
        with Services(tmp_path) as services:
            assert [services.puzzles.store.add(part) for part in (batch[500:], batch)] == [
                1500,
                500,
            ]
    finally:
        sa.event.remove(sa.Pool, "connect", limit)
