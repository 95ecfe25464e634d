"""Why a move allows checkmate: a threat that it ignores, or a guard or a shield that it removes."""

from kibitz.coach.ideas.arguments import named_arg
from kibitz.coach.ideas.evidence import Arguments, Evidence, Idea, Sentence
from kibitz.coach.ideas.geometry import mates_in_one
from kibitz.coach.proofs import after_pass
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import between
from kibitz.rules.constants import KING
from kibitz.rules.message_arguments import piece_arg, square_arg


def why_mate_is_allowed(mistake: Evidence) -> Idea | None:
    """The played line must be a proved mate."""
    return _ignored_mate(mistake) or _unguarded_square(mistake) or _opened_king(mistake)


def _ignored_mate(mistake: Evidence) -> Idea | None:
    board, reply, threat = mistake.move.before, mistake.played.proof[1], mistake.threat
    if board.is_check():
        return None
    if len(mistake.played.proof) == 2 and reply.move in mates_in_one(after_pass(board)):
        sentence = Sentence(MessageKey("idea-ignored-mate"), {"square": square_arg(reply.target)})
        return Idea("ignoredThreat", sentence)
    if threat and (threat.score.mate() or 0) > 0 and threat.first.move == reply.move:
        return Idea("ignoredThreat", Sentence(MessageKey("idea-already-threatened"), {}))
    return None


def _unguarded_square(mistake: Evidence) -> Idea | None:
    """The piece that moved could have taken the first checking piece, and now cannot."""
    move, reply = mistake.played.proof[:2]
    if move.piece == KING or not reply.after.is_check() or reply.target == move.target:
        return None
    was_guarded = reply.target in move.before.attacks(move.origin)
    if not was_guarded or any(step.to_square == reply.target for step in reply.after.legal_moves):
        return None
    details: Arguments = {
        "guard": named_arg(move.before, move.origin),
        "square": square_arg(reply.target),
    }
    return Idea("movedDefender", Sentence(MessageKey("idea-unguarded-square"), details))


def _opened_king(mistake: Evidence) -> Idea | None:
    """The first check passes through the square that the move left."""
    move, reply = mistake.played.proof[:2]
    king = reply.after.king(mistake.side)
    if move.piece == KING or king is None or not reply.after.is_check():
        return None
    if move.origin not in (*between(*reply.arrow), *between(reply.target, king)):
        return None
    sentence = Sentence(MessageKey("idea-opened-king"), {"moved": piece_arg(move.piece)})
    return Idea("openedLine", sentence)
