"""Retrograde analysis of a king and one piece against a king and at most one.

A table answers one question: can the attacker force a win, and in how many moves? The attacker
is White, with the `king` and the `piece`, and the defender's piece is the `enemy`. For each
placement of those three, one bitboard holds the answer for every square of the defender's king, so
each step works on 64 positions at once. Symmetry leaves the attacker's king a quarter of the
board, or half of it if there is a pawn.

The moves are counted up to mate, or up to a basic mate: a safe queen or rook against a bare king.
"""

import cython

if not cython.compiled:
    from kibitz.endgames.depths import Depths
    from kibitz.rules.attacks import BETWEEN, KING_ATTACKS, PAWN_ATTACKS, piece_attacks
    from kibitz.rules.constants import (
        BLACK,
        EVERY_SQUARE,
        FILE_A,
        FILE_H,
        PAWN,
        QUEEN,
        RANK_1,
        RANK_8,
        ROOK,
        WHITE,
        Bitboard,
    )
    from kibitz.rules.native import bit, check_signals, lowest, words


class Table:
    """`defender` is 0 for a bare king, and only one side may have a pawn.

    A pawn that faces a piece needs the tables to which its `promotions` lead, from the knight's to
    the queen's. If it is the attacker's, it also needs the one `after_capture` of that piece.
    """

    def __init__(
        self,
        attacker: int,
        defender: int,
        promotions: "tuple[Table, ...]" = (),
        after_capture: "Table | None" = None,
    ) -> None:
        self._attacker, self._defender = attacker, defender
        self._mirrors = 7 if PAWN in (attacker, defender) else 63
        self._enemy_bits = 6 if defender else 0
        self._size = (32 if self._mirrors == 7 else 16) << 6 + self._enemy_bits
        self._won, self._lost = Depths(self._size), Depths(self._size)
        successors = list(promotions)
        if defender and PAWN in (attacker, defender):
            self._to_knight, self._to_bishop, self._to_rook, self._to_queen = promotions
        if defender and attacker == PAWN:
            if after_capture is None:
                raise ValueError("A pawn that can capture needs the table for a bare king.")
            self._after_capture = after_capture
            successors.append(after_capture)
        self._solve(max([0] + [table.longest_win() for table in successors]))

    def longest_win(self) -> int:
        return self._won.deepest

    def depth(
        self, king: int, piece: int, enemy: int, enemy_king: int, attacker_to_move: bool
    ) -> int:
        """Returns how many moves the attacker still needs, or -1 if there is no win."""
        if (king | piece | enemy | enemy_king) >> 6:
            raise ValueError("A square is a number from 0 to 63.")
        mirror = self._mirror_for(king)
        index = self._index(king ^ mirror, piece ^ mirror, enemy ^ mirror)
        depths = self._won if attacker_to_move else self._lost
        return depths.at(index, enemy_king ^ mirror)

    def _solve(self, deepest_successor: int) -> None:
        unwon, unlost = bytearray(8 * self._size), bytearray(8 * self._size)
        self._unwon, self._unlost = words(unwon), words(unlost)
        with cython.nogil:
            self._find_mates()
        depth, progress = 0, True
        # A win that goes through another table can turn up after a round that found nothing.
        while progress or depth <= deepest_successor:
            depth += 1
            self._won.reserve(depth)
            self._lost.reserve(depth)
            with cython.nogil:
                progress = self._find_wins(depth)
                self._find_losses(depth)
            check_signals()
        self._won.trim()
        self._lost.trim()

    def _find_mates(self) -> None:
        """Also notes which positions are still open. Stalemates are not, so they are never lost."""
        for index in range(self._size):
            king, piece, enemy = self._placement(index)
            if self._is_placement(king, piece, enemy):
                self._unwon[index] = self._legal_for_attacker(king, piece, enemy)
                legal, movable = (
                    self._legal_for_defender(king, piece, enemy),
                    self._escapes(index, 0),
                )
                self._lost.add(index, legal & ~movable & ~self._unwon[index], 0)
                self._unlost[index] = legal & movable

    def _find_wins(self, depth: int) -> bool:
        progress = False
        for index in range(self._size):
            if self._unwon[index]:
                fresh = self._unwon[index] & self._winning_moves(index, depth - 1)
                if fresh:
                    self._unwon[index] ^= fresh
                    self._won.add(index, fresh, depth)
                    progress = True
        return progress

    def _find_losses(self, depth: int) -> None:
        for index in range(self._size):
            # The king's own steps are quick to find, and often leave nothing to look into.
            fresh = self._unlost[index] & ~_neighbours(self._unwon[index])
            if fresh:
                fresh &= ~self._escapes(index, depth)
            if fresh:
                self._unlost[index] ^= fresh
                self._lost.add(index, fresh, depth)

    def _winning_moves(self, index: int, depth: int) -> Bitboard:
        """Returns where the defender's king stands if some move leaves it lost within `depth`."""
        king, piece, enemy = self._placement(index)
        wins = 0
        targets = KING_ATTACKS[king] & ~bit(piece)
        while targets:
            wins |= self._lost_after(lowest(targets), piece, enemy, depth)
            targets &= targets - 1
        victim = bit(enemy) if self._defender else 0
        targets = _targets(self._attacker, WHITE, piece, self._occupied(king, piece, enemy), victim)
        while targets:
            target = lowest(targets)
            wins |= self._lost_after(king, target, enemy, depth) & ~BETWEEN[piece][target]
            targets &= targets - 1
        return wins

    def _lost_after(self, king: int, piece: int, enemy: int, depth: int) -> Bitboard:
        """Looks up where the attacker's move leads, which may have taken or promoted."""
        is_bare = not self._defender or enemy in (king, piece)
        if self._attacker != PAWN:
            if is_bare:
                return _basic_mates(self._attacker, king, piece)
        elif piece >= 56 and is_bare:
            return _basic_mates(QUEEN, king, piece) | _basic_mates(ROOK, king, piece)
        elif piece >= 56:
            return (
                self._to_queen._within(self._to_queen._lost, king, piece, enemy, depth)
                | self._to_rook._within(self._to_rook._lost, king, piece, enemy, depth)
                | self._to_bishop._within(self._to_bishop._lost, king, piece, enemy, depth)
                | self._to_knight._within(self._to_knight._lost, king, piece, enemy, depth)
            )
        elif is_bare and self._defender:
            return self._after_capture._within(self._after_capture._lost, king, piece, 0, depth)
        return self._within(self._lost, king, piece, enemy, depth)

    def _escapes(self, index: int, depth: int) -> Bitboard:
        """Returns where the defender's king stands if some move avoids a loss within `depth`."""
        king, piece, enemy = self._placement(index)
        ways = _neighbours(self._unwon[index] | bit(piece) & ~KING_ATTACKS[king])
        if not self._defender:
            return ways
        occupied = self._occupied(king, piece, enemy)
        targets = _targets(self._defender, BLACK, enemy, occupied, bit(piece))
        while targets:
            target = lowest(targets)
            ways |= self._not_won_after(king, piece, target, depth) & ~BETWEEN[enemy][target]
            targets &= targets - 1
        return ways

    def _not_won_after(self, king: int, piece: int, enemy: int, depth: int) -> Bitboard:
        """Looks up where the move of the defender's piece leads, if it is legal."""
        if enemy == piece:
            return EVERY_SQUARE
        if self._defender == PAWN and enemy < 8:
            return (
                self._to_queen._not_won(king, piece, enemy, depth)
                | self._to_rook._not_won(king, piece, enemy, depth)
                | self._to_bishop._not_won(king, piece, enemy, depth)
                | self._to_knight._not_won(king, piece, enemy, depth)
            )
        if not depth:
            return self._legal_for_attacker(king, piece, enemy)
        return self._unwon[self._index(king, piece, enemy)]

    def _not_won(self, king: int, piece: int, enemy: int, depth: int) -> Bitboard:
        won = self._within(self._won, king, piece, enemy, depth)
        return self._legal_for_attacker(king, piece, enemy) & ~won

    def _within(self, depths: "Depths", king: int, piece: int, enemy: int, depth: int) -> Bitboard:
        mirror = self._mirror_for(king)
        if not mirror:
            return depths.within(self._index(king, piece, enemy), depth)
        index = self._index(king ^ mirror, piece ^ mirror, enemy ^ mirror)
        return _mirrored(depths.within(index, depth), mirror)

    def _legal_for_attacker(self, king: int, piece: int, enemy: int) -> Bitboard:
        """Returns where the defender's king may stand with the attacker to move."""
        occupied = self._occupied(king, piece, enemy)
        checks = piece_attacks(self._attacker, WHITE, piece, occupied)
        return EVERY_SQUARE ^ (occupied | KING_ATTACKS[king] | checks)

    def _legal_for_defender(self, king: int, piece: int, enemy: int) -> Bitboard:
        """If its own piece would give check, the defender's king must stand in the way."""
        occupied = self._occupied(king, piece, enemy)
        free = EVERY_SQUARE ^ (occupied | KING_ATTACKS[king])
        if self._defender and piece_attacks(self._defender, BLACK, enemy, occupied) & bit(king):
            return free & BETWEEN[enemy][king]
        return free

    def _is_placement(self, king: int, piece: int, enemy: int) -> bool:
        if king == piece or (self._defender and enemy in (king, piece)):
            return False
        if self._defender == PAWN:
            return not bit(enemy) & (RANK_1 | RANK_8)
        return self._attacker != PAWN or not bit(piece) & (RANK_1 | RANK_8)

    def _occupied(self, king: int, piece: int, enemy: int) -> Bitboard:
        return bit(king) | bit(piece) | (bit(enemy) if self._defender else 0)

    def _mirror_for(self, king: int) -> int:
        """Returns the mask for which `king ^ mask` is one of the squares that the table holds."""
        return ((7 if king & 4 else 0) | (56 if king & 32 else 0)) & self._mirrors

    def _index(self, king: int, piece: int, enemy: int) -> int:
        slot = (king >> 3 << 2 | king & 3) << 6 | piece
        return slot << 6 | enemy if self._defender else slot

    def _placement(self, index: int) -> tuple[int, int, int]:
        slot = index >> self._enemy_bits
        return slot >> 8 << 3 | slot >> 6 & 3, slot & 63, index & 63 if self._defender else 0


