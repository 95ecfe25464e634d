"""Blocked positions by the thousand, and judges of them that share no code with `kibitz.mate`."""

import random
from collections import defaultdict

import chess

from kibitz import Board


def assert_mates(board, color, line):
    """Replays a line in python-chess."""
    replay = chess.Board(board.fen(), chess960=board.chess960)
    for move in line:
        assert move.uci() in {legal.uci() for legal in replay.legal_moves}, (board.fen(), line)
        replay.push_uci(move.uci())
    assert replay.is_checkmate(), (board.fen(), line)
    assert replay.turn != color, (board.fen(), line)


def blocked_board(seed):
    """A wall of pawns, often with a flaw, and a few pieces strewn around it."""
    return _legal_board(_strewn_wall, random.Random(seed))


def cramped_board(seed):
    """A king shut into his corner by pawns and pieces, where stalemate and mate lie close."""
    return _legal_board(_crowded_corner, random.Random(seed))


def _legal_board(arrange, chance):
    while True:
        board = chess.Board(None)
        pieces = arrange(chance)
        board.set_piece_map({at: chess.Piece.from_symbol(name) for at, name in pieces.items()})
        board.turn = chance.random() < 0.5
        try:
            return Board(board.fen())
        except ValueError:
            continue


def _strewn_wall(chance):
    pieces = _wall(chance)
    weights = [6, 6, 5, 5, 1, 1, 1, 1, 0.3, 0.3]
    names = ["K", "k", *chance.choices("PpBbNnRrQq", weights, k=chance.randrange(4))]
    free = [square for square in chess.SQUARES if square not in pieces]
    return pieces | dict(zip(chance.sample(free, len(names)), names, strict=True))


def _crowded_corner(chance):
    pieces = {}
    for file in chance.sample(range(4), chance.randint(1, 3)):
        rank = chance.choice([1, 1, 2])
        pieces[chess.square(file, rank)] = "P"
        pieces[chess.square(file, rank + 1)] = "p"
    corner = [chess.square(file, rank) for file in range(4) for rank in range(3)]
    for name in chance.choices("BBBbbNnRrPpp", k=chance.randrange(4)):
        pieces[chance.choice(corner)] = name
    pieces[chance.choice([chess.A1, chess.A1, chess.B1, chess.A2])] = "K"
    pieces[chance.choice([*corner, chess.H8])] = "k"
    return pieces


def _wall(chance):
    pieces = {}
    file, rank = chance.randrange(2), chance.randrange(1, 6)
    while file < 8:
        gap = rank < 4 and chance.random() < 0.15
        pieces[chess.square(file, rank)] = "P"
        pieces[chess.square(file, rank + 1 + gap * chance.randint(1, 2))] = "p"
        file += chance.choice([1, 2, 2, 2, 2, 3])
        rank = min(5, max(1, rank + chance.choice([-1, 0, 0, 0, 1])))
    return pieces


class Graph:
    """The positions that follow from one, breadth first, until there are `most` of them."""

    def __init__(self, root, most):
        self.boards = {root.epd(): root}
        self.complete = True
        self._parents = defaultdict(list)
        queue = [root.epd()]
        for key in queue:
            if len(queue) > most:
                self.complete = False
                break
            queue += self._new_children(key)

    def _new_children(self, key):
        board = self.boards[key]
        for move in list(board.legal_moves):
            board.push(move)
            child = board.epd()
            self._parents[child].append(key)
            if child not in self.boards:
                self.boards[child] = board.copy(stack=False)
                yield child
            board.pop()

    def winnable(self, color):
        """The positions with a path to this side's mate. All of them, if the graph is complete."""
        queue = [
            key
            for key, board in self.boards.items()
            if board.turn != color and board.is_checkmate()
        ]
        found = set(queue)
        for key in queue:
            fresh = set(self._parents[key]) - found
            found |= fresh
            queue += fresh
        return found
