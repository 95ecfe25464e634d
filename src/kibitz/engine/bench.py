"""The `bench` command: a fixed search whose node count changes with any change to the search."""

from kibitz.board import Board
from kibitz.engine.builtin import Engine
from kibitz.engine.limit import Limit

DEPTH = 12
_GAMES = (
    "",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 O-O-O",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5",
    "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+",
    "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8 g4 Nh4 e6",
)
_ENDINGS = (
    "8/5pk1/6p1/R6p/P6P/6P1/r4PK1/8 w - - 0 40",
    "8/1p3k2/p5p1/3P3p/1P3K1P/P7/8/8 b - - 0 45",
    "8/8/8/4k3/8/8/8/2B1KN2 w - - 0 70",
)


def bench(depth: int = DEPTH) -> tuple[int, float]:
    """Returns the nodes and the seconds that it takes to search a few positions to this depth."""
    boards = [Board(fen) for fen in _ENDINGS] + [_after(game) for game in _GAMES]
    infos = [Engine().analyse(board, Limit(depth=depth)) for board in boards]
    return sum(info["nodes"] for info in infos), sum(info["time"] for info in infos)


def _after(game: str) -> Board:
    board = Board()
    for san in game.split():
        board.push_san(san)
    return board
