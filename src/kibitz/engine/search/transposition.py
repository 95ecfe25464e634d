"""The transposition table, which stores what earlier searches found out about a position.

An entry is one word. From the lowest bit up, it holds the best move (16 bits), the score (16), the
depth (7), the bound (2), the generation (3) and the top of the position's key (20). Two positions
may share an entry, so a stored move is tested before it is played.
"""

import mmap
import sys
from contextlib import suppress

import cython

if not cython.compiled:
    from kibitz.engine.constants import EXACT, INFINITE, LOWER_BOUND, MATE_THRESHOLD, UPPER_BOUND
    from kibitz.engine.search.native import prefetch, words_of
    from kibitz.rules.arguments import valid_number
    from kibitz.rules.constants import MoveCode

MAX_MEGABYTES = 4096


class TranspositionTable:
    """A hash table with four entries to a bucket. The shallowest and oldest is replaced first."""

    def __init__(self, megabytes: int) -> None:
        self._buckets = valid_number(megabytes, 1, MAX_MEGABYTES, "The table's size") * 32768
        self._memory = _allocate(32 * self._buckets)
        self._words = words_of(self._memory)
        self._generation = 0

    def new_search(self) -> None:
        """Starts a new generation, so that the entries of earlier searches are replaced sooner."""
        self._generation = (self._generation + 1) & 7

    def prefetch(self, key: int) -> None:
        """Starts loading a bucket early, since the table is too large for the processor's cache."""
        prefetch(self._words, self._bucket(key))

    def probe(self, key: int) -> int:
        """Returns the position's entry, or 0."""
        first = self._bucket(key)
        for at in range(first, first + 4):
            if self._words[at] >> 44 == key >> 44:
                return self._words[at]
        return 0

    def store(self, key: int, move: MoveCode, score: int, depth: int, bound: int) -> None:
        """Stores a result. The score must have passed through `adjust_mate_score`."""
        at = self._replacement_slot(key)
        old = self._words[at]
        if old >> 44 == key >> 44:
            if bound != EXACT and self._replacement_priority(old) > depth + 3:
                return
            move = move if move else move_of(old)
        entry = key >> 44 << 12 | self._generation << 9 | bound << 7 | min(depth, 127)
        self._words[at] = (entry << 16 | (score + INFINITE)) << 16 | move

    def _bucket(self, key: int) -> int:
        return 4 * ((key & 0x7FFF_FFFF) * self._buckets >> 31)

    def _replacement_slot(self, key: int) -> int:
        first = weakest = self._bucket(key)
        for at in range(first, first + 4):
            if not self._words[at] or self._words[at] >> 44 == key >> 44:
                return at
            if self._replacement_priority(self._words[at]) < self._replacement_priority(
                self._words[weakest]
            ):
                weakest = at
        return weakest

    def _replacement_priority(self, entry: int) -> int:
        written = entry >> 41 & 7
        return _depth_of(entry) - 4 * ((self._generation - written) & 7)


def _allocate(size: int) -> memoryview:
    """Returns zeroed memory, in huge pages where the system has them, since those are quicker."""
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and (advice := getattr(mmap, "MADV_HUGEPAGE", None)):
        with suppress(OSError):
            memory.madvise(advice)
    return memoryview(memory)


def move_of(entry: int) -> MoveCode:
    return entry & 0xFFFF


def _depth_of(entry: int) -> int:
    return entry >> 32 & 127


def adjust_mate_score(score: int, ply: int) -> int:
    """Counts a mate from this node and not from the root, since the node may recur at any ply."""
    if score >= MATE_THRESHOLD:
        return score + ply
    return score - ply if score <= -MATE_THRESHOLD else score


def score_of(entry: int, ply: int) -> int:
    """Returns an entry's score, with a mate counted from the root again."""
    stored = entry >> 16 & 0xFFFF
    return adjust_mate_score(stored - INFINITE, -ply)


def allows_cutoff(entry: int, depth: int, beta: int, ply: int) -> bool:
    """Returns whether an entry already tells on which side of beta the score lies."""
    needed = LOWER_BOUND if score_of(entry, ply) >= beta else UPPER_BOUND
    return _depth_of(entry) >= depth and entry >> 39 & needed != 0


def refine_eval(entry: int, static_eval: int) -> int:
    """Returns the static evaluation, or the entry's score if its bound makes that more exact."""
    score = score_of(entry, 0)
    needed = LOWER_BOUND if score >= static_eval else UPPER_BOUND
    return score if entry >> 39 & needed and abs(score) < MATE_THRESHOLD else static_eval


def bound_for(score: int, alpha: int, beta: int) -> int:
    """Returns whether a score found in this window is exact, a lower bound or an upper bound."""
    if score >= beta:
        return LOWER_BOUND
    return EXACT if score > alpha else UPPER_BOUND
