"""The table of refusals: for each way to break a rule, its reason, article, lesson and message."""

from collections.abc import Iterable
from typing import NamedTuple

from kibitz.messages import Argument, MessageKey
from kibitz.reasons.explanation import Arrow, with_message
from kibitz.reasons.refusal import Reason, Refusal
from kibitz.rules.constants import BISHOP, KING, KNIGHT, QUEEN, ROOK, Square


class Case(NamedTuple):
    """One way to break a rule."""

    reason: Reason
    article: str
    lesson: str
    key: MessageKey

    def refuse(
        self, squares: Iterable[Square] = (), arrows: Iterable[Arrow] = (), **arguments: Argument
    ) -> Refusal:
        """Returns a refusal that blames `squares`. The keywords are its message's arguments."""
        refusal = Refusal(self.reason, "", tuple(squares), tuple(arrows), self.article, self.lesson)
        return with_message(self.key(**arguments), refusal)


def _cases(reason: Reason, article: str, lesson: str, **keys: MessageKey) -> dict[str, Case]:
    return {name: Case(reason, article, lesson, key) for name, key in keys.items()}


UNREADABLE = _cases(
    Reason.UNREADABLE,
    "C.8",
    "notation",
    text=MessageKey("refusal-unreadable"),
    empty=MessageKey("refusal-no-text"),
    notation=MessageKey("refusal-wrong-notation"),
    written=MessageKey("refusal-not-a-written-move"),
    letters=MessageKey("refusal-unknown-letters"),
) | _cases(Reason.UNREADABLE, "C.13", "notation", castling=MessageKey("refusal-castling-as-step"))
NO_PASSING = Case(Reason.UNREADABLE, "1.2", "setting-up", MessageKey("refusal-pass"))
AMBIGUOUS = Case(Reason.AMBIGUOUS, "C.10", "notation", MessageKey("refusal-ambiguous"))
TWO_READINGS = Case(Reason.AMBIGUOUS, "C.3", "notation", MessageKey("refusal-two-readings"))
NO_PIECE = _cases(
    Reason.NO_PIECE,
    "3.10.2",
    "notation",
    empty=MessageKey("refusal-empty-square"),
    anywhere=MessageKey("refusal-no-piece"),
    square=MessageKey("refusal-no-piece-on-square"),
    file=MessageKey("refusal-no-piece-on-file"),
    rank=MessageKey("refusal-no-piece-on-rank"),
    pawn_to_take=MessageKey("refusal-no-pawn-to-take"),
)
OPPONENT_PIECE = Case(
    Reason.OPPONENT_PIECE, "1.2", "setting-up", MessageKey("refusal-opponent-piece")
)

SAME_SQUARE = Case(Reason.WRONG_SHAPE, "1.2", "setting-up", MessageKey("refusal-same-square"))
WRONG_SHAPE = {
    KNIGHT: Case(Reason.WRONG_SHAPE, "3.6", "knight", MessageKey("refusal-knight-shape")),
    BISHOP: Case(Reason.WRONG_SHAPE, "3.2", "bishop", MessageKey("refusal-bishop-shape")),
    ROOK: Case(Reason.WRONG_SHAPE, "3.3", "rook", MessageKey("refusal-rook-shape")),
    QUEEN: Case(Reason.WRONG_SHAPE, "3.4", "queen", MessageKey("refusal-queen-shape")),
    KING: Case(Reason.WRONG_SHAPE, "3.8.1", "king", MessageKey("refusal-king-shape")),
}
BLOCKED = {
    piece_type: _cases(
        Reason.BLOCKED,
        "3.5",
        lesson,
        own=MessageKey("refusal-blocked-by-own"),
        enemy=MessageKey("refusal-blocked-by-enemy"),
    )
    for piece_type, lesson in [(BISHOP, "bishop"), (ROOK, "rook"), (QUEEN, "queen")]
}
OWN_PIECE = _cases(
    Reason.OWN_PIECE,
    "3.1",
    "capturing",
    any=MessageKey("refusal-own-piece"),
    rook_onto_king=MessageKey("refusal-rook-onto-king"),
)

