"""Do something in the fewest moves, while the other side stands still."""

from abc import abstractmethod
from typing import ClassVar, Literal

from kibitz.board import Board
from kibitz.course.fields import Count, FieldError, Squares, require_mover
from kibitz.course.scene import Asks, Remark, Scene, Verdict, after, arrow, miss, remark
from kibitz.course.shortest import Targets, TooHardError, passed, shortest_route
from kibitz.course.task import Exercise, MovingTask
from kibitz.reasons.geometry import between, taken_square
from kibitz.reasons.names import culprit, name_at, side_name
from kibitz.reasons.text import read_move
from kibitz.rules.constants import PAWN
from kibitz.rules.move import Move
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_name

_TALLY = "Moves: {made}. It can be done in {fewest}."
_TAKEN = "The {culprit} on {at} attacks {target}, and takes your {victim}."
_LONG_WAY = "You took {made} moves, and it can be done in {fewest}."
_DEAD_END = "That is legal, but from there you could never finish: a pawn can't go back."
_RIGHT_LOST = "That is legal, but once the king or a rook has moved, it can never castle."
_FIXED = "In this exercise the {culprit} on {at} stays where it is. Find a way round it."
_IMPOSSIBLE = "It cannot be done in any number of moves. Check where the pieces can go."
_BEST = "It can't be done in fewer moves."
_LEFT = "{left} more to go."


class Quest(Exercise):
    NOTHING_TO_DO: ClassVar[tuple[str, str]]
    """The field at fault, and why, if there are no targets."""

    fewest: Count
    guarded: bool = False
    """Whether the other side takes what it can."""
    fixed: Squares = ()
    """The learner's own pieces that may not move, and so are walls."""

    @abstractmethod
    def targets(self, board: Board) -> Targets: ...

    def left_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return left - {taken_square(board, move)}

    def at_least(self, board: Board, left: Targets) -> int | None:
        """Never more than the moves still needed. None if it is plainly impossible."""
        return len(left)

    def punishment(self, later: Board) -> Move | None:
        captures = (move for move in later.legal_moves if later.is_capture(move))
        return next(captures, None) if self.guarded else None

    def start(self, seed: int) -> "QuestTask":
        return QuestTask(self)

    def check(self, board: Board) -> None:
        mine = [piece.symbol() for piece in board.piece_map().values() if piece.color == board.turn]
        if board == Board():
            raise FieldError("white", 'This is missing. List the pieces, like white = "Ra1".')
        if board.king(not board.turn) is not None and mine not in (["K"], ["k"]):
            raise FieldError(
                "black" if board.turn else "white",
                "The other side stands still and could not answer a check, so leave its king out.",
            )
        for at in self.fixed:
            require_mover(board, at, "fixed")
        if not mine:
            raise FieldError(side_name(board.turn).lower(), "The side to move has no pieces.")
        if not self.targets(board):
            raise FieldError(*self.NOTHING_TO_DO)

    def prove(self) -> None:
        board = self.board()
        try:
            route = shortest_route(self, board.fen(), self.targets(board))
        except TooHardError:
            raise FieldError("fewest", "This is too hard to check. Use fewer pieces.") from None
        if route is None:
            raise FieldError("fewest", _IMPOSSIBLE)
        if len(route) != self.fewest:
            raise FieldError("fewest", f"The fewest is {len(route)}, not {self.fewest}.")


class Stars(Quest):
    NOTHING_TO_DO = "stars", "Name at least one square."

    kind: Literal["stars"]
    stars: Squares

    def targets(self, board: Board) -> Targets:
        return frozenset(self.stars)

    def left_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return left - {move.to_square}

    def check(self, board: Board) -> None:
        super().check(board)
        for star in filter(board.piece_at, self.stars):
            raise FieldError(
                "stars", f"A piece hides the star on {square_name(star)}. Move either."
            )


class CaptureAll(Quest):
    NOTHING_TO_DO = "white and black", "The other side has no piece to take. Give it some."

    kind: Literal["capture"]

    def targets(self, board: Board) -> Targets:
        return frozenset(at for at in board.piece_map() if board.color_at(at) != board.turn)


class GetCastled(Quest):
    NOTHING_TO_DO = (
        "white and black",
        "The side to move may not castle. It needs its king and a rook unmoved on their starting "
        "squares, and in a FEN the right to castle.",
    )

    kind: Literal["castle"]

    def targets(self, board: Board) -> Targets:
        """The rooks that may castle."""
        return frozenset(
            at for at in SquareSet(board.castling_rights) if board.color_at(at) == board.turn
        )

    def left_after(self, board: Board, move: Move, left: Targets) -> Targets:
        return frozenset() if board.is_castling(move) else left

    def at_least(self, board: Board, left: Targets) -> int | None:
        king = board.king(board.turn) or 0
        ways = [between(king, rook) for rook in self.targets(board)]
        needed = (1 + sum(board.piece_at(at) is not None for at in way) for way in ways)
        return min(needed, default=None) if left else 0


class QuestTask(MovingTask):
    def __init__(self, quest: Quest) -> None:
        super().__init__(quest.board())
        self._quest = quest
        self._left = quest.targets(self.board)
        self._made = 0

    def scene(self) -> Scene:
        stars = tuple(sorted(self._left)) if isinstance(self._quest, Stars) else ()
        tally = _TALLY.format(made=self._made, fewest=self._quest.fewest)
        fixed = self._quest.fixed
        return Scene(self.board, Asks.MOVE, self.side, tally=tally, stars=stars, fixed=fixed)

    def answer(self, text: str) -> Remark:
        move = read_move(self.board, text)
        if isinstance(move, Move) and move.from_square in self._quest.fixed:
            at = move.from_square
            return remark(Verdict.UNCLEAR, _FIXED, [at], (), **culprit(self.board, at))
        return super().answer(text)

    def refute(self, move: Move) -> Remark | None:
        later = after(self.board, move)
        if reply := self._quest.punishment(later):
            return miss(
                _TAKEN,
                [reply.from_square],
                [arrow(reply)],
                target=square_name(reply.to_square),
                victim=name_at(
                    later, move.to_square if later.is_en_passant(reply) else reply.to_square
                ),
                **culprit(later, reply.from_square),
            )
        later, left = passed(later), self._quest.left_after(self.board, move, self._left)
        if self._quest.at_least(later, left) is None:
            return miss(_RIGHT_LOST)
        # Other moves can be undone, so they are spared the search.
        if self.board.piece_type_at(move.from_square) == PAWN and self._is_dead_end(later, left):
            return miss(_DEAD_END, left)
        return None

    def accept(self, move: Move) -> Remark:
        before, self._left = self._left, self._quest.left_after(self.board, move, self._left)
        words = self.play(move)
        self.board = passed(self.board)
        self._made += 1
        if not self._left:
            is_best = 1 < self._made <= self._quest.fewest
            return Remark(Verdict.SOLVED, f"{words} {_BEST}" if is_best else words)
        if before != self._left:
            words = f"{words} {_LEFT.format(left=len(self._left))}"
        return Remark(Verdict.ONWARD, words)

    def best_move(self) -> Move | None:
        try:
            route = shortest_route(self._quest, self.board.fen(), self._left)
        except TooHardError:
            return None
        return route[0] if route else None

    def shortfall(self, seconds: float) -> str | None:
        fewest = self._quest.fewest
        return _LONG_WAY.format(made=self._made, fewest=fewest) if self._made > fewest else None

    def _is_dead_end(self, board: Board, left: Targets) -> bool:
        try:
            return shortest_route(self._quest, board.fen(), left) is None
        except TooHardError:
            return False
