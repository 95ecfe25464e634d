"""Why a side with pieces enough still can't mate: every line ends before it could."""

from collections.abc import Iterator
from itertools import islice

from kibitz.mate import Cause, can_mate
from kibitz.reasons.endings.ending import Detail, point
from kibitz.reasons.endings.sentences import FORCED, LINES_END
from kibitz.reasons.geometry import taken_square
from kibitz.reasons.names import name_at, side_name
from kibitz.rules.constants import Color
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

_FEW = {1: "one", 2: "two", 3: "three", 4: "four"}
_DEPTH = 8
_LINES = 100


def explain_forced(board: BoardCore, color: Color) -> list[Detail]:
    """It must be proved that the side can't mate. This only finds the simplest way to say so."""
    end = _common_end(board.copy(stack=False), color)
    sides = {"side": side_name(color), "other": side_name(not color)}
    return [*_choices(board), point(LINES_END[end], **sides)]


def _choices(board: BoardCore) -> list[Detail]:
    """What the side to move can do, where that is little enough to draw."""
    moves = list(board.legal_moves)
    if len(moves) not in _FEW:
        return []
    arrows = list(dict.fromkeys((move.from_square, move.to_square) for move in moves))
    first, taken = moves[0], taken_square(board, moves[0])
    return [
        point(
            FORCED[_choice(board, moves)],
            sorted({origin for origin, _ in arrows}),
            arrows,
            side=side_name(board.turn),
            count=_FEW[len(moves)],
            piece=name_at(board, first.from_square),
            origin=square_name(first.from_square),
            target=square_name(first.to_square),
            victim=None if taken is None else name_at(board, taken),
            at=None if taken is None else square_name(taken),
        )
    ]


def _choice(board: BoardCore, moves: list[Move]) -> str:
    taken = {taken_square(board, move) for move in moves}
    if len(taken) == 1 and None not in taken:
        return "take" if len(moves) == 1 else "all_take"
    if len(moves) == 1:
        return "castle" if board.is_castling(moves[0]) else "move"
    return "promote" if moves[0].promotion else "few"  # A promotion is four moves by itself.


def _common_end(board: BoardCore, color: Color) -> str:
    """How every line ends, if they are few and short and all end alike."""
    ends = _ends(board, color, _DEPTH)
    first = next(ends)
    if first == "mixed" or any(end != first for end in islice(ends, _LINES)):
        return "mixed"
    return "mixed" if next(ends, None) else first


def _ends(board: BoardCore, color: Color, depth: int) -> Iterator[str]:
    if not board.legal_moves:
        yield "mated" if board.is_check() else "stalemate"
    elif board.has_insufficient_material(color):
        yield "material"
    elif can_mate(board, color, nodes=0).cause is Cause.LOCKED:
        yield "locked"
    elif not depth:
        yield "mixed"
    else:
        for move in list(board.legal_moves):
            board.push(move)
            yield from _ends(board, color, depth - 1)
            board.pop()
