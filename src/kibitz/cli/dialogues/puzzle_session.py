"""The terminal dialogue in which a player solves puzzles, one after another."""

from collections.abc import Collection
from contextlib import suppress

from kibitz.app.coach.puzzles import OWN_THEME, PuzzleService, PuzzleState
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import say
from kibitz.messages import Message, paragraph, translate
from kibitz.reasons.describe import describe_move
from kibitz.rules.constants import Square
from kibitz.rules.errors import MoveError

_HELP = Message("puzzle-commands")


def solve_puzzles(puzzles: PuzzleService, player: str, theme: str | None) -> None:
    """Sets puzzles until the player quits, the input ends, or none is left."""
    puzzle_id = puzzles.choose(player, theme)
    if puzzle_id:
        say(_HELP, "dim")
    with suppress(EOFError, KeyboardInterrupt):
        while puzzle_id:
            _PuzzleSession(puzzles, player, puzzle_id).run()
            puzzle_id = puzzles.choose(player, theme, skip=puzzle_id)
        say(Message("puzzle-none-due") if theme == OWN_THEME else Message("puzzle-none-left"))
    say()


class _PuzzleSession:
    """Reads a player's commands and moves for one puzzle."""

    def __init__(self, puzzles: PuzzleService, player: str, puzzle_id: str) -> None:
        self._puzzles, self._player = puzzles, player
        self._state = puzzles.resume(player, puzzle_id)
        self._puzzle = self._state.puzzle
        self._hinted = False

    def run(self) -> None:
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
                    return
                case word if word in QUIT_WORDS:
                    raise EOFError
                case "hint":
                    self._hint()
                case "moves":
                    self._list_moves()
                case "help" | "?" | "":
                    say(_HELP)
                case _:
                    self._answer(text)

    def _answer(self, text: str) -> None:
        answers = [*self._state.answers, text]
        try:
            state = self._puzzles.answer(self._player, self._puzzle.id, answers)
        except MoveError as error:
            if error.refusal.squares:
                self._show_board(error.refusal.squares)
            show_refusal(error.refusal)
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
