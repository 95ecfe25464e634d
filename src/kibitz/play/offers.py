"""What needs the other player's consent: a draw and, between friends, a takeback."""

from kibitz.play.events import (
    AskedTakeback,
    DeclinedDraw,
    DeclinedTakeback,
    Ended,
    Event,
    Milliseconds,
    OfferedDraw,
    TookBack,
)
from kibitz.play.requests import NotAllowedError, Request
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.reasons.names import side_name
from kibitz.rules.constants import Color


def offer_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    if state.draw_offer == request.side:
        raise NotAllowedError(f"{side_name(request.side)} has already offered a draw.")
    if state.draw_offer is not None:
        return accept_draw(state, request, now)
    return [_once(state, OfferedDraw(request.side))]


def accept_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require(state.draw_offer, request.side, "{side} has not offered a draw.")
    return [Ended(EndingKind.AGREEMENT, None, now)]


def decline_draw(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require(state.draw_offer, request.side, "{side} has not offered a draw.")
    return [DeclinedDraw()]


def plies_to_take_back(state: GameState, side: Color) -> int:
    """A side's last move, with any reply. At one screen it is the last move. Zero if none is."""
    plies = 2 if side == state.turn and state.settings.opponent != "same_screen" else 1
    return plies if plies <= state.ply else 0


def take_back(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    plies = plies_to_take_back(state, request.side)
    if not plies:
        raise NotAllowedError("There is no move to take back.")
    if state.settings.opponent != "friend":
        return [TookBack(plies, now)]
    if state.takeback_offer is not None:
        raise NotAllowedError("A takeback has been asked for, and waits for its answer.")
    return [_once(state, AskedTakeback(request.side))]


def accept_takeback(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require(state.takeback_offer, request.side, "{side} has not asked to take a move back.")
    return [TookBack(plies_to_take_back(state, not request.side), now)]


def decline_takeback(state: GameState, request: Request, now: Milliseconds) -> list[Event]:
    _require(state.takeback_offer, request.side, "{side} has not asked to take a move back.")
    return [DeclinedTakeback()]


def _require(offered_by: Color | None, to: Color, complaint: str) -> None:
    if offered_by != (not to):
        raise NotAllowedError(complaint.format(side=side_name(not to)))


def _once(state: GameState, offer: OfferedDraw | AskedTakeback) -> Event:
    """Nobody may pester a friend with the same question (Article 11.5)."""
    if state.settings.opponent == "friend" and offer in state.asked:
        raise NotAllowedError("You have asked that already. You may ask again after the next move.")
    return offer
