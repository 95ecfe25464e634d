"""Odds games, in which one side starts without a piece. Only the first position is stored."""

from typing import Literal, NamedTuple

from kibitz.messages import Message
from kibitz.rules.constants import BLACK, KNIGHT, QUEEN, ROOK, WHITE, Color
from kibitz.rules.message_arguments import piece_arg, side_arg

OddsPiece = Literal["queen", "rook", "knight"]

# By tradition the rook or the knight is the one on the queen's side.
_BACK_RANKS: dict[OddsPiece, str] = {"queen": "rnb1kbnr", "rook": "1nbqkbnr", "knight": "r1bqkbnr"}
_PIECE_TYPES = {"queen": QUEEN, "rook": ROOK, "knight": KNIGHT}


class Odds(NamedTuple):
    piece: OddsPiece
    giver: Color
    """The side that plays without the piece."""

    @property
    def fen(self) -> str:
        ranks = dict.fromkeys((WHITE, BLACK), "rnbqkbnr") | {self.giver: _BACK_RANKS[self.piece]}
        castling = "KQkq"
        if self.piece == "rook":
            castling = castling.replace("Q" if self.giver == WHITE else "q", "")
        return f"{ranks[BLACK]}/pppppppp/8/8/8/8/PPPPPPPP/{ranks[WHITE].upper()} w {castling} - 0 1"

    @property
    def message(self) -> Message:
        piece = piece_arg(_PIECE_TYPES[self.piece])
        return Message("odds-without", side=side_arg(self.giver), piece=piece)


_ALL = (Odds(piece, giver) for piece in _BACK_RANKS for giver in (WHITE, BLACK))
_BY_FEN = {odds.fen: odds for odds in _ALL}


def odds_of(fen: str) -> Odds | None:
    """Returns the odds of a game that starts from this position, if it has any."""
    return _BY_FEN.get(fen)
