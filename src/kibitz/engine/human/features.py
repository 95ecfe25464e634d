"""Turns a board and a rating into the network's input, for training and for play alike."""

import cython

from kibitz.engine.search.searcher import searchable

if not cython.compiled:
    from kibitz.engine.human.feature_rows import MAGNITUDES, FeatureRows, signed_magnitude
    from kibitz.engine.human.move_features import MoveDescriber
    from kibitz.engine.human.situation import Situation
    from kibitz.engine.search.exchange import SEE_VALUES
    from kibitz.rules.arguments import valid_number
    from kibitz.rules.constants import KING, PAWN, Bitboard
    from kibitz.rules.core import BoardCore
    from kibitz.rules.move import Move, shared_move
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.movegen import checkers_of
    from kibitz.rules.native import lowest, popcount
    from kibitz.rules.position import home_rank

MAX_RATING = 4000


def describe(board: BoardCore, rating: int) -> tuple[list[Move], FeatureRows]:
    """Returns the legal moves, and a row for the position that is followed by one for each move."""
    checked = cython.cast(BoardCore, searchable(board))
    situation, rows, describer = Situation(), FeatureRows(), MoveDescriber()
    situation.survey(checked)
    _player(rows, valid_number(rating, 0, MAX_RATING, "A rating"))
    _pieces(rows, situation)
    _state_of_the_game(rows, situation)
    _last_moves(rows, situation)
    rows.end_row()
    describer.prepare(situation, rows)
    for at in range(situation.count):
        describer.describe(at)
    moves = [shared_move(situation.moves[at], checked._chess960) for at in range(situation.count)]
    return moves, rows


def _player(rows: FeatureRows, rating: int) -> None:
    """Adds a feature for each step from 800 to 2300 that the rating has reached.

    So near ratings share most of what is learned, and those beyond the games count as the nearest.
    """
    rows.open_group(16)
    for step in range(16):
        if rating >= 800 + 100 * step:
            rows.add(step)


def _pieces(rows: FeatureRows, situation: Situation) -> None:
    position = situation.position
    for side in range(2):
        color = position.turn ^ side
        for piece_type in range(PAWN, KING + 1):
            _squares(rows, position.pieces(piece_type, color), position.turn)
        _squares(rows, situation.attacks.hanging[color], position.turn)
        _squares(rows, position.castling & home_rank(color), position.turn)


def _squares(rows: FeatureRows, squares: Bitboard, us: int) -> None:
    rows.open_group(64)
    while squares:
        rows.add(lowest(squares) ^ (0 if us else 56))
        squares &= squares - 1


def _state_of_the_game(rows: FeatureRows, situation: Situation) -> None:
    position = situation.position
    us = position.turn
    lead = 0
    for piece_type in range(PAWN, KING):
        ours = popcount(position.pieces(piece_type, us))
        theirs = popcount(position.pieces(piece_type, us ^ 1))
        lead += SEE_VALUES[piece_type] * (ours - theirs)
        rows.one_of(9 * 9, min(8, ours) * 9 + min(8, theirs))
    rows.one_of(2 * MAGNITUDES, signed_magnitude(lead))
    rows.one_of(2 * MAGNITUDES, signed_magnitude(situation.best_score))
    rows.one_of(2 * MAGNITUDES, signed_magnitude(situation.best_score - situation.static_eval))
    rows.one_of(17, popcount(position.occupied() & ~position.by_type[PAWN]))
    rows.one_of(2, us)
    rows.unless_zero(2, checkers_of(position, us) != 0)
    rows.unless_zero(2, situation.faces_mate)
    rows.unless_zero(10, situation.attacks.worst_loss[us])
    rows.unless_zero(10, situation.attacks.worst_loss[us ^ 1])


def _last_moves(rows: FeatureRows, situation: Situation) -> None:
    mirror = 0 if situation.position.turn else 56
    for age in range(2):
        move, piece = situation.last_move[age], situation.last_piece[age]
        rows.one_of(7 * 64, piece * 64 + (to_sq(move) ^ mirror) if move else 0)
        rows.one_of(65, from_sq(move) ^ mirror if move else 64)
        rows.one_of(7 * 6, piece * 6 + situation.last_victim[age])
