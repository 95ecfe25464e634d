"""Reviews a game: surveys it with an engine, then puts the findings into words."""

from dataclasses import replace

from kibitz.board import Board
from kibitz.coach.review.analyst import Analyst
from kibitz.coach.review.chances import points_lost
from kibitz.coach.review.comments import Comment, blame, only_move, praise
from kibitz.coach.review.findings import Finding, GameAnalysis
from kibitz.coach.review.report import Review, ReviewedMove
from kibitz.coach.review.survey import SUSPICIOUS, survey
from kibitz.rules.move import Move
from kibitz.score import Mate

_SHOWN_PLIES = 10


def review_game(board: Board, analyst: Analyst, nodes: int | None = None) -> Review:
    """Reviews the moves on a board."""
    return write_up(board, survey(board, analyst, nodes))


def write_up(board: Board, surveyed: GameAnalysis) -> Review:
    """Needs no engine."""
    walker = board.root()
    moves: list[ReviewedMove] = []
    for move, finding in zip(board.move_stack, surveyed.findings, strict=True):
        reviewed = _reviewed(walker, move, finding)
        # A chance that goes begging for several moves makes one puzzle.
        if len(moves) > 1 and _is_same_chance(moves[-2], reviewed):
            reviewed = replace(reviewed, has_one_answer=False)
        moves.append(reviewed)
        walker.push(move)
    return Review(surveyed.engine, moves)


def _reviewed(board: Board, move: Move, finding: Finding) -> ReviewedMove:
    best, reply, judgment, stands_alone = finding
    plain = ReviewedMove(board.turn, move, best.score, -reply.score, best.line[:_SHOWN_PLIES])
    if judgment is None:
        return replace(plain, comment=_praise(board, move, finding))
    clear = stands_alone or best.score == Mate(1)
    comment = blame(board, move, best, reply)
    return replace(plain, judgment=judgment, comment=comment, has_one_answer=clear)


def _praise(board: Board, move: Move, finding: Finding) -> Comment | None:
    best, reply = finding.best, finding.reply
    as_good = move == best.line[0] and points_lost(best.score, -reply.score) < SUSPICIOUS
    mate = reply.score.mate()  # Any way to mate is good, and no way to be mated.
    if not (as_good if mate is None else mate <= 0):
        return None
    return praise(board, move, reply) or (only_move(move) if finding.stands_alone else None)


def _is_same_chance(earlier: ReviewedMove, later: ReviewedMove) -> bool:
    return earlier.has_one_answer and earlier.best[0] == later.best[0]
