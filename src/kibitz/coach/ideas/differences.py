"""Compares the played line with the better one, since what both of them have is no cause."""

from collections.abc import Sequence

from kibitz.coach.ideas.evidence import SHOWN_PLIES, Evidence, Line
from kibitz.coach.ideas.geometry import square_before
from kibitz.coach.ideas.wins import exchange_around, key_capture
from kibitz.coach.tactics.lines import Ply, balance
from kibitz.engine.hanging import material_gain
from kibitz.rules.constants import Square

HORIZONS = (SHOWN_PLIES, SHOWN_PLIES + 2, SHOWN_PLIES + 4)
"""Material is counted after so many moves. What holds at all of them is no passing imbalance."""


def gaps(mistake: Evidence) -> list[int]:
    """Returns how many pawns' worth the better line is ahead of the played one, at each horizon."""
    better, played, side = mistake.better, mistake.played, mistake.side
    return [balance(better.start(end), side) - balance(played.start(end), side) for end in HORIZONS]


def is_lost_anyway(mistake: Evidence, plies: Sequence[Ply]) -> bool:
    """Tells whether the piece that these moves of the played line lose falls after the best too."""
    key = key_capture(plies, not mistake.side)
    if key is None or plies[key].target == mistake.move.target:
        return False
    capture, played = plies[key], mistake.played
    index = next(index for index, ply in enumerate(played.plies) if ply is capture)
    if _is_also_won(played, index, mistake.better):
        return True
    # No answer to a check may save the piece. The scores are then close, whichever line takes it.
    board = mistake.better.first.after
    if index != 1 or not mistake.board.is_check() or not board.is_legal(capture.move):
        return False
    gain = material_gain(capture.before, capture.move)
    return material_gain(board, capture.move) >= gain > 2 * mistake.drop


def is_won_anyway(mistake: Evidence, plies: Sequence[Ply]) -> bool:
    """Tells whether the played line wins the same as these moves of the better line, or as much."""
    key, move, side = key_capture(plies, mistake.side), mistake.move, mistake.side
    if move.move.promotion and any(ply.move == move.move for ply in plies):
        return True
    if key is None:
        return False
    is_same = move.captured_square == plies[key].target
    if is_same and (key == 0 or material_gain(move.before, move.move) > 0):
        return True
    kept = min(balance(mistake.played.start(end), side) for end in HORIZONS)
    if move.captured and kept >= balance(plies, side) > 0:
        return True
    return kept >= 0 and _is_also_won(mistake.better, key, mistake.played)


def is_only_put_off(mistake: Evidence, moves: int) -> bool:
    """Tells whether the better move is among the player's first moves in the played line too."""
    return any(_is_same(ply, mistake.better.first) for ply in mistake.played.own(moves))


def wins_only_here(line: Line, index: int, other: Line) -> bool:
    """Tells whether a move begins an exchange that wins, of a piece that the other line keeps."""
    if index >= len(line.plies) or not line.plies[index].captured:
        return False
    capture, exchange = line.plies[index], exchange_around(line.plies, index)
    if exchange[0] is not capture or balance(exchange, capture.before.turn) <= 0:
        return False
    soon = other.plies[: HORIZONS[-1]]
    for answer in line.plies[index + len(exchange) :][:1]:
        is_paid_for = answer.captured and answer.before.turn != capture.before.turn
        if is_paid_for and not any(_is_same(answer, ply) for ply in soon):
            return False  # It is one half of a trade.
    victim = _victim(line.plies, index)
    return all(_victim(soon, at) != victim for at in range(len(soon)))


def _victim(plies: Sequence[Ply], index: int) -> Square | None:
    """Returns where the piece that a move takes stood when the line began."""
    taken = plies[index].captured_square
    return None if taken is None else square_before(plies[:index], taken)


def _is_also_won(line: Line, index: int, other: Line) -> bool:
    """Tells whether the other line makes the same capture about as soon, and as cheaply."""
    capture = line.plies[index]
    winner = capture.before.turn
    gain = balance(exchange_around(line.plies, index), winner)
    return gain > 0 and any(
        _is_same(ply, capture) and balance(exchange_around(other.plies, at), winner) >= gain
        for at, ply in enumerate(other.plies[: index + SHOWN_PLIES + 1])
    )


def _is_same(one: Ply, other: Ply) -> bool:
    return (one.move, one.piece, one.captured) == (other.move, other.piece, other.captured)
