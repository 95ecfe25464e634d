"""Builds the error for a bad FEN, once the compiled reader has found which field is wrong."""

from kibitz.messages import Message, MessageKey
from kibitz.rules.errors import quoted, value_error

_BY_FIELD = {
    1: MessageKey("notation-fen-turn"),
    2: MessageKey("notation-fen-castling"),
    3: MessageKey("notation-fen-en-passant"),
    4: MessageKey("notation-fen-halfmove-clock"),
    5: MessageKey("notation-fen-move-number"),
    6: MessageKey("notation-fen-extra-field"),
}


def as_ascii(text: str) -> str:
    """Returns ASCII of the same length. Web pages put their own kinds of space between fields."""
    return "".join(sign if sign.isascii() else " " if sign.isspace() else "?" for sign in text)


def too_long(limit: int) -> ValueError:
    return value_error(Message("notation-fen-too-long", limit=limit))


def in_field(field: int, text: str, digits: int) -> ValueError:
    """Returns the error for a field after the first, counted from 0. A counter has `digits`."""
    return value_error(_BY_FIELD[field](text=quoted(text), digits=digits))


def in_pieces(fen: str) -> ValueError:
    """Returns the error for a FEN whose first field is known to be wrong."""
    return value_error(_first_mistake("".join(fen.split()[:1])))


def _first_mistake(field: str) -> Message:
    if not field:
        return Message("notation-fen-empty")
    ranks = field.split("/")
    if len(ranks) != 8:
        return Message("notation-fen-rank-count", text=quoted(field), count=len(ranks))
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        squares = 0
        for symbol in rank:
            if symbol not in "12345678pnbrqkPNBRQK":
                return Message("notation-fen-symbol", rank=number, text=quoted(symbol))
            squares += int(symbol) if symbol.isdigit() else 1
        if squares != 8:
            break
    return Message("notation-fen-rank-length", rank=number, text=quoted(rank), count=squares)
