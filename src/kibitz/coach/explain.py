"""Answers a player's questions about a position: is this move good, and what is threatened?"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.review.analyser import analyse_game
from kibitz.coach.review.comments import Comment, CommentTopic, praise
from kibitz.coach.review.game_review import build_review
from kibitz.coach.scores import Judgment
from kibitz.engine import Engine
from kibitz.engine.base import BaseEngine
from kibitz.messages import Message, MessageKey
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import Square
from kibitz.rules.core import valid_board
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move

_THREAT_NODES = 30_000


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
    board: Board, move: Move | str, *, engine: BaseEngine | None = None
) -> MoveExplanation:
    """Says what is good or wrong with a move. The board is not changed.

    An illegal move raises IllegalMoveError. Without `engine`, the built-in one searches.
    """
    played = valid_board(board).copy(stack=False)
    move = played.parse_move(move) if isinstance(move, str) else move
    played.push(move)
    with _evaluator_for(engine) as evaluator:
        reviewed = build_review(played, analyse_game(played, evaluator)).moves[0]
    sound = Comment(CommentTopic.PRAISE, MessageKey("praise-sound"), {}, [move])
    best, chance = board.san(reviewed.best[0]), round(reviewed.white_chance, 1)
    return MoveExplanation(
        board.san(move), reviewed.judgment, best, chance, reviewed.comment or sound
    )


def explain_threat(board: Board, *, engine: BaseEngine | None = None) -> ThreatExplanation:
    """Says what the side that is not to move threatens: mate, material, or nothing that is sure."""
    side = side_arg(not valid_board(board).turn)
    if board.is_check():
        return ThreatExplanation(Message("threat-check", side=side), [])
    passed = board.copy(stack=False)
    passed.push(Move.null())
    passed = Board(passed.fen(), chess960=board.chess960)
    with _evaluator_for(engine) as evaluator:
        if line := evaluator.evaluate(passed, _THREAT_NODES).line:
            after = passed.copy()
            after.push(line[0])
            if found := praise(passed, line[0], evaluator.evaluate(after, _THREAT_NODES)):
                message = Message("threat-found", side=side, **found.arguments)
                line = [Move.null(), *found.line]
                return ThreatExplanation(
                    message, line, found.kind, found.gain, found.squares, found.arrows
                )
    return ThreatExplanation(Message("threat-none", side=side), [])


@contextmanager
def _evaluator_for(engine: BaseEngine | None) -> Iterator[EngineEvaluator]:
    if engine is not None:
        yield EngineEvaluator(engine)
        return
    with Engine() as built_in:
        yield EngineEvaluator(built_in)
