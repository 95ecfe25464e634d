"""The tapered evaluation: a sum of weighted terms, blended from middlegame to endgame."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import PACKING
    from kibitz.engine.evaluation import terms
    from kibitz.engine.evaluation.endgames import can_force_mate, mop_up_score, scale_index
    from kibitz.engine.geometry import ahead, beside, distance, forward, rank_for
    from kibitz.rules.attacks import (
        KING_ATTACKS,
        KNIGHT_ATTACKS,
        bishop_attacks,
        piece_attacks,
        rook_attacks,
    )
    from kibitz.rules.constants import (
        BISHOP,
        DARK_SQUARES,
        FILE_A,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
        Bitboard,
    )
    from kibitz.rules.native import bit, highest, lowest, popcount
    from kibitz.rules.position import Position, scramble

    _PAWN_HASH_SIZE = 8192


class Evaluator:
    """Scores the position that it was made for, as that changes. Both kings must be there."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._counts: dict[int, int] | None = None
        if not cython.compiled:
            self._pawn_hash_keys = [0] * _PAWN_HASH_SIZE
            self._pawn_hash_sums = [0] * _PAWN_HASH_SIZE
            # All the rest are indexed by colour.
            self._sums = [0, 0]
            self._kings = [0, 0]
            self._pawns = [0, 0]
            self._attacks = [[0] * 7, [0] * 7]  # By piece type, and under 0 by any.
            self._attacked_twice = [0, 0]
            self._king_attackers = [0, 0]

    def score(self) -> int:
        """Returns the evaluation in centipawns, for the side to move."""
        us = self._position.turn
        if can_force_mate(self._position, us):
            return mop_up_score(self._position, us)
        if can_force_mate(self._position, us ^ 1):
            return -mop_up_score(self._position, us ^ 1)
        self._sum_terms()
        phase = self._phase()
        both = self._sums[us] - self._sums[us ^ 1]
        endgame = (both + PACKING // 2) // PACKING
        middlegame = both - endgame * PACKING
        score = (middlegame * phase + endgame * (24 - phase)) // 24
        return score * terms.SCALES[scale_index(self._position, us if score > 0 else us ^ 1)] // 100

    def features(self) -> tuple[dict[int, int], int, list[int]] | None:
        """Returns what the weights are fitted to, or None where the terms play no part.

        That is White's count of each term less Black's, the phase, and each side's `scale_index`.
        """
        if can_force_mate(self._position, 0) or can_force_mate(self._position, 1):
            return None
        counts = self._counts = {}
        self._sum_terms()
        self._counts = None
        return counts, self._phase(), [scale_index(self._position, us) for us in range(2)]

    def _phase(self) -> int:
        """Returns the game phase, from 24 with all the pieces to 0 with none."""
        minors = popcount(self._position.by_type[KNIGHT] | self._position.by_type[BISHOP])
        rooks = popcount(self._position.by_type[ROOK])
        return min(24, minors + 2 * rooks + 4 * popcount(self._position.by_type[QUEEN]))

    def _add(self, us: int, term: int, count: int) -> None:
        """Adds the weight at index `term`, `count` times, to a side's sum."""
        self._sums[us] += terms.WEIGHTS[term] * count
        if self._counts is not None:
            self._record(term, count if us else -count)

    def _record(self, term: int, count: int) -> None:
        assert self._counts is not None
        self._counts[term] = self._counts.get(term, 0) + count

    def _pieces(self, piece_type: int, color: int) -> Bitboard:
        return self._position.by_type[piece_type] & self._position.by_color[color]

    def _occupied(self) -> Bitboard:
        return self._position.by_color[0] | self._position.by_color[1]

    def _sum_terms(self) -> None:
        # Each round needs both sides' attacks from the round before.
        for us in range(2):
            self._init_attacks(us)
        self._pawn_and_king_terms()
        for us in range(2):
            self._placement(
                us, self._position.by_color[us] ^ self._pawns[us] ^ bit(self._kings[us])
            )
            rights = self._position.castling & self._position.by_color[us]
            self._add(us, terms.CASTLING_RIGHTS, popcount(rights))
            self._minor_pieces(us)
            for piece_type in range(KNIGHT, KING):
                self._mobility(us, piece_type)
        for us in range(2):
            self._passed_pawns(us)
            self._threats(us)
            self._king_attack(us)
        self._add(self._position.turn, terms.TEMPO, 1)

    def _init_attacks(self, us: int) -> None:
        self._sums[us] = self._king_attackers[us] = 0
        self._kings[us] = lowest(self._pieces(KING, us))
        self._pawns[us] = self._pieces(PAWN, us)
        self._attacks[us][PAWN] = beside(forward(us, self._pawns[us]))
        self._attacks[us][0] = self._attacks[us][PAWN] | KING_ATTACKS[self._kings[us]]
        self._attacked_twice[us] = self._attacks[us][PAWN] & KING_ATTACKS[self._kings[us]]

    def _pawn_and_king_terms(self) -> None:
        """Sums the terms of pawns and kings alone, which a pawn hash table caches."""
        key = scramble(scramble(self._pawns[0] | self._kings[0]) ^ self._pawns[1] ^ self._kings[1])
        slot = key & (_PAWN_HASH_SIZE - 1)
        if self._pawn_hash_keys[slot] != key:
            for us in range(2):
                self._placement(us, self._pawns[us] | bit(self._kings[us]))
                self._pawn_structure(us)
                self._shelter(us)
            self._pawn_hash_keys[slot] = key
            self._pawn_hash_sums[slot] = self._sums[1] - self._sums[0]
        self._sums[0], self._sums[1] = 0, self._pawn_hash_sums[slot]

    def _placement(self, us: int, pieces: Bitboard) -> None:
        """Adds the material and the piece-square tables."""
        view = (0 if us else 56) | (0 if self._kings[us] & 4 else 7)
        while pieces:
            square = lowest(pieces)
            kind = self._position.types[square] - PAWN
            self._add(us, terms.MATERIAL + kind, 1)
            self._add(us, terms.PLACEMENT + 64 * kind + (square ^ view), 1)
            if kind != KING - PAWN:
                self._add(
                    us, terms.NEAR_OWN_KING + 64 * kind + self._offset_from_king(us, square), 1
                )
                self._add(
                    us,
                    terms.NEAR_OTHER_KING + 64 * kind + self._offset_from_king(us ^ 1, square),
                    1,
                )
            pieces &= pieces - 1

    def _offset_from_king(self, color: int, square: int) -> int:
        """Returns an index for where a square lies relative to a king.

        It is 8 times the row, which runs from two ranks behind the king to five ahead, plus the
        distance in files.
        """
        king = self._kings[color]
        ranks = ((square >> 3) - (king >> 3)) * (2 * color - 1)
        return 8 * max(0, min(7, ranks + 2)) + abs((square & 7) - (king & 7))

    def _by_rank(self, us: int, term: int, pawns: Bitboard) -> None:
        """Adds a term once for each pawn, with the weight for its rank."""
        while pawns:
            self._add(us, term + rank_for(us, lowest(pawns)), 1)
            pawns &= pawns - 1

    def _pawn_structure(self, us: int) -> None:
        pawns = self._pawns[us]
        opposed = ahead(us ^ 1, self._pawns[us ^ 1])
        front = pawns | ahead(us, pawns)
        isolated = pawns & ~beside(front | ahead(us ^ 1, pawns))
        backward = pawns & ~isolated & ~beside(front) & forward(us ^ 1, self._attacks[us ^ 1][PAWN])
        self._add(us, terms.ISOLATED, popcount(isolated & opposed))
        self._add(us, terms.ISOLATED + 1, popcount(isolated & ~opposed))
        self._add(us, terms.BACKWARD, popcount(backward & opposed))
        self._add(us, terms.BACKWARD + 1, popcount(backward & ~opposed))
        self._add(us, terms.DOUBLED, popcount(pawns & ahead(us, pawns)))
        self._by_rank(us, terms.RAMMED, pawns & forward(us ^ 1, self._pawns[us ^ 1]))
        self._by_rank(us, terms.LEVER, pawns & self._attacks[us ^ 1][PAWN])
        self._by_rank(us, terms.UNOPPOSED, pawns & ~opposed)
        self._by_rank(us, terms.SUPPORTED, pawns & self._attacks[us][PAWN])
        self._by_rank(us, terms.ABREAST, pawns & beside(pawns))

    def _shelter(self, us: int) -> None:
        king = self._kings[us]
        front = ahead(us, bit(king) | beside(bit(king)))
        for file in range(max(0, (king & 7) - 1), min(8, (king & 7) + 2)):
            row = terms.SHELTER if file == king & 7 else terms.SHELTER + 8
            self._add(us, row + self._gap(us, front & FILE_A << file & self._pawns[us]), 1)
            storm = front & FILE_A << file & self._pawns[us ^ 1]
            self._add(us, terms.STORM + self._gap(us, storm), 1)

    def _gap(self, us: int, pawns: Bitboard) -> int:
        """Returns the ranks from our king to the nearest of some pawns ahead of it, or 0."""
        if not pawns:
            return 0
        return abs(((lowest(pawns) if us else highest(pawns)) >> 3) - (self._kings[us] >> 3))

    def _minor_pieces(self, us: int) -> None:
        knights = self._pieces(KNIGHT, us)
        bishops = self._pieces(BISHOP, us)
        outposts = self._attacks[us][PAWN] & ~beside(ahead(us ^ 1, self._pawns[us ^ 1]))
        self._add(us, terms.OUTPOST, popcount(knights & outposts))
        self._add(us, terms.OUTPOST + 1, popcount(bishops & outposts))
        shielded = (knights | bishops) & forward(us ^ 1, self._position.by_type[PAWN])
        self._add(us, terms.SHIELDED_MINOR, popcount(shielded))
        if bishops & DARK_SQUARES and bishops & ~DARK_SQUARES:
            self._add(us, terms.BISHOP_PAIR, 1)
        elif bishops:
            pawns = self._pawns[us] & (DARK_SQUARES if bishops & DARK_SQUARES else ~DARK_SQUARES)
            self._add(us, terms.BISHOP_PAWNS, popcount(pawns))
            self._add(us, terms.BISHOP_PAWNS + 1, popcount(forward(us, pawns) & self._occupied()))

    def _mobility(self, us: int, piece_type: int) -> None:
        """Adds mobility and the other terms of one type of piece, and records what it attacks."""
        kind = piece_type - KNIGHT
        pieces = self._pieces(piece_type, us)
        # A piece backs up a queen or its own kind in front of it, so those do not block its line.
        blockers = self._occupied() & ~(pieces | self._pieces(QUEEN, us))
        safe = ~(self._attacks[us ^ 1][PAWN] | self._pawns[us] | bit(self._kings[us]))
        zone = KING_ATTACKS[self._kings[us ^ 1]]
        rams = popcount(self._pawns[0] >> 8 & self._pawns[1])
        self._add(us, terms.CLOSED + kind, popcount(pieces) * rams)
        self._add(us, terms.TWINS + kind, pieces & (pieces - 1) != 0)
        self._attacks[us][piece_type] = 0
        while pieces:
            reach = piece_attacks(piece_type, us, lowest(pieces), blockers)
            self._attacked_twice[us] |= self._attacks[us][0] & reach
            self._attacks[us][0] |= reach
            self._attacks[us][piece_type] |= reach
            self._add(us, terms.MOBILITY + 16 * kind + min(15, popcount(reach & safe)), 1)
            self._king_attackers[us] += 1 if reach & zone else 0
            self._add(us, terms.KING_PRESSURE + kind, popcount(reach & zone))
            file = FILE_A << (lowest(pieces) & 7)
            if piece_type == ROOK and not file & self._pawns[us]:
                self._add(us, terms.ROOK_FILE + (0 if file & self._pawns[us ^ 1] else 1), 1)
            pieces &= pieces - 1

    def _passed_pawns(self, us: int) -> None:
        watched = ahead(us ^ 1, self._pawns[us ^ 1])
        pawns = self._pawns[us] & ~(watched | beside(watched) | ahead(us ^ 1, self._pawns[us]))
        barred = self._occupied() | self._attacks[us ^ 1][0] & ~self._attacks[us][0]
        while pawns:
            square = lowest(pawns)
            rank = rank_for(us, square)
            step = square + (8 if us else -8)
            self._add(us, terms.PASSED + rank, 1)
            self._add(us, terms.PASSED_FREE + rank, 0 if barred & bit(step) else 1)
            path = ahead(us, bit(square))
            self._add(us, terms.PASSED_CLEAR + rank, 0 if barred & path else 1)
            self._add(us, terms.PASSED_BLOCKED + rank, self._position.types[step] != 0)
            self._add(us, terms.PASSED_OWN_KING + rank, distance(step, self._kings[us]) - 3)
            self._add(us, terms.PASSED_OTHER_KING + rank, distance(step, self._kings[us ^ 1]) - 3)
            linked = self._attacks[us][PAWN] & (bit(square) | bit(step))
            self._add(us, terms.PASSED_LINKED + rank, linked != 0)
            self._add(us, terms.PASSED_FILE + (square & 7), 1)
            self._add(us, terms.UNSTOPPABLE, self._outruns_king(us, square))
            pawns &= pawns - 1

    def _outruns_king(self, us: int, pawn: int) -> bool:
        """Applies the rule of the square, where the other side has no piece."""
        if self._position.by_color[us ^ 1] != self._pawns[us ^ 1] | bit(self._kings[us ^ 1]):
            return False
        chase = distance(self._kings[us ^ 1], (pawn & 7) + (56 if us else 0))
        return min(5, 7 - rank_for(us, pawn)) < chase - (self._position.turn ^ us)

    def _by_victim(self, us: int, term: int, victims: Bitboard) -> None:
        """Adds a term once for each attacked piece, with the weight for its type."""
        while victims:
            self._add(us, term + self._position.types[lowest(victims)] - PAWN, 1)
            victims &= victims - 1

    def _threats(self, us: int) -> None:
        theirs = self._position.by_color[us ^ 1] & ~self._position.by_type[KING]
        pieces = theirs & ~self._pawns[us ^ 1]
        targets = pieces | theirs & ~self._attacks[us ^ 1][PAWN]
        by_minors = self._attacks[us][KNIGHT] | self._attacks[us][BISHOP]
        self._by_victim(us, terms.PAWN_THREAT, pieces & self._attacks[us][PAWN])
        self._by_victim(us, terms.MINOR_THREAT, targets & by_minors)
        self._by_victim(us, terms.ROOK_THREAT, targets & self._attacks[us][ROOK])
        hanging = theirs & self._attacks[us][0] & ~self._attacks[us ^ 1][0]
        self._add(us, terms.HANGING, popcount(hanging & ~pieces))
        self._add(us, terms.HANGING + 1, popcount(hanging & pieces))
        pushes = forward(us, self._pawns[us]) & ~self._occupied() & ~self._attacks[us ^ 1][PAWN]
        self._add(us, terms.PUSH_THREAT, popcount(beside(forward(us, pushes)) & pieces))
        far_half = ~(bit(32) - 1) if us else bit(32) - 1
        self._add(us, terms.CONTROL, popcount(self._attacks[us][0] & far_half))

    def _king_attack(self, us: int) -> None:
        king = self._kings[us ^ 1]
        row = 8 if self._pieces(QUEEN, us) else 0
        holes = KING_ATTACKS[king] & self._attacks[us][0] & ~self._attacked_twice[us ^ 1]
        self._add(us, terms.KING_ATTACKERS + row + min(7, self._king_attackers[us]), 1)
        self._add(us, terms.KING_HOLES + row + min(7, popcount(holes)), 1)
        safe = ~self._attacks[us ^ 1][0] | holes & self._attacked_twice[us]
        diagonals = bishop_attacks(king, self._occupied())
        lines = rook_attacks(king, self._occupied())
        flights = KING_ATTACKS[king] & ~self._attacks[us][0] & ~self._position.by_color[us ^ 1]
        if row:
            self._add(us, terms.KING_EXPOSURE + min(15, popcount(diagonals | lines)), 1)
        if self._king_attackers[us]:
            self._add(us, terms.KING_FLIGHTS + row + min(7, popcount(flights)), 1)
        self._checks(us, KNIGHT, KNIGHT_ATTACKS[king], safe)
        self._checks(us, BISHOP, diagonals, safe)
        self._checks(us, ROOK, lines, safe)
        self._checks(us, QUEEN, diagonals | lines, safe)

    def _checks(self, us: int, piece_type: int, squares: Bitboard, safe: Bitboard) -> None:
        squares &= self._attacks[us][piece_type] & ~self._position.by_color[us]
        row = 4 * min(3, self._king_attackers[us])
        self._add(us, terms.SAFE_CHECK + row + piece_type - KNIGHT, squares & safe != 0)
        self._add(us, terms.RISKY_CHECK + piece_type - KNIGHT, squares & ~safe != 0)
