"""Python's interface to the compiled search. It validates every value that it passes on."""

import cython

from kibitz.rules.core import valid_board

if not cython.compiled:
    from kibitz.engine.constants import MATE, MAX_PLY
    from kibitz.engine.evaluation.evaluator import Evaluator
    from kibitz.engine.search.alpha_beta import search_root
    from kibitz.engine.search.budget import Budget
    from kibitz.engine.search.state import SearchState
    from kibitz.rules.arguments import valid_number
    from kibitz.rules.constants import KING, MAX_MOVES, MoveCode
    from kibitz.rules.core import BoardCore
    from kibitz.rules.legal_moves import legal_code
    from kibitz.rules.move import Move, code_of, shared_move
    from kibitz.rules.native import popcount
    from kibitz.rules.position import copy_of

MAX_DEPTH = MAX_PLY - 10


class Searcher:
    """Searches one position to one depth at a time, and keeps its tables between searches."""

    def __init__(self, megabytes: int) -> None:
        state = SearchState(megabytes)
        if cython.compiled and self._tree is not None:  # Another thread may be searching it.
            raise RuntimeError("A searcher is set up only once.")
        self._tree = state
        self._chess960 = self._ready = self._busy = False

    def begin(self, board: BoardCore, budget: Budget, mate_search: bool) -> None:
        """Takes a copy of the position to be searched."""
        if not isinstance(budget, Budget):
            raise TypeError("A search needs a Budget.")
        checked = searchable(board)
        if self._busy or self._tree is None:
            raise RuntimeError("This searcher cannot begin a search now.")
        self._tree.set_root(checked, budget, mate_search is True)
        self._chess960 = checked._chess960
        self._ready = True

    def evaluate(self) -> int:
        """Returns the position's static evaluation in centipawns, for the side to move."""
        self._require_ready()
        return self._tree.evaluate()

    def search(self, depth: int, moves: list[Move], guess: int) -> tuple[int, list[Move], int]:
        """Returns the score and line of the best of some legal moves, and the greatest ply reached.

        It is quickest when the guess is near the score. If the budget runs out, it is the best of
        those that were finished, starting with the first. If none was, the line is empty. Other
        threads run meanwhile.
        """
        plies = valid_number(depth, 1, MAX_DEPTH, "The depth")
        expected = valid_number(guess + MATE, 0, 2 * MATE, "A score above that of mate") - MATE
        moves = list(moves)
        self._require_ready()
        state = self._tree
        state.root_count = valid_number(len(moves), 1, MAX_MOVES, "The number of moves")
        for at in range(state.root_count):
            state.root_moves[at] = self._code(moves[at])
        self._busy = True
        try:
            with cython.nogil:
                search_root(state, plies, expected)
        finally:
            self._busy = False
        if state.budget.interruption is not None:
            raise state.budget.interruption
        line = [shared_move(state.pv[0][at], self._chess960) for at in range(state.pv_end[0])]
        return state.root_score, line, state.seldepth

    def _require_ready(self) -> None:
        if self._busy or not self._ready:
            raise RuntimeError("This searcher has no position, or is searching it.")

    def _code(self, move: Move) -> MoveCode:
        code = legal_code(self._tree.position, code_of(move), self._chess960)
        if code < 0:
            raise ValueError(f"{move} is not a legal move.")
        return code


def searchable(board: BoardCore) -> BoardCore:
    """Returns the board, or raises if it is no Board or lacks a king."""
    checked = valid_board(board)
    if popcount(checked._position.by_type[KING]) != 2:
        raise ValueError("An engine needs both kings on the board.")
    return checked


def features(board: BoardCore) -> tuple[dict[int, int], int, list[int]] | None:
    """Returns the position's `Evaluator.features`, to which the weights are fitted."""
    evaluator = Evaluator(copy_of(searchable(board)._position))
    return evaluator.features()
