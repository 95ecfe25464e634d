"""Describes a legal move as a player sees it: what it takes, risks, threatens and answers.

A feature that joins several facts is one number in mixed radix, such as `piece * 64 + square`.
Squares are mirrored for Black, so that both sides share what is learned.
"""

import cython

if not cython.compiled:
    from kibitz.engine.constants import MATE
    from kibitz.engine.geometry import ahead, beside, distance
    from kibitz.engine.human.attack_map import AttackMap
    from kibitz.engine.human.feature_rows import (
        MAGNITUDES,
        FeatureRows,
        magnitude,
        signed_magnitude,
    )
    from kibitz.engine.human.situation import Situation
    from kibitz.engine.search.exchange import exchange, victim
    from kibitz.rules.attacks import BETWEEN, KING_ATTACKS, piece_attacks
    from kibitz.rules.constants import BISHOP, CASTLING, FILE_A, KING, PAWN, QUEEN, Bitboard
    from kibitz.rules.move_code import from_sq, promotion_type, to_sq
    from kibitz.rules.movegen import checkers_of, count_moves
    from kibitz.rules.native import bit, lowest, popcount
    from kibitz.rules.position import castled_king


class MoveDescriber:
    """Writes one row for each move that it is asked about."""

    def prepare(self, situation: Situation, rows: FeatureRows) -> None:
        """Fills in a new MoveDescriber."""
        self._situation, self._rows, self._position = situation, rows, situation.position
        self._before, self._after = situation.attacks, AttackMap()
        self._us = situation.position.turn
        self._them = self._us ^ 1
        self._mirror = 0 if self._us else 56

    def describe(self, index: int) -> None:
        position, move = self._position, self._situation.moves[index]
        self._origin = from_sq(move)
        self._target = castled_king(self._origin, to_sq(move)) if move & CASTLING else to_sq(move)
        self._piece = 0 if move & CASTLING else position.types[self._origin]
        self._victim = victim(position, move)
        self._exchange = exchange(position, move) // 100
        self._is_safe = self._exchange >= 0
        self._rows.unless_zero(7, promotion_type(move))
        self._path()
        self._capture()
        self._scores(index)
        self._recent_moves(bool(self._situation.earlier_targets[self._origin] & bit(to_sq(move))))
        self._placement(self._origin, self._before)
        undo = position.make(move)
        self._after.scan(position)
        self._placement(self._target, self._after)
        self._checks()
        self._kings()
        self._own_pieces()
        self._threats()
        position.unmake(move, undo)
        self._rows.end_row()

    def _path(self) -> None:
        rows, piece = self._rows, self._piece
        origin, target = self._origin ^ self._mirror, self._target ^ self._mirror
        rows.one_of(7 * 64, piece * 64 + origin)
        rows.one_of(7 * 64, piece * 64 + target)
        advance = 7 + (target >> 3) - (origin >> 3)
        rows.one_of(7 * 15 * 8, (piece * 15 + advance) * 8 + abs((target & 7) - (origin & 7)))
        in_front = 0
        if target < 56:
            square = (target + 8) ^ self._mirror
            in_front = self._position.types[square]
            in_front += 6 * (self._position.by_color[self._them] >> square & 1)
        rows.one_of(7 * 13, piece * 13 + in_front)

    def _capture(self) -> None:
        rows, situation = self._rows, self._situation
        outcome = 1 + (self._exchange > 0) - (self._exchange < 0)
        rows.unless_zero(19, 10 + self._exchange if self._exchange else 0)
        rows.open_group(7 * 6 * 3)
        if self._victim:
            rows.add((self._piece * 6 + self._victim) * 3 + outcome)
        rows.open_group(6 * 3 * 8)
        if self._victim:
            # Whoever overlooked a capture on the last turn is likely to overlook it again.
            was_there = situation.hung_before[1] >> self._target & 1
            just_moved = situation.last_move[0] != 0 and self._target == to_sq(
                situation.last_move[0]
            )
            timing = was_there * 4 + just_moved * 2 + (situation.last_victim[0] != 0)
            rows.add((self._victim * 3 + outcome) * 8 + timing)

    def _scores(self, index: int) -> None:
        rows, situation = self._rows, self._situation
        score, plain = situation.scores[index], situation.capture_scores[index]
        rows.one_of(MAGNITUDES, magnitude(situation.best_score - score))
        rows.one_of(12, situation.rank_of(index))
        rows.one_of(2 * MAGNITUDES, signed_magnitude(plain - situation.static_eval))
        rows.unless_zero(MAGNITUDES, magnitude(plain - score))
        rows.unless_zero(4, 2 * situation.faces_mate + (score == -MATE))

    def _recent_moves(self, was_possible: bool) -> None:
        rows, situation, piece = self._rows, self._situation, self._piece
        theirs, ours = situation.last_move[0], situation.last_move[1]
        rows.open_group(8 * 8)
        if theirs:
            to_origin = distance(self._origin, to_sq(theirs))
            rows.add(to_origin * 8 + distance(self._target, to_sq(theirs)))
        rows.open_group(7 * 8)
        if theirs and self._position.types[to_sq(theirs)]:
            reach = self._before.of_piece[to_sq(theirs)]
            touched = (reach >> self._origin & 1) * 2 + (reach >> self._target & 1)
            rows.add(piece * 8 + touched * 2 + (self._target == from_sq(theirs)))
        rows.open_group(7 * 7 * 4)
        if ours:
            novelty = 0 if was_possible else 1
            if self._origin == to_sq(ours):
                novelty = 3 if self._target == from_sq(ours) else 2
            rows.add((piece * 7 + situation.last_piece[1]) * 4 + novelty)
        rows.open_group(8 * 4)
        if ours:
            vacated = bit(from_sq(ours))
            uses_gap = (BETWEEN[self._origin][self._target] | bit(self._target)) & vacated != 0
            supported = self._position.by_color[self._us] >> to_sq(ours) & (
                self._before.of_piece[to_sq(ours)] >> self._target & 1
            )
            rows.add(distance(self._target, to_sq(ours)) * 4 + uses_gap * 2 + supported)

    def _placement(self, square: int, attacks: AttackMap) -> None:
        """Describes the moving piece where it stands, which is done before the move and after."""
        rows, position, piece = self._rows, self._position, self._piece
        us, them = self._us, self._them
        contest = attacks.attacker_count(us, square) * 2 + (attacks.twice[them] >> square & 1)
        rows.one_of(7 * 7 * 6, (piece * 7 + attacks.cheapest_attacker(them, square)) * 6 + contest)
        free = attacks.of_piece[square] & ~position.by_color[us] & ~attacks.by_type[them][0]
        rows.one_of(7 * 10, piece * 10 + min(9, popcount(free)))
        file = FILE_A << (square & 7)
        their_pawns = position.pieces(PAWN, them)
        pawns = (file & ~bit(square) & position.pieces(PAWN, us) != 0) * 2
        pawns += file & their_pawns != 0
        can_be_chased = ahead(us, beside(bit(square))) & their_pawns != 0
        rows.one_of(7 * 8, piece * 8 + pawns * 2 + can_be_chased)
        rows.open_group(3 * 7 * 7)
        if BISHOP <= piece <= QUEEN:
            self._x_rays(square, attacks.of_piece[square])

    def _x_rays(self, square: int, reach: Bitboard) -> None:
        """Adds each pair of enemy pieces in line with the moving one: its pins and skewers."""
        position, piece = self._position, self._piece
        enemies = position.by_color[self._them]
        fronts = reach & enemies
        behind = piece_attacks(piece, self._us, square, position.occupied() ^ fronts)
        behind &= enemies & ~fronts & ~position.by_type[PAWN]
        while behind:
            back = lowest(behind)
            behind &= behind - 1
            front = position.types[lowest(BETWEEN[square][back] & fronts)]
            self._rows.add(((piece - BISHOP) * 7 + front) * 7 + position.types[back])

    def _checks(self) -> None:
        rows, situation, position = self._rows, self._situation, self._position
        checkers = checkers_of(position, self._them)
        replies = count_moves(position)
        rows.open_group(7 * 4)
        if checkers:
            rows.add(self._piece * 4 + (checkers != bit(self._target)) * 2 + self._is_safe)
        rows.open_group(2 * 6)
        if checkers or replies < 6:
            rows.add((checkers != 0) * 6 + min(5, replies))
        threatens_mate = situation.lookahead.is_threatened_with_mate()
        rows.unless_zero(3, threatens_mate * (1 + self._is_safe))
        rows.unless_zero(2, situation.has_occurred())
        first_sight = -situation.lookahead.evaluator.score()
        rows.one_of(2 * MAGNITUDES, signed_magnitude(first_sight - situation.static_eval))

    def _kings(self) -> None:
        rows, piece, target = self._rows, self._piece, self._target
        ours, theirs = self._position.king(self._us), self._position.king(self._them)
        files, ranks = abs((target & 7) - (theirs & 7)), abs((target >> 3) - (theirs >> 3))
        rows.one_of(7 * 64, piece * 64 + files * 8 + ranks)
        rows.one_of(7 * 64, piece * 64 + distance(self._origin, ours) * 8 + distance(target, ours))
        rows.unless_zero(15, self._change_in_pressure(self._us, KING_ATTACKS[theirs]))
        rows.unless_zero(15, self._change_in_pressure(self._them, KING_ATTACKS[ours]))

    def _change_in_pressure(self, color: int, zone: Bitboard) -> int:
        """Returns 0 if a side attacks these squares as often as before, or else 7 plus the rise."""
        before, after = self._before, self._after
        rise = popcount(after.by_type[color][0] & zone) - popcount(before.by_type[color][0] & zone)
        rise += popcount(after.twice[color] & zone) - popcount(before.twice[color] & zone)
        return max(1, 7 + rise) if rise else 0

    def _own_pieces(self) -> None:
        """Describes the pieces that the move saves, leaves hanging, exposes and protects."""
        rows, position, before, after = self._rows, self._position, self._before, self._after
        us, origin, target = self._us, self._origin, self._target
        was_old = self._situation.hung_before[0]
        rows.unless_zero(10 * 10, before.worst_loss[us] * 10 + after.worst_loss[us])
        rows.open_group(7 * 4)
        if before.hanging[us] & bit(origin):
            rows.add(self._piece * 4 + (was_old >> origin & 1) * 2 + self._is_safe)
        rows.open_group(6 * 8)
        pieces = (before.hanging[us] | after.hanging[us]) & ~bit(origin) & ~bit(target)
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            change = (before.hanging[us] >> square & 1) * 2 + (after.hanging[us] >> square & 1)
            rows.add(position.types[square] * 8 + change * 2 + (was_old >> square & 1))
        rows.open_group(7 * 8 * 2)
        pieces = after.hanging[us] & (bit(target) | ~before.hanging[us])
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            rows.add(self._view_of_attacker(square) * 2 + (square == target))
        rows.open_group(7 * 4)
        pieces = (after.of_piece[target] ^ before.of_piece[origin]) & position.by_color[us]
        pieces &= after.by_type[self._them][0] & ~bit(target)
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            protects = after.of_piece[target] >> square & 1
            rows.add(position.types[square] * 4 + protects * 2 + (after.twice[us] >> square & 1))

    def _view_of_attacker(self, square: int) -> int:
        """Returns the cheapest attacker's type and distance, since far ones are overlooked."""
        kind = self._after.cheapest_attacker(self._them, square)
        attackers = piece_attacks(kind, self._us, square, self._position.occupied())
        return kind * 8 + distance(
            square, lowest(attackers & self._position.pieces(kind, self._them))
        )

    def _threats(self) -> None:
        """Describes the enemy pieces that the move attacks, and those that it fails to take."""
        rows, position, before, after = self._rows, self._position, self._before, self._after
        them, reach = self._them, after.of_piece[self._target]
        fresh = after.hanging[them] & ~before.hanging[them]
        rows.unless_zero(10 * 10, before.worst_loss[them] * 10 + after.worst_loss[them])
        targets = popcount(fresh | reach & position.pieces(KING, them))
        rows.unless_zero(4 * 2, min(3, targets) * 2 + self._is_safe if targets else 0)
        rows.open_group(7 * 7 * 4)
        pieces = reach & position.by_color[them]
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            kinds = self._piece * 7 + position.types[square]
            rows.add(kinds * 4 + (fresh >> square & 1) * 2 + self._is_safe)
        rows.open_group(7 * 2)
        pieces = position.by_color[them] & ~reach & after.by_type[self._us][0]
        pieces &= fresh | ~before.by_type[self._us][0]
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            rows.add(position.types[square] * 2 + (fresh >> square & 1))
        rows.open_group(7 * 2)
        last = self._situation.last_move[0]
        if last and reach & position.by_color[them] & bit(to_sq(last)):
            rows.add(self._piece * 2 + (fresh >> to_sq(last) & 1))
