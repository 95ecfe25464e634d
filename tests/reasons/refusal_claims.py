"""Checks with python-chess what each message about a refused Move claims.

A checker takes python-chess's board and move, and the message's arguments. It returns the squares
that the refusal must blame, or None if there are none.
"""

import chess

from tests.reasons.arguments import Checkers, said_by, squares_of

CHECKERS = Checkers("refusal-")
checks = CHECKERS.of


def verify(board, move, refusal):
    said = said_by(refusal)
    origin, target = move.from_square, move.to_square
    facts = {"origin": origin, "target": target}
    facts |= {"piece": board.piece_type_at(origin), "victim": board.piece_type_at(target)}
    if hasattr(said, "at"):
        facts["culprit"] = board.piece_type_at(said.at)
    for name in facts.keys() & vars(said).keys():
        assert getattr(said, name) == facts[name], name
    blamed = CHECKERS[refusal.message.key](board, move, said)
    if blamed is None:
        assert not refusal.squares
    else:
        assert set(refusal.squares) == set(blamed) != set()
        assert not hasattr(said, "at") or said.at in blamed


def _steps(board, move):
    """Returns how many files the move crosses, and how many ranks it goes forward."""
    files = abs(chess.square_file(move.to_square) - chess.square_file(move.from_square))
    ranks = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    return files, ranks if board.turn else -ranks


def _moves(board, move, piece_type):
    return board.piece_at(move.from_square) == chess.Piece(piece_type, board.turn)


def _reaches_on_an_empty_board(board, move):
    alone = chess.Board(None)
    alone.set_piece_at(move.from_square, board.piece_at(move.from_square))
    alone.turn = board.turn
    pushes = {other.to_square for other in alone.pseudo_legal_moves}
    return move.to_square in alone.attacks(move.from_square) or move.to_square in pushes


def _first_in_the_way(board, move):
    """Returns the first piece on the way, which may be on the target itself."""
    assert _reaches_on_an_empty_board(board, move)
    path = [*chess.SquareSet.between(move.from_square, move.to_square), move.to_square]
    pieces = filter(board.piece_at, path)
    return min(pieces, key=lambda square: chess.square_distance(square, move.from_square))


def _beside(board, move):
    """Returns the square that a pawn's diagonal step passes, if the pawn is on its fifth rank."""
    assert _moves(board, move, chess.PAWN)
    assert (_steps(board, move), board.piece_at(move.to_square)) == ((1, 1), None)
    beside = chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return beside if chess.square_rank(beside) == (4 if board.turn else 3) else None


def _history(board):
    """Yields each move played, the latest first, with the position before it."""
    before = board.copy()
    while before.move_stack:
        move = before.pop()
        yield before, move


def _attackers_afterwards(board, move):
    own_moves = board.generate_pseudo_legal_moves(chess.BB_SQUARES[move.from_square])
    assert any(move.to_square == other.to_square for other in own_moves)
    later = board.copy(stack=False)
    later.push(chess.Move(move.from_square, move.to_square))
    return set(later.attackers(later.turn, later.king(board.turn)))


@checks("pass")
def null_move(board, move, said):
    assert not move


@checks("empty-square")
def empty_square(board, move, said):
    assert not board.piece_at(said.origin)


@checks("opponent-piece")
def opponent_piece(board, move, said):
    assert said.owner == board.color_at(said.origin) != said.mover == board.turn


@checks("same-square")
def same_square(board, move, said):
    assert (move.to_square, board.color_at(said.origin)) == (said.origin, board.turn)


def _wrong_shape(piece_type):
    def check(board, move, said):
        assert _moves(board, move, piece_type)
        assert not _reaches_on_an_empty_board(board, move)

    return check


for _piece_type in chess.PIECE_TYPES[1:]:
    checks(f"{chess.piece_name(_piece_type)}-shape")(_wrong_shape(_piece_type))


def _wrong_pawn_shape(fits):
    def check(board, move, said):
        _wrong_shape(chess.PAWN)(board, move, said)
        assert fits(*_steps(board, move))

    return check


checks("pawn-backward")(_wrong_pawn_shape(lambda files, ranks: ranks < 0))
checks("pawn-sideways")(_wrong_pawn_shape(lambda files, ranks: files and ranks == 0))
checks("pawn-shape")(_wrong_pawn_shape(lambda files, ranks: files and ranks > 0))
checks("pawn-too-far")(_wrong_pawn_shape(lambda files, ranks: not files and ranks > 2))
checks("pawn-double-step")(_wrong_pawn_shape(lambda files, ranks: not files and ranks == 2))


def _obstructed(*, by_pawn, own, on_target):
    """Makes a checker for a piece in the way. None leaves a condition open."""

    def check(board, move, said):
        first = _first_in_the_way(board, move)
        pushes_pawn = _moves(board, move, chess.PAWN) and not _steps(board, move)[0]
        assert (pushes_pawn, board.color_at(first) == board.turn) == (by_pawn, own)
        assert on_target in (None, first == move.to_square)
        return [first]

    return check


