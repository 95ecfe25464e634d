"""Says what is wrong with a FEN, once the reader has found where."""

from kibitz.rules.errors import quoted

_COUNTER = "but must be a whole number of at most {digits} digits."
_FIELDS = {
    1: "The FEN's side to move is {text}, but must be w or b.",
    2: "The FEN's castling rights are {text}, "
    "but must be - or some of KQkq (or the rooks' files, in Chess960).",
    3: "The FEN's en passant field is {text}, but must be - or a square.",
    4: "The FEN's half-move clock is {text}, " + _COUNTER,
    5: "The FEN's move number is {text}, " + _COUNTER,
    6: "A FEN has six fields, but this goes on with {text}.",
}


def as_ascii(text: str) -> str:
    """Of the same length. Web pages put their own kinds of space between the fields."""
    return "".join(sign if sign.isascii() else " " if sign.isspace() else "?" for sign in text)


def in_field(field: int, text: str, digits: int) -> ValueError:
    return ValueError(_FIELDS[field].format(text=quoted(text), digits=digits))


def in_pieces(fen: str) -> ValueError:
    return ValueError(_fault_in_pieces("".join(fen.split()[:1])))


def _fault_in_pieces(field: str) -> str:
    if not field:
        return "The FEN is empty."
    ranks = field.split("/")
    if len(ranks) != 8:
        return f"A FEN begins with 8 ranks parted by slashes, but {quoted(field)} has {len(ranks)}."
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        squares = 0
        for symbol in rank:
            if symbol not in "12345678pnbrqkPNBRQK":
                return f"Rank {number} of the FEN has {quoted(symbol)}, which is no piece or gap."
            squares += int(symbol) if symbol.isdigit() else 1
        if squares != 8:
            break
    return f"Rank {number} of the FEN, {quoted(rank)}, has {squares} squares instead of 8."
