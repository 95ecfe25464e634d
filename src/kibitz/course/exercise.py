"""The base classes of all kinds of exercise.

An `Exercise` holds what a lesson's file says, and never changes. Starting it gives a `Judge`,
which holds one learner's position and judges their answers.
"""

import hashlib
import json
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from kibitz.board import Board
from kibitz.course.boards import after, arrow, placed_piece_arg
from kibitz.course.feedback import Feedback, from_refusal, hint
from kibitz.course.fields import PositionSection, ShortString, Text
from kibitz.course.view import ExerciseView
from kibitz.messages import Message
from kibitz.reasons.describe import describe_move, special_move_note
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal
from kibitz.rules.move import Move


class Exercise(PositionSection):
    WORDING: ClassVar = {"text", "hint", "done", "wrong", "otherwise"}
    """The fields that can be rewritten without changing the `content_key`."""

    id: ShortString | None = None
    text: Text
    hint: Text | None = None
    done: Text | None = None
    """What is said once the exercise is solved."""
    lesson: ShortString | None = None
    """In a test, the id of the lesson that is recommended after a miss."""

    @abstractmethod
    def start(self, seed: int) -> "Judge": ...

    def prove(self) -> None:
        """Raises FieldError unless it can be solved as stated. Unlike `check`, this may search."""

    @property
    def is_builtin(self) -> bool:
        """Whether its words come from the catalogue, and not from its own file."""
        return self.text.key != "verbatim"

    @property
    def key(self) -> str:
        """The name under which stars and attempts are stored. It is unique within a lesson."""
        return self.id or self.content_key

    @cached_property
    def content_key(self) -> str:
        """A hash of the position and the task, which is the key of an exercise without an id.

        Stars are stored under it, so the way in which it is computed must never change.
        """
        fields = self.model_dump(mode="json", exclude={"id", *self.WORDING}, exclude_defaults=True)
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]


class Judge(ABC):
    """The state of an exercise that is under way. Only an accepted answer changes it."""

    KEEPS_WRITTEN_HINT: ClassVar = False
    """Whether the author's hint is still given after the first step. It is written for the first
    position and may be false in any other, so this is for kinds whose board never changes."""

    @abstractmethod
    def view(self) -> ExerciseView: ...

    @abstractmethod
    def answer(self, text: str) -> Feedback: ...

    @abstractmethod
    def hints(self) -> list[Feedback]:
        """Returns the hints for the present step, from the faintest to the answer itself."""

    def shortfall(self, seconds: float) -> Message | None:
        """Says how a solved exercise took too many moves or too long, which costs a star."""
        return None


class MoveJudge(Judge):
    """The judge of an exercise that is answered with moves."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.side = board.turn

    @abstractmethod
    def refute(self, move: Move) -> Feedback | None:
        """Says why a legal move is no answer, or returns None if it is one."""

    @abstractmethod
    def accept(self, move: Move) -> Feedback:
        """Plays a move that `refute` has passed, and any reply."""

    @abstractmethod
    def best_move(self) -> Move | None: ...

    def answer(self, text: str) -> Feedback:
        move = read_move(self.board, text)
        if isinstance(move, Refusal):
            return from_refusal(move)
        if refutation := self.refute(move):
            return replace(refutation, board=after(self.board, move))
        return self.accept(move)

    def hints(self) -> list[Feedback]:
        move = self.best_move()
        if move is None:
            return []
        piece = placed_piece_arg(self.board, move.from_square)
        which_piece = hint(Message("exercise-hint-piece", piece=piece), [move.from_square])
        return [which_piece, self.move_hint(move)]

    def move_hint(self, move: Move) -> Feedback:
        """Returns the last hint, which gives the move itself."""
        message = Message("exercise-hint-move", move=describe_move(self.board, move))
        return hint(message, arrows=[arrow(move)])

    def play(self, move: Move) -> Message:
        """Makes a move, and returns a sentence that says what it did."""
        # The note on a special move does not mention a check, which matters more.
        note = None if self.board.gives_check(move) else special_move_note(self.board, move)
        message = note or Message("exercise-move-played", move=describe_move(self.board, move))
        self.board.push(move)
        return message