checks("blocked-by-own")(_obstructed(by_pawn=False, own=True, on_target=False))
checks("blocked-by-enemy")(_obstructed(by_pawn=False, own=False, on_target=False))
checks("own-piece")(_obstructed(by_pawn=False, own=True, on_target=True))
checks("pawn-blocked-by-own")(_obstructed(by_pawn=True, own=True, on_target=None))
checks("pawn-jump")(_obstructed(by_pawn=True, own=False, on_target=False))
checks("pawn-takes-straight")(_obstructed(by_pawn=True, own=False, on_target=True))


@checks("rook-onto-king")
def rook_onto_king(board, move, said):
    assert move.from_square in chess.SquareSet(board.clean_castling_rights())
    assert _first_in_the_way(board, move) == move.to_square == board.king(board.turn)
    return [move.to_square]


@checks("pawn-nothing-to-take")
def nothing_to_take(board, move, said):
    beside = _beside(board, move)
    assert beside is None or board.color_at(beside) != (not board.turn)


@checks("en-passant-not-a-pawn")
def not_a_pawn(board, move, said):
    assert (said.at, board.color_at(said.at)) == (_beside(board, move), not board.turn)
    assert said.culprit != chess.PAWN


def _no_en_passant(holds):
    def check(board, move, said):
        assert board.piece_at(_beside(board, move)) == chess.Piece(chess.PAWN, not board.turn)
        assert board.ep_square != move.to_square
        for before, arrival in _history(board):
            if arrival.to_square == said.at:
                assert said.number == before.fullmove_number
                was_beside = before.piece_at(move.from_square) == board.piece_at(move.from_square)
                assert holds(_steps(before, arrival), was_beside)
                break
        else:
            assert holds(None, bool(board.move_stack))
        return [_beside(board, move)]

    return check


checks("en-passant-too-late")(_no_en_passant(lambda steps, beside: steps == (0, 2) and beside))
checks("en-passant-came-later")(_no_en_passant(lambda steps, _: steps == (0, 2)))
checks("en-passant-single-step")(_no_en_passant(lambda steps, _: steps == (0, 1)))
checks("en-passant-after-capture")(_no_en_passant(lambda steps, _: steps == (1, 1)))
checks("en-passant-not-last-move")(_no_en_passant(lambda steps, played: not steps and played))
checks("en-passant-unknown")(_no_en_passant(lambda steps, played: not steps and not played))


def _has_right(board, color, move):
    if move.to_square > move.from_square:
        return board.has_kingside_castling_rights(color)
    return board.has_queenside_castling_rights(color)


def _right_lost_by(holds):
    def check(board, move, said):
        assert not _has_right(board, board.turn, move)
        before, spoiler = next(it for it in _history(board) if _has_right(it[0], board.turn, move))
        assert said.number == before.fullmove_number
        assert before.piece_at(said.rook) == chess.Piece(chess.ROOK, board.turn)
        assert (said.rook > before.king(board.turn)) == (move.to_square > move.from_square)
        assert holds(before, spoiler, said.rook)

    return check


def _king_steps(before, spoiler, rook):
    is_ours = before.turn == before.color_at(rook)
    return is_ours and _moves(before, spoiler, chess.KING) and not before.is_castling(spoiler)


checks("castling-again")(_right_lost_by(lambda before, spoiler, _: before.is_castling(spoiler)))
checks("castling-king-moved")(_right_lost_by(_king_steps))
checks("castling-rook-moved")(_right_lost_by(lambda _, spoiler, rook: spoiler.from_square == rook))
checks("castling-rook-taken")(_right_lost_by(lambda _, spoiler, rook: spoiler.to_square == rook))


@checks("castling-no-right")
def never_had_the_right(board, move, said):
    assert not _has_right(board.root(), board.turn, move)


@checks("castling-king-away")
def king_away(board, move, said):
    never_had_the_right(board, move, said)
    assert board.king(board.turn) != (chess.E1 if board.turn else chess.E8)


@checks("castling-no-rook")
def no_rook(board, move, said):
    never_had_the_right(board, move, said)
    assert said.rook == move.from_square + (3 if move.to_square > move.from_square else -4)
    assert board.piece_at(said.rook) != chess.Piece(chess.ROOK, board.turn)


def _castling_squares(board, move):
    """Returns the squares of the king and the rook, and where each would land."""
    king, kingside = move.from_square, move.to_square > move.from_square
    rooks = chess.SquareSet(board.clean_castling_rights() & board.occupied_co[board.turn])
    (rook,) = [rook for rook in rooks if (rook > king) == kingside]
    first = king // 8 * 8
    return king, rook, first + (6 if kingside else 2), first + (5 if kingside else 3)


def _attackers_of_path(board, move):
    king, _, target, _ = _castling_squares(board, move)
    assert not board.is_check()
    path = chess.SquareSet.between(king, target)
    return {attacker for square in path for attacker in board.attackers(not board.turn, square)}


@checks("castling-chess960")
def castle_onto_the_rook(board, move, said):
    assert board.chess960
    assert said.rook == _castling_squares(board, move)[1] != move.to_square


