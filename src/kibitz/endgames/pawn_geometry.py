"""The facts of king and pawn against king that its rules of thumb speak of.

Everything here is seen from the pawn's side, as if it were White's. `king` is the pawn's own.
"""

from functools import cache, lru_cache

from kibitz.endgames.lookup import table_for
from kibitz.rules.constants import PAWN, Square
from kibitz.rules.squares import SQUARES, square, square_distance, square_file, square_rank

_LONGEST_CHASE = 7


@cache
def steps(at: Square) -> tuple[Square, ...]:
    return tuple(other for other in SQUARES if square_distance(at, other) == 1)


def is_won(king: Square, pawn: Square, enemy: Square, is_pawns_turn: bool) -> bool:
    return table_for(PAWN, 0).depth(king, pawn, 0, enemy, is_pawns_turn) >= 0


def is_rook_pawn(pawn: Square) -> bool:
    return square_file(pawn) in (0, 7)


def path(pawn: Square) -> range:
    """Returns the squares that the pawn has still to reach, with the one where it promotes."""
    return range(pawn + 8, 64, 8)


def moves_to_promote(pawn: Square) -> int:
    return min(5, 7 - square_rank(pawn))


def square_of_pawn(pawn: Square, enemy: Square) -> list[Square]:
    """Returns the pawn's square, on the side of the enemy king."""
    size, file = moves_to_promote(pawn), square_file(pawn)
    is_right = square_file(enemy) > file or (square_file(enemy) == file and file < 4)
    files = (
        range(file, min(8, file + size + 1)) if is_right else range(max(0, file - size), file + 1)
    )
    return [square(it, rank) for rank in range(7 - size, 8) for it in files]


def key_squares(pawn: Square) -> list[Square]:
    """Returns the squares on which the pawn's king wins, whoever is to move."""
    file, rank = square_file(pawn), square_rank(pawn)
    if is_rook_pawn(pawn):
        return [square(1 if file == 0 else 6, it) for it in (6, 7)]
    ranks = [rank + 2] if rank < 4 else [6, 7] if rank == 6 else [rank + 1, rank + 2]
    found = (square(file + aside, it) for it in ranks for aside in (-1, 0, 1))
    return [at for at in found if at != pawn]


def are_opposed(one: Square, other: Square) -> bool:
    """Returns whether two kings face each other on a file or a rank, with one square between."""
    files, ranks = square_file(one) - square_file(other), square_rank(one) - square_rank(other)
    return sorted((abs(files), abs(ranks))) == [0, 2]


def king_moves(king: Square, pawn: Square, enemy: Square) -> list[Square]:
    return [at for at in steps(king) if at != pawn and at not in steps(enemy)]


def enemy_moves(king: Square, pawn: Square, enemy: Square) -> list[Square]:
    """The pawn's square is among them if it can be taken."""
    attacked = [at for at in steps(pawn) if at - pawn in (7, 9)]
    return [at for at in steps(enemy) if at not in steps(king) and at not in attacked]


def successors(king: Square, pawn: Square, enemy: Square) -> list[tuple[Square, Square]]:
    """Returns where the king and the pawn can stand after their side's move."""
    found = [(at, pawn) for at in king_moves(king, pawn, enemy)]
    for target in path(pawn)[: 2 if square_rank(pawn) == 1 else 1]:
        if target in (king, enemy):
            break
        found.append((king, target))
    return found


def reaches_key_square(king: Square, pawn: Square, enemy: Square, is_pawns_turn: bool) -> bool:
    """Returns whether the king can force his way to one, while the pawn waits and is not lost."""
    arrivals = _key_square_arrivals(pawn)
    if is_pawns_turn:
        return any((at, enemy) in arrivals for at in king_moves(king, pawn, enemy))
    return (king, enemy) in arrivals


@cache
def _key_square_arrivals(pawn: Square) -> frozenset[tuple[Square, Square]]:
    """Returns the squares of the two kings for which that holds, with the enemy to move."""
    keys = key_squares(pawn)
    waiting = {
        (king, enemy): replies
        for king in SQUARES
        for enemy in SQUARES
        if pawn not in (king, enemy) and square_distance(king, enemy) > 1
        if (replies := enemy_moves(king, pawn, enemy)) and pawn not in replies
    }
    arrivals: set[tuple[Square, Square]] = set()
    on_the_way: set[tuple[Square, Square]] = set()
    fresh = [kings for kings in waiting if kings[0] in keys]
    while fresh:
        arrivals.update(fresh)
        for king, enemy in fresh:
            del waiting[king, enemy]
            on_the_way.update((at, enemy) for at in steps(king))
        fresh = [
            (king, enemy)
            for (king, enemy), replies in waiting.items()
            if all((king, reply) in on_the_way for reply in replies)
        ]
    return frozenset(arrivals)


@lru_cache(maxsize=50_000)
def catches_pawn(king: Square, pawn: Square, enemy: Square, moves: int = _LONGEST_CHASE) -> bool:
    """Returns whether the enemy, to move, takes the pawn before its king can get next to it."""
    if king in steps(pawn) or square_distance(enemy, pawn) > moves:
        return False
    if enemy in steps(pawn):
        return True
    if square_rank(pawn) == 7 or is_won(king, pawn, enemy, False):
        return False
    return any(
        all(catches_pawn(*later, at, moves - 1) for later in successors(king, pawn, at))
        for at in enemy_moves(king, pawn, enemy)
        if square_distance(at, pawn) <= square_distance(enemy, pawn)
    )


@lru_cache(maxsize=50_000)
def reaches_corner(king: Square, pawn: Square, enemy: Square) -> bool:
    """Returns whether the enemy, to move, can walk straight to the corner of a rook's pawn."""
    if square_rank(pawn) == 7:
        return False
    corner = path(pawn)[-1]
    distance = square_distance(enemy, corner)
    return distance == 0 or any(
        at == corner or all(reaches_corner(*later, at) for later in successors(king, pawn, at))
        for at in enemy_moves(king, pawn, enemy)
        if square_distance(at, corner) < distance
    )
