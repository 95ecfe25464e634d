"""The draws in which one side, or both, could never give checkmate."""

from kibitz.mate import Cause, Verdict, can_mate, is_dead
from kibitz.reasons.endings.ending import Account, arrows_of
from kibitz.reasons.endings.forced import explain_forced
from kibitz.reasons.endings.lock import explain_lock
from kibitz.reasons.endings.material import explain_material
from kibitz.reasons.endings.sentences import DRAWN_RESIGNATION, LOCKED_DRAW
from kibitz.reasons.endings.timeout import VIEW_NODES
from kibitz.reasons.names import side_name
from kibitz.rules.constants import BLACK, WHITE, Color
from kibitz.rules.core import BoardCore

_BY_CAUSE = {
    Cause.MATERIAL: explain_material,
    Cause.LOCKED: explain_lock,
    Cause.EXHAUSTED: explain_forced,
}


def explain_dead_position(board: BoardCore) -> Account:
    text = LOCKED_DRAW if is_dead(board) is Cause.LOCKED else None
    return _account(board, text, _verdicts(board, WHITE, BLACK))


def explain_drawn_timeout(board: BoardCore) -> Account:
    return _account(board, None, _verdicts(board, not board.turn))


def explain_drawn_resignation(board: BoardCore) -> Account:
    """The record does not say who resigned. If just one side can mate, it was that one."""
    verdicts = _verdicts(board, WHITE, BLACK)
    able = [side for side, verdict in verdicts.items() if verdict.possible]
    if len(able) != 1:
        return _account(board, None, verdicts)
    text = DRAWN_RESIGNATION.format(other=side_name(able[0]), side=side_name(not able[0]))
    return _account(board, text, verdicts)


def _verdicts(board: BoardCore, *sides: Color) -> dict[Color, Verdict]:
    return {side: can_mate(board, side, nodes=VIEW_NODES) for side in sides}


def _account(board: BoardCore, text: str | None, verdicts: dict[Color, Verdict]) -> Account:
    """Gives only the causes that were proved just now, and what holds for both sides once."""
    causes = {side: verdict.cause for side, verdict in verdicts.items() if verdict.cause}
    said = [detail for side, cause in causes.items() for detail in _BY_CAUSE[cause](board, side)]
    details = list(dict.fromkeys(said))
    # A king's room would bury the pieces under marks, so it shows only with its own detail.
    squares = [
        square
        for detail in details
        if all(board.piece_at(square) for square in detail.squares)
        for square in detail.squares
    ]
    return Account(text, squares, arrows_of(details), details)
