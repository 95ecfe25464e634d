"""Checks with python-chess what each detail claims about a side that can never mate.

A claim about the rest of the game cannot be proved here, so it is tried on a random game.
A checker takes python-chess's board, the later positions, the detail and its arguments.
"""

import random

import chess

from tests.reasons.arguments import Checkers, said_by, squares_of

CHECKERS = Checkers("detail-")
checks = CHECKERS.of


def verify(fen, details, seed=0, plies=80):
    board, chance = chess.Board(fen, chess960=True), random.Random(seed)
    game = [board]
    while len(game) <= plies and (moves := list(game[-1].legal_moves)):
        game.append(game[-1].copy(stack=False))
        game[-1].push(chance.choice(moves))
    for detail in details:
        said = said_by(detail)
        assert not hasattr(said, "opponent") or said.opponent != said.side
        CHECKERS[detail.message.key](board, game[1:], detail, said)


def _army(board, color):
    """Returns the types of a side's pieces, without its king."""
    squares = chess.SquareSet(board.occupied_co[color] & ~board.kings)
    return [board.piece_type_at(square) for square in squares]


def _checks_on(color, game):
    return [later for later in game if later.turn == color and later.is_check()]


@checks("material-only-kings")
def only_kings(board, game, detail, said):
    assert board.occupied == board.kings


@checks("material-king")
def lone_king(board, game, detail, said):
    assert not _army(board, said.side)


@checks("material-knight")
def knight(board, game, detail, said):
    assert (_army(board, said.side), _army(board, said.opponent)) == ([chess.KNIGHT], [])


@checks("material-knight-against-queen")
def knight_against_queen(board, game, detail, said):
    assert _army(board, said.side) == [chess.KNIGHT]
    assert set(_army(board, said.opponent)) == {chess.QUEEN}


@checks("material-bishop-against-major")
def bishops_on_one_shade(board, game, detail, said):
    shade = {"light": chess.BB_LIGHT_SQUARES, "dark": chess.BB_DARK_SQUARES}[said.shade]
    assert set(_army(board, said.side)) == {chess.BISHOP}
    assert board.pieces(chess.BISHOP, said.side).issubset(shade)
    assert not any(later.is_checkmate() for later in _checks_on(said.opponent, game))


@checks("material-bishop", "material-bishops")
def bishops_and_a_flight(board, game, detail, said):
    assert (len(_army(board, said.side)) > 1) == (detail.message.key == "detail-material-bishops")
    bishops_on_one_shade(board, game, detail, said)
    always_escapes(board, game, detail, said)


@checks("lock-pawns")
def stuck_pawns(board, game, detail, said):
    assert chess.SquareSet(board.pawns).issuperset(said.origins)
    assert all(later.piece_at(at) == board.piece_at(at) for later in game for at in said.origins)


@checks("lock-pieces")
def stuck_pieces(board, game, detail, said):
    for piece_type, square in said.pieces:
        assert board.piece_type_at(square) == piece_type
        assert all(later.piece_at(square) == board.piece_at(square) for later in game)


@checks("lock-no-promotion")
def no_promotion(board, game, detail, said):
    assert not any(move.promotion for later in game for move in later.legal_moves)


@checks("lock-no-check")
def no_check(board, game, detail, said):
    assert all(later.king(said.opponent) in detail.squares for later in game)
    assert not _checks_on(said.opponent, game)


@checks("lock-fixed-king")
def fixed_king(board, game, detail, said):
    assert detail.squares == (board.king(said.opponent),)
    no_check(board, game, detail, said)


@checks("lock-always-escapes")
def always_escapes(board, game, detail, said):
    for later in _checks_on(said.opponent, game):
        assert any(move.from_square == later.king(said.opponent) for move in later.legal_moves)


def _all_moves(board, detail, said):
    moves = list(board.legal_moves)
    assert said.side == board.turn
    assert set(detail.arrows) == {(move.from_square, move.to_square) for move in moves}
    return moves


@checks("forced-few")
def few_moves(board, game, detail, said):
    assert said.count == len(_all_moves(board, detail, said)) in (2, 3, 4)


@checks("forced-move")
def one_move(board, game, detail, said):
    assert _all_moves(board, detail, said) == [chess.Move(said.origin, said.target)]
    squares_of(board, [(said.piece, said.origin)], board.turn)


@checks("forced-castling")
def must_castle(board, game, detail, said):
    assert [board.is_castling(move) for move in _all_moves(board, detail, said)] == [True]


@checks("forced-promotion")
def must_promote(board, game, detail, said):
    moves = _all_moves(board, detail, said)
    assert all(move.promotion and move.from_square == said.origin for move in moves)


@checks("forced-captures")
def all_capture(board, game, detail, said):
    squares_of(board, [(said.victim, said.taken)], not board.turn)
    for move in _all_moves(board, detail, said):
        later = board.copy()
        later.push(move)
        assert later.color_at(said.taken) != later.turn


@checks("forced-capture")
def one_capture(board, game, detail, said):
    (move,) = _all_moves(board, detail, said)
    assert squares_of(board, [(said.piece, said.origin)], board.turn) == [move.from_square]
    all_capture(board, game, detail, said)


def _every_line_meets(board, test, depth=8):
    if test(board):
        return True
    children = []
    for move in board.legal_moves if depth else ():
        children.append(board.copy(stack=False))
        children[-1].push(move)
    return bool(children) and all(_every_line_meets(child, test, depth - 1) for child in children)


@checks("lines-stalemate")
def all_stalemate(board, game, detail, said):
    assert _every_line_meets(board, chess.Board.is_stalemate)


@checks("lines-mated")
def all_mated(board, game, detail, said):
    assert _every_line_meets(board, lambda end: end.is_checkmate() and end.turn == said.side)


@checks("lines-material")
def all_lack_material(board, game, detail, said):
    assert _every_line_meets(board, lambda end: end.has_insufficient_material(said.side))


@checks("lines-locked", "lines-mixed")
def never_mates(board, game, detail, said):
    assert not any(later.is_checkmate() for later in _checks_on(said.opponent, game))
