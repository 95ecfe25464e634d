"""The puzzles that ship. python-chess replays them, and checks that their themes are pure."""

import hashlib
from collections import Counter
from functools import cache
from importlib.resources import files

import chess
import pytest

from kibitz.coach.puzzles.files import read_puzzles, starter_puzzles
from kibitz.coach.tactics.themes import LESSON_THEMES, TITLES
from kibitz.course.curriculum import builtin_lessons

POINTS = {None: 0, 1: 1, 2: 3, 3: 3, 4: 5, 5: 9, 6: 100}
RELEASED = 384
RELEASED_DIGEST = "16660e516e238660"


@cache
def replayed():
    """Returns each puzzle with its solution's moves, and the boards before them and at the end."""
    found = []
    for puzzle in starter_puzzles():
        board, boards, moves = chess.Board(puzzle.fen), [], []
        for uci in (puzzle.lead, *puzzle.solution):
            moves.append(board.push_uci(uci))
            boards.append(board.copy(stack=False))
        found.append((puzzle, moves[1:], boards))
    return found


def taken(board, move):
    return POINTS[board.piece_type_at(move.to_square)]


def is_free(board, move):
    """Tells whether a move takes a piece that nothing protects."""
    return taken(board, move) > 1 and not board.attackers(not board.turn, move.to_square)


def is_won_by_a_fork(moves, boards):
    for index in range(0, len(moves) - 2, 2):
        fork, capture, after = moves[index], moves[index + 2], boards[index + 1]
        targets = after.attacks(fork.to_square) & after.occupied_co[after.turn] & ~after.pawns
        is_cashed = capture.from_square == fork.to_square and capture.to_square in targets
        if len(targets) > 1 and is_cashed:
            return not is_free(boards[0], moves[0])
    return False


def is_smothered(_, boards):
    end = boards[-1]
    neighbours = end.attacks(end.king(end.turn))
    return end.is_checkmate() and neighbours.issubset(end.occupied_co[end.turn])


def stops_a_mate(_, boards):
    def threatens_mate(board):
        return any(board.san(move).endswith("#") for move in board.legal_moves)

    def after(move):
        board = boards[0].copy()
        board.push(move)
        return board

    careless = boards[0].legal_moves if boards[0].is_check() else [chess.Move.null()]
    return any(threatens_mate(after(move)) for move in careless) and not threatens_mate(boards[1])


PURE = {
    "fork": is_won_by_a_fork,
    "hangingPiece": lambda moves, boards: (
        taken(boards[0], moves[0]) > 1
        and not any(move.to_square == moves[0].to_square for move in boards[1].legal_moves)
    ),
    "doubleCheck": lambda _, boards: any(len(board.checkers()) == 2 for board in boards[1::2]),
    "smotheredMate": is_smothered,
    "stoppingMate": stops_a_mate,
    "pawnEndgame": lambda _, boards: boards[0].occupied == boards[0].pawns | boards[0].kings,
    "promotion": lambda moves, _: any(move.promotion for move in moves[::2]),
}


def test_there_are_enough_of_each_difficulty_and_of_each_theme():
    puzzles = starter_puzzles()
    ratings = [puzzle.rating for puzzle in puzzles[RELEASED:]]
    assert len(ratings) >= 5000
    assert 400 <= min(ratings) <= max(ratings) <= 1800
    assert sum(rating > 1400 for rating in ratings) >= 500
    counts = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert {theme: counts[theme] for theme in TITLES if counts[theme] < 100} == {}


def test_the_table_of_lessons_names_real_lessons_and_every_theme():
    assert LESSON_THEMES.keys() <= builtin_lessons().keys()
    assert set().union(*LESSON_THEMES.values()) == TITLES.keys()


def test_the_released_puzzles_keep_their_ids_moves_and_ratings():
    rows = [(it.id, it.fen, it.lead, it.solution, it.rating) for it in starter_puzzles()[:RELEASED]]
    assert hashlib.sha256(repr(rows).encode()).hexdigest()[:16] == RELEASED_DIGEST


def test_the_file_is_one_that_could_be_imported():
    with (files("kibitz.coach.puzzles") / "starter.csv.zst").open("rb") as file:
        assert tuple(read_puzzles(file)) == starter_puzzles()


def test_they_are_different_and_legal_and_the_mates_are_named():
    assert len({it.id for it, _, _ in replayed()}) == len(replayed())
    assert len({boards[0].epd() for _, _, boards in replayed()}) == len(replayed())
    for puzzle, moves, boards in replayed():
        assert boards[0].is_valid(), puzzle.id
        assert boards[-1].is_checkmate() == (f"mateIn{len(moves[::2])}" in puzzle.themes), puzzle.id


@pytest.mark.parametrize("theme", PURE)
def test_a_theme_is_what_the_puzzle_is_about(theme):
    of_theme = [one for one in replayed() if theme in one[0].themes]
    assert [it.id for it, moves, boards in of_theme if not PURE[theme](moves, boards)] == []
