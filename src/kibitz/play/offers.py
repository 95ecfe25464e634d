"""Decides requests that may need the other player's consent: draw offers and takebacks."""

from kibitz.messages import Message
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
from kibitz.play.requests import NotAllowedError, PlayerRequest
from kibitz.play.state import GameState
from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import Color
from kibitz.rules.message_arguments import side_arg


def offer_draw(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    """Offers a draw, or accepts one if the other side has offered it too."""
    if state.draw_offer == request.side:
        raise NotAllowedError(Message("offer-draw-already-made", side=side_arg(request.side)))
    if state.draw_offer is not None:
        return accept_draw(state, request, now)
    return [_unless_repeated(state, OfferedDraw(request.side))]


def accept_draw(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    _require_draw_offer(state, not request.side)
    return [Ended(EndingKind.AGREEMENT, None, now)]


def decline_draw(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    _require_draw_offer(state, not request.side)
    return [DeclinedDraw()]


def plies_to_take_back(state: GameState, side: Color) -> int:
    """Returns how many plies a takeback by this side undoes, or zero if it can have none.

    It undoes the side's last move with any reply. Where one player holds both seats, it undoes
    only the last ply.
    """
    policy = state.settings.policy
    plies = 2 if side == state.turn and policy.separate_seats else 1
    return plies if policy.takeback and not state.ended and plies <= state.ply else 0


def take_back(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    plies = plies_to_take_back(state, request.side)
    if not plies:
        raise NotAllowedError(Message("offer-nothing-to-take-back"))
    if not state.settings.policy.needs_consent:
        return [TookBack(plies, now)]
    if state.takeback_offer is not None:
        raise NotAllowedError(Message("offer-takeback-pending"))
    return [_unless_repeated(state, AskedTakeback(request.side))]


def accept_takeback(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    _require_takeback_offer(state, not request.side)
    return [TookBack(plies_to_take_back(state, not request.side), now)]


def decline_takeback(state: GameState, request: PlayerRequest, now: Milliseconds) -> list[Event]:
    _require_takeback_offer(state, not request.side)
    return [DeclinedTakeback()]


def _require_draw_offer(state: GameState, by: Color) -> None:
    if state.draw_offer != by:
        raise NotAllowedError(Message("offer-no-draw", side=side_arg(by)))


def _require_takeback_offer(state: GameState, by: Color) -> None:
    if state.takeback_offer != by:
        raise NotAllowedError(Message("offer-no-takeback", side=side_arg(by)))


def _unless_repeated(state: GameState, offer: OfferedDraw | AskedTakeback) -> Event:
    """Raises if the offer was already made in this position, which Article 11.5 forbids."""
    if state.settings.policy.needs_consent and offer in state.offer_events:
        raise NotAllowedError(Message("offer-repeated"))
    return offer
