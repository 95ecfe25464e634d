"""The requests that a player can make in a game, and the error that refuses one."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kibitz.messages import MessageError
from kibitz.play.events import Milliseconds
from kibitz.rules.constants import Color


class Action(StrEnum):
    MOVE = auto()
    TAKE_BACK = auto()
    RESIGN = auto()
    OFFER_DRAW = auto()
    ACCEPT_DRAW = auto()
    DECLINE_DRAW = auto()
    CLAIM_DRAW = auto()
    ACCEPT_TAKEBACK = auto()
    DECLINE_TAKEBACK = auto()
    ABORT = auto()
    PAUSE = auto()
    RESUME = auto()


@dataclass(frozen=True)
class PlayerRequest:
    action: Action
    side: Color
    move: str | None = None
    """The move to make, or to declare with a claim, as the player typed it."""
    think_time: Milliseconds | None = None
    """How long the move took by the player's own device, which leaves out network delay."""


class NotAllowedError(MessageError):
    """A request is not allowed in the present state. The message tells the player why."""
