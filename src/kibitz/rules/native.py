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


def is_ascii(text: str) -> bool:
    return text.isascii()


def ascii_codes(text: str) -> bytes:
    """The codes of an ASCII text, and then a zero. In C it is a bare pointer, so keep the text."""
    return text.encode("ascii") + b"\0"


def letter_size(text: str) -> int:
    """With `letters_of`, what `letter_at` needs. In C, looking them up for each letter is slow."""
    return 0


def letters_of(text: str) -> str:
    """In C it is a bare pointer, so keep the text."""
    return text


def letter_at(size: int, letters: str, at: int) -> int:
    return ord(letters[at])


def ascii_text(codes: list[int], length: int) -> str:
    return bytes(codes[:length]).decode("ascii")


def own_method(heir: type, method: object) -> object:
    """A compiled method, as if the subclass had defined it. Any other is left as it is."""
    return method


def check_signals() -> None:
    """Lets Ctrl-C into a long compiled call. The interpreter does that by itself."""
