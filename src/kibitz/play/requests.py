"""What a player can ask of a game."""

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
class Request:
    action: Action
    side: Color
    move: str | None = None
    """As typed: the move to make, or to declare with a claim."""
    thought: Milliseconds | None = None
    """How long the move took by the player's own device, which knows no network delay."""


class NotAllowedError(MessageError):
    """The request does not fit where the game stands. The message is for the player."""
