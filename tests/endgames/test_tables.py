"""The tables agree with published counts, with python-chess's moves, and with Stockfish."""

import os
import subprocess
import sys

import chess
import chess.engine
import pytest

from kibitz import BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Board
from kibitz.endgames import Result, best_line, covers, lookup, probe, ranked_moves
from tests.course.test_shared_work import calls_when_all_ask
from tests.endgames.positions import random_endings, result_of, successors
from tests.support import copy_source, scaled, stockfish

SAMPLES = int(os.environ.get("KIBITZ_TABLE_SAMPLES", 40))
WITH_PAWN = ["PKk", "pKk", "pQKk", "PqKk", "pRKk", "PrKk"]
PAWNLESS = ["QqKk", "QrKk", "QbKk", "qNKk", "RrKk", "rBKk", "RnKk"]


def marked(materials):
    return [pytest.param(it, marks=[pytest.mark.compiled] * (len(it) > 3)) for it in materials]


def test_king_and_pawn_has_the_published_numbers_of_wins():
    table = lookup.table_for(PAWN, 0)
    placements = [(k, p, 0, e) for k in range(64) for p in range(8, 56) for e in range(64)]
    wins = [sum(table.depth(*it, turn) >= 0 for it in placements) for turn in (True, False)]
    assert (wins, table.longest_win()) == ([124_960, 97_604], 19)


@pytest.mark.compiled
def test_the_longest_wins_are_the_published_ones():
    published = {"QQ": 10, "QR": 31, "QB": 12, "QN": 19, "RB": 18, "RN": 27}
    kinds = {name: [" PNBRQ".index(letter) for letter in name] for name in published}
    assert {name: lookup.table_for(*it).longest_win() for name, it in kinds.items()} == published


def expected(board):
    """Returns the result that follows from the next ones, by the moves of python-chess."""
    if board.is_checkmate():
        return Result(not board.turn, 0)
    later = [result_of(it) for it in successors(board)]
    counts = len(board.piece_map()) > 3 or bool(board.pawns)
    if wins := [it.moves for it in later if it.winner == board.turn]:
        return Result(board.turn, min(wins) + counts)
    if later and all(it.winner is not None for it in later):
        return Result(not board.turn, max(it.moves for it in later))
    return Result(None)


@pytest.mark.parametrize("pieces", marked([*WITH_PAWN, *PAWNLESS, "QKk", "rKk", "BKk"]))
def test_each_result_follows_from_the_next_ones(pieces):
    # Mates, stalemates and under-promotions are found where the pieces stand close together.
    for spread in 7, 2:
        for board in random_endings(pieces, scaled(SAMPLES), spread):
            assert result_of(board) == expected(board), board.fen()


@pytest.mark.parametrize("pieces", marked(WITH_PAWN))
def test_stockfish_sees_the_same_draws_and_short_wins(pieces):
    """A short search misjudges some fortresses, so it looks again wherever it disagrees."""

    def verdict(board, nodes):
        info = engine.analyse(board, chess.engine.Limit(nodes=nodes), game=object())
        lead = info["score"].white().score(mate_score=10_000)
        return None if abs(lead) < 200 else lead > 0

    with chess.engine.SimpleEngine.popen_uci(stockfish()) as engine:
        for board in random_endings(pieces, SAMPLES // 4, spread=4):
            winner, moves = result_of(board)
            if moves <= 6 and not board.is_game_over() and verdict(board, 15_000) != winner:
                assert verdict(board, 2_000_000) == winner, board.fen()


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("fen", "promotion", "winner"),
    [
        ("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", ROOK, WHITE),  # Saavedra's study.
        ("8/8/8/8/8/3K4/R3p3/3k4 b - - 0 1", KNIGHT, None),
        ("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", ROOK, WHITE),
        ("8/8/8/8/8/2k5/6p1/K7 b - - 0 1", QUEEN, BLACK),
    ],
)
def test_the_best_move_promotes_to_the_right_piece(fen, promotion, winner):
    move, result = ranked_moves(Board(fen))[0]
    assert (move.promotion, result.winner) == (promotion, winner)


@pytest.mark.parametrize("pieces", marked(["PKk", "pQKk", "PrKk"]))
def test_best_play_takes_as_long_as_the_table_says(pieces):
    for start in random_endings(pieces, scaled(10)):
        board, (winner, moves) = Board(start.fen()), result_of(start)
        if winner == board.turn:
            line = best_line(board, ranked_moves(board)[0][0], 200)
            assert (len(line) + 1) // 2 == moves, start.fen()


@pytest.mark.parametrize(
    "board",
    [
        Board(),
        Board("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"),
        Board("4k3/8/8/8/8/8/3PP3/4K3 w - - 0 1"),
        Board("4k3/4n3/8/8/8/8/4P3/4K3 w - - 0 1"),
        Board("4k3/4p3/8/8/8/8/8/4K2R w K - 0 1"),
        Board("8/8/8/8/8/8/4P3/4K3 w - - 0 1", kings_required=False),
    ],
)
def test_other_positions_get_no_answer(board):
    assert (covers(board), probe(board)) == (False, None)


def test_a_number_that_is_no_square_never_reaches_the_table():
    with pytest.raises(ValueError, match="square"):
        lookup.table_for(PAWN, 0).depth(0, 64, 0, 5, True)


def test_a_table_is_built_once_however_many_ask(monkeypatch):
    monkeypatch.delitem(lookup.table_for.cache, (PAWN, 0), raising=False)
    board = Board("4k3/8/4K3/4P3/8/8/8/8 w - - 0 1")
    assert calls_when_all_ask(monkeypatch, lookup, "Table", lambda: probe(board)) == 1


def test_interpreted_it_knows_king_and_pawn_and_declines_four_pieces(tmp_path):
    copy_source(tmp_path)
    program = """
from kibitz import Board, endgames
for fen in "8/8/8/1k6/8/8/K5P1/8 w", "8/8/8/8/8/2K5/R1p5/2k5 b":
    print(endgames.probe(Board(fen)))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["Result(winner=True, moves=19)", "None"]
