"""Generates blocked positions, and checks who can mate in them without using `kibitz.mate`."""

import random
from collections import defaultdict

import chess

from kibitz import Board

# Pawns that leave White's king little room or none.
_CELLS = [
    {"a2": "p", "b2": "P", "b3": "p"},
    {"b2": "P", "b3": "p", "d2": "P", "d3": "p"},
    {"a3": "P", "a4": "p", "b2": "P", "b3": "p", "c3": "P", "c4": "p"},
    {"b2": "P", "b3": "p", "c2": "p", "c1": "B", "d2": "P", "d3": "p"},
    {"a2": "P", "a3": "p", "c2": "P", "c3": "p"},
]


def assert_mates(board, color, line):
    """Asserts with python-chess that a line is legal and ends in mate."""
    replay = chess.Board(board.fen(), chess960=board.chess960)
    for move in line:
        assert move.uci() in {legal.uci() for legal in replay.legal_moves}, (board.fen(), line)
        replay.push_uci(move.uci())
    assert replay.is_checkmate(), (board.fen(), line)
    assert replay.turn != color, (board.fen(), line)


def blocked_board(seed):
    """Returns a board with a wall of pawns, often with a flaw, and a few pieces around it."""
    return _legal_board(_strewn_wall, random.Random(seed))


def cramped_board(seed):
    """Returns a board with a king shut into his corner, where stalemate and mate lie close."""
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
    """Adds pieces to a wall, most on their own side, or hardly any position would be locked."""
    pieces = _wall(chance)
    ranks = [chess.square_rank(square) for square in pieces]
    weights = [6, 6, 5, 5, 1, 1, 1, 1, 0.3, 0.3]
    for name in ["K", "k", *chance.choices("PpBbNnRrQq", weights, k=chance.randrange(4))]:
        home = range(min(ranks) + 1) if name.isupper() else range(max(ranks), 8)
        rank = chance.choice(home if chance.random() < 0.9 else range(8))
        pieces[chess.square(chance.randrange(8), rank)] = name
    return pieces


def _crowded_corner(chance):
    pieces = {}
    for square, name in chance.choice(_CELLS).items():
        if chance.random() < 0.95:
            pieces[chess.parse_square(square)] = name
    corner = [chess.square(file, rank) for file in range(4) for rank in range(3)]
    for name in chance.choices("BBBbbNnRrPpp", k=chance.randrange(3)):
        pieces.setdefault(chance.choice(corner), name)
    pieces[chance.choice([chess.A1, chess.A1, chess.B1, chess.A2])] = "K"
    pieces[chance.choice([*corner, chess.H8])] = "k"
    return pieces


def _wall(chance):
    """Returns pairs of pawns head to head: side by side with a gap between, or in a chain."""
    pieces = {}
    file, rank = chance.randrange(2), chance.randrange(1, 6)
    while file < 8:
        gap = rank < 4 and chance.random() < 0.1
        pieces[chess.square(file, rank)] = "P"
        pieces[chess.square(file, rank + 1 + gap * chance.randint(1, 2))] = "p"
        files, ranks = chance.choice([(2, 0)] * 6 + [(3, 0), (1, 1), (1, -1), (2, 1), (2, -1)])
        file += files
        rank += ranks if 1 <= rank + ranks <= 5 else -ranks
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
        """Returns the positions known to lead to this side's mate: all, if the graph is whole."""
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
