"""Checks why a request was refused, by the key and the arguments of the error's message."""

from contextlib import contextmanager

import pytest

from kibitz.messages import Message
from kibitz.play.requests import NotAllowedError


@contextmanager
def refused(key, error=NotAllowedError, **arguments):
    with pytest.raises(error) as caught:
        yield
    assert caught.value.message == Message(key, **arguments)
