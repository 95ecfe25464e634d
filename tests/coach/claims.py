"""Checks the claim of a review's comment on the board, with python-chess and not the coach's code.

Each key of review-comments.ftl has one checker. Its parameters, after `proof`, are the arguments of
the message that it checks. A key without a checker fails.
"""

from collections import Counter
from inspect import signature

import chess

from kibitz.messages import Message, SquareName

VALUES = dict(zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 100), strict=True))
PIECE_TYPES = {f"piece-{chess.piece_name(piece)}": piece for piece in chess.PIECE_TYPES}
CHECKERS = {}


def false_claims(played, review):
    """Returns what is wrong with the comments of a review of the moves on a board."""
    board, faults = chess.Board(played.root().fen(), chess960=played.chess960), []
    for move in review.moves:
        if comment := move.comment:
            try:
                verify(board, move.move.uci(), comment.message(), list(map(str, comment.line)))
                # Rendering fails if an argument is missing.
                assert str(comment.message())
                assert str(comment.message(about=move.side))
            except AssertionError as error:
                faults.append(str(error))
        board.push_uci(move.move.uci())
    return faults


def verify(board, played, message, line):
    """Raises AssertionError if a message about the move `played` on the board is not true."""
    place = f"{board.fen()} {played} {message!r} {line}"
    assert message.key in CHECKERS, f"no checker: {place}"
    topic = message.key.partition("-")[0]
    assert (line[0] == played) == (topic in ("allowed", "praise")), f"the wrong line: {place}"
    proof = Proof(board, line, skips_first=topic == "allowed")
    arguments = {name: decoded(value) for name, value in message.arguments.items()}
    for check in [first_move] * ("piece" in arguments) + [CHECKERS[message.key]]:
        given = {name: arguments[name] for name in checked_arguments(check)}
        assert check(proof, **given), f"{check.__name__}: {place}"


def checked_arguments(check):
    return list(signature(check).parameters)[1:]


def decoded(value):
    """Converts an argument to python-chess's terms. Several pieces become a Counter."""
    match value:
        case SquareName():
            return chess.parse_square(value)
        case Message(key="comment-mover", arguments=named):
            return decoded(named["piece"]), decoded(named["origin"])
        case Message(key="comment-pair", arguments=named):
            return Counter([decoded(named["first"]), decoded(named["second"])])
        case Message(key="comment-pair-alike", arguments=named):
            return Counter({decoded(named["piece"]): 2})
        case Message(key="comment-piece-count", arguments=named):
            return Counter({as_traded(decoded(named["piece"])): named["count"]})
        case Message(key=key):
            return PIECE_TYPES[key]
        case tuple():
            return sum(map(decoded, value), Counter())
    return value


def checks(*keys):
    def register(check):
        for key in keys:
            assert CHECKERS.setdefault(key, check) is check, f"{key} has two checkers"
        return check

    return register


def all_topics(idea):
    return f"allowed-{idea}", f"missed-{idea}", f"praise-{idea}"


class Proof:
    """A comment's line. The side that gains begins `moves`, and `boards[i]` precedes move i."""

    def __init__(self, board, line, skips_first):
        boards, moves, board = [board.copy(stack=1)], [], board.copy(stack=1)
        for uci in line:
            moves.append(board.push_uci(uci))
            boards.append(board.copy())
        self.start, self.end = boards[0], board
        self.whole_line = list(zip(boards, moves, strict=False))
        self.boards, self.moves = boards[skips_first:], moves[skips_first:]
        self.side = self.boards[0].turn

    @property
    def mover(self):
        return self.boards[0].piece_type_at(self.moves[0].from_square)

    @property
    def landing(self):
        """Where the first piece to move ends up. In castling that is the king's new square."""
        if self.boards[0].is_castling(self.moves[0]):
            return self.boards[1].king(self.side)
        return self.moves[0].to_square

    def captures(self, index, piece, square):
        """Tells whether this move takes the piece, in a line that wins material."""
        taken = capture_of(self.boards[index], self.moves[index])
        return taken == (piece, square) and self.gain() > 0

    def later_capture(self, piece, square):
        """Returns the index of a later move of the side that takes the piece, or None."""
        indexes = range(2, len(self.moves), 2)
        return next((index for index in indexes if self.captures(index, piece, square)), None)

    def attacked_from(self, square):
        """Returns the enemy pieces that are attacked from a square after the first move."""
        board = self.boards[1]
        enemies = board.attacks(square) & board.occupied_co[not self.side]
        return {enemy: board.piece_type_at(enemy) for enemy in enemies}

    def gain(self):
        """Returns the material won, less what can be taken straight back at the line's end."""
        back = self.end.turn != self.side and exchange_gain(self.end, self.moves[-1].to_square)
        return balance(self.end, self.side) - balance(self.start, self.side) - back

    def taken_by(self, side):
        taken = [capture_of(board, move) for board, move in self.whole_line if board.turn == side]
        return Counter(as_traded(piece) for piece, _ in filter(None, taken))


