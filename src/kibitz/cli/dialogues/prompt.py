"""Waits for a line from the player. With a clock running, the prompt counts down."""

import sys
import time
from collections.abc import Callable

from kibitz.app.games import labels
from kibitz.app.games.clock_monitor import TICK_SECONDS
from kibitz.app.games.service import Game
from kibitz.cli.dialogues.game_announcer import format_clocks
from kibitz.cli.keyboard import is_interactive, read_line
from kibitz.cli.output import is_colorful
from kibitz.messages import Message, translate
from kibitz.play.endings import is_flagged
from kibitz.play.events import Milliseconds


def ask(game: Game, now: Callable[[], Milliseconds]) -> str:
    """Returns the line that was typed, or an empty one if the clock ran out first."""
    can_redraw = is_interactive() and is_colorful() and sys.stderr.isatty()
    if can_redraw and game.state.deadline is not None:
        return _count_down(game, now)
    return read_line(_label(game, now()))


def _label(game: Game, now: Milliseconds) -> str:
    faces, text = format_clocks(game.state, now), labels.status(game.row)
    if game.state.warning:
        faces, text = "", Message("cli-yes-or-no", question=Message("play-ask-take-back"))
    elif game.state.paused:
        text = Message("play-paused-prompt", status=text)
    return (f"[{faces}] " if faces else "") + f"{translate(text)}> "


def _count_down(game: Game, now: Callable[[], Milliseconds]) -> str:
    from prompt_toolkit import PromptSession

    session: PromptSession[str] = PromptSession(refresh_interval=TICK_SECONDS)

    def label() -> str:
        if is_flagged(game.state, now()) and not session.app.is_done:
            session.app.exit(result="")
        return _label(game, now())

    line = session.prompt(label)
    if is_flagged(game.state, now()):
        time.sleep(2 * TICK_SECONDS)  # For the clock monitor to record it.
    return line.strip()
