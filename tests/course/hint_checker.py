"""Checks what a hint in an ending claims against the board, with python-chess alone."""

import chess

from tests.course.solver import after


def is_knights_move(one, other):
    return one in chess.SquareSet(chess.BB_KNIGHT_ATTACKS[other])


def room(board, piece):
    """Counts the squares on the bare king's side of the rank and the file of a piece."""
    king = board.king(not board.color_at(piece))

    def side(part):
        if part(king) == part(piece):
            return 8
        return sum((it - part(piece)) * (part(king) - part(piece)) > 0 for it in range(8))

    return side(chess.square_file) * side(chess.square_rank)


class Facts:
    """What is true of a hinted move. `depth` counts lines from the one that the hint names."""

    def __init__(self, board, move, hint):
        self.board, self.move, self.later = board, move, after(board, move)
        self.origin, self.target = move.from_square, move.to_square
        self.piece = board.piece_type_at(self.origin)
        self.king, self.enemy = board.king(board.turn), board.king(not board.turn)
        heavy = board.occupied_co[board.turn] & ~board.kings
        self.others = [at for at in chess.SquareSet(heavy) if at != self.origin]
        self.replies = [reply.to_square for reply in self.later.legal_moves]
        self.line = hint.arguments.get("line")
        self.is_rank = bool(self.line) and self.line.key == "mating-rank"

    def depth(self, square):
        if self.is_rank:
            return chess.square_rank(square) + 1 - self.line.arguments["rank"]
        return chess.square_file(square) - chess.FILE_NAMES.index(self.line.arguments["file"])

    def aside(self, square):
        part = chess.square_file if self.is_rank else chess.square_rank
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
        """Returns whether a piece that stays where it is keeps him behind the line."""
        return any(self.depth(at) == 0 for at in self.others) and self.cannot_cross()

    def stays_on_edge(self):
        part = chess.square_rank if self.is_rank else chess.square_file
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
        rays = chess.BB_FILE_ATTACKS if self.is_rank else chess.BB_RANK_ATTACKS
        ahead = chess.SquareSet(rays[self.origin][0])
        return any(
            at in ahead and 0 < self.depth(at) / self.depth(self.enemy) < 1
            for at in [self.king, *self.others]
        )

    def queen_holds_edge(self):
        return self.is_quiet(chess.QUEEN) and self.guards() and self.stays_on_edge()

    def would_be_stalemate(self):
        return after(self.board, chess.Move.null()).is_stalemate()


# What each hint claims, by its key.
CLAIMS = {
    "mating-finish": lambda it: it.later.is_checkmate(),
    "mating-two-rooks-guard": Facts.guards,
    "mating-two-rooks-check": lambda it: it.is_held() and it.pushes_back(),
    "mating-two-rooks-save": lambda it: it.is_attacked() and it.slides_far(),
    "mating-two-rooks-aside": Facts.slides_far,
    "mating-rook-save": lambda it: it.is_attacked() and it.slides_far(),
    "mating-rook-aside": Facts.slides_far,
    "mating-two-rooks-blocked": lambda it: it.slides() and it.is_blocked(),
    "mating-two-rooks-protect": lambda it: it.others[0] in it.later.attacks(it.target),
    "mating-two-rooks-regroup": lambda it: it.distance(it.target) > it.distance(it.origin),
    "mating-rook-fence": lambda it: it.guards() and it.parts_the_kings(),
    "mating-rook-advance": lambda it: (
        it.guards() and it.parts_the_kings() and it.depth(it.origin) * it.depth(it.enemy) < 0
    ),
    "mating-rook-check": lambda it: (
        it.faces()
        and it.later.is_check()
        and it.depth(it.target) == it.depth(it.enemy) == 0
        and all(it.depth(at) * it.depth(it.king) < 0 for at in it.replies)
    ),
    "mating-rook-wait": lambda it: (
        is_knights_move(it.king, it.enemy) and it.slides() and it.cannot_cross()
    ),
    "mating-rook-follow": lambda it: (
        it.piece == chess.KING and it.is_knights_move() and it.is_held() and it.parts_the_kings()
    ),
    "mating-rook-approach": lambda it: (
        it.walks_closer() and it.is_held() and it.distance(it.target) != 4
    ),
    "mating-rook-regroup": lambda it: (
        it.piece == chess.ROOK and chess.square_distance(it.target, it.enemy) > 2
    ),
    "mating-queen-shrink": lambda it: (
        it.is_quiet(chess.QUEEN) and it.is_knights_move() and it.shrinks()
    ),
    "mating-queen-box": lambda it: it.is_quiet(chess.QUEEN) and it.shrinks(),
    "mating-queen-follow": lambda it: it.is_quiet(chess.QUEEN) and it.is_knights_move(),
    "mating-queen-hold": Facts.queen_holds_edge,
    "mating-queen-wait": lambda it: it.queen_holds_edge() and it.slides(),
    "mating-queen-room": lambda it: it.would_be_stalemate() and it.slides(),
    "mating-queen-approach": lambda it: it.walks_closer() and it.is_held() and it.stays_on_edge(),
    "mating-queen-round": lambda it: (
        it.piece == chess.KING and not it.parts_the_kings() and it.stays_on_edge()
    ),
    "mating-queen-regroup": lambda it: it.is_quiet(chess.QUEEN),
}


def check(board, move, hint):
    """Asserts that the hint is true of the move, and that the move spoils nothing."""
    facts, where = Facts(board, move, hint), (board.fen(), move.uci(), hint)
    assert CLAIMS[hint.key](facts), where
    assert hint.arguments["square"] == chess.square_name(facts.origin), where
    assert not facts.later.is_stalemate(), where
    assert not any(map(facts.later.is_capture, facts.later.legal_moves)), where
