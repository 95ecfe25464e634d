"""The moves and commands that a player types at the terminal's board."""

from collections.abc import Callable
from difflib import get_close_matches

from kibitz.app.errors import NotAllowedError, StoreError
from kibitz.app.games import assistance
from kibitz.app.games.service import Game, GameService, MoveSubmission
from kibitz.cli.board import show_board, show_legend, show_refusal
from kibitz.cli.dialogues.game_announcer import GameAnnouncer, clock_faces
from kibitz.cli.dialogues.prompt import ask
from kibitz.cli.keyboard import QUIT_WORDS, read_line
from kibitz.cli.output import complain, say, say_commands
from kibitz.play.claims import claims
from kibitz.play.requests import Action, PlayerRequest
from kibitz.reasons.explain import explain
from kibitz.reasons.names import side_name
from kibitz.reasons.refusal import Refusal
from kibitz.rules.constants import Color
from kibitz.rules.errors import MoveError
from kibitz.rules.squares import SQUARE_NAMES, square_name
from kibitz.rules.typed_lines import MoveText

_HOW_TO_MOVE = "Type a move as two squares (e2 e4), or as chess players write it (Nf3, O-O, e8=Q)."
_MEANINGS = {
    "moves": 'list the legal moves; "moves g1" lists those of one piece',
    "undo": "take back the last move",
    "flip": "turn the board round",
    "board": "show the board again, with the moves so far",
    "draw": 'offer a draw, or claim one that is due; "draw Ng8" declares a move with the claim',
    "accept": 'accept the offer of a draw; "decline" turns it down',
    "pause": 'stop the clock; "resume" starts it again, as does a move on your turn',
    "hint": "against the computer: name a good piece to move, and then its move",
    "coach": "against the computer: turn warnings of danger on or off",
    "resign": "give up the game",
    "quit": "stop for now; the game is saved",
}
_ANSWERS_TO_COACH = {"yes": "undo", "y": "undo", "no": "resume", "n": "resume"}


