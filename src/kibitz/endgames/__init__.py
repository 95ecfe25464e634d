"""Exact results of the smallest endings, from tables that are worked out when first needed."""

from kibitz.endgames.king_and_pawn import PawnEnding, explain_pawn_ending
from kibitz.endgames.lookup import Result, covers, probe
from kibitz.endgames.perfect_play import best_line, ranked_moves

__all__ = [
    "PawnEnding",
    "Result",
    "best_line",
    "covers",
    "explain_pawn_ending",
    "probe",
    "ranked_moves",
]
