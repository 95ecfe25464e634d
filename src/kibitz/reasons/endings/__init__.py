"""Explains why a game ended: a message, and finer details that a page can draw one by one."""

from kibitz.reasons.endings.ending import Ending, RecordedEnding
from kibitz.reasons.endings.explain import explain_ending, explain_recorded, find_ending
from kibitz.reasons.endings.kinds import (
    KIND_INFO,
    EndingKind,
    ending_summary,
    ending_title,
)

__all__ = [
    "KIND_INFO",
    "Ending",
    "EndingKind",
    "RecordedEnding",
    "ending_summary",
    "ending_title",
    "explain_ending",
    "explain_recorded",
    "find_ending",
]
