"""Judges a move that a player tries in place of a mistake, or as a puzzle's answer.

An answer is refused only after a deep search of that move itself, beside as deep a search of the
expected move.
"""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.ideas.arguments import capture_arguments, move_arguments
from kibitz.coach.proofs import find_threat, prove
from kibitz.coach.review.analyser import evaluate_reply
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.criticism import criticise, what_it_allows
from kibitz.coach.review.evidence import evidence_for
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.game_review import ReviewedMove
from kibitz.coach.review.grading import PIECE_FOR_A_PAWN, gives_piece_away, grade
from kibitz.coach.review.praise import praise
from kibitz.coach.scores import (
    LONGEST_MATE,
    MIN_POINTS_LOST,
    Judgment,
    allows_mate,
    misses_mate,
    points_lost,
    shows_a_piece,
    uncapped,
)
from kibitz.coach.tactics.lines import replay
from kibitz.messages import Message, paragraph
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate

# The second search is made only if the first refuses the answer, and not by a wide margin.
_NODES, _SECOND_NODES, _THREAT_NODES = 100_000, 500_000, 10_000
_CLEAR_REFUSAL = 250  # In centipawns.
_INACCURACY, _MISTAKE = MIN_POINTS_LOST[Judgment.INACCURACY], MIN_POINTS_LOST[Judgment.MISTAKE]
_BLUNDER = MIN_POINTS_LOST[Judgment.BLUNDER]


class MoveFeedback(NamedTuple):
    """Whether a move was good, and why. Feedback on a wrong move never reveals the right one."""

    good: bool
    message: Message
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()


class _Task(NamedTuple):
    """What an answer has to achieve."""

    most_lost: float
    """It must lose fewer points of winning chance than this, beside the expected move."""
    must_win: bool
    """True if it must also win about as much material."""
    mate_in: int | None = None
    has_one_solution: bool = False


def judge_retry(
    board: Board, mistake: ReviewedMove, move: Move, evaluator: EngineEvaluator
) -> MoveFeedback:
    """Accepts a sound move in place of the mistake, or a lesser slip that saves much of it."""
    if move == mistake.move:
        return _refutation(mistake.comment) or MoveFeedback(False, Message("feedback-same-move"))
    missed = mistake.comment is not None and mistake.comment.topic is CommentTopic.MISSED
    task = _Task(min(_BLUNDER, max(_INACCURACY, 0.75 * mistake.points_lost)), must_win=missed)
    return _judge(board, mistake.best[0], move, evaluator, task)


def judge_answer(
    board: Board,
    right: Move,
    move: Move,
    evaluator: EngineEvaluator,
    *,
    mate_in: int | None = None,
    must_win: bool = True,
    has_one_solution: bool = False,
) -> MoveFeedback:
    """Accepts any answer to a puzzle that does as well as the right one, or says why it fails.

    With `mate_in`, it must mate within so many moves. Without `must_win`, it need only be safe.
    A puzzle that `has_one_solution` may be too deep for the engine, whose score is then not enough:
    the answer must be proved to win as much.
    """
    task = _Task(_MISTAKE if must_win else _BLUNDER, must_win, mate_in, has_one_solution)
    return _judge(board, right, move, evaluator, task)


def _judge(
    board: Board, right: Move, move: Move, evaluator: EngineEvaluator, task: _Task
) -> MoveFeedback:
    evaluator.forget()
    finding = _compare(board, right, move, evaluator, _NODES)
    if not _fulfils(board, move, finding, task) and not _is_clearly_refuted(finding):
        finding = _compare(board, right, move, evaluator, _SECOND_NODES)
    if _fulfils(board, move, finding, task):
        return _approve(board, move, finding)
    finding = finding._replace(threat=find_threat(board, evaluator, _THREAT_NODES))
    return _refuse(board, move, finding, task)


def _compare(
    board: Board, right: Move, move: Move, evaluator: EngineEvaluator, nodes: int
) -> Finding:
    def reply_to(one: Move) -> Evaluation:
        after = board.copy()
        after.push(one)
        return evaluate_reply(after, evaluator, nodes)

    reply = reply_to(move)
    played = prove(board, reply.before(move), evaluator)
    if move == right:
        return Finding(reply.before(move), reply, None, False, played, played)
    best = reply_to(right).before(right)
    finding = Finding(best, reply, None, False, played, prove(board, best, evaluator))
    return finding._replace(judgment=grade(board, move, finding))


