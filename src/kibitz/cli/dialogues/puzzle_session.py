"""Sets puzzles in the terminal, one after another."""

from collections.abc import Collection
from contextlib import suppress

from kibitz.app.coach.practice import OWN, Attempt, Practice
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import say
from kibitz.coach.review.attempts import Verdict
from kibitz.reasons.describe import describe
from kibitz.rules.constants import Square
from kibitz.rules.errors import MoveError

_HELP = "Type a move, like e2 e4 or Nf3. You can also type hint, moves, skip or quit."
_NONE_DUE = "None of your own mistakes is due. `kibitz review` finds more in your latest game."
_NONE = "There is no other puzzle of that theme. `kibitz puzzles import` adds more."


def solve_puzzles(practice: Practice, player: str, theme: str | None) -> None:
    """Until the player quits, or the input ends."""
    puzzle_id = practice.choose(player, theme)
    if puzzle_id:
        say(_HELP, "dim")
    with suppress(EOFError, KeyboardInterrupt):
        while puzzle_id:
            _Solver(practice, player, puzzle_id).solve()
            puzzle_id = practice.choose(player, theme, skip=puzzle_id)
        say(_NONE_DUE if theme == OWN else _NONE)
    say()


class _Solver:
    def __init__(self, practice: Practice, player: str, puzzle_id: str) -> None:
        self._practice, self._player = practice, player
        self._attempt = practice.resume(player, puzzle_id)
        self._puzzle = self._attempt.puzzle
        self._hinted = False

    def solve(self) -> None:
        name, rating = self._puzzle.id, self._puzzle.rating
        say()
        say(
            "From one of your games" if rating is None else f"Puzzle {name}, rated {rating}", "bold"
        )
        self._show_position()
        say(self._attempt.task, "bold")
        while not self._attempt.standing.solved:
            text = read_line("Your move> ")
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
                    self._try(text)

    def _try(self, text: str) -> None:
        answers = [*self._attempt.answers, text]
        try:
            attempt = self._practice.answer(self._player, self._puzzle.id, answers)
        except MoveError as error:
            if error.refusal.squares:
                self._show_board(error.refusal.squares)
            show_refusal(error.refusal)
            return
        self._show_verdict(attempt)
        if not attempt.standing.wrong:
            self._attempt, self._hinted = attempt, False
            if not attempt.standing.solved:
                self._show_position()

    def _show_verdict(self, attempt: Attempt) -> None:
        match attempt.verdict:
            case Verdict(good=False, text=text):
                say(f"Not quite. {text}", "bold")
            case Verdict(text=text):
                say(f"Solved. {text}" if attempt.standing.solved else text, "bold green")

    def _list_moves(self) -> None:
        """Without the signs of check and mate, which would give the answer away."""
        board = self._attempt.standing.board
        say(" ".join(sorted(board.san(move).rstrip("+#") for move in board.legal_moves)))

    def _hint(self) -> None:
        piece, move = self._practice.hints(self._player, self._puzzle.id, self._attempt.answers)
        say((move if self._hinted else piece).text)
        self._hinted = True

    def _show_board(self, marked: Collection[Square] = ()) -> None:
        board = self._attempt.standing.board
        show_board(board, not board.turn, marked)

    def _show_position(self) -> None:
        self._show_board()
        board = self._attempt.standing.board.copy()
        if board.move_stack:
            last = board.pop()
            say(f"{describe(board, last)}.")
