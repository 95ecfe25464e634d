"""The help that a player may have, which is only against the computer."""

from kibitz.app.errors import NotAllowedError
from kibitz.coach import advice
from kibitz.coach.advice import Advice
from kibitz.play.state import GameState
from kibitz.rules.move import Move


def hints(state: GameState) -> tuple[Advice, Advice]:
    if not _is_players_turn(state):
        raise NotAllowedError("Hints are for your own turn in a game against the computer.")
    return advice.hints(state.board)


def attacked(state: GameState) -> Advice | None:
    return advice.attacked_pieces(state.board, state.turn) if _is_players_turn(state) else None


def warning(state: GameState) -> Advice | None:
    if state.warning is None:
        return None
    danger = advice.Danger(Move.from_uci(state.warning.reply), state.warning.mate_in)
    return advice.describe_danger(state.board, danger)


def _is_players_turn(state: GameState) -> bool:
    return not state.ended and state.settings.computer == (not state.turn)
