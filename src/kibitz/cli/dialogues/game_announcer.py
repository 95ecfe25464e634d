"""Prints what happens in a terminal game: moves, boards, warnings, offers and the ending."""

from kibitz.app import steps
from kibitz.app.games import assistance, computer, labels
from kibitz.app.games.odds import odds_of
from kibitz.app.games.service import Game
from kibitz.app.opponents.service import Outcome
from kibitz.cli.board import show_board, show_lesson
from kibitz.cli.output import say
from kibitz.coach.advice import Advice
from kibitz.messages import Message, San, paragraph, translate
from kibitz.play.claims import claims
from kibitz.play.events import Milliseconds
from kibitz.play.state import GameState
from kibitz.reasons.endings import RecordedEnding
from kibitz.rules.constants import BLACK, WHITE
from kibitz.rules.message_arguments import side_arg

_SHOW_TENTHS_BELOW_MS = 10_000


def format_clocks(state: GameState, now: Milliseconds) -> str:
    """Returns text such as `White 9:58  Black 0:07.3`, or "" for a game without a clock."""
    if state.clocks is None:
        return ""
    left = state.clocks.read(state.turn, now)
    faces = (
        Message("play-clock", side=side_arg(side), time=_format_time(left[side]))
        for side in (WHITE, BLACK)
    )
    return "  ".join(map(translate, faces))


def _format_time(left: Milliseconds) -> str:
    minutes, seconds = divmod(left // 1000, 60)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{minutes}:{seconds:02}" + (
        f".{left // 100 % 10}" if left < _SHOW_TENTHS_BELOW_MS else ""
    )


def _is_paused_for_player(state: GameState) -> bool:
    return state.paused and not state.warning and not computer.must_act(state)


class GameAnnouncer:
    """Prints a board after each move only if `interactive`, since nobody watches piped moves."""

    def __init__(self, interactive: bool, flipped: bool, coached: bool) -> None:
        self.interactive, self.flipped, self.coached = interactive, flipped, coached

    def print_intro(self, game: Game) -> None:
        state = game.state
        if self.interactive and not state.ended:
            if state.settings.computer is not None:
                opponent = labels.name(game.row, state.settings.computer)
                say(
                    Message(
                        "play-you-play",
                        side=side_arg(not state.settings.computer),
                        opponent=opponent,
                    )
                )
            if odds := odds_of(state.settings.fen):
                say(odds.message)
            say(Message("play-type-a-move"))
            if state.ply:
                self.print_moves(state, since=state.ply - 1)
            self.print_position(state)

    def print_moves(self, state: GameState, since: int) -> None:
        for played in steps.played(state.board, since):
            dots = "." if played.side else "..."
            say(
                Message(
                    "play-move",
                    number=f"{played.number}{dots}",
                    move=San(played.step.san),
                    description=played.description,
                )
            )
            if played.special_note:
                say(played.special_note)

    def print_position(self, state: GameState) -> None:
        if warning := assistance.warning(state):
            self.print_advice(state, warning)
            if not self.interactive:
                say(Message("play-undo-or-resume"))
        elif not state.ended and state.settings.computer != state.turn:
            self._print_board_and_notices(state)

    def print_pause(self, before: GameState, state: GameState) -> None:
        """Announces a pause once the game waits for the player, whoever has paused it."""
        if not _is_paused_for_player(state) or before.version == state.version:
            return
        if state.turn == state.settings.computer:
            say(Message("play-paused-on-computers-turn"))
        else:
            say(Message("play-paused"))

    def print_advice(self, state: GameState, advice: Advice) -> None:
        if self.interactive:
            ends = [square for arrow in advice.arrows for square in arrow]
            show_board(state.board, self.flipped, [*advice.squares, *ends])
        say(advice.message, "bold")

    def print_offer(self, state: GameState) -> None:
        if state.draw_offer is not None and state.settings.computer is None:
            maker, asked = side_arg(state.draw_offer), side_arg(not state.draw_offer)
            say(Message("play-draw-offer", side=maker, other=asked))

    def print_summary(self, game: Game) -> None:
        state, ending = game.state, game.state.ending
        if ending or not self.interactive:
            show_board(state.board, self.flipped, ending.squares if ending else ())
        if not self.interactive:
            say(Message("play-fen", fen=game.row.fen), "dim", wrap=False)
        if faces := format_clocks(state, 0):
            say(Message("play-clocks", clocks=faces), "dim")
        if ending:
            self._ending(state, ending)
            show_lesson(ending)
            say(Message("play-result", result=labels.result(game.row)))
        else:
            say(Message("play-saved"))

    def print_outcome(self, outcome: Outcome) -> None:
        if outcome.text:
            say(outcome.text, "bold" if outcome.victory else None)
        if outcome.lesson:
            say(Message("opponents-lesson", lesson=outcome.lesson))
        if outcome.next:
            say(Message("opponents-play", name=outcome.next.name, id=str(outcome.next.name)))

    def _print_board_and_notices(self, state: GameState) -> None:
        board = state.board
        danger = assistance.attacked(state) if self.coached else None
        if self.interactive:
            check = steps.king_in_check(board)
            marked = [*(danger.squares if danger else ()), *([] if check is None else [check])]
            show_board(board, self.flipped, marked)
        if danger:
            say(danger.message)
        if due := claims(state):
            ways = [f'"draw {board.san(c.move)}"' if c.move else '"draw"' for c in due[:3]]
            say(paragraph(due[0].message, Message("play-how-to-claim", commands=tuple(ways))))
        self.print_offer(state)

    def _ending(self, state: GameState, ending: RecordedEnding) -> None:
        say(ending.message, "bold")
        for detail in ending.details:
            say(f"- {translate(detail.message)}")
        if ending.line:
            say(Message("play-possible-mate", moves=state.board.variation_san(ending.line)))
