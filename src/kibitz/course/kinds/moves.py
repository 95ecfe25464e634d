"""Find the move, or play moves as they are written."""

from typing import Literal

from kibitz.board import Board
from kibitz.course.fields import (
    FieldError,
    Moves,
    OneSquare,
    Text,
    can_play,
    did_you_mean,
    legal_move,
    play,
    require_mover,
)
from kibitz.course.goals import AIMED_AT_THE_KING, GOALS
from kibitz.course.scene import Asks, Remark, Scene, Verdict, after, miss
from kibitz.course.task import Exercise, MovingTask
from kibitz.reasons.names import culprit, listed, name_at, side_name
from kibitz.rules.errors import quoted
from kibitz.rules.move import Move

_OTHER_PIECE = "That moves your {piece}. This is a task for the {culprit} on {at}."
_PLAY = "Play {san}"
_OTHER_MOVE = "That move is written {played}. The one to play is {wanted}."
_TALLY = "Move {number} of {total}"
_NO_TASK = 'Add a goal, like goal = "check", or else the right moves, like moves = "Ne7".'
_NO_OTHERWISE = 'This is missing. With moves, add otherwise = "..." to say why any other misses.'
_A_LINE = (
    "This is a line of play, but here moves lists the right answers, each a single move from the "
    'position shown. Keep just {first}, or use kind = "follow" to have the whole line played.'
)
_NEEDS_HISTORY = {
    "en-passant": 'Put the pawn on its starting square, and give its double step as after = "d5".',
    "repetition": "Give the moves that have already repeated the position in after.",
}


class FindMove(Exercise):
    """Any move that meets the goal counts. Without a goal, the right moves are listed."""

    kind: Literal["move"]
    goal: str | None = None
    piece: OneSquare | None = None
    moves: Moves = ()
    otherwise: Text | None = None

    def start(self, seed: int) -> "FindMoveTask":
        return FindMoveTask(self)

    def check(self, board: Board) -> None:
        if self.goal is None and not self.moves:
            raise FieldError("goal", _NO_TASK)
        if self.goal is not None and self.moves:
            raise FieldError("goal", "Give either a goal or the right moves, not both.")
        if self.piece is not None:
            require_mover(board, self.piece, "piece")
        self._check_moves(board)
        if self.goal is not None:
            _check_goal(self.goal, board)
        if self.moves and self.otherwise is None:
            raise FieldError("otherwise", _NO_OTHERWISE)
        if self.otherwise is not None and not self.moves:
            raise FieldError(
                "otherwise", "Remove this. With a goal, Kibitz says why a move misses."
            )

    def prove(self) -> None:
        if self.start(0).best_move() is not None:
            return
        if self.moves:
            raise FieldError(
                "piece", "None of the right moves is made by the piece on this square."
            )
        if not self.board().legal_moves:
            raise FieldError("goal", "The side to move has no legal move at all. Check the pieces.")
        if FindMoveTask(self.model_copy(update={"piece": None})).best_move() is not None:
            raise FieldError(
                "piece", "This piece has no move that meets the goal, but another has."
            )
        remedy = _NEEDS_HISTORY.get(self.goal or "", "Check the pieces, and whose move it is.")
        raise FieldError("goal", f"No legal move meets this goal. {remedy}")

    def _check_moves(self, board: Board) -> None:
        for index, text in enumerate(self.moves):
            if index and not can_play(board, [text]) and _is_line(board, self.moves[: index + 1]):
                raise FieldError("moves", _A_LINE.format(first=quoted(self.moves[0])))
            legal_move(board, text, "moves")


def _is_line(board: Board, texts: tuple[str, ...]) -> bool:
    """Whether they follow one another, with the replies or without them."""
    first, *_, last = texts
    if can_play(board, texts):
        return True
    later = after(board, board.parse_move(first))
    answered = (after(later, reply) for reply in later.legal_moves)
    # A mistyped answer may be legal later by chance, so only a capture is taken to follow on.
    return any(can_play(it, [last]) and it.is_capture(it.parse_move(last)) for it in answered)


def _check_goal(goal: str, board: Board) -> None:
    if goal not in GOALS:
        remedy = did_you_mean(goal, GOALS, f"Use {listed(list(GOALS), 'or')}.")
        raise FieldError("goal", f"{quoted(goal)} is no goal. {remedy}")
    if goal in AIMED_AT_THE_KING and board.king(not board.turn) is None:
        raise FieldError("goal", "This goal needs the other side's king on the board.")
    if goal.startswith("escape") and not board.is_check():
        raise FieldError(
            "goal", f"This goal needs a check, but {side_name(board.turn)} is in none."
        )


class FindMoveTask(MovingTask):
    def __init__(self, exercise: FindMove) -> None:
        super().__init__(exercise.board())
        self._exercise = exercise

    def scene(self) -> Scene:
        return Scene(self.board, Asks.MOVE, self.side)

    def refute(self, move: Move) -> Remark | None:
        board, exercise = self.board, self._exercise
        if exercise.piece is not None and move.from_square != exercise.piece:
            moved = name_at(board, move.from_square)
            wanted = culprit(board, exercise.piece)
            return miss(_OTHER_PIECE, [exercise.piece], (), piece=moved, **wanted)
        if exercise.goal:
            return GOALS[exercise.goal](board, move)
        if move in map(board.parse_move, exercise.moves):
            return None
        return Remark(Verdict.MISSED, exercise.otherwise or "")

    def accept(self, move: Move) -> Remark:
        words = self.play(move)
        king, checkers = self.board.king(self.board.turn) or 0, self.board.checkers()
        return Remark(Verdict.SOLVED, words, arrows=tuple((at, king) for at in checkers))

    def best_move(self) -> Move | None:
        strongest_first = sorted(self.board.legal_moves, key=lambda move: -(move.promotion or 0))
        return next((move for move in strongest_first if not self.refute(move)), None)


class Follow(Exercise):
    """The learner plays one side of a line from its notation, and the other side replies."""

    kind: Literal["follow"]
    moves: Moves

    def start(self, seed: int) -> "FollowTask":
        return FollowTask(self)

    def check(self, board: Board) -> None:
        if not play(board, self.moves, "moves"):
            raise FieldError("moves", "Give at least one move.")


class FollowTask(MovingTask):
    def __init__(self, exercise: Follow) -> None:
        super().__init__(exercise.board())
        self._line = play(self.board.copy(), exercise.moves, "moves")
        self._played = 0

    def scene(self) -> Scene:
        wanted, total = self.best_move(), (len(self._line) + 1) // 2
        if wanted is None:
            return Scene(self.board, Asks.MOVE, self.side)
        prompt = _PLAY.format(san=self.board.san(wanted))
        tally = _TALLY.format(number=self._played // 2 + 1, total=total) if total > 1 else None
        return Scene(self.board, Asks.MOVE, self.side, prompt, tally)

    def refute(self, move: Move) -> Remark | None:
        wanted, san = self._line[self._played], self.board.san
        return None if move == wanted else miss(_OTHER_MOVE, played=san(move), wanted=san(wanted))

    def accept(self, move: Move) -> Remark:
        pair = self._line[self._played : self._played + 2]
        self._played += len(pair)
        words = " ".join(map(self.play, pair))
        return Remark(Verdict.ONWARD if self.best_move() else Verdict.SOLVED, words)

    def best_move(self) -> Move | None:
        return self._line[self._played] if self._played < len(self._line) else None