@checks("castling-blocked")
def castling_blocked(board, move, said):
    squares = _castling_squares(board, move)
    stretch = range(min(squares), max(squares) + 1)
    blockers = [at for at in stretch if board.piece_at(at) and at not in squares[:2]]
    assert said.culprits == [(board.piece_type_at(at), at) for at in blockers]
    return blockers


@checks("castling-in-check")
def castling_in_check(board, move, said):
    assert _has_right(board, board.turn, move)
    return board.checkers()


@checks("castling-through-check")
def castling_through_check(board, move, said):
    king, _, target, _ = _castling_squares(board, move)
    assert said.square in chess.SquareSet.between(king, target) & board.attacks(said.at)
    return _attackers_of_path(board, move)


@checks("castling-into-check")
def castling_into_check(board, move, said):
    assert not _attackers_of_path(board, move)
    king, rook, _, _ = _castling_squares(board, move)
    later = board.copy(stack=False)
    later.push(chess.Move(king, rook))
    assert later.king(board.turn) == said.square
    return later.attackers(later.turn, said.square)


def _king_step(*, takes, pinned):
    def check(board, move, said):
        assert _moves(board, move, chess.KING)
        assert move.to_square in board.attacks(said.at)
        assert (board.is_capture(move), board.is_pinned(not board.turn, said.at)) == (takes, pinned)
        return _attackers_afterwards(board, move)

    return check


checks("king-attacked")(_king_step(takes=False, pinned=False))
checks("king-attacked-by-pinned")(_king_step(takes=False, pinned=True))
checks("king-takes-protected")(_king_step(takes=True, pinned=False))
checks("king-takes-protected-by-pinned")(_king_step(takes=True, pinned=True))


@checks("kings-adjacent")
def kings_adjacent(board, move, said):
    assert said.at == board.king(not board.turn)
    return _king_step(takes=False, pinned=False)(board, move, said)


@checks("king-along-check")
def along_check(board, move, said):
    assert board.king(board.turn) == move.from_square
    assert move.from_square in chess.SquareSet.between(said.at, move.to_square)
    return _attackers_afterwards(board, move)


def _remaining_checkers(board, move):
    assert not _moves(board, move, chess.KING)
    return _attackers_afterwards(board, move) & set(board.checkers())


@checks("check-ignored")
def check_ignored(board, move, said):
    assert list(board.checkers()) == [said.at]
    return _remaining_checkers(board, move)


@checks("check-unblockable")
def check_unblockable(board, move, said):
    assert not chess.between(said.at, board.king(board.turn))
    return check_ignored(board, move, said)


@checks("double-check")
def double_check(board, move, said):
    checkers = squares_of(board, said.culprits, not board.turn)
    assert checkers == list(board.checkers())
    assert len(_remaining_checkers(board, move)) == len(checkers) > 1
    return checkers


def _stops_one(*, takes):
    def check(board, move, said):
        (stopped,) = set(board.checkers()) - _remaining_checkers(board, move)
        assert said.stopped == board.piece_type_at(stopped)
        blocks = move.to_square in chess.SquareSet.between(stopped, board.king(board.turn))
        assert board.is_capture(move) if takes else blocks
        return _remaining_checkers(board, move)

    return check


checks("double-check-takes-one")(_stops_one(takes=True))
checks("double-check-blocks-one")(_stops_one(takes=False))


@checks("pinned", "pinned-to-line")
def pinned(board, move, said):
    assert board.is_pinned(board.turn, said.origin)
    assert not _remaining_checkers(board, move)
    return _attackers_afterwards(board, move)


@checks("pinned-in-check")
def pinned_in_check(board, move, said):
    assert board.is_check()
    assert said.origin in chess.SquareSet.between(said.at, board.king(board.turn))
    assert not _remaining_checkers(board, move)
    return _attackers_afterwards(board, move)


@checks("pinned-en-passant")
def pinned_en_passant(board, move, said):
    assert (move.to_square, said.taken) == (board.ep_square, _beside(board, move))
    assert not _remaining_checkers(board, move)
    return _attackers_afterwards(board, move)


def _with_promotion(move, promotion):
    return chess.Move(move.from_square, move.to_square, promotion)


@checks("promotion-missing")
def promotion_missing(board, move, said):
    assert move.promotion is None
    assert board.parse_san(said.example) == _with_promotion(move, chess.QUEEN)


def _bad_promotion(holds, legal_with):
    def check(board, move, said):
        assert move.promotion
        assert holds(move.promotion, said.piece)
        assert board.is_legal(_with_promotion(move, legal_with))

    return check


checks("promotion-to-king")(_bad_promotion(lambda new, old: new == chess.KING, chess.QUEEN))
checks("promotion-to-pawn")(_bad_promotion(lambda new, old: new == chess.PAWN, chess.QUEEN))
checks("promotion-too-early")(_bad_promotion(lambda new, old: old == chess.PAWN, None))
checks("promotion-not-a-pawn")(_bad_promotion(lambda new, old: old != chess.PAWN, None))
