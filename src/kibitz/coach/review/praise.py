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
from kibitz.engine.material import material_lead
from kibitz.messages import MessageKey
from kibitz.rules.move import Move
from kibitz.score import Mate

PRAISE = CommentTopic.PRAISE
_LEAST_PRAISED_GAIN, _EASY_LEAD = 2, 5  # In pawns.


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
    if finding.reply.score == Mate(0):
        return praise(board, move, finding)
    if not _is_decisive(board, move, finding) or not is_hard_to_find(board, move, rating):
        return None
    evidence = evidence_for(board, move, finding)
    comment = _win(evidence)
    if comment is None and not finding.has_one_good_move:
        return None
    return _well_found(comment or _merit(evidence, finding))


def explain_sound_move(board: Board, move: Move, finding: Finding, rating: int) -> Comment:
    """Gives a true reason for any move that is no mistake, and owns up to what it costs."""
    evidence = evidence_for(board, move, finding)
    win = _win(evidence)
    # In a game that is already decided, much can be lost with no change in the chances.
    if cost := what_it_allows(evidence) or (None if win else what_it_misses(evidence)):
        is_best = move == finding.best.line[0]
        key = MessageKey("merit-nothing-better") if is_best else MessageKey("merit-changes-little")
        return replace(cost, sentences=(*cost.sentences, Sentence(key, {})), kind=None)
    return praise_if_hard(board, move, finding, rating) or win or _merit(evidence, finding)


def _is_decisive(board: Board, move: Move, finding: Finding) -> bool:
    best, reached = finding.best, finding.reply.before(move).score
    if reached.is_mate():  # Far ahead, nearly every move leads to mate.
        return reached >= max(best.score, Mate(LONGEST_MATE)) and material_lead(board) < _EASY_LEAD
    if move != best.line[0] or points_lost(best.score, reached) >= NOTABLE_SWING:
        return False
    wins = finding.played is not None and finding.played.net_gain >= _LEAST_PRAISED_GAIN
    return wins or finding.has_one_good_move


def _win(evidence: Evidence) -> Comment | None:
    move = evidence.move
    comment = winning_comment(evidence.played, PRAISE)
    if comment is None or comment.gain is None:
        return comment
    # What falls after a step out of check is not that step's doing.
    return None if move.before.is_check() and not move.captured else comment


def _merit(evidence: Evidence, finding: Finding) -> Comment:
    move, sentences = evidence.move, list(filter(None, [find_merit(evidence)]))
    is_best = move.move == finding.best.line[0]
    if finding.has_one_good_move and is_best:
        sentences.append(Sentence(MessageKey("merit-only-good-move"), {}))
    sentences = sentences or [
        Sentence(MessageKey("merit-best") if is_best else MessageKey("merit-sound"), {})
    ]
    line = [ply.move for ply in evidence.played.plies[:3]]
    return Comment(PRAISE, evidence.side, tuple(sentences), line)


def _well_found(comment: Comment) -> Comment:
    first = Sentence(MessageKey("merit-hard-to-find"), {})
    return replace(comment, sentences=(first, *comment.sentences))
