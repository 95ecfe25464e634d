"""Refuses engine analysis of positions from games that people are still playing."""

from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.messages import Message
from kibitz.play.policy import Opponent
from kibitz.rules.move import Move
from kibitz.store.reviews import ReviewStore

# For so many plies a game shares its positions with many others, and it may have been abandoned.
_OPENING_PLIES = 16
_FIRST_PLIES = 6
_PLIES_BACK = 2  # Trying a move or two from a game's position would be help with that game too.

# The ply from which each kind of the player's own games is protected.
_OWN_FOR_LINES: dict[Opponent, int] = {"friend": 1, "same_screen": _OPENING_PLIES}
_OWN_FOR_REVIEWS: dict[Opponent, int] = {"friend": _FIRST_PLIES}


def check_lines_allowed(store: ReviewStore, player: str, board: Board) -> None:
    """Raises NotAllowedError if the position is at or just after that of a game in play."""
    in_play = store.running_positions(player, _OWN_FOR_LINES, _OPENING_PLIES)
    if not _latest_positions(board, _PLIES_BACK).isdisjoint(map(_position_key, in_play)):
        raise NotAllowedError(Message("fair-play-no-lines"))


def check_threat_allowed(store: ReviewStore, player: str, board: Board) -> None:
    """Checks both sides' turns, since a threat is the best move of the side that is not to move."""
    check_lines_allowed(store, player, board)
    if not board.is_check():  # A check is the threat, and nothing is searched.
        passed = board.copy(stack=False)
        passed.push(Move.null())
        check_lines_allowed(store, player, passed)


def check_review_allowed(store: ReviewStore, player: str, board: Board) -> None:
    """Raises NotAllowedError if the game passes through the position of a game in play.

    A player could otherwise import a copy of a running game, and have that reviewed.
    """
    in_play = store.running_positions(player, _OWN_FOR_REVIEWS, _OPENING_PLIES)
    if not _latest_positions(board, len(board.move_stack)).isdisjoint(map(_position_key, in_play)):
        raise NotAllowedError(Message("fair-play-no-review"))


def _latest_positions(board: Board, plies_back: int) -> set[str]:
    position = board.copy()
    found = {_position_key(position.fen())}
    for _ in range(min(plies_back, len(board.move_stack))):
        position.pop()
        found.add(_position_key(position.fen()))
    return found


def _position_key(fen: str) -> str:
    """Keeps only the pieces and the side to move."""
    return " ".join(fen.split()[:2])
