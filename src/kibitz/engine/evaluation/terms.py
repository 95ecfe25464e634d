"""Declares the terms that the evaluation counts, and loads their weights and the endgame scales.

A term, such as MOBILITY, owns consecutive entries of WEIGHTS, one for each case that it tells
apart. Its constant is the index of the first, and its comment says how they are ordered. The
numbers themselves are in `weights.py`, which `tools/fit_weights.py` writes.
"""

import cython

from kibitz.engine.evaluation.weights import ENDGAME, MIDDLEGAME, SHARES

if not cython.compiled:
    from kibitz.engine.constants import PACKING

    WEIGHTS = [0] * 2048  # The middlegame's weight, plus the endgame's times PACKING.
    SCALES = [0] * 88

SIZES: dict[str, int] = {}
# For each kind of ending, SCALES has eight percentages of a lead that counts. They go by the
# leader's pawns: none, one, and then a pair each for two, three, and four or more. The second of a
# pair is for pawns whose outermost files are four or more apart.
ENDINGS = (
    "hopeless", "middlegame", "pawns", "opposite_bishops", "opposite_bishops_and_more",
    "minor_pieces", "rooks", "level", "piece_down", "piece_up", "rook_up",
)  # fmt: skip
SCALES[:] = [share for name in ENDINGS for share in SHARES.get(name, [100] * 8)]


def _term(name: str, size: int) -> int:
    """Loads a term's weights and returns the index of the first. Unfitted ones stay zero."""
    first = sum(SIZES.values())
    if first + size > len(WEIGHTS):
        raise ValueError(f"There is no room for the weights of {name}.")
    SIZES[name] = size
    fitted = zip(MIDDLEGAME.get(name, ()), ENDGAME.get(name, ()), strict=True)
    for at, (middlegame, endgame) in enumerate(list(fitted)[:size]):
        WEIGHTS[first + at] = middlegame + endgame * PACKING
    return first


TEMPO = _term("tempo", 1)  # For the side to move.
MATERIAL = _term("material", 6)  # By piece, from the pawn up.
# By piece and square, seen from the owner's side and mirrored to put its king on the right.
PLACEMENT = _term("placement", 6 * 64)
# Where a piece stands relative to its own king, and to the enemy's. By piece, then by the ranks
# that it is ahead of the king (-2 to 5), then by its distance in files (0 to 7).
NEAR_OWN_KING = _term("near_own_king", 5 * 64)
NEAR_OTHER_KING = _term("near_other_king", 5 * 64)
MOBILITY = _term("mobility", 4 * 16)  # By piece from the knight up, and by safe squares reached.
BISHOP_PAIR = _term("bishop_pair", 1)
BISHOP_PAWNS = _term("bishop_pawns", 2)  # Own pawns on its colour: all, and the blocked ones.
OUTPOST = _term("outpost", 2)  # Knight, bishop.
SHIELDED_MINOR = _term("shielded_minor", 1)  # A knight or bishop just behind a pawn.
ROOK_FILE = _term("rook_file", 2)  # Half open, open.
# By piece from the knight up, counted once for each pair of pawns that block each other.
CLOSED = _term("closed", 4)
TWINS = _term("twins", 4)  # Having at least two knights, bishops, rooks or queens.

ISOLATED = _term("isolated", 2)  # On a closed file, on an open one.
BACKWARD = _term("backward", 2)  # On a closed file, on an open one.
DOUBLED = _term("doubled", 1)
# These go by the pawn's rank.
RAMMED = _term("rammed", 8)  # An enemy pawn stands right in front of it.
LEVER = _term("lever", 8)  # It can take a pawn.
UNOPPOSED = _term("unopposed", 8)  # No enemy pawn is ahead of it on its file.
SUPPORTED = _term("supported", 8)  # A pawn guards it.
ABREAST = _term("abreast", 8)  # A pawn of its own side stands beside it.
PASSED = _term("passed", 8)
PASSED_FREE = _term("passed_free", 8)  # Its next square is empty and safe.
PASSED_CLEAR = _term("passed_clear", 8)  # So are all the squares ahead of it.
PASSED_BLOCKED = _term("passed_blocked", 8)  # Its next square is occupied.
# These two are counted once for each step from the king to the pawn's next square, less three.
PASSED_OWN_KING = _term("passed_own_king", 8)
PASSED_OTHER_KING = _term("passed_other_king", 8)
PASSED_LINKED = _term("passed_linked", 8)  # A pawn guards it, or stands beside it.

PASSED_FILE = _term("passed_file", 8)  # By file, not by rank.
UNSTOPPABLE = _term("unstoppable", 1)  # It outruns a king that has only pawns to help.

# These three go by the type of the piece that is attacked.
PAWN_THREAT = _term("pawn_threat", 6)
MINOR_THREAT = _term("minor_threat", 6)
ROOK_THREAT = _term("rook_threat", 6)
HANGING = _term("hanging", 2)  # Attacked and undefended enemies: pawns, pieces.
PUSH_THREAT = _term("push_threat", 1)  # Pieces that a pawn could attack by stepping forward.
CONTROL = _term("control", 1)  # Squares attacked in the other half of the board.

# By the ranks to the nearest pawn ahead of the king, or 0 for none. SHELTER is for its own pawns,
# on its file and then on a file beside it. STORM is for the enemy's, on any of those files.
SHELTER = _term("shelter", 2 * 8)
STORM = _term("storm", 8)
CASTLING_RIGHTS = _term("castling_rights", 1)
# The rest score an attack on the enemy king. A term of 2 * 8 weights goes by a count from 0 to 7,
# first for an attacker without a queen and then for one with a queen.
KING_PRESSURE = _term("king_pressure", 4)  # Attacks next to the king, by piece from the knight up.
KING_ATTACKERS = _term("king_attackers", 2 * 8)  # Pieces that attack a square next to it.
KING_HOLES = _term("king_holes", 2 * 8)  # Attacked squares that only the king defends.
KING_FLIGHTS = _term("king_flights", 2 * 8)  # Squares to which a king under attack can step.
KING_EXPOSURE = _term("king_exposure", 16)  # The squares from which a queen would give check.
SAFE_CHECK = _term("safe_check", 4 * 4)  # By the number of attackers, then by piece.
RISKY_CHECK = _term("risky_check", 4)  # A check from a defended square, by piece.
