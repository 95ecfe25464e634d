"""Holds what a hint in an ending says against the board, with python-chess and no hint code."""

import re

import chess

from tests.course.solver import after


def is_knights_move(one, other):
    return one in chess.SquareSet(chess.BB_KNIGHT_ATTACKS[other])


def room(board, piece):
    """The squares on the bare king's side of the rank and the file of a piece."""
    king = board.king(not board.color_at(piece))

    def side(part):
        if part(king) == part(piece):
            return 8
        return sum((it - part(piece)) * (part(king) - part(piece)) > 0 for it in range(8))

    return side(chess.square_file) * side(chess.square_rank)


class Facts:
    """About a hinted move. `depth` counts lines from the one that the hint names."""

    def __init__(self, board, move, text):
        self.board, self.move, self.later = board, move, after(board, move)
        self.origin, self.target = move.from_square, move.to_square
        self.piece = board.piece_type_at(self.origin)
        self.king, self.enemy = board.king(board.turn), board.king(not board.turn)
        heavy = board.occupied_co[board.turn] & ~board.kings
        self.others = [at for at in chess.SquareSet(heavy) if at != self.origin]
        self.replies = [reply.to_square for reply in self.later.legal_moves]
        self.line = re.search(r"\b(rank|file) ([1-8a-h])\b", text)

    def depth(self, square):
        kind, name = self.line.groups()
        return ord(chess.square_name(square)[kind == "rank"]) - ord(name)

    def aside(self, square):
        part = chess.square_file if self.line[1] == "rank" else chess.square_rank
        return abs(part(square) - part(self.enemy))

    def distance(self, square):
        files = chess.square_file(square) - chess.square_file(self.enemy)
        return files**2 + (chess.square_rank(square) - chess.square_rank(self.enemy)) ** 2

    def slides(self):
        return self.piece != chess.KING and self.depth(self.origin) == self.depth(self.target) == 0

    def slides_far(self):
        return self.slides() and self.aside(self.target) >= 3

    def is_attacked(self):
        return chess.square_distance(self.origin, self.enemy) == 1

    def cannot_cross(self):
        return all(self.depth(at) * self.depth(self.enemy) > 0 for at in self.replies)

    def guards(self):
        return self.piece != chess.KING and self.depth(self.target) == 0 and self.cannot_cross()

    def parts_the_kings(self):
        return self.depth(self.king) * self.depth(self.enemy) < 0

    def is_held(self):
        """Whether a piece that stays where it is keeps him behind the line."""
        return any(self.depth(at) == 0 for at in self.others) and self.cannot_cross()

    def stays_on_edge(self):
        part = chess.square_rank if self.line[1] == "rank" else chess.square_file
        return {part(at) for at in [self.enemy, *self.replies]} in ({0}, {7})

    def pushes_back(self):
        beyond = all(abs(self.depth(at)) == 2 for at in self.replies)
        return self.later.is_check() and abs(self.depth(self.enemy)) == 1 and beyond

    def faces(self):
        return self.distance(self.king) == 4

    def walks_closer(self):
        return self.piece == chess.KING and self.distance(self.target) < self.distance(self.origin)

    def is_quiet(self, piece):
        return self.piece == piece and not self.later.is_check()

    def shrinks(self):
        return room(self.later, self.target) < room(self.board, self.origin)

    def is_knights_move(self):
        return is_knights_move(self.target, self.enemy)

    def is_blocked(self):
        rays = chess.BB_RANK_ATTACKS if self.line[1] == "file" else chess.BB_FILE_ATTACKS
        ahead = chess.SquareSet(rays[self.origin][0])
        return any(
            at in ahead and 0 < self.depth(at) / self.depth(self.enemy) < 1
            for at in [self.king, *self.others]
        )

    def would_be_stalemate(self):
        return after(self.board, chess.Move.null()).is_stalemate()


# By the words with which a hint begins, or that tell it from its like.
CLAIMS = {
    "Finish it": lambda it: it.later.is_checkmate(),
    "Guard a line": Facts.guards,
    "Climb a rung": lambda it: it.is_held() and it.pushes_back(),
    "Slide away: (the|his) king attacks": lambda it: it.is_attacked() and it.slides_far(),
    "Slide away: take": Facts.slides_far,
    "Clear the way": lambda it: it.slides() and it.is_blocked(),
    "Save your rooks": lambda it: it.others[0] in it.later.attacks(it.target),
    "Get ready:": lambda it: it.distance(it.target) > it.distance(it.origin),
    "Make a fence": lambda it: it.guards() and it.parts_the_kings(),
    "Tighten the fence": lambda it: (
        it.guards() and it.parts_the_kings() and it.depth(it.origin) * it.depth(it.enemy) < 0
    ),
    "Check now": lambda it: (
        it.faces()
        and it.later.is_check()
        and it.depth(it.target) == it.depth(it.enemy) == 0
        and all(it.depth(at) * it.depth(it.king) < 0 for at in it.replies)
    ),
    "Make a waiting move": lambda it: (
        is_knights_move(it.king, it.enemy) and it.slides() and it.cannot_cross()
    ),
    "Follow him: put your king": lambda it: (
        it.piece == chess.KING and it.is_knights_move() and it.is_held() and it.parts_the_kings()
    ),
    "Bring your king: the rook": lambda it: (
        it.walks_closer() and it.is_held() and it.distance(it.target) != 4
    ),
    "Get ready for the fence": lambda it: (
        it.piece == chess.ROOK and chess.square_distance(it.target, it.enemy) > 2
    ),
    "Shrink the box: put": lambda it: (
        it.is_quiet(chess.QUEEN) and it.is_knights_move() and it.shrinks()
    ),
    "Shrink the box: move": lambda it: it.is_quiet(chess.QUEEN) and it.shrinks(),
    "Follow him: put your queen": lambda it: it.is_quiet(chess.QUEEN) and it.is_knights_move(),
    "Keep him on the edge": lambda it: (
        it.is_quiet(chess.QUEEN) and it.guards() and it.stays_on_edge()
    ),
    "Beware of stalemate": lambda it: it.would_be_stalemate() and it.slides(),
    "Bring your king: the queen": lambda it: (
        it.walks_closer() and it.is_held() and it.stays_on_edge()
    ),
    "Bring your king round": lambda it: (
        it.piece == chess.KING and not it.parts_the_kings() and it.stays_on_edge()
    ),
    "Get ready for the box": lambda it: it.is_quiet(chess.QUEEN),
}


def check(board, move, text):
    """Asserts that the hint is true of the move, and that the move spoils nothing."""
    facts, where = Facts(board, move, text), (board.fen(), move.uci(), text)
    [claim] = [claim for words, claim in CLAIMS.items() if re.match(words, text)]
    assert claim(facts), where
    assert set(re.findall(r"\b[a-h][1-8]\b", text)) <= {chess.square_name(facts.origin)}, where
    assert not facts.later.is_stalemate(), where
    assert not any(map(facts.later.is_capture, facts.later.legal_moves)), where
