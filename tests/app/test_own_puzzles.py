"""The puzzles that are made from a hung piece, where many moves would have done."""

import pytest

from kibitz.app.games.imports import import_games
from kibitz.app.services import Services
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import analyse_game
from kibitz.engine import Engine
from tests.chess_sites import game_text

pytestmark = pytest.mark.compiled

GAMES = {
    "puts_a_bishop_where_it_is_taken": "1. d4 d5 2. Bh6 *",
    "leaves_an_attacked_bishop": "1. e4 e5 2. Bb5 a6 3. h3 *",
    "hangs_the_queen_when_lost": "1. d4 d5 2. Bh6 Nxh6 3. Qd3 Nc6 4. Qg6 *",
}


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    """Yields the puzzle service, and the id of each game by its name."""
    with Services(tmp_path_factory.mktemp("home")) as services:
        services.players.rename("ann", "Ann")
        text = "".join(game_text("Ann", "Bo", moves=moves) for moves in GAMES.values())
        ids = import_games(services.games, "ann", text.encode()).added
        for game in map(services.games.get, ids):
            analysis = analyse_game(game.state.board, EngineEvaluator(Engine()), 20_000)
            services.reviews.save("ann", game, analysis)
        yield services.puzzles, dict(zip(GAMES, ids, strict=True))


def solved_by(puzzles, puzzle_id, moves):
    return [it for it in moves.split() if puzzles.answer("ann", puzzle_id, [it]).progress.solved]


def test_a_piece_that_was_put_en_prise_is_taken_from_the_other_side(studied):
    puzzles, games = studied
    puzzle_id = puzzles.next_of_game("ann", games["puts_a_bishop_where_it_is_taken"])
    state = puzzles.resume("ann", puzzle_id)
    assert (state.task.key, state.puzzle.lead) == ("own-puzzle-punish", "c1h6")
    assert solved_by(puzzles, puzzle_id, "Nxh6 gxh6 Nf6") == ["Nxh6", "gxh6"]


def test_any_safe_move_answers_an_overlooked_threat(studied):
    puzzles, games = studied
    puzzle_id = f"{games['leaves_an_attacked_bishop']}-4"
    assert puzzles.resume("ann", puzzle_id).task.key == "own-puzzle-find-safe-move"
    assert solved_by(puzzles, puzzle_id, "Ba4 Be2 h3 Bc6") == ["Ba4", "Be2"]


def test_a_games_puzzles_come_in_order_and_a_won_position_excuses_no_answer(studied):
    puzzles, games = studied
    game = games["hangs_the_queen_when_lost"]
    first = puzzles.next_of_game("ann", game)
    second = puzzles.next_of_game("ann", game, first)
    assert [first, second] == [f"{game}-2", f"{game}-6"]
    assert puzzles.next_of_game("ann", game, second) is None
    assert puzzles.next_of_game("bo", game) is None
    assert solved_by(puzzles, second, "hxg6 a6") == ["hxg6"]
