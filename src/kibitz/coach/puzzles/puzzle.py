"""A puzzle: its task, and checking a player's answers against its solution."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kibitz.board import Board
from kibitz.messages import Message
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move


class Goal(StrEnum):
    """What a puzzle asks for. The values are stored."""

    BEST = "best"
    SAFE = "safe"
    """Any move that deals with a threat."""
    PUNISH = "punish"
    """The opponent's reply to the player's own mistake, which is the puzzle's lead."""


@dataclass(frozen=True)
class Puzzle:
    """A position and its solution, with moves in UCI notation. The field names are stored."""

    id: str
    fen: str
    lead: str | None
    """The opponent's move from `fen` that sets the task, if there is one."""
    solution: tuple[str, ...]
    """The solver's moves, with the opponent's replies between them."""
    themes: tuple[str, ...]
    rating: int | None = None
    """None for a puzzle that was made from a player's own mistake."""
    chess960: bool = False
    sequel: tuple[str, ...] = ()
    """How play would go on. It is not asked for, but shows what the solution wins."""
    goal: Goal = Goal.BEST
    mistake: str | None = None
    """The player's move that the puzzle was made from. The first release did not store it."""

    def board(self, steps: int = 0) -> Board:
        """Returns the position after so many plies of the solution."""
        board = Board(self.fen, chess960=self.chess960)
        for uci in filter(None, [self.lead, *self.solution[:steps]]):
            board.push_uci(uci)
        return board

    @property
    def origin(self) -> tuple[str, int] | None:
        """The id of the game and the index of the mistake that it was made from, if any."""
        if self.rating is not None:
            return None
        game_id, _, index = self.id.rpartition("-")
        return game_id, int(index)

    @property
    def mate_in(self) -> int | None:
        ends_in_mate = self.board(len(self.solution)).is_checkmate()
        return (len(self.solution) + 1) // 2 if ends_in_mate else None

    def task(self, steps: int = 0) -> Message:
        """Says what is left to do after so many plies of the solution."""
        side, mate_in = side_arg(self.board().turn), self.mate_in
        if self.goal is Goal.SAFE:
            return Message("own-puzzle-find-safe-move", side=side)
        if self.goal is Goal.PUNISH and mate_in:
            return Message("own-puzzle-punish-with-mate", side=side)
        if self.goal is Goal.PUNISH:
            return Message("own-puzzle-punish", side=side)
        if mate_in is None:
            return Message("puzzle-find-best-move", side=side)
        return Message("puzzle-find-mate", side=side, moves=mate_in - steps // 2)


class PuzzleProgress(NamedTuple):
    """How far a player's answers have led through a puzzle's solution."""

    board: Board
    """The position after the correct answers and the replies to them."""
    steps: int
    """How many plies of the solution are on the board."""
    solved: bool
    wrong_move: Move | None = None

    def accepting_last_answer(self) -> "PuzzleProgress":
        """Returns the puzzle as solved by the move that differs from the solution."""
        return PuzzleProgress(self.after_answer(), self.steps + 1, solved=True)

    def after_answer(self) -> Board:
        """Returns the position just after the last answer, whether that was right or wrong."""
        board = self.board.copy()
        if self.wrong_move:
            board.push(self.wrong_move)
        elif not self.solved:
            board.pop()
        return board


def check_answers(puzzle: Puzzle, answers: Sequence[str]) -> PuzzleProgress:
    """Plays answers until one is wrong. Any mate is right. An illegal move raises MoveError."""
    board, steps = puzzle.board(), 0
    for text in answers:
        move = board.parse_move(text)
        expected = board.parse_uci(puzzle.solution[steps])
        board.push(move)
        if board.is_checkmate() or (move == expected and steps + 1 == len(puzzle.solution)):
            return PuzzleProgress(board, steps + 1, solved=True)
        if move != expected:
            return PuzzleProgress(board, steps, solved=False, wrong_move=board.pop())
        board.push_uci(puzzle.solution[steps + 1])
        steps += 2
    return PuzzleProgress(board, steps, solved=False)
