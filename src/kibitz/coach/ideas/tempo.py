"""Time that is gained by a threat: a piece is chased, or could have chased another."""

from collections.abc import Sequence

from kibitz.coach.ideas.arguments import move_arguments, named_arg
from kibitz.coach.ideas.differences import gaps
from kibitz.coach.ideas.evidence import MAX_DROP_FOR_A_PRINCIPLE, Evidence, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import is_in_danger
from kibitz.coach.ideas.wins import newly_endangered
from kibitz.coach.tactics.lines import VALUES, Ply
from kibitz.messages import MessageKey
from kibitz.rules.constants import KING, PAWN, Square


def find_chase(line: Line, at: Square, replies: int) -> Sequence[Ply]:
    """Returns the line up to where a piece on this square flees from a lesser one, if it does."""
    for index in range(1, min(2 * replies, len(line.plies) - 1), 2):
        if _chases(line.plies[index], line.plies[index + 1]) == at:
            return line.plies[: index + 2]
        if at in (line.plies[index].target, line.plies[index + 1].origin):
            break
    return ()


def chased_piece(mistake: Evidence) -> Idea | None:
    """The reply drives back the piece that moved, or another that the best line leaves in peace."""
    plies = mistake.played.plies
    at = _chases(plies[1], plies[2]) if len(plies) > 2 else None
    if at is None or any(ply.move == plies[1].move for ply in mistake.better.replies(1)):
        return None
    if at != mistake.move.target and any(ply.origin == at for ply in mistake.better.own(2)[1:]):
        return None  # The piece has to move as soon after the best move.
    details = move_arguments(plies[1]) | {"victim": named_arg(plies[1].after, at)}
    sentence = Sentence(MessageKey("idea-chased"), details)
    return Idea("lostTime", sentence, (at,), (plies[1].arrow,), plies[:3])


def idle_check(mistake: Evidence) -> Idea | None:
    """The move is a check whose answer attacks the piece that gave it."""
    move, plies = mistake.move, mistake.played.plies
    if move.captured or not move.after.is_check() or len(plies) < 2 or plies[1].captured:
        return None
    if mistake.drop > MAX_DROP_FOR_A_PRINCIPLE or min(gaps(mistake)) > 0:
        return None  # It costs more than time.
    if mistake.better.first.after.is_check() or not is_in_danger(plies[1].after, move.target):
        return None
    details = move_arguments(plies[1]) | {"victim": named_arg(move.after, move.target)}
    sentence = Sentence(MessageKey("idea-idle-check"), details)
    return Idea("idleCheck", sentence, (move.target,), (plies[1].arrow,), plies[:2])


def missed_chase(mistake: Evidence) -> Idea | None:
    plies = mistake.better.plies
    at = _chases(plies[0], plies[1]) if len(plies) > 1 else None
    if at is None or at in newly_endangered(mistake.move):
        return None
    if any(ply.move == plies[0].move for ply in mistake.played.own(2)):
        return None
    details = move_arguments(plies[0]) | {"victim": named_arg(plies[0].after, at)}
    sentence = Sentence(MessageKey("idea-chased"), details)
    return Idea("lostTime", sentence, (at,), (plies[0].arrow,), plies[:2])


def _chases(attack: Ply, flight: Ply) -> Square | None:
    """Returns the square of the piece that a lesser one attacks, if the next move takes it away."""
    at, board = flight.origin, attack.after
    if flight.piece in (PAWN, KING) or flight.captured or attack.captured or board.is_check():
        return None
    is_by_lesser = (
        at in board.attacks(attack.target) and VALUES[attack.piece] < VALUES[flight.piece]
    )
    return at if is_by_lesser and not is_in_danger(attack.before, at) else None
