"""Detects forks, pins, skewers and other tactics in a line, for the side that begins it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.tactics.lines import VALUES, Ply, balance, value_at
from kibitz.engine.hanging import material_gain, threat
from kibitz.reasons.board_queries import between, occupied, side_pieces, square_ahead
from kibitz.reasons.describe import captured_by
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Square
from kibitz.rules.square_set import SquareSet
from kibitz.rules.squares import square_file, square_rank

_SLIDERS = (BISHOP, ROOK, QUEEN)


class Tactic(NamedTuple):
    theme: str
    move_index: int
    """The index in the line of the move that makes the tactic."""
    attacker: Square
    """Where the attacking piece stands after that move. The same goes for `targets`."""
    targets: tuple[Square, ...]
    capture_index: int | None = None
    """The index of the move that takes one of the targets, if the line has one."""


def find_tactics(plies: Sequence[Ply]) -> list[Tactic]:
    """Returns the tactics that are made by any of the side's moves, the earliest first."""
    return [
        tactic
        for index in range(0, len(plies), 2)
        if not plies[index].before.is_castling(plies[index].move)
        for detect in _DETECTORS
        for tactic in detect(plies, index)
    ]


def delayed_tactics(plies: Sequence[Ply]) -> Iterator[Tactic]:
    """Yields the first move's tactics whose target stands still, and is taken on any later move.

    An engine puts off a loss with checks and threats, where a puzzle goes straight to it.
    """
    ply, board = plies[0], plies[0].after
    targets = [
        square
        for square in side_pieces(board, board.turn)
        if _is_in_danger(board, square) and not threat(ply.before, square)
    ]
    for index in range(2, len(plies), 2):
        victim = plies[index].target
        is_disturbed = any(victim in (step.origin, step.target) for step in plies[1:index])
        if victim not in targets or is_disturbed:
            continue
        for pinner, pinned, behind in _pins(board):
            if pinned == victim and victim in board.attacks(ply.target):
                yield Tactic("pin", 0, pinner, (pinned, behind), index)
        # A threat to a pawn is no reason to give up a piece, nor one by a piece that is taken.
        least = min(value_at(board, victim), VALUES[KNIGHT])
        others = [one for one in targets if one != victim and value_at(board, one) >= least]
        if others and plies[1].target != ply.target:
            yield _double_attack(plies, index, max(others, key=partial(value_at, board)))


def _double_attack(plies: Sequence[Ply], capture_index: int, other: Square) -> Tactic:
    """Calls it a fork if the piece that moved makes both attacks, and also the capture."""
    ply, capture = plies[0], plies[capture_index]
    pair = sorted((other, capture.target), key=lambda square: -value_at(ply.after, square))
    same_piece = capture.origin == ply.target and capture.piece == ply.piece
    alone = same_piece and all(square in ply.after.attacks(ply.target) for square in pair)
    return Tactic("fork" if alone else "doubleAttack", 0, ply.target, tuple(pair), capture_index)


def _is_in_danger(board: Board, square: Square) -> bool:
    """Tells whether a piece of the side to move is in check, or can be taken at a profit."""
    return board.is_check() if square == board.king(board.turn) else bool(threat(board, square))


def is_back_rank_mate(board: Board) -> bool:
    """Tells whether the king is mated on its first rank, shut in only by its own pieces."""
    king = board.king(board.turn)
    home, ahead = (0, 1) if board.turn else (7, 6)
    if king is None or square_rank(king) != home or not board.is_checkmate():
        return False
    exits = [square for square in board.attacks(king) if square_rank(square) == ahead]
    shut_in = all(board.color_at(square) == board.turn for square in exits)
    guarded = any(board.is_attacked_by(not board.turn, square) for square in exits)
    along_the_rank = any(square_rank(square) == home for square in board.checkers())
    return shut_in and not guarded and along_the_rank


