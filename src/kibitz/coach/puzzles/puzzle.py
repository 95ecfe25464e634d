"""A puzzle, and the judge of an answer to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.review.analyst import Evaluation
from kibitz.coach.review.comments import praise
from kibitz.coach.review.report import Review
from kibitz.coach.tactics.lines import replay
from kibitz.coach.tactics.themes import TITLES
from kibitz.reasons.names import side_name
from kibitz.rules.constants import Color
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate

_MATE = "Find checkmate for {side} in one move."
_LONGER_MATE = "Find checkmate for {side} in {moves} moves."
_BEST = "Find the best move for {side}."
_SOLVED = "That is the best move here."


@dataclass(frozen=True)
class Puzzle:
    """`lead` is the opponent's move from `fen`, if any. Then the solver begins `solution`.

    A player's own puzzles are stored under these field names.
    """

    id: str
    fen: str
    lead: str | None
    solution: tuple[str, ...]
    themes: tuple[str, ...]
    rating: int | None = None
    chess960: bool = False
    sequel: tuple[str, ...] = ()
    """How play would go on. It is not asked for, but shows what the solution wins."""

    def board(self, steps: int = 0) -> Board:
        """The position after so many plies of the solution."""
        board = Board(self.fen, chess960=self.chess960)
        for uci in filter(None, [self.lead, *self.solution[:steps]]):
            board.push_uci(uci)
        return board

    @property
    def origin(self) -> tuple[str, int] | None:
        """The name and the index of the move that `from_mistakes` made it of."""
        if self.rating is not None:
            return None
        name, _, index = self.id.rpartition("-")
        return name, int(index)

    @property
    def mate_in(self) -> int | None:
        mates = self.board(len(self.solution)).is_checkmate()
        return (len(self.solution) + 1) // 2 if mates else None

    @property
    def task(self) -> str:
        return self.task_after(0)

    def task_after(self, steps: int) -> str:
        """Returns what is left to do after so many plies of the solution."""
        moves = self.mate_in and self.mate_in - steps // 2
        sentence = _BEST if moves is None else _MATE if moves == 1 else _LONGER_MATE
        return sentence.format(side=side_name(self.board().turn), moves=moves)


class Standing(NamedTuple):
    """Where some answers have led."""

    board: Board
    """With the right moves played, and the replies to them."""
    steps: int
    solved: bool
    wrong: Move | None = None

    def after_answer(self) -> Board:
        """The board just after the last answer, right or wrong."""
        board = self.board.copy()
        if self.wrong:
            board.push(self.wrong)
        elif not self.solved:
            board.pop()
        return board


def follow(puzzle: Puzzle, answers: Sequence[str]) -> Standing:
    """Stops at the first wrong answer. Any mate is right. An illegal move raises MoveError."""
    board, steps = puzzle.board(), 0
    for text in answers:
        move = board.parse_move(text)
        expected = board.parse_uci(puzzle.solution[steps])
        board.push(move)
        if board.is_checkmate() or (move == expected and steps + 1 == len(puzzle.solution)):
            return Standing(board, steps + 1, solved=True)
        if move != expected:
            return Standing(board, steps, solved=False, wrong=board.pop())
        board.push_uci(puzzle.solution[steps + 1])
        steps += 2
    return Standing(board, steps, solved=False)


def moral(puzzle: Puzzle, solved: Standing) -> str:
    """What the solver has achieved."""
    board, line = puzzle.board(), solved.board.move_stack[-solved.steps :]
    if not solved.board.is_checkmate():
        line += map(Move.from_uci, puzzle.sequel)
    mates = len(line) % 2 and replay(board, line)[-1].after.is_checkmate()
    comment = praise(
        board, line[0], Evaluation(Mate(-(len(line) // 2)) if mates else Cp(0), line[1:])
    )
    return comment.text() if comment else _SOLVED


def from_mistakes(
    name: str, board: Board, review: Review, sides: Sequence[Color]
) -> Iterator[Puzzle]:
    """A puzzle of each mistake of these sides that has one clear answer."""
    walker = board.root()
    fen, lead = walker.fen(en_passant="xfen"), None
    for at, move in enumerate(review.moves):
        if move.has_one_answer and move.side in sides:
            kinds = [move.comment.kind] if move.comment and move.comment.group == "missed" else []
            themes = tuple(kind for kind in kinds if kind in TITLES)
            line = tuple(step.uci() for step in move.best)
            yield Puzzle(
                f"{name}-{at}", fen, lead, line[:1], themes, None, board.chess960, line[1:]
            )
        fen, lead = walker.fen(en_passant="xfen"), move.move.uci()
        walker.push(move.move)
