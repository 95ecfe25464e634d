"""Answers a player's questions about a position: is this move good, and what is threatened?"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.proofs import find_threat
from kibitz.coach.review.analyser import examine_move
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.criticism import criticise
from kibitz.coach.review.difficulty import BEGINNER_RATING
from kibitz.coach.review.evidence import threat_line
from kibitz.coach.review.outcomes import winning_comment
from kibitz.coach.review.praise import explain_sound_move
from kibitz.coach.scores import Judgment, win_percent
from kibitz.engine import Engine
from kibitz.engine.base import BaseEngine
from kibitz.messages import Message
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.core import valid_board
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.score import PovScore

_THREAT_NODES = 60_000


@dataclass(frozen=True)
class MoveExplanation:
    """What is good or wrong with a move, in the fields of a move in `kibitz review --json`."""

    san: str
    judgment: Judgment | None
    """Equal to "inaccuracy", "mistake" or "blunder", or None for a sound move."""
    best: str
    """The engine's choice, in SAN."""
    white_chance: float
    """White's winning chance after the move, in percent."""
    comment: Comment

    @property
    def text(self) -> str:
        return str(self.comment.message())

    @property
    def cause(self) -> str | None:
        return self.comment.cause

    @property
    def line(self) -> list[Move]:
        """The moves that prove the text, from the position before the move."""
        return self.comment.line

    @property
    def gain(self) -> int | None:
        """The pawns' worth that the text says the line brings the mover, if it says so."""
        return self.comment.gain

    @property
    def lesson(self) -> str | None:
        return self.comment.lesson

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class ThreatExplanation:
    """What the side that has just moved would do if it could move again."""

    message: Message
    line: list[Move]
    """Begins with a null move, for the pass. It is empty if nothing is threatened."""
    cause: str | None = None
    gain: int | None = None
    """The pawns' worth that the threat would win, if it wins material."""
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()

    @property
    def text(self) -> str:
        return str(self.message)

    def __str__(self) -> str:
        return self.text


def explain_move(
    board: Board,
    move: Move | str,
    *,
    engine: BaseEngine | None = None,
    rating: int = BEGINNER_RATING,
) -> MoveExplanation:
    """Says what is good or wrong with a move. The board is not changed.

    An illegal move raises IllegalMoveError. Without `engine`, the built-in one searches. A move is
    praised as hard to find if few players of this Lichess rating find it.

    >>> explain_move(Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "Kd2").cause
    'backRankMate'
    """
    move = _legal_move(board, move)
    with _evaluator_for(engine) as evaluator:
        finding = examine_move(board, move, evaluator)
    if finding.judgment:
        comment = criticise(board, move, finding)
    else:
        comment = explain_sound_move(board, move, finding, rating)
    chance = win_percent(PovScore(-finding.reply.score, board.turn).white())
    best = board.san(finding.best.line[0])
    return MoveExplanation(board.san(move), finding.judgment, best, round(chance, 1), comment)


def explain_threat(board: Board, *, engine: BaseEngine | None = None) -> ThreatExplanation:
    """Says what the side that is not to move threatens: mate, material, or nothing that is sure."""
    side = not valid_board(board).turn
    if not board.legal_moves or board.is_insufficient_material():
        return ThreatExplanation(Message("threat-game-over"), [])
    if board.is_check():
        arrows = tuple((at, board.king(board.turn) or 0) for at in board.checkers())
        return ThreatExplanation(Message("threat-check", side=side_arg(side)), [], arrows=arrows)
    with _evaluator_for(engine) as evaluator:
        evaluator.forget()
        threat = find_threat(board, evaluator, _THREAT_NODES)
    found = threat and winning_comment(threat_line(board, threat), CommentTopic.THREAT)
    if not found:
        return ThreatExplanation(Message("threat-none", side=side_arg(side)), [])
    message, line = found.message(about=side), [Move.null(), *found.line]
    return ThreatExplanation(message, line, found.kind, found.gain, found.squares, found.arrows)


def _legal_move(board: Board, move: Move | str) -> Move:
    """Returns the move as the board spells it, which for castling may differ from the caller's."""
    after = valid_board(board).copy()
    after.push(after.parse_move(move) if isinstance(move, str) else move)
    if not after.peek():
        raise ValueError("A null move cannot be explained. explain_threat says what follows one.")
    return after.peek()


@contextmanager
def _evaluator_for(engine: BaseEngine | None) -> Iterator[EngineEvaluator]:
    if engine is not None:
        yield EngineEvaluator(engine)
        return
    with Engine() as built_in:
        yield EngineEvaluator(built_in)