def _basic_mates(kind: int, king: int, piece: int) -> Bitboard:
    """Returns where a bare king to move is lost: it can't take the piece, nor is it stalemated."""
    if kind < ROOK:
        return 0
    guarded = KING_ATTACKS[king] | bit(king)
    checks = piece_attacks(kind, WHITE, piece, bit(king))
    free = EVERY_SQUARE ^ (guarded | checks | bit(piece))
    takers = 0 if guarded & bit(piece) else KING_ATTACKS[piece]
    return (checks | _neighbours(free)) & ~(guarded | bit(piece) | takers)


def _targets(kind: int, color: int, square: int, occupied: Bitboard, victim: Bitboard) -> Bitboard:
    """Returns where a piece can go if the defender's king is not in its way."""
    if kind != PAWN:
        return piece_attacks(kind, color, square, occupied) & (victim | ~occupied)
    forward, home = (8, 1) if color == WHITE else (-8, 6)
    targets = bit(square + forward) & ~occupied
    if targets and square >> 3 == home:
        targets |= bit(square + 2 * forward) & ~occupied
    return targets | PAWN_ATTACKS[color][square] & victim


def _neighbours(squares: Bitboard) -> Bitboard:
    """Returns the squares that are a king's step from any of these."""
    sideways = (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1
    row = sideways | squares
    return sideways | row >> 8 | (row & ~RANK_8) << 8


def _mirrored(squares: Bitboard, mirror: int) -> Bitboard:
    """Moves each square to `square ^ mirror`."""
    if squares and mirror & 7:
        squares = _swapped(squares, 1, 0x5555_5555_5555_5555)
        squares = _swapped(squares, 2, 0x3333_3333_3333_3333)
        squares = _swapped(squares, 4, 0x0F0F_0F0F_0F0F_0F0F)
    if squares and mirror & 56:
        squares = _swapped(squares, 8, 0x00FF_00FF_00FF_00FF)
        squares = _swapped(squares, 16, 0x0000_FFFF_0000_FFFF)
        squares = _swapped(squares, 32, 0x0000_0000_FFFF_FFFF)
    return squares


def _swapped(squares: Bitboard, distance: int, lower: Bitboard) -> Bitboard:
    return squares >> distance & lower | (squares & lower) << distance


def is_basic_mate(kind: int, king: int, piece: int, bare_king: int) -> bool:
    """Returns whether a bare king that is to move loses against this piece, which is no pawn."""
    if (king | piece | bare_king) >> 6 or not PAWN < kind <= QUEEN:
        raise ValueError("That is no square, or no knight, bishop, rook or queen.")
    return bool(_basic_mates(kind, king, piece) & bit(bare_king))
