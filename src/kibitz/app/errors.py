"""The errors by which the app refuses a request. Each carries a message for the player."""

from kibitz.messages import Message, MessageError
from kibitz.play.requests import NotAllowedError
from kibitz.store.errors import NoSuchGameError, NoSuchPlayerError, StoreError

__all__ = [
    "BadImportError", "BadNameError", "BadPinError", "BadSetupError", "FetchError",
    "LimitError",
    "NoSuchCodeError", "NoSuchGameError", "NoSuchLessonError", "NoSuchPlayerError",
    "NoSuchPuzzleError", "NotAllowedError", "NotOwnerError", "NotYourSeatError", "PinRefusedError",
    "StoreError",
]  # fmt: skip


class BadSetupError(MessageError, ValueError):
    """A game cannot begin from what was asked for."""


class BadImportError(MessageError, ValueError):
    """Nothing of a file was imported."""


class FetchError(MessageError):
    """Another site did not give a player's games."""


class NoSuchPuzzleError(MessageError, LookupError):
    """There is no such puzzle, or no such theme."""


class NotYourSeatError(MessageError):
    """The player does not hold the side for which they tried to act."""


class NoSuchLessonError(MessageError, LookupError):
    """The course has no such lesson, or the lesson no such exercise."""


class BadNameError(MessageError, ValueError):
    """A nickname cannot be used."""


class NoSuchCodeError(MessageError, LookupError):
    """No game waits under a short code."""


class NotOwnerError(MessageError):
    def __init__(self) -> None:
        super().__init__(Message("sign-in-owner-only"))


class BadPinError(MessageError, ValueError):
    """A PIN cannot be chosen."""


class PinRefusedError(MessageError):
    """A PIN did not sign the owner in."""


class LimitError(MessageError):
    """A player or an address has exceeded a rate limit or a quota."""
