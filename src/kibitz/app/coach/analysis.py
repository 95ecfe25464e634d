"""The free analysis board: any position, and the engine's best lines from it."""

from collections.abc import Sequence

from kibitz.app.coach.fair_play import check_lines_allowed
from kibitz.app.engines import open_evaluator, quick_engine
from kibitz.app.games.setup import starting_board
from kibitz.board import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.store.reviews import ReviewStore

_LINES = 3
_NODES = 250_000
_EXTENSION_NODES = 5000
_SHOWN_PLIES = 8


def board_after(fen: str | None, chess960: bool, moves: Sequence[str]) -> Board:
    """Raises BadSetupError for an impossible position, and MoveError for an illegal move."""
    board = starting_board(fen, chess960)
    for text in moves:
        board.push(board.parse_move(text))
    return board


class AnalysisService:
    def __init__(self, store: ReviewStore) -> None:
        self._store = store

    def lines(self, player: str, board: Board) -> list[Evaluation]:
        """Returns the engine's lines with the best first, or none if the game is over."""
        check_lines_allowed(self._store, player, board)
        if board.is_game_over():
            return []
        with open_evaluator(quick_engine()) as evaluator:
            best = evaluator.best_lines(board, _NODES, _LINES)
            extended = [evaluator.extend_line(board, line, _EXTENSION_NODES) for line in best]
        return [Evaluation(score, line[:_SHOWN_PLIES]) for score, line in extended]
