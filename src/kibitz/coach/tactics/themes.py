"""Tags a line with its motifs, which have the names of Lichess's puzzle themes."""

from collections.abc import Iterable

from kibitz.board import Board
from kibitz.coach.tactics.detectors import find_tactics, is_back_rank_mate
from kibitz.coach.tactics.lines import replay
from kibitz.messages import Message
from kibitz.rules.core import valid_board
from kibitz.rules.errors import wrong_type
from kibitz.rules.move import Move

_LONGEST_NAMED_MATE = 5

# The themes by which a player can choose puzzles.
TITLES = {
    "hangingPiece": Message("theme-hanging-piece"),
    "mateIn1": Message("theme-mate-in-one"),
    "mateIn2": Message("theme-mate-in-two"),
    "mateIn3": Message("theme-mate-in-three"),
    "backRankMate": Message("theme-back-rank-mate"),
    "fork": Message("theme-fork"),
    "pin": Message("theme-pin"),
    "skewer": Message("theme-skewer"),
    "discoveredAttack": Message("theme-discovered-attack"),
    "doubleCheck": Message("theme-double-check"),
    "trappedPiece": Message("theme-trapped-piece"),
    "promotion": Message("theme-promotion"),
}


def motifs(board: Board, line: Iterable[Move | str]) -> set[str]:
    """Returns what the side to move achieves by a line in which both sides move in turn.

    The board is not changed. If it holds the last move, taking back is told from winning a piece.
    An illegal move raises IllegalMoveError.

    >>> motifs(Board("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1"), ["Nc7+", "Kd7", "Nxa8"])
    {'fork'}
    """
    valid_board(board)
    plies = replay(board, _parse_line(board, line))
    found = {
        tactic.theme
        for tactic in find_tactics(plies)
        # A fork on the last move has won nothing yet, unless that move is all there is to see.
        if tactic.theme != "fork" or tactic.move_index + 2 < len(plies) or len(plies) < 3
    }
    own = plies[::2]
    if any(ply.move.promotion for ply in own):
        found.add("promotion")
    if own and own[-1].after.is_checkmate():
        found |= {"mate", f"mateIn{min(len(own), _LONGEST_NAMED_MATE)}"}
        if is_back_rank_mate(own[-1].after):
            found.add("backRankMate")
    return found


def _parse_line(board: Board, line: Iterable[Move | str]) -> list[Move]:
    if isinstance(line, str):
        raise wrong_type("A list of moves", line)
    position = board.copy(stack=False)
    for move in line:
        position.push(position.parse_move(move) if isinstance(move, str) else move)
    return position.move_stack
