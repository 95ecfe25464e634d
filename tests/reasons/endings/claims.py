"""Checks with python-chess what each detail of a checkmate or a stalemate claims.

A checker takes python-chess's board and the message's arguments. It returns the squares that the
detail accounts for: those around the king, or those of the pieces that cannot move.
"""

import chess

from tests.reasons.arguments import Checkers, said_by, squares_of

CHECKERS = Checkers("")
checks = CHECKERS.of


def verify(board, detail):
    said = said_by(detail)
    if hasattr(said, "culprit"):
        is_own = detail.message.key == "detail-flight-own-piece"
        squares_of(board, [(said.culprit, said.at)], board.turn if is_own else not board.turn)
    if hasattr(said, "piece"):
        squares_of(board, [(said.piece, said.origin)], board.turn)
    if hasattr(said, "checker"):
        squares_of(board, [(said.checker, said.checker_at)], not board.turn)
        assert said.checker_at in board.checkers()
    if hasattr(said, "victim"):
        squares_of(board, [(said.victim, said.target)], not board.turn)
    if hasattr(said, "target"):
        assert said.targets == [said.target]
    return CHECKERS[detail.message.key](board, said) or []


def takes_or_blocks(board):
    """Returns the moves that beginners try against a check."""
    king = board.king(board.turn)
    ways = chess.SquareSet(board.checkers())
    for checker in board.checkers():
        ways |= chess.between(checker, king)
    return [
        move
        for move in board.pseudo_legal_moves
        if move.from_square != king and (move.to_square in ways or board.is_en_passant(move))
    ]


def _targets(board, origin):
    return [move.to_square for move in board.pseudo_legal_moves if move.from_square == origin]


def _exposes(board, origin, targets, attacker):
    """Checks that each move is legal but for leaving the king to that attacker."""
    assert targets
    for target in targets:
        move = next(
            board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin], chess.BB_SQUARES[target])
        )
        after = board.copy()
        after.push(move)
        assert attacker in after.attackers(after.turn, after.king(board.turn))


def _room_to_block(board, said):
    assert list(board.checkers()) == [said.at]
    return chess.between(said.at, board.king(board.turn))


def _guarded(board, said):
    _exposes(board, board.king(board.turn), said.targets, said.at)
    return said.targets


@checks("detail-check-from-afar")
def distant_check(board, said):
    assert _room_to_block(board, said)


@checks("detail-check-by-knight")
def knight_check(board, said):
    assert said.culprit == chess.KNIGHT
    assert not _room_to_block(board, said)


@checks("detail-check-adjacent")
def adjacent_check(board, said):
    assert not _room_to_block(board, said)
    assert chess.square_distance(said.at, board.king(board.turn)) == 1


@checks("detail-check-double")
def double_check(board, said):
    assert squares_of(board, said.checkers, not board.turn) == list(board.checkers())
    assert len(said.checkers) > 1


@checks("detail-flight-attacked")
def attacked(board, said):
    assert not any(map(board.piece_at, said.targets))
    return _guarded(board, said)


@checks("detail-flight-attacked-by-pinned")
def attacked_by_pinned(board, said):
    assert board.is_pinned(not board.turn, said.at)
    return attacked(board, said)


@checks("detail-flight-kings-adjacent")
def kings_adjacent(board, said):
    assert said.culprit == chess.KING
    return attacked(board, said)


@checks("detail-flight-protected")
def protected(board, said):
    assert board.piece_type_at(said.target) == said.victim
    return _guarded(board, said)


@checks("detail-flight-protected-by-pinned")
def protected_by_pinned(board, said):
    assert board.is_pinned(not board.turn, said.at)
    return protected(board, said)


@checks("detail-flight-along-check")
def along_check(board, said):
    assert board.king(board.turn) in chess.SquareSet.between(said.at, said.target)
    return _guarded(board, said)


@checks("detail-flight-own-piece")
def own_piece(board, said):
    return [said.at]


@checks("detail-flight-own-pieces")
def own_pieces(board, said):
    assert len(said.targets) > 1
    assert all(board.color_at(square) == board.turn for square in said.targets)
    return said.targets


@checks("detail-flight-castling")
def no_castling(board, said):
    peaceful = board.copy()
    for square in chess.SquareSet(board.occupied_co[not board.turn] & ~board.kings):
        peaceful.remove_piece_at(square)
    peaceful.castling_rights = board.castling_rights
    assert any(peaceful.is_castling(move) for move in peaceful.legal_moves)


@checks("detail-defence-pinned-capture")
def pinned_capture(board, said):
    assert said.at not in board.checkers()
    _exposes(board, said.origin, [said.checker_at], said.at)


@checks("detail-defence-pinned-block")
def pinned_block(board, said):
    line = chess.SquareSet.between(*board.checkers(), board.king(board.turn))
    assert line.issuperset(said.targets)
    assert said.at not in board.checkers()
    _exposes(board, said.origin, said.targets, said.at)


@checks("detail-defence-takes-one")
def takes_one(board, said):
    assert said.checker_at != said.at
    assert said.at in board.checkers()
    assert said.checker_at in [move.to_square for move in takes_or_blocks(board)]


@checks("detail-defence-blocks-one")
def blocks_one(board, said):
    assert said.at in board.checkers()
    for target in said.targets:
        move = next(move for move in takes_or_blocks(board) if move.to_square == target)
        assert not board.piece_at(target)
        _exposes(board, move.from_square, [target], said.at)


@checks("detail-defence-pawn-straight")
def pawn_straight(board, said):
    assert (said.piece, said.checker_at) == (chess.PAWN, said.origin + (8 if board.turn else -8))


@checks("detail-defence-en-passant")
def useless_en_passant(board, said):
    move = next(board.generate_pseudo_legal_ep())
    assert said.targets == [move.to_square]
    _exposes(board, move.from_square, said.targets, said.at)


@checks(
    "refusal-en-passant-unknown",
    "refusal-en-passant-single-step",
    "refusal-en-passant-after-capture",
)
def no_en_passant(board, said):
    assert said.at in board.checkers() & board.pieces(chess.PAWN, not board.turn)
    assert not board.has_pseudo_legal_en_passant()


@checks("detail-stalemate-no-check")
def no_check(board, said):
    assert said.king == board.king(board.turn)
    assert not board.attackers(not board.turn, said.king)


@checks("detail-stalemate-lone-king")
def lone_king(board, said):
    assert (said.side, board.occupied_co[board.turn].bit_count()) == (board.turn, 1)


@checks("detail-stalemate-pinned")
def pinned(board, said):
    assert board.is_pinned(board.turn, said.origin)
    _exposes(board, said.origin, _targets(board, said.origin), said.at)
    return [said.origin]


@checks("detail-stalemate-en-passant")
def pinned_en_passant(board, said):
    assert (said.piece, _targets(board, said.origin)) == (chess.PAWN, [board.ep_square])
    _exposes(board, said.origin, [board.ep_square], said.at)
    return [said.origin]


@checks("detail-stalemate-pawns")
def blocked_pawns(board, said):
    assert board.pieces(chess.PAWN, board.turn).issuperset(said.origins)
    assert not any(_targets(board, pawn) for pawn in said.origins)
    return said.origins


@checks("detail-stalemate-shut-in")
def shut_in(board, said):
    origins = squares_of(board, said.pieces, board.turn)
    assert said.side == board.turn
    assert all(board.attacks(at).issubset(board.occupied_co[board.turn]) for at in origins)
    return origins
