"""A puzzle: its task, checking a player's answers, and making one from a reviewed mistake."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.review.comments import CommentTopic, praise
from kibitz.coach.review.game_review import Review
from kibitz.coach.tactics.lines import replay
from kibitz.coach.tactics.themes import TITLES
from kibitz.messages import Message
from kibitz.rules.constants import Color
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move import Move
from kibitz.score import Cp, Mate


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


def explain_solution(puzzle: Puzzle, solved: PuzzleProgress) -> Message:
    """Says what the solver's moves achieve."""
    board, line = puzzle.board(), solved.board.move_stack[-solved.steps :]
    if not solved.board.is_checkmate():
        line += map(Move.from_uci, puzzle.sequel)
    ends_in_mate = len(line) % 2 and replay(board, line)[-1].after.is_checkmate()
    reply = Evaluation(Mate(-(len(line) // 2)) if ends_in_mate else Cp(0), line[1:])
    comment = praise(board, line[0], reply)
    return comment.message() if comment else Message("feedback-solved")


def puzzles_from_mistakes(
    game_id: str, board: Board, review: Review, sides: Sequence[Color]
) -> Iterator[Puzzle]:
    """Yields a puzzle for each mistake of these sides that has one clear answer."""
    position = board.root()
    fen, lead = position.fen(en_passant="xfen"), None
    for index, move in enumerate(review.moves):
        if move.makes_puzzle and move.side in sides:
            comment = move.comment
            missed = comment.kind if comment and comment.topic is CommentTopic.MISSED else None
            line = tuple(step.uci() for step in move.best)
            yield Puzzle(
                id=f"{game_id}-{index}",
                fen=fen,
                lead=lead,
                solution=line[:1],
                themes=(missed,) if missed in TITLES else (),
                chess960=board.chess960,
                sequel=line[1:],
            )
        fen, lead = position.fen(en_passant="xfen"), move.move.uci()
        position.push(move.move)
