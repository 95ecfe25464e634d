"""The errors that an engine raises."""

from kibitz.messages import LibraryError


class EngineError(LibraryError, RuntimeError):
    """An engine did not answer in time, answered nonsense, or has no such option."""


class EngineNotFoundError(EngineError, FileNotFoundError):
    """There is no such program. Scripts written for python-chess catch FileNotFoundError."""


class EngineTerminatedError(EngineError):
    """The engine has died or been closed, and takes no more calls."""
