"""Replays a line of moves, and counts the material that each side wins in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.engine.hanging import material_gain, threat
from kibitz.reasons.board_queries import taken_square
from kibitz.reasons.describe import captured_by
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.values import PIECE_VALUES

VALUES = PIECE_VALUES | {KING: 100}
# A beginner cannot follow a longer win, and an engine's line is less sure by then.
_MAX_WIN_PLIES = 11
_MAX_SMALL_WIN_PLIES = 9  # This is the limit for a win of less than a piece.
_KEPT_PLIES = 5  # A gain counts only if it is kept for so long.


class Ply(NamedTuple):
    """A move with the positions before and after it."""

    before: Board
    move: Move
    after: Board
    piece: PieceType
    captured: PieceType | None

    @property
    def origin(self) -> Square:
        return self.move.from_square

    @property
    def target(self) -> Square:
        return self.move.to_square

    @property
    def arrow(self) -> Arrow:
        return self.origin, self.target

    @property
    def captured_square(self) -> Square | None:
        """Where the captured piece stood, which after en passant is not the target."""
        return taken_square(self.before, self.move)

    @property
    def gain(self) -> int:
        """The material that the move gains by its capture and its promotion, in pawns."""
        promoted = VALUES[self.move.promotion] - 1 if self.move.promotion else 0
        return promoted + (VALUES[self.captured] if self.captured else 0)


def replay(board: Board, line: Iterable[Move]) -> list[Ply]:
    """Plays a line, or raises IllegalMoveError. Each board keeps only the move that led to it."""
    plies, before = [], board.copy(stack=1)
    for move in line:
        after = before.copy(stack=False)
        after.push(move)
        if not move:
            raise ValueError("A line cannot hold a null move.")
        piece = before.piece_type_at(move.from_square) or PAWN
        plies.append(Ply(before, after.peek(), after, piece, captured_by(before, move)))
        before = after
    return plies


def value_at(board: Board, square: Square) -> int:
    piece = board.piece_type_at(square)
    return VALUES[piece] if piece else 0


def balance(plies: Sequence[Ply], side: Color) -> int:
    """Returns what this side has won over these moves, in pawns. A loss is negative."""
    return sum(ply.gain if ply.before.turn == side else -ply.gain for ply in plies)


def net_captures(plies: Sequence[Ply], side: Color) -> list[PieceType]:
    """Returns the pieces that this side has taken beyond even trades, the greatest first."""
    taken: Counter[PieceType] = Counter()
    for ply in plies:
        if ply.captured:
            taken[ply.captured] += 1 if ply.before.turn == side else -1
    for won, given in ((KNIGHT, BISHOP), (BISHOP, KNIGHT)):
        even = max(0, min(taken[won], -taken[given]))
        taken.update({won: -even, given: even})
    return sorted(taken.elements(), reverse=True)


class MaterialWin(NamedTuple):
    plies: Sequence[Ply] = ()
    """The start of a line, up to the end of the exchange that wins."""
    gain: int = 0
    """The pawns' worth that is won, less whatever the line soon gives back."""


def find_material_win(plies: Sequence[Ply], side: Color) -> MaterialWin:
    """Finds where this side has won material for good. The result is empty if it has not."""
    win = MaterialWin()
    for index, ply in enumerate(plies[:_MAX_WIN_PLIES]):
        if ply.before.turn != side or not ply.gain:
            continue
        end = _end_of_exchange(plies, index)
        lead = balance(plies[:end], side) - _declined_recapture(plies[end - 1], side)
        kept = min(lead, _lowest_balance_from(plies, end, side))
        if index >= _MAX_SMALL_WIN_PLIES and kept < VALUES[KNIGHT]:
            continue
        # The first gain is the one to report, unless it is only a pawn or two on the way to more.
        if kept > (win.gain + 1 if win.gain else 0) and win.gain < VALUES[KNIGHT]:
            win = MaterialWin(plies[:end], kept)
    return win


def until_settled(plies: Sequence[Ply], win: MaterialWin, side: Color) -> Sequence[Ply]:
    """Returns the line up to where exactly the gain is left, or nothing if it ends too soon."""
    for end in range(len(win.plies), len(plies) + 1):
        if balance(plies[:end], side) == win.gain and not _declined_recapture(plies[end - 1], side):
            return plies[:end]
    return ()


def eventual_gain(plies: Sequence[Ply], side: Color) -> int:
    """Returns what this side is up after the first few moves, however many gains that takes."""
    return _lowest_balance_from(plies, min(_KEPT_PLIES, len(plies)), side)


def _end_of_exchange(plies: Sequence[Ply], index: int) -> int:
    end = index + 1
    while end < len(plies) and plies[end].captured and plies[end].target == plies[index].target:
        end += 1
    return end


def _declined_recapture(last: Ply, side: Color) -> int:
    """Returns what recapturing would win. An engine may prefer a gambit, but a player need not."""
    found = threat(last.after, last.target) if last.before.turn == side else None
    return found[1] // 100 if found else 0


def _lowest_balance_from(plies: Sequence[Ply], end: int, side: Color) -> int:
    """Counts only after the side's own moves, so that an even trade is not taken for a loss."""
    later = range(end, min(end + _KEPT_PLIES, len(plies)))
    counts = [
        balance(plies[: index + 1], side) for index in later if plies[index].before.turn == side
    ]
    return min(counts) if counts else balance(plies, side) - _still_to_lose(plies[-1].after, side)


def _still_to_lose(board: Board, side: Color) -> int:
    """Returns what the opponent can still take, as a line may stop in the middle of an exchange."""
    if board.turn == side:
        return 0
    gains = [material_gain(board, move) for move in board.legal_moves if board.is_capture(move)]
    return max([0, *gains]) // 100
