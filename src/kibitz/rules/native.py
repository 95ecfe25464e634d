"""Interpreted stand-ins for the core's C macros, which `native.pxd` defines."""

from kibitz.rules.constants import EVERY_SQUARE, Bitboard, MoveCode

NO_LIST: list[MoveCode] = []
"""In place of a list of moves, when they are only to be counted. In C it is a null pointer."""


def bit(square: int) -> Bitboard:
    """Returns a square's bitboard. `1 << square` would compile to a 32-bit shift."""
    return 1 << square


def lowest(squares: Bitboard) -> int:
    """Returns the first square of a set, which must not be empty."""
    return (squares & -squares).bit_length() - 1


def highest(squares: Bitboard) -> int:
    """Returns the last square of a set, which must not be empty."""
    return squares.bit_length() - 1


def popcount(squares: Bitboard) -> int:
    return squares.bit_count()


def multiply(left: int, right: int) -> int:
    """Returns the product, wrapped to 64 bits."""
    return left * right & EVERY_SQUARE


def words(buffer: bytearray) -> memoryview:
    """Returns the buffer as 64-bit words.

    In C it is a bare pointer, so keep the buffer and its size.
    """
    return memoryview(buffer).cast("Q")


def is_ascii(text: str) -> bool:
    return text.isascii()


def ascii_codes(text: str) -> bytes:
    """Returns the codes of an ASCII text, and then a zero.

    In C it is a bare pointer, so keep the text.
    """
    return text.encode("ascii") + b"\0"


def letter_size(text: str) -> int:
    """Returns the bytes in each letter, for `letter_at`. In C it is slow to look up each time."""
    return 0


def letters_of(text: str) -> str:
    """Returns the letters for `letter_at`. In C they are a bare pointer, so keep the text."""
    return text


def letter_at(size: int, letters: str, at: int) -> int:
    return ord(letters[at])


def ascii_text(codes: list[int], length: int) -> str:
    return bytes(codes[:length]).decode("ascii")


def own_method(subclass: type, method: object) -> object:
    """Returns a compiled method, as if the subclass had defined it. Any other is left as it is."""
    return method


def check_signals() -> None:
    """Lets Ctrl-C into a long compiled call. The interpreter does that by itself."""