def _hanging_piece(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    ply = plies[index]
    if index or ply.captured in (None, PAWN) or ply.after.attackers(ply.after.turn, ply.target):
        return
    kept = balance(plies[:3], ply.before.turn) >= ply.gain
    if kept and not is_recapture(ply):
        yield Tactic("hangingPiece", index, ply.target, (ply.target,), index)


def is_recapture(ply: Ply) -> bool:
    """Tells whether the move only wins back what the one before took on that square."""
    if not ply.before.move_stack:
        return False
    earlier = ply.before.copy()
    last = earlier.pop()
    lost = captured_by(earlier, last) if last else None
    return lost is not None and last.to_square == ply.target and VALUES[lost] >= ply.gain


def _fork(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    ply, board = plies[index], plies[index].after
    if ply.piece == KING or board.is_checkmate() or threat(board, ply.target):
        return
    attacked = board.attacks(ply.target) & side_pieces(board, board.turn)
    targets = [square for square in attacked if _is_worth_attacking(board, ply.target, square)]
    if len(targets) > 1:
        targets.sort(key=lambda square: -value_at(board, square))
        capture_index = _next_capture_on(plies, index, targets)
        yield Tactic("fork", index, ply.target, tuple(targets), capture_index)


def _is_worth_attacking(board: Board, attacker: Square, square: Square) -> bool:
    if board.piece_type_at(square) == PAWN:
        return False
    if value_at(board, square) > value_at(board, attacker):
        return True
    return not board.attackers(board.turn, square) and attacker not in board.attacks(square)


def _skewer(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    if index + 2 >= len(plies):
        return
    ply, flight, capture = plies[index : index + 3]
    if capture.piece not in _SLIDERS or not capture.captured or flight.target == capture.target:
        return
    in_front = flight.origin in between(capture.origin, capture.target)
    if in_front and VALUES[flight.piece] > VALUES[capture.captured] and _is_profitable(capture):
        attacked = flight.origin in ply.after.attacks(capture.origin)
        if attacked and not capture.after.is_checkmate():
            targets = flight.origin, capture.target
            yield Tactic("skewer", index, capture.origin, targets, index + 2)


def _discovered_attack(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    ply, board = plies[index], plies[index].after
    king = board.king(board.turn)
    uncovered = [square for square in board.checkers() if square != ply.target]
    if uncovered and king is not None:
        theme = "doubleCheck" if len(board.checkers()) > 1 else "discoveredAttack"
        attacked = list(board.attacks(ply.target))
        yield Tactic(theme, index, uncovered[0], (king,), _next_capture_on(plies, index, attacked))
    if index + 2 < len(plies) and (capture := plies[index + 2]).captured:
        opened = ply.origin in between(capture.origin, capture.target)
        stood_still = capture.origin != ply.target and plies[index + 1].target != capture.target
        if opened and stood_still and capture.target in board.attacks(capture.origin):
            yield Tactic("discoveredAttack", index, capture.origin, (capture.target,), index + 2)


def _pin(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    """Finds a pinned piece that cannot escape an attack, or cannot take the piece that moved."""
    ply, board = plies[index], plies[index].after
    for pinner, pinned, behind in _pins(board):
        on_the_line = ply.target in (pinner, *between(pinner, behind))
        to_the_king = board.piece_type_at(behind) == KING
        capture_index = _next_capture_on(plies, index, [pinned])
        is_attacked = pinned in board.attacks(ply.target) and board.piece_type_at(pinned) != PAWN
        if is_attacked and capture_index is not None and _is_profitable(plies[capture_index]):
            yield Tactic("pin", index, pinner, (pinned, behind), capture_index)
        elif to_the_king and not on_the_line and ply.target in board.attacks(pinned):
            yield Tactic("pin", index, pinner, (pinned, behind))


def has_telling_pin(board: Board) -> bool:
    """Tells whether a pin to the king costs the side to move something, whenever it was made.

    Either the pinned piece cannot leave the pinner's attack, or it cannot make a capture that
    would otherwise win material.
    """
    for pinner, pinned, behind in _pins(board):
        if behind != board.king(board.turn):
            continue
        if _is_worth_taking(board, pinner, pinned) and _could_step_aside(board, pinned, pinner):
            return True
        victims = board.attacks(pinned) & side_pieces(board, not board.turn)
        if any(one != pinner and _is_worth_taking(board, pinned, one) for one in victims):
            return True
    return False


def _is_worth_taking(board: Board, attacker: Square, square: Square) -> bool:
    """Tells whether the piece on a square is worth more than its attacker, or is undefended."""
    if value_at(board, square) > value_at(board, attacker):
        return True
    others = occupied(board) - SquareSet([attacker])
    return not board.attackers(bool(board.color_at(square)), square, others)


def _could_step_aside(board: Board, pinned: Square, pinner: Square) -> bool:
    """Tells whether the pin is what keeps a piece under attack, with no fair trade to escape by."""
    if pinner in board.attacks(pinned):
        return value_at(board, pinned) > value_at(board, pinner)
    if board.piece_type_at(pinned) != PAWN:
        return True
    ahead = square_ahead(pinned, board.turn)
    advances = square_file(pinner) != square_file(pinned) and not board.piece_at(ahead)
    return advances or bool(board.attacks(pinned) & side_pieces(board, not board.turn))


def _pins(board: Board) -> Iterator[tuple[Square, Square, Square]]:
    """Yields each pin against the side to move: the pinner, the pinned, and the king or queen."""
    side, pieces = board.turn, occupied(board)
    enemies = pieces - side_pieces(board, side)
    for behind in board.pieces(KING, side) | board.pieces(QUEEN, side):
        for pinner in board.attackers(not side, behind, enemies):
            shields = list(pieces & SquareSet(between(pinner, behind)))
            greatest = max(value_at(board, square) for square in (pinner, *shields))
            if len(shields) == 1 and value_at(board, behind) > greatest:
                yield pinner, shields[0], behind


def _trapped_piece(plies: Sequence[Ply], index: int) -> Iterator[Tactic]:
    board = plies[index].after
    if index + 2 >= len(plies) or board.is_check() or plies[index + 2].captured in (None, PAWN):
        return
    reply, capture = plies[index + 1 : index + 3]
    square = reply.origin if reply.target == capture.target else capture.target
    if board.piece_type_at(square) == PAWN:  # It promoted, and the new piece was taken.
        return
    attack = threat(board, square)
    if attack and not board.is_pinned(board.turn, square) and _has_no_way_out(board, square):
        yield Tactic("trappedPiece", index, attack[0].from_square, (square,), index + 2)


def _has_no_way_out(board: Board, square: Square) -> bool:
    moves = [move for move in board.legal_moves if move.from_square == square]
    return all(material_gain(board, move) < 0 for move in moves)


def _next_capture_on(plies: Sequence[Ply], index: int, squares: Sequence[Square]) -> int | None:
    """Returns the index of the side's next move, if it takes a piece left on one of the squares."""
    if index + 2 >= len(plies) or plies[index + 1].target == plies[index + 2].target:
        return None
    return index + 2 if plies[index + 2].captured_square in squares else None


def _is_profitable(capture: Ply) -> bool:
    return material_gain(capture.before, capture.move) > 0


_DETECTORS: tuple[Callable[[Sequence[Ply], int], Iterator[Tactic]], ...] = (
    _hanging_piece,
    _fork,
    _skewer,
    _discovered_attack,
    _pin,
    _trapped_piece,
)
