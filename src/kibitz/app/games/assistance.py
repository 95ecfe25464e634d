"""The coach's help during a game: hints, attacked pieces, and a warning after a bad move."""

from kibitz.app.errors import NotAllowedError
from kibitz.coach import advice
from kibitz.coach.advice import Advice
from kibitz.messages import Message
from kibitz.play.events import Event, Milliseconds, Warned
from kibitz.play.state import GameState
from kibitz.rules.move import Move


def hints(state: GameState) -> tuple[Advice, Advice]:
    """Searches for a good move, and returns a hint at its piece and then one at the whole move."""
    if not _may_help_now(state):
        raise NotAllowedError(Message("game-no-hints"))
    return advice.hints(state.board)


def attacked(state: GameState) -> Advice | None:
    """Points out the player's pieces that are in danger, if there are any."""
    return advice.attacked_pieces(state.board, state.turn) if _may_help_now(state) else None


def check_last_move(state: GameState, now: Milliseconds) -> list[Event]:
    """Searches for a reply that punishes the last move, and returns a warning if there is one."""
    danger = None if state.ended else advice.find_danger(state.board)
    return [Warned(danger.reply.uci(), danger.mate_in, now)] if danger else []


def warning(state: GameState) -> Advice | None:
    """Explains the warning for which the game is paused, if it is."""
    if state.warning is None:
        return None
    danger = advice.Danger(Move.from_uci(state.warning.reply), state.warning.mate_in)
    return advice.describe_danger(state.board, danger)


def _may_help_now(state: GameState) -> bool:
    is_players_turn = not state.ended and state.turn != state.settings.computer
    return state.settings.policy.hints and is_players_turn