def _fulfils(board: Board, move: Move, finding: Finding, task: _Task) -> bool:
    best, reached = finding.best.score, -finding.reply.score
    if move == finding.best.line[0]:
        return True
    if task.mate_in:
        return finding.reply.before(move).score >= Mate(task.mate_in)
    if gives_piece_away(board, move, finding) or allows_mate(best, reached):
        return False
    if task.must_win and (misses_mate(best, reached) or _wins_less(finding)):
        return False
    won, winnable = _gains(finding)
    if task.has_one_solution:
        is_proved = reached >= Mate(LONGEST_MATE) or won >= winnable >= PIECE_FOR_A_PAWN
        return is_proved and points_lost(best, reached) < _INACCURACY
    # Where no material shows the difference, a stronger engine may well see none.
    most_lost = task.most_lost if won >= winnable else min(task.most_lost, _MISTAKE)
    return points_lost(best, reached) < most_lost


def _gains(finding: Finding) -> tuple[int, int]:
    """Returns the material that the answer is proved to win, and that the expected move is."""
    played, better = finding.played, finding.better
    return (played and played.gain) or 0, (better and better.gain) or 0


def _wins_less(finding: Finding) -> bool:
    """Goes by the material and the score, since far ahead every move has the same chances."""
    won, winnable = _gains(finding)
    is_counted = finding.played is not None and finding.played.gain is not None
    best, reached = finding.best.score, -finding.reply.score
    return is_counted and winnable - won >= PIECE_FOR_A_PAWN and shows_a_piece(best, reached)


def _is_clearly_refuted(finding: Finding) -> bool:
    best, reached = finding.best.score, -finding.reply.score
    if best.is_mate():  # A deeper search may find that the answer mates too, but not in one.
        return best == Mate(1) or reached < Cp(0) < best
    return uncapped(best) - uncapped(reached) >= _CLEAR_REFUSAL


def _approve(board: Board, move: Move, finding: Finding) -> MoveFeedback:
    if move == finding.best.line[0]:
        approval = Message("feedback-best")
    elif finding.judgment:
        approval = Message("feedback-good-enough")
    else:
        approval = Message("feedback-as-good")
    comment = None if finding.judgment else praise(board, move, finding)
    return MoveFeedback(True, paragraph(approval, comment.message() if comment else None))


def _refuse(board: Board, move: Move, finding: Finding, task: _Task) -> MoveFeedback:
    """Says what the move allows. Failing that, it says no more than that there is a better one."""
    if finding.judgment:
        allowed = what_it_allows(evidence_for(board, move, finding))
        if refutation := _refutation(criticise(board, move, finding)) or _refutation(allowed):
            return refutation
    if task.mate_in == 1 or finding.best.score == Mate(1):
        return _why_no_mate(board, move, finding.reply.line)
    if task.mate_in:
        return MoveFeedback(False, Message("feedback-no-quick-mate", moves=task.mate_in))
    if not finding.judgment and _wins_less(finding):
        return MoveFeedback(False, Message("feedback-wins-less"))
    if not finding.judgment:
        return MoveFeedback(False, Message("feedback-not-the-best"))
    right = finding.best.line[0]
    if board.is_capture(right) or board.gives_check(right):
        return MoveFeedback(False, Message("feedback-look-at-forcing-moves"))
    return MoveFeedback(False, Message("feedback-clearly-worse"))


def _why_no_mate(board: Board, move: Move, reply: list[Move]) -> MoveFeedback:
    if not board.gives_check(move):
        return MoveFeedback(False, Message("feedback-no-check"))
    if not reply:  # The check has drawn the game, by repetition or by the count of moves.
        return MoveFeedback(False, Message("feedback-clearly-worse"))
    ply = replay(board, [move, reply[0]])[1]
    if ply.captured:
        message = Message(
            "feedback-no-mate-capture", **move_arguments(ply), **capture_arguments(ply)
        )
    else:
        message = Message("feedback-no-mate", **move_arguments(ply))
    return MoveFeedback(False, message, arrows=(ply.arrow,))


def _refutation(comment: Comment | None) -> MoveFeedback | None:
    """Passes a comment on only if it says what the move allows. Any other names the answer."""
    if comment and comment.topic is CommentTopic.ALLOWED:
        return MoveFeedback(False, comment.message(), comment.squares, comment.arrows)
    return None