def as_traded(piece):
    """Counts a knight as a bishop, since one for the other is an even trade."""
    return chess.BISHOP if piece == chess.KNIGHT else piece


def exchange_gain(board, square):
    """Returns what the side to move wins by taking on a square, cheapest piece first."""
    captures = [move for move in board.legal_moves if move.to_square == square]
    if not captures:
        return 0
    after = played_on(board, min(captures, key=lambda move: board.piece_type_at(move.from_square)))
    return max(0, VALUES[board.piece_type_at(square)] - exchange_gain(after, square))


def capture_of(board, move):
    if not board.is_capture(move):
        return None
    square = move.to_square ^ 8 if board.is_en_passant(move) else move.to_square
    return board.piece_type_at(square), square


def balance(board, side):
    pieces = board.piece_map().values()
    return sum(VALUES[piece.piece_type] * (1 if piece.color == side else -1) for piece in pieces)


def is_mated_within(board, moves):
    """Tells whether the side to move is mated within so many more moves, whatever it does."""
    if not moves or board.is_game_over():
        return board.is_checkmate()
    return all(
        any(is_mated_within(end, moves - 1) for end in successors(reply))
        for reply in successors(board)
    )


def successors(board):
    return (played_on(board, move) for move in list(board.legal_moves))


def played_on(board, move):
    after = board.copy(stack=False)
    after.push(move)
    return after


def first_move(proof, piece, origin, target, mover, action):
    """Checks the arguments that nearly every comment has, besides those of its own checker."""
    board, move = proof.boards[0], proof.moves[0]
    is_alone = len(board.pieces(piece, proof.side)) == 1
    does = {
        "capture": board.is_capture(move),
        "check": board.gives_check(move),
        "quiet": not board.is_capture(move),
    }
    named = (piece, origin, target) == (proof.mover, move.from_square, proof.landing)
    return named and mover == (piece if is_alone else (piece, origin)) and does[action]


@checks(*all_topics("mate-in-one"))
def mate_in_one(proof, checker, checker_square):
    return proof.boards[1].is_checkmate() and gives_mate(proof, checker, checker_square)


@checks(*all_topics("mate"))
def mate(proof, moves):
    # Beyond two moves, trying every defence would take too long.
    is_forced = moves > 2 or is_mated_within(proof.boards[1], moves - 1)
    return proof.end.is_checkmate() and len(proof.moves) == 2 * moves - 1 and is_forced


@checks(*all_topics("back-rank-mate"))
def back_rank_mate(proof, moves, checker, checker_square):
    end = proof.end
    king, rank = end.king(end.turn), 0 if end.turn else 7
    ahead = [square for square in end.attacks(king) if chess.square_rank(square) != rank]
    is_shut_in = len(ahead) <= 3 and all(end.color_at(square) == end.turn for square in ahead)
    is_along = any(chess.square_rank(square) == rank for square in end.checkers())
    is_mate = mate(proof, moves) and gives_mate(proof, checker, checker_square)
    return is_mate and is_shut_in and is_along


def gives_mate(proof, piece, square):
    is_there = proof.end.piece_at(square) == chess.Piece(piece, proof.side)
    return proof.end.is_checkmate() and is_there and square in proof.end.checkers()


@checks(*all_topics("hanging-piece"))
def hanging_piece(proof, captured, square):
    is_defended = proof.boards[0].is_attacked_by(not proof.side, square)
    return proof.captures(0, captured, square) and not is_defended


@checks(*all_topics("cheaper-attacker"))
def cheaper_attacker(proof, captured, square):
    return proof.captures(0, captured, square) and VALUES[captured] > VALUES[proof.mover]


@checks(*all_topics("outnumbered"))
def outnumbered(proof, captured, square):
    is_defended = proof.boards[1].is_attacked_by(not proof.side, square)
    return proof.captures(0, captured, square) and is_defended


@checks("allowed-en-passant", "missed-en-passant", "better-en-passant")
def en_passant(proof, square):
    board, move = proof.boards[0], proof.moves[0]
    return board.is_en_passant(move) and capture_of(board, move) == (chess.PAWN, square)


