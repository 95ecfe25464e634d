"""The terminal dialogue in which a small game is played."""

from collections.abc import Collection

from kibitz.app import steps
from kibitz.app.errors import NoSuchLessonError, NotAllowedError
from kibitz.app.small_games import SmallGameService, SmallGameState
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import CommandError, say
from kibitz.messages import Message, paragraph, translate
from kibitz.play.small_games import rules
from kibitz.rules.constants import BLACK, Square
from kibitz.rules.errors import MoveError
from kibitz.rules.message_arguments import side_arg

_HELP = Message("small-commands")


class SmallGameSession:
    def __init__(self, games: SmallGameService, state: SmallGameState) -> None:
        self._games, self._state = games, state

    def run(self) -> None:
        """Plays until the game ends or the player leaves. Each move is stored as it is made."""
        self._show_rules()
        say(_HELP, "dim")
        self._show_moves_since(max(0, len(self._state.board.move_stack) - 1))
        try:
            while not self._state.ending:
                prompt = Message("small-prompt", side=side_arg(self._state.board.turn))
                self._obey(read_line(f"{translate(prompt)} "))
        except (EOFError, KeyboardInterrupt):
            say()
            say(Message("small-saved"))
            return
        except NoSuchLessonError as error:
            raise CommandError(error.message) from error
        winner, why, *_ = self._state.ending
        if winner is None:
            say(paragraph(Message("small-draw"), why), "bold")
        else:
            say(paragraph(Message("small-side-wins", side=side_arg(winner)), why), "bold")

    def _obey(self, text: str) -> None:
        state = self._state
        try:
            match text.lower():
                case word if word in QUIT_WORDS:
                    raise EOFError
                case "help" | "?" | "":
                    say(_HELP)
                case "rules":
                    self._show_rules()
                case "moves":
                    say(" ".join(sorted(move.uci()[:4] for move in rules.legal_moves(state.board))))
                case "undo":
                    self._state = self._games.take_back(
                        state.player, state.row.id, state.row.version
                    )
                    self._show_board()
                case _:
                    self._move(text)
        except NotAllowedError as error:
            say(error.message)
        except MoveError as error:
            if error.refusal.squares:
                self._show_board(error.refusal.squares)
            show_refusal(error.refusal)

    def _move(self, text: str) -> None:
        before, row = self._state, self._state.row
        if self._games.read(before.player, row.id).row.version != row.version:
            say(Message("small-changed"), "bold")
        self._state = self._games.move(before.player, row.id, text, row.version)
        self._show_moves_since(len(before.board.move_stack))

    def _show_rules(self) -> None:
        game, seats = self._state.game, self._state.seats
        side = Message("small-you-play", side=side_arg(seats[0])) if len(seats) == 1 else None
        say(game.title, "bold")
        say(paragraph(game.rules, game.tip, side))

    def _show_moves_since(self, ply: int) -> None:
        self._show_board(self._state.ending.squares if self._state.ending else ())
        for played in steps.played(self._state.board.copy(), ply):
            described = Message("exercise-move-played", move=played.description)
            say(played.special_note or described)

    def _show_board(self, marked: Collection[Square] = ()) -> None:
        show_board(self._state.board, self._state.seats == [BLACK], marked)
