"""Checks a review's sentence against its line, with python-chess and none of the coach's code.

It reads the English. A sentence that it does not know fails.
"""

import re
from collections import Counter

import chess

WORTH = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 100}
NUMBERS = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
BLANKS = {"P": "(pawn|knight|bishop|rook|queen|king)", "S": "([a-h][1-8])", "O": "(?:[Yy]our|the)"}
CHECKS = []


def claim(pattern):
    def register(check):
        CHECKS.append((re.compile(pattern.format(**BLANKS)), check))
        return check

    return register


def verify(fen, played, text, line):
    """Raises AssertionError if the sentence says anything that is not so. Moves are in UCI."""
    facts = Facts(fen, played, text, line)
    matches = [(check, found) for pattern, check in CHECKS if (found := pattern.search(text))]
    assert matches, f"an unknown sentence: {text}"
    for check, found in matches:
        assert check(facts, *found.groups()), f"{check.__name__}: {fen} {played} {text} {line}"


class Facts:
    """`boards[i]` precedes `moves[i]`. Both begin at the first move of the side that gains."""

    def __init__(self, fen, played, text, line):
        board = chess.Board(fen)
        self.boards, self.moves = [board.copy()], []
        for uci in line:
            self.moves.append(board.push_uci(uci))
            self.boards.append(board.copy())
        self.start, self.end = self.boards[0], board
        instead = re.search("missed|could|better", text)
        assert (line[0] != played) == bool(instead), f"the wrong line for: {text}"
        against = re.match("This (allows|leaves|lets|costs|loses|exchange)|After|Your.*it.$", text)
        self.all = list(zip(self.boards, self.moves, strict=False))
        if against and not instead:
            self.boards, self.moves = self.boards[1:], self.moves[1:]
        self.side = self.boards[0].turn

    def is_on(self, ply, square, name, own):
        piece = self.boards[ply].piece_at(chess.parse_square(square))
        return piece == chess.Piece(chess.PIECE_NAMES.index(name), self.side == own)

    def mover(self, ply=0):
        return name_at(self.boards[ply], self.moves[ply].from_square)

    def takes(self, ply, name, square):
        return victim(self.boards[ply], self.moves[ply]) == (name, square) and self.gain() > 0

    def attacked_from(self, square):
        board = self.boards[1]
        enemies = board.attacks(square) & board.occupied_co[not self.side]
        return {at: name_at(board, at) for at in enemies}

    def gain(self):
        return worth(self.end, self.side) - worth(self.start, self.side)

    def taken_by(self, side):
        found = [victim(board, move) for board, move in self.all if board.turn == side]
        return Counter(name for name, _ in filter(None, found))


def name_at(board, square):
    return chess.piece_name(board.piece_type_at(square))


def victim(board, move):
    if not board.is_capture(move):
        return None
    square = move.to_square ^ 8 if board.is_en_passant(move) else move.to_square
    return name_at(board, square), chess.square_name(square)


def worth(board, side):
    pieces = board.piece_map().values()
    return sum(WORTH[chess.piece_name(p.piece_type)] * (-1, 1)[p.color == side] for p in pieces)


def is_lost_in(board, moves):
    """Whether the side to move is mated within so many more moves, whatever it does."""
    if not moves or board.is_game_over():
        return board.is_checkmate()
    return all(
        any(is_lost_in(end, moves - 1) for end in successors(reply)) for reply in successors(board)
    )


def successors(board):
    for move in list(board.legal_moves):
        after = board.copy(stack=False)
        after.push(move)
        yield after


@claim("{P} (going to|checking on|taking on|goes to|could go to|could have gone to) {S}")
def first_move(facts, piece, verb, square):
    board, move = facts.boards[0], facts.moves[0]
    does = {"checking on": board.gives_check(move), "taking on": board.is_capture(move)}
    arrives = chess.square_name(move.to_square) == square
    return facts.mover() == piece and arrives and does.get(verb, True)


@claim("heckmate(?! in| on the back)")
def mate_at_once(facts):
    return facts.boards[1].is_checkmate()


@claim("(?:heckmate,? by|rank, by|pieces\\.|checkmate:) (?:[Tt]he|[Yy]our) {P}.* on {S}")
def mating_piece(facts, piece, square):
    checks = chess.parse_square(square) in facts.end.checkers()
    return facts.end.is_checkmate() and checks and facts.is_on(-1, square, piece, own=True)


@claim("checkmate in (\\w+) moves")
def longer_mate(facts, number):
    moves = NUMBERS[number]
    forced = moves > 2 or is_lost_in(facts.boards[1], moves - 1)
    return facts.end.is_checkmate() and len(facts.moves) == 2 * moves - 1 and forced


@claim("on the back rank")
def back_rank(facts):
    end = facts.end
    king, rank = end.king(end.turn), 0 if end.turn else 7
    ahead = [at for at in end.attacks(king) if chess.square_rank(at) != rank]
    along = any(chess.square_rank(at) == rank for at in end.checkers())
    return len(ahead) <= 3 and along and all(end.color_at(at) == end.turn for at in ahead)


@claim("{P} on {S} (?:was )?undefended")
@claim("undefended {P}: .* on {S}")
def undefended(facts, piece, square):
    defended = facts.boards[0].is_attacked_by(not facts.side, chess.parse_square(square))
    return facts.takes(0, piece, square) and not defended


