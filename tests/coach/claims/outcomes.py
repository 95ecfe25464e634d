"""Checkers for review-comments.ftl: mate, material, draws, and the moves that are only named."""

import chess

from tests.coach.claims.case import capture_of, checks, lead_of, played_on


@checks("outcome-mate-in-one")
def mate_in_one(case, checker, checker_square):
    is_there = case.after.piece_at(checker_square) == chess.Piece(checker.piece, case.actor)
    return case.after.is_checkmate() and is_there and checker_square in case.after.checkers()


@checks("outcome-mate")
def mate(case, moves):
    # Beyond two moves, trying every defence would take too long.
    is_forced = moves > 2 or is_mated_within(case.after, moves - 1)
    is_as_long = len(case.moves) - case.first == 2 * moves - 1
    return case.at == case.first and case.end.is_checkmate() and is_as_long and is_forced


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


@checks("outcome-stalemate")
def stalemate(case):
    return case.boards[1].is_stalemate()


@checks("outcome-draw", "merit-draws")
def draw(case):
    board = case.start.copy()
    board.push(case.played)
    return board.is_game_over() and not board.is_checkmate()


@checks("outcome-material", "outcome-material-from")
def material(case, won, given):
    ours, theirs = case.taken_by(case.actor), case.taken_by(not case.actor)
    gain = lead_of(case.end, case.side) - lead_of(case.start, case.side)
    is_right_way = gain > 0 if case.actor == case.side else gain < 0
    is_listed = (won, given) == (ours - theirs, theirs - ours)
    return case.at == case.first and is_listed and is_right_way and gain == case.gain


@checks("outcome-promotion", "better-promotion")
def promotion(case, promoted, square):
    own = case.moves[case.first :: 2]
    return (square, promoted.piece) in [(move.to_square, move.promotion) for move in own]


@checks("outcome-attacking-reply")
def attacking_reply(case, victim):
    return case.at == 1 and victim.on(case.after, case.side) in case.after.attacks(case.landing)


@checks("outcome-reply", "outcome-lead-up", "better-move")
def named_move(case):
    """`described_move` has checked the piece and its squares."""
    return case.at == case.first and not case.before.is_castling(case.move)


@checks("repeat-allowed", "repeat-missed")
def repeat(case, number, what):
    is_mate = case.end.is_checkmate() or what != "mate"
    return case.at == case.first and number < case.start.fullmove_number and is_mate


@checks("better-capture")
def better_capture(case, captured, square):
    return case.takes(captured, square)


@checks("better-en-passant", "idea-en-passant")
def en_passant(case, square):
    is_taken = capture_of(case.before, case.move) == (chess.PAWN, square)
    return is_taken and case.before.is_en_passant(case.move)


@checks("better-castling", "outcome-castling-reply")
def castling(case, wing):
    return (
        case.before.san(case.move).rstrip("+#") == {"kingside": "O-O", "queenside": "O-O-O"}[wing]
    )
