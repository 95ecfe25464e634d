"""Tags a line with its motifs, which have the names of Lichess's puzzle themes."""

from collections.abc import Iterable

from kibitz.board import Board
from kibitz.coach.tactics.detectors import find_tactics, has_telling_pin, is_back_rank_mate
from kibitz.coach.tactics.lines import replay
from kibitz.messages import Message
from kibitz.rules.core import valid_board
from kibitz.rules.errors import wrong_type
from kibitz.rules.move import Move

_LONGEST_NAMED_MATE = 5

# The themes by which a player can choose puzzles. Where Lichess has a theme, its name is used.
TITLES = {
    "hangingPiece": Message("theme-hanging-piece"),
    "winningExchange": Message("theme-winning-exchange"),
    "fork": Message("theme-fork"),
    "pin": Message("theme-pin"),
    "skewer": Message("theme-skewer"),
    "discoveredAttack": Message("theme-discovered-attack"),
    "doubleCheck": Message("theme-double-check"),
    "capturingDefender": Message("theme-capturing-defender"),
    "deflection": Message("theme-deflection"),
    "trappedPiece": Message("theme-trapped-piece"),
    "intermezzo": Message("theme-intermezzo"),
    "mateIn1": Message("theme-mate-in-one"),
    "mateIn2": Message("theme-mate-in-two"),
    "mateIn3": Message("theme-mate-in-three"),
    "backRankMate": Message("theme-back-rank-mate"),
    "supportedQueenMate": Message("theme-supported-queen-mate"),
    "smotheredMate": Message("theme-smothered-mate"),
    "defensiveMove": Message("theme-defensive-move"),
    "stoppingMate": Message("theme-stopping-mate"),
    "equality": Message("theme-equality"),
    "opening": Message("theme-opening"),
    "attackingF2F7": Message("theme-attacking-f2-f7"),
    "promotion": Message("theme-promotion"),
    "avoidingStalemate": Message("theme-avoiding-stalemate"),
    "pawnEndgame": Message("theme-pawn-endgame"),
    "opposition": Message("theme-opposition"),
    "rookEndgame": Message("theme-rook-endgame"),
    "queenEndgame": Message("theme-queen-endgame"),
}

# The themes that each lesson teaches, by the lesson's id. The first is the one to practise after
# it. A lesson that no puzzle with a single answer can test, such as "development", is not here.
LESSON_THEMES = {
    "mate-in-one": ("mateIn1",),
    "free-pieces": ("hangingPiece",),
    "defending": ("defensiveMove",),
    "threats": ("defensiveMove",),
    "safe-moves": ("defensiveMove",),
    "exchanges": ("winningExchange",),
    "forks": ("fork",),
    "knight-forks": ("fork",),
    "pin-tactics": ("pin",),
    "skewers": ("skewer",),
    "discovered-attacks": ("discoveredAttack",),
    "double-checks": ("doubleCheck",),
    "removing-the-defender": ("capturingDefender", "deflection"),
    "trapped-pieces": ("trappedPiece",),
    "in-between-moves": ("intermezzo",),
    "defending-against-tactics": ("defensiveMove",),
    "back-rank": ("backRankMate",),
    "queen-and-helper": ("supportedQueenMate",),
    "smothered-mate": ("smotheredMate",),
    "mate-in-two": ("mateIn2",),
    "mating-patterns": ("mateIn2", "mateIn3"),
    "forcing-moves": ("mateIn2",),
    "stopping-mate": ("stoppingMate",),
    "opening-traps": ("opening",),
    "early-queen": ("opening",),
    "attack-on-f7": ("attackingF2F7",),
    "avoiding-stalemate": ("avoidingStalemate",),
    "passed-pawns": ("promotion",),
    "opposition": ("opposition",),
    "key-squares": ("pawnEndgame",),
    "square-of-the-pawn": ("pawnEndgame",),
    "rook-pawns": ("pawnEndgame",),
    "breakthrough": ("pawnEndgame",),
    "queen-against-pawn": ("queenEndgame",),
    "rook-against-pawn": ("rookEndgame",),
    "holding-a-draw": ("equality",),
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
    if any(has_telling_pin(ply.after) for ply in own):
        found.add("pin")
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
