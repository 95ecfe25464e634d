"""What a checker is given, and the small queries on python-chess's board that checkers share."""

from collections import Counter
from inspect import signature
from typing import NamedTuple

import chess

from kibitz.messages import Message, SquareName

VALUES = dict(zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 100), strict=True))
PIECE_TYPES = {f"piece-{chess.piece_name(piece)}": piece for piece in chess.PIECE_TYPES}
CHECKERS = {}


class Named(NamedTuple):
    """A piece as a sentence names it: with its square, or without if it is the only one."""

    piece: int
    square: int | None = None

    def on(self, board, side):
        """Returns the one square that the name can mean, and fails if there is not just one."""
        squares = [at for at in board.pieces(self.piece, side) if self.square in (None, at)]
        assert len(squares) == 1, f"{self} does not name one piece in {board.fen()}"
        return squares[0]


class Case:
    """A comment's line. `boards[i]` precedes move i, and `at` is the move that is described."""

    def __init__(self, board, played, best, line, topic, gain=None):
        self.start, self.topic, self.gain = board, str(topic), gain
        self.played, self.best = board.parse_uci(played), board.parse_uci(best)
        self.boards, self.moves = [board], []
        for uci in line:
            self.moves.append(self.boards[-1].parse_uci(uci))
            self.boards.append(played_on(self.boards[-1], self.moves[-1]))
        self.end, self.side = self.boards[-1], board.turn
        self.first = self.at = 1 if self.topic in ("allowed", "better") else 0
        self.actor = self.side != bool(self.first)

    move = property(lambda self: self.moves[self.at])
    before = property(lambda self: self.boards[self.at])
    after = property(lambda self: self.boards[self.at + 1])

    @property
    def landing(self):
        """Where the piece ends up. In castling that is the king's new square."""
        is_castling = self.before.is_castling(self.move)
        return self.after.king(self.actor) if is_castling else self.move.to_square

    def takes(self, piece, square):
        return capture_of(self.before, self.move) == (piece.piece, square)

    def falls(self, square):
        """Tells whether the piece on a square after the move is taken later, wherever it goes."""
        for board, move in list(zip(self.boards, self.moves, strict=False))[self.at + 1 :]:
            if (capture_of(board, move) or (0, None))[1] == square:
                return True
            square = move.to_square if move.from_square == square else square
        return False

    def taken_by(self, side):
        pairs = zip(self.boards, self.moves, strict=False)
        taken = [capture_of(board, move) for board, move in pairs if board.turn == side]
        return Counter(as_traded(piece) for piece, _ in filter(None, taken))


def checks(*keys):
    def register(check):
        for key in keys:
            assert CHECKERS.setdefault(key, check) is check, f"{key} has two checkers"
        return check

    return register


def checked_arguments(check):
    return list(signature(check).parameters)[1:]


def described_move(case, piece, origin, target, mover, action, timing):
    """Finds the move that a sentence describes in the line, and checks what it says of it."""
    own = range(case.first, len(case.moves), 2)
    allowed = {"now": own[:1], "next": own[1:2], "later": own[1:], None: own}[timing]
    for case.at in allowed:
        if (case.move.from_square, case.landing) == (origin, target):
            board, move = case.before, case.move
            does = {
                "capture": board.is_capture(move),
                "check": board.gives_check(move),
                "quiet": not board.is_capture(move),
            }
            is_named = piece.piece == mover.piece and mover.on(board, case.actor) == origin
            return is_named and does[action]
    return False


def decoded(value):
    """Converts an argument to python-chess's terms. Counts of pieces become a Counter."""
    match value:
        case SquareName():
            return chess.parse_square(value)
        case Message(key="comment-placed", arguments=named):
            return Named(decoded(named["piece"]).piece, decoded(named["square"]))
        case Message(key="comment-pair", arguments=named):
            return decoded(named["first"]), decoded(named["second"])
        case Message(key="comment-pair-alike", arguments=named):
            piece = decoded(named["piece"]).piece
            return Named(piece, decoded(named["first"])), Named(piece, decoded(named["second"]))
        case Message(key="comment-piece-count", arguments=named):
            return Counter({as_traded(decoded(named["piece"]).piece): named["count"]})
        case Message(key=key) if key in PIECE_TYPES:
            return Named(PIECE_TYPES[key])
        case tuple():
            return sum(map(decoded, value), Counter())
    return value


def as_traded(piece):
    """Counts a knight as a bishop, since one for the other is an even trade."""
    return chess.BISHOP if piece == chess.KNIGHT else piece


def played_on(board, move):
    after = board.copy(stack=False)
    after.push(move)
    return after


def with_turn(board, side):
    return board if board.turn == side else played_on(board, chess.Move.null())


def capture_of(board, move):
    if not board.is_capture(move):
        return None
    square = move.to_square ^ 8 if board.is_en_passant(move) else move.to_square
    return board.piece_type_at(square), square


def value_on(board, square):
    return VALUES[board.piece_type_at(square)]


def lead_of(board, side):
    pieces = board.piece_map().values()
    return sum(VALUES[piece.piece_type] * (1 if piece.color == side else -1) for piece in pieces)


def exchange_gain(board, square):
    """Returns the most that the side to move wins by captures on a square, in any order."""
    captures = board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])
    gains = [value_on(board, square) - exchange_gain(played_on(board, m), square) for m in captures]
    return max([0, *gains])


def rank_for(side, square):
    """Counts from 1, at the side's own end."""
    return chess.square_rank(square if side else chess.square_mirror(square)) + 1


def mates_on(board, square):
    moves = board.generate_legal_moves(to_mask=chess.BB_SQUARES[square])
    return any(played_on(board, move).is_checkmate() for move in moves)


def is_passed(board, pawn):
    side = board.color_at(pawn)
    return board.piece_type_at(pawn) == chess.PAWN and all(
        abs(chess.square_file(at) - chess.square_file(pawn)) > 1
        or rank_for(side, at) <= rank_for(side, pawn)
        for at in board.pieces(chess.PAWN, not side)
    )


def has_only_pawns(board):
    return board.occupied == board.kings | board.pawns


def kings_face(board):
    white, black = board.king(chess.WHITE), board.king(chess.BLACK)
    return chess.square_distance(white, black) == 2 and abs(white - black) in (2, 16)


def centre_distance(square):
    return min(
        chess.square_manhattan_distance(square, at) for at in chess.SquareSet(chess.BB_CENTER)
    )
