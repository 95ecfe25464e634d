"""Chooses the computer's move in a small game, by a short alpha-beta search of its own."""

import random
from typing import Literal, NamedTuple

from kibitz.board import Board
from kibitz.play.small_games.rules import SmallGame, legal_moves
from kibitz.rules.constants import BLACK, PAWN, WHITE
from kibitz.rules.core import COMPILED
from kibitz.rules.move import Move

Strength = Literal["easy", "medium", "hard"]
"""These names are stored."""


class _Style(NamedTuple):
    plies: int
    carelessness: float
    """How often it looks only at its own move, and not at the reply."""


_STYLES: dict[Strength, _Style] = {
    "easy": _Style(2, 0.7),
    "medium": _Style(2, 0.15),
    "hard": _Style(5, 0),
}
_NODES = 12_000 if COMPILED else 1000
"""The search goes no deeper once it has looked at so many positions."""
_WIN = 10_000
_PAWN_VALUES = (0, 100, 102, 106, 114, 130, 165, 0)
"""By the rank, counted from the pawn's own side."""


class _OutOfNodesError(Exception):
    """Abandons a search whose depth does not fit the limit."""


def choose_move(game: SmallGame, board: Board, strength: Strength, chance: random.Random) -> Move:
    """The game must not be over."""
    style, search = _STYLES[strength], _Search(game, board)
    moves = legal_moves(board)
    chance.shuffle(moves)
    if chance.random() < style.carelessness:
        return max(moves, key=lambda move: (search.wins_at_once(move), board.is_capture(move)))
    try:
        for plies in range(2, style.plies + 1):
            best = search.best_of(moves, plies)
            moves.sort(key=lambda move: move != best)
    except _OutOfNodesError:
        pass
    return moves[0]


class _Search:
    def __init__(self, game: SmallGame, board: Board) -> None:
        self._game, self._board, self._nodes = game, board.copy(stack=False), 0

    def best_of(self, moves: list[Move], plies: int) -> Move:
        best, alpha = moves[0], -2 * _WIN
        for move in moves:
            if (value := self._value_of(move, plies, alpha, 2 * _WIN)) > alpha:
                best, alpha = move, value
        return best

    def wins_at_once(self, move: Move) -> bool:
        board = self._board
        if move.promotion:
            return True
        if not board.is_capture(move):
            return False
        return self._game.is_first_capture or len(board.pieces(PAWN, not board.turn)) <= 1

    def _value_of(self, move: Move, plies: int, alpha: int, beta: int) -> int:
        """Returns a move's value for the side that makes it. A sooner win is worth more."""
        if self.wins_at_once(move):
            return _WIN + plies
        self._nodes += 1
        if self._nodes > _NODES:
            raise _OutOfNodesError
        self._board.push(move)
        value = -self._value(plies - 1, -beta, -alpha)
        self._board.pop()
        return value

    def _value(self, plies: int, alpha: int, beta: int) -> int:
        board = self._board
        moves = legal_moves(board)
        if not moves:
            return 0
        forcing = [move for move in moves if move.promotion or board.is_capture(move)]
        if any(map(self.wins_at_once, forcing)):
            return _WIN + plies
        if plies <= 0:
            alpha = max(alpha, self._evaluate())
        # Past its depth the search follows only captures, so that it never stops in a trade.
        quiet = [move for move in moves if move not in forcing] if plies > 0 else []
        for move in forcing + quiet:
            if alpha >= beta:
                break
            alpha = max(alpha, self._value_of(move, plies, alpha, beta))
        return alpha

    def _evaluate(self) -> int:
        board = self._board
        if self._game.is_first_capture:
            return 0
        white = sum(_PAWN_VALUES[at >> 3] for at in board.pieces(PAWN, WHITE))
        black = sum(_PAWN_VALUES[7 - (at >> 3)] for at in board.pieces(PAWN, BLACK))
        return white - black if board.turn == WHITE else black - white
