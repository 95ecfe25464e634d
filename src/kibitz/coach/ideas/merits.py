"""Why a sound move that wins nothing is good: what it defends, threatens or improves."""

from collections.abc import Callable

from kibitz.coach.ideas import endings, opening
from kibitz.coach.ideas.arguments import capture_arguments, move_arguments, named_arg, placed_arg
from kibitz.coach.ideas.evidence import Arguments, Evidence, Sentence
from kibitz.coach.ideas.geometry import defenders, is_in_danger, threatened_mate
from kibitz.coach.ideas.wins import newly_endangered
from kibitz.coach.tactics.detectors import is_recapture
from kibitz.coach.tactics.lines import Ply
from kibitz.engine.hanging import material_gain
from kibitz.engine.material import material_lead
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import between
from kibitz.rules.constants import KING, PAWN, ROOK, Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.squares import square_file

_MIDDLE_FILES = (3, 4)


def find_merit(evidence: Evidence) -> Sentence | None:
    return next(filter(None, (merit(evidence) for merit in _MERITS)), None)


def meets_threat(evidence: Evidence) -> Sentence | None:
    """The opponent had a proved threat, and after this move there is neither it nor a loss."""
    threat, played = evidence.threat, evidence.played
    if not threat or not threat.wins or played.gain < 0 or played.is_mated:
        return None
    first = threat.first
    if any(reply.move == first.move for reply in played.replies(1)):
        return None
    if threat.first.after.is_checkmate() or (threat.score.mate() or 0) > 0:
        return _says(MessageKey("merit-stops-mate"), {"square": square_arg(first.target)})
    details: Arguments = {"attacker": named_arg(first.before, first.origin)}
    if first.captured and is_in_danger(first.before, first.target):
        key = _how_it_is_saved(evidence.move, *first.arrow)
        details["victim"] = placed_arg(first.before, first.target)
        return _says(key, details) if key else None
    return _says(MessageKey("merit-meets-threat"), details | {"square": square_arg(first.target)})


def _how_it_is_saved(move: Ply, attacker: Square, victim: Square) -> MessageKey | None:
    if move.target == attacker:
        return MessageKey("merit-takes-attacker")
    if move.origin == victim:
        is_away = move.target not in move.after.attacks(attacker)
        return MessageKey("merit-moves-away") if is_away and not move.captured else None
    if move.target in between(attacker, victim):
        return MessageKey("merit-blocks")
    is_guarded = len(defenders(move.after, victim)) > len(defenders(move.before, victim))
    return (
        MessageKey("merit-defends") if is_guarded and not is_in_danger(move.after, victim) else None
    )


def _is_forced(evidence: Evidence) -> Sentence | None:
    if evidence.move.after.is_game_over():
        return _says(MessageKey("merit-draws"))
    is_alone = evidence.board.legal_moves.count() == 1
    return _says(MessageKey("merit-only-legal-move")) if is_alone else None


def _takes_back(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    if not move.captured or not (is_recapture(move) or evidence.played.takes_back):
        return None
    return _says(MessageKey("merit-recapture"), capture_arguments(move))


def _answers_check(evidence: Evidence) -> Sentence | None:
    return _says(MessageKey("merit-leaves-check")) if evidence.board.is_check() else None


def _castles(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    is_from_the_middle = square_file(move.origin) in _MIDDLE_FILES  # In Chess960 it may not be.
    is_castling = move.before.is_castling(move.move)
    return _says(MessageKey("merit-castles")) if is_castling and is_from_the_middle else None


def _threatens_mate(evidence: Evidence) -> Sentence | None:
    mate = threatened_mate(evidence.move.after)
    if mate is None:
        return None
    return _says(MessageKey("merit-threatens-mate"), {"square": square_arg(mate.to_square)})


def _trades(evidence: Evidence) -> Sentence | None:
    move, plies = evidence.move, evidence.played.plies
    details: Arguments = {"square": square_arg(move.target)}
    is_ahead = material_lead(evidence.board) >= endings.CLEAR_LEAD
    if is_ahead and endings.find_trade(evidence.played):
        return _says(MessageKey("merit-trades-ahead"), details)
    is_even = len(plies) > 1 and plies[1].target == move.target and plies[1].gain == move.gain
    return _says(MessageKey("merit-even-trade"), details) if move.captured and is_even else None


def _takes(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    is_safe = move.captured and material_gain(move.before, move.move) > 0
    return _says(MessageKey("merit-takes"), capture_arguments(move)) if is_safe else None


def _checks(evidence: Evidence) -> Sentence | None:
    return _says(MessageKey("merit-checks")) if evidence.move.after.is_check() else None


def _opens_well(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    if not opening.is_opening(move.before):
        return None
    if opening.develops(move):
        return _says(MessageKey("merit-develops"), move_arguments(move))
    if opening.takes_the_centre(move):
        return _says(MessageKey("merit-centre"), move_arguments(move))
    if (bishop := opening.frees_a_bishop(move)) is not None:
        return _says(MessageKey("merit-frees-bishop"), {"square": square_arg(bishop)})
    return None


def _attacks(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    if is_in_danger(move.after, move.target):
        return None
    targets = [at for at in newly_endangered(move) if move.after.piece_type_at(at) != KING]
    if not targets:
        return None
    return _says(MessageKey("merit-attacks"), {"victim": placed_arg(move.after, targets[0])})


def _ends_well(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    if endings.is_pawn_ending(move.before) and endings.takes_the_opposition(move):
        return _says(MessageKey("merit-opposition"))
    if (
        move.piece == PAWN
        and not move.move.promotion
        and endings.is_passed(move.after, move.target)
    ):
        return _says(MessageKey("merit-passed-pawn"))
    if endings.is_ending(move.before) and endings.centralises_king(move):
        return _says(MessageKey("merit-active-king"))
    return None


def _takes_a_file(evidence: Evidence) -> Sentence | None:
    move = evidence.move
    closed = set(map(square_file, move.after.pieces(PAWN, evidence.side)))
    is_opened = square_file(move.origin) in closed and square_file(move.target) not in closed
    return _says(MessageKey("merit-open-file")) if move.piece == ROOK and is_opened else None


def _says(key: MessageKey, arguments: Arguments | None = None) -> Sentence:
    return Sentence(key, arguments or {})


# What a move must do comes before what it does besides.
_MERITS: tuple[Callable[[Evidence], Sentence | None], ...] = (
    _is_forced,
    _takes_back,
    _answers_check,
    meets_threat,
    _threatens_mate,
    _castles,
    _trades,
    _takes,
    _opens_well,
    _attacks,
    _ends_well,
    _takes_a_file,
    _checks,
)
