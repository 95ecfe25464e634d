"""Judges a move that a player tries, in place of a mistake or as the answer to a puzzle."""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.review.analyst import Analyst, Evaluation
from kibitz.coach.review.chances import judge
from kibitz.coach.review.comments import Comment, blame, praise
from kibitz.coach.review.report import ReviewedMove
from kibitz.coach.review.stories import arrow, move_words
from kibitz.coach.tactics.lines import replay
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.move import Move
from kibitz.score import Mate

_NODES = 100_000
_BEST = "That is the best move."
_AS_GOOD = "That is about as good as the best move."
_SAME = "That is the move from the game."
_WORSE = "There is a clearly better move."
_MORE_FORCING = "That lets a better chance go by. Look at every check and capture."
_NOT_THE_BEST = "That is not a bad move, but there is a better one."
_ANSWERED = "That lets the chance go by: the {mover} answers by going to {to}."
_NO_MATE = "That is not checkmate: the {mover} can go to {to}."
_NO_CHECK = "That is not checkmate, for the king is not in check."


class Verdict(NamedTuple):
    """What is said of a wrong move never gives the right one away."""

    good: bool
    text: str
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()


def retry(board: Board, mistake: ReviewedMove, move: Move, analyst: Analyst) -> Verdict:
    """Any move that would not be even an inaccuracy is good."""
    if move == mistake.move:
        return _refutation(mistake.comment, _SAME)
    best, reply = _compare(analyst, board, mistake.best[0], move)
    if move != mistake.best[0] and judge(best.score, -reply.score):
        return _refutation(blame(board, move, best, reply), _nudge(board, mistake.best[0]))
    opening = _BEST if move == mistake.best[0] else _AS_GOOD
    found = praise(board, move, reply)
    return Verdict(True, f"{opening} {found.text()}" if found else opening)


def refute(board: Board, right: Move, wrong: Move, analyst: Analyst) -> Verdict:
    """Why an answer to a puzzle fails."""
    best, reply = _compare(analyst, board, right, wrong)
    if not judge(best.score, -reply.score):
        return Verdict(False, _NOT_THE_BEST)
    after = board.copy()
    after.push(wrong)
    if best.score == Mate(1) and reply.line:
        return _answered(after, reply.line[0], _NO_MATE if after.is_check() else _NO_CHECK)
    # With no better line to compare, only what the move itself allows can be blamed.
    comment = blame(board, wrong, Evaluation(best.score, [right]), reply)
    if _is_refutation(comment) or not reply.line:
        return _refutation(comment, _nudge(board, right))
    return _answered(after, reply.line[0], _ANSWERED)


def _compare(
    analyst: Analyst, board: Board, right: Move, tried: Move
) -> tuple[Evaluation, Evaluation]:
    after = board.copy()
    after.push(tried)
    reply = analyst.played_out(after, analyst.opinion(after, _NODES), _NODES // 10)
    return analyst.opinion(board, _NODES, [right]), reply


def _nudge(board: Board, right: Move) -> str:
    return _MORE_FORCING if board.is_capture(right) or board.gives_check(right) else _WORSE


def _is_refutation(comment: Comment) -> bool:
    return comment.group == "allowed" or comment.kind == "stalemate"


def _refutation(comment: Comment | None, otherwise: str) -> Verdict:
    if comment and _is_refutation(comment):
        return Verdict(False, comment.text(), comment.squares, comment.arrows)
    return Verdict(False, otherwise)


def _answered(board: Board, reply: Move, sentence: str) -> Verdict:
    ply = replay(board, [reply])[0]
    arrows = () if sentence == _NO_CHECK else (arrow(ply),)
    return Verdict(False, sentence.format(**move_words(ply)), (), arrows)
