"""Each reason that is given for king and pawn against king is played out on the board."""

import os
from functools import cache
from typing import NamedTuple

import chess
import pytest
from chess import square_distance as distance

from kibitz import Board, Piece
from kibitz.endgames import explain_pawn_ending
from kibitz.endgames.king_and_pawn import Reason
from tests.endgames.positions import random_endings, result_of, successors

SAMPLES = int(os.environ.get("KIBITZ_TABLE_SAMPLES", 40))
EXAMPLES = {
    Reason.OUTSIDE_SQUARE: "8/8/8/5k2/P7/8/8/7K w",
    Reason.CANNOT_ENTER_SQUARE: "8/8/8/6k1/P7/8/8/7K b",
    Reason.ESCORTED: "8/2k1K3/8/3P4/8/8/8/8 b",
    Reason.ON_KEY_SQUARE: "4k3/8/4K3/8/4P3/8/8/8 w",
    Reason.HAS_OPPOSITION: "8/4k3/8/4K3/4P3/8/8/8 b",
    Reason.TAKES_OPPOSITION: "8/4k3/8/8/3KP3/8/8/8 w",
    Reason.REACHES_KEY_SQUARE: "8/8/8/7k/8/8/2P5/2K5 w",
    Reason.PROMOTES: "2k5/8/4P3/4K3/8/8/8/8 b",
    Reason.PAWN_TAKEN: "8/8/8/4k3/4P3/8/8/K7 b",
    Reason.STALEMATE_OR_PAWN_LOST: "4k3/4P3/3K4/8/8/8/8/8 w",
    Reason.PAWN_CAUGHT: "8/8/8/5k2/P7/8/8/7K b",
    Reason.IN_CORNER: "k7/8/1K6/P7/8/8/8/8 w",
    Reason.REACHES_CORNER: "2k5/8/1K6/P7/8/8/8/8 b",
    Reason.SHUT_IN: "8/K1k5/P7/8/8/8/8/8 w",
    Reason.DEFENDER_HAS_OPPOSITION: "8/4k3/8/4K3/4P3/8/8/8 w",
    Reason.DEFENDER_TAKES_OPPOSITION: "3k4/8/8/4K3/4P3/8/8/8 b",
    Reason.KEPT_FROM_KEY_SQUARES: "8/8/4k3/8/4P3/4K3/8/8 w",
    Reason.STOPPED: "8/1K6/3k4/8/8/P7/8/8 b",
}


def pawn_of(board):
    return next(iter(chess.SquareSet(board.occupied & ~board.kings)))


def is_won(board):
    return result_of(board).winner is not None


def passed(board):
    other = board.copy()
    other.turn = not board.turn
    return other


class State(NamedTuple):
    king: int
    pawn: int | None
    """None once it is taken. On the last rank it is a queen."""
    enemy: int
    turn: bool


@cache
def next_states(state):
    """Uses Kibitz's rules, which are tested elsewhere, since python-chess is too slow to search."""
    king, pawn, enemy, turn = state
    pieces = {king: "K", pawn: "Q" if pawn >= 56 else "P", enemy: "k"}
    board = Board.from_piece_map({at: Piece.from_symbol(it) for at, it in pieces.items()}, turn)
    moves = {(move.from_square, move.to_square) for move in board.legal_moves}
    if not turn:
        return [State(king, None if to == pawn else pawn, to, True) for _, to in moves]
    return [State(*((to, pawn) if at == king else (king, to)), enemy, False) for at, to in moves]


def forces(board, side, goal, plies, is_tried):
    """Searches whether a side can force a goal, which returns None while the matter is open."""

    @cache
    def search(state, left):
        if (reached := goal(state)) is not None or not left or state.pawn is None:
            return bool(reached)
        later = next_states(state)
        if state.turn == side:
            return any(search(it, left - 1) for it in later if is_tried(state, it))
        return bool(later) and all(search(it, left - 1) for it in later)

    return search(State(board.king(True), pawn_of(board), board.king(False), board.turn), plies)


def is_safe(state):
    return state.pawn is not None and all(it.pawn is not None for it in next_states(state))


def is_bare(board):
    return board.occupied == board.kings


def outruns(board, ending):
    def promoted(it):
        return is_safe(it) if (it.pawn or 0) >= 56 else None

    runs = forces(board, chess.WHITE, promoted, 13, lambda before, it: it.king == before.king)
    return runs and board.king(chess.BLACK) not in ending.squares


def is_opposition(board):
    one, other = board.king(chess.WHITE), board.king(chess.BLACK)
    faces = abs(one - other) in (2, 16) and distance(one, other) == 2
    return faces and is_won(board) != is_won(passed(board)) and is_won(board) != board.turn


def along_arrow(board, ending):
    later = board.copy()
    later.push_uci(chess.Move(*ending.arrows[0]).uci())
    return later


