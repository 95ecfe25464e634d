"""Tells the terminal what happens in a game."""

from kibitz.app import steps
from kibitz.app.games import assistance, computer, labels
from kibitz.app.games.service import Game
from kibitz.cli.board import show_board, show_lesson
from kibitz.cli.output import say
from kibitz.coach.advice import Advice
from kibitz.play.claims import claims
from kibitz.play.events import Milliseconds
from kibitz.play.state import GameState
from kibitz.reasons.endings import RecordedEnding
from kibitz.reasons.names import listed, side_name
from kibitz.rules.constants import BLACK, WHITE

_TENTHS_BELOW = 10_000


def clock_faces(state: GameState, now: Milliseconds) -> str:
    """Such as `White 9:58  Black 0:07.3`, or nothing without a clock."""
    if state.clocks is None:
        return ""
    left = state.clocks.read(state.turn, now)
    return "  ".join(f"{side_name(side)} {_face(left[side])}" for side in (WHITE, BLACK))


def _face(left: Milliseconds) -> str:
    minutes, seconds = divmod(left // 1000, 60)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{minutes}:{seconds:02}" + (f".{left // 100 % 10}" if left < _TENTHS_BELOW else "")


def _waits_paused(state: GameState) -> bool:
    return state.paused and not state.warning and not computer.must_act(state)


class GameAnnouncer:
    """Piped moves get no board after each, for nobody is looking at it."""

    def __init__(self, interactive: bool, flipped: bool, coached: bool) -> None:
        self.interactive, self.flipped, self.coached = interactive, flipped, coached

    def greet(self, game: Game) -> None:
        state = game.state
        if self.interactive and not state.ended:
            if state.settings.computer is not None:
                opponent = labels.name(game.row, state.settings.computer)
                say(f"You play {side_name(not state.settings.computer)} against {opponent}.")
            say('Type a move, such as e2 e4, or "help".')
            if state.ply:
                self.moves(state, since=state.ply - 1)
            self.position(state)

    def moves(self, state: GameState, since: int) -> None:
        for played in steps.played(state.board, since):
            dots = "." if played.side else "..."
            say(f"{played.number}{dots} {played.step.san}  {played.description}.")
            if played.special_note:
                say(played.special_note)

    def position(self, state: GameState) -> None:
        if warning := assistance.warning(state):
            self.advice(state, warning)
            if not self.interactive:
                say('Type "undo" to take it back, or "resume" to play on.')
        elif not state.ended and state.settings.computer != state.turn:
            self._before_move(state)

    def pause(self, before: GameState, state: GameState) -> None:
        """Tells of a pause once the game waits for the player, whoever has paused it."""
        if not _waits_paused(state) or before.version == state.version:
            return
        if state.turn == state.settings.computer:
            say('The clock is stopped on the computer\'s turn. Type "resume" to go on.')
        else:
            say('The clock is stopped. Type "resume", or a move, to go on.')

    def advice(self, state: GameState, advice: Advice) -> None:
        if self.interactive:
            ends = [square for arrow in advice.arrows for square in arrow]
            show_board(state.board, self.flipped, [*advice.squares, *ends])
        say(advice.text, "bold")

    def offer(self, state: GameState) -> None:
        if state.draw_offer is not None and state.settings.computer is None:
            maker, asked = side_name(state.draw_offer), side_name(not state.draw_offer)
            say(f'{maker} offers a draw. {asked}, type "accept" or "decline".')

    def farewell(self, game: Game) -> None:
        state, ending = game.state, game.state.ending
        if ending or not self.interactive:
            show_board(state.board, self.flipped, ending.squares if ending else ())
        if not self.interactive:
            say(f"FEN: {game.row.fen}", "dim", wrap=False)
        if faces := clock_faces(state, 0):
            say(f"Clocks: {faces}", "dim")
        if ending:
            self._ending(state, ending)
            show_lesson(ending)
            say(f"Result: {labels.result(game.row)}")
        else:
            say("The game is saved. Go on with kibitz play --resume, or in the browser.")

    def _before_move(self, state: GameState) -> None:
        board = state.board
        danger = assistance.attacked(state) if self.coached else None
        if self.interactive:
            check = steps.king_in_check(board)
            marked = [*(danger.squares if danger else ()), *([] if check is None else [check])]
            show_board(board, self.flipped, marked)
        if danger:
            say(danger.text)
        if due := claims(state):
            ways = [f'"draw {board.san(c.move)}"' if c.move else '"draw"' for c in due[:3]]
            say(f"{due[0].message} To claim it, type {listed(ways, 'or')}.")
        self.offer(state)

    def _ending(self, state: GameState, ending: RecordedEnding) -> None:
        say(ending.text, "bold")
        for detail in ending.details:
            say(f"- {detail}")
        if ending.line:
            say(f"The mate that was still possible: {state.board.variation_san(ending.line)}")