@claim("{P} on {S}(?:, which)? is worth more")
def worth_more(facts, piece, square):
    return facts.takes(0, piece, square) and WORTH[piece] > WORTH[facts.mover()]


@claim("{P} on {S} (?:is|was) not defended well enough")
def outnumbered(facts, piece, square):
    return facts.takes(0, piece, square)


@claim(
    "(?:and the|lets the|: your|^Your|more than your) {P}(?: takes? | could (?:have )?take|\\.$)"
)
def taker(facts, piece):
    return facts.mover() == piece


@claim("(?:costs you|won|wins) (.+?)(?: for only (.+?))?(?:, starting|\\.$)")
def material(facts, won, given):
    ours, theirs = facts.taken_by(facts.side), facts.taken_by(not facts.side)
    said = [
        Counter({name: NUMBERS[n] for n, name in re.findall(r"(\w+) " + BLANKS["P"], text or "")})
        for text in (won, given)
    ]
    return said == [ours - theirs, theirs - ours] and facts.gain() > 0


@claim("exchange on {S}")
def exchange(facts, square):
    return all(chess.square_name(move.to_square) == square for _, move in facts.all[:2])


@claim("fork: .* attacks? {O} {P} and {P}, and then takes? the {P} on {S}")
def fork(facts, first, second, piece, square):
    attacked = facts.attacked_from(facts.moves[0].to_square)
    both = not Counter([first, second]) - Counter(attacked.values())
    same_piece = facts.moves[2].from_square == facts.moves[0].to_square
    return both and same_piece and facts.takes(2, piece, square)


@claim("{P} on {S} (?:would )?attacks? {O} {P}, and then takes? the {P} behind it on {S}")
def skewer(facts, actor, post, front, piece, square):
    origin, behind = chess.parse_square(post), chess.parse_square(square)
    way = chess.SquareSet(chess.between(origin, behind))
    in_front = [name for at, name in facts.attacked_from(origin).items() if at in way]
    takes = facts.moves[2].from_square == origin and facts.takes(2, piece, square)
    return facts.is_on(1, post, actor, own=True) and in_front == [front] and takes


@claim("{P} on {S} (?:would )?pins? {O} {P} on {S} to {O} {P}")
def pin(facts, actor, post, piece, square, behind):
    board, origin = facts.boards[1].copy(), chess.parse_square(post)
    board.remove_piece_at(chess.parse_square(square))
    bared = (board.attacks(origin) - facts.boards[1].attacks(origin)) & board.occupied_co[
        board.turn
    ]
    shields = [name_at(board, at) for at in bared] == [behind]
    return facts.is_on(1, post, actor, own=True) and shields and facts.takes(2, piece, square)


@claim("uncovers? the {P} on {S}")
def uncovers(facts, actor, post):
    origin = chess.parse_square(post)
    newly = set(facts.attacked_from(origin)) - set(facts.boards[0].attacks(origin))
    return facts.is_on(0, post, actor, own=True) and bool(newly)


@claim("double check by the {P} on {S} and the {P} on {S}")
def double_check(facts, one, first, other, second):
    board = facts.boards[1]
    checkers = {(name_at(board, at), chess.square_name(at)) for at in board.checkers()}
    return len(checkers) == 2 and checkers == {(one, first), (other, second)}


@claim("Then {O} {P} on {S} is taken")
def then_taken(facts, piece, square):
    return facts.takes(2, piece, square)


@claim("{P} on {S} is trapped")
def trapped(facts, piece, square):
    board, origin = facts.boards[1], chess.parse_square(square)
    for move in (move for move in board.legal_moves if move.from_square == origin):
        after = board.copy()
        after.push(move)
        if not any(reply.to_square == move.to_square for reply in after.legal_moves):
            return False
    taken = victim(facts.boards[2], facts.moves[2])
    return facts.is_on(1, square, piece, own=False) and taken[0] == piece


@claim("pawn (?:through )?to {S}, where it becomes a {P}")
def promotion(facts, square, piece):
    promoted = (chess.parse_square(square), chess.PIECE_NAMES.index(piece))
    return promoted in [(move.to_square, move.promotion) for move in facts.moves[::2]]


@claim("This is stalemate")
def stalemate(facts):
    return facts.end.is_stalemate()


@claim("better to move your {P} from {S} to {S}")
def better_move(facts, piece, origin, target):
    return facts.mover() == piece and facts.moves[0].uci() == origin + target


@claim("better to take the {P} on {S} with your {P}")
def better_capture(facts, piece, square, mover):
    return facts.mover() == mover and victim(*facts.all[0]) == (piece, square)


@claim("better to castle (king|queen)side")
def better_castling(facts, wing):
    return facts.start.san(facts.moves[0]).rstrip("+#") == {"king": "O-O", "queen": "O-O-O"}[wing]


@claim("better to make a {P} on {S}")
def better_promotion(facts, piece, square):
    return promotion(facts, square, piece)


@claim("any other move was clearly worse")
def only_move(facts):
    """An engine's opinion, of which a replay can only confirm that there was a choice."""
    return facts.start.legal_moves.count() > 1
