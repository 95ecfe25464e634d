"""Works out what one side gains in a line, mate or material, and by which idea.

A gain holds the arguments for a sentence about it. They are all read off the board.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kibitz.coach.tactics.detectors import Tactic, delayed_tactics, find_tactics, is_back_rank_mate
from kibitz.coach.tactics.lines import (
    VALUES,
    MaterialWin,
    Ply,
    find_material_win,
    net_captures,
    until_settled,
)
from kibitz.engine.hanging import material_gain, threat
from kibitz.messages import Argument, Message
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import KNIGHT, Color, PieceType, Square
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, square_arg
from kibitz.rules.squares import square, square_rank

Arguments = dict[str, Argument]

MATE_KINDS = ("mateIn1", "backRankMate", "mate")
CAPTURE_KINDS = ("hangingPiece", "cheaper", "outnumbered", "enPassant", "recapture")

_MAX_PLIES_FOR_A_PAWN = 5  # A pawn that falls later than that explains nothing.
# A gain that takes more than so many plies counts only if the line goes on for so many more.
_QUICK_GAIN_PLIES, _CONFIRMING_PLIES = 5, 3
_KINGSIDE_FILE, _QUEENSIDE_FILE = 6, 2


class Gain(NamedTuple):
    kind: str
    """The idea: a theme's name, one of CAPTURE_KINDS, "exchange", "trade" or "material"."""
    arguments: Arguments
    plies: Sequence[Ply]
    """The moves that prove the gain."""
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]
    pawns: int = 0
    """The value of the material that is won."""

    @property
    def is_vague(self) -> bool:
        """True if it says what is won, but not how."""
        return self.kind in ("material", "trade")


def find_mate(plies: Sequence[Ply], side: Color, moves: int) -> Gain | None:
    """Returns None unless the line ends in this side's mate, after exactly so many of its moves."""
    own = _played_by(plies, side)
    if len(own) != moves or not own[-1].after.is_checkmate():
        return None
    first, last = own[0], own[-1]
    checker = _checking_square(last)
    arguments: Arguments = {
        **move_arguments(first),
        "moves": moves,
        "checker": piece_at_arg(last.after, checker),
        "checker_square": square_arg(checker),
    }
    kind = "mateIn1" if moves == 1 else "mate"
    if is_back_rank_mate(last.after):
        kind = "backRankMate"
    return Gain(kind, arguments, plies, (), (first.arrow,))


def find_material(plies: Sequence[Ply], side: Color) -> Gain | None:
    """Returns None unless this side wins material for good. Either side may begin the line."""
    win = find_material_win(plies, side)
    if not win.gain or not _is_convincing(win, len(plies) - len(win.plies)):
        return None
    first = _played_by(win.plies, side)[0]
    gain = Gain("material", move_arguments(first), win.plies, (), (first.arrow,), win.gain)
    return (
        _as_simple_capture(gain, first)
        or _as_tactic(gain, first)
        or _as_piece_count(gain._replace(plies=until_settled(plies, win, side)), first)
    )


def move_arguments(ply: Ply) -> Arguments:
    """Returns the arguments that describe a move. locales/en/review-comments.ftl explains each."""
    target = ply.target
    if ply.before.is_castling(ply.move):  # In Chess960 the move's own target is the rook's square.
        file = _KINGSIDE_FILE if target > ply.origin else _QUEENSIDE_FILE
        target = square(file, square_rank(target))
    piece, origin = piece_arg(ply.piece), square_arg(ply.origin)
    has_twin = len(ply.before.pieces(ply.piece, ply.before.turn)) > 1
    gives_check = ply.target in ply.after.checkers()
    return {
        "piece": piece,
        "origin": origin,
        "target": square_arg(target),
        "mover": Message("comment-mover", piece=piece, origin=origin) if has_twin else piece,
        "action": "capture" if ply.captured else "check" if gives_check else "quiet",
    }


def capture_arguments(ply: Ply) -> Arguments:
    """Returns the arguments that describe what a capture takes, and where that stood."""
    taken = ply.target if ply.captured_square is None else ply.captured_square
    return {"captured": piece_arg(ply.captured), "square": square_arg(taken)}


def promotion_arguments(ply: Ply) -> Arguments:
    return {"promoted": piece_arg(ply.move.promotion), "square": square_arg(ply.target)}


def _is_convincing(win: MaterialWin, plies_after: int) -> bool:
    """Rejects a late gain at the end of an engine's line, which is often given back beyond it."""
    if len(win.plies) > _QUICK_GAIN_PLIES and plies_after < _CONFIRMING_PLIES:
        return False
    return win.gain > 1 or len(win.plies) <= _MAX_PLIES_FOR_A_PAWN


