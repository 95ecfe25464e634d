"""Finds whether a game is over, and passes each kind of ending to the module that explains it."""

from collections.abc import Callable

from kibitz.mate import is_dead
from kibitz.reasons.endings import no_mate
from kibitz.reasons.endings.checkmate import explain_checkmate
from kibitz.reasons.endings.counted_draws import explain_move_limit, explain_repetition
from kibitz.reasons.endings.ending import Ending, Evidence, RecordedEnding
from kibitz.reasons.endings.kinds import KIND_INFO, EndingKind, general_message
from kibitz.reasons.endings.stalemate import explain_stalemate
from kibitz.reasons.endings.timeout import explain_timeout
from kibitz.reasons.explanation import with_message
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.core import BoardCore, valid_board

_DRAWS: dict[EndingKind, Callable[[BoardCore], Evidence]] = {
    EndingKind.STALEMATE: explain_stalemate,
    EndingKind.THREEFOLD_REPETITION: lambda board: explain_repetition(board, 3),
    EndingKind.FIVEFOLD_REPETITION: lambda board: explain_repetition(board, 5),
    EndingKind.FIFTY_MOVES: lambda board: explain_move_limit(board, 50),
    EndingKind.SEVENTYFIVE_MOVES: lambda board: explain_move_limit(board, 75),
}
# These speak of both kings, whom a lesson's board may lack.
_WITHOUT_MATE: dict[EndingKind, Callable[[BoardCore], Evidence]] = {
    EndingKind.INSUFFICIENT_MATERIAL: no_mate.explain_dead_position,
    EndingKind.DEAD_POSITION: no_mate.explain_dead_position,
    EndingKind.DRAWN_RESIGNATION: no_mate.explain_drawn_resignation,
    EndingKind.DRAWN_TIMEOUT: no_mate.explain_drawn_timeout,
}


def explain_ending(board: BoardCore) -> Ending | None:
    """Returns why the game on this board is over, or None if it goes on.

    Unlike `Board.outcome`, it knows the dead positions that counting material does not find.

    >>> print(explain_ending(Board("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")))
    Stalemate, a draw: Black has no legal move, but is not in check.
    """
    found = find_ending(board)
    if found is None:
        return None
    full = explain_recorded(board, *found)
    ending = Ending("", full.squares, full.arrows, full.article, full.lesson, full.details)
    return with_message(full.message, ending)


def find_ending(board: BoardCore) -> tuple[EndingKind, Color | None] | None:
    """Returns the kind and the winner if the game is over without a claim, or else None.

    It is quick enough to call after every move.
    """
    if outcome := valid_board(board).outcome():
        return EndingKind.of(outcome.termination), outcome.winner
    return (EndingKind.DEAD_POSITION, None) if _has_kings(board) and is_dead(board) else None


def explain_recorded(board: BoardCore, kind: EndingKind, winner: Color | None) -> RecordedEnding:
    """Explains an ending that has been decided, without judging it again.

    Where the board does not bear the record out, only the general message of its kind is given.
    """
    info, evidence = KIND_INFO[kind], _evidence(board, kind, winner)
    ending = RecordedEnding(
        "",
        tuple(dict.fromkeys(evidence.squares)),
        tuple(dict.fromkeys(evidence.arrows)),
        info.article,
        info.lesson,
        tuple(evidence.details),
        tuple(evidence.line),
    )
    return with_message(evidence.message or general_message(kind, winner, board.turn), ending)


def _evidence(board: BoardCore, kind: EndingKind, winner: Color | None) -> Evidence:
    if kind == EndingKind.CHECKMATE and winner != board.turn:
        return explain_checkmate(board)
    if kind == EndingKind.TIMEOUT and _has_kings(board):
        return explain_timeout(board, not board.turn if winner is None else winner)
    if kind in _WITHOUT_MATE and _has_kings(board):
        return _WITHOUT_MATE[kind](board)
    return _DRAWS[kind](board) if kind in _DRAWS else Evidence()


def _has_kings(board: BoardCore) -> bool:
    return board.king(WHITE) is not None and board.king(BLACK) is not None
