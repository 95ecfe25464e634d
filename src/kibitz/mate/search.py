"""A best-first search for a helpmate. Running out of positions proves that there is none.

It has no depth limit. It skips a position only if it has seen it before, or has proved that the
winner cannot mate from there. The winner is the side that is to mate, with the other's help.
"""

import cython

if not cython.compiled:
    from kibitz.mate.frontier import Frontier
    from kibitz.mate.heuristic import mate_distance_estimate
    from kibitz.mate.locked import is_locked
    from kibitz.mate.node_store import NodeStore
    from kibitz.mate.reachability import Reachability
    from kibitz.rules.constants import EVERY_SQUARE, MAX_MOVES, NULL_MOVE, MoveCode
    from kibitz.rules.endings import lacks_mating_material
    from kibitz.rules.move_code import to_sq
    from kibitz.rules.movegen import checkers_of, count_moves, generate
    from kibitz.rules.native import check_signals, highest, multiply
    from kibitz.rules.position import Position, copy_of

# Trying a move is one unit of work. Charging for the rest too makes the budget bound the time.
_WORK_PER_NODE = 6
_SLICE = 100_000 if cython.compiled else 2_000  # Units of work between two checks for Ctrl-C.

# A node's payload holds its depth, whether to test it for a lock, and the staleness of its move.
_DEPTH = 0x3FF
_RETEST = 0x400
_STALE_SHIFT = 11


def has_mated(position: Position, winner: int) -> bool:
    if position.turn == winner or not checkers_of(position, position.turn):
        return False
    return count_moves(position) == 0


class HelpmateSearch:
    """Searches one position for one side's mate. Compiled, its methods are hidden from Python."""

    def start(self, position: Position, winner: int, step_cost: int) -> None:
        """Sets up the search. The loser must have a king and not be mated.

        A high step cost favours short lines.
        """
        if not cython.compiled:
            self._work = 0
            self._mate = 0  # Its node, which the root never is.
            self._exhausted = False
            self._tries = [0] * 32768
        self._position = copy_of(position)
        self._winner = winner
        self._step_cost = step_cost
        self._nodes = NodeStore()
        self._frontier = Frontier()
        self._reach = Reachability()
        self._make_room()
        self._nodes.add(self._position, 0, NULL_MOVE)
        self._frontier.push(0, 0, 0)

    def run(self, nodes: int) -> bool | None:
        """Returns whether there is a mate, or None if the budget ran out."""
        limit = nodes * _WORK_PER_NODE
        while self._work < limit:
            check_signals()
            self._make_room()
            pause = min(limit, self._work + _SLICE)
            with cython.nogil:
                self._advance(pause)
            if self._mate or self._exhausted:
                return self._mate != 0
        return None

    def line(self) -> list[MoveCode]:
        """Returns the moves to the mate that was found."""
        moves = []
        node = self._mate
        while node:
            moves.append(self._nodes.move(node))
            node = self._nodes.parent(node)
        moves.reverse()
        return moves

    def _make_room(self) -> None:
        if not self._has_room():
            capacity = max(4096, 2 * self._nodes.capacity)
            self._nodes.reserve(capacity)
            self._frontier.reserve(capacity)

    def _has_room(self) -> bool:
        return self._nodes.size + MAX_MOVES <= self._nodes.capacity

    def _advance(self, pause: int) -> None:
        while self._work < pause and not self._mate and self._has_room():
            node = self._frontier.pop()
            if node < 0:
                self._exhausted = True
                return
            self._nodes.load(node, self._position)
            self._reach.work = 0
            retest = self._frontier.payload(node) & _RETEST
            if not (retest and is_locked(self._position, self._winner, self._reach)):
                self._expand(node)
            self._work += 2 + (self._reach.work >> 2)

    def _expand(self, node: int) -> None:
        """Queues the node's new children. Only a lasting change earns another test for a lock."""
        if not cython.compiled:
            moves = [0] * MAX_MOVES
        payload = self._frontier.payload(node)
        castling = self._position.castling
        unsettled = self._position.ep_square or checkers_of(self._position, self._position.turn)
        for at in range(generate(self._position, moves, EVERY_SQUARE, EVERY_SQUARE)):
            self._work += 1
            undo = self._position.make(moves[at])
            changed = not self._position.halfmove_clock or self._position.castling != castling
            hopeless = changed and lacks_mating_material(self._position, self._winner)
            if not hopeless and self._nodes.add(self._position, node, moves[at]):
                self._work += _WORK_PER_NODE - 1
                if has_mated(self._position, self._winner):
                    self._mate = self._nodes.size - 1
                    return
                self._queue(moves[at], payload, changed or unsettled != 0)
            self._position.unmake(moves[at], undo)

    def _queue(self, move: MoveCode, payload: int, retest: bool) -> None:
        """Queues the newest node, given its parent's payload."""
        distance = mate_distance_estimate(self._position, self._winner)
        depth = min((payload & _DEPTH) + 1, _DEPTH)
        stale = self._staleness(move, distance)
        # One side often has to wait while the other makes progress, so either move may be new.
        staleness_penalty = 4 * min(stale, payload >> _STALE_SHIFT) + stale
        priority = 2 * distance + (self._step_cost * depth >> 2) + staleness_penalty
        payload = depth | (_RETEST if retest else 0) | stale << _STALE_SHIFT
        self._frontier.push(self._nodes.size - 1, priority, payload)

    def _staleness(self, move: MoveCode, distance: int) -> int:
        """Counts a move, and returns log2 of how often it was tried at this distance from mate.

        Without it, the search would spend its nodes on permutations of moves that change nothing.
        """
        target = to_sq(move)
        key = distance << 10 | self._position.turn << 9 | self._position.types[target] << 6 | target
        slot = multiply(key, 0x9E37_79B9_7F4A_7C15) >> 49
        self._tries[slot] = min(self._tries[slot] + 1, 0xFFFF)
        return highest(self._tries[slot])
