"""The engine's help with any position: its best lines, a verdict on a move, and the threat."""

from collections.abc import Sequence

from kibitz.app.coach.fair_play import check_lines_allowed, check_threat_allowed
from kibitz.app.engines import open_evaluator, quick_engine, running_engine
from kibitz.app.errors import NotAllowedError
from kibitz.app.games.setup import starting_board
from kibitz.board import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.explain import MoveExplanation, ThreatExplanation, explain_move, explain_threat
from kibitz.messages import Message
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
    """Every method raises NotAllowedError for a position that people are still playing."""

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

    def explain_last_move(self, player: str, board: Board) -> MoveExplanation:
        if not board.move_stack:
            raise NotAllowedError(Message("ask-no-move"))
        before = board.copy()
        move = before.pop()
        for position in (before, board):  # The answer has a best move for each.
            check_lines_allowed(self._store, player, position)
        with running_engine(quick_engine()) as engine:
            return explain_move(before, move, engine=engine)

    def explain_threat(self, player: str, board: Board) -> ThreatExplanation:
        """Says what the side that has just moved threatens."""
        check_threat_allowed(self._store, player, board)
        if board.is_game_over():
            raise NotAllowedError(Message("ask-game-over"))
        with running_engine(quick_engine()) as engine:
            return explain_threat(board, engine=engine)
