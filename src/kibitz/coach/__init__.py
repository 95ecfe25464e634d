"""Hints, game reviews and puzzles. Every sentence is about something that was found on the board.

What `__all__` lists is public.
"""

from kibitz.coach.explain import explain_move, explain_threat
from kibitz.coach.tactics.themes import motifs

__all__ = ["explain_move", "explain_threat", "motifs"]
