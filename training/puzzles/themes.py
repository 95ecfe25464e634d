"""Names a puzzle's themes strictly: a tactic is named only if it is what wins.

`kibitz.coach.motifs` follows Lichess, and names whatever occurs in a line. By that rule, a knight
that takes a free queen and happens to attack two pieces has made a fork.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from kibitz import E1, E8, F2, F7, KING, KNIGHT, PAWN, QUEEN, ROOK, Board, Move, square_distance
from kibitz.coach.tactics.detectors import Tactic, find_tactics, is_back_rank_mate, is_recapture
from kibitz.coach.tactics.lines import VALUES, Ply, balance, replay
from kibitz.engine.hanging import material_gain, threat
from kibitz.reasons.board_queries import offset
from training.puzzles.positions import (
    is_simple_ending,
    king_square,
    material_lead,
    officers,
    open_neighbours,
    successors,
    threat_against,
)

UNNAMED = "advantage"  # Lichess's theme for a win of material, whatever its idea.
LAST_OPENING_MOVE = 10
ENDINGS = {(): "pawnEndgame", (ROOK,): "rookEndgame", (QUEEN,): "queenEndgame"}


class Outcome(StrEnum):
    """What the solution reaches."""

    MATE = "mate"
    MATERIAL = "material"
    WIN = "win"
    """A won position, in which nothing has been taken yet."""
    DRAW = "draw"
    """A dead level position."""
    HOLD = "hold"
    """A position that is neither won nor lost."""


def pure_themes(board: Board, solution: Sequence[Move], outcome: Outcome) -> set[str]:
    """Returns the themes, or none if the puzzle teaches nothing. The board holds the last move."""
    plies = replay(board, solution)
    if outcome is Outcome.MATE:
        themes = set(_mate_themes(plies))
    elif outcome is Outcome.MATERIAL:
        themes = _material_themes(plies)
    else:
        themes = set(_quiet_themes(plies, outcome))
    if outcome in (Outcome.MATE, Outcome.MATERIAL):
        themes |= set(_opening_themes(plies[0]))
    # Taking a free piece, or mating, teaches nothing about the ending that it happens in.
    if outcome is not Outcome.MATE and material_gain(board, solution[0]) < 200:
        themes |= set(_ending_themes(plies[0]))
    return themes


def _mate_themes(plies: Sequence[Ply]) -> Iterator[str]:
    last, end = plies[-1], plies[-1].after
    yield from ("mate", f"mateIn{len(plies[::2])}")
    if is_back_rank_mate(end):
        yield "backRankMate"
    if last.piece == QUEEN and square_distance(last.target, king_square(end, end.turn)) == 1:
        yield "supportedQueenMate"
    if (
        last.piece == KNIGHT
        and last.target in end.checkers()
        and not open_neighbours(end, end.turn)
    ):
        yield "smotheredMate"
    if any(len(ply.after.checkers()) > 1 for ply in plies[::2]):
        yield "doubleCheck"
    yield from _defender_themes(plies)
    if any(after.is_stalemate() for _, after in successors(plies[0].before)):
        yield "avoidingStalemate"


def _material_themes(plies: Sequence[Ply]) -> set[str]:
    first = plies[0]
    if is_intermezzo(plies):
        return {"intermezzo"}
    if first.captured and material_gain(first.before, first.move) >= 200:
        return {_capture_theme(first)}
    found = {tactic.theme for tactic in find_tactics(plies) if _wins_by_itself(tactic, plies)}
    found = set(_defender_themes(plies)) or found
    if any(ply.move.promotion for ply in plies[::2]):
        found.add("promotion")
    if "doubleCheck" in found:  # The piece that moves nearly always forks as well.
        return {"doubleCheck"}
    return found if len(found) == 1 else {UNNAMED}


def _capture_theme(ply: Ply) -> str:
    """Says why a capture wins material at once."""
    after = ply.after
    defenders = after.attackers(after.turn, ply.target)
    if is_recapture(ply):
        return UNNAMED
    if not defenders:
        return "hangingPiece"
    if any(square != ply.target for square in after.checkers()):
        # It is the uncovered check that keeps the guards from taking back.
        theme = "doubleCheck" if len(after.checkers()) > 1 else "discoveredAttack"
        return theme if _outweighs_its_catch(ply) else UNNAMED
    if all(after.is_pinned(after.turn, square) for square in defenders):
        return "pin" if not threat(after, ply.target) and _outweighs_its_catch(ply) else UNNAMED
    return "winningExchange"


def _outweighs_its_catch(ply: Ply) -> bool:
    """Tells whether the capture would win nothing if it could be answered by taking back."""
    return VALUES[ply.piece] >= ply.gain


def _wins_by_itself(tactic: Tactic, plies: Sequence[Ply]) -> bool:
    """Tells whether the tactic's capture is the first gain, and was not there for the taking."""
    if tactic.capture_index is None or tactic.theme == "hangingPiece":
        return False
    made, capture = plies[tactic.move_index], plies[tactic.capture_index]
    victim = tactic.targets[0] if tactic.theme == "trappedPiece" else capture.target
    if tactic.theme in ("fork", "skewer") and capture.origin != made.target:
        return False
    reply = plies[tactic.move_index + 1]
    is_forcing = reply.after.is_check() or reply.captured
    if tactic.theme == "trappedPiece" and is_forcing and reply.origin != victim:
        return False
    return _is_first_gain(plies, tactic.capture_index) and not threat(made.before, victim)


