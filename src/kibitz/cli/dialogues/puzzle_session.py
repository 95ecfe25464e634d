"""The terminal dialogue in which a player solves puzzles, one after another."""

from collections.abc import Collection
from contextlib import suppress

from kibitz.app.coach.puzzles import OWN_THEME, PuzzleService, PuzzleState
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


class _PuzzleSession:
    """Reads a player's commands and moves for one puzzle."""

    def __init__(
        self, puzzles: PuzzleService, player: str, puzzle_id: str, questions: PuzzleQuestions
    ) -> None:
        self._puzzles, self._player, self._questions = puzzles, player, questions
        self._state = puzzles.resume(player, puzzle_id)
        self._puzzle = self._state.puzzle
        self._hinted = False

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
            text = read_line(f"{translate(Message('puzzle-prompt'))} ")
            match text.lower():
                case "skip":
                    return False
                case word if word in QUIT_WORDS:
                    raise EOFError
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

    def _answer(self, text: str) -> None:
        answers = [*self._state.answers, text]
        try:
            state = self._puzzles.answer(self._player, self._puzzle.id, answers)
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
            self._state, self._hinted = state, False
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

    def _hint(self) -> None:
        piece, move = self._puzzles.hints(self._player, self._puzzle.id, self._state.answers)
        say((move if self._hinted else piece).message)
        self._hinted = True

    def _show_board(self, marked: Collection[Square] = ()) -> None:
        board = self._state.progress.board
        show_board(board, not board.turn, marked)

    def _show_position(self) -> None:
        self._show_board()
        board = self._state.progress.board.copy()
        if board.move_stack:
            last = board.pop()
            say(Message("puzzle-last-move", description=describe_move(board, last)))
