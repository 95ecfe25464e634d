"""Mark every square that a piece can go to, or that fits a description."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.fields import FieldError, OneSquare, Squares, Text, read_squares, require_mover
from kibitz.course.scene import Asks, Remark, Scene, Verdict, miss, refused, remark
from kibitz.course.task import Exercise, Task
from kibitz.reasons.explain import explain
from kibitz.reasons.names import listed, name_at, shade
from kibitz.rules.constants import Square
from kibitz.rules.move import Move
from kibitz.rules.piece import COLOR_NAMES
from kibitz.rules.squares import square_name

_NOTHING_MARKED = "Mark at least one square first."
_ITSELF = "The {piece} already stands on {at}. Mark only the squares that it can move to."
_WRONG_PIECE = "The piece on {at} is a {side} {piece}, which is not asked for."
_WRONG_SQUARE = "{at} is not asked for: it is a {shade} square, on file {file} and rank {rank}."
_ALSO_REACHES = "Those are right, but there is more: the {piece} can also go to {at}."
_ALSO_TAKES = "Those are right, but there is more: the {piece} can also take on {at}."
_ALSO_BELONGS = "Those are right, but there is more: {at} is one too."
_HOW_MANY = {False: "There are {count} squares to mark.", True: "There is just one square to mark."}
_THESE = "Mark {names}."
_FOUND = {1: "That is the one.", 2: "You found both."}
_NO_TASK = 'Add the squares to mark, like squares = "e4 d5", or a piece, like piece = "g1".'
_FOUND_ALL = "You found all {count}."


def reach(board: Board, piece: Square) -> tuple[Square, ...]:
    return tuple(
        sorted({move.to_square for move in board.legal_moves if move.from_square == piece})
    )


class Mark(Exercise):
    kind: Literal["mark"]
    piece: OneSquare | None = None
    squares: Squares = ()
    wrong: dict[OneSquare, Text] = Field(default_factory=dict)
    """Why a tempting square is not among them."""

    def start(self, seed: int) -> "MarkTask":
        return MarkTask(self)

    def check(self, board: Board) -> None:
        if self.piece is None and not self.squares:
            raise FieldError("squares", _NO_TASK)
        if self.piece is not None and self.squares:
            raise FieldError("piece", "Give either a piece or the squares to mark, not both.")
        if self.piece is not None:
            require_mover(board, self.piece, "piece")
            if not reach(board, self.piece):
                raise FieldError(
                    "piece", "This piece has no legal move, so there is nothing to mark."
                )


class MarkTask(Task):
    def __init__(self, exercise: Mark) -> None:
        self._board, self._piece = exercise.board(), exercise.piece
        self._wrong = exercise.wrong
        self._wanted = exercise.squares if self._piece is None else reach(self._board, self._piece)

    def scene(self) -> Scene:
        asks = Asks.SQUARE if self._piece is None and len(self._wanted) == 1 else Asks.SQUARES
        ringed = () if self._piece is None else (self._piece,)
        return Scene(self._board, asks, self._board.turn, squares=ringed)

    def answer(self, text: str) -> Remark:
        try:
            marked = read_squares(text)
        except ValueError as error:
            return Remark(Verdict.UNCLEAR, str(error))
        if not marked:
            return Remark(Verdict.UNCLEAR, _NOTHING_MARKED)
        if wrong := [at for at in marked if at not in self._wanted]:
            return self._why_not(wrong[0])
        if missing := [at for at in self._wanted if at not in marked]:
            return self._also(missing[0])
        return remark(Verdict.SOLVED, _FOUND.get(len(marked), _FOUND_ALL), count=len(marked))

    def hints(self) -> list[Remark]:
        names = listed([square_name(at) for at in self._wanted], "and")
        these = remark(Verdict.HINT, _THESE, self._wanted, names=names)
        if self.scene().asks == Asks.SQUARE:
            return [these]
        count = len(self._wanted)
        return [remark(Verdict.HINT, _HOW_MANY[count == 1], count=count), these]

    def _why_not(self, at: Square) -> Remark:
        board, name = self._board, square_name(at)
        if at in self._wrong:
            return Remark(Verdict.MISSED, self._wrong[at], (at,))
        if at == self._piece:
            return miss(_ITSELF, [at], piece=name_at(board, at), at=name)
        if self._piece is not None and (refusal := explain(board, Move(self._piece, at))):
            return replace(refused(refusal, Verdict.MISSED), squares=(at,))
        if piece := board.piece_at(at):
            side = COLOR_NAMES[piece.color]
            return miss(_WRONG_PIECE, [at], at=name, side=side, piece=name_at(board, at))
        return miss(_WRONG_SQUARE, [at], at=name, shade=shade(at), file=name[0], rank=name[1])

    def _also(self, at: Square) -> Remark:
        if self._piece is None:
            return miss(_ALSO_BELONGS, [at], at=square_name(at))
        sentence = _ALSO_TAKES if self._board.is_capture(Move(self._piece, at)) else _ALSO_REACHES
        piece = name_at(self._board, self._piece)
        return miss(sentence, [], [(self._piece, at)], piece=piece, at=square_name(at))
