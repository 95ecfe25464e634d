"""Reads what a detail says, as a person would, and holds it against python-chess.

Each claim is a pattern for a whole sentence and a check of what it asserts.
"""

import re

import chess

_CLAIMS = []


def claim(pattern):
    """In a pattern, PIECE is "the rook on a1", and SQUARES a list of one or more squares."""
    pattern = pattern.replace("PIECE", r"[Tt]he (\w+ on [a-h][1-8])")
    pattern = pattern.replace("SQUARES", r"((?:[a-h][1-8](?:, | or | and )?)+)")
    return lambda check: _CLAIMS.append((re.compile(pattern), check)) or check


def verify(board, detail):
    """Checks one detail. Returns the name of its claim, and the squares that it accounts for."""
    for pattern, check in _CLAIMS:
        if found := pattern.fullmatch(detail.text):
            return check.__name__, check(board, *found.groups()) or []
    raise AssertionError(f"Unknown sentence: {detail.text}")


def every_claim():
    return {check.__name__ for _, check in _CLAIMS}


def squares(text):
    return [chess.parse_square(name) for name in re.findall(r"\b[a-h][1-8]\b", text)]


def piece(board, text, color):
    """The square of "rook on a1", which must hold just that."""
    name, _, at = text.split()
    square = chess.parse_square(at)
    assert board.piece_at(square) == chess.Piece(chess.PIECE_NAMES.index(name), color), text
    return square


def attackers_after(board, origin, target):
    """Who attacks the king after a move that is legal but for that."""
    moves = [
        m for m in board.pseudo_legal_moves if (m.from_square, m.to_square) == (origin, target)
    ]
    after = board.copy()
    after.push(moves[0])
    return after.attackers(after.turn, after.king(board.turn))


def takes_or_blocks(board):
    """The moves that beginners try against a check."""
    king = board.king(board.turn)
    ways = chess.SquareSet(board.checkers())
    for checker in board.checkers():
        ways |= chess.between(checker, king)
    return [
        move
        for move in board.pseudo_legal_moves
        if move.from_square != king and (move.to_square in ways or board.is_en_passant(move))
    ]


def _only_checker(board, text):
    checker = piece(board, text, not board.turn)
    assert list(board.checkers()) == [checker]
    return chess.between(checker, board.king(board.turn))


def _guards(board, text, targets, taking=False):
    guard = piece(board, text, not board.turn)
    for target in squares(targets):
        assert guard in attackers_after(board, board.king(board.turn), target)
        assert taking is None or bool(board.piece_at(target)) == taking
    return squares(targets)


def _exposes(board, origin, targets, attacker):
    assert targets
    for target in targets:
        assert piece(board, attacker, not board.turn) in attackers_after(board, origin, target)


def _targets(board, origin):
    return [move.to_square for move in board.pseudo_legal_moves if move.from_square == origin]


@claim(r"PIECE gives check, and no legal move takes it or blocks it\.")
def distant_check(board, checker):
    assert _only_checker(board, checker)


@claim(r"PIECE gives check\. No legal move takes it, and a knight's check can't be blocked\.")
def knight_check(board, checker):
    assert checker.startswith("knight")
    assert not _only_checker(board, checker)


@claim(r"PIECE gives check\. No legal move takes it, and there is no room to block it\.")
def adjacent_check(board, checker):
    assert not _only_checker(board, checker)
    assert chess.square_distance(*squares(checker), board.king(board.turn)) == 1


@claim(r"The king is in check from (.+) at once\. Only moving him could help\.")
def double_check(board, checkers):
    named = [piece(board, text, not board.turn) for text in re.findall(r"\w+ on ..", checkers)]
    assert named == list(board.checkers())
    assert len(named) > 1


@claim(r"The king can't go to SQUARES: he would be attacked by PIECE\.")
def attacked(board, targets, guard):
    return _guards(board, guard, targets)


@claim(r"The king can't go to SQUARES\. PIECE is pinned, but a pinned piece still guards .+")
def attacked_by_pinned(board, targets, guard):
    assert board.is_pinned(not board.turn, *squares(guard))
    return _guards(board, guard, targets)


@claim(r"The king can't go to SQUARES: kings can never stand side by side\.")
def kings_touch(board, targets):
    return _guards(board, f"king on {chess.square_name(board.king(not board.turn))}", targets)


@claim(r"The king can't take PIECE: PIECE protects it\.")
def protected(board, victim, guard):
    piece(board, victim, not board.turn)
    return _guards(board, guard, victim, taking=True)


@claim(r"The king can't take PIECE: PIECE protects it\. The \w+ is pinned, but .+")
def protected_by_pinned(board, victim, guard):
    assert board.is_pinned(not board.turn, *squares(guard))
    return protected(board, victim, guard)


@claim(r"The king can't step back to (..): once he moves, PIECE reaches that square too\.")
def along_the_line(board, target, guard):
    assert board.king(board.turn) in chess.SquareSet(chess.between(*squares(f"{guard} {target}")))
    return _guards(board, guard, target, taking=None)


