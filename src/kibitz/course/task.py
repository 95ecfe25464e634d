"""What all kinds of exercise share: the fields of an `Exercise`, and a `Task` that is under way."""

import hashlib
import json
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from kibitz.board import Board
from kibitz.course.fields import Label, Setting, Text
from kibitz.course.scene import Remark, Scene, Verdict, after, arrow, refused, remark
from kibitz.reasons.describe import describe, surprise
from kibitz.reasons.names import culprit
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.text import read_move
from kibitz.rules.move import Move

_WHICH_PIECE = "Move the {culprit} on {at}."
_WHICH_MOVE = "Play this: {move}."
_PLAYED = "{move}."


class Exercise(Setting):
    WORDING: ClassVar = {"text", "hint", "done", "wrong", "otherwise"}
    """The fields that can be rewritten without making it another exercise."""

    text: Text
    hint: Text | None = None
    done: Text | None = None
    """Said once it is solved."""
    lesson: Label | None = None
    """In a test, the lesson to which a miss is sent."""

    @abstractmethod
    def start(self, seed: int) -> "Task": ...

    def prove(self) -> None:
        """Raises FieldError unless it can be solved as stated. Unlike `check`, this may search."""

    @cached_property
    def key(self) -> str:
        """Names it in saved progress, which so survives rewording and reordering."""
        essence = self.model_dump(mode="json", exclude=self.WORDING, exclude_defaults=True)
        # Sorted, so that the order in which a class declares its fields is no part of it.
        return hashlib.sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest()[:16]


class Task(ABC):
    """An exercise under way. Only an answer that is accepted changes it."""

    KEEPS_WRITTEN_HINT: ClassVar = False
    """A `hint` is written for the first position, and may be false in any later one. It is kept
    only by the kinds in which the board stays as it is."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def answer(self, text: str) -> Remark: ...

    @abstractmethod
    def hints(self) -> list[Remark]:
        """For the present step, from the faintest to the answer itself."""

    def shortfall(self, seconds: float) -> str | None:
        """Once solved: in what way it could have been done better."""
        return None


class MovingTask(Task):
    """One that is answered with moves."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.side = board.turn

    @abstractmethod
    def refute(self, move: Move) -> Remark | None:
        """Why a legal move will not do, in terms of the position after it."""

    @abstractmethod
    def accept(self, move: Move) -> Remark: ...

    @abstractmethod
    def best_move(self) -> Move | None: ...

    def answer(self, text: str) -> Remark:
        move = read_move(self.board, text)
        if isinstance(move, Refusal):
            return refused(move)
        if refutation := self.refute(move):
            return replace(refutation, board=after(self.board, move))
        return self.accept(move)

    def hints(self) -> list[Remark]:
        move = self.best_move()
        if move is None:
            return []
        origin = move.from_square
        piece = remark(Verdict.HINT, _WHICH_PIECE, [origin], (), **culprit(self.board, origin))
        return [piece, self.shown(move)]

    def shown(self, move: Move) -> Remark:
        """The last hint, which gives the move itself."""
        return remark(Verdict.HINT, _WHICH_MOVE, [], [arrow(move)], move=describe(self.board, move))

    def play(self, move: Move) -> str:
        """Makes a move, and tells what it did."""
        # The note on a surprising move does not mention a check, which matters more.
        note = None if self.board.gives_check(move) else surprise(self.board, move)
        words = note or _PLAYED.format(move=describe(self.board, move))
        self.board.push(move)
        return words
