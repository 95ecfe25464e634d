"""The few operations that C does natively. Compiled code takes them from `native.pxd`."""

from kibitz.rules.constants import EVERY_SQUARE, Bitboard, MoveCode

NO_LIST: list[MoveCode] = []
"""In place of a list of moves, when they are only to be counted. In C it is a null pointer."""


def bit(square: int) -> Bitboard:
    """Use this and not `1 << square`, which compiles to a 32-bit shift."""
    return 1 << square


def lowest(squares: Bitboard) -> int:
    """The first square of a set, which must not be empty."""
    return (squares & -squares).bit_length() - 1


def highest(squares: Bitboard) -> int:
    """The last square of a set, which must not be empty."""
    return squares.bit_length() - 1


def popcount(squares: Bitboard) -> int:
    return squares.bit_count()


def multiply(left: int, right: int) -> int:
    """The product, wrapped to 64 bits."""
    return left * right & EVERY_SQUARE


def words(buffer: bytearray) -> memoryview:
    """The buffer as 64-bit words. In C it is a bare pointer, so keep the buffer and its size."""
    return memoryview(buffer).cast("Q")


def ascii_text(codes: list[int], length: int) -> str:
    return bytes(codes[:length]).decode("ascii")


def check_signals() -> None:
    """Lets Ctrl-C into a long compiled call. The interpreter does that by itself."""
