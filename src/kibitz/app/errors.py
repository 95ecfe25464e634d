"""Why the app turns a request down. Each message is fit to show to the player."""

from kibitz.play.referee import NotNowError
from kibitz.store.errors import StoreError

__all__ = [
    "BadImportError",
    "BadSetupError",
    "NoSuchGameError",
    "NotNowError",
    "NotYourSeatError",
    "StoreError",
]


class BadSetupError(ValueError):
    """A game cannot begin from what was asked for."""


class BadImportError(ValueError):
    """Nothing of a file was imported."""


class NoSuchGameError(LookupError):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class NotYourSeatError(Exception):
    """The player does not hold the side for which they tried to act."""
