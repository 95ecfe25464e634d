"""Explains why a king has no flight square, in checkmate and in stalemate alike."""

from collections import Counter, defaultdict

from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import occupied
from kibitz.reasons.endings.ending import Detail, make_detail
from kibitz.reasons.explanation import culprit_arguments
from kibitz.reasons.king_safety import king_step_case
from kibitz.rules.constants import Square
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import piece_at_arg, square_arg, squares_arg

_BY_CASE = {
    "attacked": MessageKey("detail-flight-attacked"),
    "attacked_by_pinned": MessageKey("detail-flight-attacked-by-pinned"),
    "kings_adjacent": MessageKey("detail-flight-kings-adjacent"),
    "protected": MessageKey("detail-flight-protected"),
    "protected_by_pinned": MessageKey("detail-flight-protected-by-pinned"),
    "along_check": MessageKey("detail-flight-along-check"),
}


def explain_flights(board: BoardCore, king: Square) -> list[Detail]:
    """Accounts once for each square around the king of the side to move, who must have no move."""
    own = [square for square in board.attacks(king) if board.color_at(square) == board.turn]
    groups: dict[tuple[Square, str, Square | None], list[Square]] = defaultdict(list)
    for target, guard in _guards(board, king, list(board.attacks(king) - own)).items():
        victim = target if board.piece_at(target) else None  # Each capture gets its own detail.
        groups[guard, king_step_case(board, king, target, guard), victim].append(target)
    details = [
        _guarded(board, guard, case, squares) for (guard, case, _), squares in groups.items()
    ]
    return [*details, _own_pieces(board, own)] if own else details


def _guards(board: BoardCore, king: Square, targets: list[Square]) -> dict[Square, Square]:
    """Chooses one attacker for each square.

    It prefers one that is not pinned, and then one that covers many squares, for fewer details.
    """
    them, without_king = not board.turn, occupied(board) - [king]
    attackers = {target: board.attackers(them, target, without_king) for target in targets}
    covered = Counter(guard for guards in attackers.values() for guard in guards)
    return {
        target: min(guards, key=lambda guard: (board.is_pinned(them, guard), -covered[guard]))
        for target, guards in attackers.items()
    }


def _guarded(board: BoardCore, guard: Square, case: str, targets: list[Square]) -> Detail:
    arguments = culprit_arguments(board, guard) | {"targets": squares_arg(targets)}
    if len(targets) == 1:
        arguments["target"] = square_arg(targets[0])
    if board.piece_at(targets[0]):
        arguments["victim"] = piece_at_arg(board, targets[0])
    arrows = [(guard, target) for target in targets]
    return make_detail(_BY_CASE[case](**arguments), targets, arrows)


def _own_pieces(board: BoardCore, own: list[Square]) -> Detail:
    if len(own) > 1:
        return make_detail(Message("detail-flight-own-pieces", targets=squares_arg(own)), own)
    return make_detail(Message("detail-flight-own-piece", **culprit_arguments(board, own[0])), own)
