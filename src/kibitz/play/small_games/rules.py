"""The kinds of small game: where the pieces start, which moves are allowed, and how each ends.

The pieces move by the usual rules, which allow a board without kings. The engine and the coach do
not, so no small game is ever given to them.
"""

from dataclasses import dataclass
from typing import NamedTuple

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.reasons.describe import captured_by
from kibitz.reasons.explanation import Arrow
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Reason, Refusal, as_error
from kibitz.rules.constants import PAWN, QUEEN, Color, Square
from kibitz.rules.message_arguments import piece_arg, side_arg, square_arg
from kibitz.rules.move import Move


@dataclass(frozen=True)
class SmallGame:
    id: str
    """This is stored, and is part of the game's address."""
    title: Message
    rules: Message
    tip: Message
    placement: str
    lessons: tuple[str, ...]
    """The ids of the lessons that offer it."""
    is_first_capture: bool = False
    """Whether any capture wins. Otherwise a side wins by taking everything, or by promoting."""

    def board(self) -> Board:
        return Board(f"{self.placement} w - - 0 1", kings_required=False)


_TAKING_PAWNS = Message("small-tip-taking-pawns")
_ALL = (
    SmallGame(
        "rook",
        Message("small-rook"),
        Message("small-rook-rules"),
        _TAKING_PAWNS,
        "8/p1p1p1p1/8/8/8/8/8/7R",
        ("rook", "capturing", "open-files"),
    ),
    SmallGame(
        "bishop",
        Message("small-bishop"),
        Message("small-bishop-rules"),
        _TAKING_PAWNS,
        "8/3pp3/8/8/8/8/8/5B2",
        ("bishop", "capturing"),
    ),
    SmallGame(
        "queen",
        Message("small-queen"),
        Message("small-queen-rules"),
        _TAKING_PAWNS,
        "8/pppppppp/8/8/8/8/8/3Q4",
        ("queen", "promotion", "forks"),
    ),
    SmallGame(
        "pawns",
        Message("small-pawns"),
        Message("small-pawns-rules"),
        Message("small-pawns-tip"),
        "8/pppppppp/8/8/8/8/PPPPPPPP/8",
        ("pawn-captures", "promotion", "en-passant", "passed-pawns", "breakthrough"),
    ),
    SmallGame(
        "first-capture",
        Message("small-first-capture"),
        Message("small-first-capture-rules"),
        Message("small-first-capture-tip"),
        "rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQ1BNR",
        ("pawn-captures", "safe-pieces", "safe-moves"),
        is_first_capture=True,
    ),
)
SMALL_GAMES = {game.id: game for game in _ALL}


class SmallEnding(NamedTuple):
    winner: Color | None
    message: Message
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()


def legal_moves(board: Board) -> list[Move]:
    """A pawn that gets through ends the game, so there is no choice of piece to make."""
    return [move for move in board.legal_moves if move.promotion in (None, QUEEN)]


def parse_move(board: Board, text: str) -> Move:
    """Returns the move that a player means. Raises MoveError with the reason if there is none."""
    move = read_move(board, text)
    if isinstance(move, Refusal) and move.reason == Reason.PROMOTION_MISSING:
        with_queen = read_move(board, f"{text.strip()}q")
        move = with_queen if isinstance(with_queen, Move) else move
    if isinstance(move, Refusal):
        raise as_error(move, board)
    return board.find_move(move.from_square, move.to_square)


def ending_of(game: SmallGame, board: Board) -> SmallEnding | None:
    """Returns how the board's last move has ended the game, or None if it goes on."""
    if not board.move_stack:
        return None
    before = board.copy(stack=1)
    move, mover = before.pop(), not board.turn
    side, target = side_arg(mover), square_arg(move.to_square)
    marks = (move.to_square,), ((move.from_square, move.to_square),)
    if victim := captured_by(before, move):
        if game.is_first_capture:
            message = Message(
                "small-won-first-capture", side=side, piece=piece_arg(victim), target=target
            )
            return SmallEnding(mover, message, *marks)
        if victim != PAWN:
            message = Message("small-won-piece", side=side, piece=piece_arg(victim), target=target)
            return SmallEnding(mover, message, *marks)
        if not board.pieces(PAWN, board.turn):
            return SmallEnding(mover, Message("small-won-all-pawns", side=side), *marks)
    if move.promotion:
        return SmallEnding(mover, Message("small-won-through", side=side, target=target), *marks)
    if not board.legal_moves:
        blocked = tuple(board.pieces(PAWN, board.turn))
        return SmallEnding(None, Message("small-drawn-no-move", side=side_arg(board.turn)), blocked)
    if board.is_repetition(3):
        return SmallEnding(None, Message("small-drawn-repetition"))
    if board.halfmove_clock >= 100:
        return SmallEnding(None, Message("small-drawn-fifty-moves"))
    return None
