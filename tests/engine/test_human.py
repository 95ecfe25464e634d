"""The model of which move a person chooses."""

import math
import random
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from kibitz import Board, Move, parse_square
from kibitz.engine import human_moves
from kibitz.engine.human.model import WEIGHTS_FILE
from kibitz.engine.human.oversight import board_as_noticed
from tests.support import after

MOST_MOVES = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
QUEENS_EVERYWHERE = "k1qqqqqq/pp6/qqqqqqqq/8/QQQQQQQQ/8/PP6/K1QQQQQQ w - - 0 1"


def chance(board, san, rating):
    return human_moves(board, rating)[board.parse_san(san)]


def assert_is_a_distribution(board, rating):
    before, chances = board.fen(), human_moves(board, rating)
    assert set(chances) == set(board.legal_moves)
    assert math.isclose(sum(chances.values()), 1)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert min(chances.values()) > 0
    assert board.fen() == before


@pytest.mark.parametrize(
    "board",
    [
        Board(),
        after("e4 a6 e5 d5"),
        Board("r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 1"),
        Board("1r4kr/8/8/8/8/8/8/1R4KR b KQkq - 0 1", chess960=True),
        Board("k7/8/1K6/8/8/8/8/8 b"),
        pytest.param(Board(MOST_MOVES), marks=pytest.mark.compiled),
        pytest.param(Board(QUEENS_EVERYWHERE), marks=pytest.mark.compiled),
    ],
)
def test_every_legal_move_has_a_probability(board):
    assert_is_a_distribution(board, 1200)


@pytest.mark.compiled
def test_so_it_is_throughout_random_games():
    rng = random.Random(0)
    for _ in range(6):
        board = Board.from_chess960_pos(rng.randrange(960))
        while not board.is_game_over() and board.ply() < 150:
            assert_is_a_distribution(board, rng.randrange(3000))
            board.push(rng.choice(board.legal_moves))


def test_the_last_move_may_have_been_a_pass():
    board = after("e4")
    board.push(Move.null())
    assert_is_a_distribution(board, 1200)


def test_there_is_no_move_after_mate():
    assert human_moves(after("f3 e5 g4 Qh4#"), 1000) == {}


@pytest.mark.parametrize("rating", [800, 1400, 2000])
def test_a_mate_in_the_first_moves_is_usually_found(rating):
    board = after("f3 e5 g4")
    assert chance(board, "Qh4#", rating) > 0.5
    assert_is_a_distribution(board, rating)


def test_people_take_back():
    assert chance(after("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4"), "Qxd4", 1000) > 0.9


def test_beginners_raid_with_the_queen_and_fall_for_it():
    assert chance(after("e4 e5"), "Qh5", 800) > 3 * chance(after("e4 e5"), "Qh5", 1800)
    threatened = after("e4 e5 Qh5 Nc6 Bc4")
    assert chance(threatened, "Nf6", 800) > 2 * chance(threatened, "Nf6", 1800)


def test_ratings_beyond_the_games_count_as_the_nearest():
    board = after("e4 e5")
    assert human_moves(board, 0) == human_moves(board, 700) != human_moves(board, 1500)
    assert human_moves(board, 3500) == human_moves(board, 2300)


@pytest.mark.compiled
def test_threads_get_the_same_answers():
    boards = [after("e4 e5 Nf3"), after("d4 d5 c4 e6")] * 20
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda board: human_moves(board, 1000), boards))
    assert together == [human_moves(board, 1000) for board in boards]


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError, match="A Board is needed"):
        human_moves(None, 1000)
    with pytest.raises(ValueError, match="both kings"):
        human_moves(Board("8/8/8/8/8/8/8/R7 w", kings_required=False), 1000)
    with pytest.raises(ValueError, match="A rating"):
        human_moves(Board(), -1)
    with pytest.raises(TypeError, match="A rating"):
        human_moves(Board(), "1200")


def test_the_weights_are_under_two_megabytes():
    assert len(files("kibitz.engine.human").joinpath(WEIGHTS_FILE).read_bytes()) < 2_000_000


def test_only_the_opponents_pieces_in_play_are_overlooked():
    board = after("e4 e5 Nf3 Qh4 Nc3 a6")
    noticed = board_as_noticed(board, 1, random.Random(0))
    missing = board.piece_map().keys() - noticed.piece_map().keys()
    assert parse_square("h4") in missing
    assert parse_square("h8") not in missing
    assert {board.color_at(square) for square in missing} == {not board.turn}
    assert noticed.has_kingside_castling_rights(board.turn)


@pytest.mark.parametrize("fen", ["4k3/8/8/8/7b/8/8/4K3 w", "4k3/4n3/8/8/8/8/8/K3R3 w"])
def test_nothing_is_overlooked_that_gives_or_blocks_a_check(fen):
    assert board_as_noticed(Board(fen), 1, random.Random(0)) == Board(fen)
