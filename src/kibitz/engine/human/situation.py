"""What a player knows at the board: the last two moves, what hangs, and a glance at each move."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import INFINITE
    from kibitz.engine.human.attack_map import AttackMap
    from kibitz.engine.human.lookahead import Lookahead
    from kibitz.engine.search.exchange import victim
    from kibitz.rules.constants import EVERY_SQUARE, MAX_MOVES
    from kibitz.rules.core import BoardCore
    from kibitz.rules.history import position_key
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.movegen import checkers_of, count_moves, generate
    from kibitz.rules.native import bit
    from kibitz.rules.position import copy_of

    _PLIES_FOR_REPETITION = 12


class Situation:
    """A position with both kings, seen by the side to move. Its scores are for that side."""

    def survey(self, board: BoardCore) -> None:
        """Fills in a new Situation."""
        self.position = copy_of(board._position)
        self._history = board._history.tail(_PLIES_FOR_REPETITION)
        self.lookahead = Lookahead(self.position)
        self.attacks = AttackMap()
        if not cython.compiled:
            # These are indexed by 0 for the opponent's last move, and 1 for the player's own. They
            # hold zeros where the board does not remember that move.
            self.last_move = [0, 0]
            self.last_piece = [0, 0]
            self.last_victim = [0, 0]
            self.hung_before = [0, 0]  # The pieces of either side that hung before that move.
            self.earlier_targets = [0] * 64  # Where each piece could go on the player's last turn.
            # These are indexed like `moves`.
            self.moves = [0] * MAX_MOVES
            self.capture_scores = [0] * MAX_MOVES
            self.scores = [0] * MAX_MOVES  # With the opponent's checks as well as captures.
        self._recall_moves()
        self.attacks.scan(self.position)
        self.static_eval = self.lookahead.evaluator.score()
        self.faces_mate = self.lookahead.is_threatened_with_mate()
        self.count = generate(self.position, self.moves, EVERY_SQUARE, EVERY_SQUARE)
        self.best_score = -INFINITE
        for at in range(self.count):
            self._score_move(at)
            self.best_score = max(self.best_score, self.scores[at])

    def rank_of(self, index: int) -> int:
        """Returns how many moves score better than this one."""
        better = 0
        for at in range(self.count):
            better += self.scores[at] > self.scores[index]
        return better

    def has_occurred(self) -> bool:
        """Returns whether the position, as it is now, stood on the board in the last few moves."""
        if self.position.halfmove_clock < 4:
            return False
        key = position_key(self.position)
        for at in range(self._history.length):  # noqa: SIM110 (A generator would not compile to C.)
            if self._history.key(at) == key:
                return True
        return False

    def _recall_moves(self) -> None:
        past, position = self._history.tail(2), copy_of(self.position)
        for age in range(past.length):
            move = past.undo(position)
            if not move:  # A null move.
                return
            self.last_move[age] = move
            self.last_piece[age] = position.types[from_sq(move)]
            self.last_victim[age] = victim(position, move)
            self.attacks.scan(position)
            self.hung_before[age] = self.attacks.hanging[0] | self.attacks.hanging[1]
        if self.last_move[1]:
            for at in range(generate(position, self.moves, EVERY_SQUARE, EVERY_SQUARE)):
                self.earlier_targets[from_sq(self.moves[at])] |= bit(to_sq(self.moves[at]))

    def _score_move(self, at: int) -> None:
        position = self.position
        undo = position.make(self.moves[at])
        if checkers_of(position, position.turn) or count_moves(position):
            reply = self.lookahead.after_captures()
            self.capture_scores[at] = -reply
            self.scores[at] = -self.lookahead.after_checks(reply)
        else:
            self.capture_scores[at] = self.scores[at] = 0
        position.unmake(self.moves[at], undo)
