"""Play an ending out, against a king that defends perfectly."""

from typing import Literal

from kibitz.board import Board
from kibitz.course import goals, tablebase
from kibitz.course.fields import Count, FieldError
from kibitz.course.mating import plan
from kibitz.course.scene import Asks, Remark, Scene, Verdict, after, arrow, miss, remark
from kibitz.course.task import Exercise, MovingTask
from kibitz.reasons.names import culprit, name_at, side_name
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

_TALLY = "Moves: {made}. Aim for {within} or fewer."
_HANGS = "Nothing protects your {victim} on {at}, so the king takes it."
_WILL_FALL = "The king goes to {at}, and then one of your pieces can't be saved."
_REPEATED = "That position has now stood three times, so a draw could be claimed."
_TOO_LONG = "Fifty moves have gone by, so a draw could be claimed. Start again."
_NO_WAY = "From here, a draw could be claimed before you can force mate. Start again."
_SHORTCUT = (
    "From here, the method would not give mate before a draw could be claimed. "
    "Take a shorter way: move the {culprit} on {at}."
)
_NO_POSITION = 'An ending needs its pieces, like white = "Ke1 Qd1" and black = "Ke5".'
_OTHER_PIECES = (
    "In an ending, the side to move has a king with one or two queens or rooks, and the other "
    "side a bare king. No other pieces may be on the board."
)
_UNWINNABLE = "Mate cannot be forced without losing a piece. Put yours farther from the bare king."
_TOO_FEW = "Against the best defence, mate takes {needed} moves. Allow at least that many."
_SLOW = "You took {made} moves. Try for {within} or fewer."


class PlayOut(Exercise):
    kind: Literal["ending"]
    within: Count
    """The moves that earn every star."""

    def start(self, seed: int) -> "PlayOutTask":
        return PlayOutTask(self)

    def check(self, board: Board) -> None:
        if tablebase.covers(board):
            return
        if board == Board():
            raise FieldError("white and black", _NO_POSITION)
        position = "fen" if self.fen else "white and black"
        for color in (color for color in (WHITE, BLACK) if board.king(color) is None):
            raise FieldError(position, f"{side_name(color)} has no king. An ending needs both.")
        raise FieldError(position, _OTHER_PIECES)

    def prove(self) -> None:
        needed, _ = tablebase.best_attack(self.board())
        if needed == tablebase.NEVER:
            position = "fen" if self.fen else "white and black"
            raise FieldError(position, _UNWINNABLE)
        if needed > self.within:
            raise FieldError("within", _TOO_FEW.format(needed=needed))


class PlayOutTask(MovingTask):
    def __init__(self, exercise: PlayOut) -> None:
        super().__init__(exercise.board())
        self._within = exercise.within
        self._made = 0
        self._start = self.board.copy()

    def scene(self) -> Scene:
        tally = _TALLY.format(made=self._made, within=self._within)
        return Scene(self.board, Asks.MOVE, self.side, tally=tally)

    def refute(self, move: Move) -> Remark | None:
        later = after(self.board, move)
        if later.is_checkmate():
            return None
        if later.is_stalemate():
            return goals.stalemated(self.board, move)
        if tablebase.moves_to_mate(self.board, move) == tablebase.NEVER:
            return _loss(later, tablebase.best_defence(later))
        if later.is_fifty_moves():
            return miss(_TOO_LONG)
        return miss(_REPEATED) if later.is_repetition(3) else None

    def accept(self, move: Move) -> Remark:
        self._made += 1
        words = self.play(move)
        if self.board.is_checkmate():
            return Remark(Verdict.SOLVED, words)
        return Remark(Verdict.ONWARD, f"{words} {self.play(tablebase.best_defence(self.board))}")

    def hints(self) -> list[Remark]:
        """They follow the method of the course, unless `within` asks for a quicker mate."""
        from_start = plan.by_method(self._start)
        is_wanted = from_start is not None and len(from_start) <= self._within
        if is_wanted and (line := plan.by_method(self.board)):
            return [line[0].hint(), self.shown(line[0].move)]
        move = self.best_move()
        if move is None:
            return [Remark(Verdict.HINT, _NO_WAY)]
        if not is_wanted:
            return super().hints()
        origin = move.from_square
        names = culprit(self.board, origin)
        return [remark(Verdict.HINT, _SHORTCUT, [origin], (), **names), self.shown(move)]

    def best_move(self) -> Move | None:
        return plan.quickest(self.board)

    def shortfall(self, seconds: float) -> str | None:
        slow = self._made > self._within
        return _SLOW.format(made=self._made, within=self._within) if slow else None


def _loss(board: Board, reply: Move) -> Remark:
    at = square_name(reply.to_square)
    if not board.is_capture(reply):
        return miss(_WILL_FALL, [], [arrow(reply)], at=at)
    victim = name_at(board, reply.to_square)
    return miss(_HANGS, [reply.to_square], [arrow(reply)], victim=victim, at=at)
