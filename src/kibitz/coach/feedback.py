"""Gives feedback on a move that a player tries in place of a mistake, or as a puzzle's answer."""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator, Evaluation
from kibitz.coach.ideas.arguments import move_arguments
from kibitz.coach.proofs import prove
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.criticism import criticise
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.game_review import ReviewedMove
from kibitz.coach.review.praise import praise
from kibitz.coach.scores import judge
from kibitz.coach.tactics.lines import replay
from kibitz.messages import Message, MessageKey, paragraph
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.move import Move
from kibitz.score import Mate

_NODES = 100_000
_EXTENSION_NODES = 10_000


class MoveFeedback(NamedTuple):
    """Whether a move was good, and why. Feedback on a wrong move never reveals the right one."""

    good: bool
    message: Message
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()


def judge_retry(
    board: Board, mistake: ReviewedMove, move: Move, evaluator: EngineEvaluator
) -> MoveFeedback:
    """Accepts any move in place of the mistake that would not be even an inaccuracy."""
    if move == mistake.move:
        return _refutation(mistake.comment) or MoveFeedback(False, Message("feedback-same-move"))
    right = mistake.best[0]
    best, reply = _evaluate_both(evaluator, board, right, move)
    finding = Finding(best, reply, None, False, prove(board, reply.before(move), evaluator))
    if move != right and judge(best.score, -reply.score):
        return _refutation(criticise(board, move, finding)) or _nudge(board, right)
    approval = Message("feedback-best") if move == right else Message("feedback-as-good")
    comment = praise(board, move, finding)
    return MoveFeedback(True, paragraph(approval, comment.message() if comment else None))


def refute_answer(
    board: Board, right: Move, wrong: Move, evaluator: EngineEvaluator
) -> MoveFeedback:
    """Says why an answer to a puzzle fails."""
    best, reply = _evaluate_both(evaluator, board, right, wrong)
    if not judge(best.score, -reply.score):
        return MoveFeedback(False, Message("feedback-not-the-best"))
    after = board.copy()
    after.push(wrong)
    if best.score == Mate(1) and reply.line:
        if not after.is_check():
            return MoveFeedback(False, Message("feedback-no-check"))
        return _show_reply(MessageKey("feedback-no-mate"), after, reply.line[0])
    # With no better line to compare, only what the move itself allows can be criticised.
    played = prove(board, reply.before(wrong), evaluator)
    finding = Finding(Evaluation(best.score, [right]), reply, None, False, played)
    if refutation := _refutation(criticise(board, wrong, finding)):
        return refutation
    if not reply.line:
        return _nudge(board, right)
    return _show_reply(MessageKey("feedback-answered"), after, reply.line[0])


def _evaluate_both(
    evaluator: EngineEvaluator, board: Board, right: Move, tried: Move
) -> tuple[Evaluation, Evaluation]:
    """Evaluates the right move, and the position after the move that was tried."""
    after = board.copy()
    after.push(tried)
    reply = evaluator.extend_line(after, evaluator.evaluate(after, _NODES), _EXTENSION_NODES)
    return evaluator.evaluate_move(board, right, _NODES), reply


def _refutation(comment: Comment | None) -> MoveFeedback | None:
    """Passes a comment on only if it says what the move allows. Any other names the answer."""
    if comment and comment.topic is CommentTopic.ALLOWED:
        return MoveFeedback(False, comment.message(), comment.squares, comment.arrows)
    return None


def _nudge(board: Board, right: Move) -> MoveFeedback:
    if board.is_capture(right) or board.gives_check(right):
        return MoveFeedback(False, Message("feedback-look-at-forcing-moves"))
    return MoveFeedback(False, Message("feedback-clearly-worse"))


def _show_reply(key: MessageKey, board: Board, reply: Move) -> MoveFeedback:
    ply = replay(board, [reply])[0]
    return MoveFeedback(False, key(**move_arguments(ply)), arrows=(ply.arrow,))