def _is_first_gain(plies: Sequence[Ply], index: int) -> bool:
    side = plies[0].before.turn
    return plies[index].gain > 1 and balance(plies[:index], side) <= 1


def _defender_themes(plies: Sequence[Ply]) -> Iterator[str]:
    """Finds a capture or a mate that fails at first, and works once the guard is gone."""
    is_mate = plies[-1].after.is_checkmate()
    for index in range(0, len(plies) - 2, 2):
        ply, reply, blow = plies[index : index + 3]
        board, square = ply.before, blow.target
        if square in (ply.target, reply.target):
            continue
        if is_mate:
            is_decisive = blow is plies[-1]
        else:
            is_decisive = _is_first_gain(plies, index + 2) and not threat(board, square)
        was_attacked = blow.origin in board.attackers(board.turn, square)
        if not is_decisive or not (was_attacked or blow.origin == ply.target):
            continue
        guards = board.attackers(not board.turn, square)
        left = blow.before.attackers(not board.turn, square)
        if len(left) >= len(guards):
            continue
        is_driven_off = reply.target == ply.target or (
            blow.captured and ply.after.is_check() and not is_mate
        )
        if was_attacked and ply.target in guards:
            yield "capturingDefender"
        elif reply.origin in guards and is_driven_off:
            yield "deflection"


def is_intermezzo(plies: Sequence[Ply]) -> bool:
    """Tells whether a piece could be taken at once, but a forcing move comes first."""
    if len(plies) < 3:
        return False
    first, reply, third = plies[:3]
    board, square = first.before, third.target
    if third.gain < 2 or square in (first.target, reply.target) or third.origin == first.target:
        return False
    is_forcing = reply.target == first.target or first.after.is_check()
    return is_forcing and board.is_legal(third.move) and material_gain(board, third.move) >= 200


def last_gain(board: Board) -> int:
    """Returns the pawns' worth that the last move took."""
    before = board.copy(stack=1)
    before.pop()
    return material_lead(before, board.turn) - material_lead(board, board.turn)


def _quiet_themes(plies: Sequence[Ply], outcome: Outcome) -> Iterator[str]:
    first, board = plies[0], plies[0].before
    if is_intermezzo(plies):
        yield "intermezzo"
    if first.captured:
        return
    danger = threat_against(board)
    # A race of pawns is no defence, although each side threatens to promote.
    if danger and officers(board) and not (first.after.is_check() or first.move.promotion):
        yield "defensiveMove"
        if danger == "mate":
            yield "stoppingMate"
    is_worse = material_lead(board, board.turn) < 0
    if outcome is Outcome.DRAW and is_worse and (is_simple_ending(board) or first.after.is_check()):
        yield "equality"


def _opening_themes(first: Ply) -> Iterator[str]:
    board = first.before
    if board.fullmove_number <= LAST_OPENING_MOVE:
        yield "opening"
    weak_square, home = (F7, E8) if board.turn else (F2, E1)
    at_home = king_square(board, not board.turn) == home
    if first.target == weak_square and first.captured == PAWN and at_home:
        yield "attackingF2F7"


def _ending_themes(first: Ply) -> Iterator[str]:
    board = first.before
    ending = ENDINGS.get(tuple(officers(board)))
    if not ending or not is_simple_ending(board) or is_recapture(first):
        return
    yield ending
    files, ranks = offset(first.target, king_square(board, not board.turn))
    faces_king = sorted((abs(files), abs(ranks))) == [0, 2]
    if ending == "pawnEndgame" and first.piece == KING and not first.captured and faces_king:
        yield "opposition"
