"""Says why a move is worse than the best, from what differs between the engine's two lines."""

from dataclasses import replace

from kibitz.board import Board
from kibitz.coach.causes import CAUSES
from kibitz.coach.ideas.evidence import Evidence, Idea, Sentence
from kibitz.coach.ideas.mates import why_mate_is_allowed
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.evidence import evidence_for
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.grading import PIECE_FOR_A_PAWN
from kibitz.coach.review.losses import (
    lasting_capture,
    material_lost,
    material_missed,
    proved_material,
    unproved_tactic,
)
from kibitz.coach.review.outcomes import (
    idea_comment,
    mate_comment,
)
from kibitz.coach.review.plain_comments import show_reply
from kibitz.coach.review.principles import (
    broken_principle,
    decisive_idea,
    known_ending,
    perpetual_allowed,
)
from kibitz.messages import MessageKey
from kibitz.rules.move import Move
from kibitz.score import Cp

_PLAIN_MATE = 2  # A longer mate is harder to see than a piece that hangs.


def criticise(board: Board, move: Move, finding: Finding) -> Comment:
    """Gives what the move loses, the idea and a tip. With no certain cause, it shows the reply."""
    mistake = evidence_for(board, move, finding)
    critics = (
        _gave_a_draw,
        known_ending,
        _allowed_mate,
        _missed_mate,
        perpetual_allowed,
        proved_material,
        unproved_tactic,
        decisive_idea,
        lasting_capture,
        broken_principle,
    )
    comment = next(filter(None, (critic(mistake) for critic in critics)), None)
    if comment is None or comment.fault is None:
        return show_reply(mistake)
    return replace(comment, tip=comment.tip or comment.fault.tip)


def what_it_allows(evidence: Evidence) -> Comment | None:
    """Says what mate or material a move is proved to allow, whether or not it is a mistake."""
    return _allowed_mate(evidence) or (
        material_lost(evidence) if evidence.played.gain < 0 else None
    )


def what_it_misses(evidence: Evidence) -> Comment | None:
    if evidence.better.first.move == evidence.move.move:
        return None
    is_more = evidence.better.gain - max(0, evidence.played.gain) > 1
    return _missed_mate(evidence) or (material_missed(evidence) if is_more else None)


def _gave_a_draw(mistake: Evidence) -> Comment | None:
    ply = mistake.move
    if not ply.after.is_game_over() or ply.after.is_checkmate() or mistake.better.score <= Cp(0):
        return None
    if not ply.after.is_stalemate():
        return idea_comment(
            Idea("draw", Sentence(MessageKey("outcome-draw"), {})), CommentTopic.ALLOWED, [ply]
        )
    king = ply.after.king(not mistake.side)
    sentence = Sentence(MessageKey("outcome-stalemate"), {})
    squares = () if king is None else (king,)
    return idea_comment(Idea("stalemate", sentence, squares), CommentTopic.ALLOWED, [ply])


def _allowed_mate(mistake: Evidence) -> Comment | None:
    comment = mate_comment(mistake.played, CommentTopic.ALLOWED)
    if not comment or comment.kind == "backRankMate":  # That has its reason already.
        return comment
    if not (why := why_mate_is_allowed(mistake)):
        return comment
    # The cause stays the mate, as it was released, while the tip follows the reason.
    return replace(comment, sentences=(*comment.sentences, why.sentence), tip=CAUSES[why.kind].tip)


def _missed_mate(mistake: Evidence) -> Comment | None:
    is_long = (mistake.better.score.mate() or 0) > _PLAIN_MATE
    if is_long and mistake.played.gain <= -PIECE_FOR_A_PAWN and (loss := material_lost(mistake)):
        return loss
    return mate_comment(mistake.better, CommentTopic.MISSED)
