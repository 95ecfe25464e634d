"""Whether a side can still mate, by any series of legal moves (Articles 5.2.2 and 6.9).

The outline follows Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability" (2022).
"""

from kibitz.mate.judge import DEFAULT_NODES, can_mate, is_dead
from kibitz.mate.verdict import Cause, Verdict

__all__ = ["DEFAULT_NODES", "Cause", "Verdict", "can_mate", "is_dead"]
