"""What tests of several packages need."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

import kibitz
from kibitz import Board
from kibitz.rules.core import COMPILED

ROOT = Path(__file__).parent.parent


def require(found, what):
    """Returns a tool that was found. If it is missing, the test is skipped, or fails under CI."""
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}.")
    pytest.skip(f"needs {what}")


def stockfish():
    # Debian puts it in /usr/games, which is not on every PATH.
    return require(shutil.which("stockfish") or shutil.which("/usr/games/stockfish"), "Stockfish")


def corpus(name):
    """Returns the path of a file of public test data, which is not part of the project."""
    folder = os.environ.get("KIBITZ_CORPUS")
    if not folder:
        pytest.skip("needs KIBITZ_CORPUS, a folder of public test data")
    return Path(folder, name)


def copy_source(folder):
    """Copies the source to a folder. A Python that is started there imports Kibitz uncompiled."""
    built = shutil.ignore_patterns("*.so", "*.pyd", "static", "__pycache__")
    shutil.copytree(kibitz.__path__[0], folder / "kibitz", ignore=built)


def cases(kind):
    """Returns small inputs of the kinds that broke other chess programs, with the right values."""
    lines = (ROOT / "tests/cases.jsonl").read_text(encoding="utf-8").splitlines()
    found = [case for case in map(json.loads, lines) if case["kind"] == kind]
    assert found, f"no cases of kind {kind}"
    return [pytest.param(case, id=case["id"]) for case in found]


def scaled(count):
    """Reduces a number of rounds if the core is interpreted, which is hundreds of times slower."""
    return count if COMPILED else max(1, count // 20)


def after(moves, *fen, **options):
    """Returns a board on which these moves have been played."""
    board = Board(*fen, **options)
    for move in moves.split():
        board.push(board.parse_move(move))
    return board


def random_game(seed, chess960=False, plies=300):
    """Plays a random game, and yields the same board object at each ply.

    Castling, en passant and going back are favoured, since plain chance seldom finds them.
    """
    chance = random.Random(seed)
    board = Board.from_chess960_pos(chance.randrange(960)) if chess960 else Board()
    patient = chance.random() < 0.5
    for _ in range(plies):
        yield board
        if board.is_game_over():
            return
        moves = sorted(board.legal_moves, key=str)
        weights = [_move_weight(board, move, patient) for move in moves]
        board.push(chance.choices(moves, weights)[0])
    yield board


def _move_weight(board, move, patient):
    if board.is_castling(move) or board.is_en_passant(move):
        return 10
    for earlier in board.move_stack[-2:-1]:
        if (move.from_square, move.to_square) == (earlier.to_square, earlier.from_square):
            return 15 if patient else 1
    spoils_castling = move.from_square == board.king(board.turn) and board.castling_rights
    return 0.1 if spoils_castling else 1
