"""Keeps the engine out of the games that people are still playing."""

from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.play.events import Opponent
from kibitz.store.reviews import ReviewStore

# In plies. Until then a game shares its positions with many others, and it may be forgotten.
_OUT_OF_THE_OPENING = 16
_FIRST_MOVES = 6
_LOOKS_BACK = 2  # Trying a move or two from a game's position would be help with that game too.

# From which ply each kind of the asker's own games counts.
_OWN_FOR_LINES: dict[Opponent, int] = {"friend": 1, "same_screen": _OUT_OF_THE_OPENING}
_OWN_FOR_REVIEWS: dict[Opponent, int] = {"friend": _FIRST_MOVES}

_NO_LINES = (
    "This position is from a game that people are still playing, so the engine stays out of it. "
    "It will help once that game is finished or deleted."
)
_NO_REVIEW = (
    "This game passes through a position that people are still playing. "
    "It can be reviewed once their game is over."
)


def allow_lines(store: ReviewStore, player: str, board: Board) -> None:
    """Raises NotNowError unless the engine may speak of this position."""
    in_play = store.running_positions(player, _OWN_FOR_LINES, _OUT_OF_THE_OPENING)
    if not _latest_positions(board, _LOOKS_BACK).isdisjoint(map(_position, in_play)):
        raise NotAllowedError(_NO_LINES)


def allow_review(store: ReviewStore, player: str, board: Board) -> None:
    """The same for a whole game, which could be made up and imported to ask about one in play."""
    in_play = store.running_positions(player, _OWN_FOR_REVIEWS, _OUT_OF_THE_OPENING)
    if not _latest_positions(board, len(board.move_stack)).isdisjoint(map(_position, in_play)):
        raise NotAllowedError(_NO_REVIEW)


def _latest_positions(board: Board, plies_back: int) -> set[str]:
    walker = board.copy()
    found = {_position(walker.fen())}
    for _ in range(min(plies_back, len(board.move_stack))):
        walker.pop()
        found.add(_position(walker.fen()))
    return found


def _position(fen: str) -> str:
    """The pieces, and the side to move."""
    return " ".join(fen.split()[:2])
