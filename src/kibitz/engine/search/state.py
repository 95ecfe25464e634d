"""The state of one search: its position, its stacks by ply, and the tables that it consults."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import MATE_THRESHOLD, MAX_PLY
    from kibitz.engine.evaluation.evaluator import Evaluator
    from kibitz.engine.search.budget import Budget
    from kibitz.engine.search.history import HistoryTables
    from kibitz.engine.search.transposition import TranspositionTable
    from kibitz.rules.constants import MAX_MOVES, NULL_MOVE, MoveCode
    from kibitz.rules.core import BoardCore
    from kibitz.rules.endings import lacks_mating_material
    from kibitz.rules.history import position_key
    from kibitz.rules.movegen import checkers_of, count_moves
    from kibitz.rules.position import Position

    # The half-moves of the game that are kept to see repetitions. The fifty-move rule makes any
    # earlier ones irrelevant.
    _MAX_GAME_PLIES = 100
    _EVAL_CACHE_SIZE = 32768


class SearchState:
    """Holds all that a search reads and writes, and makes, unmakes and evaluates its moves.

    Only compiled code can reach its fields. Python code searches through `Searcher`.
    """

    def __init__(self, megabytes: int) -> None:
        self.table = TranspositionTable(megabytes)
        self.position = Position()
        self.history = HistoryTables()
        self.evaluator = Evaluator(self.position)
        if not cython.compiled:
            self.ply = self.root_depth = self.seldepth = self._game_plies = 0
            self._keys = [0] * (_MAX_GAME_PLIES + MAX_PLY)
            self._eval_cache = [0] * _EVAL_CACHE_SIZE
            # All the rest are indexed by ply.
            self._undo = [0] * MAX_PLY
            self.played = [0] * MAX_PLY
            self.in_check = [False] * MAX_PLY
            self.static_eval = [0] * MAX_PLY
            self.pv = [[0] * MAX_PLY for _ in range(MAX_PLY)]  # The triangular PV table.
            self.pv_end = [0] * MAX_PLY
            self.moves = [[0] * MAX_MOVES for _ in range(MAX_PLY)]
            self.move_scores = [[0] * MAX_MOVES for _ in range(MAX_PLY)]
            self.untried = [0] * MAX_PLY  # How many of the moves have not been tried.
            self.pending_stages = [0] * MAX_PLY
            self.skipped = [0] * MAX_PLY  # The table's move, or the excluded one.
            self.excluded = [0] * MAX_PLY  # The move under test for a singular extension.
            self.cut_node = [False] * MAX_PLY
            self.root_moves = [0] * MAX_MOVES
            self.root_count = self.root_score = 0

    def set_root(self, board: BoardCore, budget: Budget, mate_search: bool) -> None:
        """Makes the board's position the root."""
        self.budget = budget
        self.mate_search = mate_search
        self.position.copy_from(board._position)
        self.table.new_search()
        self.ply = self.seldepth = 0
        past = board._history.tail(_MAX_GAME_PLIES)
        self._game_plies = past.length
        for at in range(past.length):
            self._keys[at] = past.key(at)
        self._enter_node()

    def key(self) -> int:
        """Returns the Zobrist key of the current position."""
        return self._keys[self._game_plies + self.ply]

    def make_move(self, move: MoveCode) -> None:
        self.budget.count_node()
        self.history.record_move(self.position, move, self.ply)
        self.played[self.ply] = move
        self._undo[self.ply] = self.position.make(move)
        if move == NULL_MOVE:  # No position repeats across a null move.
            self.position.halfmove_clock = 0
        self.ply += 1
        self.seldepth = max(self.seldepth, self.ply)
        self._enter_node()

    def _enter_node(self) -> None:
        self._keys[self._game_plies + self.ply] = position_key(self.position)
        self.table.prefetch(self.key())
        self.in_check[self.ply] = checkers_of(self.position, self.position.turn) != 0
        self.pv_end[self.ply] = self.ply

    def unmake_move(self) -> None:
        self.ply -= 1
        self.position.unmake(self.played[self.ply], self._undo[self.ply])

    def update_pv(self, move: MoveCode) -> None:
        """Makes the move just unmade, and the line after it, this node's principal variation."""
        ply = self.ply
        self.pv[ply][ply] = move
        self.pv_end[ply] = self.pv_end[ply + 1]
        for at in range(ply + 1, self.pv_end[ply]):
            self.pv[ply][at] = self.pv[ply + 1][at]

    def is_drawn(self) -> bool:
        """Returns whether the fifty-move rule, repetition or lack of material makes it a draw."""
        if self.position.halfmove_clock >= 100:
            return not self.in_check[self.ply] or count_moves(self.position) > 0
        if self._repeats():
            return True
        return lacks_mating_material(self.position, 0) and lacks_mating_material(self.position, 1)

    def _repeats(self) -> bool:
        """Detects a draw by repetition.

        Inside the search one repetition counts, since a move that was best once is best again.
        """
        now = self._game_plies + self.ply
        oldest = max(0, now - self.position.halfmove_clock)
        seen_before = False
        at = now - 4
        while at >= oldest:
            if self._keys[at] == self._keys[now]:
                if seen_before or at >= self._game_plies:
                    return True
                seen_before = True
            at -= 2
        return False

    def evaluate(self) -> int:
        """Returns the corrected static evaluation, which fades as the fifty-move rule nears."""
        key = self.key()
        slot = key & (_EVAL_CACHE_SIZE - 1)
        if self._eval_cache[slot] >> 16 != key >> 16:
            fresh = max(-MATE_THRESHOLD // 2, min(MATE_THRESHOLD // 2, self.evaluator.score()))
            self._eval_cache[slot] = key >> 16 << 16 | (fresh + MATE_THRESHOLD)
        cached = self._eval_cache[slot] & 0xFFFF
        score = (cached - MATE_THRESHOLD) * (200 - min(100, self.position.halfmove_clock)) // 200
        return score + self.history.correction(self.position)

    def is_improving(self) -> bool:
        """Returns whether the side to move has a higher static evaluation than two plies ago."""
        return self.ply < 2 or self.static_eval[self.ply] > self.static_eval[self.ply - 2]
