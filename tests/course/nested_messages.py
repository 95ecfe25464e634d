"""Looks for a message among the arguments of another."""

from kibitz.messages import Message


def messages_in(value):
    """Yields a message and all those among its arguments, at any depth."""
    if isinstance(value, Message):
        yield value
        value = tuple(value.arguments.values())
    if isinstance(value, tuple):
        for item in value:
            yield from messages_in(item)


def has(message, key, /, **arguments):
    """Returns whether a message, or one inside it, has this key and at least these arguments."""
    found = (it for it in messages_in(message) if it.key == key)
    return any(arguments.items() <= it.arguments.items() for it in found)