@checks("missed-recapture")
def recapture(proof, captured, square):
    board = proof.start.copy()
    last = board.pop()
    just_captured = board.is_capture(last) and last.to_square == square
    return just_captured and proof.captures(0, captured, square)


@checks(*all_topics("material"), *all_topics("trade"))
def material(proof, won, given):
    ours, theirs = proof.taken_by(proof.side), proof.taken_by(not proof.side)
    return (won, given) == (ours - theirs, theirs - ours) and proof.gain() > 0


@checks("allowed-exchange")
def exchange(proof, square, won, given):
    is_there = all(move.to_square == square for _, move in proof.whole_line[:2])
    return is_there and material(proof, won, given)


@checks(*all_topics("fork"))
def fork(proof, pair, captured, square):
    attacked, index = proof.attacked_from(proof.landing), proof.later_capture(captured, square)
    is_forked = pair <= Counter(attacked.values()) and square in attacked
    return is_forked and index and proof.moves[index].from_square == proof.landing


@checks(*all_topics("double-attack"))
def double_attack(proof, pair, captured, square):
    board = proof.boards[1]
    pieces = chess.SquareSet(board.occupied_co[board.turn])
    attacked = [board.piece_type_at(at) for at in pieces if board.is_attacked_by(proof.side, at)]
    return pair <= Counter(attacked) and proof.later_capture(captured, square)


@checks(*all_topics("skewer"))
def skewer(proof, front, captured, square):
    between = chess.SquareSet(chess.between(proof.landing, square))
    in_front = [piece for at, piece in proof.attacked_from(proof.landing).items() if at in between]
    takes = proof.moves[2].from_square == proof.landing and proof.captures(2, captured, square)
    return in_front == [front] and takes


@checks(*all_topics("pin"))
def pin(proof, captured, square, behind):
    board, without = proof.boards[1], proof.boards[1].copy()
    without.remove_piece_at(square)
    shields = any(
        without.attackers(proof.side, shielded) - board.attackers(proof.side, shielded)
        for shielded in board.pieces(behind, board.turn)
    )
    is_attacked = proof.attacked_from(proof.landing).get(square) == captured
    return is_attacked and shields and proof.later_capture(captured, square)


@checks(*all_topics("discovered-attack"))
def discovered_attack(proof, uncovered, uncovered_square, captured, square):
    before = proof.boards[0]
    newly = set(proof.attacked_from(uncovered_square)) - set(before.attacks(uncovered_square))
    is_there = before.piece_at(uncovered_square) == chess.Piece(uncovered, proof.side)
    return is_there and newly and proof.later_capture(captured, square)


@checks(*all_topics("double-check"))
def double_check(proof, uncovered, uncovered_square, captured, square):
    is_double = len(proof.boards[1].checkers()) == 2
    return is_double and discovered_attack(proof, uncovered, uncovered_square, captured, square)


@checks(*all_topics("trapped-piece"))
def trapped_piece(proof, trapped, trapped_square):
    board = proof.boards[1]
    escapes = [move for move in board.legal_moves if move.from_square == trapped_square]
    has_no_safe_square = all(
        any(reply.to_square == move.to_square for reply in played_on(board, move).legal_moves)
        for move in escapes
    )
    is_there = board.piece_at(trapped_square) == chess.Piece(trapped, not proof.side)
    is_taken = capture_of(proof.boards[2], proof.moves[2])[0] == trapped
    return is_there and has_no_safe_square and is_taken


@checks(*all_topics("promotion"), "better-promotion")
def promotion(proof, promoted, square):
    return (square, promoted) in [(move.to_square, move.promotion) for move in proof.moves[::2]]


@checks("allowed-stalemate")
def stalemate(proof):
    return proof.end.is_stalemate()


@checks("better-move")
def better_move(proof):
    """`first_move` has checked the piece and its squares, and a promotion would need more."""
    return not proof.moves[0].promotion


@checks("better-capture")
def better_capture(proof, captured, square):
    return capture_of(proof.boards[0], proof.moves[0]) == (captured, square)


@checks("better-castling")
def better_castling(proof, wing):
    notation = {"kingside": "O-O", "queenside": "O-O-O"}[wing]
    return proof.start.san(proof.moves[0]).rstrip("+#") == notation


@checks("praise-only-move")
def only_move(proof):
    """This is an engine's opinion. The board can only confirm that there was a choice."""
    return proof.start.legal_moves.count() > 1


@checks("praise-sound")
def sound(proof):
    """This is an engine's opinion, which the board cannot confirm."""
    return len(proof.moves) == 1
