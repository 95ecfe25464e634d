"""Whether a side can still mate, by any series of legal moves (Articles 5.2.2 and 6.9).

The outline follows Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability" (2022).
"""

from kibitz.mate.unwinnability import DEFAULT_NODES, can_mate, find_lock, is_dead
from kibitz.mate.verdict import Cause, Lock, Verdict

__all__ = ["DEFAULT_NODES", "Cause", "Lock", "Verdict", "can_mate", "find_lock", "is_dead"]
