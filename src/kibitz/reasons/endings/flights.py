"""Why a king has no square to go to, in checkmate and in stalemate alike."""

from collections import Counter, defaultdict

from kibitz.reasons.endings.ending import Detail, point
from kibitz.reasons.endings.sentences import FLIGHT
from kibitz.reasons.geometry import between, occupied
from kibitz.reasons.names import culprit, name_at, squares_named
from kibitz.rules.constants import KING, Square
from kibitz.rules.core import BoardCore


def explain_flights(board: BoardCore, king: Square) -> list[Detail]:
    """Accounts once for each square around the king of the side to move, who must have no move."""
    own = [square for square in board.attacks(king) if board.color_at(square) == board.turn]
    groups: dict[tuple[Square, str, Square | None], list[Square]] = defaultdict(list)
    for target, guard in _guards(board, king, list(board.attacks(king) - own)).items():
        victim = target if board.piece_at(target) else None  # Each capture gets its own sentence.
        groups[guard, _fault(board, king, guard, target), victim].append(target)
    details = [
        _guarded(board, guard, fault, targets) for (guard, fault, _), targets in groups.items()
    ]
    return [*details, _crowded(board, own)] if own else details


def _guards(board: BoardCore, king: Square, targets: list[Square]) -> dict[Square, Square]:
    """One attacker for each square: not a pinned one, and one that does much, for a short story."""
    them, without_king = not board.turn, occupied(board) - [king]
    attackers = {target: board.attackers(them, target, without_king) for target in targets}
    work = Counter(guard for guards in attackers.values() for guard in guards)
    return {
        target: min(guards, key=lambda guard: (board.is_pinned(them, guard), -work[guard]))
        for target, guards in attackers.items()
    }


def _fault(board: BoardCore, king: Square, guard: Square, target: Square) -> str:
    if king in between(guard, target):
        return "along_line"
    fault = "protected" if board.piece_at(target) else "attacked"
    if board.piece_type_at(guard) == KING:
        return "kings_touch" if fault == "attacked" else fault
    return fault + "_by_pinned" if board.is_pinned(not board.turn, guard) else fault


def _guarded(board: BoardCore, guard: Square, fault: str, targets: list[Square]) -> Detail:
    return point(
        FLIGHT[fault],
        targets,
        [(guard, target) for target in targets],
        targets=squares_named(targets, "or"),
        victim=name_at(board, targets[0]) if board.piece_at(targets[0]) else None,
        **culprit(board, guard),
    )


def _crowded(board: BoardCore, own: list[Square]) -> Detail:
    sentence = FLIGHT["own_pieces" if len(own) > 1 else "own_piece"]
    return point(sentence, own, targets=squares_named(own, "and"), **culprit(board, own[0]))
