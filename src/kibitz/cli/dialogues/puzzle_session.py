"""The terminal dialogue in which a player solves puzzles, one after another."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress

from kibitz.app.coach.puzzles import OWN_THEME, PuzzleService, PuzzleState
from kibitz.app.coach.streaks import StreakService
from kibitz.app.errors import NotAllowedError
from kibitz.app.services import Services
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.dialogues.puzzle_questions import PuzzleQuestions
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import say
from kibitz.messages import Message, paragraph, translate
from kibitz.reasons.describe import describe_move
from kibitz.rules.constants import Square
from kibitz.rules.errors import MoveError

_HELP = Message("puzzle-commands")
_STREAK_HELP = Message("streak-commands")


def solve_puzzles(services: Services, theme: str | None) -> None:
    """Sets the owner puzzles until they quit, the input ends, or none is left."""
    puzzles, player = services.puzzles, services.players.owner
    questions = PuzzleQuestions(services.analysis, player)
    puzzle_id = puzzles.choose(player, theme)
    if puzzle_id:
        say(_HELP, "dim")
    with suppress(EOFError, KeyboardInterrupt):
        while puzzle_id:
            was_solved = _PuzzleSession(puzzles, player, puzzle_id, questions).run()
            puzzle_id = puzzles.choose(player, theme, skip=puzzle_id)
            if was_solved and not puzzle_id:
                questions.run()
        say(Message("puzzle-none-due") if theme == OWN_THEME else Message("puzzle-none-left"))
    say()


def solve_streak(streaks: StreakService, player: str) -> None:
    """Goes on with the streak that is under way, or starts one. Quitting does not end it."""
    say(_STREAK_HELP, "dim")
    streak = streaks.start(player)
    with suppress(EOFError, KeyboardInterrupt):
        while streak.puzzle:
            _StreakSession(streaks, player, streak.puzzle).run(streak.length + 1)
            streak = streaks.current(player)
    say()
    length, best, is_running, _ = streaks.current(player)
    paused, over = (
        Message("streak-paused", length=length),
        Message("streak-over", length=length, best=best),
    )
    say(paused if is_running else over, "bold")


class _Session(ABC):
    """Shows one puzzle, and the feedback on a player's moves in it."""

    def __init__(self, player: str, state: PuzzleState) -> None:
        self._player, self._state, self._puzzle = player, state, state.puzzle

    @abstractmethod
    def _check(self, answers: list[str]) -> PuzzleState: ...

    def _read(self) -> str:
        """Raises EOFError if the player quits."""
        text = read_line(f"{translate(Message('puzzle-prompt'))} ")
        if text.lower() in QUIT_WORDS:
            raise EOFError
        return text

    def _answer(self, text: str) -> None:
        answers = [*self._state.answers, text]
        try:
            state = self._check(answers)
        except MoveError as error:
            if error.refusal.squares:
                self._show_board(error.refusal.squares)
            show_refusal(error.refusal)
            return
        except NotAllowedError as error:
            say(error.message)
            return
        self._show_feedback(state)
        if not state.progress.wrong_move:
            self._state = state
            if not state.progress.solved:
                self._show_position()

    def _show_feedback(self, state: PuzzleState) -> None:
        if (feedback := state.feedback) is None:
            return
        if feedback.good:
            solved = Message("puzzle-solved") if state.progress.solved else None
            say(paragraph(solved, feedback.message), "bold green")
        else:
            say(paragraph(Message("puzzle-wrong"), feedback.message), "bold")

    def _list_moves(self) -> None:
        """Leaves out the signs of check and mate, which would give the answer away."""
        board = self._state.progress.board
        say(" ".join(sorted(board.san(move).rstrip("+#") for move in board.legal_moves)))

    def _show_board(self, marked: Collection[Square] = ()) -> None:
        board = self._state.progress.board
        show_board(board, not board.turn, marked)

    def _show_position(self) -> None:
        self._show_board()
        board = self._state.progress.board.copy()
        if board.move_stack:
            last = board.pop()
            say(Message("puzzle-last-move", description=describe_move(board, last)))


class _StreakSession(_Session):
    def __init__(self, streaks: StreakService, player: str, state: PuzzleState) -> None:
        super().__init__(player, state)
        self._streaks = streaks

    def run(self, number: int) -> None:
        say()
        say(Message("streak-title", number=number), "bold")
        self._show_position()
        say(self._state.task, "bold")
        while self._is_current():
            match (text := self._read()).lower():
                case "moves":
                    self._list_moves()
                case "help" | "?" | "" | "hint" | "skip":
                    say(_STREAK_HELP)
                case _:
                    self._answer(text)

    def _check(self, answers: list[str]) -> PuzzleState:
        return self._streaks.answer(self._player, self._puzzle.id, answers).puzzle or self._state

    def _is_current(self) -> bool:
        """The streak moves on when this puzzle is solved or missed, here or in a browser."""
        current = self._streaks.current(self._player).puzzle
        return current is not None and current.puzzle.id == self._puzzle.id


class _PuzzleSession(_Session):
    """Lets the player try again after a miss, ask for hints, and skip."""

    def __init__(
        self, puzzles: PuzzleService, player: str, puzzle_id: str, questions: PuzzleQuestions
    ) -> None:
        super().__init__(player, puzzles.resume(player, puzzle_id))
        self._puzzles, self._questions, self._hinted_at = puzzles, questions, -1

    def run(self) -> bool:
        """Returns whether the puzzle was solved, and not skipped."""
        say()
        if (rating := self._puzzle.rating) is None:
            say(Message("puzzle-title-own"), "bold")
        else:
            say(Message("puzzle-title", id=self._puzzle.id, rating=rating), "bold")
        self._show_position()
        say(self._state.task, "bold")
        while not self._state.progress.solved:
            match (text := self._read()).lower():
                case "skip":
                    return False
                case "hint":
                    self._hint()
                case "moves":
                    self._list_moves()
                case "help" | "?" | "":
                    say(_HELP)
                case _ if self._questions.answer(text):
                    say()
                    self._show_position()  # The answer drew another puzzle's board.
                    say(self._state.task, "bold")
                case _:
                    self._answer(text)
        self._questions.offer(self._puzzle.board())
        return True

    def _check(self, answers: list[str]) -> PuzzleState:
        return self._puzzles.answer(self._player, self._puzzle.id, answers)

    def _hint(self) -> None:
        """Names the piece first, and the whole move when it is asked again at the same step."""
        piece, move = self._puzzles.hints(self._player, self._puzzle.id, self._state.answers)
        steps = self._state.progress.steps
        say((move if self._hinted_at == steps else piece).message)
        self._hinted_at = steps
