"""The free board: any position, and the engine's lines from it."""

from collections.abc import Sequence

from kibitz.app.coach.fair_play import allow_lines
from kibitz.app.engines import nearest_engine, open_analyst
from kibitz.app.games.setup import first_board
from kibitz.board import Board
from kibitz.coach.review.analyst import Evaluation
from kibitz.store.reviews import ReviewStore

LINES = 3
_NODES = 250_000
_SEQUEL_NODES = 5000
_SHOWN_PLIES = 8


def walk(fen: str | None, chess960: bool, moves: Sequence[str]) -> Board:
    """Raises BadSetupError for an impossible position, and MoveError for an illegal move."""
    board = first_board(fen, chess960)
    for text in moves:
        board.push(board.parse_move(text))
    return board


class Analysis:
    def __init__(self, store: ReviewStore) -> None:
        self._store = store

    def lines(self, player: str, board: Board) -> list[Evaluation]:
        """The best first, and none where the game is over."""
        allow_lines(self._store, player, board)
        if board.is_game_over():
            return []
        with open_analyst(nearest_engine()) as analyst:
            found = analyst.opinions(board, _NODES, LINES)
            opinions = [analyst.played_out(board, one, _SEQUEL_NODES) for one in found]
        return [Evaluation(score, line[:_SHOWN_PLIES]) for score, line in opinions]
