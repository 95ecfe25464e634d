"""The engine's help with any position: its best lines, a verdict on a move, and the threat."""

from collections.abc import Sequence
from typing import NamedTuple

from kibitz.app.coach.fair_play import check_lines_allowed, check_threat_allowed
from kibitz.app.engines import open_evaluator, quick_engine, running_engine
from kibitz.app.errors import NotAllowedError
from kibitz.app.games.setup import starting_board
from kibitz.board import Board
from kibitz.coach.evaluator import Evaluation
from kibitz.coach.explain import MoveExplanation, ThreatExplanation, explain_move, explain_threat
from kibitz.endgames import PawnEnding, Result, best_line, covers, explain_pawn_ending, ranked_moves
from kibitz.messages import Message
from kibitz.rules.constants import BLACK, PAWN, WHITE
from kibitz.rules.move import Move
from kibitz.store.reviews import ReviewStore

_LINES = 3
_NODES = 250_000
_EXTENSION_NODES = 5000
_SHOWN_PLIES = 8


class ExactLine(NamedTuple):
    """A line of perfect play, from the tables of endings."""

    result: Result
    moves: list[Move]
    reason: PawnEnding | None
    """Why the position is won or drawn. Only the best line has one."""


def board_after(fen: str | None, chess960: bool, moves: Sequence[str]) -> Board:
    """Raises BadSetupError for an impossible position, and MoveError for an illegal move."""
    return _played(starting_board(fen, chess960), moves)


def any_board_after(fen: str | None, chess960: bool, moves: Sequence[str]) -> Board:
    """Like `board_after`, but a king may be missing. Such a board is only for showing."""
    return _played(starting_board(fen, chess960, kings_required=False), moves)


def has_both_kings(board: Board) -> bool:
    return board.king(WHITE) is not None and board.king(BLACK) is not None


def _played(board: Board, moves: Sequence[str]) -> Board:
    for text in moves:
        board.push(board.parse_move(text))
    return board


class AnalysisService:
    """Every method raises NotAllowedError for a position that people are still playing."""

    def __init__(self, store: ReviewStore) -> None:
        self._store = store

    def lines(self, player: str, board: Board) -> Sequence[Evaluation | ExactLine]:
        """Returns the best lines with the best first, or none if the game is over."""
        check_lines_allowed(self._store, player, board)
        if board.is_game_over():
            return []
        if exact := _exact_lines(board):
            return exact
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


def _exact_lines(board: Board) -> list[ExactLine]:
    """Uses the tables for an ending with one pawn, where an engine's score says little."""
    if not (covers(board) and (board.pieces(PAWN, WHITE) or board.pieces(PAWN, BLACK))):
        return []
    ranked = ranked_moves(board)
    # The tables know nothing of the fifty-move rule, so they are used only well before it.
    if board.halfmove_clock + 2 * ranked[0][1].moves + 2 > 100:
        return []
    reason = explain_pawn_ending(board)
    # The move that the reason names comes first, if it is as good as any.
    named = reason.arrows if reason else ()
    best = ranked[0][1].winner
    ranked.sort(
        key=lambda it: it[1].winner != best or (it[0].from_square, it[0].to_square) not in named
    )
    return [
        ExactLine(result, best_line(board, move, _SHOWN_PLIES), None if index else reason)
        for index, (move, result) in enumerate(ranked[:_LINES])
    ]