PAWN_SHAPE = _cases(
    Reason.WRONG_SHAPE,
    "3.7",
    "pawn-moves",
    sideways=MessageKey("refusal-pawn-sideways"),
    too_far=MessageKey("refusal-pawn-too-far"),
    other=MessageKey("refusal-pawn-shape"),
)
PAWN_BACKWARD = Case(
    Reason.PAWN_BACKWARD, "3.7.1", "pawn-moves", MessageKey("refusal-pawn-backward")
)
PAWN_DOUBLE_STEP = Case(
    Reason.PAWN_DOUBLE_STEP, "3.7.2", "pawn-moves", MessageKey("refusal-pawn-double-step")
)
PAWN_BLOCKED = {
    "own": Case(
        Reason.PAWN_BLOCKED, "3.7.1", "pawn-moves", MessageKey("refusal-pawn-blocked-by-own")
    ),
    "jump": Case(Reason.PAWN_BLOCKED, "3.7.2", "pawn-moves", MessageKey("refusal-pawn-jump")),
    "take": Case(
        Reason.PAWN_BLOCKED, "3.7.3", "pawn-captures", MessageKey("refusal-pawn-takes-straight")
    ),
}
PAWN_NO_CAPTURE = _cases(
    Reason.PAWN_NO_CAPTURE,
    "3.7.3",
    "pawn-captures",
    empty=MessageKey("refusal-pawn-nothing-to-take"),
    not_a_pawn=MessageKey("refusal-en-passant-not-a-pawn"),
)
NO_EN_PASSANT = _cases(
    Reason.NO_EN_PASSANT,
    "3.7.3.2",
    "en-passant",
    too_late=MessageKey("refusal-en-passant-too-late"),
    not_last_move=MessageKey("refusal-en-passant-not-last-move"),
    unknown=MessageKey("refusal-en-passant-unknown"),
) | _cases(
    Reason.NO_EN_PASSANT,
    "3.7.3.1",
    "en-passant",
    came_later=MessageKey("refusal-en-passant-came-later"),
    single_step=MessageKey("refusal-en-passant-single-step"),
    capture=MessageKey("refusal-en-passant-after-capture"),
)

CASTLING_RIGHT_LOST = _cases(
    Reason.CASTLING_RIGHT_LOST,
    "3.8.2.1",
    "castling",
    castled=MessageKey("refusal-castling-again"),
    king_moved=MessageKey("refusal-castling-king-moved"),
    rook_moved=MessageKey("refusal-castling-rook-moved"),
) | _cases(
    Reason.CASTLING_RIGHT_LOST,
    "3.8.2",
    "castling",
    rook_taken=MessageKey("refusal-castling-rook-taken"),
    no_king=MessageKey("refusal-castling-no-king"),
    king_away=MessageKey("refusal-castling-king-away"),
    no_rook=MessageKey("refusal-castling-no-rook"),
    unknown=MessageKey("refusal-castling-no-right"),
)
CASTLE_ONTO_ROOK = Case(
    Reason.WRONG_SHAPE, "II.3.2", "castling", MessageKey("refusal-castling-chess960")
)
CASTLING_BLOCKED = Case(
    Reason.CASTLING_BLOCKED, "3.8.2.2", "castling", MessageKey("refusal-castling-blocked")
)
CASTLING_IN_CHECK = Case(
    Reason.CASTLING_IN_CHECK, "3.8.2.2", "castling", MessageKey("refusal-castling-in-check")
)
CASTLING_THROUGH_CHECK = Case(
    Reason.CASTLING_THROUGH_CHECK,
    "3.8.2.2",
    "castling",
    MessageKey("refusal-castling-through-check"),
)
CASTLING_INTO_CHECK = Case(
    Reason.CASTLING_INTO_CHECK, "3.8.2.2", "castling", MessageKey("refusal-castling-into-check")
)

KING_INTO_CHECK = _cases(
    Reason.KING_INTO_CHECK,
    "3.9.2",
    "safe-squares",
    attacked=MessageKey("refusal-king-attacked"),
    protected=MessageKey("refusal-king-takes-protected"),
    kings_adjacent=MessageKey("refusal-kings-adjacent"),
    along_check=MessageKey("refusal-king-along-check"),
) | _cases(
    Reason.KING_INTO_CHECK,
    "3.1.3",
    "safe-squares",
    attacked_by_pinned=MessageKey("refusal-king-attacked-by-pinned"),
    protected_by_pinned=MessageKey("refusal-king-takes-protected-by-pinned"),
)
STILL_IN_CHECK = _cases(
    Reason.STILL_IN_CHECK,
    "3.9.2",
    "check",
    ignored=MessageKey("refusal-check-ignored"),
    unblockable=MessageKey("refusal-check-unblockable"),
    double=MessageKey("refusal-double-check"),
    takes_one=MessageKey("refusal-double-check-takes-one"),
    blocks_one=MessageKey("refusal-double-check-blocks-one"),
    passing=MessageKey("refusal-pass-in-check"),
)
PINNED = _cases(
    Reason.PINNED,
    "3.9.2",
    "pins",
    plain=MessageKey("refusal-pinned"),
    to_line=MessageKey("refusal-pinned-to-line"),
    in_check=MessageKey("refusal-pinned-in-check"),
    en_passant=MessageKey("refusal-pinned-en-passant"),
)

PROMOTION_MISSING = Case(
    Reason.PROMOTION_MISSING, "3.7.3.3", "promotion", MessageKey("refusal-promotion-missing")
)
PROMOTION_INVALID = _cases(
    Reason.PROMOTION_INVALID,
    "3.7.3.3",
    "promotion",
    king=MessageKey("refusal-promotion-to-king"),
    pawn=MessageKey("refusal-promotion-to-pawn"),
    too_early=MessageKey("refusal-promotion-too-early"),
    not_a_pawn=MessageKey("refusal-promotion-not-a-pawn"),
)
