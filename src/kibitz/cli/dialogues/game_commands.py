"""Carries out the moves and commands that a player types during a game in the terminal."""

from collections.abc import Callable
from difflib import get_close_matches

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games.service import Game, MoveSubmission
from kibitz.app.services import Services
from kibitz.cli.board import show_board, show_legend, show_refusal
from kibitz.cli.dialogues.game_announcer import GameAnnouncer, format_clocks
from kibitz.cli.dialogues.prompt import ask
from kibitz.cli.keyboard import QUIT_WORDS, confirm, yes_or_no
from kibitz.cli.output import complain, say, say_commands
from kibitz.messages import Message, paragraph
from kibitz.play.claims import claims
from kibitz.play.requests import Action, PlayerRequest
from kibitz.reasons.explain import explain
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import Color
from kibitz.rules.errors import MoveError
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.move_list import MoveText
from kibitz.rules.squares import SQUARE_NAMES, square_name

_HOW_TO_MOVE = Message("play-how-to-move")
_MEANINGS = {
    "moves": Message("play-command-moves"),
    "undo": Message("play-command-undo"),
    "flip": Message("play-command-flip"),
    "board": Message("play-command-board"),
    "draw": Message("play-command-draw"),
    "accept": Message("play-command-accept"),
    "pause": Message("play-command-pause"),
    "hint": Message("play-command-hint"),
    "coach": Message("play-command-coach"),
    "resign": Message("play-command-resign"),
    "quit": Message("play-command-quit"),
}