class GameCommands:
    def __init__(self, games: GameService, player: str, game: Game, news: GameAnnouncer) -> None:
        self._games, self._player, self.game, self._news = games, player, game, news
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

    def sit_down(self) -> None:
        self.refresh()
        if self.game.state.paused and not self.game.state.warning:
            self._request(Action.RESUME)
        self._news.greet(self.game)

    def ask(self) -> str:
        return ask(self.game, self._games.now_for_display)

    def split(self, line: str) -> list[str]:
        """A piped line may hold several moves: `1. e4 e5`. But `knight to f3` is one."""
        if self._news.interactive or line.lower().partition(" ")[0] in self._commands:
            return [line] if line else []
        words, board = self._piped.words(line), self.game.state.board
        refusal = explain(board, " ".join(words))
        if refusal and words and (refusal.reason == "unreadable" or not explain(board, words[0])):
            return words
        return [" ".join(words)] if words else []

    def obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        if self.game.state.warning:
            word = _ANSWERS_TO_COACH.get(word, word)
        try:
            if word in self._commands:
                self._commands[word](line[len(line) - len(rest) :].strip())
            else:
                self._move(line)
        except MoveError as error:
            self._refuse(error.refusal, word)
        except NotAllowedError as error:
            say(str(error), "bold")
            self.catch_up()
        except StoreError as error:
            if not self._news.interactive:
                raise
            complain(f"That was not saved. {error}")

    def show(self, game: Game) -> None:
        """Takes the game as it now stands, and tells what is new."""
        before, self.game = self.game.state, game
        self._news.moves(game.state, since=before.ply)
        if game.state.board != before.board:
            self._news.position(game.state)
        self._news.pause(before, game.state)

    def refresh(self) -> None:
        self.game = self._games.get(self.game.row.id)

    def catch_up(self) -> None:
        """The game may have gone on in the browser, or ended on time."""
        self.show(self._games.get(self.game.row.id))

    @property
    def _side(self) -> Color:
        """At one keyboard, whoever types is taken to be the side to move."""
        computer = self.game.state.settings.computer
        return self.game.state.turn if computer is None else not computer

    def _move(self, text: str) -> None:
        state = self.game.state
        if state.warning:
            raise NotAllowedError('First answer "yes" to take your move back, or "no" to play on.')
        attempt = MoveSubmission(text, state.ply, state.version, self._news.coached)
        self.show(self._games.move(self._player, self.game.row.id, attempt))

    def _request(self, action: Action, side: Color | None = None, move: str | None = None) -> None:
        request = PlayerRequest(action, self._side if side is None else side, move)
        self.show(self._games.act(self._player, self.game.row.id, request, self.game.state.version))

    def _refuse(self, refusal: Refusal, word: str) -> None:
        if refusal.reason == "unreadable" and self._news.interactive:
            # It may as well be a mistyped command, so no article is cited.
            say(refusal.text, "bold")
            meant = get_close_matches(word, self._commands, n=1, cutoff=0.7)
            say(f'Did you mean "{meant[0]}"?' if meant else 'Type "help" to see the commands.')
            return
        if refusal.squares:
            show_board(self.game.state.board, self._news.flipped, refusal.squares)
        show_refusal(refusal)

    def _help(self, _rest: str) -> None:
        say(f"{_HOW_TO_MOVE}\n")
        say_commands(_MEANINGS)
        say()
        show_legend()

    def _quit(self, _rest: str) -> None:
        self.has_quit = True

    def _list_moves(self, origin: str) -> None:
        if origin.lower() not in ("", *SQUARE_NAMES):
            raise NotAllowedError("Name the square of the piece, like this: moves g1")
        board = self.game.state.board
        moves = [m for m in board.legal_moves if origin.lower() in ("", square_name(m.from_square))]
        say(" ".join(sorted(map(board.san, moves))) or "No legal move starts from there.")

    def _undo(self, _rest: str) -> None:
        before = self.game.state.ply
        self._request(Action.TAKE_BACK)
        with_reply = before - self.game.state.ply > 1
        say(
            "Your move and the reply are taken back."
            if with_reply
            else "The last move is taken back."
        )

    def _flip(self, _rest: str) -> None:
        self._news.flipped = not self._news.flipped
        show_board(self.game.state.board, self._news.flipped)

    def _show_all(self, _rest: str) -> None:
        board = self.game.state.board
        show_board(board, self._news.flipped)
        say(board.root().variation_san(board.move_stack) or "No move has been played yet.")
        say(f"FEN: {board.fen()}", "dim", wrap=False)
        if faces := clock_faces(self.game.state, self._games.now_for_display()):
            say(f"Clocks: {faces}", "dim")

    def _draw(self, move: str) -> None:
        state = self.game.state
        if move or any(claim.move is None for claim in claims(state)):
            self._request(Action.CLAIM_DRAW, move=move or None)
        elif state.draw_offer is not None:
            self._answer(Action.ACCEPT_DRAW)
        else:
            self._request(Action.OFFER_DRAW)
            self._news.offer(self.game.state)

    def _answer(self, action: Action) -> None:
        offer = self.game.state.draw_offer
        self._request(action, None if offer is None else not offer)
        if not self.game.state.ended:
            say("The draw is declined, and the game goes on.")

    def _hint(self, _rest: str) -> None:
        state = self.game.state
        piece, move = assistance.hints(state)
        is_second = self._hinted_at == state.version
        self._news.advice(state, move if is_second else piece)
        if not is_second:
            say('Type "hint" again for its move.', "dim")
        self._hinted_at = state.version

    def _coach(self, rest: str) -> None:
        if self.game.state.settings.computer is None:
            raise NotAllowedError("The coach helps only in a game against the computer.")
        self._news.coached = {"on": True, "off": False}.get(rest.lower(), not self._news.coached)
        say("The coach will warn you of danger." if self._news.coached else "The coach is off.")

    def _resign(self, _rest: str) -> None:
        question = f"{side_name(self._side)}, do you really give up the game? (yes/no) "
        if not self._news.interactive or read_line(question).lower() in ("y", "yes"):
            self._request(Action.RESIGN)
