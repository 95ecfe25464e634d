"""Why the app turns a request down. Each message is fit to show to the player."""

from kibitz.messages import MessageError
from kibitz.play.requests import NotAllowedError
from kibitz.store.errors import StoreError

__all__ = [
    "BadImportError", "BadNameError", "BadPinError", "BadSetupError", "LimitError",
    "NoSuchCodeError", "NoSuchGameError", "NoSuchLessonError", "NoSuchPlayerError",
    "NoSuchPuzzleError", "NotAllowedError", "NotOwnerError", "NotYourSeatError", "PinRefusedError",
    "StoreError",
]  # fmt: skip


class BadSetupError(MessageError, ValueError):
    """A game cannot begin from what was asked for."""


class BadImportError(MessageError, ValueError):
    """Nothing of a file was imported."""


class NoSuchGameError(MessageError, LookupError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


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
        super().__init__(
            "This is for the owner. To sign in, run “kibitz link” where Kibitz runs, and open the "
            "link that it prints."
        )


class BadPinError(MessageError, ValueError):
    """A PIN cannot be chosen."""


class PinRefusedError(MessageError):
    """A PIN did not sign the owner in."""


class NoSuchPlayerError(MessageError, LookupError):
    def __init__(self) -> None:
        super().__init__("There is no such player. They may have been removed.")


class LimitError(MessageError):
    """A player or an address has asked for more than its share."""