class GameCommands:
    """Holds the game as last read, and applies each typed line to it."""

    def __init__(self, services: Services, game: Game, announcer: GameAnnouncer) -> None:
        self._games, self._opponents = services.games, services.opponents
        self._player, self.game, self._announcer = services.players.owner, game, announcer
        self.has_quit = False
        self._piped = MoveText()
        self._hinted_at: int | None = None
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "moves": self._list_moves,
            "undo": self._undo,
            "flip": self._flip,
            "board": self._show_all,
            "draw": self._draw,
            "accept": lambda _: self._answer(Action.ACCEPT_DRAW),
            "decline": lambda _: self._answer(Action.DECLINE_DRAW),
            "pause": lambda _: self._request(Action.PAUSE),
            "resume": lambda _: self._request(Action.RESUME),
            "hint": self._hint,
            "coach": self._coach,
            "resign": self._resign,
        } | dict.fromkeys(QUIT_WORDS, self._quit)

    def start(self) -> None:
        self.refresh()
        if self.game.state.paused and not self.game.state.warning:
            self._request(Action.RESUME)
        self._announcer.print_intro(self.game)

    def ask(self) -> str:
        return ask(self.game, self._games.now_for_display)

    def split(self, line: str) -> list[str]:
        """Splits a piped line of several moves, such as `1. e4 e5`. `knight to f3` stays whole."""
        if self._announcer.interactive or line.lower().partition(" ")[0] in self._commands:
            return [line] if line else []
        words, board = self._piped.words(line), self.game.state.board
        refusal = explain(board, " ".join(words))
        if refusal and words and (refusal.reason == "unreadable" or not explain(board, words[0])):
            return words
        return [" ".join(words)] if words else []

    def execute(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        if self.game.state.warning and (takes_back := yes_or_no(word)) is not None:
            word = "undo" if takes_back else "resume"
        try:
            if word in self._commands:
                self._commands[word](line[len(line) - len(rest) :].strip())
            else:
                self._move(line)
        except MoveError as error:
            self._refuse(error.refusal, word)
        except NotAllowedError as error:
            say(error.message, "bold")
            self.catch_up()
        except StoreError as error:
            if not self._announcer.interactive:
                raise
            complain(paragraph(Message("play-not-saved"), error.message))

    def show(self, game: Game) -> None:
        """Adopts a newer version of the game, and prints what has changed."""
        before, self.game = self.game.state, game
        self._announcer.print_moves(game.state, since=before.ply)
        if game.state.board != before.board:
            self._announcer.print_position(game.state)
        self._announcer.print_pause(before, game.state)

    def refresh(self) -> None:
        self.game = self._games.get(self.game.row.id)

    def catch_up(self) -> None:
        """Shows what happened meanwhile, since the game may go on in the browser or end on time."""
        self.show(self._games.get(self.game.row.id))

    @property
    def _side(self) -> Color:
        """Returns the side of whoever types. At one keyboard, that is the side to move."""
        computer = self.game.state.settings.computer
        return self.game.state.turn if computer is None else not computer

    def _move(self, text: str) -> None:
        state = self.game.state
        if state.warning:
            raise NotAllowedError(Message("play-answer-first"))
        attempt = MoveSubmission(text, state.ply, state.version, self._announcer.coached)
        self.show(self._games.move(self._player, self.game.row.id, attempt))

    def _request(self, action: Action, side: Color | None = None, move: str | None = None) -> None:
        request = PlayerRequest(action, self._side if side is None else side, move)
        self.show(self._games.act(self._player, self.game.row.id, request, self.game.state.version))

    def _refuse(self, refusal: Refusal, word: str) -> None:
        if refusal.reason == "unreadable" and self._announcer.interactive:
            # It may as well be a mistyped command, so no article is cited.
            say(refusal.message, "bold")
            meant = get_close_matches(word, self._commands, n=1, cutoff=0.7)
            say(
                Message("play-did-you-mean", command=meant[0])
                if meant
                else Message("play-type-help")
            )
            return
        if refusal.squares:
            show_board(self.game.state.board, self._announcer.flipped, refusal.squares)
        show_refusal(refusal)

    def _help(self, _rest: str) -> None:
        say(_HOW_TO_MOVE)
        say()
        say_commands(_MEANINGS)
        say()
        show_legend()

    def _quit(self, _rest: str) -> None:
        self.has_quit = True

    def _list_moves(self, origin: str) -> None:
        if origin.lower() not in ("", *SQUARE_NAMES):
            raise NotAllowedError(Message("play-moves-needs-square"))
        board = self.game.state.board
        moves = [m for m in board.legal_moves if origin.lower() in ("", square_name(m.from_square))]
        say(" ".join(sorted(map(board.san, moves))) or Message("play-no-moves-from-square"))

    def _undo(self, _rest: str) -> None:
        before = self.game.state.ply
        self._request(Action.TAKE_BACK)
        with_reply = before - self.game.state.ply > 1
        say(Message("play-took-back-two") if with_reply else Message("play-took-back-one"))

    def _flip(self, _rest: str) -> None:
        self._announcer.flipped = not self._announcer.flipped
        show_board(self.game.state.board, self._announcer.flipped)

    def _show_all(self, _rest: str) -> None:
        board = self.game.state.board
        show_board(board, self._announcer.flipped)
        say(board.root().variation_san(board.move_stack) or Message("play-no-moves-yet"))
        say(Message("play-fen", fen=board.fen()), "dim", wrap=False)
        if faces := format_clocks(self.game.state, self._games.now_for_display()):
            say(Message("play-clocks", clocks=faces), "dim")

    def _draw(self, move: str) -> None:
        state = self.game.state
        if move or any(claim.move is None for claim in claims(state)):
            self._request(Action.CLAIM_DRAW, move=move or None)
        elif state.draw_offer is not None:
            self._answer(Action.ACCEPT_DRAW)
        else:
            self._request(Action.OFFER_DRAW)
            self._announcer.print_offer(self.game.state)

    def _answer(self, action: Action) -> None:
        offer = self.game.state.draw_offer
        self._request(action, None if offer is None else not offer)
        if not self.game.state.ended:
            say(Message("play-draw-declined"))

    def _hint(self, _rest: str) -> None:
        state = self.game.state
        piece, move = self._opponents.hints(self.game)
        is_second = self._hinted_at == state.version
        self._announcer.print_advice(state, move if is_second else piece)
        if not is_second:
            say(Message("play-hint-again"), "dim")
        self._hinted_at = state.version

    def _coach(self, rest: str) -> None:
        if self.game.state.settings.computer is None:
            raise NotAllowedError(Message("play-coach-needs-computer"))
        self._announcer.coached = {"on": True, "off": False}.get(
            rest.lower(), not self._announcer.coached
        )
        say(Message("play-coach-on") if self._announcer.coached else Message("play-coach-off"))

    def _resign(self, _rest: str) -> None:
        question = Message("play-ask-resign", side=side_arg(self._side))
        if not self._announcer.interactive or confirm(question):
            self._request(Action.RESIGN)
