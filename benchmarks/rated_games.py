"""The rated games, split into those for training, for tuning and for the published figures."""

import zlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

from benchmarks.games import corpus
from kibitz import Board, Move, pgn

Split = Literal["training", "validation", "test"]
FILES = ("games/lichess-analysed-1.pgn.zst", "games/lichess-analysed-2.pgn.zst")


class RatedGame(NamedTuple):
    moves: list[Move]
    ratings: tuple[int, int]
    """Black's and White's, so that a colour is an index."""

    def turns(self) -> Iterator[tuple[Board, Move, int]]:
        """Yields each position with its move and its mover's rating. The board is reused."""
        board = Board()
        for move in self.moves:
            yield board, move, self.ratings[board.turn]
            board.push(move)


def split_of(address: str) -> Split:
    """Holds out 4% of the games for validation and 8% for the test, by a hash of their address."""
    bucket = zlib.crc32(address.encode()) % 25
    return "validation" if bucket == 0 else "test" if bucket <= 2 else "training"


def rated_games(split: Split) -> Iterator[RatedGame]:
    seen = set()
    for name in FILES:
        for game in pgn.read_games(corpus(name)):
            headers, address = game.headers, game.headers["Site"]
            if split_of(address) != split or address in seen:
                continue
            if "FEN" not in headers and not game.errors:
                seen.add(address)
                ratings = int(headers["BlackElo"]), int(headers["WhiteElo"])
                yield RatedGame(list(game.mainline_moves()), ratings)