@claim(r"The king's own (\w+) stands in his way on (..)\.")
def own_piece(board, name, at):
    return [piece(board, f"{name} on {at}", board.turn)]


@claim(r"The king's own pieces stand in his way on SQUARES\.")
def own_pieces(board, targets):
    assert [board.color_at(at) for at in squares(targets)].count(board.turn) > 1
    assert all(board.color_at(at) == board.turn for at in squares(targets))
    return squares(targets)


@claim(r"Castling is no escape: a king may not castle out of check\.")
def no_castling(board):
    peaceful = board.copy()
    for square in chess.SquareSet(board.occupied_co[not board.turn] & ~board.kings):
        peaceful.remove_piece_at(square)
    peaceful.castling_rights = board.castling_rights
    assert any(peaceful.is_castling(move) for move in peaceful.legal_moves)


@claim(r"PIECE can't take the (\w+), because it is pinned: moving would expose the king to PIECE\.")
def pinned_taker(board, defender, name, pinner):
    origin = piece(board, defender, board.turn)
    reached = board.checkers() & board.attacks(origin)
    assert name in [chess.piece_name(board.piece_type_at(at)) for at in reached]
    assert squares(pinner)[0] not in board.checkers()
    _exposes(board, origin, reached, pinner)


@claim(
    r"PIECE can't block on SQUARES, because it is pinned: moving would expose the king to PIECE\."
)
def pinned_blocker(board, defender, targets, pinner):
    line = chess.SquareSet(chess.between(*board.checkers(), board.king(board.turn)))
    assert line.issuperset(squares(targets))
    assert squares(pinner)[0] not in board.checkers()
    _exposes(board, piece(board, defender, board.turn), squares(targets), pinner)


@claim(r"Taking PIECE stops only one check\. PIECE is checking too\.")
def took_one(board, taken, other):
    assert taken != other
    assert board.checkers().issuperset(piece(board, it, not board.turn) for it in (taken, other))
    assert squares(taken)[0] in [move.to_square for move in takes_or_blocks(board)]


@claim(r"Blocking on SQUARES stops only one check\. PIECE is checking too\.")
def blocked_one(board, targets, other):
    assert piece(board, other, not board.turn) in board.checkers()
    for target in squares(targets):
        move = next(move for move in takes_or_blocks(board) if move.to_square == target)
        assert not board.piece_at(target)
        _exposes(board, move.from_square, [target], other)


@claim(r"PIECE can't take the (\w+): a pawn takes diagonally, never straight ahead\.")
def straight_ahead(board, pawn, name):
    ahead = piece(board, pawn, board.turn) + (8 if board.turn else -8)
    assert pawn.startswith("pawn")
    assert piece(board, f"{name} on {chess.square_name(ahead)}", not board.turn) in board.checkers()


@claim(r"Taking en passant on (..) is no help: PIECE would be attacking the king\.")
def useless_en_passant(board, target, attacker):
    move = next(board.generate_pseudo_legal_ep())
    _exposes(board, move.from_square, squares(target), attacker)


@claim(r"(?:No en passant|En passant is allowed only).+ (?:to|on) ([a-h][1-8]) .+")
def no_en_passant(board, at):
    assert piece(board, f"pawn on {at}", not board.turn) in board.checkers()
    assert not board.has_pseudo_legal_en_passant()


@claim(r"Nothing attacks PIECE, so this is not checkmate\.")
def no_check(board, king):
    assert not board.attackers(not board.turn, piece(board, king, board.turn))


@claim(r"(\w+) has no other piece to move\.")
def alone(board, side):
    assert side.lower() == chess.COLOR_NAMES[board.turn]
    assert board.occupied_co[board.turn].bit_count() == 1


@claim(r"PIECE is pinned: moving it would expose the king to PIECE\.")
def pinned(board, stuck, pinner):
    origin = piece(board, stuck, board.turn)
    assert board.is_pinned(board.turn, origin)
    _exposes(board, origin, _targets(board, origin), pinner)
    return [origin]


@claim(r"PIECE is blocked, and taking en passant would expose the king to PIECE\.")
def pinned_en_passant(board, pawn, pinner):
    origin = piece(board, pawn, board.turn)
    assert _targets(board, origin) == [board.ep_square]
    _exposes(board, origin, [board.ep_square], pinner)
    return [origin]


@claim(r"The pawns? on SQUARES (?:is|are) blocked, and ha(?:s|ve) nothing to take\.")
def blocked_pawns(board, pawns):
    assert board.pieces(chess.PAWN, board.turn).issuperset(squares(pawns))
    assert not any(_targets(board, pawn) for pawn in squares(pawns))
    return squares(pawns)


@claim(r"(\w+)'s own pieces leave no free square for (.+)\.")
def shut_in(board, side, pieces):
    assert side.lower() == chess.COLOR_NAMES[board.turn]
    origins = [piece(board, text, board.turn) for text in re.findall(r"\w+ on ..", pieces)]
    assert all(board.attacks(at).issubset(board.occupied_co[board.turn]) for at in origins)
    return origins
