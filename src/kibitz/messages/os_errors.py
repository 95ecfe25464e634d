"""Gives the operating system's common errors as messages. Python has them only in English."""

import errno

from kibitz.messages.message import Message, verbatim

_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: Message("os-no-such-file"),
    errno.EACCES: Message("os-permission-denied"),
    errno.EISDIR: Message("os-is-a-directory"),
    errno.ENOTDIR: Message("os-not-a-directory"),
    errno.EEXIST: Message("os-file-exists"),
    errno.ENOSPC: Message("os-disk-full"),
    errno.EROFS: Message("os-read-only"),
    errno.EADDRINUSE: Message("os-address-in-use"),
    errno.EADDRNOTAVAIL: Message("os-address-not-available"),
}


def os_cause(error: OSError) -> Message:
    """Returns a phrase such as "Permission denied". A rare error keeps the system's own words."""
    # Python adds the address in brackets to a socket's error, and the caller names it too.
    return _CAUSES.get(error.errno) or verbatim(str(error.strerror or error).partition(" (")[0])