def _as_simple_capture(gain: Gain, first: Ply) -> Gain | None:
    """Explains a gain that comes mostly from the first capture and the exchange on its square."""
    if not first.captured or first.captured_square is None or _takes_back(gain, first):
        return None
    if 2 * VALUES[first.captured] <= gain.pawns:
        return None
    arguments = gain.arguments | capture_arguments(first)
    gain = gain._replace(arguments=arguments, squares=(first.captured_square,))
    if first.captured_square != first.target:
        return gain._replace(kind="enPassant")
    if not first.after.attackers(first.after.turn, first.target):
        return gain._replace(kind="hangingPiece")
    if VALUES[first.captured] > VALUES[first.piece]:
        return gain._replace(kind="cheaper")
    if _is_on_one_square(gain, first) and material_gain(first.before, first.move) > 0:
        return gain._replace(kind="outnumbered")
    return None


def _as_tactic(gain: Gain, first: Ply) -> Gain | None:
    """Explains a gain by a tactic that the side's first move makes, and a later capture ends."""
    plies = gain.plies[0 if gain.plies[0] is first else 1 :]
    for tactic in (*find_tactics(plies), *delayed_tactics(plies)):
        if tactic.move_index or not tactic.capture_index:
            continue
        capture = plies[tactic.capture_index]
        if not capture.captured or 2 * capture.gain <= gain.pawns:
            continue  # Most is won in another way.
        if tactic.theme in ("fork", "skewer") and capture.origin != first.target:
            continue  # Another piece takes, so this one's attack is not what wins.
        if tactic.theme == "trappedPiece" and threat(first.before, tactic.targets[0]):
            continue  # It could be taken already.
        arguments = gain.arguments | _tactic_arguments(tactic, first) | capture_arguments(capture)
        return gain._replace(kind=tactic.theme, arguments=arguments, squares=tactic.targets)
    return None


def _as_piece_count(gain: Gain, first: Ply) -> Gain | None:
    """Lists the pieces that each side takes, for a gain whose idea has no name."""
    side = first.before.turn
    won, given = net_captures(gain.plies, side), net_captures(gain.plies, not side)
    net_value = sum(VALUES[piece] for piece in won) - sum(VALUES[piece] for piece in given)
    promotions = [ply for ply in gain.plies if ply.move.promotion]
    if (own := _played_by(promotions, side)) and net_value < VALUES[KNIGHT]:
        arguments = gain.arguments | promotion_arguments(own[0])
        return gain._replace(kind="promotion", arguments=arguments)
    if net_value <= 0 or first.before.is_castling(first.move):
        return None
    arguments = gain.arguments | {"won": _piece_counts(won), "given": _piece_counts(given)}
    if given and not promotions and _takes_back(gain, first) and _is_on_one_square(gain, first):
        arguments |= capture_arguments(first)
        return gain._replace(kind="exchange", arguments=arguments, squares=(first.target,))
    return gain._replace(kind="trade" if given else "material", arguments=arguments)


def _tactic_arguments(tactic: Tactic, ply: Ply) -> Arguments:
    targets = [piece_at_arg(ply.after, target) for target in tactic.targets]
    match tactic.theme:
        case "fork" | "doubleAttack" if targets[0] == targets[1]:
            return {"pair": Message("comment-pair-alike", piece=targets[0])}
        case "fork" | "doubleAttack":
            return {"pair": Message("comment-pair", first=targets[0], second=targets[1])}
        case "skewer":
            return {"front": targets[0]}
        case "pin":
            return {"behind": targets[1]}
        case "trappedPiece":
            return {"trapped": targets[0], "trapped_square": square_arg(tactic.targets[0])}
        case _:
            uncovered = piece_at_arg(ply.after, tactic.attacker)
            return {"uncovered": uncovered, "uncovered_square": square_arg(tactic.attacker)}


def _takes_back(gain: Gain, first: Ply) -> bool:
    """Tells whether the line begins with the other side's capture, which `first` answers."""
    opener = gain.plies[0]
    return opener is not first and opener.captured is not None and opener.target == first.target


def _is_on_one_square(gain: Gain, first: Ply) -> bool:
    return all(ply.target == first.target for ply in gain.plies if ply.captured)


def _checking_square(ply: Ply) -> Square:
    """Finds the piece that gives the check, which need not be the one that moved."""
    checkers = list(ply.after.checkers())
    return ply.target if ply.target in checkers else checkers[0]


def _played_by(plies: Sequence[Ply], side: Color) -> list[Ply]:
    return [ply for ply in plies if ply.before.turn == side]


def _piece_counts(pieces: Sequence[PieceType]) -> tuple[Message, ...]:
    return tuple(
        Message("comment-piece-count", piece=piece_arg(piece), count=count)
        for piece, count in Counter(pieces).items()
    )