def is_key(board, at):
    """A key square wins whoever is to move, with the other king waiting in front of the pawn."""
    pawn = pawn_of(board)
    for enemy in (it for it in range(56, 64) if distance(it, pawn) > 1):
        trial = chess.Board(None)
        trial.set_piece_map({at: board.piece_at(board.king(True)), pawn: board.piece_at(pawn)})
        trial.set_piece_at(enemy, chess.Piece(chess.KING, chess.BLACK))
        for it in trial, passed(trial):
            if enemy != at and it.is_valid() and not it.is_stalemate() and not is_won(it):
                return False
    return True


def reaches_key(board, ending):
    def arrives(it):
        is_there = not it.turn and it.king in ending.squares
        return True if is_there and is_safe(it) and next_states(it) else None

    return forces(board, chess.WHITE, arrives, 21, lambda before, it: it.pawn == before.pawn)


def is_caught(board, ending):
    def taken(it):
        return True if it.pawn is None else False if it.turn and it.pawn >= 56 else None

    def chases(before, it):
        return distance(it.enemy, before.pawn) <= distance(before.enemy, before.pawn)

    return forces(board, chess.BLACK, taken, 15, chases)


def gets_to_corner(board, ending):
    [corner] = ending.squares

    def nears(before, it):
        return distance(it.enemy, corner) < distance(before.enemy, corner)

    def arrives(it):
        return True if it.enemy == corner or it.pawn is None else None

    is_corner = corner in (chess.A8, chess.H8) and pawn_of(board) % 8 == corner % 8
    return is_corner and forces(board, chess.BLACK, arrives, 15, nears)


def can_take(board):
    return any(map(board.is_capture, board.legal_moves))


WINS = {
    Reason.OUTSIDE_SQUARE: lambda b, e: b.turn and outruns(b, e),
    Reason.CANNOT_ENTER_SQUARE: lambda b, e: (
        outruns(b, e) and not any(it.to_square in e.squares for it in b.legal_moves)
    ),
    Reason.ESCORTED: lambda b, e: (
        set(range(pawn_of(b) + 8, 64, 8)) == set(e.squares) <= set(b.attacks(b.king(True)))
    ),
    Reason.ON_KEY_SQUARE: lambda b, e: (
        b.king(True) in e.squares and all(is_key(b, at) for at in e.squares)
    ),
    Reason.HAS_OPPOSITION: lambda b, e: not b.turn and is_opposition(b),
    Reason.TAKES_OPPOSITION: lambda b, e: b.turn and is_opposition(along_arrow(b, e)),
    Reason.REACHES_KEY_SQUARE: lambda b, e: (
        all(is_key(b, at) for at in e.squares) and reaches_key(b, e)
    ),
    Reason.PROMOTES: lambda b, e: True,
}
DRAWS = {
    Reason.PAWN_TAKEN: lambda b, e: is_bare(along_arrow(b, e)),
    Reason.STALEMATE_OR_PAWN_LOST: lambda b, e: (
        b.turn and all(it.is_stalemate() or can_take(it) for it in successors(b))
    ),
    Reason.PAWN_CAUGHT: is_caught,
    Reason.IN_CORNER: lambda b, e: (b.king(False),) == e.squares and gets_to_corner(b, e),
    Reason.REACHES_CORNER: gets_to_corner,
    Reason.SHUT_IN: lambda b, e: (
        pawn_of(b) % 8 in (0, 7)
        and b.king(True) in range(pawn_of(b), 64, 8)
        and not reaches_key(b, e)
    ),
    Reason.DEFENDER_HAS_OPPOSITION: lambda b, e: b.turn and is_opposition(b),
    Reason.DEFENDER_TAKES_OPPOSITION: lambda b, e: not b.turn and is_opposition(along_arrow(b, e)),
    Reason.KEPT_FROM_KEY_SQUARES: lambda b, e: not reaches_key(b, e),
    Reason.STOPPED: lambda b, e: True,
}


def check(board):
    ending = explain_pawn_ending(Board(board.fen()))
    claims = WINS if is_won(board) else DRAWS
    assert ending.winner == result_of(board).winner
    assert claims[ending.reason](board, ending), (ending.reason, board.fen())
    return ending


@pytest.mark.parametrize("reason", Reason)
def test_each_reason_is_given_where_a_book_gives_it_for_either_colour(reason):
    board = chess.Board(EXAMPLES[reason])
    ending, mirrored = check(board), explain_pawn_ending(Board(board.mirror().fen()))
    assert ending.reason == mirrored.reason == reason
    assert {at ^ 56 for at in ending.squares} == set(mirrored.squares)
    assert mirrored.winner == (None if ending.winner is None else chess.BLACK)


@pytest.mark.parametrize("spread", [3, 7])
def test_the_reason_holds_in_random_positions(spread):
    for board in random_endings("PKk", SAMPLES // 4, spread):
        if not board.is_game_over():
            check(board)


@pytest.mark.parametrize(
    "fen", ["4k3/4P3/4K3/8/8/8/8/8 b", "4k3/8/8/8/8/8/4Q3/K7 b", Board().fen()]
)
def test_nothing_is_said_of_a_stalemate_or_of_other_pieces(fen):
    assert explain_pawn_ending(Board(fen)) is None
