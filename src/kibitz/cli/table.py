"""The conversation at the terminal's board: moves and commands in, the game's news out."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from kibitz.app import labels, steps
from kibitz.app.errors import NotNowError, StoreError
from kibitz.app.games import Game, Games
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.output import complain, say
from kibitz.play.claims import claims
from kibitz.play.referee import Action, Request
from kibitz.reasons.explain import explain
from kibitz.reasons.names import listed, side_name
from kibitz.rules.constants import Color
from kibitz.rules.errors import MoveError
from kibitz.rules.squares import square_name
from kibitz.rules.typed import split_moves

HELP = """Type a move as two squares (e2 e4), or as chess players write it (Nf3, O-O, e8=Q).

  moves      list the legal moves; "moves g1" lists those of one piece
  undo       take back the last move
  flip       turn the board round
  board      show the board again, with the moves so far
  draw       offer a draw, or claim one that is due; "draw Ng8" declares a move with the claim
  accept     accept the offer of a draw; "decline" turns it down
  resign     give up the game
  quit       stop for now; the game is saved"""


class Table:
    def __init__(self, games: Games, player: str, game: Game, flipped: bool) -> None:
        self._games, self._player, self.game = games, player, game
        self._flipped = flipped
        self._interactive = sys.stdin.isatty()
        self._commands: dict[str, Callable[[str], None]] = {
            "help": lambda _: say(HELP),
            "?": lambda _: say(HELP),
            "moves": self._list_moves,
            "undo": self._undo,
            "flip": self._flip,
            "board": self._show_all,
            "draw": self._draw,
            "accept": lambda _: self._answer(Action.ACCEPT_DRAW),
            "decline": lambda _: self._answer(Action.DECLINE_DRAW),
            "resign": self._resign,
        }

    def run(self) -> None:
        if self._interactive and not self.game.state.ended:
            with suppress(ImportError):
                import readline  # noqa: F401  (It gives `input` line editing, where it exists.)
            say('Type a move, such as e2 e4, or "help".')
            self._show_position()
        try:
            for line in self._lines():
                self._obey(line)
        except (KeyboardInterrupt, EOFError):
            if self._interactive:
                say()
        self._take_leave()

    def _lines(self) -> Iterator[str]:
        while not self.game.state.ended:
            prompt = f"{labels.status(self.game.row)}> " if self._interactive else ""
            line = input(prompt).lstrip("\ufeff").strip()
            if line.lower() in ("quit", "exit", "q"):
                return
            for part in self._parts(line):
                if not self.game.state.ended:
                    yield part

    def _parts(self, line: str) -> list[str]:
        """A piped line may hold several moves: `1. e4 e5`. But `e2 e4` is one."""
        words = split_moves(line)
        if len(words) < 2 or self._interactive or words[0].lower() in self._commands:
            return [line] if words else []
        board = self.game.state.board
        refusal = explain(board, line)
        if refusal and (refusal.reason == "unreadable" or not explain(board, words[0])):
            return words
        return [line]

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        try:
            if word.lower() in self._commands:
                self._commands[word.lower()](rest.strip())
            else:
                self._request(Action.MOVE, self.game.state.turn, line)
        except MoveError as error:
            if error.refusal.squares:
                show_board(self.game.state.board, self._flipped, error.refusal.squares)
            show_refusal(error.refusal)
        except NotNowError as error:
            say(str(error), "bold")
            self._catch_up()
        except StoreError as error:
            if not self._interactive:
                raise
            complain(f"That was not saved. {error}")

    def _request(self, action: Action, side: Color, move: str | None = None) -> None:
        before = self.game.state
        request = Request(action, side, move)
        self.game = self._games.act(self._player, self.game.row.id, request, before.version)
        for played in steps.played(self.game.state.board, since=before.ply):
            dots = "." if played.side else "..."
            say(f"{played.number}{dots} {played.step.san}  {played.words}.")
            if played.note:
                say(played.note)
        if self.game.state.ply != before.ply:
            self._show_position()

    def _catch_up(self) -> None:
        """The game may have gone on in the browser."""
        seen = self.game.state.version
        self.game = self._games.get(self.game.row.id)
        if self.game.state.version != seen:
            self._show_position()

    def _show_position(self) -> None:
        state, board = self.game.state, self.game.state.board
        if state.ended:
            return
        if self._interactive:
            check = steps.king_in_check(board)
            show_board(board, self._flipped, [] if check is None else [check])
        if due := claims(state):
            ways = [f'"draw {board.san(c.move)}"' if c.move else '"draw"' for c in due[:3]]
            say(f"{due[0].text} To claim it, type {listed(ways, 'or')}.")
        self._show_offer()

    def _show_offer(self) -> None:
        offer = self.game.state.draw_offer
        if offer is not None:
            asked = side_name(not offer)
            say(f'{side_name(offer)} offers a draw. {asked}, type "accept" or "decline".')

    def _take_leave(self) -> None:
        state, ending = self.game.state, self.game.state.ending
        if ending or not self._interactive:
            show_board(state.board, self._flipped, ending.squares if ending else ())
            say(f"FEN: {self.game.row.fen}", "dim")
        if ending:
            say(ending.text, "bold")
            say(f"Result: {labels.result(self.game.row)}")
        else:
            say("The game is saved. Go on with kibitz play --resume, or in the browser.")

    def _list_moves(self, origin: str) -> None:
        board = self.game.state.board
        moves = [m for m in board.legal_moves if origin.lower() in ("", square_name(m.from_square))]
        say(" ".join(sorted(map(board.san, moves))) or "No legal move starts from there.")

    def _undo(self, _rest: str) -> None:
        self._request(Action.TAKE_BACK, self.game.state.turn)
        if not self._interactive:
            say("The last move is taken back.")

    def _flip(self, _rest: str) -> None:
        self._flipped = not self._flipped
        show_board(self.game.state.board, self._flipped)

    def _show_all(self, _rest: str) -> None:
        self.game = self._games.get(self.game.row.id)
        board = self.game.state.board
        show_board(board, self._flipped)
        say(board.root().variation_san(board.move_stack) or "No move has been played yet.")
        say(f"FEN: {board.fen()}", "dim")

    def _draw(self, move: str) -> None:
        state = self.game.state
        if move or any(claim.move is None for claim in claims(state)):
            self._request(Action.CLAIM_DRAW, state.turn, move or None)
        elif state.draw_offer is not None:
            self._answer(Action.ACCEPT_DRAW)
        else:
            self._request(Action.OFFER_DRAW, state.turn)
            self._show_offer()

    def _answer(self, action: Action) -> None:
        offer = self.game.state.draw_offer
        self._request(action, self.game.state.turn if offer is None else not offer)
        if not self.game.state.ended:
            say("The draw is declined, and the game goes on.")

    def _resign(self, _rest: str) -> None:
        side = self.game.state.turn
        question = f"{side_name(side)}, do you really give up the game? (yes/no) "
        if not self._interactive or input(question).strip().lower() in ("y", "yes"):
            self._request(Action.RESIGN, side)
