"""Says what is good about a sound move. A review says so only if the move was hard to find."""

from dataclasses import replace

from kibitz.board import Board
from kibitz.coach.ideas.evidence import Evidence, Sentence
from kibitz.coach.ideas.merits import find_merit
from kibitz.coach.review.analyser import NOTABLE_SWING
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.criticism import what_it_allows, what_it_misses
from kibitz.coach.review.difficulty import is_hard_to_find
from kibitz.coach.review.evidence import evidence_for, winning_line
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.outcomes import TACTICS, idea_comment, name_tactic, winning_comment
from kibitz.coach.scores import LONGEST_MATE, points_lost
from kibitz.messages import MessageKey
from kibitz.rules.move import Move
from kibitz.score import Mate

PRAISE = CommentTopic.PRAISE
_LEAST_PRAISED_GAIN = 2  # In pawns.


def praise(board: Board, move: Move, finding: Finding) -> Comment | None:
    """Says what a move wins, if it forces mate or wins more than a recapture does."""
    return _win(evidence_for(board, move, finding))


def praise_line(board: Board, line: list[Move]) -> Comment | None:
    """Says how a puzzle's solution wins, and what, if the line goes on long enough to count it."""
    solution = winning_line(board, line)
    if comment := winning_comment(solution, PRAISE):
        return comment
    idea = name_tactic(solution.plies, board.turn, TACTICS)
    if idea is None or not idea.is_at_once:
        return None
    return idea_comment(idea, PRAISE, solution.plies)


def praise_if_hard(board: Board, move: Move, finding: Finding, rating: int) -> Comment | None:
    """Comments on checkmate, and on a decisive move that few players of this rating find."""
    reached = -finding.reply.score
    if finding.reply.score == Mate(0):
        return praise(board, move, finding)
    is_best = (
        move == finding.best.line[0] and points_lost(finding.best.score, reached) < NOTABLE_SWING
    )
    wins = finding.played is not None and finding.played.net_gain >= _LEAST_PRAISED_GAIN
    matters = reached >= Mate(LONGEST_MATE) or (is_best and (wins or finding.has_one_good_move))
    if not matters or not is_hard_to_find(board, move, rating):
        return None
    evidence = evidence_for(board, move, finding)
    comment = _win(evidence)
    if comment is None and not finding.has_one_good_move:
        return None
    return _well_found(comment or _merit(evidence, finding))


def explain_sound_move(board: Board, move: Move, finding: Finding, rating: int) -> Comment:
    """Gives a true reason for any move that is no mistake, and owns up to what it costs."""
    evidence = evidence_for(board, move, finding)
    if allowed := what_it_allows(evidence):
        # In a game that is already decided, much can be lost with no change in the chances.
        first = Sentence(MessageKey("merit-changes-little"), {})
        return replace(allowed, sentences=(first, *allowed.sentences), kind=None, tip=None)
    comment = _win(evidence)
    if not comment and (missed := what_it_misses(evidence)):
        first = Sentence(MessageKey("merit-changes-little"), {})
        return replace(missed, sentences=(first, *missed.sentences), kind=None, tip=None)
    return praise_if_hard(board, move, finding, rating) or comment or _merit(evidence, finding)


def _win(evidence: Evidence) -> Comment | None:
    move = evidence.move
    comment = winning_comment(evidence.played, PRAISE)
    if comment is None or comment.gain is None:
        return comment
    # What falls after a step out of check is not that step's doing.
    return None if move.before.is_check() and not move.captured else comment


def _merit(evidence: Evidence, finding: Finding) -> Comment:
    move, sentences = evidence.move, list(filter(None, [find_merit(evidence)]))
    if finding.has_one_good_move and move.move == finding.best.line[0]:
        sentences.append(Sentence(MessageKey("merit-only-good-move"), {}))
    sentences = sentences or [Sentence(MessageKey("merit-sound"), {})]
    line = [ply.move for ply in evidence.played.plies[:3]]
    return Comment(PRAISE, evidence.side, tuple(sentences), line)


def _well_found(comment: Comment) -> Comment:
    first = Sentence(MessageKey("merit-hard-to-find"), {})
    return replace(comment, sentences=(first, *comment.sentences))
